//! Graphs, matrices, button lists and tiles in their written forms, and the notes on each.

use gridlight_lights::{NoteKind, Puzzle, Reader, Reason, Rules};
use rand_pcg::{Pcg32, rand_core::Rng};

fn reader(colours: u8) -> Reader {
    let mut reader = Reader::default();
    reader.options.rules.colours = colours;
    reader
}

/// Each button's turns, as a button list writes them.
fn buttons(puzzle: &Puzzle) -> String {
    let turn =
        |(light, steps)| if steps == 1 { format!("{light}") } else { format!("{light}:{steps}") };
    let button =
        |button| puzzle.steps_of(button).into_iter().map(turn).collect::<Vec<_>>().join(",");
    (0..puzzle.buttons().cells().len()).map(|it| format!("({})", button(it))).collect()
}

fn kinds(reader: &Reader) -> Vec<(usize, NoteKind)> {
    reader.notes.iter().map(|note| (note.line, note.kind)).collect()
}

#[test]
fn every_form_of_a_graph_reads_alike() {
    for (text, labels) in [
        ("1 2\n2 3\n2 4", "1 2 3 4"),
        ("\u{feff}4 3\r\n1 2\r\n2 3\r\n2 4\r\n", "1 2 3 4"),
        ("4 3\n0 1\n1 2\n1 3", "0 1 2 3"),
        ("4\n0 1\n1 2\n1 3", "0 1 2 3"),
        ("1\n4 3\n1 2\n2 3\n2 4\n0 0", "1 2 3 4"),
        ("Input: n = 4, edges = [[0,1],[1,2],[1,3]]", "0 1 2 3"),
        ("1–2\n2 – 3\n2 4", "1 2 3 4"),
        (
            "1 20000000000\n20000000000 20000000001\n20000000000 90000000000",
            "1 20000000000 20000000001 90000000000",
        ),
        ("My graph\n\n10,20\n30,20\n20,100\n20,10\nThanks", "10 20 30 100"),
        ("# a comment\nsource;target\nv2;v1\nv2;v10\nv9;v2", "v1 v2 v9 v10"),
        ("4 3\na b\nb c\nb d", "a b c d"),
        ("a -- b\nb -- c\nb -- d", "a b c d"),
        ("1-2, 2-3, 2-4", "1 2 3 4"),
        ("edges = [(1, 2), (2, 3),\n (2, 4)]", "1 2 3 4"),
        ("[[1,2],[2,3],[2,4]]", "1 2 3 4"),
        ("0 1 {}\n1 2 {}\n1 3 {}", "0 1 2 3"),
        ("c a star\np edge 4 3\ne 1 2\ne 2 3\ne 2 4", "1 2 3 4"),
        ("Ci", "0 1 2 3"),
        (">>graph6<<Ci\n", "0 1 2 3"),
        ("0 1 0 0\n1 0 1 1\n0 1 0 0\n0 1 0 0", "1 2 3 4"),
        ("Adjacency:\n0100\n1011\n0100\n0100", "1 2 3 4"),
    ] {
        let graphs = Reader::default().graphs(text).expect(text);
        assert_eq!(graphs[0].labels().join(" "), labels, "{text:?}");
        let puzzle = Puzzle::on_graph(&graphs[0], &Rules::default()).unwrap();
        assert_eq!(buttons(&puzzle), "(0,1)(0,1,2,3)(1,2)(1,3)", "{text:?}");
    }
    for text in ["5 1\n1 2", "n = 5\n1 2", "n = 5, edges = [[0,1]]", "1 2\n3 4\n9"] {
        assert_eq!(Reader::default().graphs(text).expect(text)[0].labels().len(), 5, "{text:?}");
    }
    assert_eq!(Reader::default().graphs("Ci\nA_").unwrap().len(), 2);
}

#[test]
fn a_doubtful_graph_is_refused_at_its_line() {
    for (text, line, reason) in [
        ("", 1, Reason::NoEdges),
        ("Cii", 1, Reason::NoEdges),
        ("1 2\n2 3 0.5\n3 4", 2, Reason::BadEdge),
        ("a->b\nb c\na c", 1, Reason::BadEdge),
        ("AB\nBC\nCA", 1, Reason::NoEdges),
        ("[[1],[0,2],[1]]", 1, Reason::BadEdge),
        ("3 2\n101\n1 2\n2 3", 2, Reason::BadEdge),
        ("2\n2 1\n1 2\n3 2\n1 2\n2 3", 1, Reason::BadEdge),
        ("Ann Bob\nBob Cy\nCy Mary Jane", 3, Reason::TitleOrEdge),
        ("3 4\n1 2\n2 3", 1, Reason::WrongGraphHeader { vertices: 3, edges: 4 }),
        ("Edges are 1 2\n2 3\n3 4", 1, Reason::BadEdge),
        ("My graph\na b\nb c", 1, Reason::TitleOrEdge),
        ("4 9\n1 2\n2 3\n3 4", 1, Reason::WrongGraphHeader { vertices: 4, edges: 9 }),
        ("p edge 3 5\ne 1 2", 1, Reason::WrongGraphHeader { vertices: 3, edges: 5 }),
        ("p edge 2 1\ne 1 3", 2, Reason::NoSuchLight { first: 1, last: 2 }),
        ("p edge 99999999 0", 1, Reason::TooMany { what: "vertices", most: 1 << 22 }),
        ("010\n001\n100", 1, Reason::NotSymmetric),
    ] {
        let error = Reader::default().graphs(text).expect_err(text);
        assert_eq!((error.line, error.reason), (line, reason), "{text:?}");
    }
}

#[test]
fn a_matrix_has_a_row_for_each_button_or_a_column() {
    for text in [
        "1 0 -1\n0 12 1",
        "Steps\n1,0,4\n0,2,1\n",
        "104\n021",
        "m = [[1, 0, -1], [0, 2, 1]]",
        "2 3\n1 0 4\n0 2 1",
    ] {
        assert_eq!(buttons(&reader(5).matrix(text).expect(text)), "(0,2:4)(1:2,2)", "{text:?}");
    }
    let mut by_columns = reader(2);
    by_columns.options.by_columns = true;
    assert_eq!(buttons(&by_columns.matrix("P1 3 2 101 011").unwrap()), "(0)(1)(0,1)");
    assert_eq!(
        reader(5).matrix("1 0\n0 0.5").unwrap_err().reason,
        Reason::NoSteps { word: "0.5".into() }
    );
}

#[test]
fn a_dense_matrix_reads_alike_in_every_spelling() {
    let (buttons, lights, mut random) = (257, 300, Pcg32::new(7, 0));
    for colours in [2, 6] {
        let mut row =
            || Vec::from_iter((0..lights).map(|_| i64::from(random.next_u32() % colours)));
        let rows = Vec::from_iter((0..buttons).map(|_| row()));
        let columns =
            Vec::from_iter((0..lights).map(|it| rows.iter().map(|row| row[it]).collect()));
        let text = |rows: &[Vec<i64>], gap: &str, less: i64| {
            let line = |row: &Vec<i64>| {
                Vec::from_iter(row.iter().map(|it| (it - less).to_string())).join(gap)
            };
            Vec::from_iter(rows.iter().map(line)).join("\r\n")
        };
        let mut reader = reader(colours as u8);
        // Negative numbers are read one by one.
        let expected = reader.matrix(&text(&rows, " ", colours.into())).unwrap();
        for (button, row) in rows.iter().enumerate() {
            let steps = row.iter().enumerate().map(|(light, &steps)| (light, steps as u8));
            assert_eq!(expected.steps_of(button), Vec::from_iter(steps.filter(|it| it.1 != 0)));
        }
        for gap in ["", " ", ",", ", ", ";", "\t", "  "] {
            assert!(reader.matrix(&text(&rows, gap, 0)).unwrap() == expected, "{gap:?}");
        }
        if colours == 2 {
            let image = format!("P1 {lights} {buttons}\n{}", text(&rows, " ", 0));
            assert!(reader.matrix(&image).unwrap() == expected);
        }
        reader.options.by_columns = true;
        assert!(reader.matrix(&text(&columns, ",", 0)).unwrap() == expected);
    }
}

#[test]
fn an_augmented_matrix_is_refused_at_its_right_hand_side() {
    for (text, line, column) in [
        ("1 1 0 | 1\n0 1 1 | 0", 1, 7),
        ("110|1\n011|0", 1, 4),
        ("[1 1 0 | 1]\n[0 1 1 | 0]", 1, 8),
        ("My system\n1 1 0 = 1\n0 1 1 = 0", 2, 7),
    ] {
        let error = reader(2).matrix(text).expect_err(text);
        assert_eq!((error.line, error.column, error.reason), (line, column, Reason::RightHandSide));
    }
    for text in ["110|011", "| 1 1 0 |\n| 0 1 1 |", "1 | 1 1 0\n2 | 0 1 1"] {
        assert_eq!(buttons(&reader(2).matrix(text).expect(text)), "(0,1)(1,2)", "{text:?}");
    }
}

#[test]
fn a_button_list_takes_letters_steps_and_either_base() {
    use NoteKind::*;
    for (text, expected, notes) in [
        ("[...] (A,C) (b a)", "(0,2)(0,1)", &[BracketIsGoal][..]),
        ("(1,3)\n(2:-1)", "(0,2)(1:5)", &[NoPattern, CountedFromOne]),
        ("[...] (1,2)", "(1,2)", &[BracketIsGoal, CountedFromZero]),
        ("(0,0,1:7)", "(0,1)", &[NoPattern, NamedTwice]),
        ("[..] (0) {1} (1)", "(0)(1)", &[BracketIsGoal, Skipped]),
        ("(see below)\n(0:6,1)", "(1)", &[Skipped, NoPattern]),
    ] {
        let mut reader = reader(6);
        assert_eq!(buttons(&reader.puzzles(text).expect(text)[0]), expected, "{text:?}");
        assert!(
            reader.notes.iter().map(|note| note.kind).eq(notes.iter().copied()),
            "{:?}",
            reader.notes
        );
    }
    for (text, reason) in [
        ("(0:1,0:2)", Reason::StepsDiffer),
        ("(L,M) (M,R)", Reason::UnnamedLights),
        ("[...] (R,G) (B)", Reason::UnnamedLights),
        ("(12) (23)", Reason::UnnamedLights),
        ("(0,1,0)\n(1,1,1)", Reason::RowsAsButtons),
        ("(1,2)\n(3) lever C", Reason::BadButton { symbol: 'l' }),
        ("(AB) (BC)", Reason::BadButton { symbol: 'A' }),
    ] {
        assert_eq!(reader(6).puzzles(text).expect_err(text).reason, reason, "{text:?}");
    }
}

#[test]
fn states_may_count_from_any_number() {
    let mut reader = reader(10);
    reader.options.first_state = 1;
    assert_eq!(reader.board("10 1 5\n2 10 9").unwrap().to_string(), "904\n198");
    assert_eq!(reader.board("1 0").unwrap_err().reason, Reason::NoSuchState { first: 1, last: 10 });
}

#[test]
fn what_is_left_out_or_doubtful_is_noted() {
    use NoteKind::*;
    for (text, colours, expected, notes) in [
        ("0,1,\n1,1,", 2, "01\n11", &[(1, EmptyColumn)][..]),
        ("\t0\t1\n\t1\t1", 2, "01\n11", &[(1, EmptyColumn)]),
        ("Title\n```\n01\n11\n```", 2, "01\n11", &[(1, Skipped), (2, Skipped), (5, Skipped)]),
        ("1 0 1\n2 1 1\n3 0 0", 2, "01\n11\n00", &[(1, RowNumbers)]),
        ("1 0 1\n2 1 1\n3 0 0", 4, "101\n211\n300", &[(1, CountingCells)]),
        ("   0  1\n0  2  1\n1  0  3", 4, "21\n03", &[(1, Skipped), (2, RowNumbers)]),
        ("a = [\n [0,1], // the top\n [1,1]]", 2, "01\n11", &[(2, Skipped)]),
    ] {
        let mut reader = reader(colours);
        assert_eq!(reader.board(text).expect(text).to_string(), expected, "{text:?}");
        assert_eq!(kinds(&reader), notes, "{text:?}");
    }
}

#[test]
fn an_empty_cell_at_either_end_of_a_row_is_blamed_on_that_row() {
    for (text, place) in
        [("\t1\t0\n1\t0\t1", (1, 1)), ("1,0,\n1,0,1", (1, 4)), ("1\t0\t1\n1\t0\t", (2, 4))]
    {
        let error = Reader::default().board(text).unwrap_err();
        assert_eq!(
            ((error.line, error.column), error.reason),
            (place, Reason::EmptyCell),
            "{text:?}"
        );
    }
}

#[test]
fn a_second_row_of_another_width_is_blamed_on_that_row() {
    for (text, found) in [("101\n10", 2), ("111\n11\n111", 2), ("100\n1101\n111", 4)] {
        let error = Reader::default().puzzles(text).expect_err(text);
        assert_eq!(
            (error.line, error.reason),
            (2, Reason::UnevenRows { row: 2, found, expected: 3 })
        );
    }
}

#[test]
fn what_could_be_cells_is_never_left_out() {
    let error = Reader::default().board("0 1 1\n1 0 1\n2 0 1").unwrap_err();
    assert_eq!(error.reason, Reason::NeedsColours { digit: 2, colours: 2, needed: 3 });
    for text in ["R G B\nY Y Y\nP P O", "RGB\nYYY\nPPO"] {
        assert_eq!(Reader::default().tiles(text, 9).unwrap_err().reason, Reason::RowInTitle);
    }
}

#[test]
fn tiles_may_be_named() {
    for (text, names) in [
        ("A B -\nB # A", "A B"),
        ("AB.\nB#A", "A B"),
        ("Level 1\nLevel map\nA B 0\nB # A", "A B"),
        ("Level 3\nAB./B#A\nThanks", "A B"),
        ("The board from the paper\ncat,dog,0\ndog,#,cat", "cat dog"),
        ("🍎❤\u{fe0f}.\n❤\u{fe0f}#🍎", "🍎 ❤"),
        ("👩\u{200d}🚀🇨🇳.\n🇨🇳#👩\u{200d}🚀", "👩\u{200d}🚀 🇨🇳"),
        ("board = [['x', 'y', '.'], ['y', '#', 'x']]", "x y"),
        ("> 1: 中 发 0\n> 2: 发 # 中", "中 发"),
    ] {
        let tiles = Reader::default().tiles(text, 9).expect(text);
        assert_eq!(tiles.rows, [[Some(1), Some(2), Some(0)], [Some(2), None, Some(1)]], "{text:?}");
        assert_eq!(Vec::from_iter(tiles.names.into_values()).join(" "), names);
    }
}
