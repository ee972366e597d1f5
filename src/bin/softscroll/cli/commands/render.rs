//! `render`: frames to a file, streamed in constant memory.

use std::io::{self, Write};
use std::path::Path;

use softscroll::demo::{Autopilot, Demo, Script};
use softscroll::effects::Effect;
use softscroll::vic::{Chip, Frame};

use super::progress::Progress;
use super::{load_demo, unknown_format};
use crate::cli::args::{RenderArgs, refuse_any};
use crate::desktop::failure::{Failure, Result};
use crate::desktop::input::{Inputs, extension};
use crate::desktop::output::{self, Kind, Output, cannot_write};
use crate::picture::{Gif, Layout};
use crate::trace;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Idx,
    Png,
    Gif,
    Vic,
}

/// Where the frames come from.
enum Source {
    Scroller { demo: Box<Demo>, script: Option<Script>, autopilot: Autopilot, frame: Frame },
    Effect { effect: Effect, pixels: Vec<u8> },
    State { chip: Box<Chip>, frame: Frame },
}

pub(crate) fn render(args: &RenderArgs) -> Result<()> {
    let format = format(args)?;
    let mut inputs = Inputs::default();
    let mut source = Source::open(args, &mut inputs)?;
    let trace_path = args.scene.trace.as_deref();
    output::check_distinct([&*args.out].into_iter().chain(trace_path), &inputs.paths)?;

    let mut out = Output::create_binary(&args.out, Kind::named(&args.out).unwrap_or(Kind::Idx))?;
    let mut trace =
        trace_path.map(|path| Ok((Output::create(path, Kind::Trace)?, path))).transpose()?;
    if let Some((trace, path)) = &mut trace {
        trace::write_header(trace).map_err(cannot_write(path))?;
    }
    let add_row = |number, demo: &Demo| {
        let Some((trace, path)) = &mut trace else { return Ok(()) };
        allow_closed_pipe(trace::write_row(trace, number, demo).map_err(cannot_write(path)))
    };
    allow_closed_pipe(write_frames(args, format, &mut source, &mut out, add_row))?;
    allow_closed_pipe(trace.map_or(Ok(()), |(trace, _)| trace.finish()))?;
    out.finish()
}

/// When the reader of the frames or of the trace leaves early, the other is still wanted.
fn allow_closed_pipe(result: Result<()>) -> Result<()> {
    if matches!(result, Err(Failure::ClosedPipe)) { Ok(()) } else { result }
}

fn write_frames(
    args: &RenderArgs,
    format: Format,
    source: &mut Source,
    out: &mut Output,
    mut add_row: impl FnMut(u64, &Demo) -> Result<()>,
) -> Result<()> {
    let first = u64::from(args.skip.unwrap_or(0));
    let end = first + u64::from(args.frames.unwrap_or(1));
    let mut progress = Progress::new(end);
    let mut sink = Sink::new(format, source.layout(), args.scale.factor.into(), out)
        .map_err(cannot_write(&args.out))?;
    for number in 0..end {
        if number.is_multiple_of(16) {
            progress.show(number);
        }
        source.advance_to(number);
        if number < first {
            continue;
        }
        sink.add(source, number + 1 == end).map_err(cannot_write(&args.out))?;
        if let Source::Scroller { demo, .. } = source {
            add_row(number, demo)?;
        }
    }
    sink.finish().map_err(cannot_write(&args.out))
}

fn format(args: &RenderArgs) -> Result<Format> {
    args.scene.check()?;
    match extension(&args.out).as_str() {
        _ if output::is_standard_output(&args.out) => Ok(Format::Idx),
        "idx" => Ok(Format::Idx),
        "gif" => Ok(Format::Gif),
        "png" if args.frames.is_some_and(|frames| frames > 1) => Err(Failure::Usage(
            "a .png holds one frame: choose it with --skip, or write --frames to a .gif or .idx"
                .into(),
        )),
        "png" => Ok(Format::Png),
        "vic" => {
            let given =
                [("--effect", args.scene.effect.is_some()), ("--scale", args.scale.factor > 1)];
            refuse_any(given, "does not apply to a .vic chip state").map(|()| Format::Vic)
        }
        _ => Err(unknown_format(&args.out, ".png, .gif, .idx or .vic, or give -")),
    }
}

impl Source {
    fn open(args: &RenderArgs, inputs: &mut Inputs) -> Result<Self> {
        let (scene, mut frame) = (&args.scene, Frame::new());
        let path = scene.scroller.level.path.as_deref();
        if let Some(kind) = scene.effect {
            let effect =
                Effect::new(kind, &scene.effect_settings(kind)).map_err(Failure::about_stars)?;
            Ok(Self::Effect { effect, pixels: Vec::new() })
        } else if let Some(path) = path.filter(|path: &&Path| extension(path) == "vic") {
            scene.check_for_chip_state()?;
            let chip = Box::new(inputs.chip(path)?);
            chip.draw(&mut frame).map_err(|error| Failure::about(path, error))?;
            Ok(Self::State { chip, frame })
        } else {
            let script = scene.joy.as_ref().map(|script| inputs.script(script)).transpose()?;
            let demo = Box::new(load_demo(path, &scene.settings(), inputs)?);
            Ok(Self::Scroller { demo, script, autopilot: Autopilot::default(), frame })
        }
    }

    fn layout(&self) -> Layout {
        match self {
            Self::Effect { effect, .. } => Layout::of(effect),
            Self::Scroller { .. } | Self::State { .. } => Layout::C64,
        }
    }

    /// Frames are visited in order, from 0.
    fn advance_to(&mut self, number: u64) {
        match self {
            Self::Scroller { demo, script: Some(script), .. } => script.play(number, demo),
            Self::Scroller { demo, autopilot, .. } => demo.step(autopilot.steer(demo)),
            Self::Effect { effect, .. } if number > 0 => effect.step(),
            Self::Effect { .. } | Self::State { .. } => {}
        }
    }

    fn pixels(&mut self) -> &[u8] {
        match self {
            Self::Scroller { demo, frame, .. } => {
                demo.draw(frame);
                frame.pixels()
            }
            Self::Effect { effect, pixels } => {
                effect.draw(pixels);
                pixels
            }
            Self::State { frame, .. } => frame.pixels(),
        }
    }

    fn chip(&self) -> Option<&Chip> {
        match self {
            Self::Scroller { demo, .. } => Some(demo.chip()),
            Self::State { chip, .. } => Some(chip),
            Self::Effect { .. } => None,
        }
    }
}

/// Where the frames go.
enum Sink<'a> {
    Idx { out: &'a mut Output, layout: Layout, scale: usize },
    Png { out: &'a mut Output, layout: Layout, scale: usize },
    Gif(Gif<&'a mut Output>),
    Vic(&'a mut Output),
}

impl<'a> Sink<'a> {
    fn new(format: Format, layout: Layout, scale: usize, out: &'a mut Output) -> io::Result<Self> {
        Ok(match format {
            Format::Idx => Self::Idx { out, layout, scale },
            Format::Png => Self::Png { out, layout, scale },
            Format::Gif => Self::Gif(Gif::new(layout, scale, out)?),
            Format::Vic => Self::Vic(out),
        })
    }

    fn add(&mut self, source: &mut Source, is_last: bool) -> io::Result<()> {
        match self {
            Self::Idx { out, layout, scale } => layout.write_scaled(source.pixels(), *scale, out),
            Self::Png { out, layout, scale } => layout
                .write_png(*scale, out, |png| layout.write_scaled(source.pixels(), *scale, png)),
            Self::Gif(gif) => gif.add(source.pixels()),
            Self::Vic(out) => {
                source.chip().filter(|_| is_last).map_or(Ok(()), |it| out.write_all(&it.to_bytes()))
            }
        }
    }

    fn finish(self) -> io::Result<()> {
        if let Self::Gif(gif) = self {
            gif.finish()?;
        }
        Ok(())
    }
}
