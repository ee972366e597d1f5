//! Makes `.sid` and `.spd` files.

/// A tune's file. Change the fields that a test is about, and take its [`bytes`](Self::bytes).
#[derive(Clone, Debug)]
pub(crate) struct SidFile {
    pub(crate) is_rsid: bool,
    pub(crate) version: u16,
    pub(crate) load: u16,
    pub(crate) init: u16,
    pub(crate) play: u16,
    pub(crate) songs: u16,
    pub(crate) first_song: u16,
    pub(crate) speed_bits: u32,
    pub(crate) title: Vec<u8>,
    pub(crate) flags: u16,
    /// The middle digits of their addresses, or 0.
    pub(crate) more_sids: [u8; 2],
    pub(crate) code: Vec<u8>,
}

impl SidFile {
    pub(crate) const PAL: u16 = 1 << 2;
    pub(crate) const NTSC: u16 = 2 << 2;

    /// One PAL song, played once a frame. Each routine is this code and an RTS.
    pub(crate) fn new(load: u16, init: &[u8], play: &[u8]) -> Self {
        Self {
            is_rsid: false,
            version: 2,
            load,
            init: load,
            play: load + init.len() as u16 + 1,
            songs: 1,
            first_song: 1,
            speed_bits: 0,
            title: b"Test tune".to_vec(),
            flags: Self::PAL,
            more_sids: [0, 0],
            code: [init, &[0x60], play, &[0x60]].concat(),
        }
    }

    /// Three songs. Init writes the song to `$d402`. Play counts its calls in the word at
    /// `zero_page`, and writes that to `$d400` and `$d401`. With a `latch`, the timer calls it.
    pub(crate) fn counting(load: u16, zero_page: u8, latch: Option<u16>) -> Self {
        let (low, high) = (zero_page, zero_page + 1);
        let mut init = vec![0x8d, 0x02, 0xd4, 0xa9, 0, 0x85, low, 0x85, high];
        if let Some([low, high]) = latch.map(u16::to_le_bytes) {
            init.extend([0xa9, low, 0x8d, 0x04, 0xdc, 0xa9, high, 0x8d, 0x05, 0xdc]);
        }
        let count = [0xe6, low, 0xd0, 2, 0xe6, high];
        let write = [0xa5, low, 0x8d, 0x00, 0xd4, 0xa5, high, 0x8d, 0x01, 0xd4];
        let speed_bits = if latch.is_some() { 0b111 } else { 0 };
        Self { songs: 3, speed_bits, ..Self::new(load, &init, &[&count[..], &write].concat()) }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        let mut bytes = if self.is_rsid { b"RSID" } else { b"PSID" }.to_vec();
        let offset = if self.version == 1 { 0x76 } else { 0x7c };
        let words = [self.version, offset, 0, self.init, self.play, self.songs, self.first_song];
        bytes.extend(words.into_iter().flat_map(u16::to_be_bytes));
        bytes.extend(self.speed_bits.to_be_bytes());
        for text in [&self.title[..], b"A. Tester", b"1986"] {
            bytes.extend(text.iter().chain(&[0; 32]).take(32));
        }
        bytes.extend([self.flags.to_be_bytes(), [0, 0], self.more_sids].concat());
        bytes.truncate(offset.into());
        [&bytes[..], &self.load.to_le_bytes(), &self.code].concat()
    }
}

/// A SpritePad file. Change the fields that a test is about, and take its [`bytes`](Self::bytes).
#[derive(Clone, Debug)]
pub(crate) struct SpdFile {
    /// 0 has no signature and no animations.
    pub(crate) version: u8,
    /// The background, and the two shared colours.
    pub(crate) colours: [u8; 3],
    /// The last byte has the colour and the two flags.
    pub(crate) sprites: Vec<[u8; 64]>,
    /// The first sprite, the last, and the delay.
    pub(crate) animations: Vec<(u16, u16, u8)>,
    /// From version 2 on. Each is 3x2 sprites, and there is one animation of them.
    pub(crate) tiles: u8,
    /// From version 4 on.
    pub(crate) overlay_distance: u8,
}

impl SpdFile {
    pub(crate) const OVERLAY: u8 = 0x10;
    pub(crate) const MULTICOLOUR: u8 = 0x80;

    /// Version 5. No sprite is blank or symmetrical, and the first 256 all differ. The even ones
    /// are multicolour.
    pub(crate) fn new(count: usize) -> Self {
        let sprite = |number: usize| {
            let mut sprite = std::array::from_fn(|at| (number + 29 * at + at * at / 3) as u8);
            sprite[63] = (number % 15 + 1) as u8 | [Self::MULTICOLOUR, 0][number % 2];
            sprite
        };
        Self {
            version: 5,
            colours: [11, 9, 13],
            sprites: (0..count).map(sprite).collect(),
            animations: Vec::new(),
            tiles: 0,
            overlay_distance: 1,
        }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        let (version, sprites) = (self.version, self.sprites.concat());
        let tiles = if version < 2 { 0 } else { self.tiles };
        let [low, high] = (self.sprites.len() as u16).to_le_bytes();
        let mut animations = self.animations.clone();
        if version == 1 && animations.is_empty() {
            animations.push((0, 0, 4));
        }
        let stored = |count: usize| count.saturating_sub((version != 2).into()) as u8;
        let (flags, count) =
            (5 * tiles.min(1) + 2 * animations.len().min(1) as u8, animations.len());
        let counts = match version {
            0 => return [&self.colours[..], &sprites].concat(),
            1 => vec![low.wrapping_sub(1), stored(count)],
            _ => vec![flags, low, high, tiles, 0, stored(count), stored(1), 3, 2],
        };
        let distances: &[u8] = if version >= 4 { &[self.overlay_distance, 0, 1, 0] } else { &[] };
        let mut bytes =
            [b"SPD", &[version][..], &counts, &self.colours, distances, &sprites].concat();
        bytes.extend([0; 14].repeat(tiles.into()));
        bytes.extend(b"T\0".repeat(tiles.into()));
        let ends = animations.iter().map(|it| it.0).chain(animations.iter().map(|it| it.1));
        ends.for_each(|end| bytes.extend(&end.to_le_bytes()[..version.min(2).into()]));
        bytes.extend(animations.iter().map(|it| it.2));
        bytes.extend(animations.iter().map(|it| if version <= 2 && it.1 != 0 { 0x80 } else { 0 }));
        bytes.extend([0; 6].repeat(tiles.min(1).into()));
        bytes
    }
}
