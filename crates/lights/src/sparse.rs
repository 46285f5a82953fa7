//! A sparse matrix of digits, in compressed sparse row (CSR) form.

/// A column and the digit there, packed into 32 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry(u32);

impl Entry {
    fn new(column: usize, digit: u8) -> Self {
        Self(((column as u32) << 4) | u32::from(digit))
    }
}

/// The nonzero digits of each row, in columns below 2^28.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SparseMatrix {
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

impl SparseMatrix {
    pub fn new() -> Self {
        Self { starts: vec![0], entries: Vec::new() }
    }

    /// Adds a row, given as columns with their digits.
    pub fn push(&mut self, row: impl IntoIterator<Item = (usize, u8)>) {
        self.entries.extend(
            row.into_iter()
                .filter(|&(_, digit)| digit != 0)
                .map(|(column, digit)| Entry::new(column, digit)),
        );
        self.starts.push(self.entries.len() as u32);
    }

    /// The number of rows.
    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn entry_count(&self) -> usize {
        self.entries.len()
    }

    /// The columns in which a row is not zero, with their digits.
    pub fn row(&self, index: usize) -> impl ExactSizeIterator<Item = (usize, u8)> + use<'_> {
        let entries = &self.entries[self.starts[index] as usize..self.starts[index + 1] as usize];
        entries.iter().map(|Entry(word)| ((word >> 4) as usize, (word & 15) as u8))
    }

    /// The transpose, given that this matrix has `count` columns.
    pub fn transposed(&self, count: usize) -> Self {
        let mut starts = vec![0; count + 1];
        self.entries.iter().for_each(|Entry(word)| starts[(word >> 4) as usize] += 1);
        (1..=count).for_each(|column| starts[column] += starts[column - 1]);
        // `starts` now holds where each row ends. Filling the rows backwards leaves it holding
        // where they start.
        let mut entries = vec![Entry(0); self.entries.len()];
        for index in (0..self.len()).rev() {
            for (column, digit) in self.row(index) {
                starts[column] -= 1;
                entries[starts[column] as usize] = Entry::new(index, digit);
            }
        }
        Self { starts, entries }
    }
}
