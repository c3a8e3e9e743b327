//! Mazes that cannot be played as they stand.

use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{ExitRule, Maze, Movement, Needs, Topology};
use crate::words::{Message, mention, message};

/// These are defined for four moves on one floor, with a player of one cell and no wrapping.
const ON_A_PLAIN_GRID: Needs = Needs::ICE
    .union(Needs::SLIDE)
    .union(Needs::CONVEYORS)
    .union(Needs::BOXES)
    .union(Needs::FIRE)
    .union(Needs::PATROLS);
const OTHER_GRIDS: Needs = Needs::DIAGONALS.union(Needs::TOPOLOGIES).union(Needs::SIZE);

/// Each pair of sets of which no two rules have a meaning together.
const UNDEFINED: [(Needs, Needs); 4] = [
    (Needs::BREAKS.union(Needs::HEX), Needs::FENCES),
    (Needs::DIAGONALS, Needs::HEX.union(Needs::LEAPS)),
    (Needs::TURN_COST, Needs::LEAPS),
    (ON_A_PLAIN_GRID, OTHER_GRIDS),
];

impl Maze {
    /// Refuses rules that have no meaning, alone or together.
    #[inline]
    pub(crate) fn check_rules(&self) -> Result<(), Error> {
        let (needs, rules) = (self.needs(), self.rules());
        if let Some(&(one, other)) =
            UNDEFINED.iter().find(|pair| needs.intersects(pair.0) && needs.intersects(pair.1))
        {
            return Err(self.undefined(needs & one, needs & other));
        }
        if needs.intersects(Needs::TOPOLOGIES | Needs::SIZE) || rules.facing.is_some() {
            self.check_shape()
        } else {
            Ok(())
        }
    }

    #[cold]
    fn undefined(&self, one: Needs, other: Needs) -> Error {
        let one = self.name_of(one);
        if other == Needs::FENCES {
            return Error::usage(message!(
                "{one} has no meaning in a maze whose walls lie between cells"
            ));
        }
        Error::usage(message!("{one} is not defined together with {}", self.name_of(other)))
    }

    /// What to call one of these rules in a sentence.
    pub(crate) fn name_of(&self, needs: Needs) -> Message {
        let rules = self.rules();
        let setting =
            |name, value: &dyn std::fmt::Display| message!("{}", mention(name).with(value));
        let names: [(Needs, &dyn Fn() -> Message); 12] = [
            (Needs::DIAGONALS, &|| message!("{}", mention("diagonal"))),
            (Needs::BREAKS, &|| message!("{}", mention("breaks"))),
            (Needs::SLIDE, &|| message!("{}", mention("slide"))),
            (Needs::FEWEST_TURNS, &|| message!("{}", mention("fewest-turns"))),
            (Needs::ROUND_TRIP, &|| setting("exit", &ExitRule::Start)),
            (Needs::HEX, &|| setting("movement", &rules.movement)),
            (Needs::LEAPS, &|| message!("the leaps of {}", mention("movement"))),
            (Needs::WRAP, &|| setting("wrap", &rules.wrap)),
            (Needs::FLOORS, &|| setting("floors", &rules.floors)),
            (Needs::SIZE, &|| setting("size", &rules.size)),
            (Needs::TURN_COST, &|| setting("turn-cost", &rules.turn_cost)),
            (Needs::MINIMISE, &|| setting("minimise", &rules.minimise)),
        ];
        if let Some((_, name)) = names.iter().find(|(need, _)| needs.intersects(*need)) {
            return name();
        }
        let costs = self.costs().filter(|_| needs.contains(Needs::FREE_CELLS));
        if let Some(cell) = costs.and_then(|costs| costs.iter().position(|&cost| cost == 0)) {
            return message!("the cell of cost 0 at {}", self.position(cell));
        }
        match self.pieces().find(|(_, cell)| Needs::of_cell(cell).intersects(needs)) {
            Some((at, cell)) => message!("the {} at {at}", cell.noun()),
            None => message!("the rules of this level"),
        }
    }

    fn check_shape(&self) -> Result<(), Error> {
        let (rules, rows) = (self.rules(), self.rows());
        let fault = if rules.size == 0 {
            message!("{} is at least 1", mention("size"))
        } else if !rows.is_multiple_of(rules.floors as usize) {
            message!("{rows} rows do not make {} floors of equal height", rules.floors)
        } else if rules.movement == Movement::Offsets && self.offsets().is_empty() {
            message!("the movement is by offsets, and none are given")
        } else if let Some(facing) = rules.facing
            && Topology::new(self).way_toward(facing).is_none()
        {
            message!("no move goes the way of {}", mention("facing").with(facing.compass_point()))
        } else {
            return Ok(());
        };
        Err(Error::usage(fault))
    }

    /// Refuses a maze that lacks a start or an exit.
    pub(crate) fn check_ends(&self) -> Result<(), Error> {
        self.check_end("start", self.starts())?;
        if self.exit_rule_in_force() == ExitRule::Marked {
            self.check_end("exit", self.exits())
        } else {
            Ok(())
        }
    }

    /// Refuses a maze that has none of these `ends`.
    pub(crate) fn check_end(&self, role: &'static str, ends: &[Pos]) -> Result<(), Error> {
        if ends.is_empty() {
            return Err(Error::usage(format!("the maze has no {role}")).with_hint(message!(
                "mark one, or give it with {}",
                mention(role).with("ROW,COL")
            )));
        }
        Ok(())
    }
}
