//! The `softscroll` program: one app around the library, on the desktop or in a browser.

// The desktop build holds both hosts, so that is where dead code shows.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod display;
#[cfg(not(target_arch = "wasm32"))]
mod files;
mod picture;
mod request;
mod show;
#[cfg(test)]
#[path = "../../../tests/support/mod.rs"]
mod support;
mod trace;
mod web;

fn main() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return cli::run();
    #[cfg(target_arch = "wasm32")]
    web::run()
}
