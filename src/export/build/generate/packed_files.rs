//! The levels and the screens, packed.

use super::text::Text;
use crate::export::build::pack::pack;
use crate::scroller::{CHARSET, PanelArt};
use crate::vic::{Display, MemoryPointers};

/// YSCROLL with all 25 rows in view.
const Y_SCROLL: u8 = 3;

/// The four pieces that `show_screen` unpacks, one after another.
pub(crate) fn packed_screen(picture: &PanelArt) -> Vec<u8> {
    let display = Display::text(picture.mode, MemoryPointers::new(0, CHARSET), picture.backgrounds);
    let display = display.scrolled([0, Y_SCROLL]).opened([true; 2]);
    let mut registers = vec![display.control1.bits(), display.control2.bits()];
    registers.extend(picture.backgrounds.map(|colour| colour.index()));
    let (codes, colours) = picture.cells.iter().map(|it| (it.code.0, it.colour.index())).unzip();
    [picture.charset.concat(), registers, codes, colours].iter().flat_map(|it| pack(it)).collect()
}

/// Takes two bytes more for each file than the files do.
pub(crate) fn packed_files(files: &[Vec<u8>]) -> String {
    let mut text = Text::default();
    text.heading("Your levels and then your screens, packed.");
    text.line("\npacked_files");
    (0..files.len()).for_each(|file| text.line(format_args!("        !word packed_file_{file}")));
    for (number, file) in files.iter().enumerate() {
        text.table(&format!("packed_file_{number}"), &format!("{} bytes", file.len()), file);
    }
    text.0
}
