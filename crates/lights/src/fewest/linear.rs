//! Linear maps on indices of up to 128 bits.

use gridlight_gf2::set_bits;

use gridlight_gf2::WordMap;

/// A linear map, as the image of each bit.
#[derive(Clone, Debug)]
pub(super) struct Linear(pub Vec<u128>);

impl Linear {
    pub fn at(&self, bits: u128) -> u128 {
        set_bits(bits).fold(0, |image, bit| image ^ self.0[bit])
    }

    /// The same map from and to the lowest 64 bits, in a form that is quick to apply.
    pub fn tabulated(&self) -> WordMap {
        WordMap::new(std::array::from_fn(|bit| self.0.get(bit).map_or(0, |&image| image as u64)))
    }
}

/// A linear map plus a constant.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    pub origin: u128,
    pub slope: Linear,
}

impl Reading {
    pub fn at(&self, index: u128) -> u128 {
        self.origin ^ self.slope.at(index)
    }

    /// The reading of what `inner` gives.
    pub fn after(&self, inner: &Linear) -> Self {
        let slope = Linear(inner.0.iter().map(|&image| self.slope.at(image)).collect());
        Self { origin: self.origin, slope }
    }
}

/// Gaussian elimination from the lowest bit up. Each row carries a *label*, which adds up with it.
#[derive(Default)]
pub(super) struct Echelon(Vec<(u128, u128)>);

impl Echelon {
    pub fn rank(&self) -> usize {
        self.0.len()
    }

    /// What the rows leave of `bits`, and the sum of the labels of those that were used.
    pub fn reduce(&self, bits: u128) -> (u128, u128) {
        self.0.iter().fold((bits, 0), |(rest, sum), &(row, label)| {
            if rest >> row.trailing_zeros() & 1 == 1 {
                (rest ^ row, sum ^ label)
            } else {
                (rest, sum)
            }
        })
    }

    /// Adds a row. If it depends on the others, the error is the label of a sum that is zero.
    pub fn insert(&mut self, bits: u128, label: u128) -> Result<(), u128> {
        let (rest, sum) = self.reduce(bits);
        if rest == 0 {
            return Err(sum ^ label);
        }
        self.0.push((rest, sum ^ label));
        Ok(())
    }
}
