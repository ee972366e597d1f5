//! What to tell a user about a file of a kind that softscroll does not read.

use std::path::Path;

use super::role::extension;

const DESCRIBE: &str = "and describe those in a .toml (`softscroll new` writes one to start from)";

/// The extensions of a kind, what such a file is, and what to make of it. `{}` stands for [`DESCRIBE`].
const KINDS: [(&str, &str, &str); 17] = [
    ("vchar64proj", "a VChar64 project", "export its charset, map and colours as raw files, {}"),
    (
        "mapproject charsetproject charscreen",
        "a C64Studio project",
        "export its charset, tiles and map as binary files, {}",
    ),
    ("spriteproject", "a C64Studio project", "export its sprites as a binary file"),
    ("cst sdd", "a CBM prg Studio file", "export its charset and screen as binary files, {}"),
    ("spt", "a CBM prg Studio file", "export its sprites as a binary file"),
    ("petmate pe", "a PETSCII editor's project", "export its screen as binary files, {}"),
    (
        "tmx tmj tsx ldtk",
        "a Tiled or LDtk file",
        "export the map as a picture, import that into CharPad, and save it as a .ctm",
    ),
    (
        "png gif jpg jpeg bmp webp ase aseprite psd",
        "a picture",
        "import it into CharPad and save a .ctm, or into SpritePad and save an .spd",
    ),
    ("kla koa", "a Koala bitmap", "import it into CharPad, and save it as a .ctm"),
    ("sng", "a GoatTracker song", "press F9 in GoatTracker to pack it as a .sid"),
    ("sf2", "a SID Factory II song", "export it from there as a .sid"),
    ("swm", "a SID-Wizard song", "export it as a .sid with SID-Maker"),
    ("ct", "a CheeseCutter song", "export it as a .sid with ct2util"),
    ("mp3 wav ogg flac mid mod xm", "music for another machine", "use a .sid from a C64 tracker"),
    ("d64 d71 d81 t64", "a disk or tape image", "copy the .prg out of it, with c1541 for example"),
    ("zip", "an archive", "unpack it, and use its folder or the files in it"),
    ("7z rar gz tar", "an archive", "unpack it, and use the files in it"),
];

/// What to do with a file that is known by its name as one that we do not read.
pub(super) fn remedy(path: &Path) -> Option<String> {
    let extension = extension(path);
    let (_, kind, remedy) = KINDS.iter().find(|it| it.0.split(' ').any(|it| it == extension))?;
    let remedy = remedy.replace("{}", DESCRIBE);
    Some(format!("this is {kind}, which softscroll does not read; {remedy}"))
}

/// Why a file is no level, and what to do. It does not name the file.
pub(super) fn not_a_level(path: &Path) -> String {
    remedy(path).unwrap_or_else(|| {
        "not a level; use a CharPad .ctm, or a .toml that describes your binaries. \
         Raw sprites and raw tunes must be given as the sprite art or as the tune"
            .into()
    })
}
