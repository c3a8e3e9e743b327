//! Which of the roles that names suggest hold, given all else that is in the level.

use std::collections::{BTreeSet, HashMap};

use super::role::Basis;
use super::{Findings, Role, Site, Thing, Words, ends, listed};
use crate::layout::DoubtKind;
use crate::read::ReadOptions;

/// Things with these words in their names seem to bar or shorten the way.
const SUSPECT: &[&str] = &["gate", "lock", "locked", "portal", "warp", "conveyor", "pushable"];

/// How many there are of each kind and name.
struct Census(HashMap<(String, Option<String>), usize>);

impl Census {
    fn of(things: &[Thing]) -> Self {
        let mut counts = HashMap::new();
        for thing in things {
            for role in &thing.roles {
                *counts.entry((role.kind.clone(), role.argument.clone())).or_default() +=
                    thing.count();
            }
        }
        Self(counts)
    }

    fn count(&self, kinds: &[&str], name: &Option<String>) -> usize {
        kinds.iter().filter_map(|&kind| self.0.get(&(kind.into(), name.clone()))).sum()
    }
}

enum Ruling {
    Keep,
    /// A door that is not locked.
    Open,
    /// Dropped, where that changes nothing.
    Idle,
    /// Dropped, with a doubt.
    Drop(String),
}

pub(super) fn settle(things: &mut [Thing], options: &ReadOptions, findings: &mut Findings) {
    ends::choose(things, "start", !options.starts.is_empty(), findings);
    ends::choose(things, "exit", options.has_exit(), findings);
    let census = Census::of(things);
    let is_spare = |(kind, name): &(String, _)| kind == "key" && census.count(&["door"], name) == 0;
    let has_spare_key = census.0.keys().any(is_spare);
    let [mut taken, mut passed, mut keyless] = <[BTreeSet<String>; 3]>::default();
    for thing in things {
        let had_roles = !thing.roles.is_empty();
        for mut role in std::mem::take(&mut thing.roles) {
            match rule(thing, &role, &census, has_spare_key, options) {
                Ruling::Keep => {}
                Ruling::Open => role = Role::new("floor", None, Basis::Custom),
                Ruling::Idle => continue,
                Ruling::Drop(why) => {
                    findings.doubt_on(DoubtKind::Symbol, thing, &format!("was passed over: {why}"));
                    continue;
                }
            }
            if role.basis > Basis::Name {
                taken.insert(format!("'{}' for {role}", thing.traits.title()));
            }
            if role.is(&["door"]) && census.count(&["key"], &role.argument) == 0 {
                keyless.insert(role.to_string());
            }
            thing.roles.push(role);
        }
        let title = thing.traits.title();
        if thing.roles.is_empty() && !title.is_empty() && !thing.is_wall {
            passed.insert(format!("'{title}'"));
            if !had_roles && Words::of(title).has(SUSPECT) && !thing.traits.leads_elsewhere() {
                let message = format!("was passed over, though it is called '{title}'");
                findings.doubt_on(DoubtKind::Symbol, thing, &message);
            }
        }
    }
    for (verb, names) in [("took", taken), ("passed over", passed), ("found no key for", keyless)] {
        if !names.is_empty() {
            findings.note(format!("{verb} {}", listed(names)));
        }
    }
}

fn rule(
    thing: &Thing,
    role: &Role,
    census: &Census,
    has_spare_key: bool,
    options: &ReadOptions,
) -> Ruling {
    let (traits, is_guess) = (&thing.traits, role.basis > Basis::Link);
    let partners = |kinds: &[&str]| census.count(kinds, &role.argument);
    let is_way_out =
        traits.leads_elsewhere() || role.basis != Basis::Link && !thing.refers_to.is_empty();
    let unpaired = |why: String| if is_way_out { Ruling::Idle } else { Ruling::Drop(why) };
    match role.kind.as_str() {
        _ if !role.is_complete() => Ruling::Drop(format!("'{role}' is not a whole meaning")),
        "start" | "exit" => Ruling::Keep,
        "key" if is_guess && partners(&["door"]) == 0 => Ruling::Idle,
        "door" if role.basis == Basis::Link => Ruling::Keep,
        "door" => match traits.is_locked() {
            Some(false) => Ruling::Open,
            None if is_way_out && !options.chooses_walls() && partners(&["key"]) == 0 => {
                Ruling::Idle
            }
            None if is_guess && partners(&["key"]) == 0 && has_spare_key => {
                Ruling::Drop("it may be locked, but no key has its name".into())
            }
            None if is_guess && partners(&["key"]) == 0 => Ruling::Idle,
            _ => Ruling::Keep,
        },
        "key" => Ruling::Keep,
        "portal" if partners(&["portal"]) == 2 && !(is_guess && is_way_out) => Ruling::Keep,
        "portal" if thing.insists_on(role) && !is_way_out => Ruling::Keep,
        "portal" => unpaired(format!("a portal needs two ends, not {}", partners(&["portal"]))),
        "warp" if partners(&["landing"]) != 1 => {
            unpaired(format!("a warp needs one landing, not {}", partners(&["landing"])))
        }
        "landing" if partners(&["warp"]) == 0 || partners(&["landing"]) != 1 => Ruling::Idle,
        "switch" | "plate" if partners(&["gate", "open-gate"]) == 0 => Ruling::Idle,
        "gate" if role.basis != Basis::Class && partners(&["switch", "plate"]) == 0 => {
            unpaired("nothing opens it".into())
        }
        "target" if census.count(&["box"], &None) > 0 => Ruling::Keep,
        "target" if role.basis == Basis::Class => Ruling::Drop("there is no box".into()),
        "box" if census.count(&["target"], &None) > 0 => Ruling::Keep,
        "stairs" if options.get::<u32>("floors").is_some() => Ruling::Keep,
        "target" | "stairs" => Ruling::Idle,
        "cost" if matches!(thing.site, Site::Object { .. }) && !is_terrain(thing) => {
            Ruling::Drop("its cost may be a price, and not that of a step".into())
        }
        // A fire or a box is more often scenery than a rule.
        _ if role.basis != Basis::Class && role.argument.is_none() && !role.is_explicit() => {
            Ruling::Drop(format!("it is named '{role}', but that is not its class"))
        }
        _ => Ruling::Keep,
    }
}

fn is_terrain(thing: &Thing) -> bool {
    !Words::of(thing.traits.title()).has(&["item", "shop", "pickup", "weapon", "upgrade", "npc"])
}
