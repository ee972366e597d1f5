//! Tunes, sprites, further levels and screens.

use serde_json::json;

use super::*;
use crate::app::keys::Action;
use crate::request::Change;
use crate::request::Subject;
use crate::web::{materials, sheet};

#[test]
fn a_drop_is_sorted_by_kind_and_each_file_can_be_removed() {
    let mut page = Page::new();
    open(&mut page, "three.sid sky-hires.ctm few.spd sky-all-01.ctm sky-all-10.ctm", None);
    open(&mut page, "tall.ctm materials.ctm", Some("screen"));
    let all = "run=on&file=sky-hires.ctm&level=sky-all-01.ctm&level=sky-all-10.ctm&\
        sprite-art=few.spd&tune=three.sid&screen=tall.ctm&screen=materials.ctm";
    assert_eq!(link(&page), all);
    // A file that is opened again keeps its role and its place.
    open(&mut page, "sky-all-01.ctm tall.ctm", None);
    assert_eq!(link(&page), all);

    for (role, name) in
        [("level", "sky-all-01.ctm"), ("tune", "three.sid"), ("screen", "materials.ctm")]
    {
        obey(&mut page, Order::Remove(role.into(), name.into()));
    }
    page.app.act(Action::RemoveFile);
    page.app.act(Action::MakeScreen);
    assert_eq!(link(&page), "file=sky-hires.ctm&sprite-art=few.spd&screen=sky-all-10.ctm");
    assert_eq!((page.app.shown().subject, &*problem(&page)), (Subject::Flight, ""));
}

#[test]
fn files_take_the_roles_that_a_link_has_for_them() {
    let wanted = "song=2&run=on&screen=tall.ctm&file=sky-hires.ctm&tune=three.sid";
    let mut page = visit(wanted);
    open(&mut page, "tall.ctm three.sid sky-hires.ctm", None);
    assert_eq!((&*link(&page), &*problem(&page)), (wanted, ""));
    assert!(!messages(&page).contains("is missing"));
}

#[test]
fn the_song_and_the_ship_go_with_their_files() {
    let mut page = Page::new();
    open(&mut page, "three.sid few.spd", None);
    choose(&mut page, "song=3&ship-sprite=5");
    send(
        &mut page,
        &[("one.sid", contents("one.sid")), ("new.spd", contents("few.spd"))],
        Order::Open(None),
    );
    let messages = shown(&page, "messages").to_string();
    assert!(messages.contains("belonged to three.sid") && messages.contains("to few.spd"));
    choose(&mut page, "ship-sprite=5");
    obey(&mut page, Order::Remove("sprite-art".into(), "new.spd".into()));
    assert_eq!((&*link(&page), &*problem(&page)), ("run=on&tune=one.sid", ""));
}

#[test]
fn the_ship_that_is_picked_or_saved_flies_at_once() {
    let mut page = visit("joy=0:");
    let look = |page: &mut Page| page.app.pixels().to_vec();
    let mut seen = vec![look(&mut page)];
    open(&mut page, "few.spd", None);
    seen.push(look(&mut page));
    choose(&mut page, "sprite-range=2,4&ship-sprite=3");
    seen.push(look(&mut page));
    let roles = json!([{ "name": "ship", "sprites": [3, 3] }]);
    assert_eq!(shown(&page, "cast"), json!({ "first": 2, "last": 4, "roles": roles }));
    let mut file = SpdFile::new(6);
    file.sprites[3][..3].copy_from_slice(&[0x80, 0, 0]);
    send(&mut page, &[("few.spd", file.bytes())], Order::Reload);
    seen.push(look(&mut page));
    seen.dedup();
    assert_eq!(seen.len(), 4);

    let pixels = sheet::pixels(page.app.asked().sheet().unwrap());
    let [own, background] = [4, 11].map(|colour| softscroll::vic::PALETTE[colour]);
    assert_eq!(pixels[3 * 24 * 21 * 4..][..8], [&own[..], &[255], &background, &[255]].concat());
}

#[test]
fn dismissing_an_error_about_the_sheet_keeps_the_tune() {
    let mut page = Page::new();
    open(&mut page, "many.spd three.sid", None);
    assert!(problem(&page).starts_with("many.spd"), "{}", problem(&page));
    obey(&mut page, Order::Dismiss);
    assert_eq!(link(&page), "sprite-art=many.spd&tune=three.sid");

    let mut page = Page::new();
    open(&mut page, "few.spd in-the-way.sid", None);
    obey(&mut page, Order::Dismiss);
    assert_eq!(link(&page), "sprite-art=few.spd");
}

fn widths(page: &Page) -> Vec<(String, u32)> {
    let width = |file: &crate::request::File| {
        file.level().unwrap().project.level(&Default::default()).unwrap().width()
    };
    page.app.request().files.iter().map(|file| (file.name(), width(file))).collect()
}

#[test]
fn a_second_level_of_the_same_name_is_added_or_offered() {
    let maps = [("a:map.ctm", contents("tall.ctm")), ("b:map.ctm", contents("sky-hires.ctm"))];
    let add = || Order::Open(Some("level".into()));
    let (mut added, mut dropped) = (Page::new(), Page::new());
    for page in [&mut added, &mut dropped] {
        send(page, &maps[..1], add());
    }
    send(&mut added, &maps[1..], add());
    drop_files(&mut dropped, &maps[1..]);
    assert!(messages(&dropped).contains("read again"));
    assert!(shown(&dropped, "offer")["text"].as_str().unwrap().contains("has replaced"));
    obey(&mut dropped, Order::TakeOffer);
    assert_eq!(link(&added), "level=map.ctm&level=map (2).ctm");
    let both = widths(&added);
    assert!(widths(&dropped) == both && both[0].1 != both[1].1);

    // A save reaches only the file that it is of.
    send(&mut added, &[("b:map.ctm", contents("tall.ctm"))], Order::Reload);
    assert!(widths(&added).iter().all(|it| it.1 == both[0].1));
}

#[test]
fn a_level_that_is_dropped_on_a_game_can_be_added_instead_and_then_made_first() {
    let mut page = visit("example");
    open(&mut page, "materials.ctm", None);
    assert!(shown(&page, "offer").is_null());
    choose(&mut page, "start=3,0");
    send(&mut page, &[("next.ctm", contents("materials.ctm"))], Order::Open(None));
    assert_eq!(shown(&page, "offer")["text"], "next.ctm has replaced materials.ctm as stage 1.");
    obey(&mut page, Order::TakeOffer);
    assert_eq!(link(&page), "start=3,0&example=on&file=materials.ctm&level=next.ctm");

    obey(&mut page, Order::Leave);
    obey(&mut page, Order::MakeFirst("next.ctm".into()));
    assert_eq!((&*link(&page), &*name(&page)), ("file=next.ctm&level=materials.ctm", "next.ctm"));
    open(&mut page, "materials.ctm", Some("file"));
    assert_eq!(name(&page), "materials.ctm");
}

#[test]
fn the_place_decides_the_role_whatever_the_name() {
    let mut page = Page::new();
    send(&mut page, &[("ships.prg", contents("few.spd"))], Order::Open(Some("sprite-art".into())));
    send(&mut page, &[("music.bin", contents("one.sid"))], Order::Open(Some("tune".into())));
    assert_eq!(
        (&*link(&page), &*problem(&page)),
        ("run=on&sprite-art=ships.prg&tune=music.bin", "")
    );
    // Of several files, those that are plainly for another place go there.
    let files =
        [("a.spm", contents("few.spd")), ("b.prg", contents("one.sid")), case("sky-hires.ctm")];
    send(&mut page, &files, Order::Open(Some("tune".into())));
    assert_eq!(link(&page), "run=on&file=sky-hires.ctm&sprite-art=a.spm&tune=b.prg");
}

fn set(page: &mut Page, name: &str, value: &str) {
    obey(page, Order::Choose(name.into(), Change::To(value.into())));
}

#[test]
fn the_title_names_the_downloads_whatever_it_holds() {
    let mut page = Page::new();
    open(&mut page, "sky-hires.ctm", None);
    for (title, name) in
        [("Star Run", "Star Run"), ("../a/b: c?", "ab c"), ("/", "game"), (" ", "sky-hires")]
    {
        set(&mut page, "title", title);
        page.app.act(Action::Screenshot);
        assert_eq!(downloads(&mut page)[0].0, format!("{name}.png"));
    }
}

#[test]
fn each_enemy_shows_its_sprites_and_loses_them_with_the_sheet() {
    let mut page = visit("example");
    open(&mut page, "few.spd", None);
    choose(&mut page, "sprite-range=2,4");
    set(&mut page, "enemy", "weaver=0-1");
    let roles = shown(&page, "cast")["roles"].clone();
    let sprites = [0, 1, 2].map(|at| roles[at]["sprites"].clone());
    assert_eq!(sprites, [json!([2, 2]), json!(null), json!([0, 1])]);
    obey(&mut page, Order::Close("sprite-art".into()));
    assert_eq!((&*link(&page), &*problem(&page)), ("example=on", ""));
    assert!(messages(&page).contains("belonged to few.spd"));
}

#[test]
fn the_materials_of_all_levels_are_listed_with_their_counts_roles_and_pieces() {
    let mut page = Page::new();
    open(&mut page, "materials.ctm", None);
    let list = |page: &Page| materials::of(page.app.asked());
    assert_eq!(list(&page).0["rows"], json!([]));
    obey(&mut page, Order::Example);
    let (one_level, pixels) = list(&page);
    let (rows, level) = (one_level["rows"].as_array().unwrap(), page.app.flight_demo().level());
    let number = |value: &Value| value.as_u64().unwrap();
    let cells: u64 = rows.iter().map(|row| number(&row["cells"])).sum();
    let area: u64 = rows.iter().map(|row| number(&row["size"][0]) * number(&row["size"][1])).sum();
    assert_eq!((cells, 4 * area), ((level.width() * level.height()).into(), pixels.len() as u64));

    set(&mut page, "material", &format!("{}=gunner", rows[1]["number"]));
    send(&mut page, &[("next.ctm", contents("materials.ctm"))], Order::Open(Some("level".into())));
    let row = &list(&page).0["rows"][1];
    assert!(row["role"] == "gunner" && number(&row["cells"]) == 2 * number(&rows[1]["cells"]));
}
