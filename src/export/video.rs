//! The two television standards.

/// Which C64 the program runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VideoStandard {
    /// The 6569: 312 lines of 63 cycles, about 50 frames a second.
    Pal,
    /// The 6567R8: 263 lines of 65 cycles, about 60 frames a second.
    Ntsc,
}

impl VideoStandard {
    /// `PAL` or `NTSC`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pal => "PAL",
            Self::Ntsc => "NTSC",
        }
    }

    /// Raster lines in a frame.
    pub const fn lines(self) -> u16 {
        match self {
            Self::Pal => 312,
            Self::Ntsc => 263,
        }
    }

    /// Clock cycles in a raster line.
    pub const fn cycles_per_line(self) -> u32 {
        match self {
            Self::Pal => 63,
            Self::Ntsc => 65,
        }
    }
}
