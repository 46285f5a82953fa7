//! Graphs as edge lists, DIMACS, graph6 and adjacency matrices.

use std::collections::HashMap;

use super::{
    ReadOptions,
    error::{Read, Reason, placed},
    lights::Lights,
    notes::{NoteKind, Notes},
    text::{LINE_ENDS, Line, holds_row, is_frame, is_separator, start_of, words},
};
use crate::{AnyBoard, Graph, Size};

/// The names that tables give to the two ends of an edge.
const COLUMN_NAMES: [&str; 4] = ["source target", "from to", "node1 node2", "src dst"];

/// The two labels of an edge, or one twice for a vertex that stands alone.
struct Edge<'a> {
    ends: [&'a str; 2],
    is_vertex: bool,
}

pub(super) fn read(text: &str, options: &ReadOptions, notes: &mut Notes) -> Read<Vec<Graph>> {
    if let Some(graphs) = graph6(text) {
        return graphs;
    }
    let is_dimacs = Line::all(text)
        .find(|line| !is_comment(line.text, true))
        .is_some_and(|line| dimacs_header(line.text).is_some());
    if !is_dimacs && let Some(graph) = adjacency_matrix(text, notes) {
        return graph.map(|graph| vec![graph]);
    }
    let mut lines = Vec::new();
    for Line { text: line, .. } in Line::all(text) {
        match is_comment(line, is_dimacs) {
            true => notes.add(NoteKind::Skipped, line),
            false => lines.push(line),
        }
    }
    let graph =
        if is_dimacs { dimacs(&lines) } else { edge_list(text, &lines, options.base, notes) };
    graph.map(|graph| vec![graph])
}

fn is_comment(line: &str, is_dimacs: bool) -> bool {
    let line = line.trim_start();
    line.starts_with(['#', '%'])
        || line.starts_with("//")
        || is_frame(line)
        || (is_dimacs && words(line).next() == Some("c"))
}

/// The graphs, if each line is one in graph6: the number of vertices and then the upper half of the
/// adjacency matrix by columns, at six bits a character.
fn graph6(text: &str) -> Option<Read<Vec<Graph>>> {
    let lines =
        text.split(LINE_ENDS).map(|line| line.rsplit("graph6<<").next().unwrap_or(line).trim());
    let graph = |line: &str| {
        let sixes: Vec<usize> = line
            .bytes()
            .map(|byte| (63..127).contains(&byte).then(|| usize::from(byte - 63)))
            .collect::<Option<_>>()?;
        let (count, bits) = match sixes[..] {
            [63, a, b, c, ref bits @ ..] => (a << 12 | b << 6 | c, bits),
            [count, ref bits @ ..] => (count, bits),
            [] => return None,
        };
        let pairs = (0..count).flat_map(|to| (0..to).map(move |from| [from, to]));
        let edges = pairs.enumerate().filter(|(bit, _)| bits[bit / 6] >> (5 - bit % 6) & 1 == 1);
        (bits.len() as u64 == (count as u64 * count.saturating_sub(1) as u64 / 2).div_ceil(6))
            .then(|| placed(Graph::new(numbers(0, count), edges.map(|(_, ends)| ends)), line))
    };
    let graphs = lines.filter(|line| !line.is_empty()).map(graph).collect::<Option<Vec<_>>>()?;
    (!graphs.is_empty()).then(|| graphs.into_iter().collect())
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
    // Some files list or count each edge in both directions.
    if ![promised, promised.saturating_mul(2), promised / 2].contains(&edges.len()) {
        return Reason::WrongGraphHeader { vertices, edges: promised }.at(lines[0]);
    }
    numbered(&edges, 1, vertices, lines[0])
}

/// The graph of `count` vertices whose labels are the numbers from `first`.
fn numbered(edges: &[Edge], first: usize, count: usize, header: &str) -> Read<Graph> {
    if count > Graph::MAX_VERTICES {
        return Reason::too_many("vertices", Graph::MAX_VERTICES).at(header);
    }
    let vertex = |label: &str| match label.parse::<usize>().map(|number| number.wrapping_sub(first))
    {
        Ok(vertex) if vertex < count => Ok(vertex),
        _ => Reason::NoSuchLight { first, last: (first + count).saturating_sub(1) }.at(label),
    };
    let edges = edges.iter().filter(|edge| !edge.is_vertex);
    let edges = edges.map(|edge| Ok([vertex(edge.ends[0])?, vertex(edge.ends[1])?]));
    placed(Graph::new(numbers(first, count), edges.collect::<Read<Vec<_>>>()?), header)
}

fn edge_list(text: &str, lines: &[&str], base: Option<usize>, notes: &mut Notes) -> Read<Graph> {
    let mut edges = Vec::new();
    for line in without_titles(lines, notes)? {
        push_edges(line, &mut edges)?;
        if edges.len() > Graph::MAX_EDGES {
            return Reason::too_many("edges", Graph::MAX_EDGES).at(line);
        }
    }
    let [first, rest @ ..] = &edges[..] else { return Reason::NoEdges.at(text) };
    if let [Ok(vertices), Ok(promised)] = first.ends.map(str::parse::<usize>) {
        let (header, listed) = (first.ends[0], rest.iter().filter(|edge| !edge.is_vertex).count());
        let labels = || rest.iter().flat_map(|edge| edge.ends).map(str::parse::<usize>);
        let base = base.unwrap_or(usize::from(!labels().any(|label| label == Ok(0))));
        let last = labels().try_fold(0, |last, label| label.map(|label| label.max(last))).ok();
        let is_counted = if first.is_vertex { listed > 0 } else { promised == listed };
        if is_counted && last.is_some_and(|last| last < base.saturating_add(vertices)) {
            notes.add(NoteKind::GraphHeader, header);
            return numbered(rest, base, vertices, header);
        } else if is_counted
            && !first.is_vertex
            && let Ok(graph) = labelled(rest, text, notes)
            && graph.labels().len() == vertices
        {
            notes.add(NoteKind::GraphHeader, header);
            return Ok(graph);
        } else if !first.is_vertex
            && (last.is_none() && listed > 0
                || last.and_then(|it| it.checked_add(1)) == vertices.checked_add(base)
                    && promised > vertices.saturating_add(1))
        {
            return Reason::WrongGraphHeader { vertices, edges: promised }.at(header);
        }
    }
    labelled(&edges, text, notes)
}

/// The lines without those above and below that are no edges: a table's header, a line of three words
/// or more, or words beside numbers.
fn without_titles<'a, 'b>(lines: &'b [&'a str], notes: &mut Notes) -> Read<&'b [&'a str]> {
    let has_letters = |line: &str| start_of(line).contains(char::is_alphabetic);
    let middle = lines.get(lines.len() / 2).copied().unwrap_or_default();
    let is_title = |line: &&&str| {
        let names = words(start_of(line)).collect::<Vec<_>>().join(" ").to_lowercase();
        has_letters(line)
            && !line.contains(['[', '('])
            && (!has_letters(middle)
                || COLUMN_NAMES.contains(&names.as_str())
                || push_edges(line, &mut Vec::new()).is_err())
    };
    let above = lines.iter().take_while(is_title).count();
    let below = lines[above..].iter().rev().take_while(is_title).count();
    let kept = &lines[above..lines.len() - below];
    let labels = std::cell::LazyCell::new(|| {
        kept.iter().flat_map(|line| words(line)).collect::<std::collections::HashSet<_>>()
    });
    for title in lines[..above].iter().chain(&lines[lines.len() - below..]) {
        let is_label = |word: &str| word.parse::<usize>().is_ok() || labels.contains(word);
        let edge = Size::new(2, 1).expect("a size");
        if let Some(run) = holds_row(title, edge, |word| is_label(word).into()) {
            return Reason::BadEdge.at(run);
        } else if words(title).count() == 2 && words(title).any(|word| labels.contains(word)) {
            return Reason::TitleOrEdge.at(title);
        }
        notes.add(NoteKind::Skipped, title);
    }
    Ok(kept)
}

/// Takes `a b`, `a -- b`, or any number of `(a, b)` or of `1-2`, perhaps after `edges =`.
fn push_edges<'a>(line: &'a str, edges: &mut Vec<Edge<'a>>) -> Read<()> {
    let is_short = |label: &str| label.parse::<usize>().is_ok() || label.chars().count() == 1;
    let joined =
        |word: &'a str| word.split_once('-').filter(|(from, to)| is_short(from) && is_short(to));
    for piece in line.split_once("= [").map_or(line, |(_, list)| list).split([')', ']']) {
        let labels = piece.split(|it| is_separator(it) || "([{}:".contains(it));
        let mut labels = labels.filter(|word| !["", "-", "--"].contains(word));
        if labels.clone().all(|word| joined(word).is_some()) {
            edges.extend(
                labels.filter_map(joined).map(|ends| Edge { ends: ends.into(), is_vertex: false }),
            );
            continue;
        }
        match [labels.next(), labels.next(), labels.next()] {
            [Some(from), to, None] if !piece.contains("->") => {
                edges.push(Edge { ends: [from, to.unwrap_or(from)], is_vertex: to.is_none() });
            }
            _ => return Reason::BadEdge.at(piece.trim_start()),
        }
    }
    Ok(())
}

/// The graph of the labels that occur, in their natural order, in which `v2` comes before `v10`.
fn labelled(edges: &[Edge], text: &str, notes: &mut Notes) -> Read<Graph> {
    if edges.iter().all(|edge| edge.is_vertex) {
        return Reason::NoEdges.at(text);
    }
    let (mut numbers, mut labels) = (HashMap::new(), Vec::new());
    let mut number = |label| {
        let number = *numbers.entry(label).or_insert(labels.len());
        match labels.get_mut(number) {
            Some((_, uses)) => *uses += 1,
            None => labels.push((label, 1)),
        }
        number
    };
    let ends: Vec<[usize; 2]> = edges.iter().map(|edge| edge.ends.map(&mut number)).collect();

    // Words that occur on no other line may be a title or a remark.
    let is_apart = |index: usize| {
        let Edge { ends: [from, _], is_vertex } = edges[index];
        from.contains(char::is_alphabetic)
            && ends[index].iter().all(|&end| labels[end].1 == 1 + usize::from(is_vertex))
    };
    if edges.len() > 1 && is_apart(0) && !is_apart(1) {
        return Reason::TitleOrEdge.at(edges[0].ends[0]);
    } else if edges.len() > 1 && is_apart(edges.len() - 1) {
        notes.add(NoteKind::SeparatePart, edges[edges.len() - 1].ends[0]);
    }

    let mut order: Vec<usize> = (0..labels.len()).collect();
    order.sort_by_cached_key(|&vertex| {
        let label: &str = labels[vertex].0;
        let name = label.trim_end_matches(|it: char| it.is_ascii_digit());
        let number = label
            .parse::<i64>()
            .map_or_else(|_| (name, label[name.len()..].parse().ok()), |it| ("", Some(it)));
        (number, label)
    });
    let mut places = vec![0; order.len()];
    order.iter().enumerate().for_each(|(place, &vertex)| places[vertex] = place);
    let links = edges.iter().zip(&ends).filter(|(edge, _)| !edge.is_vertex);
    let names = order.iter().map(|&vertex| labels[vertex].0.to_owned()).collect();
    placed(Graph::new(names, links.map(|(_, ends)| ends.map(|end| places[end]))), text)
}
