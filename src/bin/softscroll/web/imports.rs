//! The functions that the page's scripts give us: see `assets/web/program.js`.
//!
//! This is the only `unsafe` code in the project. The compiler cannot check a function that is
//! written in JavaScript, so each call says what the script must keep to.

#![allow(unsafe_code)]

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The length of the oldest message that waits for us, or 0 if none does.
    safe fn next_length() -> usize;
    /// Removes that message, and copies at most `length` bytes of it to `to`.
    fn take_next(to: *mut u8, length: usize);
    /// Reads a JSON text, and the bytes that go with it.
    fn hear(text: *const u8, text_length: usize, bytes: *const u8, length: usize);
}

/// The oldest message that the scripts have for us.
pub(super) fn receive() -> Option<Vec<u8>> {
    let mut message = vec![0; Some(next_length()).filter(|&length| length > 0)?];
    // SAFETY: the script writes only inside `message`, and only during the call.
    unsafe { take_next(message.as_mut_ptr(), message.len()) };
    Some(message)
}

pub(super) fn send(json: &str, bytes: &[u8]) {
    // SAFETY: the script only reads these two slices, and keeps no view of them after the call.
    unsafe { hear(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
}
