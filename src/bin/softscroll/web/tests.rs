//! The page without a browser. `tests/web` has it in one.

use softscroll::level::Level;

use super::bridge::{Order, Product, Role};
use super::page::{Errand, Page};
use crate::setup::Choice;

macro_rules! case {
    ($name:literal) => {
        ($name, &include_bytes!(concat!("../../../../tests/data/cases/", $name))[..])
    };
}

fn open(page: &mut Page, files: &[(&str, &[u8])]) {
    for (name, bytes) in files {
        page.obey(Order::File((*name).into()), bytes.to_vec());
    }
    page.obey(Order::Open(Role::Level), Vec::new());
}

fn choose(page: &mut Page, link: &str) {
    let pairs = link.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let choices = pairs.map(|(name, value)| (name.into(), value.into()));
    page.obey(Order::Choose(choices.collect()), Vec::new());
}

fn link(page: &Page) -> String {
    let pair = |it: &Choice| format!("{}={}", it.setting.name, it.value);
    Vec::from_iter(Choice::all_in(&page.options()).iter().map(pair)).join("&")
}

fn problem(page: &Page) -> String {
    page.problem.as_ref().map(|it| page.app.word(it)).unwrap_or_default()
}

#[test]
fn a_wrong_value_is_named_and_spoils_no_other() {
    let mut page = Page::new();
    choose(&mut page, "stars=40");
    choose(&mut page, "stars=many&no-ship&star-color=3&of-a-later-version=1");
    assert_eq!(link(&page), "no-ship=on&stars=40&star-colour=3");
    assert!(problem(&page).starts_with("Stars many: write a whole number"), "{}", problem(&page));
}

#[test]
fn binaries_may_come_after_their_toml_and_in_any_letter_case() {
    let mut page = Page::new();
    open(&mut page, &[case!("raw-16-bit.toml")]);
    assert!(problem(&page).contains("`chars.bin`: open or drop"), "{}", problem(&page));
    open(&mut page, &[("CHARS.BIN", case!("chars.bin").1)]);
    open(&mut page, &[case!("map-16.bin")]);
    assert_eq!((page.name(), &*problem(&page)), ("raw-16-bit.toml", ""));

    open(&mut page, &[("other.toml", case!("raw-16-bit.toml").1)]);
    assert!(problem(&page).contains("chars.bin"), "another level must not get these binaries");
    page.obey(Order::Dismiss, Vec::new());
    assert_eq!(page.shelf().level(), Some("raw-16-bit.toml"));
}

#[test]
fn two_binaries_of_one_name_are_not_taken_for_each_other() {
    let (mut page, (name, bytes)) = (Page::new(), case!("raw-16-bit.toml"));
    let text = str::from_utf8(bytes).unwrap().replace("map-16.bin", "map/chars.bin");
    open(&mut page, &[(name, text.as_bytes()), case!("chars.bin")]);
    assert!(problem(&page).contains("sees no folders"), "{}", problem(&page));
}

#[test]
fn a_level_with_too_many_shapes_waits_for_its_region_which_the_next_level_loses() {
    let mut page = Page::new();
    open(&mut page, &[case!("rooms-300-shapes.ctm")]);
    assert_eq!((page.name(), page.may_export()), ("the built-in level", Some(false)));
    choose(&mut page, "stars=9&region=0,0,40,25");
    assert_eq!((page.name(), &*problem(&page)), ("rooms-300-shapes.ctm", ""));
    open(&mut page, &[case!("sky-hires.ctm")]);
    assert_eq!((page.name(), &*link(&page)), ("sky-hires.ctm", "stars=9"));
}

#[test]
fn a_file_past_the_limit_or_of_another_kind_is_refused() {
    let mut page = Page::new();
    open(&mut page, &[("huge.ctm", &vec![0; Level::MAX_FILE_BYTES as usize + 1])]);
    assert!(problem(&page).starts_with("huge.ctm: larger than the limit"), "{}", problem(&page));
    open(&mut page, &[("photo.jpg", b"")]);
    assert!(problem(&page).starts_with("photo.jpg: not a level"), "{}", problem(&page));
}

#[test]
fn an_export_waits_for_the_budget_and_comes_only_if_it_fits() {
    for (link, expected) in [("reserve=100", &["softscroll.prg"][..]), ("reserve=19000", &[])] {
        let mut page = Page::new();
        choose(&mut page, link);
        page.obey(Order::Export(Product::Program), Vec::new());
        while page.may_export().is_none() {
            assert!(page.take_errands().is_empty() && page.app.work());
        }
        let names = page.take_errands().into_iter().filter_map(|errand| match errand {
            Errand::Download(file) => Some(file.name),
            Errand::ToggleFullscreen => None,
        });
        assert_eq!(Vec::from_iter(names), expected);
    }
}
