//! The page in a real Chromium:
//!
//!     assets/web/build target/site
//!     SOFTSCROLL_PAGE=target/site/index.html cargo test --test web -- --ignored
#![cfg(all(feature = "app", target_os = "linux"))]

mod browser;
mod files;
mod flying;
#[path = "../support/files.rs"]
#[allow(dead_code, reason = "other test programs use the rest")]
mod game_files;
mod hosting;
mod keyboard;
mod phone;
mod programs;
mod projects;
mod settings;
mod sound;
#[path = "../support/tone.rs"]
mod tone;
mod visit;
mod web_page;
