//! The television standards, and the chips that were made for them.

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
    /// The address at which the KERNAL keeps its [flag](Self::kernal_flag).
    pub(crate) const KERNAL_FLAG: u16 = 0x02a6;

    /// How the KERNAL tells programs which machine they are on.
    pub(crate) const fn kernal_flag(self) -> u8 {
        matches!(self, Self::Pal) as u8
    }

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

    /// The processor's clock.
    pub(crate) const fn cycles_per_second(self) -> u32 {
        match self {
            Self::Pal => 985_248,
            Self::Ntsc => 1_022_727,
        }
    }

    /// The raster lines that these cycles cover, rounded up.
    pub(crate) fn lines_for(self, elapsed: u64) -> u32 {
        elapsed.div_ceil(self.cycles_per_line().into()) as u32
    }
}

/// The timing of one revision of the VIC-II.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ChipRevision {
    pub(crate) lines: u16,
    pub(crate) cycles_per_line: u32,
    /// The cycle on which sprite 0's pointer is fetched.
    pub(super) first_sprite_fetch: u32,
    /// The X at which a sprite wraps to the left edge.
    pub(super) sprite_wrap: u16,
    /// The line and cycle on which VICE reaches the SYS address after RUN, give or take two lines.
    pub(super) start: (u16, u32),
}

impl ChipRevision {
    pub(crate) const PAL: Self = Self {
        lines: VideoStandard::Pal.lines(),
        cycles_per_line: VideoStandard::Pal.cycles_per_line(),
        first_sprite_fetch: 58,
        sprite_wrap: 504,
        start: (148, 35),
    };
    pub(crate) const NTSC: Self = Self {
        lines: VideoStandard::Ntsc.lines(),
        cycles_per_line: VideoStandard::Ntsc.cycles_per_line(),
        first_sprite_fetch: 59,
        sprite_wrap: 512,
        start: (138, 64),
    };

    pub(super) const fn video(self) -> VideoStandard {
        if self.lines == Self::PAL.lines { VideoStandard::Pal } else { VideoStandard::Ntsc }
    }

    /// The raster line at a moment of elapsed time.
    pub(crate) const fn line_at(self, elapsed: u64) -> u16 {
        (elapsed / self.cycles_per_line as u64 % self.lines as u64) as u16
    }

    pub(crate) const fn cycles_per_frame(self) -> u64 {
        self.lines as u64 * self.cycles_per_line as u64
    }
}

impl From<VideoStandard> for ChipRevision {
    fn from(video: VideoStandard) -> Self {
        match video {
            VideoStandard::Pal => Self::PAL,
            VideoStandard::Ntsc => Self::NTSC,
        }
    }
}
