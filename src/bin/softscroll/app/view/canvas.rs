//! An image in memory, and the few things that are drawn on it. All drawing is clipped.

use super::font;

pub(crate) type Rgba = [u8; 4];
/// Horizontal, then vertical.
pub(crate) type Point = [i32; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) w: i32,
    pub(crate) h: i32,
}

impl Area {
    pub(super) const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub(super) const fn right(self) -> i32 {
        self.x + self.w
    }

    pub(super) const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub(super) const fn grown(self, by: i32) -> Self {
        Self::new(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)
    }

    /// An area of this size in the middle of `self`.
    pub(super) const fn centre(self, [w, h]: Point) -> Self {
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    pub(super) fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// `point` from the top left corner, if it is inside.
    pub(super) fn locate(self, [x, y]: Point) -> Option<Point> {
        let is_inside = (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y);
        is_inside.then_some([x - self.x, y - self.y])
    }

    /// The top, bottom, left and right edges, on the inside and without overlap.
    pub(super) const fn edges(self, thickness: i32) -> [Self; 4] {
        let (y, h) = (self.y + thickness, self.h - 2 * thickness);
        [
            Self { h: thickness, ..self },
            Self { y: self.bottom() - thickness, h: thickness, ..self },
            Self::new(self.x, y, thickness, h),
            Self::new(self.right() - thickness, y, thickness, h),
        ]
    }
}

#[derive(Default)]
pub(super) struct Canvas {
    pub(super) size: Point,
    pub(super) pixels: Vec<Rgba>,
}

impl Canvas {
    pub(super) fn reset(&mut self, size: Point, colour: Rgba) {
        self.size = size.map(|length| length.max(1));
        self.pixels.clear();
        self.pixels.resize((self.size[0] * self.size[1]) as usize, colour);
    }

    pub(super) fn bounds(&self) -> Area {
        Area::new(0, 0, self.size[0], self.size[1])
    }

    pub(super) fn dot(&mut self, [x, y]: Point, colour: Rgba) {
        if self.bounds().locate([x, y]).is_some() {
            self.pixels[(y * self.size[0] + x) as usize] = colour;
        }
    }

    /// A colour that is not opaque tints what is there.
    pub(super) fn fill(&mut self, area: Area, colour: Rgba) {
        let (area, alpha) = (area.within(self.bounds()), u16::from(colour[3]));
        let mix = |old: u8, new: u8| {
            ((u16::from(old) * (255 - alpha) + u16::from(new) * alpha) / 255) as u8
        };
        for y in (area.y..area.bottom()).filter(|_| area.w > 0) {
            let row = &mut self.pixels[(y * self.size[0] + area.x) as usize..][..area.w as usize];
            if alpha == 255 {
                row.fill(colour);
            } else {
                for [r, g, b, _] in row {
                    (*r, *g, *b) = (mix(*r, colour[0]), mix(*g, colour[1]), mix(*b, colour[2]));
                }
            }
        }
    }

    pub(super) fn outline(&mut self, area: Area, thickness: i32, colour: Rgba) {
        area.edges(thickness).into_iter().for_each(|edge| self.fill(edge, colour));
    }

    /// Returns the x at which the text ends.
    pub(super) fn text(&mut self, [mut x, y]: Point, colour: Rgba, text: &str) -> i32 {
        for letter in text.chars().map(font::letter) {
            letter.dots.iter().for_each(|[across, down]| self.dot([x + across, y + down], colour));
            x += letter.advance;
        }
        x
    }

    /// Pieces of text end to end. Returns the x at which they end.
    pub(super) fn spans(&mut self, [x, y]: Point, spans: &[(Rgba, &str)]) -> i32 {
        spans.iter().fold(x, |x, &(colour, text)| self.text([x, y], colour, text))
    }

    /// Text that ends at `right`. Returns the x at which it starts.
    pub(super) fn text_before(&mut self, [right, y]: Point, colour: Rgba, text: &str) -> i32 {
        let x = right + 1 - font::width(text);
        self.text([x, y], colour, text);
        x
    }

    /// Text in a box with rounded corners, [`tag_width`] wide. Returns the x at which it ends.
    pub(super) fn tag(&mut self, [x, y]: Point, [ink, paper]: [Rgba; 2], text: &str) -> i32 {
        let area = Area::new(x, y - 3, tag_width(text), font::HEIGHT + 4);
        self.fill(Area { x: x + 1, w: area.w - 2, ..area }, paper);
        self.fill(Area { y: area.y + 1, h: area.h - 2, ..area }, paper);
        self.text([x + (area.w + 1 - font::width(text)) / 2, y], ink, text);
        area.right()
    }
}

pub(super) fn tag_width(text: &str) -> i32 {
    (font::width(text) + 9).max(16)
}
