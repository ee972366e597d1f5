//! `render`: frames to a file, streamed in constant memory.

use std::io::{self, Write};

use softscroll::demo::{Autopilot, Demo, Script};
use softscroll::effects::Effect;
use softscroll::vic::{Chip, Frame};

use super::progress::Progress;
use super::{read_script, read_setup, start_demo, unknown_format};
use crate::cli::args::RenderArgs;
use crate::cli::flags::{Given, refuse_any};
use crate::desktop::failure::{Failure, Result};
use crate::desktop::input::Inputs;
use crate::desktop::output::{self, Kind, Output, cannot_write};
use crate::picture::{Format, Gif};
use crate::setup::Advice;
use crate::trace;

const SPLIT: &str = "splits the frame, and a .vic holds only one set of registers";

/// Where the frames come from.
enum Source {
    Scroller { demo: Box<Demo>, script: Option<Script>, autopilot: Autopilot, frame: Frame },
    Effect { effect: Effect, pixels: Vec<u8> },
    State { chip: Box<Chip>, frame: Frame },
}

pub(crate) fn render(args: &RenderArgs, given: &Given) -> Result<()> {
    given.check_for_effect(&args.scene.scroller_only())?;
    let kind = kind_of_output(args, given)?;
    let mut inputs = Inputs::default();
    let mut source = Source::open(args, given, &mut inputs)?;
    let trace_path = args.scene.trace.as_deref();
    output::check_distinct([&*args.out].into_iter().chain(trace_path), &inputs.paths)?;

    let mut out = Output::create_binary(&args.out, kind)?;
    let mut trace = trace_path
        .map(|path| Output::create(path, Kind::Trace).map(|it| (it, path)))
        .transpose()?;
    if let Some((trace, path)) = &mut trace {
        writeln!(trace, "{}", trace::HEADER).map_err(cannot_write(path))?;
    }
    let add_row = |number, demo: &Demo| {
        let Some((trace, path)) = &mut trace else { return Ok(()) };
        allow_closed_pipe(
            writeln!(trace, "{}", trace::Row::of(number, demo)).map_err(cannot_write(path)),
        )
    };
    allow_closed_pipe(write_frames(args, kind, &mut source, &mut out, add_row))?;
    allow_closed_pipe(trace.map_or(Ok(()), |(trace, _)| trace.finish()))?;
    out.finish()
}

/// When the reader of the frames or of the trace leaves early, the other is still wanted.
fn allow_closed_pipe(result: Result<()>) -> Result<()> {
    if matches!(result, Err(Failure::ClosedPipe)) { Ok(()) } else { result }
}

fn write_frames(
    args: &RenderArgs,
    kind: Kind,
    source: &mut Source,
    out: &mut Output,
    mut add_row: impl FnMut(u64, &Demo) -> Result<()>,
) -> Result<()> {
    let first = u64::from(args.skip.unwrap_or(0));
    let end = first + u64::from(args.frames.unwrap_or(1));
    let mut progress = Progress::new(end);
    let mut sink = Sink::new(kind, source.format(), args.scale.factor.into(), out)
        .map_err(cannot_write(&args.out))?;
    for number in 0..end {
        if number.is_multiple_of(16) {
            progress.show(number);
        }
        source.advance_to(number);
        if number < first {
            continue;
        }
        let is_split =
            matches!(source, Source::Scroller { demo, .. } if demo.layout().panel().is_some());
        if kind == Kind::Vic && number + 1 == end && is_split {
            return Err(Failure::about(&args.out, format!("the script's panel {SPLIT}")));
        }
        sink.add(source, number + 1 == end).map_err(cannot_write(&args.out))?;
        if let Source::Scroller { demo, .. } = source {
            add_row(number, demo)?;
        }
    }
    sink.finish().map_err(cannot_write(&args.out))
}

fn kind_of_output(args: &RenderArgs, given: &Given) -> Result<Kind> {
    match Kind::named(&args.out) {
        _ if output::is_standard_output(&args.out) => Ok(Kind::Idx),
        Some(Kind::Png) if args.frames.is_some_and(|frames| frames > 1) => Err(Failure::Usage(
            "a .png holds one frame: choose it with --skip, or write --frames to a .gif or .idx"
                .into(),
        )),
        Some(kind @ (Kind::Idx | Kind::Gif | Kind::Png)) => Ok(kind),
        Some(Kind::Vic) => {
            let arguments =
                [("--effect", given.options.effect.is_some()), ("--scale", args.scale.factor > 1)];
            refuse_any(&arguments, "does not apply to a .vic chip state")?;
            refuse_any(&[("--panel", given.options.panel.is_some())], SPLIT).map(|()| Kind::Vic)
        }
        _ => Err(unknown_format(&args.out, ".png, .gif, .idx or .vic, or give -")),
    }
}

impl Source {
    fn open(args: &RenderArgs, given: &Given, inputs: &mut Inputs) -> Result<Self> {
        let (scene, mut frame) = (&args.scene, Frame::new());
        let state = scene.level.path.as_deref().filter(|it| Kind::named(it) == Some(Kind::Vic));
        if let Some(kind) = given.options.effect {
            let effect = given.options.start_effect(kind).map_err(Advice::plain)?;
            Ok(Self::Effect { effect, pixels: Vec::new() })
        } else if let Some(path) = state {
            let [joy, trace, _level] = scene.scroller_only();
            let reason = "does not apply to a .vic state";
            given.refuse(|_| true, reason).and(refuse_any(&[joy, trace], reason))?;
            let chip = Box::new(inputs.chip(path)?);
            chip.draw(&mut frame).map_err(|error| Failure::about(path, error))?;
            Ok(Self::State { chip, frame })
        } else {
            let script = read_script(scene, inputs)?;
            let demo = Box::new(start_demo(&read_setup(&scene.level, given, inputs)?)?);
            Ok(Self::Scroller { demo, script, autopilot: Autopilot::default(), frame })
        }
    }

    fn format(&self) -> Format {
        match self {
            Self::Effect { effect, .. } => Format::of(effect),
            Self::Scroller { .. } | Self::State { .. } => Format::C64,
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
    Idx { out: &'a mut Output, format: Format, scale: usize },
    Png { out: &'a mut Output, format: Format, scale: usize },
    Gif(Gif<&'a mut Output>),
    Vic(&'a mut Output),
}

impl<'a> Sink<'a> {
    fn new(kind: Kind, format: Format, scale: usize, out: &'a mut Output) -> io::Result<Self> {
        Ok(match kind {
            Kind::Png => Self::Png { out, format, scale },
            Kind::Gif => Self::Gif(Gif::new(format, scale, out)?),
            Kind::Vic => Self::Vic(out),
            _ => Self::Idx { out, format, scale },
        })
    }

    fn add(&mut self, source: &mut Source, is_last: bool) -> io::Result<()> {
        match self {
            Self::Idx { out, format, scale } => format.write_scaled(source.pixels(), *scale, out),
            Self::Png { out, format, scale } => format
                .write_png(*scale, out, |png| format.write_scaled(source.pixels(), *scale, png)),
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
