//! Removes the `!if` branches that the settings do not take, so that users read only the code that
//! runs in their program.

use super::assemble::Assembly;
use super::listing::Listing;
use super::parse::parse;
use super::syntax::{Error, Field, Line, Source, Statement, is_global, take_block};

/// The column of a statement that is in no block.
const MARGIN: usize = 8;
const INDENT: usize = 4;

/// Returns `source`, with each `!if` that uses only global symbols replaced by the branch that
/// `assembly` took. The comment lines just above an `!if` belong to its first branch, and are
/// removed with it. A macro that uses a name which this program lacks is removed too, because
/// KickAssembler would refuse it.
pub(crate) fn resolve_ifs(source: Source, assembly: &Assembly) -> Result<String, Error> {
    let mut lines = resolved(&parse(source)?, assembly);
    lines.dedup_by(|a, b| a.is_blank() && b.is_blank());
    lines.pop_if(|line| line.is_blank());
    indent_blocks(&mut lines);
    let mut listing = Listing::default();
    for line in lines {
        listing.line(line.label.unwrap_or(""), line.code, ";", line.comment);
    }
    Ok(listing.0)
}

fn resolved<'a>(mut lines: &[Line<'a>], assembly: &Assembly) -> Vec<Line<'a>> {
    let look_up = |name: &str| assembly.symbols.get(name).copied().ok_or_else(String::new);
    let mut kept: Vec<Line> = Vec::new();
    while let Some(line) = lines.split_off_first() {
        if let Statement::If(test) = &line.statement
            && let Ok(value) = test.evaluate(&look_up)
        {
            let [then, otherwise] = take_block(&mut lines);
            if line.label.is_some() {
                let code = Field { text: "", ..line.code };
                kept.push(Line { statement: Statement::Nothing, code, comment: None, ..*line });
            }
            if value == 0 {
                drop_comment(&mut kept);
            }
            let branch = if value == 0 { otherwise } else { then };
            let start = kept.len();
            kept.extend(resolved(branch, assembly));
            move_left(&mut kept[start..], line.code.column.max(MARGIN));
        } else if let Statement::Macro(..) = line.statement {
            let all = lines;
            let [body, _] = take_block(&mut lines);
            let rest = resolved(&all[..=body.len()], assembly);
            let is_missing = |name| is_global(name) && name != "*" && look_up(name).is_err();
            if rest.iter().flat_map(Line::uses).any(is_missing) {
                drop_comment(&mut kept);
            } else {
                kept.extend([line.clone()].into_iter().chain(rest));
            }
        } else {
            kept.push(line.clone());
        }
    }
    kept
}

fn drop_comment(above: &mut Vec<Line>) {
    while above.pop_if(|line| line.is_only_comment()).is_some() {}
}

/// Removes a branch's indent, if it has one, so that it starts in `column`.
fn move_left(lines: &mut [Line], column: usize) {
    let fields = lines.iter_mut().filter_map(first_field);
    let mut indented: Vec<_> = fields.filter(|field| field.column >= column).collect();
    let indent = indented.iter().map(|field| field.column - column).min().unwrap_or(0);
    indented.iter_mut().for_each(|field| field.column -= indent);
}

/// Indents the body of each remaining `!if` and `!for`, unless it is already indented.
fn indent_blocks(lines: &mut [Line]) {
    let mut indents = Vec::new();
    for index in 0..lines.len() {
        let next = lines[index + 1..].iter_mut().find_map(first_field).map(|field| field.column);
        let line = &mut lines[index];
        let own = match line.statement {
            Statement::Else | Statement::End(_) => indents.pop(),
            _ => None,
        };
        let indent = if next == Some(line.code.column) { INDENT } else { 0 };
        if let Some(field) = first_field(line) {
            field.column += indents.iter().sum::<usize>();
        }
        match line.statement {
            Statement::If(_) | Statement::For { .. } => indents.push(indent),
            Statement::Else => indents.extend(own),
            Statement::Macro(..) => indents.push(0),
            _ => {}
        }
    }
}

fn first_field<'l, 'a>(line: &'l mut Line<'a>) -> Option<&'l mut Field<'a>> {
    match line.is_only_comment() {
        true => line.comment.as_mut(),
        false => Some(&mut line.code).filter(|code| !code.text.is_empty()),
    }
}
