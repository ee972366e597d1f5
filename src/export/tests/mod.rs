mod acme;
#[path = "../../../tests/support/mod.rs"]
mod support;
