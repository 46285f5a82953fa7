//! Graphs as edge lists, DIMACS, graph6 and adjacency matrices.

mod edge_list;

use std::ops::ControlFlow;

use self::edge_list::{Edge, numbered};
use super::{
    ReadOptions,
    error::{Read, Reason, placed},
    lights::Lights,
    notes::{NoteKind, Notes},
    text::{LINE_ENDS, Line, is_frame, start_of, words},
};
use crate::{AnyBoard, Graph};

/// Hands each graph to `visit` as soon as it is read, until that breaks off. Only graph6 has several.
pub(super) fn visit_graphs(
    text: &str,
    options: &ReadOptions,
    notes: &mut Notes,
    visit: &mut dyn FnMut(Graph) -> ControlFlow<()>,
) -> Read<()> {
    let lines =
        text.split(LINE_ENDS).map(|line| line.rsplit("graph6<<").next().unwrap_or(line).trim());
    let lines = lines.filter(|line| !line.is_empty());
    if lines.clone().next().is_none() || !lines.clone().all(|line| Graph6::of(line).is_some()) {
        _ = visit(only_graph(text, options, notes)?);
        return Ok(());
    }
    for graph in lines.filter_map(Graph6::of) {
        if visit(graph.read()?).is_break() {
            break;
        }
    }
    Ok(())
}

fn only_graph(text: &str, options: &ReadOptions, notes: &mut Notes) -> Read<Graph> {
    let is_dimacs = Line::all(text)
        .find(|line| !is_comment(line.text, true))
        .is_some_and(|line| dimacs_header(line.text).is_some());
    if !is_dimacs && let Some(graph) = adjacency_matrix(text, notes) {
        return graph;
    }
    let mut lines = Vec::new();
    for Line { text: line, .. } in Line::all(text) {
        match is_comment(line, is_dimacs) {
            true => notes.add(NoteKind::Skipped, line),
            false => lines.push(line),
        }
    }
    if is_dimacs { dimacs(&lines) } else { edge_list::read(text, &lines, options.base, notes) }
}

fn is_comment(line: &str, is_dimacs: bool) -> bool {
    let line = line.trim_start();
    line.starts_with(['#', '%'])
        || line.starts_with("//")
        || is_frame(line)
        || (is_dimacs && words(line).next() == Some("c"))
}

/// A line in graph6: the number of vertices, and then the upper half of the adjacency matrix by columns.
/// Each character holds six bits.
struct Graph6<'a> {
    line: &'a str,
    vertices: usize,
    /// The characters of the matrix.
    matrix: &'a [u8],
}

impl<'a> Graph6<'a> {
    fn of(line: &'a str) -> Option<Self> {
        line.bytes().all(|byte| (b'?'..=b'~').contains(&byte)).then_some(())?;
        let (vertices, matrix) = match *line.as_bytes() {
            [b'~', a, b, c, ref matrix @ ..] => {
                (six_bits(a) << 12 | six_bits(b) << 6 | six_bits(c), matrix)
            }
            [count, ref matrix @ ..] => (six_bits(count), matrix),
            [] => return None,
        };
        let pairs = vertices as u64 * vertices.saturating_sub(1) as u64 / 2;
        let unused_bits = pairs.next_multiple_of(6) - pairs;
        let padding = matrix.last().map_or(0, |&last| six_bits(last) % (1 << unused_bits));
        (matrix.len() as u64 == pairs.div_ceil(6) && padding == 0).then_some(Self {
            line,
            vertices,
            matrix,
        })
    }

    fn read(&self) -> Read<Graph> {
        let pairs = (0..self.vertices).flat_map(|to| (0..to).map(move |from| [from, to]));
        let is_edge = |bit: usize| six_bits(self.matrix[bit / 6]) >> (5 - bit % 6) & 1 == 1;
        let edges = pairs.enumerate().filter(|&(bit, _)| is_edge(bit)).map(|(_, ends)| ends);
        placed(Graph::new(numbers(0, self.vertices), edges), self.line)
    }
}

fn six_bits(character: u8) -> usize {
    usize::from(character - b'?')
}

fn numbers(first: usize, count: usize) -> Vec<String> {
    (first..first + count).map(|label| label.to_string()).collect()
}

/// The graph, if the text is a square of zeros and ones. Rows of two words are edges, but for just two.
fn adjacency_matrix(text: &str, notes: &mut Notes) -> Option<Read<Graph>> {
    let pairs = Line::all(text)
        .filter(|line| line.rows().iter().all(|row| words(start_of(row)).count() == 2));
    let is_edges = pairs.filter(|line| !line.text.contains(char::is_alphabetic)).nth(2).is_some();
    let (options, mut own_notes) = (ReadOptions::default(), Notes::default());
    let board = (!is_edges).then(|| Lights::new(&options, &mut own_notes).only_board(text))?;
    let (Ok(AnyBoard::Plain(matrix)), true) = (board, text.contains(['0', '1'])) else {
        return None;
    };
    let side = Some(matrix.size()).filter(|size| size.is_square())?.width();
    *notes = own_notes;
    if matrix.cells().any(|(row, column)| !matrix.get(column, row)) {
        return Some(Reason::NotSymmetric.at(text));
    }
    let edges = matrix.cells().filter(|(row, column)| row <= column).map(Into::into);
    Some(placed(Graph::new(numbers(1, side), edges), text))
}

fn dimacs_header(line: &str) -> Option<[usize; 2]> {
    let ["p", _, vertices, edges] = words(line).take(5).collect::<Vec<_>>()[..] else {
        return None;
    };
    Some([vertices.parse().ok()?, edges.parse().ok()?])
}

fn dimacs(lines: &[&str]) -> Read<Graph> {
    let [vertices, promised] = dimacs_header(lines[0]).expect("the header was found");
    let mut edges = Vec::new();
    for line in &lines[1..] {
        let mut labels = words(line).skip_while(|&word| word == "e");
        match [labels.next(), labels.next(), labels.next()] {
            [Some(from), Some(to), None] => edges.push(Edge { ends: [from, to], is_vertex: false }),
            _ => return Reason::BadEdge.at(line),
        }
    }
    // Some files list each edge in both directions.
    if ![promised, promised.saturating_mul(2)].contains(&edges.len()) {
        return Reason::WrongGraphHeader { vertices, edges: promised }.at(lines[0]);
    }
    numbered(&edges, 1, vertices, lines[0])
}
