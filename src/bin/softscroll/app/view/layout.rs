//! Where things go: on the inspector's sheet, in its own pixels, and in the window, in physical ones.

use super::canvas::{Area, Point};

pub(crate) const WINDOW_SIZE: Point = [1280, 720];
pub(super) const STATUS_HEIGHT: i32 = 24;
/// With the status line, one and a half times this fits a maximised window on a 1080-line screen.
pub(super) const SHEET_SIZE: Point = [1280, 646];
/// Blank at the sheet's sides, so a window whose borders take a few pixels need not shrink it.
const SPARE_WIDTH: i32 = 24;
/// Kept free below the sheet, if there is that much, so that messages cover nothing.
const MESSAGE_ROOM: i32 = 44;
/// The same below the picture.
const ONE_MESSAGE: i32 = 20;

/// A panel's area is its contents. Its heading is this far above.
pub(super) const HEADING: i32 = 18;
pub(super) const PICTURE: Area = Area::new(16, 6, 656, 400);
pub(super) const BUFFERS: [Area; 2] = [Area::new(16, 444, 320, 200), Area::new(352, 444, 320, 200)];
pub(super) const COLOUR_RAM: Area = Area::new(688, 444, 320, 200);
pub(super) const STAR_CHAR: Area = Area::new(1024, 444, 240, 200);
pub(super) const STEPS: Area = Area::new(688, 26, 576, 78);
pub(super) const RASTER: Area = Area::new(688, 136, 576, 32);
pub(super) const REGISTERS: Area = Area::new(688, 198, 576, 46);
pub(super) const MINIMAP: Area = Area::new(688, 276, 576, 76);
pub(super) const READING: Area = Area::new(688, 384, 576, 30);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Placement {
    pub(super) picture: Area,
    /// Always whole.
    pub(super) picture_scale: i32,
    /// The size of a pixel of text.
    pub(super) text_scale: f32,
    /// The sheet's corner and scale, if the inspector is open.
    pub(super) sheet: Option<(Point, f32)>,
}

impl Placement {
    pub(super) fn new(
        window: Point,
        picture: Point,
        is_inspecting: bool,
        has_footer: bool,
    ) -> Self {
        let [status_height, message_room, one_message] =
            [STATUS_HEIGHT, MESSAGE_ROOM, ONE_MESSAGE].map(|it| if has_footer { it } else { 0 });
        let [width, height] = window.map(|length| length as f32);
        let needed_width = (SHEET_SIZE[0] - SPARE_WIDTH) as f32;
        let fit = (width / needed_width).min(height / (SHEET_SIZE[1] + status_height) as f32);
        // In halves, so that the picture, which the sheet has room for twice over, fills that room.
        let text_scale = ((2.0 * fit).floor() / 2.0).max(1.0);
        let above_status = height - (status_height as f32 * text_scale).ceil();
        let sheet = is_inspecting.then(|| {
            let scale = fit.min(above_status / SHEET_SIZE[1] as f32).clamp(0.1, text_scale);
            let left = (width - SHEET_SIZE[0] as f32 * scale) / 2.0;
            let top = (above_status - (SHEET_SIZE[1] + message_room) as f32 * scale) / 2.0;
            ([left as i32, top.max(0.0) as i32], scale)
        });
        let room =
            sheet.map_or(Area::new(0, 0, window[0], above_status as i32), |([x, y], scale)| {
                let scaled = |length: i32| (length as f32 * scale) as i32;
                Area::new(
                    x + scaled(PICTURE.x),
                    y + scaled(PICTURE.y),
                    scaled(PICTURE.w),
                    scaled(PICTURE.h),
                )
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
        let (corner, scale) = self.sheet?;
        Some([0, 1].map(|axis| ((point[axis] - corner[axis]) as f32 / scale).floor() as i32))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_takes_the_largest_whole_scale_that_fits() {
        let scales = |window| {
            [false, true]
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
}
