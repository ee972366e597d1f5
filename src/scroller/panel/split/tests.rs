//! Sprites at the raster split.

use crate::demo::{Axes, Demo, Panel, PanelPlace, Settings};
use crate::level::Level;
use crate::vic::{Colour, Frame, Sprite, SpriteFlags};

/// The lines were measured in VICE. The ship never reaches the split, but a game's sprites do.
#[test]
fn a_sprite_across_the_split_overhangs_the_playfield_by_one_line() {
    let pink = Colour::new(10);
    for (axes, place, y, lines) in [
        (Axes::Both, PanelPlace::Bottom, 205, 206..217),
        (Axes::X, PanelPlace::Bottom, 205, 206..220),
        (Axes::X, PanelPlace::Top, 60, 76..103),
    ] {
        let panel = Some(Panel { at: place, ..Panel::new(3) });
        let settings = Settings { ship: false, axes, panel, ..Settings::default() };
        let mut chip = Demo::new(Level::built_in(), &settings).unwrap().chip().clone();
        let flags = SpriteFlags::ENABLED | SpriteFlags::TALL;
        chip.registers.set_sprite(7, Sprite { x: 100, y, colour: pink, flags });
        // Sprite 7's pointer is 0, so this is its shape.
        chip.bank[..64].fill(0xff);

        let mut frame = Frame::new();
        chip.draw(&mut frame);
        let rows = (Frame::FIRST_LINE..).zip(frame.pixels().chunks(Frame::WIDTH));
        let shown = rows.filter(|(_, row)| row[80] == pink.index()).map(|(line, _)| line);
        assert!(shown.eq(lines), "{axes:?}, {place:?}");
    }
}
