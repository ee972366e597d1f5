//! Enough of a Commodore 64 to run programs built on the engine.
