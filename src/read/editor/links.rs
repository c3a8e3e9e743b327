//! References from one thing to another: a button to its doors, a teleporter to its other end.

use std::collections::HashMap;

use super::role::{Basis, UNNAMED};
use super::{Findings, Role, Thing, Words};
use crate::layout::DoubtKind;

const OPENERS: &[&str] = &["key", "button", "switch", "lever", "plate"];
const BARRIERS: &[&str] = &["door", "gate", "wall", "barrier"];
const PORTALS: &[&str] = &["portal", "teleport", "teleporter", "warp"];

fn is_one_of(thing: &Thing, words: &[&str]) -> bool {
    Words::of(thing.traits.title()).has(words) || thing.roles.iter().any(|role| role.is(words))
}

/// Gives things that refer to each other the roles and the shared name that say so.
pub(super) fn follow(things: &mut [Thing], findings: &mut Findings) {
    let ids = things.iter().enumerate().filter(|(_, thing)| !thing.id.is_empty());
    let by_id: HashMap<&str, usize> = ids.map(|(index, thing)| (&*thing.id, index)).collect();
    let (mut opened, mut jumps) = (Vec::new(), Vec::new());
    for (from, thing) in things.iter().enumerate() {
        for &to in thing.refers_to.iter().filter_map(|id| by_id.get(&**id)) {
            let both = |ours, theirs| is_one_of(thing, ours) && is_one_of(&things[to], theirs);
            match () {
                () if from == to => {}
                () if both(OPENERS, BARRIERS) => opened.push((from, to)),
                () if both(BARRIERS, OPENERS) => opened.push((to, from)),
                () if is_one_of(thing, PORTALS) => jumps.push((from, to)),
                () => {}
            }
        }
    }
    for links in [&mut opened, &mut jumps] {
        links.sort_unstable();
        links.dedup();
    }
    open(things, &opened, findings);
    for links in jumps.chunk_by(|a, b| a.0 == b.0) {
        let (from, to) = links[0];
        if links.len() > 1 {
            let fault = "leads to more than one place, and only the first was kept";
            findings.doubt_on(DoubtKind::Symbol, &things[from], fault);
        }
        let is_mutual = jumps.binary_search(&(to, from)).is_ok();
        let (name, kinds) = match is_mutual {
            true => (from.min(to), ["portal"; 2]),
            false => (to, ["warp", "landing"]),
        };
        let is_named =
            |role: &Role| role.is_explicit() && role.argument.as_deref() != Some(UNNAMED);
        if !things[from].roles.iter().any(is_named) {
            for (index, kind) in [from, to].into_iter().zip(kinds) {
                recast(&mut things[index], kind, &format!("link {}", name + 1));
            }
        }
    }
}

/// Openers of the same barriers share a name. `opened` is in order.
fn open(things: &mut [Thing], opened: &[(usize, usize)], findings: &mut Findings) {
    let kind_among = |thing: &Thing, kinds: &[&str]| {
        thing.roles.iter().find(|role| role.is(kinds)).map(|role| role.kind.clone())
    };
    let mut names = HashMap::new();
    for links in opened.chunk_by(|a, b| a.0 == b.0) {
        let opener = &mut things[links[0].0];
        let barriers: Vec<usize> = links.iter().map(|link| link.1).collect();
        let fresh = format!("{} {}", opener.traits.title().to_lowercase(), names.len() + 1);
        let name = names.entry(barriers.clone()).or_insert(fresh);
        let toggle = kind_among(opener, &["switch", "plate"]);
        recast(opener, toggle.as_deref().unwrap_or("key"), name);
        for barrier in barriers {
            let barrier = &mut things[barrier];
            let opens_otherwise = |role: &Role| match role.basis {
                Basis::Link => role.argument.as_ref() != Some(name),
                _ => barrier.refers_to.is_empty() && barrier.traits.names_a_key() == Some(true),
            };
            if barrier.roles.iter().any(opens_otherwise) {
                let fault = format!("opens in more than one way, and only '{name}' was kept");
                findings.doubt_on(DoubtKind::Symbol, barrier, &fault);
            }
            let gate = kind_among(barrier, &["open-gate"]).unwrap_or("gate".into());
            recast(barrier, if toggle.is_some() { &gate } else { "door" }, name);
        }
    }
}

/// Replaces the roles that a link speaks for.
fn recast(thing: &mut Thing, kind: &str, name: &str) {
    let role = Role::new(kind, Some(name.into()), Basis::Link);
    thing.roles.retain(|old| match old.basis {
        Basis::Link => old.is(&["warp", "landing"]) && old.kind != kind,
        _ => !old.has_name(),
    });
    thing.roles.push(role);
}
