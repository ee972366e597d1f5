//! Files in, and downloads out.

use softscroll::level::Level;

use super::*;
use crate::app::keys::Action;
use crate::app::tests::{request, with_fault};

const TOML: &str = "raw-16-bit.toml";

fn cut_file() -> (&'static str, Vec<u8>) {
    ("cut.ctm", case_bytes("tall.ctm")[..100].into())
}

#[test]
fn binaries_may_come_after_their_toml_and_in_any_letter_case() {
    let mut page = Page::new();
    drop_files(&mut page, &[case(TOML)]);
    assert!(problem(&page).contains("`chars.bin`: open or drop"), "{}", problem(&page));
    drop_files(&mut page, &[("CHARS.BIN", case_bytes("chars.bin"))]);
    choose(&mut page, "stars=9");
    drop_files(&mut page, &[case("map-16.bin")]);
    assert_eq!((&*name(&page), &*problem(&page)), (TOML, ""));

    drop_files(&mut page, &[("other.toml", case_bytes(TOML))]);
    assert!(problem(&page).contains("chars.bin"), "another level must not get these binaries");
    obey(&mut page, Order::Dismiss);
    assert_eq!(link(&page), "stars=9&file=raw-16-bit.toml");
}

#[test]
fn binaries_may_come_before_their_toml_which_may_be_panel_art() {
    for (role, expected) in [(None, "file="), (Some("panel-art".into()), "panel=3&panel-art=")] {
        let mut page = Page::new();
        drop_files(&mut page, &[case("chars.bin")]);
        choose(&mut page, "stars=24");
        send(&mut page, &[case(TOML)], Order::Open(role));
        drop_files(&mut page, &[case("map-16.bin")]);
        assert_eq!((link(&page), problem(&page)), (format!("{expected}{TOML}"), String::new()));
    }
}

#[test]
fn two_binaries_of_one_name_are_not_taken_for_each_other() {
    let mut page = Page::new();
    let text = String::from_utf8(case_bytes(TOML)).unwrap().replace("map-16.bin", "map/chars.bin");
    drop_files(&mut page, &[(TOML, text.into()), case("chars.bin")]);
    assert!(problem(&page).contains("two of its files"), "{}", problem(&page));
}

#[test]
fn a_level_with_too_many_shapes_waits_for_its_region_which_the_next_level_loses() {
    let mut page = Page::new();
    drop_files(&mut page, &[case("rooms-300-shapes.ctm")]);
    assert_eq!(
        (&*name(&page), page.may_export(Product::Program)),
        ("the built-in level", Some(false))
    );
    choose(&mut page, "stars=9&region=0,0,40,25");
    assert_eq!((&*name(&page), &*problem(&page)), ("rooms-300-shapes.ctm", ""));
    drop_files(&mut page, &[case("sky-hires.ctm")]);
    assert_eq!(link(&page), "stars=9&file=sky-hires.ctm");
    assert!(shown(&page, "messages").to_string().contains("belonged to rooms-300-shapes.ctm"));
}

#[test]
fn a_refused_level_never_flies_under_the_name_of_another() {
    let mut page = Page::new();
    for file in [case("tall.ctm"), case("rooms-300-shapes.ctm"), cut_file()] {
        drop_files(&mut page, &[file]);
    }
    choose(&mut page, "region=0,0,40,25");
    assert_eq!((&*name(&page), page.may_export(Product::Program)), ("tall.ctm", Some(false)));
    assert!(page.app.flight_demo().level().is_tall() && problem(&page).starts_with("cut.ctm"));
}

#[test]
fn saves_still_reload_after_a_wrong_drop() {
    for wrong in [cut_file(), ("photo.jpg", Vec::new())] {
        let mut page = Page::new();
        drop_files(&mut page, &[case("tall.ctm")]);
        drop_files(&mut page, &[wrong]);
        assert!(shown(&page, "watched").to_string().contains("tall.ctm"));
        send(&mut page, &[("tall.ctm", case_bytes("sky-hires.ctm"))], Order::Reload);
        assert!(!page.app.flight_demo().level().is_tall());
    }
}

#[test]
fn a_file_past_the_limit_or_of_another_kind_is_refused() {
    let mut page = Page::new();
    drop_files(&mut page, &[("huge.ctm", vec![0; Level::MAX_FILE_BYTES as usize + 1])]);
    assert!(problem(&page).starts_with("huge.ctm: larger than the limit"), "{}", problem(&page));
    drop_files(&mut page, &[("photo.jpg", Vec::new())]);
    assert!(problem(&page).starts_with("photo.jpg: this is a picture"), "{}", problem(&page));
}

#[test]
fn a_link_for_ones_own_level_keeps_its_settings_and_asks_for_the_file() {
    for file in ["", "&file=tall.ctm"] {
        let mut page = visit(&format!("stars=9&region=0,150,40,30{file}"));
        assert_eq!((page.app.flight_demo().stars().count(), &*problem(&page)), (9, ""));
        assert!(messages(&page).contains("open it, or drop it here"));
        drop_files(&mut page, &[case("tall.ctm")]);
        assert_eq!(page.app.flight_demo().level().region().corner.row, 150);
    }
}

#[test]
fn panel_art_that_is_refused_is_not_offered_the_levels_region() {
    let mut page = visit("panel=12");
    let art = format!(
        "format = 1\nmode = 'hires'\nbackground = [0]\ncharset = 'c'\ncolours = 1\n{}",
        "map = { file = 'm', size = [40, 12] }"
    );
    let chars = (0..480_u64).flat_map(|it| (it + 1).to_le_bytes()).collect();
    let map = (0..480_u16).flat_map(u16::to_le_bytes).collect();
    let files = [("art.toml", art.into()), ("c", chars), ("m", map)];
    send(&mut page, &files, Order::Open(Some("panel-art".into())));
    assert!(problem(&page).contains("shapes"), "{}", problem(&page));
    assert!(page.app.problem().unwrap().remedies.is_empty());
}

#[test]
fn a_program_that_tears_does_not_get_a_green_bar() {
    let mut page = visit("joy=0:R");
    let prg = request("mistake=late-colour").export().ok().unwrap().program.prg();
    drop_files(&mut page, &[("tear.prg", prg)]);
    (0..60).for_each(|_| obey(&mut page, Order::Refresh(20.0)));
    let standard = &shown(&page, "budget")["standards"][0];
    assert!(standard["fits"] == false && standard["remark"].to_string().contains("tore"));
}

#[test]
fn an_export_waits_for_the_budget_and_comes_only_if_it_fits() {
    for (link, expected) in [("reserve=100", &["softscroll.prg"][..]), ("reserve=19000", &[])] {
        let mut page = visit(link);
        obey(&mut page, Order::Export(Product::Program));
        while page.may_export(Product::Program).is_none() {
            assert!(page.take_tasks().is_empty() && page.app.work());
        }
        assert_eq!(Vec::from_iter(downloads(&mut page).into_iter().map(|it| it.0)), expected);
    }
}

#[test]
fn the_zip_is_deflated_and_has_a_date() {
    let mut page = Page::new();
    obey(&mut page, Order::Export(Product::Source));
    finish_work(&mut page);
    let zip = downloads(&mut page).remove(0).1;
    // The method, and then the date with its month and day at 1.
    assert_eq!((zip[8], &zip[12..14]), (8, &[0x21, 0][..]));
}

#[test]
fn a_gif_outlasts_a_new_address() {
    let mut page = Page::new();
    page.app.act(Action::Gif);
    obey(&mut page, Order::Link(pairs("panel=3")));
    obey(&mut page, Order::Link(pairs("effect=cytron")));
    assert_eq!(downloads(&mut page)[0].0, "softscroll.gif");
}

#[test]
fn labels_come_before_with_or_after_their_program_and_go_with_it() {
    let (prg, labels) = with_fault(request("").export().ok().unwrap().program.prg());
    let other = [("other.prg", prg.clone())];
    let both = [("GAME.VS", labels.into()), ("game.prg", prg)];
    for drops in [[&both[..1], &both[1..]], [&both[1..], &both[..1]], [&other, &both]] {
        let mut page = Page::new();
        drops.into_iter().for_each(|files| drop_files(&mut page, files));
        (0..40).for_each(|_| obey(&mut page, Order::Refresh(20.0)));
        assert!(shown(&page, "messages").to_string().contains("(careless) wrote to $0080"));
        assert_eq!(shown(&page, "budget")["standards"][0]["fits"], false);
        assert!(shown(&page, "watched").to_string().contains("GAME.VS"));
        drop_files(&mut page, &other);
        assert_eq!(link(&page), "program=other.prg");
    }
}

#[test]
fn the_count_of_sprites_reaches_the_download_and_is_never_off() {
    let mut page = visit("fixed-colour&axes=x&sprites=16");
    obey(&mut page, Order::Export(Product::Program));
    finish_work(&mut page);
    let expected = |settings| request(settings).export().ok().unwrap().program.prg();
    let prg = downloads(&mut page).remove(0).1;
    assert!(
        prg == expected("fixed-colour axes=x sprites=16") && prg != expected("fixed-colour axes=x")
    );
    let groups = crate::web::controls::describe();
    let mut controls =
        groups.as_array().unwrap().iter().flat_map(|it| it["controls"].as_array().unwrap());
    assert_eq!(controls.find(|it| it["name"] == "sprites").unwrap()["options"][0]["text"], "auto");
}

#[test]
fn the_places_of_a_link_are_not_said_to_be_off() {
    let messages = shown(&visit("file=tall.ctm&region=0,150,40,30"), "messages").to_string();
    assert!(messages.contains("tall.ctm") && !messages.contains("reset"), "{messages}");
}

/// The level of [`TOML`], with other paths for its two binaries.
fn toml_naming(chars: &str, map: &str) -> Vec<u8> {
    let text = String::from_utf8(case_bytes(TOML)).unwrap();
    text.replace("chars.bin", chars).replace("map-16.bin", map).into()
}

/// The same map, turned round.
fn other_map() -> Vec<u8> {
    case_bytes("map-16.bin").chunks(2).rev().flatten().copied().collect()
}

#[test]
fn binaries_that_end_in_prg_may_come_in_any_order() {
    let files = [
        ("my.toml", toml_naming("chars.prg", "map.prg")),
        ("chars.prg", case_bytes("chars.bin")),
        ("map.prg", case_bytes("map-16.bin")),
    ];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let files = order.map(|at| files[at].clone());
        for (at_once, role) in [(1, "file"), (3, "file"), (1, "screen")] {
            let mut page = Page::new();
            for files in files.chunks(at_once) {
                let place = files.iter().any(|it| it.0 == "my.toml").then(|| role.into());
                send(&mut page, files, Order::Open(place));
            }
            let expected = (format!("{role}=my.toml"), String::new());
            assert_eq!((link(&page), problem(&page)), expected, "{order:?}");
        }
    }
}

#[test]
fn two_levels_share_a_binary_and_its_saves() {
    let files = [
        ("a.toml", toml_naming("chars.prg", "a.bin")),
        ("chars.prg", case_bytes("chars.bin")),
        ("a.bin", case_bytes("map-16.bin")),
        ("b.toml", toml_naming("chars.prg", "b.bin")),
        ("b.bin", other_map()),
    ];
    let (mut together, mut in_turn) = (Page::new(), Page::new());
    drop_files(&mut together, &files);
    drop_files(&mut in_turn, &files[..3]);
    send(&mut in_turn, &files[3..], Order::Open(Some("level".into())));
    for mut page in [together, in_turn] {
        assert_eq!((&*link(&page), &*problem(&page)), ("file=a.toml&level=b.toml", ""));
        let before = page.app.request().files.clone();
        let chars = case_bytes("chars.bin").into_iter().map(u8::reverse_bits).collect();
        send(&mut page, &[("chars.prg", chars)], Order::Reload);
        assert!(page.app.request().files.iter().all(|file| !before.contains(file)));
    }
}

#[test]
fn the_zip_has_the_save_that_flies_and_binaries_from_other_folders() {
    for (chars, map) in
        [("../../gfx/chars.bin", "./map-16.bin"), ("C:/gfx/chars.bin", "/map-16.bin")]
    {
        let mut page = Page::new();
        drop_files(
            &mut page,
            &[(TOML, toml_naming(chars, map)), case("chars.bin"), case("map-16.bin")],
        );
        // This level has the same names for other bytes.
        let second = [
            ("b:raw-16-bit.toml", toml_naming(chars, map)),
            case("chars.bin"),
            ("b:map-16.bin", other_map()),
        ];
        send(&mut page, &second, Order::Open(Some("level".into())));
        let good = prg(&page).unwrap();
        assert!(page.app.request().files[0].content != page.app.request().files[1].content);
        send(&mut page, &[(TOML, "format = ".into())], Order::Reload);
        assert!(problem(&page).starts_with(TOML));
        obey(&mut page, Order::Dismiss);
        assert!(prg_of_unpacked(&download(&mut page, Product::Source)) == Some(good));
    }
}

#[test]
fn a_save_that_is_well_formed_but_refused_stays_out_of_the_zip() {
    let mut page = Page::new();
    open(&mut page, "sky-hires.ctm", None);
    send(&mut page, &[("sky-hires.ctm", contents("rooms-300-shapes.ctm"))], Order::Reload);
    obey(&mut page, Order::Dismiss);
    let zip = zip::Zip::open(download(&mut page, Product::Source).into()).unwrap();
    assert!(*zip.read("art/sky-hires.ctm").unwrap().unwrap() == contents("sky-hires.ctm"));
}

#[test]
fn a_refused_file_does_not_cost_the_good_level_its_region() {
    for way_back in [None, Some("tall.ctm")] {
        let mut page = Page::new();
        open(&mut page, "tall.ctm", None);
        choose(&mut page, "region=0,150,40,30");
        drop_files(&mut page, &[cut_file()]);
        assert!(!messages(&page).contains("reset"), "{}", messages(&page));
        match way_back {
            Some(name) => open(&mut page, name, None),
            None => obey(&mut page, Order::Dismiss),
        }
        assert_eq!(link(&page), "region=0,150,40,30&file=tall.ctm");
    }
}

#[test]
fn a_links_region_is_only_for_its_file_and_nothing_is_downloaded_without_its_files() {
    let mut page = visit("file=tall.ctm&region=0,150,40,30&tune=three.sid");
    open(&mut page, "sky-hires.ctm", None);
    assert_eq!((&*link(&page), &*problem(&page)), ("tune=three.sid&file=sky-hires.ctm", ""));
    assert!(messages(&page).contains("belonged to tall.ctm"));
    finish_work(&mut page);
    assert_eq!(page.may_export(Product::Program), Some(false));
    obey(&mut page, Order::TakeOffer);
    finish_work(&mut page);
    assert_eq!(
        (&*link(&page), page.may_export(Product::Program)),
        ("file=sky-hires.ctm", Some(true))
    );
}

#[test]
fn a_file_from_an_editor_that_we_do_not_read_names_the_export_to_make() {
    for (name, place, export) in [
        ("level.vchar64proj", None, "as raw files"),
        ("ships.spriteproject", Some("sprite-art"), "its sprites as a binary file"),
        ("song.sng", Some("tune"), "pack it as a .sid"),
    ] {
        let mut page = Page::new();
        send(&mut page, &[(name, vec![1; 128])], Order::Open(place.map(Into::into)));
        assert!(problem(&page).starts_with(name) && problem(&page).contains(export), "{name}");
    }
}

#[test]
fn a_raw_file_of_sprites_is_read_at_their_place_and_named_anywhere_else() {
    let sprites = [("two.bin", case_bytes("../sprites/two.bin"))];
    let mut page = Page::new();
    drop_files(&mut page, &sprites);
    assert!(problem(&page).contains("as the sprite art"), "{}", problem(&page));
    send(&mut page, &sprites, Order::Open(Some("sprite-art".into())));
    assert_eq!((page.app.request().sheet().unwrap().count(), &*problem(&page)), (2, ""));
    drop_files(&mut page, &[("two.spm", case_bytes("../sprites/two.spm"))]);
    assert_eq!((&*link(&page), &*problem(&page)), ("sprite-art=two.spm", ""));
}
