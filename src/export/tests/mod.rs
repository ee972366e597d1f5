mod acme;
mod beam;
mod budget;
mod limits;
#[allow(clippy::field_reassign_with_default, reason = "outside the crate there is no other way")]
#[path = "../../../tests/support/mod.rs"]
mod support;
mod vice;
mod vice_monitor;
