//! The floor that the player can get to, and what can be told of boxes on it without a search.

/// A cell's number. One more than the last stands for every wall.
pub(super) type Square = u16;
/// No push, or no walk, gets there.
pub(super) const FAR: u16 = u16::MAX;

pub(super) struct Board {
    /// Each square's neighbours up, down, left and right, so that `way ^ 1` is the other way.
    around: Vec<[Square; 4]>,
    is_target: Vec<bool>,
    /// Dead squares are those from which a box can get to no target.
    is_dead: Vec<bool>,
    /// For each square, how many pushes take a lone box from it to each target.
    pushes: Vec<u16>,
    targets: usize,
    pub boxes: Vec<Square>,
    pub starts: Vec<Square>,
}

impl Board {
    /// There must be no fewer boxes than targets.
    pub(super) fn new(
        mut around: Vec<[Square; 4]>,
        targets: &[Square],
        boxes: Vec<Square>,
        starts: Vec<Square>,
    ) -> Self {
        let wall = around.len();
        around.push([wall as Square; 4]);
        let (mut pushes, mut is_target) =
            (vec![FAR; around.len() * targets.len()], vec![false; around.len()]);
        let mut is_dead = vec![true; around.len()];
        for (column, &target) in targets.iter().enumerate() {
            is_target[target as usize] = true;
            let mut pulled = std::collections::VecDeque::from([(target as usize, 0)]);
            while let Some((square, count)) = pulled.pop_front() {
                let known = &mut pushes[square * targets.len() + column];
                if *known == FAR {
                    (*known, is_dead[square]) = (count, false);
                    let sides = (0..4).map(|way| (around[square][way] as usize, way));
                    let roomy = sides.filter(|&(side, way)| around[side][way] as usize != wall);
                    pulled.extend(roomy.map(|(side, _)| (side, count + 1)));
                }
            }
        }
        Self { around, is_target, is_dead, pushes, targets: targets.len(), boxes, starts }
    }

    #[inline]
    pub(super) fn wall(&self) -> Square {
        (self.around.len() - 1) as Square
    }

    #[inline]
    pub(super) fn around(&self, square: Square) -> [Square; 4] {
        self.around[square as usize]
    }

    #[inline]
    pub(super) fn pushes_to_targets(&self, square: Square) -> &[u16] {
        &self.pushes[square as usize * self.targets..][..self.targets]
    }

    pub(super) fn is_target(&self, square: Square) -> bool {
        self.is_target[square as usize]
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.pushes[..])
    }

    /// How many boxes need no target.
    #[inline]
    pub(super) fn spare_boxes(&self) -> usize {
        self.boxes.len() - self.targets
    }

    /// Whether a box here loses the level, wherever the others are.
    #[inline]
    pub(super) fn is_fatal(&self, square: Square) -> bool {
        self.spare_boxes() == 0 && self.is_dead[square as usize]
    }

    /// Whether a box cannot move either way unless a box beside it does.
    #[inline]
    fn is_held(&self, square: Square, is_blocked: &[bool]) -> bool {
        let [up, down, left, right] = self.around(square);
        [[up, down], [left, right]].into_iter().all(|[a, b]| {
            is_blocked[a as usize] || is_blocked[b as usize] || self.is_fatal(a) && self.is_fatal(b)
        })
    }

    /// Whether the box just `moved` has frozen too many off the targets. Frozen boxes are the
    /// greatest set that hold each other. `is_blocked` marks the boxes and the wall.
    #[inline]
    pub(super) fn freezes(&self, moved: Square, boxes: &[Square], is_blocked: &mut [bool]) -> bool {
        let mut has_thawed = true;
        while has_thawed {
            if !self.is_held(moved, is_blocked) {
                break;
            }
            has_thawed = false;
            for &square in boxes {
                if is_blocked[square as usize] && !self.is_held(square, is_blocked) {
                    (is_blocked[square as usize], has_thawed) = (false, true);
                }
            }
        }
        let mut astray = 0;
        for square in boxes.iter().map(|&square| square as usize) {
            let is_frozen = std::mem::replace(&mut is_blocked[square], true) && !has_thawed;
            astray += usize::from(is_frozen && !self.is_target[square]);
        }
        astray > self.spare_boxes()
    }
}
