//! The seeded grids that speed is measured on. Changing them would make figures incomparable.

pub const KINDS: [&str; 5] = ["backtracker", "kruskal", "braided", "random", "rooms"];

pub const WALL: u8 = b'#';
pub const FLOOR: u8 = b'.';

pub struct Rng(pub u64);

impl Rng {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }
}

fn backtracker(grid: &mut [u8], n: usize, rng: &mut Rng) {
    grid[0] = FLOOR;
    let mut stack = vec![0];
    while let Some(&at) = stack.last() {
        let (row, col) = (at / n, at % n);
        let near = [
            (col + 2 < n).then(|| at + 2),
            (row + 2 < n).then(|| at + 2 * n),
            (col >= 2).then(|| at - 2),
            (row >= 2).then(|| at - 2 * n),
        ];
        let fresh: Vec<usize> = near.into_iter().flatten().filter(|&c| grid[c] == WALL).collect();
        if fresh.is_empty() {
            stack.pop();
            continue;
        }
        let next = fresh[rng.below(fresh.len())];
        grid[next] = FLOOR;
        grid[(at + next) / 2] = FLOOR;
        stack.push(next);
    }
}

fn kruskal(grid: &mut [u8], n: usize, rng: &mut Rng) {
    fn root(sets: &mut [usize], mut at: usize) -> usize {
        while sets[at] != at {
            sets[at] = sets[sets[at]];
            at = sets[at];
        }
        at
    }
    let mut sets: Vec<usize> = (0..n * n).collect();
    let mut gaps: Vec<usize> = (1..n * n).step_by(2).collect();
    for i in (1..gaps.len()).rev() {
        gaps.swap(i, rng.below(i + 1));
    }
    for gap in gaps {
        let step = if (gap / n).is_multiple_of(2) { 1 } else { n };
        let (a, b) = (root(&mut sets, gap - step), root(&mut sets, gap + step));
        if a != b {
            sets[a] = b;
            for cell in [gap - step, gap, gap + step] {
                grid[cell] = FLOOR;
            }
        }
    }
}

/// Rooms of 31 by 31 cells; 70% of the walls have a door, and all along the top and right.
fn rooms(grid: &mut [u8], n: usize, rng: &mut Rng) {
    let is_wall = |i: usize| i % 32 == 31 && i + 32 < n;
    for (at, cell) in grid.iter_mut().enumerate() {
        if !is_wall(at / n) && !is_wall(at % n) {
            *cell = FLOOR;
        }
    }
    for wall in (0..n).filter(|&i| is_wall(i)) {
        for from in (0..n - 31).step_by(32) {
            if from == 0 || rng.below(100) < 70 {
                grid[(from + rng.below(31)) * n + wall] = FLOOR;
            }
            if !is_wall(from + 31) || rng.below(100) < 70 {
                grid[wall * n + from + rng.below(31)] = FLOOR;
            }
        }
    }
}

/// Maze text of odd side `n`, with S at the top left and E at the bottom right.
pub fn make(kind: &str, n: usize, seed: u64) -> Vec<u8> {
    let (mut grid, mut rng) = (vec![WALL; n * n], Rng(seed));
    match kind {
        "backtracker" => backtracker(&mut grid, n, &mut rng),
        "kruskal" => kruskal(&mut grid, n, &mut rng),
        "rooms" => rooms(&mut grid, n, &mut rng),
        "braided" => {
            backtracker(&mut grid, n, &mut rng);
            for gap in (1..n * n).step_by(2).filter(|_| rng.below(100) < 5) {
                grid[gap] = FLOOR;
            }
        }
        "random" => {
            for (at, cell) in grid.iter_mut().enumerate() {
                let from_start = at / n + at % n;
                if rng.below(100) >= 30 || from_start < 32 || from_start > 2 * n - 34 {
                    *cell = FLOOR;
                }
            }
        }
        _ => panic!("unknown kind {kind}"),
    }
    (grid[0], grid[n * n - 1]) = (b'S', b'E');
    grid.chunks(n).collect::<Vec<_>>().join(&b'\n')
}
