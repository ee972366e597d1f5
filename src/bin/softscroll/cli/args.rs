//! The commands, and their arguments apart from the settings. Scripts depend on the spellings: add,
//! but never rename.

use std::path::{Path, PathBuf};

use clap::Parser;
use softscroll::demo::Script;

/// An hour of PAL.
pub(super) const MOST_FRAMES: u32 = 180_000;

const EXAMPLES: &str = "\
Examples:
  softscroll                                  fly over the built-in level
  softscroll my-level.ctm --multi --inspect   fly over your own, and see how it works
  softscroll render --joy 0:R,40:UR --frames 150 --scale 2 --out flight.gif
  softscroll budget my-level.ctm --reserve 2000
  softscroll export my-level.ctm --out game.prg --source game
  softscroll game.prg --inspect               run it, and race the beam
  softscroll my-level.ctm --example           play it as a game
  softscroll my-level.ctm --example --sprite-art my.spd --tune my.sid
  softscroll --effect cytron --trails

In the window: arrows fly, M toggles multidirectional scrolling, H lists every key.";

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
  softscroll export my-level.ctm --panel 3 --assembler kickass --out game.prg --source game
  softscroll export one.ctm --level two.ctm --screen title.ctm --tune my.sid --out game.prg
  softscroll export game      update that folder and its .prg, with the settings that it remembers
  softscroll export level-2.ctm --panel 3 --data-only --out level-2.bin
  softscroll export my-level.ctm --example --out game.prg --source game
  softscroll export huge.ctm --region 0,0,256,64 --ntsc --out part.prg";

const BUDGET_EXAMPLES: &str = "\
Examples:
  softscroll budget my-level.ctm --preset article --reserve 2000
  softscroll budget game.prg --joy \"@flight.joy\"";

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
    /// Describe a level, a .sid, an .spd, or the files of a game's folder
    Info(InfoArgs),
    /// Write a C64 program that shows the same frames
    #[command(after_help = EXPORT_EXAMPLES)]
    Export(ExportArgs),
    /// Measure whether that program, or your own .prg, fits the raster time
    #[command(after_help = BUDGET_EXAMPLES)]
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
    /// Open paused on this frame. A .prg gets there by the flight that `budget` makes
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(MOST_FRAMES)))]
    pub(crate) skip: Option<u32>,
    /// Take one step per refresh of the monitor, for even motion at 60 Hz
    #[arg(long)]
    pub(crate) vsync: bool,
    /// Save the flight as a script, to replay with --joy "@FILE"
    #[arg(long, value_name = "FILE", conflicts_with = "effect")]
    pub(crate) record: Option<PathBuf>,
    /// Always refused, but with better advice than an unknown flag gets.
    #[arg(long = "out", value_name = "FILE", hide = true, value_parser = needs_a_command)]
    _out: Option<bool>,
}

#[derive(clap::Args)]
pub(crate) struct RenderArgs {
    #[command(flatten)]
    pub(crate) scene: SceneArgs,
    /// Where to write: .idx, .png, .gif, .vic, .wav for the sound, or - for .idx on standard output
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
    /// The .prg to write, or with --data-only the .bin [default for a folder: the last one]
    #[arg(long, value_name = "FILE")]
    pub(crate) out: Option<PathBuf>,
    /// Also write the source into this folder, to build a game in
    #[arg(long, value_name = "DIR")]
    pub(crate) source: Option<PathBuf>,
    /// Write the level alone, for a game to switch to
    #[arg(long, conflicts_with = "source")]
    pub(crate) data_only: bool,
    #[command(flatten)]
    pub(crate) level: LevelArg,
}

#[derive(clap::Args)]
pub(crate) struct BudgetArgs {
    /// For a .prg: fly by a script, such as 0:R,40:UR or "@FILE" [default: every direction in turn]
    #[arg(long, value_name = "SCRIPT", value_parser = script)]
    pub(crate) joy: Option<ScriptArg>,
    /// For a .prg: how many frames to run [default: 1500, or until the script has ended]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    #[arg(allow_negative_numbers = true)]
    pub(crate) frames: Option<u32>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) level: LevelArg,
}

#[derive(clap::Args)]
pub(crate) struct NewArgs {
    /// The level to create, such as my-level.toml
    pub(crate) file: PathBuf,
}

#[derive(clap::Args)]
pub(crate) struct LevelArg {
    /// A CharPad .ctm, a level .toml, or a game's folder; to play, render or budget, also a .prg [default: the built-in level]
    #[arg(id = "main", value_name = "LEVEL")]
    pub(crate) path: Option<PathBuf>,
    /// Take back a setting that the folder remembers or an earlier flag gives, such as tune; may be repeated
    #[arg(long, value_name = "NAME")]
    pub(crate) without: Vec<String>,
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
    pub(crate) level: LevelArg,
    /// Fly by a script, such as 0:R,40:UR,90:F,91: or "@FILE" [default: the autopilot]
    #[arg(long, value_name = "SCRIPT", value_parser = script)]
    pub(crate) joy: Option<ScriptArg>,
    /// Write each frame's camera and holds as CSV
    #[arg(long, value_name = "FILE")]
    pub(crate) trace: Option<PathBuf>,
}

#[derive(Clone)]
pub(crate) enum ScriptArg {
    Typed(Script),
    File(PathBuf),
}

impl Args {
    /// `None` for a command that opens nothing.
    pub(crate) fn level(&self) -> Option<&LevelArg> {
        Some(match &self.subcommand {
            None => &self.play.scene.level,
            Some(Subcommand::Render(args)) => &args.scene.level,
            Some(Subcommand::Map(args)) => &args.level,
            Some(Subcommand::Info(args)) => &args.level,
            Some(Subcommand::Export(args)) => &args.level,
            Some(Subcommand::Budget(args)) => &args.level,
            Some(Subcommand::New(_)) => return None,
        })
    }
}

impl SceneArgs {
    /// The arguments that only the scroller takes, and whether each was given.
    pub(crate) fn scroller_only(&self) -> [(&'static str, bool); 3] {
        [
            ("--joy", self.joy.is_some()),
            ("--trace", self.trace.is_some()),
            ("a LEVEL", self.level.path.is_some()),
        ]
    }
}

fn needs_a_command(_: &str) -> Result<bool, &'static str> {
    Err("to write a file, put a command first: softscroll render, map or export")
}

fn script(text: &str) -> Result<ScriptArg, String> {
    match text.strip_prefix('@') {
        Some("") => Err("put the file's name straight after the @".into()),
        Some(path) => Ok(ScriptArg::File(path.into())),
        None if Path::new(text).is_file() => Err(format!("to read that file, write \"@{text}\"")),
        None => text.parse().map(ScriptArg::Typed).map_err(|error| error.to_string()),
    }
}
