//! Collects key and mouse events, and passes them to the app.

use std::collections::HashSet;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use crate::app::App;
use crate::app::keys::Action;
use crate::app::view::{Mouse, View};

/// Every event since the last refresh, in order. Polling the keys could merge two quick presses.
#[derive(Default)]
pub(crate) struct Events {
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
    /// Passes the events to the app, and returns whether there were any.
    pub(crate) fn deliver(&mut self, app: &mut App, view: &mut View) -> bool {
        let were_any = !self.queue.is_empty();
        for event in self.queue.drain(..) {
            match event {
                Event::Held(actions) => app.hold(&actions),
                Event::Press(action) => app.act(action),
                Event::Mouse(event) => view.point(app, event),
            }
        }
        were_any
    }

    fn note_held(&mut self) {
        let actions = self.down.iter().filter_map(|&key| Action::of_key(key));
        self.queue.push(Event::Held(actions.collect()));
    }

    /// Ignores keys with a modifier, such as Alt-Tab, because the desktop uses those.
    fn press(&mut self, action: Option<Action>, modifiers: KeyMods, is_repeat: bool) {
        let is_ours = !(modifiers.alt || modifiers.ctrl || modifiers.logo);
        let action = action.filter(|action| is_ours && (!is_repeat || action.repeats()));
        self.queue.extend(action.map(Event::Press));
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    /// The repeat flag is wrong after a key was released in another window, so we track repeats
    /// ourselves.
    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        let is_repeat = !self.down.insert(key);
        self.note_held();
        self.press(Action::of_key(key), modifiers, is_repeat);
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.down.remove(&key);
        // macOS does not report a key that is released while Cmd is down.
        if matches!(key, KeyCode::LeftSuper | KeyCode::RightSuper) {
            self.down.clear();
        }
        self.note_held();
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, is_repeat: bool) {
        // Windows reports AltGr as Ctrl with Alt.
        let is_alt_gr = modifiers.ctrl && modifiers.alt;
        let modifiers = if is_alt_gr { KeyMods::default() } else { modifiers };
        self.press(Action::of_character(character), modifiers, is_repeat);
    }

    /// This is also sent when the window loses the keyboard focus.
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
