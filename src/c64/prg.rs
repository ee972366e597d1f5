//! A `.prg` file, and the SYS line that starts it.

/// Where BASIC keeps its program.
const BASIC_START: u16 = 0x0801;
const SYS_TOKEN: u8 = 0x9e;
const MAX_BYTES: usize = 2 + 0x10000 - BASIC_START as usize;

/// Why a file cannot be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// It does not load at `$0801`, or its first BASIC line is not SYS and a number.
    #[error("this is not a program that starts with a SYS line at $0801, such as 10 SYS 2061")]
    NoSysLine,
    /// It has this many bytes, and would pass the end of memory.
    #[error("a program has at most {MAX_BYTES} bytes, and this has {0}")]
    TooLong(usize),
}

/// Puts the program in memory, and returns the address in its SYS line.
pub(super) fn load(prg: &[u8], ram: &mut [u8; 0x10000]) -> Result<u16, LoadError> {
    if prg.len() > MAX_BYTES {
        return Err(LoadError::TooLong(prg.len()));
    }
    let bytes = prg.strip_prefix(&BASIC_START.to_le_bytes()).ok_or(LoadError::NoSysLine)?;
    ram[BASIC_START.into()..][..bytes.len()].copy_from_slice(bytes);
    sys_address(bytes).ok_or(LoadError::NoSysLine)
}

fn sys_address(basic: &[u8]) -> Option<u16> {
    // Skip the link to the next line and the line number. BASIC ignores spaces everywhere.
    let mut text = basic.get(4..)?.iter().copied().filter(|byte| !b" (".contains(byte));
    text.next().filter(|&token| token == SYS_TOKEN)?;
    text.take_while(u8::is_ascii_digit).map(char::from).collect::<String>().parse().ok()
}
