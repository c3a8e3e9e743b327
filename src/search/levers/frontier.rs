//! All that the roads chosen so far mean for the rest: for each junction on the frontier, whether
//! it has any, whether they are odd in number, and which other junctions they join it to.

/// How many junctions fit.
pub(super) const SLOTS: usize = 12;
const ODD: usize = 4 * SLOTS;
const ENDS: usize = 5 * SLOTS;
/// The lowest bit of each slot's label.
const LOW_BITS: u64 = 0x1111_1111_1111;

/// Four bits for each slot: 0 if it has no road, and else one more than the lowest slot that it is
/// joined to. Then a bit for each that is odd, and one for each end of the walk that is placed.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Frontier(u64);

impl Frontier {
    #[inline]
    fn label(self, slot: usize) -> u64 {
        self.0 >> (4 * slot) & 15
    }

    /// The lowest bit of each slot with this label.
    #[inline]
    fn members(self, label: u64) -> u64 {
        let differs = self.0 ^ (label * LOW_BITS);
        !(differs | differs >> 1 | differs >> 2 | differs >> 3) & LOW_BITS
    }

    #[inline]
    fn relabelled(self, from: u64, to: u64) -> Self {
        Self(self.0 ^ (self.members(from) * (from ^ to)))
    }

    #[inline]
    pub(super) fn is_visited(self, slot: usize) -> bool {
        self.label(slot) != 0
    }

    #[inline]
    pub(super) fn visiting(self, slot: usize) -> Self {
        if self.is_visited(slot) { self } else { Self(self.0 | (slot as u64 + 1) << (4 * slot)) }
    }

    #[inline]
    pub(super) fn joining(self, a: usize, b: usize) -> Self {
        let both = self.visiting(a).visiting(b);
        let (a, b) = (both.label(a), both.label(b));
        both.relabelled(a.max(b), a.min(b))
    }

    #[inline]
    pub(super) fn is_odd(self, slot: usize) -> bool {
        self.0 >> (ODD + slot) & 1 != 0
    }

    #[inline]
    pub(super) fn flipping(self, slot: usize) -> Self {
        Self(self.0 ^ 1 << (ODD + slot))
    }

    /// A bit for the start and one for the end.
    #[inline]
    pub(super) fn ends(self) -> u32 {
        (self.0 >> ENDS) as u32
    }

    #[inline]
    pub(super) fn with_ends(self, ends: u32) -> Self {
        Self(self.0 | u64::from(ends) << ENDS)
    }

    /// The frontier with a slot emptied, unless that cuts its roads off from the rest.
    #[inline]
    pub(super) fn without(self, slot: usize) -> Option<Self> {
        let (label, rest) =
            (self.label(slot), Self(self.0 & !(15 << (4 * slot) | 1 << (ODD + slot))));
        match rest.members(label) {
            _ if label == 0 => Some(rest),
            0 => None,
            others => Some(rest.relabelled(label, u64::from(others.trailing_zeros() / 4 + 1))),
        }
    }
}
