//! The budget: the most raster time that a program takes in one frame.

mod figures;
pub(crate) mod measurement;
pub(crate) mod slowest;
pub(crate) mod test_flight;

pub use figures::Budget;
pub use measurement::Measurement;
