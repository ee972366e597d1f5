//! The memory plan, and where the game starts.

use super::text::Text;
use crate::export::build::memory_plan::MemoryPlan;

pub(crate) fn memory_plan(plan: &MemoryPlan) -> String {
    let mut text = Text::default();
    text.heading("What lies where. Your game follows, in the free part.\n;");
    for block in plan.describe(plan.game.start) {
        text.line(format_args!(";   ${:04x}-${:04x}  {}", block.first, block.last, block.name));
    }
    text.line("");
    text.constant("ss_GAME_END", format_args!("${:04x}", plan.game.end), "the first byte past it");
    if !plan.is_plain() {
        text.line(format_args!("        * = ${:04x}", plan.game.start));
    }
    text.0
}
