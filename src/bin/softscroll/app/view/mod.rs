//! How the window looks. It draws in memory, and hands the display a short list of layers.

mod beam;
mod canvas;
mod font;
mod footer;
mod heading;
mod help;
mod layer;
mod layout;
mod marks;
mod memory;
mod sheet;
mod theme;
mod timing;

use softscroll::demo::{Buffer, Demo};
use softscroll::vic::ScreenCell;

use super::App;
use super::inspection;
use super::running::Running;
use super::status::Status;
use crate::picture::to_rgba;
use canvas::{Area, Canvas, Point, Rgba};
pub(crate) use layer::Layer;
use layout::Placement;
pub(crate) use layout::WINDOW_SIZE;
pub(crate) use theme::BACKDROP;

#[derive(Clone, Copy)]
pub(crate) enum Mouse {
    Move(Point),
    Press,
    Release,
}

pub(crate) struct View {
    /// As last drawn, which is what the pointer points at.
    place: Placement,
    pointer: Option<Point>,
    /// On the level's map, or with the beam.
    is_dragging: bool,
    picture: Vec<Rgba>,
    sheet: Canvas,
    footer: Canvas,
    help: Canvas,
}

impl View {
    pub(crate) fn new() -> Self {
        Self {
            place: Placement::default(),
            pointer: None,
            is_dragging: false,
            picture: Vec::new(),
            sheet: Canvas::default(),
            footer: Canvas::default(),
            help: Canvas::default(),
        }
    }

    pub(crate) fn point(&mut self, app: &mut App, event: Mouse) {
        match event {
            Mouse::Move(point) if self.pointer == Some(point) => return,
            Mouse::Move(point) => self.pointer = Some(point),
            Mouse::Press | Mouse::Release => self.is_dragging = false,
        }
        let Some([x, y]) = self.pointer.and_then(|point| self.place.on_sheet(point)) else {
            return;
        };
        let is_press = matches!(event, Mouse::Press) && !app.switches.help;
        if let Some(game) = app.running().map(Running::game) {
            let line = beam::line_at(game, [x, y]);
            self.is_dragging |= is_press && line.is_some();
            line.filter(|_| self.is_dragging).into_iter().for_each(|line| app.go_to_line(line));
        } else if let Some(map) = &app.minimap {
            self.is_dragging |= is_press && layout::MINIMAP.locate([x, y]).is_some();
            if self.is_dragging {
                let area = sheet::minimap_area(map);
                let point = [x - area.x, y - area.y].map(|length| length.max(0) as u32);
                app.go_to(map.corner_for(point, inspection::window(app.flight.demo())));
            }
        }
    }

    /// The size that holds all but the footer, pixel for pixel.
    pub(crate) fn wanted_size(app: &App) -> Point {
        let picture = app.show().format();
        if app.is_inspecting() {
            layout::SHEET_SIZE
        } else {
            [picture.width as i32, picture.height as i32]
        }
    }

    /// The layers of a window of this size, from the back to the front.
    pub(crate) fn draw(&mut self, app: &mut App, window: Point) -> Vec<Layer<'_>> {
        let format = app.show().format();
        to_rgba(app.pixels(), format.palette, &mut self.picture);
        let size = [format.width as i32, format.height as i32];
        self.place = Placement::new(window, size, app.is_inspecting(), app.host.has_footer);
        let (place, demo) = (self.place, app.flight.demo());
        let is_model = app.effect().is_none() && app.running().is_none();
        let pointed = self.pointed_cell(demo).filter(|_| is_model);
        app.pointed = pointed.map(|(_, cell)| demo.position_under(cell));

        let mut layers = Vec::new();
        if let Some((at, scale)) = place.sheet {
            match app.running() {
                Some(running) => {
                    let pointer = self.pointer.and_then(|point| place.on_sheet(point));
                    beam::draw(&mut self.sheet, running.game(), pointer);
                }
                None => sheet::draw(&mut self.sheet, app, pointed),
            }
            layers.push(Layer::of(&self.sheet, at, scale));
        }
        // The beam's sheet has the picture on it.
        if is_model || place.sheet.is_none() {
            let (at, scale) = ([place.picture.x, place.picture.y], place.picture_scale as f32);
            layers.push(Layer::Image { pixels: &self.picture, size, at, scale });
        }
        if is_model && app.switches.grid {
            layers.extend(marks::grid(demo, place));
        }
        if is_model && place.sheet.is_some() {
            layers.extend(marks::split(demo, place));
            layers.extend(marks::stars(demo, place));
            layers.extend(
                pointed.into_iter().flat_map(|(_, it)| marks::cell(demo, place, it, theme::WHITE)),
            );
        }

        let (scale, [width, height]) = (place.text_scale, window.map(|length| length as f32));
        if app.host.has_footer {
            let width = (width / scale).ceil() as i32;
            footer::draw(&mut self.footer, width, &Status::of(app), app.host.word);
            let top = window[1] - (self.footer.size[1] as f32 * scale) as i32;
            layers.push(Layer::of(&self.footer, [0, top], scale));
        }

        if app.switches.help {
            help::draw(&mut self.help, app.host.has_footer);
            let [card_width, card_height] = self.help.size.map(|length| length as f32);
            let scale = scale.min(width / card_width).min(height / card_height);
            let whole = Area::new(0, 0, window[0], window[1]);
            let card = whole.centre([card_width, card_height].map(|it| (it * scale) as i32));
            layers.push(Layer::Fill(whole, theme::faded(theme::BLACK, 140)));
            layers.push(Layer::of(&self.help, [card.x, card.y], scale));
        }
        layers
    }

    fn pointed_cell(&self, demo: &Demo) -> Option<(Buffer, ScreenCell)> {
        let pointer = self.pointer?;
        match self.place.on_picture(pointer) {
            Some(pixel) => Some((demo.active_buffer(), inspection::cell_at(demo, pixel)?)),
            None => sheet::cell_at(demo, self.place.on_sheet(pointer)?)
                .filter(|&(_, cell)| !inspection::is_panels(demo, cell)),
        }
    }
}
