//! What the example game chose and found, in words.

use std::fmt;

use super::course::{Course, Flight, Found};
use crate::demo::{Preset, Settings};
use crate::export::SpriteCount;

/// What the example chose and found. It displays as a few sentences on one line.
pub(super) struct Summary {
    /// Whether every frame has room for the game, on PAL and on NTSC.
    pub(super) has_time: bool,
    /// Whether the ship flies upwards, and not to the right.
    flies_up: bool,
    stages: usize,
    panel_rows: Option<u8>,
    preset: Preset,
    sprites: SpriteCount,
    /// How many of the sheet's sprites it has, if that is not all.
    cut_sheet: Option<usize>,
    /// `None` if the materials are not used.
    found: Option<Found>,
}

impl Summary {
    pub(super) fn new(
        flight: &Flight,
        courses: &[Course],
        settings: &Settings,
        sprites: SpriteCount,
        given_sprites: usize,
        has_time: bool,
    ) -> Self {
        let found = courses.iter().fold(Found::default(), |all, course| all + course.found);
        Self {
            has_time,
            flies_up: flight.is_up,
            stages: courses.len(),
            panel_rows: settings.panel.as_ref().map(|panel| panel.rows),
            preset: settings.preset,
            sprites,
            cut_sheet: settings
                .sprite_art
                .as_ref()
                .map(|it| it.count())
                .filter(|&it| it < given_sprites),
            found: flight.uses_materials.then_some(found),
        }
    }
}

fn counted(count: usize, thing: &str) -> String {
    match count {
        0 => format!("no {thing}s"),
        1 => format!("1 {thing}"),
        _ => format!("{count} {thing}s"),
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = if self.flies_up { "upwards" } else { "sideways" };
        let panel = self.panel_rows.map_or("no panel".into(), |rows| {
            format!("a panel of {}", counted(rows.into(), "row"))
        });
        let (stages, preset, sprites) =
            (counted(self.stages, "stage"), self.preset.name(), self.sprites.name());
        write!(
            out,
            "The game has {stages}, flown {way}, with {panel}, the preset \"{preset}\" and {sprites} sprites."
        )?;

        match self.found {
            None => write!(out, " Materials are not used.")?,
            Some(Found { walls, runways, targets, marks, barriers }) => {
                let things = [
                    (walls, "wall cell"),
                    (targets, "target"),
                    (runways, "runway"),
                    (marks, "enemy position"),
                ];
                write!(
                    out,
                    " The materials give {}.",
                    things.map(|(count, it)| counted(count, it)).join(", ")
                )?;
                if barriers > 0 {
                    let places = counted(barriers, "place");
                    write!(
                        out,
                        " In {places} the walls leave no way past, and a shield lets the ship through."
                    )?;
                }
            }
        }
        if let Some(count) = self.cut_sheet {
            write!(out, " Only the first {count} sprites of the sheet fit.")?;
        }
        if !self.has_time {
            write!(
                out,
                " It may drop frames, since these settings and files leave it too little time."
            )?;
        }
        Ok(())
    }
}
