//! Decides which lamps of a Lights Out screenshot are lit.
//!
//! The picture reader sorts lamps by their appearance, their *look*, but cannot know which look is
//! on. It guesses, and the user may say otherwise with a [`Lit`].

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use gridlight_vision::Reading;

/// Names the look that is lit.
#[derive(Clone, Copy)]
pub enum Lit {
    Bright,
    Dark,
    /// The look of the lamp in this row and column, from 0.
    Cell(usize, usize),
    /// The look that has this state when none is named.
    Look(u32),
}

/// Turns looks into states. The look that is `lit` becomes 1, and the others keep their order.
pub fn renumber(reading: &Reading, looks: &mut [Option<u32>], lit: Lit) -> Result<()> {
    let mut darkest_first = Vec::from_iter(brightness(reading, looks));
    darkest_first.sort_by(|a, b| a.1.total_cmp(&b.1));
    let Reading { columns, rows, .. } = *reading;
    let lit = match (lit, &darkest_first[..]) {
        (Lit::Dark, &[(look, _), _, ..]) | (Lit::Bright, &[.., _, (look, _)]) => look,
        (Lit::Dark | Lit::Bright, _) => {
            bail!(
                "all lamps look alike, so none is brighter. If they are lit, name one by its cell"
            )
        }
        (Lit::Cell(row, column), _) => {
            let look = looks.chunks(columns as usize).nth(row).and_then(|row| *row.get(column)?);
            look.with_context(|| format!("that cell is no lamp of this {columns}x{rows} board"))?
        }
        (Lit::Look(look), _) => {
            ensure!(look <= 1 || looks.contains(&Some(look)), "no lamp was read as {look}");
            look
        }
    };
    for look in looks.iter_mut().flatten() {
        *look = match *look - u32::from(*look > lit) {
            _ if *look == lit => 1,
            0 => 0,
            rank => rank + 1,
        };
    }
    Ok(())
}

/// The mean luma of the cells that have each number, by the weights of ITU-R BT.601.
pub fn brightness(reading: &Reading, numbers: &[Option<u32>]) -> BTreeMap<u32, f32> {
    let mut lumas = BTreeMap::<u32, Vec<f32>>::new();
    for (cell, number) in reading.cells.iter().zip(numbers) {
        if let (Some(number), [red, green, blue]) = (*number, cell.colour.map(f32::from)) {
            lumas.entry(number).or_default().push(0.299 * red + 0.587 * green + 0.114 * blue);
        }
    }
    let mean = |lumas: Vec<f32>| lumas.iter().sum::<f32>() / lumas.len() as f32;
    lumas.into_iter().map(|(number, lumas)| (number, mean(lumas))).collect()
}
