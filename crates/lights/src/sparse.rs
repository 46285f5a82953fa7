//! A sparse matrix of digits, to be read by rows or by columns.

/// A place and its digit, in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry(u32);

impl Entry {
    fn new(place: usize, digit: u8) -> Self {
        Self(((place as u32) << 4) | u32::from(digit))
    }
}

/// Lines of nonzero digits, each at a place below 2^28.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lines {
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

impl Lines {
    pub fn new() -> Self {
        Self { starts: vec![0], entries: Vec::new() }
    }

    pub fn push(&mut self, line: impl IntoIterator<Item = (usize, u8)>) {
        self.entries.extend(
            line.into_iter()
                .filter(|&(_, digit)| digit != 0)
                .map(|(place, digit)| Entry::new(place, digit)),
        );
        self.starts.push(self.entries.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    pub fn line(&self, index: usize) -> impl ExactSizeIterator<Item = (usize, u8)> + use<'_> {
        let entries = &self.entries[self.starts[index] as usize..self.starts[index + 1] as usize];
        entries.iter().map(|Entry(word)| ((word >> 4) as usize, (word & 15) as u8))
    }

    /// The `count` lines that cross these.
    pub fn transposed(&self, count: usize) -> Self {
        let mut starts = vec![0; count + 1];
        self.entries.iter().for_each(|Entry(word)| starts[(word >> 4) as usize] += 1);
        (1..=count).for_each(|place| starts[place] += starts[place - 1]);
        // Filling each line from its end moves its mark back to its start.
        let mut entries = vec![Entry(0); self.entries.len()];
        for index in (0..self.len()).rev() {
            for (place, digit) in self.line(index) {
                starts[place] -= 1;
                entries[starts[place] as usize] = Entry::new(index, digit);
            }
        }
        Self { starts, entries }
    }
}
