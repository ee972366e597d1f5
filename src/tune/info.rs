//! The report on a tune.

use std::fmt;

use super::header::File;

const RAW: &str = "raw";

/// What a tune's file says about it. It displays as a report of several lines.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Info {
    /// `psid`, `rsid` or `raw`.
    pub format: &'static str,
    /// The format's version, `1` to `4`. It is text, as a level's is. A raw tune has `0`.
    pub version: String,
    /// The tune's name.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// When it came out, and from whom.
    pub released: String,
    /// The address of its first byte.
    pub load: u16,
    /// The address of its last byte.
    pub last: u16,
    /// The routine that starts a song.
    pub init: u16,
    /// The routine that plays on. `None` if init installs an interrupt handler instead.
    pub play: Option<u16>,
    /// How many songs it has.
    pub songs: u16,
    /// The song to play first, counted from 1.
    pub first_song: u16,
    /// How many of the songs ask to be called by a timer, and not once a frame.
    pub timer_songs: u16,
    /// `PAL` or `NTSC`. `None` if it is for both, or does not say.
    pub video: Option<&'static str>,
    /// `6581` or `8580`. `None` if it is for both chips, or does not say.
    pub chip: Option<&'static str>,
    /// The addresses of the SIDs that it is written for.
    pub sids: Vec<u16>,
}

impl Info {
    pub(super) fn of(file: &File) -> Self {
        Self {
            format: match file {
                File { is_raw: true, .. } => RAW,
                File { is_rsid: true, .. } => "rsid",
                _ => "psid",
            },
            version: file.version.to_string(),
            title: file.title.clone(),
            author: file.author.clone(),
            released: file.released.clone(),
            load: file.load,
            last: *file.addresses().end(),
            init: file.init,
            play: file.play,
            songs: file.songs,
            first_song: file.first_song,
            timer_songs: (0..file.songs).filter(|&song| file.has_timer(song)).count() as u16,
            video: file.video.map(|video| video.name()),
            chip: file.chip.map(|chip| chip.name()),
            sids: [&[0xd400], &file.more_sids[..]].concat(),
        }
    }
}

impl fmt::Display for Info {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.format {
            RAW => writeln!(out, "Format:      a raw tune, with no header")?,
            format => {
                writeln!(out, "Format:      {}, version {}", format.to_uppercase(), self.version)?
            }
        }
        let texts =
            [("Title:", &self.title), ("Author:", &self.author), ("Released:", &self.released)];
        for (name, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
            writeln!(out, "{name:13}{text}")?;
        }
        let Self { load, last, songs, .. } = *self;
        let bytes = u32::from(last.wrapping_sub(load)) + 1;
        writeln!(out, "Memory:      ${load:04x}-${last:04x}, {bytes} bytes")?;
        writeln!(out, "Init:        ${:04x}", self.init)?;
        writeln!(out, "Songs:       {songs}, starting with song {}", self.first_song)?;
        match (self.play, self.timer_songs) {
            (None, _) => writeln!(out, "Play:        in an interrupt that init installs")?,
            (Some(play), 0) => writeln!(out, "Play:        ${play:04x}, once a frame")?,
            (Some(play), timed) => {
                writeln!(out, "Play:        ${play:04x}, by a timer in {timed} of {songs} songs")?;
            }
        }
        writeln!(out, "Video:       {}", self.video.unwrap_or("PAL or NTSC"))?;
        writeln!(out, "Chip:        {}", self.chip.unwrap_or("6581 or 8580"))?;
        let sids: Vec<_> = self.sids.iter().map(|address| format!("${address:04x}")).collect();
        write!(out, "SID:         {}", sids.join(", "))
    }
}
