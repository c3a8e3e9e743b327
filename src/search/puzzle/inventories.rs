use crate::maze::mechanics::{Effect, Item};
use crate::maze::{Layer, Model};
use crate::search::interner::Interner;

/// Every inventory met so far, each under one number.
#[derive(Debug)]
pub(super) struct Inventories {
    numbers: Interner,
    scratch: Layer,
}

impl Inventories {
    pub(super) const EMPTY: u32 = 0;

    pub(super) fn new(model: &Model) -> Self {
        let scratch = Layer::from_elem(0, model.inventory_bits().div_ceil(64).max(1));
        let mut numbers = Interner::new(scratch.len());
        numbers.number(&scratch);
        Self { numbers, scratch }
    }

    #[inline]
    pub(super) fn bits(&self, inventory: u32) -> &[u64] {
        self.numbers.get(inventory)
    }

    pub(super) fn number(&mut self, bits: &[u64]) -> u32 {
        self.numbers.number(bits)
    }

    /// Rises with every change, so it orders inventories as play may meet them.
    pub(super) fn size(&self, inventory: u32) -> u32 {
        self.bits(inventory).iter().map(|word| word.count_ones()).sum()
    }

    pub(super) fn bytes(&self) -> usize {
        self.numbers.bytes()
    }

    /// The inventory after entering a cell with this item, unless it is locked.
    #[inline]
    pub(super) fn after(&mut self, inventory: u32, item: &Item) -> Option<u32> {
        match item.effect(self.bits(inventory)) {
            Effect::Nothing => Some(inventory),
            Effect::Locked => None,
            gain => {
                self.scratch.copy_from_slice(self.numbers.get(inventory));
                gain.apply(&mut self.scratch);
                Some(self.numbers.number(&self.scratch))
            }
        }
    }
}
