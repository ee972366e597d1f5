//! A tune's bytes, and what the engine must know to play it.

use super::text::Text;
use crate::c64::opcodes::{INSTRUCTIONS, Mode};
use crate::export::build::music::{MACHINES, Music};
use crate::tune::analysis::Performance;
use crate::tune::patch::Patch;
use crate::tune::start::{self, RAISED, STAND_INS};

const NOP: u8 = 0xea;
const RTS: u8 = 0x60;
const SID: i32 = 0xd400;

pub(crate) fn tune_tables(music: &Music) -> String {
    let mut text = Text::default();
    text.heading("What the engine knows about the tune.");
    let slowest_init = music.performances().map(|it| it.init_cycles).max().unwrap_or(0);
    text.line(format_args!("; Starting a song takes the tune up to {slowest_init} cycles."));
    text.line(format_args!(
        "; While the game holds a voice, each call of the tune takes up to {} cycles more.",
        music.guard_cycles()
    ));
    songs(&mut text, music);
    guards(&mut text, music);
    text.0
}

/// A song that cannot play has 0 in every table.
fn songs(text: &mut Text, music: &Music) {
    for (name, machine) in ["pal", "ntsc"].into_iter().zip(MACHINES) {
        text.heading(&format!(
            "Sets up what a SID player would, and song Y, on {}.",
            machine.name()
        ));
        text.line(format_args!("set_up_song_on_{name}"));
        let video = music.analysis.performances(machine).last().map_or(machine, |it| it.video);
        for (address, byte) in start::before_init(video) {
            text.line(format_args!("        lda #{byte}\n        sta {}", stand_in(address)));
        }
        text.line(format_args!("        +take_song {name}_songs"));

        let fields: [&dyn Fn(&Performance) -> u16; 4] = [
            &|song| song.play,
            &|song| music.turn_length(song, machine),
            &|song| (song.first_period - 1) as u16,
            &|song| u16::from(RAISED) << (8 * u8::from(song.has_timer)),
        ];
        let songs = music.analysis.songs.iter().map(|song| song.map(|it| it[machine as usize]));
        let bytes = fields.into_iter().flat_map(|field| [0, 1].map(|half| (field, half))).flat_map(
            |(field, half)| {
                songs.clone().map(move |song| song.map_or(0, |it| field(&it)).to_le_bytes()[half])
            },
        );
        let comment =
            "A row for each byte of the song's variables in tune.asm, and a column for each song";
        text.table(&format!("{name}_songs"), comment, &Vec::from_iter(bytes));
    }
}

/// The engine's name for an address that the tune uses.
fn stand_in(address: u16) -> String {
    let index = STAND_INS.iter().position(|&it| it == address);
    index.map_or(format!("${address:04x}"), |index| format!("stand_ins + {index}"))
}

/// The bytes of the zero page that the tune uses.
pub(crate) fn tune_zero_page(music: &Music) -> String {
    let (mut text, zero_page) = (Text::default(), &music.analysis.needs.zero_page);
    text.heading("The tune's bytes of the zero page, which are swapped in while it plays.");
    text.line("\n!macro swap_tunes_bytes {");
    for (index, address) in zero_page.iter().enumerate() {
        text.line(format_args!(
            "        ldx ${address:02x}\n        lda other_zero_page + {index}"
        ));
        text.line(format_args!(
            "        sta ${address:02x}\n        stx other_zero_page + {index}"
        ));
    }
    text.line("}\n");
    text.line(format_args!("other_zero_page\n        !fill {}, 0", zero_page.len().max(1)));
    text.line("\n!macro name_tunes_zero_page {");
    for address in zero_page {
        text.line(format_args!("        +landmark TAG_TUNES_ZERO_PAGE, ${address:02x}"));
    }
    text.line("}");
    text.0
}

fn guards(text: &mut Text, music: &Music) {
    let writers = music.analysis.needs.voice_writers.iter().map(|&address| {
        let bytes = &music.analysis.code[usize::from(address) - music.addresses.start..];
        (address, bytes[0], u16::from_le_bytes([bytes[1], bytes[2]]))
    });
    text.heading(
        "Each instruction of the tune that writes to a voice becomes a jump to its guard.",
    );
    text.line("remove_guards");
    for (address, opcode, operand) in writers.clone() {
        text.line(format_args!(
            "        +set_instruction ${address:04x}, ${opcode:02x}, ${operand:04x}"
        ));
    }
    // The guards have local labels, so that `budget` does not take them for routines.
    text.line("        rts\nadd_guards");
    for (address, ..) in writers.clone() {
        text.line(format_args!(
            "        +set_instruction ${address:04x}, OPCODE_JMP, @guard_{address:04x}"
        ));
    }
    text.line("        rts");
    for (address, opcode, operand) in writers {
        let index = match INSTRUCTIONS[usize::from(opcode)].1 {
            Mode::AbsoluteX => ",x",
            Mode::AbsoluteY => ",y",
            _ => "",
        };
        let offset = i32::from(operand) - SID;
        let sign = if offset < 0 { '-' } else { '+' };
        text.line(format_args!("@guard_{address:04x}\n        php\n        pha"));
        text.line(format_args!("        lda taken_registers {sign} {}{index}", offset.abs()));
        text.line(format_args!(
            "        +write_unless_taken ${address:04x}, ${opcode:02x}, ${operand:04x}"
        ));
    }
}

pub(crate) fn tune_bytes(music: &Music) -> String {
    let (mut text, mut code) = (Text::default(), music.analysis.code.clone());
    text.heading("Your tune.");
    text.heading(
        "An instruction that would take the interrupts or the memory map is replaced by NOPs.",
    );
    text.line("tune_bytes");
    let mut written = 0;
    for (&address, &patch) in &music.analysis.needs.patches {
        let at = usize::from(address) - music.addresses.start;
        match patch {
            // This instruction begins inside the one before.
            _ if at < written => {}
            Patch::Skip(length) => code[at..][..length].fill(NOP),
            Patch::Return => code[at] = RTS,
            Patch::StandIn(address) => {
                text.bytes(&code[written..=at]);
                text.line(format_args!("        !word {}", stand_in(address)));
                written = at + 3;
            }
        }
    }
    text.bytes(&code[written..]);
    text.0
}
