//! `ss_backgrounds` recolours the playfield from the next frame on, and leaves the panel alone.

use super::rig::{Rig, ship_on, without_game};
use super::{ONE_OF_EACH_SPLIT, ecm_and_hires_and_multicolour, layout};
use crate::demo::{Demo, Layout, Settings};
use crate::export::{Extras, VideoStandard};
use crate::support::first_difference;
use crate::support::window::in_layout;
use crate::vic::Frame;

#[test]
fn new_backgrounds_show_in_the_next_frame_until_a_level_starts() {
    let layouts = ONE_OF_EACH_SPLIT.map(layout).into_iter().chain([Layout::default()]);
    for (layout, world) in layouts.zip(ecm_and_hires_and_multicolour().into_iter().cycle()) {
        let settings = in_layout(Settings { ship: false, ..Settings::default() }, layout);
        let mut flashed = world.clone();
        flashed.recipe.backgrounds = [2, 7, 13, 4];
        let [before, after] = [&world, &flashed].map(|world| {
            let (demo, mut frame) = (Demo::new(world.level(), &settings).unwrap(), Frame::new());
            demo.draw(&mut frame);
            frame
        });
        let program = ship_on(&[world.level(), world.level()], &settings, &Extras::default());
        let mut rig = Rig::new(without_game(program.unwrap()), VideoStandard::Ntsc);
        let assert_shows = |rig: &mut Rig, playfield: &Frame| {
            rig.run_to("frame");
            let pixel = |at: usize| {
                if layout.playfield().contains((at % 320, at / 320)) { playfield } else { &before }
                    .pixels()[at]
            };
            assert_eq!(
                first_difference(
                    rig.machine.frame().pixels(),
                    &Vec::from_iter((0..64000).map(pixel))
                ),
                None,
                "{layout:?}"
            );
        };
        rig.run_to("game_frame");
        rig.bytes("ss_backgrounds")[..4].copy_from_slice(&flashed.recipe.backgrounds);
        assert_shows(&mut rig, &before);
        assert_shows(&mut rig, &after);
        rig.run_to("game_frame");
        rig.call("start_level", [1, 0, 0]);
        (0..2).for_each(|_| rig.run_to("frame"));
        assert_shows(&mut rig, &before);
    }
}
