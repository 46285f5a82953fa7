//! Linear and affine maps over GF(2), and Gaussian elimination, on vectors that fit in a `u128`.

use gridlight_gf2::{WordMap, set_bits};

/// A linear map, as the image of each bit.
#[derive(Clone, Debug)]
pub(crate) struct LinearMap(pub Vec<u128>);

impl LinearMap {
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
pub(crate) struct AffineMap {
    pub constant: u128,
    pub linear: LinearMap,
}

impl AffineMap {
    pub fn at(&self, index: u128) -> u128 {
        self.constant ^ self.linear.at(index)
    }

    /// The composition that applies `inner` first, and then this map.
    pub fn after(&self, inner: &LinearMap) -> Self {
        let linear = LinearMap(inner.0.iter().map(|&image| self.linear.at(image)).collect());
        Self { constant: self.constant, linear }
    }
}

/// Gaussian elimination from the lowest bit up. Each row carries a *label*, which adds up with it.
#[derive(Default)]
pub(crate) struct Echelon(Vec<(u128, u128)>);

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
