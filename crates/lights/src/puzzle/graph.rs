//! Lights at the vertices of a graph.

use super::{PuzzleError, limits::at_most};
use crate::sparse::SparseMatrix;

/// An undirected graph, whose vertices are numbered from 0 and have labels.
///
/// ```
/// use gridlight_lights::{Graph, Puzzle, Rules, Search, Unwatched, Verdict};
///
/// let path = Graph::new(["a", "b", "c"].map(String::from).into(), [[0, 1], [1, 2]])?;
/// let verdict = Puzzle::on_graph(&path, &Rules::default())?.solve(Search::Short, &Unwatched)?;
/// let Verdict::Solved(solution) = verdict else { unreachable!("every graph can be lit") };
/// assert_eq!(solution.presses.to_string(), "010");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    labels: Vec<String>,
    pub(super) edges: Vec<[usize; 2]>,
}

impl Graph {
    /// The most vertices, and the most cells of a [`Shape`](crate::Shape).
    pub const MAX_VERTICES: usize = 1 << 22;

    /// The most edges.
    pub const MAX_EDGES: usize = 1 << 24;

    /// Takes a label for each vertex. An edge that is given twice counts once.
    pub fn new(
        labels: Vec<String>,
        edges: impl IntoIterator<Item = [usize; 2]>,
    ) -> Result<Self, PuzzleError> {
        let edges: Vec<_> = edges.into_iter().take(Self::MAX_EDGES + 1).collect();
        at_most("the number of vertices", labels.len() as u64, Self::MAX_VERTICES as u64)?;
        at_most("the number of edges", edges.len() as u64, Self::MAX_EDGES as u64)?;
        if labels.is_empty() {
            return Err(PuzzleError::NoLights);
        }
        match edges.iter().find(|[from, to]| *from.max(to) >= labels.len()) {
            Some(&[from, to]) => {
                Err(PuzzleError::NoSuchLight { button: from.min(to), light: from.max(to) })
            }
            None => Ok(Self { labels, edges }),
        }
    }

    /// Each vertex's label, in the order of the lights.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }
}

/// For each of `count` buttons, the lights that `links` pair with it, each turned by one step.
pub(super) fn effects(count: usize, links: impl Iterator<Item = [usize; 2]>) -> SparseMatrix {
    let mut links: Vec<u64> =
        links.map(|[button, light]| (button as u64) << 32 | light as u64).collect();
    links.sort_unstable();
    links.dedup();
    let (mut effects, mut rest) = (SparseMatrix::new(), links.into_iter().peekable());
    for button in 0..count as u64 {
        let own = std::iter::from_fn(|| rest.next_if(|link| link >> 32 == button));
        effects.push(own.map(|link| (link as u32 as usize, 1)));
    }
    effects
}
