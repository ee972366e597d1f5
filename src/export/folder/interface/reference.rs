//! Makes `docs/interface.md`.

use super::{Comment, GROUPS, Kind, Row, Type};

const OPENING: &str = "\
# The interface

<!-- Made from src/export/folder/interface and the engine's comments. To make it again:
     SOFTSCROLL_WRITE_DOCS=1 cargo test --lib the_reference_page -->

These are all the names that a game shares with the engine. These names stay as they are in later releases. You may use any other name
that does not start with `ss_`, `TILE_` or `FILE_`. [Your game](your-game.md) shows the names at work, and [Toolchains](toolchains.md)
says what differs in C.

A *point* is a level position in pixels, in `point_x` and `point_y`. A tile named \"fake wall\" is `TILE_FAKE_WALL`. If two tiles
give the same name, the second ends in `_2`.
";

/// `comments` has those of the whole engine.
pub(crate) fn page(comments: &[Comment]) -> String {
    let mut page = String::from(OPENING);
    for group in GROUPS {
        page += &format!("\n## {}\n", group.when);
        let lines: String = group.rows.iter().filter_map(line_of_table).collect();
        if !lines.is_empty() {
            page += &format!("\n| Names | Kind | Meaning |\n|---|---|---|\n{lines}");
        }
        for row in group.rows {
            let Kind::Call(signature) = &row.kind else { continue };
            for comment in
                row.names().filter_map(|name| comments.iter().find(|it| it.label == name))
            {
                page += &format!("\n{}\n", comment.in_markdown(comment.label, Some(signature)));
            }
        }
    }
    page
}

fn line_of_table(row: &Row) -> Option<String> {
    let noun = |of: Type| match of {
        Type::Byte => "byte",
        Type::SignedByte => "signed byte",
        Type::Word | Type::Address => "word",
    };
    let kind = match row.kind {
        Kind::Call(_) => return None,
        Kind::Hook => "your routine".into(),
        Kind::Macro => "macro, only with the source".into(),
        Kind::Variable(of) => noun(of).into(),
        Kind::Table(of) => format!("{}s", noun(of)),
        Kind::Constant => "constant".into(),
        Kind::AssemblyConstant => "constant, not in C".into(),
    };
    let names = Vec::from_iter(row.names().map(|name| format!("`{name}`"))).join(", ");
    Some(format!("| {names} | {kind} | {} |\n", row.about))
}
