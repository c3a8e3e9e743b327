//! From classes, names and properties to roles.

use super::fields::{as_number, as_text};
use super::role::{Basis, DIRECTIONS, UNNAMED, is_meaning, takes_name};
use super::{Role, Traits, Words};

const COSTS: &[&str] = &["cost", "movecost", "movementcost", "walkcost", "pathcost", "gecost"];
/// Properties of a door that name its key.
const LOCKS: &[&str] = &["key", "lockedwith", "lockedby", "requiredkey", "requires", "keyid"];
/// Properties that say what a thing is, where one class serves for many.
const SORTS: &[&str] = &["type", "kind", "class", "item", "itemtype"];

/// The legend's word for a class, if it has one: `open-gate` for `OpenGate`.
fn kind_of(class: &str) -> Option<String> {
    let kind = Words::of(class).iter().collect::<Vec<_>>().join("-");
    let is_known = ["", ":a", ":1", ":up"].iter().any(|rest| is_meaning(&format!("{kind}{rest}")));
    (is_known && !["wall", "floor"].contains(&kind.as_str())).then_some(kind)
}

/// "Red key", "red_door" and "KeyRed" all come to "red".
fn bare_name(name: &str, kind: &str) -> Option<String> {
    const PAIRED: [&str; 8] =
        ["key", "door", "locked", "switch", "plate", "gate", "warp", "landing"];
    let bare = |word: &str| match kind {
        "lever" | "portal" => word.to_lowercase(),
        _ if !Words::of(word).has(&PAIRED) => word.to_lowercase(),
        _ => Words::of(word).iter().filter(|part| !PAIRED.contains(part)).collect(),
    };
    let words = name.split([' ', '_', '-']).map(bare);
    let words = words.filter(|word| !["", "key", "door", "portal", "lever"].contains(&&**word));
    Some(words.collect::<Vec<_>>().join(" ")).filter(|name| !name.is_empty())
}

impl Traits {
    /// What it is in a maze. Whether its partners are there is settled later.
    pub(in crate::read) fn roles(&self) -> Vec<Role> {
        let sort = self.property(SORTS).map(|sort| as_text(&sort.value)).unwrap_or_default();
        let mut roles = match self.class.is_empty() {
            true => self.spelled_out(&self.name, Basis::Name),
            false => self.spelled_out(&self.class, Basis::Class),
        };
        // Objects are named for the side of the map that they are on, too.
        roles.retain(|role| role.basis == Basis::Class || !role.is(&DIRECTIONS));
        if roles.is_empty() {
            roles = self.by_properties();
        }
        if roles.is_empty() {
            roles = self.spelled_out(&sort, Basis::Custom);
            roles.retain(|role| !role.is(&DIRECTIONS));
        }
        if roles.is_empty() {
            let titles = [&self.class, &sort, &self.name];
            let usual = titles.into_iter().filter_map(|title| self.by_custom(title));
            roles.extend(usual.min_by_key(|role| role.basis));
        }
        if let Some(cost) = self.property(COSTS).and_then(|cost| as_number(&cost.value)) {
            roles.retain(|role| !role.is(&["cost"]));
            roles.push(Role::new("cost", Some(cost.to_string()), Basis::Class));
        }
        roles
    }

    /// The end that an object with no class or name is, by the name of its layer.
    pub(in crate::read) fn end_by_layer(&self, layer: &str) -> Option<Role> {
        let role = self.by_custom(layer).filter(|role| role.is(&["start", "exit"]))?;
        (self.title().is_empty() && role.basis == Basis::Custom)
            .then_some(Role { basis: Basis::Hint, ..role })
    }

    /// Takes `door`, `conveyor:up` and `box+target`.
    fn spelled_out(&self, title: &str, basis: Basis) -> Vec<Role> {
        let role = |part: &str| {
            let (class, argument) = part.split_once(':').unwrap_or((part, ""));
            let kind = kind_of(class)?;
            let argument = self.argument(&kind, argument);
            Some(Role { kind, argument, basis })
        };
        title.split('+').map(role).collect::<Option<_>>().unwrap_or_default()
    }

    /// Takes `ice` set to true, and `door` set to "red".
    fn by_properties(&self) -> Vec<Role> {
        let roles = self.properties().filter_map(|property| {
            let kind = kind_of(&property.name).filter(|kind| !DIRECTIONS.contains(&&**kind))?;
            let text = as_text(&property.value);
            let (said, basis) = match text.to_lowercase().as_str() {
                "" | "false" => return None,
                "true" => ("", Basis::Class),
                // It may only refer to such a thing, as a chest's `key` does.
                _ if takes_name(&kind) => (text.as_str(), Basis::Custom),
                _ if is_meaning(&kind) => property.truth()?.then_some(("", Basis::Class))?,
                _ => (text.as_str(), Basis::Class),
            };
            Some(Role { argument: self.argument(&kind, said), kind, basis })
        });
        let is_door = Words::of(self.title()).has(&["door"]) || self.property(&["door"]).is_some();
        let is_wanted = |role: &Role| !(role.is(&["cost"]) || role.is(&["key"]) && is_door);
        roles.filter(|role| role.is_complete() && is_wanted(role)).collect()
    }

    fn by_custom(&self, title: &str) -> Option<Role> {
        #[rustfmt::skip]
        const FILLERS: &[&str] = &[
            "point", "pos", "position", "location", "marker", "spot", "zone", "area", "tile",
            "level", "map", "obj", "object", "default", "main", "flag", "line", "trigger",
        ];
        #[rustfmt::skip]
        const STARTS: &[&str] = &[
            "player", "hero", "start", "starting", "playerstart", "playerspawn", "startpoint",
        ];
        const SPAWNS: &[&str] = &["spawn", "spawner", "spawnpoint", "entrance", "entry", "begin"];
        const EXITS: &[&str] = &["exit", "goal", "finish", "end", "endpoint", "win", "victory"];
        let words = Words::of(title);
        let named = |kind: &str| {
            let in_title = bare_name(title, kind).filter(|_| kind != "portal");
            let name = self.own_name(kind).or(in_title).unwrap_or(UNNAMED.into());
            Role::new(kind, Some(name), Basis::Custom)
        };
        Some(match () {
            () if words.is_only(STARTS, &[FILLERS, SPAWNS].concat()) => {
                Role::new("start", None, Basis::Custom)
            }
            () if words.is_only(SPAWNS, FILLERS) => Role::new("start", None, Basis::Hint),
            () if words.is_only(EXITS, FILLERS) => Role::new("exit", None, Basis::Custom),
            () if words.has(&["key"]) => named("key"),
            () if words.has(&["exit"]) => Role::new("exit", None, Basis::Hint),
            () if words.has(&["door"]) => named("door"),
            () if words.has(&["teleport", "teleporter"]) => named("portal"),
            () => return None,
        })
    }

    /// What follows the colon. `said` is what the class or property itself gave.
    fn argument(&self, kind: &str, said: &str) -> Option<String> {
        if takes_name(kind) {
            return bare_name(said, kind).or_else(|| self.own_name(kind)).or(Some(UNNAMED.into()));
        }
        let keys = [kind, "order", "direction", "pattern"];
        let values = keys.iter().filter_map(|key| Some(as_text(&self.property(&[key])?.value)));
        let candidates = [said.to_owned()].into_iter().chain(values).chain([self.name.clone()]);
        let mut candidates = candidates.filter_map(|text| bare_name(&text, kind));
        candidates.find(|argument| is_meaning(&format!("{kind}:{argument}")))
    }

    /// What tells it from others of its kind.
    fn own_name(&self, kind: &str) -> Option<String> {
        let partners: &[&str] = match kind {
            "key" | "door" => &[LOCKS, &["door"]].concat(),
            "switch" | "plate" | "gate" | "open-gate" => &["gate", "switch", "plate", "opengate"],
            "warp" | "landing" => &["warp", "landing"],
            _ => &[kind],
        };
        let value = |keys: &[&str]| {
            let found = self.property(keys).filter(|found| !found.value.is_boolean());
            found.map(|found| as_text(&found.value))
        };
        let colour = || value(&["color", "colour"]).filter(|colour| !colour.starts_with('#'));
        bare_name(&value(partners).unwrap_or(self.name.clone()), kind)
            .or_else(|| bare_name(&colour()?, kind))
    }

    /// For a door, whether the file says that it is locked.
    pub(super) fn is_locked(&self) -> Option<bool> {
        let said = self.property(&["locked", "islocked"]).and_then(|locked| locked.truth());
        said.or(self.names_a_key()).or(Words::of(self.title()).has(&["locked"]).then_some(true))
    }

    /// Whether the property for its key is filled in, if it has one.
    pub(super) fn names_a_key(&self) -> Option<bool> {
        let lock = self.property(LOCKS)?;
        match as_text(&lock.value).as_str() {
            // An empty `key` is the name that unnamed keys have.
            "" if lock.name == "key" && !lock.value.is_null() => None,
            "" | "None" | "none" => Some(false),
            _ => Some(true),
        }
    }

    /// Whether it names another map, as a way out of this one does.
    pub(super) fn leads_elsewhere(&self) -> bool {
        self.properties().any(|property| {
            let value = as_text(&property.value);
            !value.is_empty() && Words::of(&property.name).has(&["map", "level", "scene", "room"])
                || [".tmx", ".tmj", ".json"].iter().any(|ending| value.ends_with(ending))
        })
    }
}
