//! The landmarks: a table of addresses in every program on the engine. They tell us what the
//! program is doing. `start.asm` has the table.

use std::ops::Range;

use super::activity::Activity;
use crate::demo::Step;

/// The table's name and version. Nine little-endian words follow.
const SIGNATURE: &[u8] = b"softscroll\x01";
/// One of these bytes follows those words. After it come the number of sprites, nine more words, and
/// in the later format the tagged words.
const WITHOUT_TAGS: u8 = 2;
const WITH_TAGS: u8 = 3;
/// The table is less than this far after the start of a frame.
const MAX_DISTANCE: usize = 0x800;
/// The engine copies the start of its interrupts here.
const INTERRUPT_JUMPS: u16 = 0xff00;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Landmarks {
    pub(super) frame: u16,
    pub(super) wait_for_frame: u16,
    pub(super) steps: [u16; Step::ALL.len()],
    pub(super) game_frame: u16,
    pub(super) game_music: u16,
    /// Where the engine blacks out the playfield, to draw all of it again.
    pub(super) hide_playfield: u16,
    /// The part of step 4 that comes in the frame before the flip, or 0.
    pub(super) start_flip: u16,
    /// The engine's code.
    pub(super) engine: Range<u16>,
    /// The tune that the engine plays. The engine keeps the tune's zero page apart from its own.
    pub(super) tune: Range<u16>,
    /// The timer of the exact split, or 0.
    pub(super) split_timer: u16,
    pub(super) sprites: SpriteTables,
    /// Each with the number of its [`Tag`].
    tagged: Vec<(u8, u16)>,
}

/// What a landmark is that only some programs have. `tags.asm` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tag {
    MusicTurn = 1,
    TuneStart,
    TunesZeroPage,
    For8580,
    Panel,
    Sprites,
    Layers,
    Bullets,
    Backdrop,
    BulletShape,
    LowVariables = 16,
}

/// The tags that name the routines of [`Activity::OPTIONAL`], in the same order.
const OPTIONAL_TAGS: [Tag; 4] = [Tag::Sprites, Tag::Layers, Tag::Bullets, Tag::Backdrop];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SpriteTables {
    pub(super) count: u8,
    /// The tables of x, shapes and colours follow each other from here.
    pub(super) x_low: u16,
    pub(super) y: u16,
    /// The address of the multiplexer's table that has 0 for each y that is out of view. It is 0
    /// without a multiplexer.
    pub(super) in_view: u16,
}

impl Landmarks {
    /// Searches a C64's memory. In a packed program, the table is found only after unpacking.
    pub(super) fn find(ram: &[u8]) -> Option<Self> {
        let starts = ram.windows(SIGNATURE.len()).enumerate();
        let mut starts =
            starts.filter(|(_, bytes)| bytes[0] == SIGNATURE[0] && *bytes == SIGNATURE);
        starts.find_map(|(at, _)| {
            let table = Self::read(&ram[at + SIGNATURE.len()..])?;
            (1..MAX_DISTANCE).contains(&at.checked_sub(table.frame.into())?).then_some(table)
        })
    }

    fn read(table: &[u8]) -> Option<Self> {
        let (words, rest) = table.split_first_chunk::<18>()?;
        let [frame, wait_for_frame, steps @ .., game_frame, game_music, hide_playfield] =
            to_words::<9>(words)?;
        let &[format @ (WITHOUT_TAGS | WITH_TAGS), count, ref more @ ..] = rest else {
            return None;
        };
        let tagged = more.get(18..)?.as_chunks::<3>().0.iter();
        let tagged = tagged.take_while(|[tag, ..]| format == WITH_TAGS && *tag != 0);
        let [start_flip, engine, engine_end, tune, tune_end, split_timer, x_low, y, in_view] =
            to_words(more)?;
        Some(Self {
            frame,
            wait_for_frame,
            steps,
            game_frame,
            game_music,
            hide_playfield,
            start_flip,
            engine: engine..engine_end,
            tune: tune..tune_end,
            split_timer,
            sprites: SpriteTables { count, x_low, y, in_view },
            tagged: tagged
                .map(|&[tag, low, high]| (tag, u16::from_le_bytes([low, high])))
                .collect(),
        })
    }

    pub(super) fn all(&self, tag: Tag) -> impl Iterator<Item = u16> {
        self.tagged.iter().filter(move |it| it.0 == tag as u8).map(|it| it.1)
    }

    pub(super) fn get(&self, tag: Tag) -> Option<u16> {
        self.all(tag).next()
    }

    pub(super) fn has(&self, tag: Tag) -> bool {
        self.get(tag).is_some()
    }

    /// Where each routine of an optional part begins.
    pub(super) fn optional_routines(&self) -> impl Iterator<Item = (u16, Activity)> {
        let parts = OPTIONAL_TAGS.into_iter().zip(Activity::OPTIONAL);
        parts.flat_map(|(tag, activity)| self.all(tag).map(move |address| (address, activity)))
    }

    pub(super) fn is_engines_code(&self, address: u16) -> bool {
        self.engine.contains(&address) || address >= INTERRUPT_JUMPS
    }

    /// The addresses at which an activity begins.
    pub(super) fn entries(&self) -> impl Iterator<Item = u16> {
        let of_engine = [self.frame, self.wait_for_frame, self.hide_playfield, self.start_flip];
        of_engine
            .into_iter()
            .chain([self.game_frame, self.game_music])
            .chain(self.steps)
            .chain(self.get(Tag::MusicTurn))
            .chain(self.optional_routines().map(|(address, _)| address))
    }
}

fn to_words<const N: usize>(bytes: &[u8]) -> Option<[u16; N]> {
    bytes.as_chunks().0.first_chunk::<N>().map(|words| words.map(u16::from_le_bytes))
}
