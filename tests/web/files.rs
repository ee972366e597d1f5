//! Levels in, and downloads out.

use std::fs;

use crate::game_files::{SidFile, SpdFile};
use crate::visit::Visit;

const LEVEL_INPUT: &str = "#level-file";

#[test]
#[ignore = "needs Chromium, ImageMagick and SOFTSCROLL_PAGE"]
fn a_level_opens_and_a_broken_one_leaves_it_flying() {
    let (visit, name) = (Visit::with_link(""), "<b>h\u{f6}hle&amp;.CTM");
    visit.fetch_case("sky-hires.ctm", name);
    visit.keys("Space");
    visit.choose_files(LEVEL_INPUT, &[name]);
    visit.wait_for_text("#level-name", name);
    visit.keys("Right+ .*30 Right-");
    let flight = format!("{name} --joy 0:R --skip 30 --scale 3");
    visit.wait_for_picture(&flight);

    fs::write(visit.path("<i>cut.ctm"), &visit.read(name)[..100]).unwrap();
    visit.choose_files(LEVEL_INPUT, &["<i>cut.ctm"]);
    visit.wait_for_text("#problem", &visit.refusal("info <i>cut.ctm"));
    visit.wait_for_picture(&flight);

    visit.choose_files(LEVEL_INPUT, &[name]);
    visit.wait_until("the message goes", || visit.text("#problem").is_empty());
    visit.wait_for_picture(&flight);
}

#[test]
#[ignore = "needs Chromium, ImageMagick and SOFTSCROLL_PAGE"]
fn a_dropped_toml_takes_its_binaries_and_each_save_keeps_the_camera() {
    let (visit, files) = (Visit::with_link(""), ["chars.bin", "raw-16-bit.toml", "map-16.bin"]);
    files.iter().for_each(|name| visit.fetch_case(name, name));
    visit.keys("Space");
    visit.drop_files(&files);
    visit.wait_for_text("#level-name", "raw-16-bit.toml");
    visit.keys("Right+ .*30 Right-");
    let flight = "raw-16-bit.toml --joy 0:R --skip 30 --scale 3";
    visit.wait_for_picture(flight);

    let before = visit.canvas();
    let text = String::from_utf8(visit.read(files[1])).unwrap();
    fs::write(visit.path(files[1]), text.replace("[0, 11, 12]", "[6, 2, 7]")).unwrap();
    visit.wait_for_picture(flight);
    assert!(visit.canvas() != before);
}

#[test]
#[ignore = "needs Chromium, ImageMagick, unzip and SOFTSCROLL_PAGE"]
fn each_download_is_what_the_command_line_writes() {
    let visit = Visit::with_link("preset=article&stars=30&multi=on&music=500");
    let settings = "--preset article --stars 30 --multi";
    visit.keys("Space r Right+ .*9 Right-");
    visit.softscroll(&format!(
        "export {settings} --music 500 --out expected/softscroll.prg --source expected"
    ));
    fs::rename(visit.path("expected/softscroll.prg"), visit.path("expected.prg")).unwrap();
    visit.click("#prg");
    assert!(visit.take_download("softscroll.prg") == visit.read("expected.prg"));

    visit.click("#zip");
    visit.take_download("softscroll.zip");
    visit.run("unzip", "-q softscroll.zip -d unzipped");
    visit.run("diff", "-r expected unzipped");

    let render = format!("render {settings} --joy 0:R --skip 9");
    visit.click("[data-key=s]");
    visit.softscroll(&format!("{render} --out expected.png"));
    assert!(visit.take_download("softscroll.png") == visit.read("expected.png"));

    visit.click("[data-key=g]");
    visit.keys("Right+ .*5 Right-");
    visit.click("[data-key=g]");
    visit.softscroll(&format!("{render} --frames 6 --out expected.gif"));
    assert!(visit.take_download("softscroll.gif") == visit.read("expected.gif"));
}

#[test]
#[ignore = "needs Chromium, unzip and SOFTSCROLL_PAGE"]
fn a_game_is_put_together_on_the_page_and_the_command_line_goes_on_from_its_zip() {
    let visit = Visit::with_link("");
    let cases = ["raw-16-bit.toml", "chars.bin", "map-16.bin", "materials.ctm", "tall.ctm"];
    cases.iter().for_each(|name| visit.fetch_case(name, name));
    fs::write(visit.path("my.sid"), SidFile::counting(0x1000, 0xfb, None).bytes()).unwrap();
    fs::write(visit.path("my.spd"), SpdFile::new(8).bytes()).unwrap();
    visit.drop_files(&["my.sid", "my.spd", cases[0], cases[1], cases[2]]);
    visit.wait_for_text("#status", "6502");
    visit.choose_files("#screen-input", &cases[3..]);
    visit.wait_for_text("#screen-list", "tall.ctm");
    visit.click("#screen-list li:last-child button");
    visit.click("#sheet button:nth-child(4)");
    visit.wait_for("document.querySelector('#sheet [aria-pressed=true]').title", "Sprite 3");
    visit.wait_for_text("#legend", "tune");

    let files = "--tune my.sid --sprite-art my.spd --ship-sprite 3 --screen materials.ctm";
    visit.softscroll(&format!("export raw-16-bit.toml {files} --out expected.prg"));
    visit.click("#prg");
    assert!(visit.take_download("raw-16-bit.prg") == visit.read("expected.prg"));
    visit.click("#zip");
    visit.take_download("raw-16-bit.zip");
    visit.run("unzip", "-q raw-16-bit.zip -d game");
    visit.softscroll("export game");
    assert!(visit.read("game/raw-16-bit.prg") == visit.read("expected.prg"));
}
