//! The conventions of online judges, and of Sokoban.

use std::fmt;
use std::str::FromStr;

use super::Legend;
use crate::error::{Error, by_name};
use crate::maze::{Corners, Cost, DiagonalCost, Route, Rules};

/// An online judge's or a game's legend, rules and way of counting.
///
/// ```
/// use mazeway::{Document, Preset, ReadOptions};
///
/// let mut options = ReadOptions::default();
/// options.preset = Some(Preset::Boj2178);
/// let solution = Document::read(b"2 3\n110\n011", &options)?.maze().solve()?;
/// assert_eq!(Preset::Boj2178.count(solution.route().unwrap()).to_string(), "4");
/// # Ok::<(), mazeway::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// The standard legend. Counts steps.
    Programmers159993,
    /// 1 is floor and 0 a wall, corner to corner. Counts cells.
    Programmers1844,
    /// 1 is floor and 0 a wall, corner to corner. Counts cells.
    Boj2178,
    /// 0 is floor and 1 a wall, corner to corner, and one wall may be broken. Counts cells.
    Boj2206,
    /// 0 is the start and 1 an exit, with keys `a` to `f` and doors `A` to `F`. Counts steps.
    Boj1194,
    /// 0 is floor and 1 a wall, corner to corner, with any diagonal at a cost of 1. Counts cells.
    Leetcode1091,
    /// `A` is the start and `B` the exit. Counts steps.
    Cses1193,
    /// `@` is the player, `$` a box and `.` a target; `+` and `*` are those on a target. Counts steps.
    Sokoban,
}

impl Preset {
    /// Every preset.
    pub const ALL: &[Self] = &[
        Self::Programmers159993,
        Self::Programmers1844,
        Self::Boj2178,
        Self::Boj2206,
        Self::Boj1194,
        Self::Leetcode1091,
        Self::Cses1193,
        Self::Sokoban,
    ];

    /// The name that `--preset` takes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Programmers159993 => "programmers-159993",
            Self::Programmers1844 => "programmers-1844",
            Self::Boj2178 => "boj-2178",
            Self::Boj2206 => "boj-2206",
            Self::Boj1194 => "boj-1194",
            Self::Leetcode1091 => "leetcode-1091",
            Self::Cses1193 => "cses-1193",
            Self::Sokoban => "sokoban",
        }
    }

    /// The number that the judge expects for a route: its cost, and 1 more where the judge counts
    /// the cell that it starts on.
    pub fn count(self, route: &Route) -> Cost {
        route.cost() + Cost::from(u64::from(self.is_corner_to_corner()))
    }

    /// These judges are also the ones that count cells.
    pub(crate) fn is_corner_to_corner(self) -> bool {
        matches!(self, Self::Programmers1844 | Self::Boj2178 | Self::Boj2206 | Self::Leetcode1091)
    }

    pub(crate) fn legend(self) -> Legend {
        let entries = match self {
            Self::Programmers159993 => "",
            Self::Programmers1844 | Self::Boj2178 => "1=floor,0=wall",
            Self::Boj2206 | Self::Leetcode1091 => "0=floor,1=wall",
            Self::Boj1194 => {
                "0=start,1=exit,a=key:a,b=key:b,c=key:c,d=key:d,e=key:e,f=key:f,\
                 A=door:a,B=door:b,C=door:c,D=door:d,E=door:e,F=door:f"
            }
            Self::Cses1193 => "A=start,B=exit",
            Self::Sokoban => {
                "#=wall, =floor,-=floor,_=floor,@=start,+=start+target,$=box,*=box+target,.=target"
            }
        };
        entries.parse().expect("a preset's legend is well formed")
    }

    pub(crate) fn rules(self) -> Rules {
        let mut rules = Rules::default();
        match self {
            Self::Boj2206 => rules.breaks = 1,
            Self::Leetcode1091 => {
                rules.diagonal = true;
                rules.diagonal_cost = DiagonalCost::One;
                rules.corners = Corners::Both;
            }
            _ => {}
        }
        rules
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Preset {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        by_name("preset", Self::ALL, Self::name, text)
    }
}
