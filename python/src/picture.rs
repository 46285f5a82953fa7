//! Draws the solution of the classic puzzle, in which every light must flip, for
//! `gridlight.picture`, and encodes image files.

use std::{io, ops::Range};

use gridlight::image::{Format, Image};
use gridlight_lights::{Bits, Picture, Window};
use numpy::{IntoPyArray, PyReadonlyArray2, PyReadonlyArray3, ndarray::ArrayView1};
use pyo3::prelude::*;

use crate::{
    arrays::{Shape, check_array, size_of, stacked},
    error::exception,
    job::Job,
    lights::{Cells, job_for},
};

/// The pressed cells among the samples of a window.
#[pyfunction]
pub fn picture(
    py: Python<'_>,
    shape: Shape,
    window: [(usize, usize); 2],
    step: usize,
    threads: Option<i64>,
) -> PyResult<Cells<'_>> {
    let size = size_of(shape).map_err(exception)?;
    let job = job_for(size, threads)?;
    let [rows, columns] = window.map(|(start, end)| Range { start, end });
    let cells = job.run(py, |watch| {
        let window = Window::new(size, rows, columns, step)?;
        check_array(window.samples(), "Take fewer rows and columns, or a larger step")?;
        let picture = Picture::new(size, watch)?;
        stacked(window.samples(), picture.rows(window, watch))
    })?;
    Ok(cells.into_pyarray(py))
}

/// The PNG or SVG file that the command would write, with the cells above 0 bright.
#[pyfunction]
pub fn image(
    py: Python<'_>,
    cells: PyReadonlyArray2<'_, i8>,
    is_svg: bool,
    scale: Option<u16>,
) -> PyResult<Vec<u8>> {
    let (cells, format) = (cells.as_array(), if is_svg { Format::Svg } else { Format::Png });
    Job::on(Some(1))?.run(py, |watch| {
        let advice = "Take a smaller picture or scale";
        let image = Image::new(format, size_of(cells.dim())?, scale, advice)?;
        let row = |row| watch.check().map(|()| bits_of(row)).map_err(io::Error::other);
        let mut file = Vec::new();
        image.write(cells.outer_iter().map(row), &mut file)?;
        Ok(file)
    })
}

fn bits_of(row: ArrayView1<'_, i8>) -> Bits {
    let mut bits = Bits::zeros(row.len());
    row.iter().enumerate().filter(|&(_, &cell)| cell > 0).for_each(|(index, _)| bits.toggle(index));
    bits
}

/// A PNG file of a contiguous array of rows, columns and three colours.
#[pyfunction]
pub fn rgb_png(py: Python<'_>, pixels: PyReadonlyArray3<'_, u8>) -> PyResult<Vec<u8>> {
    let ((height, width, _), pixels) = (pixels.as_array().dim(), pixels.as_slice()?);
    py.detach(|| gridlight::image::rgb_png(width as u32, height as u32, pixels)).map_err(exception)
}
