//! Writes `stages.asm`, from which the game learns about the levels.

use super::course::{Course, Mark, START_DEPTH};
use super::enemy_art::Looks;
use super::materials::Roles;
use super::wrecks;
use crate::engine::Part;
use crate::export::build::generate::Text;
use crate::export::build::tiling::Tiling;
use crate::games::MaterialRole::{self, Runway, Target, Wall};
use crate::level::Level;
use crate::sprite_art::SpriteArt;

const ENTRY: &str =
    "Each stage has its level and the ship's first lane. Then come words: the camera's x and y, the
; pixels in one percent of the way, and the addresses of its barriers, its marks and its wrecks.";

const LISTS: &str = "A barrier is where the walls leave no way past: its end and its start, in the level's pixels.
; A mark is where an enemy appears: the pixels flown by then, its lane, half its pixels from the front
; edge, and its kind.";

pub(super) struct StagesFile<'a> {
    pub(super) flies_up: bool,
    pub(super) levels: &'a [&'a Level],
    pub(super) courses: &'a [Course],
    pub(super) roles: Roles,
    pub(super) sheet: Option<&'a SpriteArt>,
    pub(super) enemy_looks: &'a Looks,
    pub(super) has_own_panel: bool,
    /// The number in its file of the first level's char whose stripes move.
    pub(super) fence: Option<u32>,
}

impl StagesFile<'_> {
    /// With no `tilings`, it has the right size but not the right tiles.
    pub(super) fn part(&self, tilings: &[Tiling]) -> Part {
        let mut text = Text::default();
        text.heading("What the example game knows about your levels and sprites.\n");
        self.constants(&mut text, tilings.first());
        let roles = self.roles.0.map(MaterialRole::usual_material);
        text.table("ss_roles", "For each material: WALL, RUNWAY, TARGET or another number", &roles);
        self.enemies(&mut text);
        self.entries(&mut text);
        self.lists(&mut text);
        for (number, level) in self.levels.iter().enumerate().filter(|it| self.has_targets(it.0)) {
            let table =
                tilings.get(number).map_or(vec![0; 256], |it| wrecks::table(level, it, self.roles));
            let comment = "For each tile: what is left of it after a shot";
            text.table(&format!("ss_wrecks_{number}"), comment, &table);
        }
        Part::new("stages.asm", text.0)
    }

    fn has_targets(&self, level: usize) -> bool {
        self.courses.iter().any(|it| it.level == level && it.has(Target))
    }

    fn constants(&self, text: &mut Text, tiling: Option<&Tiling>) {
        let has = |role| self.courses.iter().any(|course| course.has(role));
        let choices = [
            ("ss_FLIES_UP", self.flies_up),
            ("ss_HAS_WALLS", has(Wall)),
            ("ss_HAS_RUNWAYS", has(Runway)),
            ("ss_HAS_TARGETS", has(Target)),
            ("ss_HAS_FENCES", self.fence.is_some()),
            ("ss_HAS_OWN_PANEL", self.has_own_panel),
            ("ss_HAS_ENEMY_ART", !self.enemy_looks.contains(&None)),
        ];
        choices.into_iter().for_each(|(name, is_so)| text.constant(name, u8::from(is_so), ""));
        text.constant("ss_STAGES", self.courses.len().min(255), "");
        text.constant(
            "ss_START_DEPTH",
            START_DEPTH,
            "pixels from the back edge to the ship's middle",
        );
        if let Some(char) = self.fence {
            let code = tiling.and_then(|tiling| tiling.char_codes.get(&char));
            text.constant("ss_FENCE_CODE", code.map_or(0, |code| code.0), "");
        }
    }

    fn enemies(&self, text: &mut Text) {
        let Some(sheet) = self.sheet else { return };
        text.heading("The shapes of each kind of enemy, or 255 if it is not from your sheet.");
        for (end, name) in ["first", "last"].into_iter().enumerate() {
            text.line(format_args!("ss_enemy_{name}_shapes"));
            for look in self.enemy_looks {
                let shape =
                    look.map(|it| format!("FIRST_ART_SHAPE + {}", [it.first, it.last][end]));
                text.line(format_args!("        !byte {}", shape.as_deref().unwrap_or("255")));
            }
        }
        let firsts =
            self.enemy_looks.iter().map(|look| sheet.sprites[look.map_or(0, |it| it.first)]);
        let colours =
            Vec::from_iter(firsts.map(|it| it.colour.index() | u8::from(it.is_multicolour) << 7));
        text.table("ss_enemy_colours", "And their colours", &colours);
    }

    fn entries(&self, text: &mut Text) {
        text.heading(ENTRY);
        text.line("ss_stages");
        for (stage, course) in self.courses.iter().enumerate() {
            let (Course { level, lane, corner: [x, y], .. }, percent) =
                (course, course.pixels.div_ceil(99));
            let wrecks =
                if self.has_targets(*level) { format!("ss_wrecks_{level}") } else { "0".into() };
            text.line(format_args!("        !byte {level}, {lane}"));
            text.line(format_args!(
                "        !word {x}, {y}, {percent}, ss_barriers_{stage}, ss_marks_{stage}, {wrecks}"
            ));
        }
    }

    fn lists(&self, text: &mut Text) {
        text.heading(LISTS);
        for (stage, course) in self.courses.iter().enumerate() {
            text.line(format_args!("ss_barriers_{stage}"));
            for barrier in &course.barriers {
                text.line(format_args!("        !word {}, {}", barrier.end, barrier.start));
            }
            text.line(format_args!("        !word $ffff, $ffff\nss_marks_{stage}"));
            for Mark { flown, lane, depth, kind } in &course.marks {
                text.line(format_args!(
                    "        !word {flown}\n        !byte {lane}, {depth}, {kind}"
                ));
            }
            text.line("        !word $ffff");
        }
    }
}
