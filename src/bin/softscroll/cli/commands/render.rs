//! `render`: frames to a file, streamed in constant memory.

use std::io::{self, Write};

use softscroll::demo::{Autopilot, Demo, Script};
use softscroll::effects::Effect;
use softscroll::vic::{Chip, Frame};

use super::common::{
    NOT_FOR_A_PROGRAM, check_keys_only, read_program, read_script, read_setup, start_demo,
    unknown_format,
};
use super::progress::Progress;
use crate::cli::args::RenderArgs;
use crate::cli::flags::{Given, refuse_any};
use crate::craft::{Craft, Run};
use crate::desktop::failure::{Failure, Result};
use crate::desktop::input::Inputs;
use crate::desktop::output::{self, Kind, Output, cannot_write};
use crate::picture::{Format, Gif};
use crate::setup::Advice;
use crate::trace;

const SPLIT: &str = "splits the frame, and a .vic holds only one set of registers";

/// Where the frames come from.
enum Source {
    Model(Box<Piloted<Demo>>),
    Program { run: Box<Piloted<Run>>, name: String },
    Effect { effect: Effect, pixels: Vec<u8> },
    State { chip: Box<Chip>, frame: Frame },
}

struct Piloted<C> {
    craft: C,
    script: Option<Script>,
    autopilot: Autopilot,
    frame: Frame,
}

impl<C: Craft> Piloted<C> {
    fn new(craft: C, script: Option<Script>) -> Box<Self> {
        Box::new(Self { craft, script, autopilot: Autopilot::default(), frame: Frame::new() })
    }

    fn play(&mut self, number: u64) {
        let Some(script) = &self.script else {
            return self.craft.step(self.craft.ask(&mut self.autopilot));
        };
        script.commands(number).iter().for_each(|&command| self.craft.apply(command));
        self.craft.step(script.joystick(number));
    }

    fn pixels(&mut self) -> &[u8] {
        self.craft.draw(&mut self.frame);
        self.frame.pixels()
    }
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
        source.advance_to(number)?;
        if number < first {
            continue;
        }
        if kind == Kind::Vic && number + 1 == end && source.chip().is_some_and(Chip::is_split) {
            return Err(Failure::about(&args.out, format!("the script's panel {SPLIT}")));
        }
        sink.add(source, number + 1 == end).map_err(cannot_write(&args.out))?;
        if let Source::Model(model) = source {
            add_row(number, &model.craft)?;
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
        let state =
            scene.subject.level.path.as_deref().filter(|it| Kind::named(it) == Some(Kind::Vic));
        if let Some(kind) = given.options.effect {
            let effect = given.options.start_effect(kind).map_err(Advice::plain)?;
            Ok(Self::Effect { effect, pixels: Vec::new() })
        } else if let Some(path) = state {
            let [joy, trace, ..] = scene.scroller_only();
            let reason = "does not apply to a .vic state";
            given.refuse(|_| true, reason).and(refuse_any(&[joy, trace], reason))?;
            let chip = Box::new(inputs.chip(path)?);
            chip.draw(&mut frame).map_err(|error| Failure::about(path, error))?;
            Ok(Self::State { chip, frame })
        } else {
            Self::flown(args, given, inputs)
        }
    }

    /// The model, unless only a program can show what was asked for.
    fn flown(args: &RenderArgs, given: &Given, inputs: &mut Inputs) -> Result<Self> {
        let (scene, script) = (&args.scene, read_script(args.scene.joy.as_ref(), inputs)?);
        let (run, name) = match read_program(&scene.subject, given, inputs)? {
            Some(file) => (Run::of_file(&file, given.options.video())?, file.name),
            None => {
                let setup = read_setup(&scene.subject.level, given, inputs)?;
                let demo = start_demo(&setup)?;
                if setup.options.beam_mistakes.is_empty() {
                    return Ok(Self::Model(Piloted::new(demo, script)));
                }
                (Run::of_export(&setup)?, setup.file.name)
            }
        };
        let is_state = Kind::named(&args.out) == Some(Kind::Vic);
        refuse_any(&[("--trace", scene.trace.is_some()), ("a .vic", is_state)], NOT_FOR_A_PROGRAM)?;
        check_keys_only(script.as_ref())?;
        Ok(Self::Program { run: Piloted::new(run, script), name })
    }

    fn format(&self) -> Format {
        match self {
            Self::Effect { effect, .. } => Format::of(effect),
            _ => Format::C64,
        }
    }

    /// Frames are visited in order, from 0.
    fn advance_to(&mut self, number: u64) -> Result<()> {
        match self {
            Self::Model(model) => model.play(number),
            Self::Program { run, name } => {
                run.play(number);
                if let Some(stop) = run.craft.stop() {
                    return Err(Failure::Refusal(format!("{name}: in frame {number}, {stop}")));
                }
            }
            Self::Effect { effect, .. } if number > 0 => effect.step(),
            Self::Effect { .. } | Self::State { .. } => {}
        }
        Ok(())
    }

    fn pixels(&mut self) -> &[u8] {
        match self {
            Self::Model(model) => model.pixels(),
            Self::Program { run, .. } => run.pixels(),
            Self::Effect { effect, pixels } => {
                effect.draw(pixels);
                pixels
            }
            Self::State { frame, .. } => frame.pixels(),
        }
    }

    fn chip(&self) -> Option<&Chip> {
        match self {
            Self::Model(model) => Some(model.craft.chip()),
            Self::State { chip, .. } => Some(chip),
            Self::Effect { .. } | Self::Program { .. } => None,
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
