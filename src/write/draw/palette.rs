//! The colours. Those of keys and doors are Okabe and Ito's, which stay distinct under the common
//! kinds of colour blindness; every key and door shows its letter as well.

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Colour(pub [u8; 3]);

impl Colour {
    const fn hex(value: u32) -> Self {
        Self([(value >> 16) as u8, (value >> 8) as u8, value as u8])
    }

    /// This colour, `share` of the way to another.
    pub(super) fn toward(self, other: Self, share: f32) -> Self {
        let mix = |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * share).round();
        Self([0, 1, 2].map(|channel| mix(self.0[channel], other.0[channel]) as u8))
    }

    /// The colour for words on this one.
    pub(super) fn ink(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        if 3 * red + 6 * green + blue > 1250 { INK } else { WHITE }
    }
}

pub(super) const WHITE: Colour = Colour::hex(0xffffff);
pub(super) const BLACK: Colour = Colour::hex(0x000000);
pub(super) const INK: Colour = Colour::hex(0x1b2130);
pub(super) const QUIET_INK: Colour = Colour::hex(0x667085);
pub(super) const FLOOR: Colour = Colour::hex(0xfbfaf7);
pub(super) const WALL: Colour = Colour::hex(0x343d52);
/// Where cells are a few pixels wide, dark walls would drown the route.
pub(super) const FINE_WALL: Colour = Colour::hex(0x98a1b3);
pub(super) const SEAM: Colour = Colour::hex(0xe6e4de);
pub(super) const ROUTE: Colour = Colour::hex(0x1f5fe0);
/// Blue is lost among the black lines of most pictures.
#[cfg(feature = "pictures")]
pub(super) const ROUTE_ON_PICTURE: Colour = Colour::hex(0xf01e5a);
#[cfg(feature = "pictures")]
pub(super) const DOUBT: Colour = Colour::hex(0xff8a00);
pub(super) const TROUBLE: Colour = Colour::hex(0xd9302a);
pub(super) const VISITED: Colour = Colour::hex(0xd5e5fa);
pub(super) const VISITED_BACKWARD: Colour = Colour::hex(0xcdeedd);
pub(super) const QUEUED: Colour = Colour::hex(0xffd166);
pub(super) const GIVEN_UP: Colour = Colour::hex(0xf6d3c8);
pub(super) const ON_ROUTE: Colour = Colour::hex(0xa9c6f7);
pub(super) const DEAR: Colour = Colour::hex(0xd9b277);
pub(super) const DEAR_INK: Colour = Colour::hex(0x6b4a16);
pub(super) const PORTAL: Colour = Colour::hex(0x7443c9);
pub(super) const FREE: Colour = Colour::hex(0xe3f3d4);
pub(super) const ICE: Colour = Colour::hex(0xd0f1f7);
pub(super) const GLINT: Colour = Colour::hex(0x6cc3d5);
pub(super) const BELT: Colour = Colour::hex(0xdadde4);
pub(super) const BOX: Colour = Colour::hex(0xd09a4e);
pub(super) const TARGET: Colour = Colour::hex(0x0d8a5f);
pub(super) const FIRE: Colour = Colour::hex(0xee5a1c);
#[cfg(feature = "pictures")]
pub(super) const BURNING: Colour = Colour::hex(0xffdcb8);
pub(super) const START_MARK: Colour = Colour::hex(0x00c000);
pub(super) const EXIT_MARK: Colour = Colour::hex(0xff0000);

const KEYS: [(&str, Colour); 6] = [
    ("orange", Colour::hex(0xe69f00)),
    ("green", Colour::hex(0x009e73)),
    ("purple", Colour::hex(0xcc79a7)),
    ("blue", Colour::hex(0x56b4e9)),
    ("yellow", Colour::hex(0xf0e442)),
    ("red", Colour::hex(0xd55e00)),
];

/// The colour of a key and its doors: the one it is named after, else the next one left.
pub(super) fn of_key(name: &str, names: &[&str]) -> Colour {
    let named = |name: &str| KEYS.iter().find(|key| key.0.eq_ignore_ascii_case(name));
    let left = KEYS.iter().filter(|key| !names.iter().any(|name| named(name) == Some(key)));
    let turn = names.iter().filter(|other| **other < name && named(other).is_none()).count();
    named(name).or(left.cycle().nth(turn)).unwrap_or(&KEYS[turn % KEYS.len()]).1
}

/// From near, at 0, to far, at 1. It darkens all the way, so it reads without hue.
pub(super) fn heat(share: f32) -> Colour {
    const RAMP: [u32; 5] = [0xfff3b0, 0xfdc070, 0xf4806b, 0xc8509b, 0x7a4fc4];
    let place = share.clamp(0.0, 1.0) * (RAMP.len() - 1) as f32;
    let below = (place as usize).min(RAMP.len() - 2);
    Colour::hex(RAMP[below]).toward(Colour::hex(RAMP[below + 1]), place - below as f32)
}
