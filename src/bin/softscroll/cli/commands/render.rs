//! `render`: frames to a file, streamed in constant memory.

use std::io::{self, Write};

use softscroll::demo::{Autopilot, Demo, Script};
use softscroll::run::Game;
use softscroll::vic::{Chip, Frame};

use super::common::{
    NOT_FOR_A_PROGRAM, check_keys_only, read_request, read_script, tell_notices, tell_of_own_code,
    unknown_format,
};
use super::progress::Progress;
use super::wav::{self, Wav};
use crate::cli::args::RenderArgs;
use crate::cli::given::{Given, refuse_any};
use crate::files::failure::{Failure, Result};
use crate::files::input::Inputs;
use crate::files::output::{self, Kind, Output, cannot_write};
use crate::picture::{Format, Gif};
use crate::request::LastProgram;
use crate::show::{Pixels, Show};
use crate::trace;

const SPLIT: &str = "splits the frame, and a .vic holds only one set of registers";

/// Where the frames come from.
enum Source {
    Show(Box<Piloted>),
    State { chip: Box<Chip>, frame: Frame },
}

struct Piloted {
    show: Show,
    /// What messages call it.
    name: String,
    script: Option<Script>,
    autopilot: Autopilot,
    pixels: Pixels,
}

pub(crate) fn render(args: &RenderArgs, given: &Given) -> Result<()> {
    given.check_for_effect(&args.scene.scroller_only())?;
    let kind = kind_of_output(args, given)?;
    let mut inputs = Inputs::default();
    let mut source = Source::open(args, given, &mut inputs)?;
    if kind == Kind::Wav && source.game().is_none() {
        let problem = "only a program has sound: give a .prg, --example or --tune for a .wav";
        return Err(Failure::Usage(problem.into()));
    }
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
    let mut sink = Sink::new(kind, source, args, out).map_err(cannot_write(&args.out))?;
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
        if let Some(demo) = source.flight() {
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
                [("--effect", given.values.effect.is_some()), ("--scale", args.scale.factor > 1)];
            refuse_any(&arguments, "does not apply to a .vic chip state")?;
            refuse_any(&[("--panel", given.values.panel.is_some())], SPLIT).map(|()| Kind::Vic)
        }
        Some(Kind::Wav) => {
            refuse_any(&[("--scale", args.scale.factor > 1)], "does not apply to a .wav")?;
            let problem =
                format!("a .wav needs --frames, up to {}: 50 are a second of PAL", wav::MAX_FRAMES);
            let has_length = args.frames.is_some_and(|frames| frames <= wav::MAX_FRAMES);
            has_length.then_some(Kind::Wav).ok_or(Failure::Usage(problem))
        }
        _ => Err(unknown_format(&args.out, ".png, .gif, .idx, .wav or .vic, or give -")),
    }
}

impl Source {
    fn open(args: &RenderArgs, given: &Given, inputs: &mut Inputs) -> Result<Self> {
        let (scene, mut frame) = (&args.scene, Frame::new());
        let state = scene.level.path.as_deref().filter(|it| Kind::named(it) == Some(Kind::Vic));
        if let Some(path) = state {
            let [joy, trace, _] = scene.scroller_only();
            let reason = "does not apply to a .vic state";
            given.refuse_all_but(|_| false, reason).and(refuse_any(&[joy, trace], reason))?;
            let chip = Box::new(inputs.chip(path)?);
            chip.draw(&mut frame);
            Ok(Self::State { chip, frame })
        } else {
            Self::flown(args, given, inputs)
        }
    }

    fn flown(args: &RenderArgs, given: &Given, inputs: &mut Inputs) -> Result<Self> {
        let (scene, script) = (&args.scene, read_script(args.scene.joy.as_ref(), inputs)?);
        let mut request = read_request(given, |role, path| inputs.file(role, path))?;
        request.values.run = request.tune().is_some() && Kind::named(&args.out) == Some(Kind::Wav);
        let mut last = LastProgram::default();
        let (show, name) = (Show::of(&request, request.subject(), &mut last)?, request.name());
        tell_notices(&request, show.run())?;
        tell_of_own_code(given, &request, &mut last);
        if show.run().is_some() {
            let is_state = Kind::named(&args.out) == Some(Kind::Vic);
            let arguments = [("--trace", scene.trace.is_some()), ("a .vic", is_state)];
            refuse_any(&arguments, NOT_FOR_A_PROGRAM)?;
            check_keys_only(script.as_ref())?;
        }
        let (autopilot, pixels) = Default::default();
        Ok(Self::Show(Box::new(Piloted { show, name, script, autopilot, pixels })))
    }

    fn format(&self) -> Format {
        if let Self::Show(piloted) = self { piloted.show.format() } else { Format::C64 }
    }

    /// Frames are visited in order, from 0.
    fn advance_to(&mut self, number: u64) -> Result<()> {
        let Self::Show(piloted) = self else { return Ok(()) };
        let Piloted { show, name, script, autopilot, .. } = &mut **piloted;
        script.iter().flat_map(|it| it.commands(number)).for_each(|&command| show.apply(command));
        let keys = script.as_ref().map_or_else(|| show.ask(autopilot), |it| it.joystick(number));
        show.step(number, keys);
        let refusal = |stop| Failure::Refusal(format!("{name}: in frame {number}, {stop}"));
        show.stop().map(refusal).map_or(Ok(()), Err)
    }

    fn pixels(&mut self) -> &[u8] {
        match self {
            Self::Show(piloted) => piloted.show.draw(&mut piloted.pixels),
            Self::State { frame, .. } => frame.pixels(),
        }
    }

    fn flight(&self) -> Option<&Demo> {
        if let Self::Show(piloted) = self { piloted.show.flight() } else { None }
    }

    fn game(&self) -> Option<&Game> {
        if let Self::Show(piloted) = self { Some(&piloted.show.run()?.game) } else { None }
    }

    fn chip(&self) -> Option<&Chip> {
        if let Self::State { chip, .. } = self { Some(chip) } else { self.flight().map(Demo::chip) }
    }
}

/// Where the frames go.
enum Sink<'a> {
    Idx { out: &'a mut Output, format: Format, scale: usize },
    Png { out: &'a mut Output, format: Format, scale: usize },
    Gif(Gif<&'a mut Output>),
    Vic(&'a mut Output),
    Wav(Wav<&'a mut Output>),
}

impl<'a> Sink<'a> {
    fn new(
        kind: Kind,
        source: &Source,
        args: &RenderArgs,
        out: &'a mut Output,
    ) -> io::Result<Self> {
        let (format, scale) = (source.format(), args.scale.factor.into());
        Ok(match (kind, source.game().zip(args.frames)) {
            (Kind::Png, _) => Self::Png { out, format, scale },
            (Kind::Gif, _) => Self::Gif(Gif::new(format, scale, out)?),
            (Kind::Vic, _) => Self::Vic(out),
            (Kind::Wav, Some((game, frames))) => Self::Wav(Wav::new(frames, game.video(), out)?),
            _ => Self::Idx { out, format, scale },
        })
    }

    fn add(&mut self, source: &mut Source, is_last: bool) -> io::Result<()> {
        match self {
            Self::Idx { out, format, scale } => format.write_scaled(source.pixels(), *scale, out),
            Self::Png { out, format, scale } => format
                .write_png(*scale, out, |png| format.write_scaled(source.pixels(), *scale, png)),
            Self::Gif(gif) => gif.add(source.pixels()),
            Self::Wav(wav) => source.game().map_or(Ok(()), |game| wav.add(game)),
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
