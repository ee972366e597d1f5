//! The page in a real Chromium:
//!
//!     assets/web/build target/site
//!     SOFTSCROLL_PAGE=target/site/index.html cargo test --test web -- --ignored
#![cfg(all(feature = "app", target_os = "linux"))]

mod browser;
mod files;
mod flying;
mod hosting;
mod programs;
mod settings;
mod sound;
#[path = "../support/tone.rs"]
mod tone;
mod visit;
