//! Puzzles in every written form: what each reads as, where a text is cut, and what is refused.

use gridlight_lights::{
    AnyBoard, Board, Entry, Pattern, Puzzle, ReadError, ReadFault, ReadOptions, Rules, Size,
    read_board, read_boards, read_entries, read_puzzles,
};
use rand_pcg::{Pcg64, rand_core::Rng};

fn options(colours: u8, lit: Option<char>) -> ReadOptions {
    ReadOptions::new(Rules::new(colours, false, Pattern::default()), lit)
}

/// Each puzzle's lights, with `/` between rows and a space between puzzles.
fn starts(text: &str, options: &ReadOptions) -> Result<String, ReadError> {
    let start = |puzzle: &Puzzle| puzzle.start().to_string().replace('\n', "/");
    Ok(read_puzzles(text, options)?.iter().map(start).collect::<Vec<_>>().join(" "))
}

fn buttons(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    (0..puzzle.buttons().cells().len()).map(|button| puzzle.lights_of(button)).collect()
}

/// A text, its colours and lit symbol, and what it reads as.
const SAMPLES: &[(&str, u8, Option<char>, &str)] = &[
    (".#./##-", 2, None, "010/110"),
    ("My level\n2 3\n. X .\nX X .", 2, None, "010/110"),
    (".1.\n11.", 2, None, "010/110"),
    ("ooo\nooo", 2, None, "111/111"),
    ("OX\nXO", 2, Some('X'), "01/10"),
    ("###\n###", 2, Some('O'), "000/000"),
    (".#O", 2, Some('O'), "001"),
    (".#", 2, Some('.'), "10"),
    ("亮灭亮\n灭灭亮", 2, Some('亮'), "101/001"),
    ("求助：第12关\n０、１、０\n１、１、０\n谢谢！", 2, None, "010/110"),
    ("。＃。／＿＃－", 2, None, "010/_10"),
    ("ＯＸ\nＸＯ", 2, Some('Ｘ'), "01/10"),
    ("２　３\n０１０\n１１０", 2, None, "010/110"),
    ("【【０，１】，【“１”，“１”】】", 2, None, "01/11"),
    ("２x１：d，８\n[.#]（０）（０，１）", 2, None, "10 00"),
    ("Stuck on level 12, help!\n[code]\n\u{200e}010\n110\n[/code]\nAny ideas?", 2, None, "010/110"),
    ("Level 101\n010\n110\n011", 2, None, "010/110/011"),
    ("0,1,\n1,1,", 2, None, "01/11"),
    ("> .#.\n> ###", 2, Some('#'), "010/111"),
    ("01\n__", 2, None, "01/__"),
    ("01 011", 2, None, "01011"),
    ("题目\n010\n110", 2, None, "010/110"),
    ("⬛\u{fe0f}🟨⬛\n🟨🟨⬛\u{fe0f}", 2, Some('🟨'), "010/110"),
    ("_1_|1_0", 2, None, "_1_/1_0"),
    ("_#\n._", 2, None, "_1/0_"),
    ("0,2.0,９\n1,1,8E+00", 10, None, "029/118"),
    ("2 3\n0 2 1\n1 1 0", 4, None, "021/110"),
    ("2 2\n0 1", 3, None, "22/01"),
    ("3\n010\n111\n010", 2, None, "010/111/010"),
    ("3x2\n010\n110\nThe end", 2, None, "010/110"),
    ("[[0,1,0],[1,1,0]]", 2, None, "010/110"),
    ("\u{feff}Board\r\n[\r\n [0, 2],\r\n [null, true],\r\n]\r\n", 3, None, "02/_1"),
    ("[[0. 1.]\n [1. 1.]]", 2, None, "01/11"),
    ("[\"01_\", \"110\"]", 2, None, "01_/110"),
    ("[['#','.'],['.','#']]", 2, None, "10/01"),
    ("[0, 1]\n[1, 1]", 2, None, "01/11"),
    ("\u{feff}\nP1\n2 1\n0 1", 2, None, "01"),
    ("010\n\n110\n\n011", 2, None, "010/110/011"),
    ("010\n110\n,,\n011\n\n", 2, None, "010/110/011"),
    ("0101\n1100\n\n0110\n1111", 2, None, "0101/1100/0110/1111"),
    ("010\n\n110\n011\n111", 2, None, "010/110/011/111"),
    ("4 3\n010\n111\n\n010\n111", 2, None, "010/111/010/111"),
    ("01\n11\n\n10\n00", 2, None, "01/11 10/00"),
    ("01\n11\n\n100\n\n001\n111", 2, None, "01/11 100/001/111"),
    ("01/11\n100/001\n\n1/1", 2, None, "01/11 100/001 1/1"),
    ("First\n010\nSecond\n.#.", 2, None, "010 010"),
    ("2 3\n010\n110\n1 4\n1111", 2, None, "010/110 1111"),
    ("[[0]], [[1]] [[1]]\n[Next level]\n01", 2, None, "0 1 1 01"),
    ("\"2x1:d\";\"8\"\n2x1:d, 4.", 2, None, "10 01"),
    ("[[[0,1]],[[1],[1]]]\n[[1,0]]", 2, None, "01 1/1 10"),
    ("Flip\n2x1:d,8\n\"1x2r:D,4\"\nhttps://example.org/flip.html#2x1:d,c", 2, None, "10 0/1 11"),
    ("[.#] (0) (0,1) {3,5}\r\n\r\n[#..](2, 1)()", 2, None, "00 000"),
];

#[test]
fn every_form_reads_as_its_boards() {
    for &(text, colours, lit, expected) in SAMPLES {
        assert_eq!(starts(text, &options(colours, lit)).as_deref(), Ok(expected), "{text:?}");
    }
}

#[test]
fn listed_buttons_keep_their_direction() {
    let puzzles = read_puzzles("2x1:d,8\n[.#.] (2,0) (1) {7}", &ReadOptions::default()).unwrap();
    assert_eq!(buttons(&puzzles[0]), [vec![0, 1], vec![1]]);
    assert_eq!(puzzles[0].goal().to_string(), "00");
    assert_eq!(buttons(&puzzles[1]), [vec![0, 2], vec![1]]);
    assert_eq!(puzzles[1].goal().to_string(), "010");
}

#[test]
fn faults_have_a_kind_and_a_place() {
    use ReadFault::*;
    for (text, colours, lit, place, fault) in [
        ("Only a title", 2, None, (1, 1), NoBoard),
        ("##\n#O", 2, None, (2, 2), WhichIsLit(['#', 'O'])),
        ("One\n##\nTwo\nOO", 2, None, (4, 1), WhichIsLit(['#', 'O'])),
        ("#O", 2, Some('o'), (1, 2), WhichIsLit(['#', 'O'])),
        ("OO", 2, Some('o'), (1, 1), UnknownSymbol('O')),
        ("#*@", 2, Some('#'), (1, 3), UnknownSymbol('@')),
        ("XOX\nXQO\nXOX", 2, Some('X'), (2, 2), UnknownSymbol('Q')),
        ("010\nabc\n010", 2, None, (2, 1), UnknownSymbol('a')),
        ("0,1\nn/a,1", 2, None, (2, 1), UnknownSymbol('n')),
        ("n/a,1\n0,1", 2, None, (1, 1), UnknownSymbol('n')),
        ("1 -1\n-1 1", 2, None, (1, 3), UnknownSymbol('-')),
        ("031\n150", 3, None, (1, 2), NeedsColours(6)),
        ("2 2\n0 1\n1 0", 3, None, (1, 1), RowOrHeader),
        ("010\n111\n\n010\n111", 2, None, (4, 1), OneOrSeveral),
        ("0101\n1111\n0000\n\n0110\n1110\n0001", 2, None, (5, 1), OneOrSeveral),
        ("010\n111\n\n01", 2, None, (4, 1), OneOrSeveral),
        ("010/111\n010", 2, None, (2, 1), OneOrSeveral),
        ("01/11\nThe second level is: 010/111", 2, None, (2, 22), Malformed),
        ("[code]010\n111\n010[/code]", 2, None, (1, 7), Malformed),
        ("010\n111\n010[/code]", 2, None, (3, 1), Malformed),
        ("I am stuck on this: . # .\n# # #\n. # .", 2, None, (1, 21), Malformed),
        ("010 111 010", 2, None, (1, 5), Malformed),
        ("０１，１１", 2, None, (1, 4), Malformed),
        ("0 1; 1 1", 2, None, (1, 5), Malformed),
        ("[0 1; 1 1]", 2, None, (1, 6), Malformed),
        ("[0 1\n1 1]", 2, None, (2, 1), Malformed),
        ("[0][1]\n[1][1]", 2, None, (1, 1), Malformed),
        ("+-+-+\n|X|.|", 2, None, (2, 1), Malformed),
        (".#.\n###\n---", 2, None, (3, 1), UnknownSymbol('-')),
        ("- .#.\n- ###", 2, None, (1, 1), UnknownSymbol('-')),
        ("off on\non on", 2, Some('n'), (1, 1), NoBoard),
        ("[[0,1],\n [1]]", 2, None, (2, 3), UnevenRows),
        ("[[0,10]]", 2, None, (1, 5), Malformed),
        ("[[0,,1]]", 2, None, (1, 5), Malformed),
        ("[[0,1],[]]", 2, None, (1, 8), Malformed),
        ("[[0,1]", 2, None, (1, 1), Malformed),
        ("[[[[0]]]]", 2, None, (1, 3), Malformed),
        ("2x1:d", 2, None, (1, 6), Malformed),
        ("2x1:dd,8", 2, None, (1, 5), Malformed),
        ("2x1:d,g", 2, None, (1, 7), UnknownSymbol('g')),
        ("4000x4000:d,8", 2, None, (1, 11), Malformed),
        ("99999x99999:d,8", 2, None, (1, 1), TooLarge),
        ("[.#]", 2, None, (1, 5), Malformed),
        ("[.#] (0) (2)", 2, None, (1, 11), Malformed),
        ("[.#] (0 (1)", 2, None, (1, 6), Malformed),
        ("[.#] (0) 1", 2, None, (1, 10), UnknownSymbol('1')),
    ] {
        let error = starts(text, &options(colours, lit)).expect_err(text);
        assert_eq!(((error.line, error.column), error.fault), (place, fault), "{text:?}: {error}");
    }
}

#[test]
fn one_expected_board_takes_every_empty_row_as_stray() {
    let read = |text| read_board(text, &ReadOptions::default()).map(|board| board.to_string());
    assert_eq!(read("01\n11\n\n10\n00").as_deref(), Ok("01\n11\n10\n00"));
    assert_eq!(read("01/11\n10/00").unwrap_err().line, 2);
    assert!(read("2x1:d,8").unwrap_err().cause.contains("a board is expected"));
}

#[test]
fn the_limit_on_cells_depends_on_the_rules() {
    let mut options = ReadOptions::default();
    let giant = format!("{}\n", "01".repeat(2048)).repeat(4097);
    let entries = read_entries(&giant, &options).unwrap();
    assert!(
        matches!(&entries[..], [Entry::Board(AnyBoard::Plain(grid))] if grid.count() == 2048 * 4097)
    );
    let symbols = giant.replace('0', ".").replace('1', "#");
    assert!(read_entries(&symbols, &options).unwrap() == entries);
    let holed = read_puzzles(&giant.replacen('1', "_", 20), &options).unwrap();
    assert_eq!(holed[0].start().sum(), 2048 * 4097 - 20);

    // Elimination takes 2^27 cells, unless the board is too narrow to be swept.
    options.rules.pattern = "knight".parse().unwrap();
    let fits = |width, height| {
        Puzzle::memory_for(Size::new(width, height).unwrap(), &options.rules, 0).is_ok()
    };
    assert!(fits(1 << 13, 1 << 14) && !fits(1 << 13, (1 << 14) + 1));
    assert!(fits(5, 1 << 22) && fits(4, 1 << 21) && !fits(4, (1 << 22) + 1));
    options.rules.pattern = "row-column".parse().unwrap();
    assert_eq!(read_puzzles(&giant, &options).map(drop).unwrap_err().fault, ReadFault::TooLarge);
}

#[test]
fn long_rows_read_alike_wherever_the_first_other_symbol_comes() {
    let mut random = Pcg64::new(5, 0);
    // Each spelling has the text for 0, 1 and perhaps 2. The last two symbols share a place in a table.
    let spellings: [&[&str]; 8] = [
        &["0", "1"],
        &["0", "1", "2"],
        &["0.0", "1.0", "2.0"],
        &[".", "1"],
        &[".", "#"],
        &["⬛", "⬜\u{fe0f}"],
        &["-", "🟢"],
        &["Ā", "Ȁ"],
    ];
    for (spelling, gap) in spellings.iter().flat_map(|it| ["", " ", ", "].map(|gap| (it, gap))) {
        for width in
            [63, 64, 65, 200].into_iter().filter(|_| !gap.is_empty() || spelling[0] != "0.0")
        {
            let size = Size::new(width, 4).unwrap();
            let plain_cells = random.next_u32() as u64 % size.cells();
            let cell = |cell| {
                let (number, is_plain) = (random.next_u32() as u8, cell < plain_cells);
                let colours = if is_plain { 2 } else { spelling.len() as u8 };
                (is_plain || number > 3).then_some(number % colours)
            };
            let board = Board::new(size, (0..size.cells()).map(cell).collect()).unwrap();
            let spell = |cell: &Option<u8>| cell.map_or("_", |digit| spelling[usize::from(digit)]);
            let row = |row: &[Option<u8>]| row.iter().map(spell).collect::<Vec<_>>().join(gap);
            let text = board.cells().chunks(width).map(row).collect::<Vec<_>>().join("\n");
            let lit = spelling[1].chars().next().filter(|lit| !lit.is_ascii());
            let options = ReadOptions::new(Rules::new(3, false, Pattern::default()), lit);
            assert_eq!(read_board(&text, &options), Ok(board), "{text}");
        }
    }
}

#[test]
fn mutated_texts_are_read_or_refused_at_a_place_within_them() {
    let mut random = Pcg64::new(4, 0);
    let mut below = |end: usize| random.next_u32() as usize % end;
    let alphabet: Vec<char> = SAMPLES.iter().flat_map(|sample| sample.0.chars()).collect();
    for _ in 0..100_000 {
        let (text, colours, lit, _) = SAMPLES[below(SAMPLES.len())];
        let mut symbols: Vec<char> = text.chars().collect();
        for _ in 0..=below(4) {
            let start = below(symbols.len() + 1);
            let end = symbols.len().min(start + below(3));
            let from = below(alphabet.len() - 3);
            symbols.splice(start..end, alphabet[from..from + below(4)].iter().copied());
        }
        let (text, options) = (String::from_iter(&symbols), options(colours, lit));
        let errors = [
            read_puzzles(&text, &options).err(),
            read_board(&text, &options).err(),
            read_boards(&text, &[1, 2], &options).err(),
        ];
        for error in errors.into_iter().flatten() {
            let line = text
                .replace("\r\n", "\n")
                .split(['\n', '\r'])
                .nth(error.line - 1)
                .map(|line| line.chars().count());
            assert!(line.is_some_and(|len| error.column <= len + 1), "{text:?}: {error}");
        }
    }
}
