//! Writes rows of cells as an SVG image, in which each run of set cells is a line one cell thick.

use std::io::{self, Write};

use gridlight_lights::Bits;

use super::{Image, LAMPLIGHT, NIGHT_BLUE};

pub fn write(
    image: Image,
    rows: impl Iterator<Item = io::Result<Bits>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let [width, height] = image.pixels();
    let (across, down) = (image.cells.width(), image.cells.height());
    let [dark, bright] = [NIGHT_BLUE, LAMPLIGHT].map(|[r, g, b]| format!("#{r:02x}{g:02x}{b:02x}"));
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {across} {down}" shape-rendering="crispEdges">
<rect width="{across}" height="{down}" fill="{dark}"/>
<g fill="none" stroke="{bright}">"#
    )?;
    for (index, row) in rows.enumerate() {
        write!(out, r#"<path d="M0 {index}.5"#)?;
        write_runs(&row?, out)?;
        writeln!(out, r#""/>"#)?;
    }
    writeln!(out, "</g>\n</svg>")
}

fn write_runs(row: &Bits, out: &mut dyn Write) -> io::Result<()> {
    let (mut gap, mut run) = (0, 0);
    for is_set in row.iter().chain([false]) {
        if is_set {
            run += 1;
        } else if run > 0 {
            write!(out, "m{gap} 0h{run}")?;
            (gap, run) = (1, 0);
        } else {
            gap += 1;
        }
    }
    Ok(())
}
