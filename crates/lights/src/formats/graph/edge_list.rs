//! Graphs as lists of edges with any labels, perhaps under a line that counts them.

use std::{
    cell::LazyCell,
    collections::{HashMap, HashSet},
    iter,
};

use super::numbers;
use crate::{
    Graph, Size,
    formats::{
        error::{Read, Reason, placed},
        notes::{NoteKind, Notes},
        text::{holds_row, is_separator, start_of, words},
    },
};

/// The names that tables give to the two ends of an edge.
const COLUMN_NAMES: [&str; 4] = ["source target", "from to", "node1 node2", "src dst"];

/// The two labels of an edge, or one twice for a vertex that stands alone.
pub(super) struct Edge<'a> {
    pub ends: [&'a str; 2],
    pub is_vertex: bool,
}

pub(super) fn read(
    text: &str,
    lines: &[&str],
    base: Option<usize>,
    notes: &mut Notes,
) -> Read<Graph> {
    let mut edges = Vec::new();
    for line in without_titles(lines, notes)? {
        push_edges(line, &mut edges)?;
        if edges.len() > Graph::MAX_EDGES {
            return Reason::too_many("edges", Graph::MAX_EDGES).at(line);
        }
    }
    if edges.iter().all(|edge| edge.is_vertex) {
        return Reason::NoEdges.at(text);
    }
    // A contest may begin with its number of cases, 1, and end with `0 0`.
    let is_one_case = edges[0].is_vertex && edges[0].ends[0] == "1";
    let is_closed = edges.len() > 2 && edges[edges.len() - 1].ends == ["0", "0"];
    let case = &edges[usize::from(is_one_case)..edges.len() - usize::from(is_closed)];
    for edges in iter::once(&edges[..]).chain((is_one_case || is_closed).then_some(case)) {
        if let Some(graph) = under_header(edges, base, notes) {
            notes.add(NoteKind::GraphHeader, edges[0].ends[0]);
            return graph;
        }
    }
    check_no_header(&edges)?;
    labelled(&edges, notes)
}

/// The graph, if the first line is `VERTICES EDGES` or `VERTICES`, and the rest fits it.
fn under_header(edges: &[Edge], base: Option<usize>, notes: &mut Notes) -> Option<Read<Graph>> {
    let (header, rest) = edges.split_first()?;
    let [vertices, promised] = [header.ends[0].parse().ok()?, header.ends[1].parse().ok()?];
    if rest.iter().any(|edge| edge.is_vertex) || !(header.is_vertex || promised == rest.len()) {
        return None;
    }
    let base = base.unwrap_or(usize::from(!labels(rest).any(|label| label == "0")));
    match largest(rest) {
        Some(last) => (last < base.saturating_add(vertices))
            .then(|| numbered(rest, base, vertices, header.ends[0])),
        None => labelled(rest, notes).ok().filter(|graph| graph.labels().len() == vertices).map(Ok),
    }
}

/// Refuses what looks like a header that does not fit, or like more than one graph.
fn check_no_header(edges: &[Edge]) -> Read<()> {
    let is_number = |edge: &&Edge| edge.is_vertex && edge.ends[0].parse::<usize>().is_ok();
    let last_edge = edges.iter().rposition(|edge| !edge.is_vertex).unwrap_or(0);
    if let Some(stray) = edges[..last_edge].iter().find(is_number) {
        return Reason::BadEdge.at(stray.ends[0]);
    }
    let ([Ok(vertices), Ok(promised)], rest) =
        (edges[0].ends.map(str::parse::<usize>), &edges[1..])
    else {
        return Ok(());
    };
    let counts_labels = |last: usize| {
        promised > vertices
            && last.checked_add(labels(rest).any(|label| label == "0").into()) == Some(vertices)
    };
    match !rest.is_empty() && largest(rest).is_none_or(counts_labels) {
        true => Reason::WrongGraphHeader { vertices, edges: promised }.at(edges[0].ends[0]),
        false => Ok(()),
    }
}

fn labels<'a>(edges: &[Edge<'a>]) -> impl Iterator<Item = &'a str> {
    edges.iter().flat_map(|edge| edge.ends)
}

/// The largest label, if all are numbers.
fn largest(edges: &[Edge]) -> Option<usize> {
    labels(edges).try_fold(0, |last, label| Some(label.parse::<usize>().ok()?.max(last)))
}

/// The graph of `count` vertices whose labels are the numbers from `first`.
pub(super) fn numbered(edges: &[Edge], first: usize, count: usize, header: &str) -> Read<Graph> {
    if count > Graph::MAX_VERTICES {
        return Reason::too_many("vertices", Graph::MAX_VERTICES).at(header);
    }
    let vertex = |label: &str| match label.parse::<usize>().map(|it| it.wrapping_sub(first)) {
        Ok(vertex) if vertex < count => Ok(vertex),
        _ => Reason::NoSuchLight { first, last: (first + count).saturating_sub(1) }.at(label),
    };
    let edges = edges.iter().map(|edge| Ok([vertex(edge.ends[0])?, vertex(edge.ends[1])?]));
    placed(Graph::new(numbers(first, count), edges.collect::<Read<Vec<_>>>()?), header)
}

/// The lines without those above and below that are no edges: a table's header, a line of three words
/// or more, or words beside numbers.
fn without_titles<'a, 'b>(lines: &'b [&'a str], notes: &mut Notes) -> Read<&'b [&'a str]> {
    let has_letters = |line: &str| start_of(line).contains(char::is_alphabetic);
    let middle = lines.get(lines.len() / 2).copied().unwrap_or_default();
    let is_title = |line: &&&str| {
        let names = words(start_of(line)).collect::<Vec<_>>().join(" ").to_lowercase();
        let is_edge = has_letters(middle)
            && !COLUMN_NAMES.contains(&names.as_str())
            && push_edges(line, &mut Vec::new()).is_ok();
        has_letters(line)
            && !is_edge
            && !line.contains(['[', '(', '>'])
            && stated_count(line).is_none()
    };
    let above = lines.iter().take_while(is_title).count();
    let below = lines[above..].iter().rev().take_while(is_title).count();
    let kept = &lines[above..lines.len() - below];
    let labels = LazyCell::new(|| kept.iter().flat_map(|line| words(line)).collect::<HashSet<_>>());
    for title in lines[..above].iter().chain(&lines[lines.len() - below..]) {
        let is_label = |word: &str| word.parse::<usize>().is_ok() || labels.contains(word);
        let edge = Size::new(2, 1).expect("a size");
        if let Some(run) = holds_row(title, edge, |word| is_label(word).into()) {
            return Reason::BadEdge.at(run);
        } else if words(title).count() <= 3 && words(title).any(|word| labels.contains(word)) {
            return Reason::TitleOrEdge.at(title);
        }
        notes.add(NoteKind::Skipped, title);
    }
    Ok(kept)
}

/// The 5 of `n = 5`.
fn stated_count(text: &str) -> Option<&str> {
    let (name, rest) = text.split_once('=')?;
    let is_count = words(name).last().is_some_and(|name| name.eq_ignore_ascii_case("n"));
    words(rest).next().filter(|count| is_count && count.parse::<usize>().is_ok())
}

/// Takes `a b`, `a -- b`, or any number of `(a, b)` or of `1-2`, perhaps after `n = 5, edges =`.
fn push_edges<'a>(mut line: &'a str, edges: &mut Vec<Edge<'a>>) -> Read<()> {
    if let Some((_, list)) = line.rsplit_once('=') {
        let count = stated_count(line);
        edges.extend(count.map(|count| Edge { ends: [count; 2], is_vertex: true }));
        if list.contains(['[', '(']) {
            line = list;
        } else if count.is_some() {
            return Ok(());
        }
    }
    let is_short = |label: &str| label.parse::<usize>().is_ok() || label.chars().count() == 1;
    let joined = |word: &'a str| {
        word.split_once(['-', '–']).filter(|(from, to)| is_short(from) && is_short(to))
    };
    for piece in line.split([')', ']']) {
        let labels =
            piece.split(|it| is_separator(it) || matches!(it, '(' | '[' | '{' | '}' | ':'));
        let mut labels = labels.filter(|word| !matches!(*word, "" | "-" | "--" | "–"));
        if labels.clone().all(|word| joined(word).is_some()) {
            edges.extend(
                labels.filter_map(joined).map(|ends| Edge { ends: ends.into(), is_vertex: false }),
            );
            continue;
        }
        match [labels.next(), labels.next(), labels.next()] {
            // One label in brackets is more likely a vertex's neighbour.
            [Some(from), to, None]
                if !piece.contains('>') && (to.is_some() || piece.len() == line.len()) =>
            {
                edges.push(Edge { ends: [from, to.unwrap_or(from)], is_vertex: to.is_none() });
            }
            _ => return Reason::BadEdge.at(piece.trim_start()),
        }
    }
    Ok(())
}

/// The graph of the labels that occur, in their natural order, in which `v2` comes before `v10`.
fn labelled(edges: &[Edge], notes: &mut Notes) -> Read<Graph> {
    let (names, vertices) = match largest(edges) {
        Some(last) if last / 4 <= Graph::MAX_VERTICES => by_number(edges, last),
        _ => {
            check_remarks(edges, notes)?;
            by_name(edges)
        }
    };
    let links = edges.iter().zip(vertices.as_chunks().0).filter(|(edge, _)| !edge.is_vertex);
    placed(Graph::new(names, links.map(|(_, &ends)| ends)), edges[0].ends[0])
}

/// The labels in order, and the place among them of each end of each edge.
fn by_name(edges: &[Edge]) -> (Vec<String>, Vec<usize>) {
    let mut names = Vec::from_iter(labels(edges).collect::<HashSet<_>>());
    names.sort_by_cached_key(|&label| match label.parse::<i64>() {
        Ok(number) => ("", Some(number), label),
        Err(_) => {
            let name = label.trim_end_matches(|it: char| it.is_ascii_digit());
            (name, label[name.len()..].parse().ok(), label)
        }
    });
    let places: HashMap<&str, usize> = names.iter().copied().zip(0..).collect();
    (
        names.into_iter().map(String::from).collect(),
        labels(edges).map(|label| places[label]).collect(),
    )
}

/// The same for numbers up to `last`, with a table in place of hashing.
fn by_number(edges: &[Edge], last: usize) -> (Vec<String>, Vec<usize>) {
    let numbers: Vec<usize> = labels(edges).filter_map(|label| label.parse().ok()).collect();
    let (mut places, mut names) = (vec![None::<u32>; last + 1], Vec::new());
    numbers.iter().for_each(|&number| places[number] = Some(0));
    for (number, place) in places.iter_mut().enumerate().filter(|(_, place)| place.is_some()) {
        *place = Some(names.len() as u32);
        names.push(number.to_string());
    }
    (names, numbers.into_iter().filter_map(|number| Some(places[number]? as usize)).collect())
}

/// Words that occur on no other line may be a title or a remark.
fn check_remarks(edges: &[Edge], notes: &mut Notes) -> Read<()> {
    let is_apart = |index: usize| {
        let [from, to] = edges[index].ends;
        let mut others = labels(&edges[..index]).chain(labels(&edges[index + 1..]));
        edges.len() > 1
            && from.contains(char::is_alphabetic)
            && !others.any(|it| it == from || it == to)
    };
    if is_apart(0) && !is_apart(1) {
        return Reason::TitleOrEdge.at(edges[0].ends[0]);
    } else if is_apart(edges.len() - 1) {
        notes.add(NoteKind::SeparatePart, edges[edges.len() - 1].ends[0]);
    }
    Ok(())
}
