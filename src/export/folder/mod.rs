//! The folder of source that a game is built in.
