//! The split stays exact whatever the sprites do.

use proptest::prelude::*;

use super::rig::{REVISIONS, Rig, with_game};
use super::{ONE_OF_EACH_SPLIT, layout};
use crate::demo::{Demo, Joystick, Layout, Settings};
use crate::export::Program;
use crate::level::Level;
use crate::support::window::in_layout;
use crate::support::{first_difference, seeded};
use crate::vic::{Colour, Frame, Sprite, SpriteFlags};

/// Creeps through all 64 scroll pairs, with solid sprites that wander across the split: `$0200` to
/// `$0207` are their heights in the next frame.
const CREEPER: &str = "
game_start
        +set_word pointer, solid
        lda #FIRST_SHAPE
        ldx #1
        jsr load_shapes
        ldx #7
@sprite lda #FIRST_SHAPE
        sta sprite_shape,x
        txa
        ora #8
        sta sprite_colour,x
        asl
        asl
        asl
        asl
        asl
        ora #24
        sta sprite_x_low,x
        lda #0
        sta $0200,x
        dex
        bpl @sprite
        sta $0208
game_music
        rts
game_frame
        ldx #7
@sprite lda $0200,x
        sta sprite_y,x
        dex
        bpl @sprite
        inx
        ldy #1
        inc $0208
        lda $0208
        and #7
        bne @move
        inx
@move   jmp camera_move
solid   !fill 64, $ff
";

/// The program, and a model that can be put wherever that is.
pub(super) struct Creeper {
    pub(super) program: Program,
    level: Level,
    settings: Settings,
}

impl Creeper {
    pub(super) fn new(layout: Layout) -> Self {
        let (level, start) =
            (Level::built_in(), Some(crate::level::Position { column: 30, row: 4 }));
        let settings = in_layout(Settings { ship: false, start, ..Settings::default() }, layout);
        Self {
            program: with_game(Program::new(&level, &settings).unwrap(), CREEPER),
            level,
            settings,
        }
    }

    /// Heights around the split, or 0 for a sprite that is off.
    pub(super) fn heights(&self, offsets: [u8; 8]) -> [u8; 8] {
        let gap = self.settings.layout().unwrap().gap().unwrap().start as u8;
        offsets.map(|offset| if offset < 32 { gap + 3 - offset } else { 0 })
    }

    pub(super) fn expected(&self, [x, y]: [u32; 2], heights: [u8; 8], are_tall: bool) -> Frame {
        let mut demo = Demo::new(self.level.clone(), &self.settings).unwrap();
        demo.scroller.place_camera(crate::demo::Camera { x, y });
        let mut chip = demo.chip().clone();
        demo.scroller.rebuild(&mut chip);
        let shape = demo.scroller.geometry.sprite_shapes();
        chip.bank[shape.into()..][..64].fill(0xff);
        for (number, y) in heights.into_iter().enumerate() {
            let mut flags = SpriteFlags::empty();
            flags.set(SpriteFlags::ENABLED, y != 0);
            flags.set(SpriteFlags::TALL, are_tall);
            let (x, colour) = (24 + 32 * number as u16, Colour::new(8 + number as u8));
            chip.registers.set_sprite(number, Sprite { x, y, colour, flags });
            crate::demo::Buffer::set_sprite_pointer(&mut chip, number, (shape / 64) as u8);
        }
        let mut frame = Frame::new();
        chip.draw(&mut frame);
        frame
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn no_sprites_shake_the_split(
        layout in prop::sample::select(&ONE_OF_EACH_SPLIT[..]).prop_map(layout),
        revision in prop::sample::select(&REVISIONS[..]),
        are_tall in prop::bool::weighted(0.2),
        frames in prop::collection::vec(prop::array::uniform8(0..44u8), 72),
    ) {
        let creeper = Creeper::new(layout);
        let mut rig = Rig::new(creeper.program.clone(), revision);
        rig.machine.poke_io(0xd017, 255 * u8::from(are_tall));
        let mut shown = [0; 8];
        for (frame, offsets) in frames.into_iter().enumerate() {
            let (camera, heights) = (rig.camera(), creeper.heights(offsets));
            rig.machine.ram_mut()[0x200..0x208].copy_from_slice(&heights);
            rig.fly(Joystick::empty());
            let expected = creeper.expected(camera, shown, are_tall);
            let difference = first_difference(rig.machine.frame().pixels(), expected.pixels());
            prop_assert_eq!(difference, None, "frame {}, camera {:?}, {:?}", frame, camera, shown);
            shown = heights;
        }
    }
}

/// Our C64 draws a line whole, so its pixels would not show a write that came too early.
#[test]
fn the_exact_write_lands_on_the_same_cycle_of_every_chip() {
    let creeper = Creeper::new(layout(ONE_OF_EACH_SPLIT[0]));
    for revision in REVISIONS {
        let mut rig = Rig::new(creeper.program.clone(), revision);
        for _ in 0..16 {
            rig.run_to("split_write");
            rig.machine.step().unwrap();
            assert_eq!((rig.machine.line(), rig.machine.cycle() - 1), (215, 58), "{revision:?}");
        }
    }
}
