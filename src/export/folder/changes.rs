//! Finds what a new export changes in the interface that a folder's game is written for.

use super::report::FolderNotice;

/// The constants that the settings and the user's files decide, and on which a game can depend. If one
/// of the switches changes, names of the interface come or go.
const WATCHED: &str = "
    PANEL_ROWS PLAYFIELD_Y SCROLLS_X SCROLLS_Y TOP_SPEED WIDTH_OF_TILE HEIGHT_OF_TILE SPRITES ss_SPRITES
    ss_HAS_TUNE SONGS ss_HAS_ART ART_SHAPES ss_HAS_LEVELS LEVELS ss_HAS_SCREENS SCREENS ss_HAS_MARKERS
    BULLETS ss_WRAPS_X ss_WRAPS_Y
";

const COLOUR_BITS: [&str; 2] = [
    "bits 6 and 7 of sprite_colour no longer count, so write SPRITE_PRIORITY and SPRITE_MULTICOLOUR yourself",
    "bits 6 and 7 of sprite_colour now take the place of SPRITE_PRIORITY and SPRITE_MULTICOLOUR",
];

/// Takes the old and the new text of the folder's constants.
pub(super) fn of_interface(old: &str, new: &str) -> Option<FolderNotice> {
    let values = |name| [old, new].map(|text| value(text, name));
    let change = |name| match values(name) {
        [Some(was), Some(is)] if was != is => Some(format!("{name} was {was}, and is now {is}")),
        [Some(_), None] => Some(format!("{name} is no longer defined")),
        _ => None,
    };
    let mut changes = Vec::from_iter(WATCHED.split_whitespace().filter_map(change));
    if let [Some(was), Some(is)] = values("ss_SPRITES").map(|count| count.map(|it| it != "8"))
        && was != is
    {
        changes.push(COLOUR_BITS[usize::from(is)].into());
    }
    (!changes.is_empty()).then_some(FolderNotice::OtherInterface(changes))
}

fn value<'a>(text: &'a str, constant: &str) -> Option<&'a str> {
    text.lines().find_map(|line| {
        let in_c = || line.strip_prefix("#define ")?.split_once(' ');
        let (before, after) = line.split_once('=').or_else(in_c)?;
        after
            .split_whitespace()
            .next()
            .filter(|_| before.split_whitespace().last() == Some(constant))
    })
}
