//! Random boards written as people post them, with titles, frames and other decoration (their
//! *dressing*). Each must be read correctly or refused, and no line may be lost.

use gridlight_lights::{Entry, NoteKind, Reader};
use rand_pcg::{Pcg64, rand_core::Rng};

struct Random(Pcg64);

impl Random {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Dressing {
    None,
    LabelOnFirstRow,
    RemarkAfterLastRow,
    SpacesForOff,
    RulerOfDigits,
    RowNumbers,
    RulerOfLetters,
    RulerAndRowNumbers,
    QuoteMarks,
    QuotedRows,
    Array,
}

/// The dressings that leave a board with one reading.
const READABLE: [Dressing; 7] = [
    Dressing::None,
    Dressing::RowNumbers,
    Dressing::RulerOfLetters,
    Dressing::RulerAndRowNumbers,
    Dressing::QuoteMarks,
    Dressing::QuotedRows,
    Dressing::Array,
];

const DOUBTFUL: [Dressing; 4] = [
    Dressing::LabelOnFirstRow,
    Dressing::RemarkAfterLastRow,
    Dressing::SpacesForOff,
    Dressing::RulerOfDigits,
];

const TITLES: [&str; 5] =
    ["Level 12", "I am stuck here, please help", "求助这一关", "My puzzle:", "Saved on 2024-03-09"];

/// The lines of a dressed board, each with whether it holds none of the cells.
fn dressed(
    cells: &[Vec<&str>],
    dressing: Dressing,
    gap: &str,
    random: &mut Random,
) -> Vec<(String, bool)> {
    let mut rows: Vec<String> = cells.iter().map(|row| row.join(gap)).collect();
    let (width, last) = (cells[0].len(), rows.len() - 1);
    let ruler = |first: u8| {
        (0..width as u8)
            .map(|column| char::from(first + column).to_string())
            .collect::<Vec<_>>()
            .join(gap)
    };
    let (mut above, mut below) = (Vec::new(), Vec::new());
    match dressing {
        Dressing::None => {}
        Dressing::LabelOnFirstRow => {
            let label = random.pick(&[
                "Board: ",
                "Puzzle: ",
                "Level 3: ",
                "start = ",
                "Here it is ",
                "棋盘：",
                "[code]",
            ]);
            rows[0] = format!("{label}{}{}", rows[0], random.pick(&["", "\n"]));
        }
        Dressing::RemarkAfterLastRow => {
            rows[last] += random.pick(&[
                " <- stuck here",
                " (the last row)",
                "  thanks!",
                " // help",
                " 谢谢大家",
                "[/code]",
            ]);
        }
        Dressing::SpacesForOff => {
            let row = |row: &Vec<&str>| {
                row.iter()
                    .map(|&it| {
                        if "0.-".contains(it) {
                            " "
                        } else {
                            it.strip_prefix('1').map_or(it, |_| "*")
                        }
                    })
                    .collect()
            };
            rows = cells.iter().map(row).collect();
        }
        Dressing::RulerOfDigits => above.push(ruler(b'1')),
        Dressing::RulerOfLetters => above.push(ruler(random.pick(b"aA"))),
        Dressing::RowNumbers | Dressing::RulerAndRowNumbers => {
            let (name, mark) = random.pick(&[
                ("", " "),
                ("", ": "),
                ("", ". "),
                ("", ") "),
                ("", " | "),
                ("Row ", ": "),
                ("", "\t"),
            ]);
            (1..)
                .zip(&mut rows)
                .for_each(|(number, row)| *row = format!("{name}{number}{mark}{row}"));
            if dressing == Dressing::RulerAndRowNumbers {
                above.push(format!("   {}", ruler(random.pick(b"A1"))));
            }
        }
        Dressing::QuoteMarks => {
            let mark = random.pick(&["> ", "> > ", ">> "]);
            rows.iter_mut().for_each(|row| row.insert_str(0, mark));
        }
        Dressing::QuotedRows => {
            let quote = random.pick(&["\"", "'", "`"]);
            rows.iter_mut().for_each(|row| *row = format!("{quote}{row}{quote}"));
        }
        Dressing::Array => {
            let (start, [open, close], end) = random.pick(&[
                ("grid = [", ["[", "]"], "]"),
                ("Input: mat = [", ["[", "]"], "]"),
                ("board = np.array([", ["[", "]"], "], dtype=int)"),
                ("int lights[9][9] = {", ["{", "}"], "};"),
                ("let rows = vec![", ["vec![", "]"], "];"),
            ]);
            let cell = |cell: &&str| {
                if cell.starts_with(['0', '1']) { cell.to_string() } else { format!("'{cell}'") }
            };
            let row = |row: &Vec<&str>| {
                format!("{open}{}{close}", row.iter().map(cell).collect::<Vec<_>>().join(", "))
            };
            let end_of_row = random.pick(&["", "\n  "]);
            let all = cells.iter().map(row).collect::<Vec<_>>().join(&format!(",{end_of_row}"));
            rows = vec![format!("{start}{end_of_row}{all}{end}")];
        }
    }
    for titles in [&mut above, &mut below] {
        if random.one_in(3) {
            titles.insert(0, random.pick(&TITLES).into());
        }
    }
    let marked = |lines: Vec<String>, is_title| {
        lines.into_iter().flat_map(move |text| {
            text.split('\n').map(|line| (line.into(), is_title)).collect::<Vec<_>>()
        })
    };
    marked(above, true).chain(marked(rows, false)).chain(marked(below, true)).collect()
}

#[test]
fn a_dressed_board_is_read_rightly_or_refused_and_each_line_is_used_or_reported() {
    let mut random = Random(Pcg64::new(14, 0));
    for _ in 0..40_000 {
        let (width, height) = (3 + random.below(6), 3 + random.below(6));
        let symbols = random.pick(&[["0", "1"], ["0", "1"], [".", "#"], [".", "X"], ["-", "o"]]);
        let bits: Vec<Vec<usize>> =
            (0..height).map(|_| (0..width).map(|_| random.below(2)).collect()).collect();
        let cells: Vec<Vec<&str>> =
            bits.iter().map(|row| row.iter().map(|&bit| symbols[bit]).collect()).collect();
        let dressing =
            if random.one_in(2) { random.pick(&READABLE) } else { random.pick(&DOUBTFUL) };
        let lines = dressed(&cells, dressing, random.pick(&["", " ", ","]), &mut random);
        let text = lines
            .iter()
            .map(|(line, _)| line.as_str())
            .collect::<Vec<_>>()
            .join(random.pick(&["\n", "\r\n"]));

        let mut reader = Reader::default();
        let entries = match reader.entries(&text) {
            Ok(entries) => entries,
            // A title can be mistaken for a row, but the dressing alone cannot.
            Err(error) => {
                let has_title = TITLES.iter().any(|title| text.contains(title));
                assert!(has_title || DOUBTFUL.contains(&dressing), "{text}\n{error}");
                continue;
            }
        };
        let expected: Vec<String> =
            bits.iter().map(|row| row.iter().map(usize::to_string).collect()).collect();
        let [Entry::Board(board)] = &entries[..] else { panic!("{text}\n{entries:?}") };
        assert_eq!(board.to_string(), expected.join("\n"), "{text}");

        let skipped = reader
            .notes
            .iter()
            .filter(|note| note.kind == NoteKind::Skipped && !note.text.starts_with("dtype"));
        let titles = (1..).zip(&lines).filter(|(_, (_, is_title))| *is_title);
        assert!(
            skipped.map(|note| note.line).eq(titles.map(|(number, _)| number)),
            "{text}\n{:?}",
            reader.notes
        );
    }
}
