//! A label file, as assemblers write it for VICE's monitor, or as a list of symbols.

use std::collections::BTreeMap;
use std::str::FromStr;

/// An address that is further than this from the label before it is not named after that label.
const MAX_OFFSET: u16 = 0x200;

/// In a folder for oscar64, the array that holds a routine of the engine has this before that
/// routine's name.
pub(crate) const PIECE_PREFIX: &str = "ss_code_of_";

/// The names of a program's addresses. They are read with `parse`.
///
/// ```
/// let labels: softscroll::run::Labels = "al C:0810 .start\nal 000820 .loop".parse()?;
/// assert_eq!(labels.describe(0x0823), "$0823 (loop+3)");
/// # Ok::<(), softscroll::run::NoLabels>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels(BTreeMap<u16, String>);

/// A text has no labels in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a label file for VICE: its lines must look like `al C:0810 .start`")]
#[non_exhaustive]
pub struct NoLabels;

impl Labels {
    /// The address, and the nearest label at or before it.
    pub fn describe(&self, address: u16) -> String {
        let label = self.near(address).map(|name| format!(" ({name})"));
        format!("${address:04x}{}", label.unwrap_or_default())
    }

    pub(super) fn has(&self, address: u16) -> bool {
        self.0.contains_key(&address)
    }

    /// Such as `loop` or `loop+3`, or else the address.
    pub(super) fn name(&self, address: u16) -> String {
        self.near(address).unwrap_or(format!("${address:04x}"))
    }

    fn near(&self, address: u16) -> Option<String> {
        let (at, name) = self.0.range(address.saturating_sub(MAX_OFFSET)..=address).next_back()?;
        Some(if *at == address { name.clone() } else { format!("{name}+{}", address - at) })
    }
}

impl FromStr for Labels {
    type Err = NoLabels;

    fn from_str(text: &str) -> Result<Self, NoLabels> {
        let text = text.trim_start_matches('\u{feff}');
        let is_from_dasm = text.starts_with("--- Symbol List");
        let mut labels = Vec::from_iter(text.lines().filter_map(|line| label(line, is_from_dasm)));
        // If an address has several names, the last one is kept. So sort a game's labels after
        // constants and the engine's names.
        labels
            .sort_by_key(|(_, name)| (name.contains(char::is_lowercase), !name.starts_with("ss_")));
        let labels = BTreeMap::from_iter(labels.into_iter().map(|(at, name)| (at, name.into())));
        if labels.is_empty() { Err(NoLabels) } else { Ok(Self(labels)) }
    }
}

/// Leaves out the local labels, and the symbols of a linker.
fn label(line: &str, is_from_dasm: bool) -> Option<(u16, &str)> {
    let line = line.split(';').next()?;
    let (name, digits) = match (line.split_once('='), &Vec::from_iter(line.split_whitespace())[..])
    {
        // `start = $810` from ACME, 64tass or C64Studio, or `.label start=$810` from KickAssembler.
        (Some((name, value)), _) => {
            (name.split_whitespace().last()?, value.split_whitespace().next()?.strip_prefix('$')?)
        }
        (None, [command, address, name, ..]) if command.eq_ignore_ascii_case("al") => {
            (name.trim_start_matches('.'), address.rsplit(':').next()?)
        }
        // `start 0810 (R )` from dasm, which puts a number before a local label.
        (None, [name, digits, ..])
            if is_from_dasm && !name.starts_with(|it: char| it.is_ascii_digit()) =>
        {
            (*name, *digits)
        }
        _ => return None,
    };
    let address = u16::from_str_radix(digits, 16).ok()?;
    let is_local = name.contains('@') || name.starts_with("__") || name.starts_with("LOCAL-");
    (!is_local && !name.is_empty()).then_some((address, name.trim_start_matches(PIECE_PREFIX)))
}
