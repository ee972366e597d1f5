//! A tune's bytes, and what the engine must know to play it.

use super::text::Text;
use crate::c64::VideoStandard;
use crate::export::build::music::Music;

pub(crate) fn tune_tables(music: &Music) -> String {
    let (analysis, mut text) = (&music.analysis, Text::default());
    text.heading("The tune's tempo and its zero page.");
    text.line(format_args!("; Starting a song takes it up to {} cycles.", analysis.slowest_init()));
    text.heading("For each song: 256 times its calls in a frame");
    for (name, video) in [("pal", VideoStandard::Pal), ("ntsc", VideoStandard::Ntsc)] {
        text.words_in_two_tables(&format!("{name}_steps"), &music.steps(video));
    }
    text.line("\nswap_zero_page");
    for (index, address) in analysis.zero_page.iter().enumerate() {
        text.line(format_args!("        +swap_byte ${address:02x}, other_zero_page + {index}"));
    }
    text.line("        rts");
    text.line(format_args!(
        "other_zero_page\n        !fill {}, 0",
        analysis.zero_page.len().max(1)
    ));
    text.0
}

pub(crate) fn tune_bytes(music: &Music) -> String {
    let mut text = Text::default();
    text.heading("Your tune.");
    let comment =
        "An instruction that would take the interrupt or the memory map is replaced by NOPs";
    text.table("tune_bytes", comment, &music.analysis.code);
    text.0
}
