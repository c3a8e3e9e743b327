//! The words in the names that designers give to layers, tiles and objects.

/// Said of what stops a player, and of nothing else.
#[rustfmt::skip]
const SOLID: &[&str] = &[
    "collision", "collide", "collider", "collidable", "collideable", "solid", "blocked", "blocking",
    "blocker", "obstacle", "barrier", "impassable", "unpassable", "unwalkable", "nonwalkable",
];
/// Beside these, a name for collision is of what does not stop a player.
const EXEMPT: &[&str] = &["no", "non", "not", "without", "fake", "trigger", "sensor", "ladder"];
/// Beside these, a name for walls is of scenery.
#[rustfmt::skip]
const SCENERY: &[&str] = &[
    "bg", "background", "behind", "above", "overlay", "shadow", "deco", "decor", "decoration",
    "detail", "light", "torch", "lamp", "sign", "decal", "painting", "switch", "button", "lever",
];
#[rustfmt::skip]
const OPEN: &[&str] = &[
    "floor", "empty", "air", "walkable", "passable", "path", "road", "bridge", "ladder", "rope",
    "vine", "stair", "sensor", "trigger", "background", "bg",
];
/// Games differ on whether these can be crossed.
#[rustfmt::skip]
const HAZARDS: &[&str] = &[
    "water", "lava", "acid", "spike", "pit", "hole", "hazard", "trap", "death", "kill", "damage",
    "platform", "oneway", "way", "breakable", "destructible", "secret",
];

/// What a name says of walls, from the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::read) enum Solidity {
    /// Named for collision.
    Solid,
    /// Named for walls, which may be only their picture.
    Wall,
    Hazard,
    Open,
}

/// A name as lower-case words. `PlayerStart2` and `player_start 2` have the same three.
pub(in crate::read) struct Words(Vec<String>);

impl Words {
    pub(in crate::read) fn of(name: &str) -> Self {
        let (mut words, mut last) = (Vec::<String>::new(), ' ');
        for symbol in name.chars() {
            let begins = !last.is_alphanumeric()
                || last.is_lowercase() && symbol.is_uppercase()
                || last.is_numeric() != symbol.is_numeric();
            match words.last_mut() {
                _ if !symbol.is_alphanumeric() => {}
                Some(word) if !begins => word.extend(symbol.to_lowercase()),
                _ => words.push(symbol.to_lowercase().collect()),
            }
            last = symbol;
        }
        Self(words)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(String::as_str)
    }

    /// Whether one of its words is among these, in the singular or the plural.
    pub(in crate::read) fn has(&self, wanted: &[&str]) -> bool {
        self.iter().any(|word| is_among(word, wanted))
    }

    /// Whether it has a word of `wanted`, and besides those only numbers and `fillers`.
    pub(super) fn is_only(&self, wanted: &[&str], fillers: &[&str]) -> bool {
        let fits = |word: &str| {
            is_among(word, wanted) || is_among(word, fillers) || word.chars().all(char::is_numeric)
        };
        self.has(wanted) && self.iter().all(fits)
    }

    /// The words run together.
    pub(super) fn joined(&self) -> String {
        self.0.concat()
    }

    pub(in crate::read) fn solidity(&self) -> Option<Solidity> {
        let is_negated = self.has(&["no", "non", "not"]);
        if is_negated && self.has(&["walk", "walkable", "passable", "go"]) {
            Some(Solidity::Solid)
        } else if self.has(SOLID) || self.has(&["wall"]) {
            Some(match () {
                () if self.has(EXEMPT) => Solidity::Open,
                () if self.has(SOLID) => Solidity::Solid,
                () if self.has(SCENERY) => Solidity::Open,
                // It holds both, so its name tells nothing of any one tile.
                () if self.has(&["floor", "ground"]) => return None,
                () => Solidity::Wall,
            })
        } else if self.has(OPEN) {
            Some(Solidity::Open)
        } else {
            self.has(HAZARDS).then_some(Solidity::Hazard)
        }
    }

    /// A layer of the tops of walls is drawn over the player, where a tile for one is still a wall.
    pub(in crate::read) fn solidity_of_layer(&self) -> Option<Solidity> {
        match self.solidity()? {
            Solidity::Wall if self.has(&["top", "over", "back"]) => Some(Solidity::Open),
            solidity => Some(solidity),
        }
    }

    /// For the name of a boolean property, the value that makes a wall.
    pub(super) fn value_for_wall(&self) -> Option<bool> {
        // `ge` is the prefix of Grid Engine's properties.
        const FILLERS: &[&str] = &["is", "has", "can", "ge", "tile", "movement", "move", "player"];
        let is_any = |wanted| self.is_only(wanted, FILLERS);
        if is_any(SOLID) || is_any(&["wall", "block"]) {
            Some(true)
        } else {
            is_any(&["walkable", "walk", "passable", "traversable"]).then_some(false)
        }
    }

    /// Whether this names a property that shuts one side of a tile, as `collideLeft` does.
    pub(super) fn shuts_a_side(&self) -> bool {
        const SIDES: &[&str] =
            &["up", "down", "left", "right", "top", "bottom", "north", "south", "east", "west"];
        self.has(SIDES) && (self.has(SOLID) || self.has(&["wall", "block"]))
    }
}

fn is_among(word: &str, wanted: &[&str]) -> bool {
    wanted.iter().any(|&wanted| word == wanted || word.strip_suffix('s') == Some(wanted))
}
