//! The solution of the classic puzzle, in which every light must flip, as a picture. Any part of it
//! is drawn on demand, so the board may be far too large to hold.

mod band;
mod window;

use gridlight_gf2::Bits;
pub use window::{Window, WindowError};

use self::band::Band;
use crate::{
    Size, Stage, Stopped, Unwatched, Watcher,
    rectangle::{FirstRow, solve_all_lights, symmetric_solutions},
};

/// Up to this side, the presses are counted.
const MAX_COUNTED_SIDE: usize = 1 << 15;

/// The presses that flip every light of a board. It holds only their first row.
///
/// ```
/// use gridlight_lights::{Picture, Size, Unwatched, Window};
///
/// let size = Size::square(7)?;
/// let picture = Picture::new(size, &Unwatched)?;
/// let mut overview = picture.rows(Window::whole(size, 2)?, &Unwatched);
/// assert_eq!(overview.next().unwrap()?.to_string(), "101");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    size: Size,
    first_row: Bits,
    nullity: usize,
}

impl Picture {
    /// Solves the board. Of several solutions it takes one with the most symmetries if no side is
    /// above 2,000. Beyond that it looks for left-right and top-bottom mirrors, if the nullity is small.
    pub fn new(size: Size, watcher: &dyn Watcher) -> Result<Self, Stopped> {
        let (equation, FirstRow { presses: mut first_row, nullity }) =
            solve_all_lights(size, watcher)?;
        if nullity > 0 {
            let most_symmetric = symmetric_solutions(size, first_row.clone(), &equation).next();
            first_row = most_symmetric.map_or(first_row, |solutions| solutions.first_row);
        }
        Ok(Self { size, first_row, nullity })
    }

    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The board has 2 to this power solutions.
    pub fn nullity(&self) -> usize {
        self.nullity
    }

    /// Counts the pressed cells, if no side is above 32,768. That takes a pass over the board.
    pub fn count_presses(&self) -> Option<u64> {
        if self.size.width().max(self.size.height()) > MAX_COUNTED_SIDE {
            return None;
        }
        let rows = self.rows(Window::whole(self.size, 1).ok()?, &Unwatched);
        rows.map(|row| row.ok().map(|row| row.count_ones())).sum()
    }

    /// The window's samples, a row at a time from the top; a one is a pressed cell. The rows end
    /// after the first error. Panics if the window was made for a board of another size.
    pub fn rows(
        &self,
        window: Window,
        watcher: &dyn Watcher,
    ) -> impl Iterator<Item = Result<Bits, Stopped>> {
        assert_eq!(window.board, self.size, "a window on another board");
        let height = window.samples().height();
        let (mut row, mut band) = (0, None::<Band>);
        std::iter::from_fn(move || {
            if row == height {
                return None;
            }
            if let Err(stopped) = watcher.progress(Stage::Drawing, row as f64 / height as f64) {
                row = height;
                return Some(Err(stopped));
            }
            let samples = band.as_mut().and_then(Band::next);
            let samples =
                samples.or_else(|| band.insert(Band::new(&self.first_row, window, row)).next());
            row += 1;
            samples.map(Ok)
        })
    }
}
