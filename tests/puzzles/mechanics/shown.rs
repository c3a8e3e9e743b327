//! Random mixes of rules are written so that they read back, and can all be drawn.

use mazeway::{Document, Drawing, Maze, Solver};

use crate::levels::Dice;

#[test]
fn any_level_reads_back_and_is_drawn() {
    let mut drawn = 0;
    for seed in 0..3000 {
        let maze = Dice::new(seed).any_rules();
        assert_eq!(maze.to_string().parse::<Maze>().as_ref(), Ok(&maze), "seed {seed}:\n{maze}");
        let check = (seed % 5 == 0).then(|| Solver::new(&maze).max_states(5000).check());
        let Some(Ok(check)) = check else { continue };
        let picture = Document::from(maze.clone()).to_text(check.solution(), false);
        assert!(picture.contains(&check.solution().summary(&maze)), "seed {seed}:\n{picture}");
        let svg = Drawing::new(&maze).check(&check).to_svg();
        assert!(!svg.contains("NaN") && !svg.contains("inf"), "seed {seed}:\n{svg}");
        drawn += 1;
    }
    assert!(drawn > 400, "{drawn}");
}
