//! The display: events in, textures out.

use std::cell::Cell;
use std::collections::HashSet;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, EventHandler, KeyMods};
use macroquad::prelude::*;

use super::icon;
use crate::app::App;
use crate::app::keys::Action;
use crate::app::view::{self, Layer, Mouse, View};
use crate::desktop::failure::{Failure, Result};

static IS_OPEN: AtomicBool = AtomicBool::new(false);

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
varying highp vec2 uv;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    uv = texcoord;
}";

/// Blends only the screen pixels that straddle two texels, so that text stays crisp at 1.5 times.
const SHARP_SHADER: &str = "#version 100
precision highp float;
varying highp vec2 uv;
uniform sampler2D Texture;
uniform vec3 size_and_scale;
void main() {
    vec2 texel = uv * size_and_scale.xy;
    vec2 seam = floor(texel + 0.5);
    texel = seam + clamp((texel - seam) * max(size_and_scale.z, 1.0), -0.5, 0.5);
    gl_FragColor = texture2D(Texture, texel / size_and_scale.xy);
}";

pub(crate) fn open(app: App) -> Result<()> {
    let conf = Conf {
        window_title: "softscroll".into(),
        window_width: view::WINDOW_SIZE[0],
        window_height: view::WINDOW_SIZE[1],
        high_dpi: true,
        icon: icon::ship(),
        ..Conf::default()
    };
    // macroquad has no other way to say that there is no display than to panic.
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if IS_OPEN.load(Ordering::Relaxed) {
            report_panic(info);
        }
    }));
    let outcome = Rc::new(Cell::new(Ok(())));
    let slot = Rc::clone(&outcome);
    let window = || macroquad::Window::from_config(conf, async move { slot.set(run(app).await) });
    match panic::catch_unwind(AssertUnwindSafe(window)) {
        Ok(()) => outcome.replace(Ok(())),
        Err(panic) if IS_OPEN.load(Ordering::Relaxed) => panic::resume_unwind(panic),
        Err(_) => Err(Failure::Refusal(
            "no display with OpenGL to open a window on; \
             `softscroll render --out frame.png` needs none"
                .into(),
        )),
    }
}

async fn run(mut app: App) -> Result<()> {
    IS_OPEN.store(true, Ordering::Relaxed);
    prevent_quit();
    let (subscriber, mut events) = (register_input_subscriber(), Events::default());
    let (mut view, mut screen) = (View::new(), Screen::new()?);
    let (mut is_fullscreen, mut last) = (false, Instant::now());
    app.begin();
    // The first frame is slow to appear, and the flight should not start unseen.
    let mut is_first = true;
    loop {
        repeat_all_miniquad_input(&mut events, subscriber);
        events.deliver(&mut app, &mut view);
        if app.switches.quit || is_quit_requested() {
            return app.finish();
        }
        if is_fullscreen != app.switches.fullscreen {
            is_fullscreen = app.switches.fullscreen;
            set_fullscreen(is_fullscreen);
        }
        let elapsed = last.elapsed();
        last += elapsed;
        app.pass_time(elapsed);
        let (width, height) = miniquad::window::screen_size();
        screen.show(&view.draw(&mut app, [width as i32, height as i32]));
        std::thread::sleep(app.clock.wait(app.frames_per_second()).saturating_sub(last.elapsed()));
        next_frame().await;
        if std::mem::take(&mut is_first) {
            last = Instant::now();
        }
    }
}

/// Every event since the last refresh, in order. Polling the keys would merge two quick taps.
#[derive(Default)]
struct Events {
    down: HashSet<KeyCode>,
    queue: Vec<Event>,
}

enum Event {
    /// From here on, the keys of these actions are down.
    Held(Vec<Action>),
    Press(Action),
    Mouse(Mouse),
}

impl Events {
    fn deliver(&mut self, app: &mut App, view: &mut View) {
        for event in self.queue.drain(..) {
            match event {
                Event::Held(actions) => app.hold(&actions),
                Event::Press(action) => app.act(action),
                Event::Mouse(event) => view.point(app, event),
            }
        }
    }

    fn note_held(&mut self) {
        let actions = self.down.iter().filter_map(|&key| Action::of_key(key));
        self.queue.push(Event::Held(actions.collect()));
    }

    /// Alt-Tab and its like belong to the desktop.
    fn press(&mut self, action: Option<Action>, modifiers: KeyMods, is_repeat: bool) {
        let is_ours = !(modifiers.alt || modifiers.ctrl || modifiers.logo);
        let action = action.filter(|action| is_ours && (!is_repeat || action.repeats()));
        self.queue.extend(action.map(Event::Press));
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    /// The repeat flag is wrong for a key that was let go in another window, so keep our own.
    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        let is_repeat = !self.down.insert(key);
        self.note_held();
        self.press(Action::of_key(key), modifiers, is_repeat);
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.down.remove(&key);
        self.note_held();
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, is_repeat: bool) {
        self.press(Action::of_character(character), modifiers, is_repeat);
    }

    /// Also sent when the window loses the keyboard.
    fn window_minimized_event(&mut self) {
        self.down.clear();
        self.note_held();
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.queue.push(Event::Mouse(Mouse::Move([x as i32, y as i32])));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.queue.extend((button == MouseButton::Left).then_some(Event::Mouse(Mouse::Press)));
    }

    fn mouse_button_up_event(&mut self, _button: MouseButton, _x: f32, _y: f32) {
        self.queue.push(Event::Mouse(Mouse::Release));
    }
}

struct Screen {
    /// One for each image of the last refresh.
    textures: Vec<Texture2D>,
    sharp: Material,
}

impl Screen {
    fn new() -> Result<Self> {
        let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: SHARP_SHADER };
        let uniforms = vec![UniformDesc::new("size_and_scale", UniformType::Float3)];
        let sharp = load_material(source, MaterialParams { uniforms, ..Default::default() })
            .map_err(|error| Failure::Refusal(format!("the graphics driver refused: {error}")))?;
        Ok(Self { textures: Vec::new(), sharp })
    }

    /// Layers are in physical pixels. macroquad draws in logical ones, hence the divisions.
    fn show(&mut self, layers: &[Layer]) {
        let (dpi, mut images) = (screen_dpi_scale(), 0);
        clear_background(Color::from(view::BACKDROP));
        for layer in layers {
            match *layer {
                Layer::Fill(area, colour) => {
                    let [x, y, w, h] = [area.x, area.y, area.w, area.h].map(|it| it as f32 / dpi);
                    draw_rectangle(x, y, w, h, Color::from(colour));
                }
                Layer::Image { pixels, size, at, scale } => {
                    let texture = self.upload(images, size, pixels.as_flattened());
                    images += 1;
                    if scale.fract() == 0.0 {
                        texture.set_filter(FilterMode::Nearest);
                    } else {
                        texture.set_filter(FilterMode::Linear);
                        gl_use_material(&self.sharp);
                        self.sharp.set_uniform("size_and_scale", texture.size().extend(scale));
                    }
                    let (dest_size, [x, y]) = (Some(texture.size() * scale / dpi), at);
                    let params = DrawTextureParams { dest_size, ..Default::default() };
                    draw_texture_ex(&texture, x as f32 / dpi, y as f32 / dpi, WHITE, params);
                    gl_use_default_material();
                }
            }
        }
    }

    fn upload(&mut self, slot: usize, [width, height]: [i32; 2], rgba: &[u8]) -> Texture2D {
        let size = vec2(width as f32, height as f32);
        if let Some(texture) = self.textures.get(slot).filter(|it| it.size() == size) {
            texture.update_from_bytes(width as u32, height as u32, rgba);
        } else {
            self.textures.truncate(slot);
            self.textures.push(Texture2D::from_rgba8(width as u16, height as u16, rgba));
        }
        self.textures[slot].clone()
    }
}
