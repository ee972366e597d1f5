//! The project in the browser's storage, in its zip and in a dropped folder.

use std::fs;

use crate::game_files::{SidFile, SpdFile};
use crate::visit::Visit;

const WOULD_WARN: &str = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))";
const ADDRESS: &str = "#stars=9&run=on&file=my.ctm&sprite-art=my.spd&tune=music.bin";

/// The tune's name says nothing of its role, so it is dropped on its place.
fn make_a_project(visit: &Visit) {
    visit.fetch_case("sky-hires.ctm", "my.ctm");
    fs::write(visit.path("music.bin"), SidFile::counting(0x1000, 0xfb, None).bytes()).unwrap();
    fs::write(visit.path("my.spd"), SpdFile::new(8).bytes()).unwrap();
    visit.drop_files(&["my.ctm", "my.spd"]);
    visit.wait_for_text("#level-name", "my.ctm");
    visit.drop_files_on("[data-role=tune]", &["music.bin"]);
    visit.wait_for("location.hash", ADDRESS);
}

#[test]
#[ignore = "needs Chromium, unzip and SOFTSCROLL_PAGE"]
fn a_project_comes_back_from_the_storage_from_its_zip_and_from_its_folder() {
    let visit = Visit::with_link("stars=9");
    make_a_project(&visit);
    visit.wait_for(WOULD_WARN, false);
    visit.softscroll(
        "export my.ctm --stars 9 --sprite-art my.spd --tune music.bin --out expected.prg",
    );
    let is_back = || {
        visit.wait_for("location.hash", ADDRESS);
        visit.wait_for("byId('prg').disabled", false);
        visit.click("#prg");
        assert!(visit.take_download("my.prg") == visit.read("expected.prg"));
    };

    visit.come_back("preset=article");
    visit.keys("3");
    visit.wait_for_text("#set-aside:not([hidden])", "my.ctm");
    visit.come_back("");
    is_back();

    visit.click("#zip");
    visit.take_download("my.zip");
    visit.run("unzip", "-q my.zip -d game");
    for dropped in ["my.zip", "game"] {
        visit.click("#afresh");
        visit.wait_for_text("#offer", "Bring it back");
        visit.wait_for(WOULD_WARN, false);
        visit.come_back("");
        visit.wait_for_text("#level-name", "the built-in level");
        visit.drop_files(&[dropped]);
        is_back();
    }
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn without_storage_the_page_works_and_warns_until_the_zip_is_downloaded() {
    let visit = Visit::new(&[]);
    visit.prepare_pages("IDBFactory.prototype.open = () => { throw new Error('not allowed') }");
    visit.come_back("stars=9");
    visit.wait_for(WOULD_WARN, false);
    make_a_project(&visit);
    visit.wait_for("byId('unsaved').hidden", false);
    visit.wait_for(WOULD_WARN, true);
    visit.click("#zip");
    visit.take_download("my.zip");
    visit.wait_for(WOULD_WARN, false);
}
