//! `--trace`: a CSV row for each frame.

use std::io::{self, Write};

use softscroll::demo::Demo;

pub(crate) const HEADER: &str = "frame,x,y,held,multi,preset";

pub(crate) fn write_header(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{HEADER}")
}

pub(crate) fn write_row(out: &mut impl Write, frame: u64, demo: &Demo) -> io::Result<()> {
    let (camera, preset) = (demo.camera(), demo.preset().name());
    let [held, multi] = [demo.held(), demo.is_multidirectional()].map(u8::from);
    writeln!(out, "{frame},{},{},{held},{multi},{preset}", camera.x, camera.y)
}
