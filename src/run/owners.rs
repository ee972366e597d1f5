//! Decides for each write of a game whether it works, or whether the place belongs to the engine.

use super::landmarks::{Landmarks, Tag};
use crate::c64::Written;
use crate::scroller::{BANK, BLANK_SPRITE, Buffer, CHARSET};

/// The engine's first variables lie here, unless a landmark says otherwise. The interface has the first
/// few of those bytes.
const LOW_VARIABLES: u16 = 0x02;
const LOW_INTERFACE_BYTES: u16 = 13;
const LOW_BYTES: u16 = 37;
/// The first of the engine's other variables, and the first byte of the zero page after them.
const VARIABLES: u16 = LOW_VARIABLES + LOW_BYTES;
const FREE_ZERO_PAGE: u16 = 0xb0;
/// The interface has this many bytes from `sprite_x_low` on: see `memory.asm`.
const INTERFACE_BYTES: u16 = 0x80;
const NMI_VECTOR: u16 = 0xfffa;
const IRQ_VECTOR: u16 = 0xfffe;

/// Something that a game must not write to, and what the game should do instead.
#[derive(Clone, Copy)]
pub(super) struct Owner {
    pub(super) name: &'static str,
    pub(super) remedy: &'static str,
}

const fn owner(name: &'static str, remedy: &'static str) -> Owner {
    Owner { name, remedy }
}

const INTERRUPT: Owner = owner("the engine's raster interrupt", "");
const SPLIT_TIMER: Owner = owner("the timer of the engine's split", "use timer B");
const DISPLAY: Owner =
    owner("the engine's scroll and memory registers", "use camera_move, or show_screen");
const BACKGROUNDS: Owner =
    owner("the panel's split", "write the playfield's colours to ss_backgrounds");
const SPRITES: Owner =
    owner("the engine's sprite registers", "use sprite_y and the other sprite_ tables");
const SPRITE_MODES: Owner =
    owner("the multiplexer's sprite modes", "use bits 6 and 7 of sprite_colour");
const EXPANSION: Owner =
    owner("the multiplexer", "it cannot expand a sprite, so leave the register at 0");
const EXACT_TIMING: Owner =
    owner("the engine's exact timing", "an NMI would disturb the split or the multiplexer");
const NOT_THE_TUNES: Owner = owner(
    "the game or the engine, and is not swapped for the tune",
    "the tune uses that byte only for its effects, so make the effects with ss_take_voice",
);

#[derive(Clone, Default)]
pub(super) struct Watch {
    /// Whether the first frame has started. Until then the chips are the game's.
    pub(super) has_begun: bool,
    /// Whether `game_start` has switched the screen on, for a picture of its own.
    shows_own_picture: bool,
}

impl Watch {
    /// The address and its owner, if the instruction at `pc` may not write there.
    pub(super) fn owner(
        &mut self,
        written: Written,
        pc: u16,
        is_music: bool,
        it: &Landmarks,
        ram: &[u8; 0x10000],
    ) -> Option<(u16, Owner)> {
        match written {
            Written::Ram(address @ IRQ_VECTOR..) => self.has_begun.then_some((address, INTERRUPT)),
            Written::Ram(address @ 2..0x100) if it.tune.contains(&pc) => {
                let is_starting = ram[usize::from(it.get(Tag::TuneStart)?)] != 0;
                let is_seen = it.all(Tag::TunesZeroPage).any(|seen| seen == address);
                let owner = match is_seen {
                    true if is_music || is_starting => None,
                    true => memory_owner(address, it),
                    false => Some(NOT_THE_TUNES),
                };
                Some((address, owner?))
            }
            // A tune may use the stand-ins that the engine keeps for it.
            Written::Ram(address) if it.tune.contains(&pc) && it.engine.contains(&address) => None,
            Written::Ram(address) => Some((address, memory_owner(address, it)?)),
            Written::Io(address @ 0xd000..0xd400, value) => {
                Some((address, self.video_chip(address as u8 % 64, value, it)?))
            }
            Written::Io(address @ 0xdc00..0xde00, value) if self.has_begun => {
                Some((address, timer_chip(address & 0xff0f, value, it)?))
            }
            _ => None,
        }
    }

    /// The border and the sprites' shared colours are always the game's. The light pen and the
    /// collisions ignore a write.
    fn video_chip(&mut self, register: u8, value: u8, it: &Landmarks) -> Option<Owner> {
        let multiplexes = it.sprites.in_view != 0;
        self.shows_own_picture = !self.has_begun && (self.shows_own_picture || register == 0x11);
        match register {
            0x17 | 0x1d if multiplexes && value != 0 && !self.shows_own_picture => Some(EXPANSION),
            0x21..=0x24 if it.has(Tag::Panel) && !self.shows_own_picture => Some(BACKGROUNDS),
            _ if !self.has_begun => None,
            0x11 if value >= 0x80 => Some(INTERRUPT),
            0x12 | 0x19 | 0x1a => Some(INTERRUPT),
            0x11 | 0x16 | 0x18 => Some(DISPLAY),
            0x00..=0x10 | 0x15 | 0x27..=0x2e => Some(SPRITES),
            0x1b | 0x1c if multiplexes => Some(SPRITE_MODES),
            _ => None,
        }
    }
}

/// The keyboard, the serial bus, the clocks and all other timers are the game's.
fn timer_chip(register: u16, value: u8, it: &Landmarks) -> Option<Owner> {
    let (timer, is_exact) = (it.split_timer, it.has(Tag::Panel) || it.sprites.in_view != 0);
    match register {
        _ if timer != 0 && matches!(register.wrapping_sub(timer), 0 | 1 | 10) => Some(SPLIT_TIMER),
        0xdc0d if value > 0x80 => Some(INTERRUPT),
        0xdd0d if value > 0x80 && is_exact => Some(EXACT_TIMING),
        // The lowest two bits choose the video chip's bank.
        0xdd00 if value & 3 != 0 => Some(DISPLAY),
        0xdd02 if value & 3 != 3 => Some(DISPLAY),
        _ => None,
    }
}

fn memory_owner(address: u16, it: &Landmarks) -> Option<Owner> {
    let is_in = |start: u16, length: u16| address.wrapping_sub(start) < length;
    let is_sprites =
        is_in(it.sprites.y, it.sprites.count.into()) || is_in(it.sprites.x_low, INTERFACE_BYTES);
    let past_low_start = address.wrapping_sub(it.get(Tag::LowVariables).unwrap_or(LOW_VARIABLES));
    let is_variable = (LOW_INTERFACE_BYTES..LOW_BYTES).contains(&past_low_start)
        || (VARIABLES..FREE_ZERO_PAGE).contains(&address);
    Some(match address {
        _ if is_sprites || is_in(NMI_VECTOR, 2) => return None,
        _ if it.get(Tag::BulletShape).is_some_and(|shape| is_in(shape, 8)) => return None,
        _ if is_variable => owner("the engine's variables", ""),
        _ if it.engine.contains(&address) => owner("the engine's code", ""),
        _ if is_in(BANK + BLANK_SPRITE, 63) => owner("the engine's blank sprite", ""),
        _ if is_in(Buffer::A.address(), 0x400) || is_in(Buffer::B.address(), 0x400) => {
            owner("the engine's screen buffers", "use set_tile")
        }
        _ if is_in(BANK + CHARSET, 0x800) => owner("the level's charset", "use redraw_char"),
        _ if address >= BANK + CHARSET => owner("the engine's tables", ""),
        _ => return None,
    })
}
