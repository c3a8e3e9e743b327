//! Switches, plates and gates. Each entry to a switch flips the gates of its name, and a box on any
//! of their plates flips them once more.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Boxes, Entry, Mechanic, Setup};
use crate::error::Error;
use crate::grid::Pos;
use crate::maze::{Cell, Field, Needs, Refusal};

/// What the gates of one name answer to.
#[derive(Clone, Debug, Default)]
struct Circuit {
    flipped: Field,
    plates: Vec<Pos>,
}

#[derive(Clone, Copy, Debug)]
struct Gate {
    circuit: usize,
    starts_open: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Switches {
    circuits: Vec<Circuit>,
    gates: FxHashMap<Pos, Gate>,
    switches: FxHashMap<Pos, Field>,
}

impl Switches {
    pub(super) fn new(setup: &mut Setup) -> Result<Self, Error> {
        let (mut all, mut by_name) = (Self::default(), BTreeMap::new());
        for (at, cell) in setup.cells(Needs::GATES) {
            if let Cell::Gate(name) | Cell::OpenGate(name) = cell {
                let count = by_name.len();
                let circuit = *by_name.entry(name).or_insert(count);
                all.gates
                    .insert(at, Gate { circuit, starts_open: matches!(cell, Cell::OpenGate(_)) });
            }
        }
        all.circuits.resize(by_name.len(), Circuit::default());
        for (at, cell) in setup.cells(Needs::GATES) {
            let (Cell::Switch(name) | Cell::Plate(name)) = cell else { continue };
            let Some(circuit) = by_name.get(name).map(|&index| &mut all.circuits[index]) else {
                continue;
            };
            if matches!(cell, Cell::Plate(_)) {
                circuit.plates.push(at);
                continue;
            } else if circuit.flipped == Field::default() {
                circuit.flipped = setup.packing.field(1);
            }
            all.switches.insert(at, circuit.flipped);
        }
        Ok(all)
    }

    /// Whether there is a gate at `at` that is shut in this layer.
    #[inline]
    pub(crate) fn is_shut(&self, boxes: &Boxes, layer: &[u64], at: Pos) -> bool {
        self.gates.get(&at).is_some_and(|gate| {
            let circuit = &self.circuits[gate.circuit];
            let is_pressed = circuit.plates.iter().any(|&plate| boxes.is_at(layer, plate));
            gate.starts_open == ((circuit.flipped.get(layer) == 1) != is_pressed)
        })
    }
}

impl Mechanic for Switches {
    #[inline]
    fn admit(&self, entry: &Entry, layer: &[u64]) -> Result<(), Refusal> {
        let is_shut = entry.has_feature && self.is_shut(entry.model.boxes(), layer, entry.to);
        if is_shut { Err(Refusal::Shut) } else { Ok(()) }
    }

    #[inline]
    fn enter(&self, entry: &Entry, layer: &mut [u64]) {
        if let Some(flipped) = entry.find(&self.switches) {
            flipped.set(layer, 1 - flipped.get(layer));
        }
    }

    #[inline]
    fn is_inert(&self, entry: &Entry) -> bool {
        entry.find(&self.gates).is_none() && entry.find(&self.switches).is_none()
    }
}
