//! What the example game chose and found, in a few sentences.

use super::course::Course;
use super::materials::Roles;
use super::stages_file::StagesFile;
use crate::demo::Settings;
use crate::export::SpriteCount;

fn counted(count: usize, thing: &str) -> String {
    match count {
        0 => format!("no {thing}s"),
        1 => format!("1 {thing}"),
        _ => format!("{count} {thing}s"),
    }
}

pub(super) fn sentences(
    game: &StagesFile,
    settings: &Settings,
    sprites: SpriteCount,
) -> Vec<String> {
    let way = if game.flies_up { "upwards" } else { "sideways" };
    let rows = settings.panel.as_ref().map(|panel| counted(panel.rows.into(), "row"));
    let panel = rows.map_or("no panel".into(), |rows| format!("a panel of {rows}"));
    let (stages, preset, sprites) =
        (counted(game.courses.len(), "stage"), settings.preset.name(), sprites.name());
    let chosen = format!(
        "The game has {stages}, flown {way}, with {panel}, the preset \"{preset}\" and {sprites} sprites."
    );
    if game.roles == Roles::NONE {
        return vec![chosen, "Materials are not used.".into()];
    }
    let total =
        |count: fn(&Course) -> usize, thing| counted(game.courses.iter().map(count).sum(), thing);
    let (walls, targets) = (total(|it| it.walls, "wall cell"), total(|it| it.targets, "target"));
    let (runways, marks) =
        (total(|it| it.runways, "runway"), total(|it| it.marks.len(), "enemy position"));
    let mut all =
        vec![chosen, format!("The materials give {walls}, {targets}, {runways}, {marks}.")];
    if game.courses.iter().any(|it| !it.barriers.is_empty()) {
        let places = total(|it| it.barriers.len(), "place");
        all.push(format!(
            "In {places} the walls leave no way past, and a shield lets the ship through."
        ));
    }
    all
}
