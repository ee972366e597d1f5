//! Parses source text into lines.

use super::expression::{Expr, Reader};
use super::opcodes::Opcodes;
use super::syntax::{Block, Error, Field, Form, Item, Line, Place, Source, Statement};

pub(super) fn parse(source: Source<'_>) -> Result<Vec<Line<'_>>, Error> {
    let mut open: Vec<(Block, Place)> = Vec::new();
    let mut lines = Vec::new();
    for (index, text) in source.text.lines().enumerate() {
        let place = Place { file: source.name, line: index + 1 };
        let inside = open.last().map(|&(block, _)| block);
        let line = line(place, text, inside).map_err(|message| place.error(message))?;
        match (&line.statement, open.last_mut()) {
            (Statement::End(_), _) => drop(open.pop()),
            (Statement::Else, Some((block, _))) => *block = Block::Else,
            _ => {}
        }
        open.extend(line.statement.opens().map(|block| (block, place)));
        lines.push(line);
    }
    open.pop().map_or(Ok(lines), |(_, place)| Err(place.error("this block is never closed")))
}

fn line<'a>(place: Place<'a>, text: &'a str, inside: Option<Block>) -> Result<Line<'a>, String> {
    let end = comment_column(text);
    let comment = text.get(end + 1..).map(|text| Field { column: end, text });
    let text = text[..end].trim_ascii_end();

    let mut after_name = Reader(text);
    let label = after_name.name().ok().filter(|_| !after_name.0.starts_with('='));
    let mut reader = if label.is_some() { after_name } else { Reader(text.trim_ascii_start()) };
    let code = Field { column: text.len() - reader.0.len(), text: reader.0 };
    let statement = statement(&mut reader, inside)?;
    if !reader.0.is_empty() {
        return Err(reader.wanted("the end of the line"));
    }
    if label.is_some() && matches!(statement, Statement::Else | Statement::End(_)) {
        return Err("a label cannot stand before `}`".into());
    }
    let line = Line { place, label, statement, code, comment };
    match line.defines().find(|name| !can_be_symbol(name)) {
        Some(name) => Err(format!("`{name}` cannot be a label or a constant")),
        None => Ok(line),
    }
}

/// ACME knows its mnemonics and `not` in any letter case.
fn can_be_symbol(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    Opcodes::of(&name).is_none() && name != "not" && !name.starts_with('.')
}

/// The column of the first semicolon outside quotes, or the line's length if there is none.
fn comment_column(text: &str) -> usize {
    let mut quote = None;
    let is_comment = |byte| {
        match (quote, byte) {
            (None, b'"' | b'\'') => quote = Some(byte),
            _ if quote == Some(byte) => quote = None,
            _ => {}
        }
        quote.is_none() && byte == b';'
    };
    text.bytes().position(is_comment).unwrap_or(text.len())
}

fn statement<'a>(reader: &mut Reader<'a>, inside: Option<Block>) -> Result<Statement<'a>, String> {
    if reader.0.is_empty() {
        Ok(Statement::Nothing)
    } else if reader.accept_mark("!") {
        directive(reader)
    } else if reader.accept("}") {
        let block = inside.ok_or("there is no block to close")?;
        if block == Block::If && reader.accept("else") {
            reader.expect("{").map(|()| Statement::Else)
        } else {
            Ok(Statement::End(block))
        }
    } else if reader.accept("*") {
        reader.expect("=")?;
        reader.value().map(Statement::Origin)
    } else if reader.accept_mark("+") {
        let name = reader.name()?;
        let arguments =
            if reader.0.is_empty() { Vec::new() } else { reader.list(Reader::value)? };
        Ok(Statement::Call(name, arguments))
    } else {
        let name = reader.name()?;
        if !name.starts_with('.') && reader.accept("=") {
            return Ok(Statement::Constant(name, reader.value()?));
        }
        let opcodes = Opcodes::of(name).ok_or_else(|| format!("`{name}` is not an instruction"))?;
        let operand = if reader.0.is_empty() { None } else { Some(operand(reader)?) };
        Ok(Statement::Instruction(opcodes, operand))
    }
}

fn operand<'a>(reader: &mut Reader<'a>) -> Result<(Form, Expr<'a>), String> {
    use Form::{Immediate, Indirect, IndirectX, IndirectY, Plain, X, Y};
    let forms: &[Form] = match () {
        () if reader.accept("#") => &[Immediate],
        () if reader.accept("(") => &[IndirectX, IndirectY, Indirect],
        () => &[X, Y, Plain],
    };
    let value = reader.value()?;
    let suffix = reader.0.replace(' ', "");
    let form = forms.iter().find(|form| form.affixes().1 == suffix);
    let form = *form.ok_or_else(|| reader.wanted("an addressing mode"))?;
    reader.0 = "";
    Ok((form, value))
}

fn directive<'a>(reader: &mut Reader<'a>) -> Result<Statement<'a>, String> {
    let statement = match reader.name()? {
        "byte" => Statement::Bytes(reader.list(|reader| reader.value().map(Item::Value))?),
        "text" => Statement::Bytes(reader.list(|reader| item(reader, Item::Ascii))?),
        "scr" if reader.0.split('"').step_by(2).any(|code| code.contains('\'')) => {
            return Err("ACME would turn a char in single quotes into a screen code".into());
        }
        "scr" => Statement::Bytes(reader.list(|reader| item(reader, Item::ScreenCodes))?),
        "word" => Statement::Words(reader.list(Reader::value)?),
        "fill" => Statement::Fill {
            count: reader.value()?,
            value: if reader.accept(",") { reader.value()? } else { Expr::Number(0, "0") },
        },
        "align" => match reader.list(Reader::value)?[..] {
            [Expr::Number(mask @ 1..=255, _), Expr::Number(0, _), Expr::Number(0, _)]
                if mask & (mask + 1) == 0 =>
            {
                Statement::Align(mask + 1)
            }
            _ => return Err("expected a power of two less 1, then `, 0, 0`".into()),
        },
        "source" => Statement::Source(reader.string()?),
        "if" => Statement::If(reader.value()?),
        "for" => Statement::For {
            counter: parameter(reader)?,
            first: reader.expect(",").and_then(|()| reader.value())?,
            last: reader.expect(",").and_then(|()| reader.value())?,
        },
        "macro" => Statement::Macro(
            reader.name()?,
            if reader.0 == "{" { Vec::new() } else { reader.list(parameter)? },
        ),
        other => return Err(format!("`!{other}` is not in the subset")),
    };
    if let Statement::Macro(_, names) = &statement
        && (1..names.len()).any(|at| names[..at].contains(&names[at]))
    {
        return Err("two parameters have the same name".into());
    }
    if statement.opens().is_some() {
        reader.expect("{")?;
    }
    match statement {
        Statement::If(test) if reader.accept("!error") => {
            let message = reader.string()?;
            reader.expect("}").map(|()| Statement::ErrorIf(test, message))
        }
        _ => Ok(statement),
    }
}

fn item<'a>(reader: &mut Reader<'a>, text: fn(&'a str) -> Item<'a>) -> Result<Item<'a>, String> {
    if reader.0.starts_with('"') {
        reader.string().map(text)
    } else {
        reader.value().map(Item::Value)
    }
}

fn parameter<'a>(reader: &mut Reader<'a>) -> Result<&'a str, String> {
    if reader.0.starts_with('.') { reader.name() } else { Err(reader.wanted("a name with a dot")) }
}
