//! How often each cell has been pressed.

use std::collections::BTreeMap;

/// As many presses as there are colours make a cycle, which changes nothing. Cycles are rare, so
/// they are counted apart from the presses that still show.
#[derive(Clone)]
pub struct Tally {
    /// The presses of each cell, modulo the colours.
    pub net: Vec<u8>,
    /// The cycles of each cell that has had any.
    pub cycles: BTreeMap<u32, u32>,
}

impl Tally {
    pub fn new(cells: usize) -> Self {
        Self { net: vec![0; cells], cycles: BTreeMap::new() }
    }

    pub fn add(&mut self, cell: u32, colours: u8) {
        let net = &mut self.net[cell as usize];
        *net = (*net + 1) % colours;
        if *net == 0 {
            let cycles = self.cycles.entry(cell).or_default();
            *cycles = cycles.saturating_add(1);
        }
    }

    /// All the presses of each cell.
    pub fn times(&self, colours: u8) -> impl Iterator<Item = u32> {
        (0..).zip(&self.net).map(move |(cell, &net)| {
            let cycles = self.cycles.get(&cell).copied().unwrap_or(0);
            cycles.saturating_mul(colours.into()).saturating_add(net.into())
        })
    }
}
