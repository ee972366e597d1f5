//! The four steps, done in the chip's memory.

use std::ops::Range;

use super::{Buffer, Direction, Geometry, Scroller, Step};
use crate::level::{Cell, Position};
use crate::vic::{Chip, Colour, ScreenCell, ScreenCode};

/// The colours of the cells that step 3 drew. Colour RAM has no second buffer, so step 4 writes
/// them.
pub(super) type EdgeColours = [Colour; ScreenCell::COLUMNS + ScreenCell::ROWS];

impl Scroller {
    pub(super) fn run(&mut self, step: Step, direction: Direction, chip: &mut Chip) {
        self.work.steps[step as usize] = true;
        let (rows, middle) = (self.geometry.rows(), self.geometry.middle_row());
        match step {
            Step::ShiftUpper => self.shift(rows.start..middle, direction, chip),
            Step::ShiftLower => self.shift(middle..rows.end, direction, chip),
            Step::DrawEdges => {
                self.draw_edges(direction, chip);
                self.erase_stars(direction, chip);
                self.print_stars(self.active.other(), chip);
            }
            Step::Flip => {
                self.active = self.active.other();
                if self.scrolls_colour() {
                    self.scroll_colour(direction, chip);
                }
                self.colour_stars(chip);
            }
        }
    }

    fn shift(&mut self, half: Range<usize>, direction: Direction, chip: &mut Chip) {
        let [from, to] = [self.active, self.active.other()].map(|it| usize::from(it.offset()));
        for copy in row_copies(self.geometry, direction).filter(|copy| half.contains(&copy.row)) {
            chip.bank.copy_within(from + copy.from.start..from + copy.from.end, to + copy.to);
            let columns = (1 << copy.from.len()) - 1;
            self.work.written[copy.row] |= columns << (copy.to % ScreenCell::COLUMNS);
        }
        self.scrub_layers(direction, chip);
    }

    fn draw_edges(&mut self, direction: Direction, chip: &mut Chip) {
        let Position { column, row } = self.corner();
        // A lap is added, so that a step back over a seam does not go below 0.
        let [across, down] = self.level.laps().map(Option::unwrap_or_default);
        let corner = Position {
            column: (column + across).saturating_add_signed(direction[0].into()),
            row: (row + down).saturating_add_signed(direction[1].into()),
        };
        for (slot, cell) in edge_cells(self.geometry, direction).enumerate() {
            let Cell { code, colour } = self.cell(self.under(corner, cell));
            self.write(self.active.other(), cell, code, chip);
            self.edge_colours[slot] = colour;
        }
    }

    /// The 6502 engine does this in bands of rows, to stay ahead of the beam (`colour.asm`). The
    /// result is the same.
    fn scroll_colour(&self, direction: Direction, chip: &mut Chip) {
        let before = chip.colour_ram;
        for copy in row_copies(self.geometry, direction) {
            chip.colour_ram[copy.to..][..copy.from.len()].copy_from_slice(&before[copy.from]);
        }
        for (cell, colour) in edge_cells(self.geometry, direction).zip(self.edge_colours) {
            chip.colour_ram[cell.offset()] = colour;
        }
    }

    /// Fills both buffers and colour RAM from the map.
    pub(super) fn draw_whole_screen(&mut self, chip: &mut Chip) {
        for cell in self.geometry.cells() {
            let Cell { code, colour } = self.cell(self.under(self.corner(), cell));
            Buffer::A.set_code(chip, cell, code);
            Buffer::B.set_code(chip, cell, code);
            chip.colour_ram[cell.offset()] =
                if self.scrolls_colour() { colour } else { self.fixed_colour(cell) };
        }
        self.print_stars(self.active, chip);
        self.colour_stars(chip);
    }

    /// The code and colour that are written for a cell of the level.
    pub(crate) fn cell(&self, position: Position) -> Cell {
        let (cell, sky) = (self.level.cell(position), self.level.sky());
        let is_repainted = cell.code == sky.code && self.repaints_sky();
        if is_repainted { Cell { colour: sky.colour, ..cell } } else { cell }
    }

    /// A cell's colour when colour RAM does not scroll. If the level is smaller than the screen,
    /// the camera cannot move on that axis, so the same screen cells are always outside the level.
    pub(super) fn fixed_colour(&self, cell: ScreenCell) -> Colour {
        let Position { column, row } = self.under(Position::default(), cell);
        let is_inside = column < self.level.width() && row < self.level.height();
        if is_inside { self.level.main_colour() } else { self.level.outside().colour }
    }

    pub(super) fn write(
        &mut self,
        to: Buffer,
        cell: ScreenCell,
        code: ScreenCode,
        chip: &mut Chip,
    ) {
        to.set_code(chip, cell, code);
        self.work.written[cell.row()] |= 1 << cell.column();
    }

    /// The level cell under `cell` while `corner` is in the playfield's top left corner.
    pub(crate) fn under(&self, corner: Position, cell: ScreenCell) -> Position {
        let row = cell.row().saturating_sub(self.geometry.rows().start);
        let column = corner.column + cell.column() as u32;
        self.level.wrapped(Position { column, row: corner.row + row as u32 })
    }
}

/// The part of one screen row that a shift copies, as offsets from the start of the screen.
struct RowCopy {
    row: usize,
    from: Range<usize>,
    to: usize,
}

fn row_copies(geometry: Geometry, [across, down]: Direction) -> impl Iterator<Item = RowCopy> {
    let length = geometry.columns - usize::from(across != 0);
    geometry.rows().filter_map(move |row| {
        let from_row =
            row.checked_add_signed(down.into()).filter(|it| geometry.rows().contains(it));
        let from = ScreenCell::new(usize::from(across > 0), from_row?)?;
        let to = ScreenCell::new(usize::from(across < 0), row)?;
        Some(RowCopy { row, from: from.offset()..from.offset() + length, to: to.offset() })
    })
}

/// The cells that a move uncovers: a column, a row or both.
fn edge_cells(geometry: Geometry, [across, down]: Direction) -> impl Iterator<Item = ScreenCell> {
    let edge = |heading: i8, cells: Range<usize>| match heading {
        0 => None,
        ..0 => Some(cells.start),
        1.. => Some(cells.end - 1),
    };
    let (columns, rows) = (0..geometry.columns, geometry.rows());
    let (new_column, new_row) = (edge(across, columns.clone()), edge(down, rows.clone()));
    let column = rows.map_while(move |row| ScreenCell::new(new_column?, row));
    column.chain(columns.map_while(move |column| ScreenCell::new(column, new_row?)))
}
