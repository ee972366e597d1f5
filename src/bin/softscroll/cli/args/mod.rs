//! The command line's spellings. Scripts depend on them: add, but never rename.

mod values;

use std::path::PathBuf;

use clap::Parser;
use softscroll::demo::{Mistake, Preset, Script, Settings};
use softscroll::effects::{Curve, EffectKind, EffectSettings};
use softscroll::export::Region;
use softscroll::level::Position;
use softscroll::vic::Colour;

use crate::desktop::failure::{Failure, Result};

const EXAMPLES: &str = "\
Examples:
  softscroll                                  fly over the built-in level
  softscroll my-level.ctm --multi --inspect   fly over your own, and see how it works
  softscroll render --joy 0:R,40:UR --frames 150 --scale 2 --out flight.gif
  softscroll budget my-level.ctm --reserve 2000
  softscroll export my-level.ctm --out game.prg --source game
  softscroll --effect cytron --trails

In the window: arrows fly, M toggles eight-way scrolling, H lists every key.";

const RENDER_EXAMPLES: &str = "\
Examples:
  softscroll render my-level.ctm --start 40,8 --scale 3 --out shot.png
  softscroll render --multi --joy 0:R,40:UR --frames 150 --out flight.gif
  softscroll render --joy \"@flight.joy\" --frames 500 --trace camera.csv --out - > frames.idx
  softscroll render state.vic --out state.png";

const MAP_EXAMPLES: &str = "\
Example:
  softscroll map my-level.ctm --scale 2 --out my-level.png";

const EXPORT_EXAMPLES: &str = "\
Examples:
  softscroll export my-level.ctm --out game.prg --source game
  softscroll export huge.ctm --region 0,0,256,64 --ntsc --out part.prg";

const BUDGET_EXAMPLES: &str = "\
Example:
  softscroll budget my-level.ctm --preset article --reserve 2000";

/// Fly over a Commodore 64 level with a static starfield behind it, see how the VIC-II does it,
/// and export the result as a real program.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) subcommand: Option<Subcommand>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
}

#[derive(clap::Subcommand)]
pub(crate) enum Subcommand {
    /// Write frames of a flight or an effect, or draw a .vic chip state
    #[command(after_help = RENDER_EXAMPLES)]
    Render(RenderArgs),
    /// Write the whole level as one picture, without stars
    #[command(after_help = MAP_EXAMPLES)]
    Map(MapArgs),
    /// Describe a level
    Info(InfoArgs),
    /// Write a C64 program that shows the same frames
    #[command(mut_args = for_6502, after_help = EXPORT_EXAMPLES)]
    Export(ExportArgs),
    /// Measure whether that program fits the raster time
    #[command(mut_args = for_6502, after_help = BUDGET_EXAMPLES)]
    Budget(BudgetArgs),
    /// Write a small text level to start from
    New(NewArgs),
}

#[derive(clap::Args)]
pub(crate) struct PlayArgs {
    #[command(flatten)]
    pub(crate) scene: SceneArgs,
    /// Open with the inspector beside the picture
    #[arg(long, conflicts_with = "effect")]
    pub(crate) inspect: bool,
    /// Take one step per refresh of the monitor, for even motion at 60 Hz
    #[arg(long)]
    pub(crate) vsync: bool,
    /// Save the flight as a script, to replay with --joy "@FILE"
    #[arg(long, value_name = "FILE", conflicts_with = "effect")]
    pub(crate) record: Option<PathBuf>,
    /// Always refused, but with better advice than an unknown flag gets.
    #[arg(long = "out", value_name = "FILE", hide = true, value_parser = values::needs_a_command)]
    _out: Option<bool>,
}

#[derive(clap::Args)]
pub(crate) struct RenderArgs {
    #[command(flatten)]
    pub(crate) scene: SceneArgs,
    /// Where to write: .idx, .png, .gif, .vic, or - for .idx on standard output
    #[arg(long, value_name = "FILE")]
    pub(crate) out: PathBuf,
    /// The first frame to write [default: 0]
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    pub(crate) skip: Option<u32>,
    /// How many frames to write [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(allow_negative_numbers = true)]
    pub(crate) frames: Option<u32>,
    #[command(flatten)]
    pub(crate) scale: ScaleArg,
}

#[derive(clap::Args)]
pub(crate) struct MapArgs {
    #[command(flatten)]
    pub(crate) level: LevelArg,
    /// Where to write: .idx, .png, or - for .idx on standard output
    #[arg(long, value_name = "FILE")]
    pub(crate) out: PathBuf,
    #[command(flatten)]
    pub(crate) scale: ScaleArg,
}

#[derive(clap::Args)]
pub(crate) struct InfoArgs {
    #[command(flatten)]
    pub(crate) level: LevelArg,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(clap::Args)]
pub(crate) struct ExportArgs {
    /// The .prg to write
    #[arg(long, value_name = "FILE")]
    pub(crate) out: PathBuf,
    /// Also write the ACME source and the level's data into this folder
    #[arg(long, value_name = "DIR")]
    pub(crate) source: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) program: ProgramArgs,
}

#[derive(clap::Args)]
pub(crate) struct BudgetArgs {
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) program: ProgramArgs,
}

/// What goes into a C64 program, and what it must leave.
#[derive(clap::Args)]
pub(crate) struct ProgramArgs {
    /// Take only this part of the level, in chars
    #[arg(long, value_name = "COL,ROW,W,H", value_parser = values::region)]
    pub(crate) region: Option<Region>,
    /// Set this much of every frame aside for game logic and music
    #[arg(long, value_name = "CYCLES", default_value_t = 0, allow_negative_numbers = true)]
    pub(crate) reserve: u32,
    #[command(flatten)]
    pub(crate) scroller: ScrollerArgs,
}

#[derive(clap::Args)]
pub(crate) struct NewArgs {
    /// The level to create, such as my-level.toml
    pub(crate) file: PathBuf,
}

#[derive(clap::Args)]
pub(crate) struct LevelArg {
    /// A CharPad .ctm or a level .toml [default: the built-in level]
    #[arg(id = "level", value_name = "LEVEL")]
    pub(crate) path: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(crate) struct ScaleArg {
    /// Make each pixel N by N, from 1 to 16
    #[arg(long = "scale", value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=16))]
    pub(crate) factor: u16,
}

/// What to show, in the window or through `render`.
#[derive(clap::Args)]
pub(crate) struct SceneArgs {
    #[command(flatten)]
    pub(crate) scroller: ScrollerArgs,
    /// Fly by a script, such as 0:R,40:UR,90:F,91: or "@FILE" [default: the autopilot]
    #[arg(long, value_name = "SCRIPT", value_parser = values::script)]
    pub(crate) joy: Option<ScriptArg>,
    /// Write each frame's camera and holds as CSV
    #[arg(long, value_name = "FILE")]
    pub(crate) trace: Option<PathBuf>,
    /// Show wilhelm, beisert or cytron in place of the scroller
    #[arg(long, value_name = "NAME", value_parser = values::effect, help_heading = "Effects")]
    pub(crate) effect: Option<EffectKind>,
    /// Cytron's tracks: parabolic (the default), linear or linear-unrounded
    #[arg(long, value_name = "NAME", value_parser = values::curve, help_heading = "Effects")]
    curve: Option<Curve>,
    /// Give Cytron's stars fading trails
    #[arg(long, help_heading = "Effects")]
    trails: bool,
}

/// A level and the settings to fly over it with.
#[derive(clap::Args)]
pub(crate) struct ScrollerArgs {
    #[command(flatten)]
    pub(crate) level: LevelArg,
    /// article (2 pixels a frame), colour (4, the default) or fast (8, in one colour)
    #[arg(long, value_name = "NAME", value_parser = values::preset, help_heading = "Settings")]
    preset: Option<Preset>,
    /// Start with eight-way scrolling on
    #[arg(long, help_heading = "Settings")]
    multi: bool,
    /// How many stars, 0 to 912; effects have their own ranges [default: 24]
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "Settings")]
    stars: Option<u32>,
    /// Chooses where the stars are [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = "Settings")]
    seed: Option<u32>,
    /// The stars' colour, 0 to 7 [default: 1, white]
    #[arg(long, alias = "star-color", value_name = "N", help_heading = "Settings")]
    #[arg(value_parser = values::star_colour, allow_negative_numbers = true)]
    star_colour: Option<Colour>,
    /// The level cell in the top left corner
    #[arg(long, value_name = "COL,ROW", value_parser = values::position, help_heading = "Settings")]
    #[arg(allow_hyphen_values = true)]
    start: Option<Position>,
    /// Hide the ship and its shadow
    #[arg(long, help_heading = "Settings")]
    no_ship: bool,
    /// Use the NTSC frame rate and raster budget
    #[arg(long, help_heading = "Settings")]
    pub(crate) ntsc: bool,
    /// as-printed, star-colour, no-erase or no-blank-check; may be repeated
    #[arg(long, value_name = "NAME", value_parser = values::mistake, help_heading = "Settings")]
    mistake: Vec<Mistake>,
}

#[derive(Clone)]
pub(crate) enum ScriptArg {
    Typed(Script),
    File(PathBuf),
}

impl ScrollerArgs {
    pub(crate) fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.preset = self.preset.unwrap_or(settings.preset);
        settings.multidirectional = self.multi;
        settings.stars = self.stars.map_or(settings.stars, |stars| stars as usize);
        settings.seed = self.seed.unwrap_or(settings.seed);
        settings.star_colour = self.star_colour.unwrap_or(settings.star_colour);
        settings.start = self.start;
        settings.ship = !self.no_ship;
        settings.mistakes = self.mistake.clone();
        settings
    }
}

impl SceneArgs {
    /// The scroller's settings. With `--effect`, `--stars` belongs to the effect instead.
    pub(crate) fn settings(&self) -> Settings {
        let mut settings = self.scroller.settings();
        if self.effect.is_some() {
            settings.stars = Settings::default().stars;
        }
        settings
    }

    /// An effect's settings. `--stars` counts only for the one named by `--effect`.
    pub(crate) fn effect_settings(&self, kind: EffectKind) -> EffectSettings {
        let mut settings = EffectSettings::default();
        settings.seed = self.scroller.seed.unwrap_or(settings.seed);
        settings.stars = self.scroller.stars.filter(|_| self.effect == Some(kind));
        if kind == EffectKind::Cytron {
            settings.curve = self.curve.unwrap_or_default();
            settings.trails = self.trails;
        }
        settings
    }

    /// Refuses, by name, a setting that would have no effect.
    pub(crate) fn check(&self) -> Result<()> {
        if self.effect != Some(EffectKind::Cytron) {
            let given = [("--curve", self.curve.is_some()), ("--trails", self.trails)];
            refuse_any(given, "applies only to --effect cytron")?;
        }
        let Some(effect) = self.effect else { return Ok(()) };
        let level = ("a LEVEL", self.scroller.level.path.is_some());
        let reason = format!("does not apply to --effect {}", effect.name());
        refuse_any(self.scroller_only().into_iter().chain([level]), &reason)
    }

    /// A chip state is a finished picture: no setting applies.
    pub(crate) fn check_for_chip_state(&self) -> Result<()> {
        let shared =
            [("--stars", self.scroller.stars.is_some()), ("--seed", self.scroller.seed.is_some())];
        refuse_any(self.scroller_only().into_iter().chain(shared), "does not apply to a .vic state")
    }

    fn scroller_only(&self) -> [(&'static str, bool); 9] {
        let scroller = &self.scroller;
        [
            ("--preset", scroller.preset.is_some()),
            ("--multi", scroller.multi),
            ("--star-colour", scroller.star_colour.is_some()),
            ("--start", scroller.start.is_some()),
            ("--no-ship", scroller.no_ship),
            ("--ntsc", scroller.ntsc),
            ("--mistake", !scroller.mistake.is_empty()),
            ("--joy", self.joy.is_some()),
            ("--trace", self.trace.is_some()),
        ]
    }
}

/// The help for settings that mean less to the exported program.
fn for_6502(arg: clap::Arg) -> clap::Arg {
    match arg.get_id().as_str() {
        "mistake" => arg.hide(true),
        "stars" => arg.help("How many stars, up to what the raster time allows [default: 24]"),
        _ => arg,
    }
}

/// Refuses the first of these arguments that was given.
pub(crate) fn refuse_any(
    arguments: impl IntoIterator<Item = (&'static str, bool)>,
    reason: &str,
) -> Result<()> {
    match arguments.into_iter().find(|&(_, given)| given) {
        Some((name, _)) => Err(Failure::Usage(format!("{name} {reason}: leave it out"))),
        None => Ok(()),
    }
}
