//! A small assembler for the subset of ACME that the engine is written in.
