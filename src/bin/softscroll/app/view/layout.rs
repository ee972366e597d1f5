//! Where things go: on the inspector's sheet, in its own pixels, and in the window, in physical ones.

use super::canvas::{Area, Point};

pub(crate) const WINDOW_SIZE: Point = [1280, 720];
pub(super) const STATUS_HEIGHT: i32 = 24;
/// Blank at the sheet's sides, so a window whose borders take a few pixels need not shrink it.
const SPARE_WIDTH: i32 = 24;
/// Kept free below the sheet, if there is that much, so that messages cover nothing.
const MESSAGE_ROOM: i32 = 44;
/// The same below the picture.
const ONE_MESSAGE: i32 = 20;

/// A panel's area is its contents. Its heading is this far above.
pub(super) const HEADING: i32 = 18;

/// Where the inspector's panels are. A flight and a program each have their own.
#[derive(Debug, PartialEq)]
pub(super) struct Sheet {
    pub(super) is_column: bool,

    pub(super) flight_size: Point,
    pub(super) picture: Area,
    pub(super) steps: Area,
    pub(super) raster_time: Area,
    pub(super) registers: Area,
    pub(super) minimap: Area,
    pub(super) reading: Area,
    pub(super) buffers: [Area; 2],
    pub(super) colour_ram: Area,
    pub(super) star_char: Area,

    pub(super) program_size: Point,
    /// The size of a pixel, a raster line and a cycle. The next two are as high as a frame has lines.
    pub(super) beam_scale: i32,
    pub(super) frame: Area,
    pub(super) cycles: Area,
    pub(super) memory: Area,
    pub(super) race: Area,
    pub(super) costs: Area,
}

/// With the status line, one and a half times this fits a maximised window on a 1080-line screen.
const WIDE: Sheet = Sheet {
    is_column: false,
    flight_size: [1280, 646],
    picture: Area::new(16, 6, 656, 400),
    steps: Area::new(688, 26, 576, 78),
    raster_time: Area::new(688, 136, 576, 32),
    registers: Area::new(688, 198, 576, 46),
    minimap: Area::new(688, 276, 576, 76),
    reading: Area::new(688, 384, 576, 30),
    buffers: [Area::new(16, 444, 320, 200), Area::new(352, 444, 320, 200)],
    colour_ram: Area::new(688, 444, 320, 200),
    star_char: Area::new(1024, 444, 240, 200),
    program_size: [1280, 646],
    beam_scale: 2,
    frame: Area::new(48, 20, 672, 0),
    cycles: Area::new(730, 20, 130, 0),
    memory: Area::new(880, 20, 384, 200),
    race: Area::new(880, 248, 384, 200),
    costs: Area::new(880, 530, 384, 114),
};

/// For a phone.
const COLUMN: Sheet = Sheet {
    is_column: true,
    flight_size: [400, 1720],
    picture: Area::new(8, 4, 384, 240),
    steps: Area::new(8, 308, 384, 78),
    raster_time: Area::new(8, 418, 384, 48),
    registers: Area::new(8, 498, 384, 94),
    minimap: Area::new(8, 624, 384, 76),
    reading: Area::new(8, 732, 384, 62),
    buffers: [Area::new(40, 826, 320, 200), Area::new(40, 1056, 320, 200)],
    colour_ram: Area::new(40, 1286, 320, 200),
    star_char: Area::new(40, 1516, 320, 200),
    program_size: [440, 1010],
    beam_scale: 1,
    frame: Area::new(30, 38, 336, 0),
    cycles: Area::new(372, 38, 65, 0),
    memory: Area::new(28, 378, 384, 200),
    race: Area::new(28, 606, 384, 200),
    costs: Area::new(28, 888, 384, 114),
};

pub(super) const SHEETS: [&Sheet; 2] = [&WIDE, &COLUMN];

impl Sheet {
    pub(super) fn size(&self, is_program: bool) -> Point {
        if is_program { self.program_size } else { self.flight_size }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Placement {
    pub(super) picture: Area,
    /// Always whole.
    pub(super) picture_scale: i32,
    /// The size of a pixel of text.
    pub(super) text_scale: f32,
    /// If the inspector is open.
    pub(super) sheet: Option<PlacedSheet>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PlacedSheet {
    pub(super) panels: &'static Sheet,
    pub(super) corner: Point,
    pub(super) scale: f32,
}

impl Placement {
    /// `inspected` says whether the inspector shows a program, if it is open.
    pub(super) fn new(
        window: Point,
        picture: Point,
        inspected: Option<bool>,
        has_footer: bool,
    ) -> Self {
        let [status_height, message_room, one_message] =
            [STATUS_HEIGHT, MESSAGE_ROOM, ONE_MESSAGE].map(|it| if has_footer { it } else { 0 });
        let [width, height] = window.map(|length| length as f32);
        let fit = |sheet: &Sheet| {
            let [across, down] = sheet.size(inspected == Some(true));
            let across = if sheet.is_column { across } else { across - SPARE_WIDTH };
            (width / across as f32).min(height / (down + status_height) as f32)
        };
        // The sheet has room for the picture at twice its size. So its scale goes in steps of a
        // half, which give the picture a whole scale.
        let text_scale = ((2.0 * fit(&WIDE)).floor() / 2.0).max(1.0);
        let above_status = height - (status_height as f32 * text_scale).ceil();
        let sheet = inspected.map(|is_program| {
            let panels = if fit(&COLUMN) > fit(&WIDE) { &COLUMN } else { &WIDE };
            let [across, down] = panels.size(is_program).map(|length| length as f32);
            let most = fit(panels).min(above_status / down).max(0.1);
            // Text is less sharp at any other scale, so that is used only if it is clearly larger.
            let scale = if most < 1.1 * text_scale { most.min(text_scale) } else { most };
            let top = (above_status - (down + message_room as f32) * scale) / 2.0;
            let corner = [(width - across * scale) / 2.0, top.max(0.0)].map(|it| it as i32);
            PlacedSheet { panels, corner, scale }
        });
        let room = sheet.map_or(Area::new(0, 0, window[0], above_status as i32), |sheet| {
            let Area { x, y, w, h } = sheet.panels.picture;
            let [x, y, w, h] = [x, y, w, h].map(|length| (length as f32 * sheet.scale) as i32);
            Area::new(sheet.corner[0] + x, sheet.corner[1] + y, w, h)
        });
        let picture_scale = (room.w / picture[0]).min(room.h / picture[1]).max(1);
        let mut picture = room.centre(picture.map(|length| length * picture_scale));
        if sheet.is_none() {
            let lowest = room.h - picture.h - (one_message as f32 * text_scale) as i32;
            picture.y = picture.y.min(lowest).max(0);
        }
        Self { picture, picture_scale, text_scale, sheet }
    }

    /// The pixel of the picture at a point of the window.
    pub(super) fn on_picture(self, point: Point) -> Option<Point> {
        Some(self.picture.locate(point)?.map(|length| length / self.picture_scale))
    }

    /// The pixel of the sheet at a point of the window, even beyond the sheet's edges.
    pub(super) fn on_sheet(self, point: Point) -> Option<Point> {
        let PlacedSheet { corner, scale, .. } = self.sheet?;
        Some([0, 1].map(|axis| ((point[axis] - corner[axis]) as f32 / scale).floor() as i32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_takes_the_largest_whole_scale_that_fits() {
        let scales = |window| {
            [None, Some(false)]
                .map(|inspect| Placement::new(window, [320, 200], inspect, true).picture_scale)
        };
        assert_eq!(scales(WINDOW_SIZE), [3, 2]);
        assert_eq!(scales([1264, 690]), [3, 2]);
        assert_eq!(scales([1920, 1010]), [4, 3]);
        assert_eq!(scales([1920, 1080]), [5, 3]);
        assert_eq!(scales([3840, 2160]), [10, 6]);
        assert_eq!(scales([640, 424]), [2, 1]);
        assert_eq!(scales([640, 423]), [1, 1]);
        assert_eq!(scales([1, 1]), [1, 1]);
    }

    #[test]
    fn the_inspector_is_a_column_on_a_phone_and_grows_on_a_large_screen() {
        let sheet = |window| Placement::new(window, [320, 200], Some(false), false).sheet.unwrap();
        let (phone, large) = (sheet([390, 1680]), sheet([1920, 900]));
        assert!(phone.panels.is_column && phone.scale > 0.95);
        assert!(!large.panels.is_column && large.scale > 1.35);
    }
}
