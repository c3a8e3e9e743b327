//! The presets. Each is a row of settings, as their flags would give them, and nothing more.

macro_rules! presets {
    ($($variant:ident $name:literal $about:literal { $($setting:literal $value:literal),+ })+) => {
        /// An online judge's problem or a game: its input, legend and rules, and its way of counting.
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
            $(#[doc = concat!("`", $name, "`. ", $about, ".")] $variant,)+
        }

        impl Preset {
            /// Every preset.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that `--preset` takes.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// What its problem asks for.
            #[cfg(feature = "cli")]
            pub(crate) fn about(self) -> &'static str {
                match self {
                    $(Self::$variant => $about,)+
                }
            }

            /// The names and values of the settings that it stands for.
            pub(crate) fn settings(self) -> &'static [(&'static str, &'static str)] {
                match self {
                    $(Self::$variant => &[$(($setting, $value)),+],)+
                }
            }
        }
    };
}

// Those of the first release keep their places, which a cast to a number shows.
presets! {
    Programmers159993 "programmers-159993" "Pull the lever, then leave" {
        "fields" "[grid]",
        "promise" "rows=5..100 cols=5..100 S=1 E=1 L=1 O=0.. X=0.."
    }
    Programmers1844 "programmers-1844" "The fewest cells from corner to corner" {
        "legend" "1=floor,0=wall", "corner-to-corner" "true", "count" "cells", "fields" "[matrix]",
        "promise" "rows=1..100 cols=1..100 cells=2.."
    }
    Boj2178 "boj-2178" "The fewest cells from corner to corner" {
        "legend" "1=floor,0=wall", "corner-to-corner" "true", "count" "cells", "fields" "rows cols",
        "promise" "rows=2..100 cols=2..100 solvable"
    }
    Boj2206 "boj-2206" "Corner to corner, breaking one wall at most" {
        "legend" "0=floor,1=wall", "corner-to-corner" "true", "breaks" "1", "count" "cells",
        "fields" "rows cols",
        "promise" "rows=1..1000 cols=1..1000"
    }
    Boj1194 "boj-1194" "To any exit, with keys and doors" {
        "legend" "0=start,1=exit,a-f=key,A-F=door", "fields" "rows cols",
        "promise" "rows=1..50 cols=1..50 1=1.."
    }
    Leetcode1091 "leetcode-1091" "Corner to corner with eight moves" {
        "legend" "0=floor,1=wall", "corner-to-corner" "true", "diagonal" "true",
        "diagonal-cost" "1", "corners" "both", "count" "cells", "fields" "grid=matrix",
        "promise" "rows=1..100 square any-ends"
    }
    Cses1193 "cses-1193" "A shortest route from A to B, spelled out" {
        "legend" "A=start,B=exit", "fields" "rows cols", "print" "YES\\n{count}\\n{moves}",
        "print-none" "NO",
        "promise" "rows=1..1000 cols=1..1000"
    }
    Sokoban "sokoban" "Push every box onto a target" {
        "input" "sokoban",
        "legend" "#=wall, =floor,-=floor,_=floor,@=start,+=start+target,$=box,*=box+target,.=target",
        "promise" "walled $=1..2"
    }
    Aoc2016Day24 "aoc-2016-24" "Visit every digit, from 0" {
        "legend" "0=start,1-9=lever", "exit" "anywhere",
        "promise" "walled solvable lettered levers=1..7"
    }
    Aoc2019Day18 "aoc-2019-18" "Collect every key" {
        "legend" "@=start,a-z=key,A-Z=door", "collect-keys" "true", "exit" "anywhere",
        "promise" "walled solvable lettered keys=1..26"
    }
    Aoc2021Day15 "aoc-2021-15" "The least risk from corner to corner" {
        "legend" "1-9=cost", "corner-to-corner" "true", "fields" "grid",
        "promise" "rows=2.. square any-ends"
    }
    Aoc2024Day16 "aoc-2024-16" "A step costs 1 and a turn 1000" {
        "turn-cost" "1000", "facing" "E",
        "promise" "walled solvable"
    }
    AtcoderAbc184E "atcoder-abc184-e" "Teleporters between equal letters" {
        "legend" "S=start,G=exit,a-z=hub", "fields" "rows cols",
        "promise" "rows=1..2000 cols=1..2000"
    }
    Boj1261 "boj-1261" "The fewest walls to break, from corner to corner" {
        "legend" "0=cost:0,1=cost:1", "corner-to-corner" "true", "fields" "cols rows",
        "promise" "rows=1..100 cols=1..100"
    }
    Boj4179 "boj-4179" "Out of the maze, ahead of a fire" {
        "legend" "J=start,F=fire", "exit" "border", "count" "cells", "fields" "rows cols",
        "print-none" "IMPOSSIBLE",
        "promise" "rows=1..1000 cols=1..1000"
    }
    Boj4485 "boj-4485" "The least loss from corner to corner, in several caves" {
        "legend" "0-9=cost", "corner-to-corner" "true", "count" "with-start",
        "fields" "side / matrix / zeros", "cases" "true", "print" "Problem {case}: {count}",
        "promise" "rows=2..125 any-ends"
    }
    Boj6087 "boj-6087" "The fewest mirrors between two cells" {
        "legend" ".=cost:0,*=wall,C=start+exit+cost:0", "pair-ends" "true", "turn-cost" "1",
        "fields" "cols rows",
        "promise" "rows=1..100 cols=1..100 solvable"
    }
    Boj6593 "boj-6593" "Out of several buildings of many floors" {
        "fields" "floors rows cols / grid / zeros", "cases" "true",
        "print" "Escaped in {count} minute(s).", "print-none" "Trapped!",
        "promise" "floors=1..30 rows=1..30 cols=1..30"
    }
    Boj7576 "boj-7576" "The days until every tomato is ripe" {
        "legend" "-1=wall,0=floor,1=start", "to-farthest" "true", "fields" "cols rows / matrix",
        "promise" "rows=2..1000 cols=2..1000 1=1.."
    }
    Boj14442 "boj-14442" "Corner to corner, breaking K walls at most" {
        "legend" "0=floor,1=wall", "corner-to-corner" "true", "count" "cells",
        "fields" "rows cols breaks",
        "promise" "rows=1..1000 cols=1..1000 breaks=1..10"
    }
    Cses1194 "cses-1194" "Any route to the border, ahead of monsters" {
        "legend" "A=start,M=fire", "exit" "border", "fields" "rows cols",
        "print" "YES\\n{count}\\n{moves}", "print-none" "NO", "any-route" "true",
        "promise" "rows=1..1000 cols=1..1000"
    }
    Leetcode505 "leetcode-505" "The distance that a ball rolls, to stop on its destination" {
        "legend" "0=floor,1=wall", "slide" "true",
        "fields" "maze=matrix start=start destination=exit",
        "promise" "rows=1..100 cols=1..100"
    }
    Leetcode864 "leetcode-864" "Collect every key" {
        "legend" "@=start,a-z=key,A-Z=door", "collect-keys" "true", "exit" "anywhere",
        "fields" "grid=grid",
        "promise" "rows=1..30 cols=1..30 lettered paired keys=1..6"
    }
    Leetcode994 "leetcode-994" "The minutes until every orange is rotten" {
        "legend" "0=wall,1=floor,2=start", "to-farthest" "true", "fields" "grid=matrix",
        "promise" "rows=1..10 cols=1..10 2=0.."
    }
    Leetcode1263 "leetcode-1263" "The fewest pushes of one box" {
        "legend" "B=box,T=target", "minimise" "pushes", "fields" "grid=matrix",
        "promise" "rows=1..20 cols=1..20 B=1"
    }
    Leetcode1293 "leetcode-1293" "Corner to corner, removing k obstacles at most" {
        "legend" "0=floor,1=wall", "corner-to-corner" "true", "fields" "grid=matrix k=breaks",
        "promise" "rows=1..40 cols=1..40 breaks=1.."
    }
    Leetcode1926 "leetcode-1926" "The nearest exit that is not the entrance" {
        "legend" "+=wall", "exit" "other-border", "fields" "maze=matrix entrance=start",
        "promise" "rows=1..100 cols=1..100"
    }
    Leetcode2290 "leetcode-2290" "The fewest obstacles to remove, from corner to corner" {
        "legend" "0=cost:0,1=cost:1", "corner-to-corner" "true", "fields" "grid=matrix",
        "promise" "cells=2..100000"
    }
    Programmers67259 "programmers-67259" "A road costs 100 a step and 500 a corner" {
        "legend" "0=cost:100,1=wall", "corner-to-corner" "true", "turn-cost" "500",
        "fields" "[matrix]",
        "promise" "rows=3..25 square solvable"
    }
    Programmers169199 "programmers-169199" "The fewest slides, to stop on the goal" {
        "legend" "R=start,G=exit,D=wall", "slide" "true", "minimise" "moves", "fields" "[grid]",
        "promise" "rows=3..100 cols=3..100"
    }
}
