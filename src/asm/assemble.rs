//! Turns parsed lines into bytes. It makes one pass, and then fills in the forward references.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::expression::Expr;
use super::opcodes::{Mode, Opcodes};
use super::parse::parse;
use super::symbols::{Context, Meaning, Symbols};
use super::syntax::{Error, Form, Item, Line, Place, Source, Statement, is_global, take_block};

const MEMORY: i32 = 0x1_0000;
/// How deeply blocks, macro calls and files can nest. Anything deeper must include itself.
const MAX_DEPTH: usize = 64;
const NO_ORIGIN: &str = "there is no origin yet";

/// An assembled program.
#[derive(Clone, Debug)]
pub(crate) struct Assembly {
    /// The load address, then the bytes.
    pub(crate) prg: Vec<u8>,
    /// Every global label and constant.
    pub(crate) symbols: BTreeMap<String, i32>,
}

impl Assembly {
    pub(crate) fn address(&self, name: &str) -> Option<u16> {
        (*self.symbols.get(name)?).try_into().ok()
    }
}

/// Assembles `sources` in order. A source that a `!source` line names is assembled at that line.
pub(crate) fn assemble(sources: &[Source]) -> Result<Assembly, Error> {
    let files: Vec<_> = sources.iter().copied().map(parse).collect::<Result<_, _>>()?;
    let is_pulled_in = |name| {
        files.iter().flatten().any(|it| matches!(it.statement, Statement::Source(it) if it == name))
    };
    let named = sources.iter().zip(&files).map(|(source, lines)| (source.name, &lines[..]));
    let mut pass = Pass { files: named.clone().collect(), ..Pass::default() };
    for (_, lines) in named.filter(|&(name, _)| !is_pulled_in(name)) {
        pass.run(lines, 0)?;
    }
    pass.finish()
}

/// What a value is for.
#[derive(Clone, Copy)]
enum Slot {
    Byte,
    Word,
    Address,
    ZeroPage,
    /// An absolute address for an instruction that also has a zero page form. If the address turns
    /// out to be below 256, ACME would have chosen the shorter form, so we refuse it.
    NotZeroPage,
    Branch,
    /// A value that gives no bytes but must still be valid, such as that of a constant.
    Unused,
}

impl Slot {
    fn size(self) -> usize {
        match self {
            Self::Unused => 0,
            Self::Byte | Self::ZeroPage | Self::Branch => 1,
            Self::Word | Self::Address | Self::NotZeroPage => 2,
        }
    }

    fn encode(self, value: i32, context: Context) -> Result<i32, String> {
        let (value, range, what) = match self {
            Self::Unused => return Ok(0),
            Self::Byte => (value, -0x80..0x100, "a byte"),
            Self::Word => (value, -0x8000..MEMORY, "a word"),
            Self::Address => (value, 0..MEMORY, "an address"),
            Self::ZeroPage => (value, 0..0x100, "zero page"),
            Self::NotZeroPage => {
                (value, 0x100..MEMORY, "an address; define zero page above its use")
            }
            Self::Branch => (value.saturating_sub(context.address + 2), -0x80..0x80, "a branch"),
        };
        if range.contains(&value) {
            Ok(value)
        } else {
            Err(format!("{value} is out of range for {what}"))
        }
    }
}

/// A place in the output whose value is not known yet.
struct Fixup<'a> {
    offset: usize,
    slot: Slot,
    value: &'a Expr<'a>,
    context: Context,
    place: Place<'a>,
}

#[derive(Default)]
struct Pass<'a> {
    files: HashMap<&'a str, &'a [Line<'a>]>,
    macros: HashMap<&'a str, (&'a [&'a str], &'a [Line<'a>])>,
    symbols: Symbols<'a>,
    /// The constants and parameters whose value [has leading zeros](Expr::has_leading_zeros).
    with_leading_zeros: HashSet<&'a str>,
    context: Context,
    origin: Option<u16>,
    bytes: Vec<u8>,
    fixups: Vec<Fixup<'a>>,
}

impl<'a> Pass<'a> {
    fn address(&self) -> i32 {
        i32::from(self.origin.unwrap_or(0)) + self.bytes.len() as i32
    }

    fn run(&mut self, mut lines: &'a [Line<'a>], depth: usize) -> Result<(), Error> {
        while let Some(line) = lines.split_off_first() {
            let here = |message: String| line.place.error(message);
            if depth > MAX_DEPTH {
                return Err(here("a macro or a file includes itself".into()));
            }
            self.context.address = self.address();
            line.label.map_or(Ok(()), |name| self.label(name)).map_err(here)?;
            let outer = self.context;
            match &line.statement {
                Statement::If(test) => {
                    let [then, otherwise] = take_block(&mut lines);
                    let holds = self.evaluate_now(test).map_err(here)? != 0;
                    self.run(if holds { then } else { otherwise }, depth + 1)?;
                }
                Statement::For { counter, first, last } => {
                    if self.evaluate_now(&Expr::Name(counter)).is_ok() {
                        return Err(here(format!("`{counter}` is in use here")));
                    }
                    let [body, _] = take_block(&mut lines);
                    for count in self.counts(first, last).map_err(here)? {
                        self.context = self.symbols.bind(counter, Meaning::Known(count), outer);
                        self.run(body, depth + 1)?;
                    }
                    self.context = outer;
                }
                Statement::Macro(name, parameters) => {
                    let [body, _] = take_block(&mut lines);
                    if self.macros.insert(name, (parameters, body)).is_some() {
                        return Err(here(format!("`+{name}` is defined twice")));
                    }
                }
                Statement::Call(name, arguments) => {
                    let body = self.enter(name, arguments).map_err(here)?;
                    self.run(body, depth + 1)?;
                    self.context = outer;
                }
                Statement::Source(name) => {
                    let file = self.files.get(name).copied();
                    self.run(file.ok_or_else(|| here(format!("there is no {name}")))?, depth + 1)?;
                }
                _ => self.emit(line).map_err(here)?,
            }
        }
        Ok(())
    }

    fn label(&mut self, name: &'a str) -> Result<(), String> {
        if self.origin.is_none() {
            return Err(NO_ORIGIN.into());
        }
        let address = self.address();
        if is_global(name) {
            self.context = self.symbols.new_scope(address);
        }
        self.symbols.define(name, Meaning::Known(address), self.context)
    }

    /// Evaluates a value at once, because a size or a test depends on it.
    fn evaluate_now(&self, value: &Expr<'a>) -> Result<i32, String> {
        self.symbols.evaluate(value, self.context)
    }

    fn counts(&self, first: &Expr<'a>, last: &Expr<'a>) -> Result<std::ops::Range<i32>, String> {
        match (self.evaluate_now(first)?, self.evaluate_now(last)?) {
            (first, last) if first <= last && last < MEMORY => Ok(first..last + 1),
            (first, last) => Err(format!("cannot count up from {first} to {last}")),
        }
    }

    /// Binds a macro's parameters for one call, and returns its body.
    fn enter(&mut self, name: &str, arguments: &'a [Expr<'a>]) -> Result<&'a [Line<'a>], String> {
        let &(parameters, body) =
            self.macros.get(name).ok_or_else(|| format!("`+{name}` is not defined"))?;
        if parameters.len() != arguments.len() {
            return Err(format!("`+{name}` takes {} values", parameters.len()));
        }
        let mut inner = self.symbols.new_scope(self.address());
        for (parameter, argument) in parameters.iter().zip(arguments) {
            self.note_leading_zeros(parameter, argument);
            inner =
                self.symbols.bind(parameter, self.symbols.meaning(argument, self.context), inner);
        }
        self.context = inner;
        Ok(body)
    }

    fn emit(&mut self, line: &'a Line<'a>) -> Result<(), String> {
        let place = line.place;
        match &line.statement {
            Statement::Origin(value) => self.go_to(self.evaluate_now(value)?)?,
            Statement::Constant(name, value) => {
                self.note_leading_zeros(name, value);
                self.symbols.define(
                    name,
                    self.symbols.meaning(value, self.context),
                    self.context,
                )?;
                self.put(Slot::Unused, value, place);
            }
            Statement::Instruction(opcodes, operand) => {
                let (opcode, slot) = self.choose(opcodes, operand.as_ref()).ok_or_else(|| {
                    format!("`{}` has no such addressing mode", opcodes.mnemonic())
                })?;
                let has_zeros = |(_, value): &(Form, Expr)| self.has_leading_zeros(value);
                if matches!(slot, Slot::Byte | Slot::ZeroPage) && operand.iter().any(has_zeros) {
                    return Err("leading zeros make this operand two bytes long in ACME".into());
                }
                self.bytes.push(opcode);
                operand.iter().for_each(|(_, value)| self.put(slot, value, place));
            }
            Statement::Bytes(items) => items.iter().try_for_each(|item| self.item(item, place))?,
            Statement::Words(values) => {
                values.iter().for_each(|it| self.put(Slot::Word, it, place))
            }
            Statement::Fill { count, value } => match self.evaluate_now(count)? {
                0 => self.put(Slot::Unused, value, place),
                count @ 1..MEMORY => (0..count).for_each(|_| self.put(Slot::Byte, value, place)),
                count => return Err(format!("cannot fill {count} bytes")),
            },
            Statement::Align(size) => {
                let padding = (-self.address()).rem_euclid(*size);
                self.bytes.extend((0..padding).map(|_| 0));
            }
            Statement::ErrorIf(test, message) if self.evaluate_now(test)? != 0 => {
                return Err((*message).into());
            }
            _ => {}
        }
        match self.origin {
            None if !self.bytes.is_empty() => Err(NO_ORIGIN.into()),
            _ if self.address() > MEMORY => Err("the program runs past $ffff".into()),
            _ => Ok(()),
        }
    }

    /// The first origin is the load address. A later one leaves a gap, which is filled with 0.
    fn go_to(&mut self, address: i32) -> Result<(), String> {
        Slot::Address.encode(address, self.context)?;
        let origin = *self.origin.get_or_insert(address as u16);
        if address < self.address() {
            return Err(format!("the program has already reached ${:04x}", self.address()));
        }
        self.bytes.resize(address as usize - usize::from(origin), 0);
        Ok(())
    }

    fn has_leading_zeros(&self, value: &Expr) -> bool {
        value.has_leading_zeros(&self.with_leading_zeros)
    }

    fn note_leading_zeros(&mut self, name: &'a str, value: &Expr) {
        if self.has_leading_zeros(value) {
            self.with_leading_zeros.insert(name);
        } else {
            self.with_leading_zeros.remove(name);
        }
    }

    fn choose(&self, opcodes: &Opcodes, operand: Option<&(Form, Expr<'a>)>) -> Option<(u8, Slot)> {
        let with = |mode, slot| opcodes.get(mode).map(|opcode| (opcode, slot));
        let Some((form, value)) = operand else { return with(Mode::Implied, Slot::Unused) };
        if let Some(opcode) = opcodes.branch() {
            return (*form == Form::Plain).then_some((opcode, Slot::Branch));
        }
        let direct = |short, long| match with(short, Slot::ZeroPage) {
            None => with(long, Slot::Address),
            zero_page if matches!(self.evaluate_now(value), Ok(0..0x100)) => zero_page,
            zero_page => with(long, Slot::NotZeroPage).or(zero_page),
        };
        match form {
            Form::Immediate => with(Mode::Immediate, Slot::Byte),
            Form::IndirectX => with(Mode::IndirectX, Slot::ZeroPage),
            Form::IndirectY => with(Mode::IndirectY, Slot::ZeroPage),
            Form::Indirect => with(Mode::Indirect, Slot::Address),
            Form::X => direct(Mode::ZeroPageX, Mode::AbsoluteX),
            Form::Y => direct(Mode::ZeroPageY, Mode::AbsoluteY),
            Form::Plain => direct(Mode::ZeroPage, Mode::Absolute),
        }
    }

    fn item(&mut self, item: &'a Item<'a>, place: Place<'a>) -> Result<(), String> {
        match item {
            Item::Value(value) => self.put(Slot::Byte, value, place),
            Item::Ascii(text) => self.bytes.extend(text.bytes()),
            Item::ScreenCodes(text) => {
                for char in text.bytes() {
                    self.bytes.push(match char {
                        b' '..=b'?' => char,
                        b'a'..=b'z' => char - b'a' + 1,
                        _ => return Err(format!("`!scr` does not take `{}`", char as char)),
                    });
                }
            }
        }
        Ok(())
    }

    /// Adds a value, or a [`Fixup`] if it is not known yet. [`Self::finish`] reports any error in
    /// it.
    fn put(&mut self, slot: Slot, value: &'a Expr<'a>, place: Place<'a>) {
        let fixup = Fixup { offset: self.bytes.len(), slot, value, context: self.context, place };
        self.bytes.resize(fixup.offset + slot.size(), 0);
        if self.fill(&fixup).is_err() {
            self.fixups.push(fixup);
        }
    }

    fn fill(
        &mut self,
        &Fixup { offset, slot, value, context, .. }: &Fixup<'a>,
    ) -> Result<(), String> {
        let number = slot.encode(self.symbols.evaluate(value, context)?, context)?;
        self.bytes[offset..][..slot.size()].copy_from_slice(&number.to_le_bytes()[..slot.size()]);
        Ok(())
    }

    fn finish(mut self) -> Result<Assembly, Error> {
        for fixup in std::mem::take(&mut self.fixups) {
            self.fill(&fixup).map_err(|message| fixup.place.error(message))?;
        }
        Ok(Assembly {
            prg: [&self.origin.unwrap_or(0).to_le_bytes()[..], &self.bytes].concat(),
            symbols: self.symbols.globals().map(|(name, value)| (name.into(), value)).collect(),
        })
    }
}
