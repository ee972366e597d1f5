//! Writes colour indices as `.idx`, PNG, GIF or RGBA, for the chip and for the effects.

use std::io::{self, Write};

use softscroll::effects::Effect;
use softscroll::vic::{Frame, PALETTE};

/// GIF counts in hundredths of a second, and viewers slow anything under two down to ten. So every
/// frame is kept and shown for a fiftieth: exact for PAL, and a little slow for the faster rates.
const GIF_DELAY: u16 = 2;
pub(crate) const GIF_FRAMES_PER_SECOND: f64 = 100.0 / GIF_DELAY as f64;

/// The size and palette that give colour indices their meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Format {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) palette: &'static [[u8; 3]],
}

impl Format {
    pub(crate) const C64: Self =
        Self { width: Frame::WIDTH, height: Frame::HEIGHT, palette: &PALETTE };

    pub(crate) fn of(effect: &Effect) -> Self {
        let (width, height) = effect.size();
        Self { width: width.into(), height: height.into(), palette: effect.palette() }
    }

    /// Writes whole rows of `pixels` with each pixel `scale` wide and high.
    pub(crate) fn write_scaled(
        self,
        pixels: &[u8],
        scale: usize,
        out: &mut (impl Write + ?Sized),
    ) -> io::Result<()> {
        if scale == 1 {
            return out.write_all(pixels);
        }
        let mut room = Vec::new();
        for row in pixels.chunks(self.width) {
            let wide = widen(row, scale, &mut room);
            (0..scale).try_for_each(|_| out.write_all(wide))?;
        }
        Ok(())
    }

    /// Writes a PNG whose rows, already scaled, `rows` streams into it.
    pub(crate) fn write_png(
        self,
        scale: usize,
        out: impl Write,
        rows: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut encoder =
            png::Encoder::new(out, (self.width * scale) as u32, (self.height * scale) as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.as_flattened());
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer()?;
        rows(&mut stream)?;
        stream.finish()?;
        Ok(writer.finish()?)
    }
}

/// Repeats each pixel `scale` times. `room` holds the result if a copy is needed.
pub(crate) fn widen<'a>(pixels: &'a [u8], scale: usize, room: &'a mut Vec<u8>) -> &'a [u8] {
    if scale == 1 {
        return pixels;
    }
    room.resize(pixels.len() * scale, 0);
    room.chunks_exact_mut(scale).zip(pixels).for_each(|(wide, &pixel)| wide.fill(pixel));
    room
}

/// Replaces the contents of `rgba` with the opaque colour of each index. An index past the end of
/// `palette` is black. It allocates only if `rgba` lacks the capacity.
pub(crate) fn to_rgba(indices: &[u8], palette: &[[u8; 3]], rgba: &mut Vec<[u8; 4]>) {
    // An entry for every byte, so that the look-up needs no bounds check.
    let mut table = [[0, 0, 0, u8::MAX]; 256];
    for (entry, colour) in table.iter_mut().zip(palette) {
        entry[..3].copy_from_slice(colour);
    }
    rgba.clear();
    rgba.extend(indices.iter().map(|&index| table[usize::from(index)]));
}

/// A looping GIF, written a frame at a time.
pub(crate) struct Gif<W: Write> {
    encoder: gif::Encoder<W>,
    format: Format,
    scale: usize,
    frame: gif::Frame<'static>,
}

impl<W: Write> Gif<W> {
    pub(crate) fn new(format: Format, scale: usize, out: W) -> io::Result<Self> {
        let [width, height] = [format.width, format.height].map(|size| (size * scale) as u16);
        let mut encoder = gif::Encoder::new(out, width, height, format.palette.as_flattened())
            .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        let frame = gif::Frame { width, height, delay: GIF_DELAY, ..gif::Frame::default() };
        Ok(Self { encoder, format, scale, frame })
    }

    pub(crate) fn add(&mut self, pixels: &[u8]) -> io::Result<()> {
        let scaled = self.frame.buffer.to_mut();
        scaled.clear();
        self.format.write_scaled(pixels, self.scale, scaled)?;
        self.encoder.write_frame(&self.frame).map_err(io::Error::other)
    }

    pub(crate) fn written(&self) -> &W {
        self.encoder.get_ref()
    }

    pub(crate) fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(io::Error::other)
    }
}
