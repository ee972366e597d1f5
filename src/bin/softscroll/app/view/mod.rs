//! How the window looks. It draws in memory, and hands the display a short list of layers.

mod beam;
mod canvas;
mod depth;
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

use super::inspection;
use super::minimap::Minimap;
use super::status::Status;
use super::{App, keys};
use crate::picture::to_rgba;
use canvas::{Area, Canvas, Point, Rgba};
pub(crate) use layer::Layer;
pub(crate) use layout::WINDOW_SIZE;
use layout::{PlacedSheet, Placement};
pub(crate) use theme::BACKDROP;

#[derive(Clone, Copy)]
pub(crate) enum Mouse {
    Move(Point),
    Press,
    Release,
}

pub(crate) struct View {
    /// The layout that was last drawn. The pointer's place is read against it.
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
        let point = self.pointer.and_then(|point| self.place.on_sheet(point));
        let Some(([x, y], PlacedSheet { panels, .. })) = point.zip(self.place.sheet) else {
            return;
        };
        let is_press = matches!(event, Mouse::Press) && !app.switches.help;
        if let Some(game) = app.shown().game() {
            let line = beam::line_at(panels, game, [x, y]);
            self.is_dragging |= is_press && line.is_some();
            line.filter(|_| self.is_dragging).into_iter().for_each(|line| app.go_to_line(line));
        } else if let Some(map) = &app.minimap {
            self.is_dragging |= is_press && panels.minimap.locate([x, y]).is_some();
            if self.is_dragging {
                let area = sheet::minimap_area(panels.minimap, map);
                let point = [x - area.x, y - area.y].map(|length| length.max(0) as u32);
                app.go_to(map.corner_for(point, inspection::window(app.flight_demo())));
            }
        }
    }

    /// The size that holds all but the footer, pixel for pixel. The inspector has two: the wide
    /// one, and the column.
    pub(crate) fn wanted_sizes(app: &App) -> Vec<Point> {
        let (picture, is_program) = (app.shown().show().format(), app.shown().game().is_some());
        if app.is_inspecting() {
            layout::SHEETS.map(|sheet| sheet.size(is_program)).into()
        } else {
            vec![[picture.width as i32, picture.height as i32]]
        }
    }

    /// The layers of a window of this size, from the back to the front.
    pub(crate) fn draw(&mut self, app: &mut App, window: Point) -> Vec<Layer<'_>> {
        let format = app.shown().show().format();
        to_rgba(app.pixels(), format.palette, &mut self.picture);
        let size = [format.width as i32, format.height as i32];
        let is_model = app.shown().show().flight().is_some();
        let inspected = app.is_inspecting().then_some(!is_model);
        let place = Placement::new(window, size, inspected, app.host.is_window);
        self.place = place;
        if let Some(Area { w, h, .. }) =
            place.sheet.filter(|_| is_model).map(|it| it.panels.minimap)
        {
            let room = [w as u32, h as u32];
            let old = app.minimap.take().filter(|map| map.room == room);
            app.minimap = old.or_else(|| Some(Minimap::of(app.flight_demo().level(), room)));
        }
        let pointed = self.pointed_cell(app.flight_demo()).filter(|_| is_model);
        app.pointed = pointed.map(|(_, cell)| app.flight_demo().position_under(cell));

        let (demo, mut layers) = (app.flight_demo(), Vec::new());
        if let Some(PlacedSheet { panels, corner, scale }) = place.sheet {
            if is_model {
                sheet::draw(&mut self.sheet, panels, app, pointed);
            } else {
                let pointer = self.pointer.and_then(|point| place.on_sheet(point));
                beam::draw(&mut self.sheet, panels, app.shown(), pointer);
            }
            layers.push(Layer::of(&self.sheet, corner, scale));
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
        if app.host.is_window {
            let width = (width / scale).ceil() as i32;
            footer::draw(&mut self.footer, width, &Status::of(app), app.host.word);
            let top = window[1] - (self.footer.size[1] as f32 * scale) as i32;
            layers.push(Layer::of(&self.footer, [0, top], scale));
        }

        if app.switches.help {
            let keys = match (app.request().is_finished_program(), app.host.is_window) {
                (false, _) => keys::HELP,
                (true, true) => keys::GAME_HELP,
                (true, false) => keys::PAGE_GAME_HELP,
            };
            help::draw(&mut self.help, keys, app.host.is_window);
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
            None => sheet::cell_at(self.place.sheet?.panels, demo, self.place.on_sheet(pointer)?)
                .filter(|&(_, cell)| !inspection::is_panels(demo, cell)),
        }
    }
}
