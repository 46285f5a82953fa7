//! A symmetric matrix of the distances between some items, and the statistics that clustering needs
//! of it.

use crate::numeric::{average, median, quantile};

pub struct Distances {
    len: usize,
    values: Vec<f32>,
}

impl Distances {
    /// Asks for each distance once, with the larger index first.
    pub fn new(len: usize, mut distance: impl FnMut(usize, usize) -> f32) -> Self {
        let mut values = vec![0.0; len * len];
        for i in 0..len {
            for j in 0..i {
                values[i * len + j] = distance(i, j);
                values[j * len + i] = values[i * len + j];
            }
        }
        Self { len, values }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn row(&self, item: usize) -> &[f32] {
        &self.values[item * self.len..][..self.len]
    }

    pub fn mean_to(&self, item: usize, others: impl Iterator<Item = usize>) -> f32 {
        average(others.map(|other| self.row(item)[other]))
    }

    /// The distance between two items that have nothing to do with each other: the upper quartile.
    pub fn unrelated(&self) -> f32 {
        let some_rows = (0..self.len).step_by(self.len / 40 + 1).map(|item| self.row(item));
        quantile(some_rows.flatten().copied(), 0.75)
    }

    /// The median distance from an item to the nearest other one.
    pub fn to_nearest(&self) -> f32 {
        let nearest = |item: usize| {
            let (before, rest) = self.row(item).split_at(item);
            before.iter().chain(&rest[1..]).copied().reduce(f32::min)
        };
        median((0..self.len).filter_map(nearest))
    }
}
