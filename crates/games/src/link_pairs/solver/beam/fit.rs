//! Fits the weights of the score, starting from the present ones, and prints them for `score.rs`:
//!
//! `cargo test --release -p gridlight-games --lib fit_the_weights -- --ignored --nocapture`
//!
//! It runs a narrow beam on random boards. In each layer, the softmax of the scores gives each
//! position a probability. The objective is the logarithm of the total probability of the ancestors
//! of the deepest layer, and it is maximized with RMSProp.

use super::batch::{Bytes, Mask};
use super::measures::{MEASURES, Measure, MeasureSink};
use super::score::{SIXTHS, entry};
use super::*;
use crate::link_pairs::tests::shuffled_board;

/// The points of score that the softmax takes as 1.
const TEMPERATURE: f64 = 16.0;
const BOARDS: usize = 2_600;
const WIDTH: usize = 256;
const LEARNING_RATE: f32 = 0.4;

#[test]
#[ignore = "a tool, which takes over a minute"]
fn fit_the_weights() {
    let mut weights = WEIGHTS.map(|all| all.map(|cases| cases.map(|case| case.map(f32::from))));
    let rounded = |weights: &Weights<f32>| {
        weights
            .map(|all| all.map(|cases| cases.map(|case| case.map(|weight| weight.round() as i8))))
    };
    let mut mean_squares = vec![0.0; flatten(&mut weights).len()];
    let mut random = Random::from_text("weights");
    for number in 0..BOARDS {
        let gravity = [Gravity::Left, Gravity::InHorizontal][number % 2];
        let board = shuffled_board(gravity, &mut random);
        let mut beam = Beam { weights: rounded(&weights), ..Beam::new(&board, &|| true).unwrap() };
        let mut gradient = gradient(&mut beam).unwrap();
        let rate = LEARNING_RATE * (1.0 - number as f32 / BOARDS as f32);
        let recent = (1.0 / (number + 1) as f32).max(0.005);
        for ((weight, slope), square) in
            flatten(&mut weights).iter_mut().zip(flatten(&mut gradient)).zip(&mut mean_squares)
        {
            *square += recent * (*slope * *slope - *square);
            *weight += rate * *slope / (f32::sqrt(*square) + 0.1);
        }
    }
    rounded(&weights).iter().for_each(|measure| println!("{measure:?},"));
}

fn flatten(weights: &mut Weights<f32>) -> &mut [f32] {
    weights.as_flattened_mut().as_flattened_mut().as_flattened_mut()
}

/// How the objective changes with each weight, in one run on one board.
fn gradient(beam: &mut Beam) -> Result<Weights<f32>, Stopped> {
    let all = beam.geometry.tiles() / 2;
    let mut layers = vec![beam.start()];
    while layers.len() < all {
        // This turns off the wider layers of a proof.
        beam.is_exhaustive = false;
        match beam.next_layer(&layers[layers.len() - 1], WIDTH)? {
            next if next.len() > 0 => layers.push(next),
            _ => break,
        }
    }
    let mut gradient = Weights::<f32>::default();
    let mut leads_on = vec![true; layers[layers.len() - 1].len()];
    for made in (1..layers.len() - 1).rev() {
        leads_on = parents(beam, &layers[made], made, &leads_on)?;
        // The last few layers show only what survives for a move or two.
        if made % 2 == 1 || made + 5 >= layers.len() {
            continue;
        }
        let slopes = slopes(beam, &layers[made], made, &leads_on)?;
        let late = made as f32 / all as f32;
        for (gradient, slopes) in gradient.iter_mut().zip(slopes) {
            for (entry, slope) in slopes.into_iter().enumerate() {
                for (knot, sixths) in SIXTHS[entry % 8].into_iter().enumerate() {
                    gradient[0][entry / 8][knot] += slope * sixths as f32 / 6.0 * (1.0 - late);
                    gradient[1][entry / 8][knot] += slope * sixths as f32 / 6.0 * late;
                }
            }
        }
    }
    Ok(gradient)
}

/// Which positions of a layer have a move to one of the marked positions of the next.
fn parents(
    beam: &mut Beam,
    layer: &Positions,
    made: usize,
    marked: &[bool],
) -> Result<Vec<bool>, Stopped> {
    let moves = beam.moves(layer)?;
    let mut children = PositionSet::new(beam.geometry.tiles(), moves.len());
    let mut parents = vec![false; layer.len()];
    for (index, next) in beam.history[made].iter().chain(&moves).enumerate() {
        let known = children.insert_after(layer.get(next.parent()), next.tiles()).err();
        parents[next.parent()] |= marked.get(known.unwrap_or(index)) == Some(&true);
    }
    Ok(parents)
}

/// The gradient of one layer's objective with respect to each entry of the score table.
fn slopes(
    beam: &mut Beam,
    layer: &Positions,
    made: usize,
    leads_on: &[bool],
) -> Result<[[f32; 16]; MEASURES], Stopped> {
    let odds =
        |score: Option<i16>| score.map_or(0.0, |score| (f64::from(score) / TEMPERATURE).exp());
    let odds: Vec<_> = beam.scores(layer, made)?.into_iter().map(odds).collect();
    let good: Vec<_> =
        odds.iter().zip(leads_on).map(|(odds, &is_good)| odds * f64::from(is_good)).collect();
    let (all_odds, all_good) = (odds.iter().sum::<f64>(), good.iter().sum::<f64>());
    let by_position: Vec<_> = good
        .iter()
        .zip(&odds)
        .map(|(good, odds)| (good / all_good - odds / all_odds) as f32)
        .collect();
    let mut slopes = Slopes { by_position: &[], by_entry: [[0.0; 16]; MEASURES] };
    dispatch!(beam.level, simd => {
        let mut batch = Batch::new(simd, &beam.geometry);
        let mut measurer = Measurer::new(&batch);
        for (positions, by_position) in layer.batches().zip(by_position.chunks(BATCH)) {
            batch.load(positions);
            slopes.by_position = by_position;
            measurer.measure(&batch, &mut slopes);
        }
    });
    Ok(slopes.by_entry)
}

struct Slopes<'a> {
    by_position: &'a [f32],
    by_entry: [[f32; 16]; MEASURES],
}

impl<S: Simd> MeasureSink<S> for Slopes<'_> {
    #[inline(always)]
    fn add<const N: usize>(&mut self, first: Measure, values: [Bytes<S>; N], is_second: Mask<S>) {
        for (by_entry, value) in self.by_entry[first as usize..].iter_mut().zip(values) {
            for (entry, slope) in
                entry(value, is_second).to_array().into_iter().zip(self.by_position)
            {
                by_entry[usize::from(entry)] += slope;
            }
        }
    }
}
