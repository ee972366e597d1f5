//! `.idx`, `.png` and `.gif` hold the same pixels, at any scale.

use std::io::Cursor;

use softscroll::vic::PALETTE;

use crate::shell::{FRAME, Shell};

const FLIGHT: &str = "render level.toml --multi --joy 0:RD --skip 20";

/// A decoded file: its size, its palette, and its frames end to end.
pub(crate) struct Picture {
    pub(crate) size: [u32; 2],
    pub(crate) palette: Vec<u8>,
    pub(crate) pixels: Vec<u8>,
}

pub(crate) fn png(bytes: &[u8]) -> Picture {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    reader.finish().unwrap();
    let info = reader.info();
    let palette = info.palette.as_deref().unwrap().to_vec();
    Picture { size: [info.width, info.height], palette, pixels }
}

/// Also checks that it loops, and that every frame lasts a fiftieth of a second.
fn gif(bytes: &[u8]) -> Picture {
    let mut decoder = gif::Decoder::new(bytes).unwrap();
    let mut pixels = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert_eq!((frame.delay, frame.transparent), (2, None));
        pixels.extend_from_slice(&frame.buffer);
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let size = [decoder.width(), decoder.height()].map(u32::from);
    Picture { size, palette: decoder.global_palette().unwrap().to_vec(), pixels }
}

pub(crate) fn enlarged(pixels: &[u8], width: usize, scale: usize) -> Vec<u8> {
    let wide = width * scale;
    let pixel = |at: usize| pixels[at / wide / scale * width + at % wide / scale];
    (0..pixels.len() * scale * scale).map(pixel).collect()
}

#[test]
fn an_idx_file_holds_what_standard_output_gets() {
    let shell = Shell::new();
    assert_eq!(shell.print(&format!("{FLIGHT} --frames 3 --out flight.idx")), "");
    assert!(shell.read("flight.idx") == shell.run(&format!("{FLIGHT} --frames 3 --out -")));
    assert_eq!(shell.read("flight.idx").len(), 3 * FRAME);
}

#[test]
fn a_png_is_the_frame_in_the_c64s_palette() {
    let shell = Shell::new();
    shell.run(&format!("{FLIGHT} --out shot.png"));
    let picture = png(&shell.read("shot.png"));
    assert_eq!((picture.size, &*picture.palette), ([320, 200], PALETTE.as_flattened()));
    assert!(picture.pixels == shell.run(&format!("{FLIGHT} --out -")));
}

#[test]
fn a_gif_has_every_frame_exactly_at_50_hz() {
    let shell = Shell::new();
    // The ship comes to rest, and frames that repeat must be kept too.
    let flight = "render level.toml --joy 0:R,10: --frames 60";
    shell.run(&format!("{flight} --out flight.gif"));
    let picture = gif(&shell.read("flight.gif"));
    assert_eq!((picture.size, &*picture.palette), ([320, 200], PALETTE.as_flattened()));
    assert!(picture.pixels == shell.run(&format!("{flight} --out -")));
}

#[test]
fn scale_repeats_each_pixel_in_every_format() {
    let shell = Shell::new();
    let frames = shell.run(&format!("{FLIGHT} --frames 2 --out -"));
    let expected = enlarged(&frames, 320, 3);
    assert!(shell.run(&format!("{FLIGHT} --frames 2 --scale 3 --out -")) == expected);

    shell.run(&format!("{FLIGHT} --frames 2 --scale 3 --out flight.gif"));
    shell.run(&format!("{FLIGHT} --scale 3 --out shot.png"));
    let (moving, still) = (gif(&shell.read("flight.gif")), png(&shell.read("shot.png")));
    assert_eq!([moving.size, still.size], [[960, 600]; 2]);
    assert!(moving.pixels == expected && still.pixels == expected[..9 * FRAME]);
}

#[test]
fn the_extension_may_be_in_capitals() {
    let shell = Shell::new();
    for format in ["idx", "png", "gif", "vic"] {
        let (quiet, loud) = (format!("a.{format}"), format!("B.{}", format.to_uppercase()));
        shell.run(&format!("{FLIGHT} --out {quiet}"));
        shell.run(&format!("{FLIGHT} --out {loud}"));
        assert!(shell.read(&quiet) == shell.read(&loud), "{format}");
    }
}

#[test]
fn an_effect_keeps_its_own_size_and_palette() {
    let shell = Shell::new();
    for (effect, height) in [("wilhelm", 200), ("beisert", 200), ("cytron --trails", 256)] {
        let render = format!("render --effect {effect} --skip 30");
        shell.run(&format!("{render} --frames 2 --out stars.gif"));
        shell.run(&format!("{render} --out stars.png"));
        let (moving, still) = (gif(&shell.read("stars.gif")), png(&shell.read("stars.png")));
        assert_eq!([moving.size, still.size], [[320, height]; 2]);
        assert!(moving.pixels == shell.run(&format!("{render} --frames 2 --out -")), "{effect}");
        assert!(moving.pixels.starts_with(&still.pixels), "{effect}");

        // A GIF pads its palette to a power of two.
        assert!(moving.palette.starts_with(&still.palette));
        assert_ne!(still.palette, PALETTE.as_flattened());
        assert!(still.pixels.iter().all(|&index| 3 * usize::from(index) < still.palette.len()));
    }
}
