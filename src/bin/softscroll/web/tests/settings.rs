//! Controls, links and remedies.

use super::*;
use crate::request::Change;

#[test]
fn a_wrong_value_is_named_and_spoils_no_other() {
    let mut page = visit("stars=many&no-ship&star-color=3&of-a-later-version=1&music=20");
    assert!(problem(&page).starts_with("Stars many: write a whole number"), "{}", problem(&page));
    choose(&mut page, "music=3000");
    assert!(problem(&page).starts_with("Music 3000: write a whole number"), "{}", problem(&page));
    assert_eq!(link(&page), "no-ship=on&star-colour=3&music=20");
}

#[test]
fn a_refused_setting_hides_the_figures_and_dismissing_it_keeps_the_others() {
    let mut by_controls = Page::new();
    finish_work(&mut by_controls);
    choose(&mut by_controls, "panel=3&panel-at=top&reserve=12000");
    for mut page in [by_controls, visit("panel=3&panel-at=top&reserve=12000")] {
        finish_work(&mut page);
        assert!(shown(&page, "budget")["refusal"].is_object());
        obey(&mut page, Order::Dismiss);
        assert_eq!(link(&page), "panel=3&reserve=12000");
    }
}

#[test]
fn each_remedy_for_a_slow_program_makes_it_fit() {
    for (link, first) in [
        (
            "multi&stars=0&preset=article&fixed-colour&panel=12&ntsc&reserve={}",
            "Axes x with Multidirectional off",
        ),
        ("mistake=single-buffer&stars=0", "single-buffer off"),
        ("mistake=late-colour&stars=0", "late-colour off"),
    ] {
        let ntsc = |page: &mut Page| {
            finish_work(page);
            shown(page, "budget")["standards"][1].clone()
        };
        let mut page = visit(&link.replace("{}", "0"));
        if link.contains("{}") {
            let reserve = ntsc(&mut page)["left"].as_i64().unwrap() + 20;
            choose(&mut page, &format!("reserve={reserve}"));
        }
        let remedy = ntsc(&mut page)["remark"]["remedies"][0].clone();
        assert_eq!(remedy["text"], first);
        follow(&mut page, &remedy);
        assert!(ntsc(&mut page)["fits"] == true, "{link}");
    }
}

#[test]
fn a_program_that_fits_only_the_later_ntsc_chips_says_so() {
    let mut page = Page::new();
    finish_work(&mut page);
    let left = shown(&page, "budget")["standards"][1]["left"].as_i64().unwrap();
    choose(&mut page, &format!("reserve={}", left - 100));
    finish_work(&mut page);
    assert!(shown(&page, "budget")["standards"][1]["remark"].to_string().contains("old NTSC"));
}

#[test]
fn a_setting_a_drop_or_a_save_rebuilds_the_game_and_does_not_end_it() {
    let mut page = Page::new();
    obey(&mut page, Order::Example);
    let summary = |page: &Page| shown(page, "level")["summary"].as_str().unwrap().to_owned();
    assert!(summary(&page).contains("sideways") && summary(&page).contains("article"));
    // This is the default of a flight, and still a choice for the game.
    choose(&mut page, "preset=colour&sprites=8&panel=6");
    assert!(
        summary(&page).contains(r#"6 rows, the preset "colour" and 8 sprites"#),
        "{}",
        summary(&page)
    );
    open(&mut page, "tall.ctm", None);
    assert!(summary(&page).contains("upwards"), "{}{}", summary(&page), problem(&page));
    send(&mut page, &[("tall.ctm", contents("materials.ctm"))], Order::Reload);
    assert!(summary(&page).contains("sideways"), "{}{}", summary(&page), problem(&page));
    obey(&mut page, Order::Leave);
    assert_eq!(
        (&*summary(&page), &*link(&page)),
        ("", "preset=colour&panel=6&sprites=8&file=tall.ctm")
    );
}

#[test]
fn a_link_to_the_example_plays_whatever_else_it_holds() {
    for link in ["example=on&mistake=no-erase", "multi&example", "panel=4&panel-at=top&example"] {
        let page = visit(link);
        assert!(shown(&page, "level")["is_game"] == true && problem(&page).is_empty(), "{link}");
    }
}

#[test]
fn the_example_is_named_after_its_level_and_starts_again_only_for_another_program() {
    let mut page = visit("example");
    assert_eq!(page.app.request().name(), "the example game");
    open(&mut page, "materials.ctm", None);
    assert_eq!(page.app.request().name(), "materials.ctm as a game");

    let (same, other) = (request("reserve=100"), request("multi"));
    assert!(request("").has_same_program(&same) && !request("").has_same_program(&other));
}

#[test]
fn no_notice_offers_to_undo_the_remedy_that_was_just_taken() {
    let undo = "Fixed colour off";
    assert!(messages(&visit("fixed-colour")).contains(undo));
    for link in ["", "run"] {
        let mut page = visit(link);
        obey(&mut page, Order::Remedy(vec![("fixed-colour".into(), Change::To("on".into()))]));
        let said = messages(&page);
        assert!(
            said.contains("colour") && !said.contains(undo) && !said.contains(", use"),
            "{said}"
        );
    }
}

#[test]
fn a_region_that_is_offered_has_the_start_in_it() {
    let level = "format = 1\nmode = 'hires'\nbackground = [0]\ncharset = 'c'\ncolours = 1\n\
        map = { file = 'm', size = [3000, 25] }";
    let noise =
        |length: u32| (0..length).map(|it| (it.pow(2) % 251 % 40) as u8).collect::<Vec<_>>();
    let map = noise(3000).repeat(25).into_iter().zip(0_u32..).map(|(it, at)| it + (at % 7) as u8);
    let too_long = [("long.toml", level.into()), ("c", noise(512)), ("m", map.collect())];
    let too_varied = [case("rooms-300-shapes.ctm")];
    for (files, column) in [(&too_long[..], 2500), (&too_varied, 45)] {
        let mut page = Page::new();
        drop_files(&mut page, files);
        choose(&mut page, &format!("start={column},0&run=on"));
        let remedy = shown(&page, "problem")["remedies"][0].clone();
        follow(&mut page, &remedy);
        let region = page.app.request().values.region.unwrap();
        let columns = region.corner.column..region.corner.column + region.width;
        assert!(
            columns.contains(&column) && problem(&page).is_empty(),
            "{region} {}",
            problem(&page)
        );
    }
}

#[test]
fn the_panels_place_is_not_shown_while_the_game_chooses_it() {
    let place = |link| shown(&visit(link), "settings")["panel-at"].to_string();
    assert_eq!([place("example"), place("example&panel=4")], ["null", r#"["bottom"]"#]);
}

#[test]
fn a_link_ends_a_pause() {
    let mut page = Page::new();
    page.app.switches.paused = true;
    obey(&mut page, Order::Link(pairs("preset=article")));
    assert_eq!(shown(&page, "status")["state"], "AUTOPILOT");
}
