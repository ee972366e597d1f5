//! The generated files of a folder that version 0.1.0 exported.
