//! Playing in a window.
#![allow(dead_code)]

mod clock;
mod flight;
mod history;
mod stick;

use std::time::Instant;

use macroquad::prelude::*;
use softscroll::demo::Joystick;
use softscroll::vic::{Frame, PALETTE};

use crate::args::PlayArgs;
use crate::commands::take_off;
use crate::failure::Result;
use crate::input::Inputs;
use crate::rgba;
use clock::Clock;
use flight::Flight;

pub(crate) fn play(args: &PlayArgs) -> Result<()> {
    let (scene, mut inputs) = (&args.scene, Inputs::default());
    scene.check()?;
    let script = scene.joy.as_ref().map(|script| inputs.script(script)).transpose()?;
    let demo = take_off(scene.flight.level.path.as_deref(), &scene.settings(), &mut inputs)?;
    let conf = Conf {
        window_title: "softscroll".into(),
        window_width: 960,
        window_height: 600,
        ..Conf::default()
    };
    macroquad::Window::from_config(conf, run(Flight::new(demo, script), Clock::new(args.vsync)));
    Ok(())
}

async fn run(mut flight: Flight, mut clock: Clock) {
    let (mut frame, mut colours, mut last) = (Frame::new(), Vec::new(), Instant::now());
    let texture = Texture2D::from_rgba8(320, 200, &vec![0; 4 * frame.pixels().len()]);
    texture.set_filter(FilterMode::Nearest);
    let arrows = [
        (KeyCode::Up, Joystick::UP),
        (KeyCode::Down, Joystick::DOWN),
        (KeyCode::Left, Joystick::LEFT),
        (KeyCode::Right, Joystick::RIGHT),
    ];
    while !is_key_pressed(KeyCode::Escape) {
        for (code, key) in arrows.into_iter().chain([(KeyCode::M, Joystick::FIRE)]) {
            flight.stick.held.set(key - Joystick::FIRE, is_key_down(code));
            if is_key_pressed(code) {
                flight.stick.tap(key);
            }
        }
        let elapsed = last.elapsed();
        last += elapsed;
        (0..clock.steps_due(elapsed, 50.0)).for_each(|_| flight.forward());
        flight.demo().draw(&mut frame);
        rgba::convert(frame.pixels(), &PALETTE, &mut colours);
        texture.update_from_bytes(320, 200, colours.as_flattened());
        let scale = (Vec2::from(miniquad::window::screen_size()) / texture.size()).min_element();
        let dest_size = Some(texture.size() * scale.floor().max(1.0) / screen_dpi_scale());
        draw_texture_ex(
            &texture,
            0.0,
            0.0,
            WHITE,
            DrawTextureParams { dest_size, ..Default::default() },
        );
        std::thread::sleep(clock.wait(50.0).saturating_sub(last.elapsed()));
        next_frame().await;
    }
}
