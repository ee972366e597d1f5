mod acme;
mod beam;
mod budget;
mod limits;
#[path = "../../../tests/support/mod.rs"]
mod support;
mod vice;
mod vice_monitor;
