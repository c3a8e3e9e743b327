//! A route's moves as a preset's players write them.

use crate::error::Error;
use crate::layout::Preset;
use crate::maze::Route;

impl Preset {
    /// The same as [`Route::moves`], but for Sokoban: there the letters are small, and capitals are
    /// pushes.
    ///
    /// ```
    /// use mazeway::{Document, Preset, ReadOptions};
    ///
    /// let mut options = ReadOptions::default();
    /// options.preset = Some(Preset::Sokoban);
    /// let solution = Document::read(b"#@ $ .#", &options)?.maze().solve()?;
    /// assert_eq!(Preset::Sokoban.moves(solution.route().unwrap())?, "rRR");
    /// # Ok::<(), mazeway::Error>(())
    /// ```
    pub fn moves(self, route: &Route) -> Result<String, Error> {
        let letters = route.moves()?;
        if self != Self::Sokoban {
            return Ok(letters);
        }
        let cased = |(letter, (_, pushes)): (char, (_, bool))| match pushes {
            true => letter,
            false => letter.to_ascii_lowercase(),
        };
        Ok(letters.chars().zip(route.chosen_moves()).map(cased).collect())
    }
}
