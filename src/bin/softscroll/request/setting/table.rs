//! A row for each setting, and the [`Values`] that those rows fill.

use std::sync::{Arc, LazyLock};

use softscroll::demo::{Axes, BackdropSpeed, Mistake, PanelPlace, Preset, Script, Settings};
use softscroll::effects::{Curve, EffectKind};
use softscroll::export::{Assembler, Extras, Program, SpriteCount};
use softscroll::games::{self, EnemyChoice, Game, MaterialChoice};
use softscroll::level::{Backdrop, Position, Region, Sky, Wrap};
use softscroll::sprite_art::SpriteMode;
use softscroll::vic::Colour;

use super::columns::{Group, Jobs, Needs, Subjects};
use super::format::*;
use super::parse::{self, OFF, ON, Parsed};
use crate::request::role::Role;

#[derive(Debug)]
pub(crate) struct Setting {
    /// Scripts, links and folders depend on it: never rename one.
    pub(crate) name: &'static str,
    pub(crate) label: &'static str,
    /// One short sentence, without its full stop.
    pub(crate) about: &'static str,
    pub(crate) group: Group,
    pub(crate) jobs: Jobs,
    pub(crate) subjects: Subjects,
    pub(crate) needs: Needs,
    /// Whether it changes the code or the cycles of the exported program.
    pub(crate) changes_engine: bool,
    /// Whether a game's folder remembers it.
    pub(crate) is_remembered: bool,
    pub(crate) kind: Kind,
    read: fn(&Self, &mut Values, &str) -> Parsed<()>,
    write: fn(&Self, &Values) -> Vec<String>,
    copy: fn(&Self, &mut Values, &Values),
}

/// The columns of most settings. A row gives those that differ.
const USUAL: Setting = Setting {
    name: "",
    label: "",
    about: "",
    group: Group::Show,
    jobs: Jobs::SHOW.union(Jobs::EXPORT).union(Jobs::MEASURE),
    subjects: Subjects::LEVEL,
    needs: Needs::Nothing,
    changes_engine: true,
    is_remembered: true,
    kind: Kind::Switch,
    read: |_, _, _| Ok(()),
    write: |_, _| Vec::new(),
    copy: |_, _, _| {},
};
const OF_THE_LEVEL: Setting =
    Setting { jobs: Jobs::all(), needs: Needs::File(Role::Level), ..USUAL };
const FOR_AN_EXPORT: Setting = Setting { jobs: Jobs::EXPORT.union(Jobs::MEASURE), ..USUAL };
const FOR_THE_SHOW: Setting =
    Setting { jobs: Jobs::empty(), changes_engine: false, is_remembered: false, ..USUAL };
const FOR_A_STARFIELD: Setting =
    Setting { jobs: Jobs::SHOW, subjects: Subjects::STARFIELD, ..FOR_THE_SHOW };

/// Makes a constant for each row, and a field of [`Values`].
macro_rules! settings {
    ($(
        $(#[$doc:meta])*
        $constant:ident: $name:literal, $label:literal, $group:ident, $about:literal,
        $field:ident: $type:ty = $default:expr, $format:expr, { $($columns:tt)* };
    )*) => {
        const ROWS: &[&Setting] = &[$(&$constant),*];

        $(pub(crate) const $constant: Setting = Setting {
            name: $name, label: $label, about: $about, group: Group::$group, kind: $format.kind,
            read: |_, it, text| ($format.read)(text).map(|new| it.$field.put(new)),
            write: |_, it| it.$field.values().iter().map($format.write).collect(),
            copy: |_, it, from| it.$field.clone_from(&from.$field),
            $($columns)*
        };)*

        /// The value of every setting.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct Values {
            pub(crate) game: &'static Game,
            $($(#[$doc])* pub(crate) $field: $type,)*
        }

        impl Default for Values {
            fn default() -> Self {
                Self { game: &games::SHIP, $($field: $default,)* }
            }
        }
    };
}

settings! {
    /// `None` is the default in a flight, and lets a game choose.
    PRESET: "preset", "Preset", Scrolling,
        "The top speed in pixels a frame: 2 for article, 4 for colour, and 8 for fast, which has one colour",
        preset: Option<Preset> = None, one_of!(Preset), { ..USUAL };
    MULTI: "multi", "Multidirectional", Scrolling,
        "The level also scrolls when the ship flies up or down",
        multi: bool = false, SWITCH, { changes_engine: false, ..USUAL };
    /// `None` is the default in a flight, and lets a game choose.
    AXES: "axes", "Axes", Scrolling,
        "Which ways the level can scroll. x is sideways and shows all 25 rows, and y is up and down and shows all 40 columns",
        axes: Option<Axes> = None, one_of!(Axes), { ..USUAL };
    FIXED_COLOUR: "fixed-colour", "Fixed colour", Scrolling,
        "Colour RAM does not scroll, so the whole level has one colour",
        fixed_colour: bool = false, SWITCH, { ..USUAL };
    /// It counts from the corner of the whole file, whatever the region.
    START: "start", "Start", Scrolling,
        "The level cell that is in the top left corner at the start",
        start: Option<Position> = None, text("COL,ROW", "40,8", parse::position),
        { needs: Needs::File(Role::Level), ..USUAL };
    NO_SHIP: "no-ship", "No ship", Scrolling,
        "Hide the ship and its shadow",
        no_ship: bool = false, SWITCH, { ..USUAL };
    NTSC: "ntsc", "NTSC", Scrolling,
        "Use the NTSC frame rate and raster budget",
        ntsc: bool = false, SWITCH,
        { subjects: Subjects::LEVEL.union(Subjects::PROGRAM), changes_engine: false, ..USUAL };

    STARS: "stars", "Stars", Stars,
        "How many stars",
        stars: u32 = Settings::default().stars as u32, number::<0, { Settings::MAX_STARS as u32 }>(),
        { subjects: Subjects::LEVEL.union(Subjects::STARFIELD), ..USUAL };
    STAR_LAYERS: "star-layers", "Star layers", Stars,
        "How many depths the stars have. The first layer stands still, the second moves at a quarter of the camera's speed, and the third at half",
        star_layers: u8 = Settings::default().star_layers, LAYER_COUNTS, { ..USUAL };
    NO_STARS: "no-stars", "No stars", Stars,
        "Hide the stars",
        no_stars: bool = false, SWITCH, { ..USUAL };
    SEED: "seed", "Seed", Stars,
        "Each number puts the stars in other places",
        seed: u32 = Settings::default().seed, number::<0, { u32::MAX }>(),
        { subjects: Subjects::LEVEL.union(Subjects::STARFIELD), ..USUAL };
    STAR_COLOUR: "star-colour", "Star colour", Stars,
        "The stars' colour in a blank sky",
        star_colour: Colour = Settings::default().star_colour, STAR_COLOURS, { ..USUAL };

    STATION: "station", "The station", Level,
        "Take the second built-in level, which wraps and has a backdrop, if no level of your own is open",
        station: bool = false, SWITCH, { jobs: Jobs::all(), needs: Needs::BuiltInLevel, ..USUAL };
    SKY: "sky", "Sky", Level,
        "The stars show in every cell like this one, or in the blank ones",
        sky: Option<Sky> = None, SKIES, { ..OF_THE_LEVEL };
    REGION: "region", "Region", Level,
        "Take only this part of the level, in chars",
        region: Option<Region> = None, text("COL,ROW,W,H", "0,0,256,64", parse::region),
        { ..OF_THE_LEVEL };
    /// It counts from the corner of the whole file, whatever the region.
    BACKDROP: "backdrop", "Backdrop", Level,
        "The chars of this block move more slowly than the level, wherever the map uses them. Its sides are 1, 2 or 4, and it has at most 8 chars",
        backdrop: Option<Backdrop> = None, BACKDROPS, { ..OF_THE_LEVEL };
    BACKDROP_SPEED: "backdrop-speed", "Backdrop speed", Level,
        "How fast the backdrop moves, as a part of the camera's speed",
        backdrop_speed: BackdropSpeed = BackdropSpeed::default(), one_of!(BackdropSpeed), { ..USUAL };
    /// `None` leaves it to each level's file.
    WRAP: "wrap", "Wrap", Level,
        "The level repeats for ever on these axes",
        wrap: Option<Wrap> = None, one_of!(Wrap), { jobs: Jobs::all(), ..USUAL };

    /// In rows.
    PANEL: "panel", "Panel rows", Panel,
        "A score panel of this many rows, which does not scroll",
        panel: Option<u8> = None, PANEL_ROWS, { ..USUAL };
    PANEL_AT: "panel-at", "Panel at", Panel,
        "Where the panel is. At the top it needs axes x",
        panel_at: PanelPlace = PanelPlace::default(), one_of!(PanelPlace),
        { needs: Needs::Panel, ..USUAL };

    MISTAKE: "mistake", "Mistakes", Mistakes,
        "Make a classic mistake on purpose",
        mistakes: Vec<Mistake> = Vec::new(), MISTAKES, { needs: Needs::Ship, ..USUAL };

    /// The first and the last.
    SPRITE_RANGE: "sprite-range", "Sprite range", Game,
        "Take only these sprites of the sheet, counted from 0",
        sprite_range: Option<[u32; 2]> = None, RANGES, { needs: Needs::File(Role::SpriteArt), ..USUAL };
    /// It counts from the first sprite of the whole file, whatever the range.
    SHIP_SPRITE: "ship-sprite", "Ship sprite", Game,
        "Which sprite of the sheet is the ship, in place of the first that is not blank",
        ship_sprite: Option<u32> = None, number::<0, { u16::MAX as u32 }>(),
        { needs: Needs::File(Role::SpriteArt), ..USUAL };
    SPRITE_MODE: "sprite-mode", "Sprite mode", Game,
        "Show every sprite of the sheet in this mode, whatever its file says",
        sprite_mode: Option<SpriteMode> = None, one_of!(SpriteMode), { needs: Needs::File(Role::SpriteArt), ..USUAL };
    SPRITE_COLOUR: "sprite-colour", "Sprite colour", Game,
        "Give every sprite of the sheet this colour, whatever its file says",
        sprite_colour: Option<Colour> = None, COLOURS, { needs: Needs::File(Role::SpriteArt), ..USUAL };
    SHARED_COLOURS: "shared-colours", "Shared colours", Game,
        "The two colours that all multicolour sprites share, in place of those in the sheet's file",
        shared_colours: Option<[Colour; 2]> = None, COLOUR_PAIRS, { needs: Needs::File(Role::SpriteArt), ..USUAL };
    SONG: "song", "Song", Game,
        "Which song of the tune plays first, in place of the one that its file names",
        song: Option<u32> = None, number::<1, 256>(), { needs: Needs::File(Role::Tune), ..USUAL };
    MARKERS: "markers", "Markers", Game,
        "Tell the game when cells of material 8 to 15 come into view",
        markers: bool = false, SWITCH, { ..USUAL };
    NO_MATERIALS: "no-materials", "Ignore materials", Game,
        "The example game takes no walls, runways, targets or enemies from the level's materials",
        no_materials: bool = false, SWITCH, { needs: Needs::Game, ..USUAL };
    MATERIAL: "material", "Materials", Game,
        "What the cells of a material are in the example game: wall, runway, target, none, or a kind of enemy",
        materials: Vec<MaterialChoice> = Vec::new(), texts::<MaterialChoice>("N=ROLE", "3=wall"), { needs: Needs::Game, ..USUAL };
    /// The sprites count from the first of the whole file, whatever the range.
    ENEMY: "enemy", "Enemies", Game,
        "The sprites of the sheet that a kind of enemy shows: drone, weaver, hunter, gunner, mine, dart, wasp or gunship",
        enemies: Vec<EnemyChoice> = Vec::new(), texts::<EnemyChoice>("KIND=FIRST-LAST", "drone=40-43"), { needs: Needs::Game, ..USUAL };
    TITLE: "title", "Title", Game,
        "The name on the example game's title screen",
        title: Option<String> = None, text("TEXT", "Star Run", |text| Ok(text.to_owned())), { needs: Needs::Game, ..USUAL };

    SPRITES: "sprites", "Sprites", Export,
        "How many sprites the game has. More than 8 take a multiplexer",
        sprites: Option<SpriteCount> = None, one_of!(SpriteCount), { ..USUAL };
    BULLETS: "bullets", "Bullets", Export,
        "How many bullets the game has. They are made of chars, and cost no sprite",
        bullets: Option<u32> = None, number::<1, { Extras::MAX_BULLETS as u32 }>(), { ..FOR_AN_EXPORT };
    PLAIN_BULLETS: "plain-bullets", "Plain bullets", Export,
        "A bullet replaces the char beneath it, which is cheaper than drawing it over that char",
        plain_bullets: bool = false, SWITCH, { needs: Needs::Bullets, ..FOR_AN_EXPORT };
    RESERVE: "reserve", "Reserve", Export,
        "Cycles in every frame that must stay free for your own code",
        reserve: u32 = 0, number::<0, { u32::MAX }>(),
        { subjects: Subjects::LEVEL.union(Subjects::PROGRAM), changes_engine: false, ..FOR_AN_EXPORT };
    MUSIC: "music", "Music", Export,
        "Cycles that the music takes in every frame",
        music: u32 = 0, number::<0, { Program::MAX_MUSIC_CYCLES }>(), { ..FOR_AN_EXPORT };
    SCROLL_COLOUR: "scroll-colour", "Always scroll colour", Export,
        "Scroll colour RAM even if this level has one colour, for a game of several levels",
        scroll_colour: bool = false, SWITCH, { ..FOR_AN_EXPORT };
    /// `None` leaves it to the folder that is there, and then to the default.
    ASSEMBLER: "assembler", "Assembler", Export,
        "The assembler or C compiler that the folder is for. It is ACME, unless the folder already uses another",
        assembler: Option<Assembler> = None, ASSEMBLERS,
        { jobs: Jobs::EXPORT, changes_engine: false, ..USUAL };

    EFFECT: "effect", "Starfield", Effects,
        "Show another starfield in place of the scroller",
        effect: Option<EffectKind> = None, one_of!(EffectKind), { ..FOR_A_STARFIELD };
    /// On the command line, `--stars` stands for it.
    EFFECT_STARS: "effect-stars", "Its stars", Effects,
        "How many stars that starfield has",
        effect_stars: Option<u32> = None, number::<0, { u16::MAX as u32 }>(),
        { jobs: Jobs::empty(), ..FOR_A_STARFIELD };
    CURVE: "curve", "Curve", Effects,
        "The shape of Cytron's tracks",
        curve: Curve = Curve::default(), one_of!(Curve), { needs: Needs::Cytron, ..FOR_A_STARFIELD };
    TRAILS: "trails", "Trails", Effects,
        "Give Cytron's stars fading trails",
        trails: bool = false, SWITCH, { needs: Needs::Cytron, ..FOR_A_STARFIELD };

    RUN: "run", "6502", Show,
        "Run the exported program in place of the model",
        run: bool = false, SWITCH, { ..FOR_THE_SHOW };
    INSPECT: "inspect", "Inspector", Show,
        "Open the inspector",
        inspect: bool = false, SWITCH, { ..FOR_THE_SHOW };
    JOY: "joy", "Script", Show,
        "Fly by a joystick script in place of the autopilot",
        joy: Option<Arc<Script>> = None, text("SCRIPT", "0:R,40:UR", parse::script), { ..FOR_THE_SHOW };
}

/// The rows, and a switch for each game but the ship.
pub(crate) static ALL: LazyLock<Vec<&Setting>> = LazyLock::new(|| {
    let of_games = Vec::from_iter(games::ALL[1..].iter().map(|game| Setting::of_game(game)));
    ROWS.iter().copied().chain(&*of_games.leak()).collect()
});

/// The page has a button for this game.
pub(crate) const EXAMPLE: Setting = Setting::of_game(&games::EXAMPLE);

impl Setting {
    /// The switch that has the name of a game, and chooses that game.
    const fn of_game(game: &Game) -> Self {
        Self {
            name: game.name(),
            label: game.name(),
            about: game.about(),
            read: |this, it, text| parse::switch(text).map(|is_on| this.switch_game(it, is_on)),
            write: |this, it| Vec::from_iter((it.game.name() == this.name).then(|| ON.into())),
            copy: |this, it, from| this.switch_game(it, from.game.name() == this.name),
            ..USUAL
        }
    }

    fn switch_game(&self, values: &mut Values, is_on: bool) {
        if is_on {
            values.game =
                games::ALL.iter().find(|it| it.name() == self.name).unwrap_or(&values.game);
        } else if values.game.name() == self.name {
            values.game = &games::SHIP;
        }
    }

    /// In either spelling of colour.
    pub(crate) fn from_name(name: &str) -> Option<&'static Self> {
        ALL.iter().copied().find(|it| it.name == name.replace("color", "colour"))
    }

    /// The settings that name a part of the file with this role.
    pub(crate) fn of_file(role: Role) -> impl Iterator<Item = &'static Self> {
        // The enemies need a game, and are sprites of the sheet too.
        let is_part = move |it: &&Self| {
            it.needs == Needs::File(role) || role == Role::SpriteArt && **it == ENEMY
        };
        ALL.iter().copied().filter(is_part)
    }

    /// Sets the value, or adds one to a setting that may be repeated.
    pub(crate) fn read(&self, values: &mut Values, text: &str) -> Parsed<()> {
        (self.read)(self, values, text)
    }

    /// None if it is off or unset, and several if it may be repeated.
    pub(crate) fn texts(&self, values: &Values) -> Vec<String> {
        let mut texts = (self.write)(self, values);
        texts.retain(|text| !matches!(self.kind, Kind::Switch) || text != OFF);
        texts
    }

    /// The value that holds if the user gives none. A game may choose another.
    pub(crate) fn default_text(&self) -> Option<String> {
        let Settings { preset, axes, .. } = Settings::default();
        self.texts(&Values { preset: Some(preset), axes: Some(axes), ..Values::default() }).pop()
    }

    pub(crate) fn copy(&self, to: &mut Values, from: &Values) {
        (self.copy)(self, to, from);
    }

    pub(crate) fn reset(&self, values: &mut Values) {
        self.copy(values, &Values::default());
    }

    /// Whether the two differ in this setting.
    pub(crate) fn differs(&self, one: &Values, other: &Values) -> bool {
        let mut mixed = one.clone();
        self.copy(&mut mixed, other);
        mixed != *one
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
