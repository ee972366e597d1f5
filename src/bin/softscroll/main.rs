//! The `softscroll` program.

fn main() {}
