//! Follows the keys of `docs/tutorial.md` in order, and checks what each picture claims.

use softscroll::demo::{Command, Joystick, Mistake, Step};

use super::*;
use crate::app::App;
use crate::app::keys::Action;

const TUTORIAL: &str = include_str!("../../../../../docs/tutorial.md");
/// A reader takes 20 seconds over a paragraph.
const FRAMES_A_PARAGRAPH: u32 = 1000;

#[test]
fn each_chapter_can_be_followed_from_its_link_or_from_the_chapter_before() {
    let chapters = Vec::from_iter(TUTORIAL.split("\n## ").skip(1));
    let pictures = chapters.iter().map(|chapter| read(&mut open(chapter), chapter));
    assert_eq!(pictures.sum::<usize>(), 12);
    let mut page = open(chapters[0]);
    assert_eq!(read(&mut page, chapters[0]) + read(&mut page, chapters[1]), 8);
}

/// Also checks that the chapter's link says the same as its command.
fn open(chapter: &str) -> Page {
    let line = chapter.lines().find(|line| line.contains("# index.html#")).unwrap();
    let (command, link) = line.split_once("# index.html#").unwrap();
    let flags = command.trim().split(" --").skip(1).map(|flag| flag.replace(' ', "="));
    assert_eq!(Vec::from_iter(flags).join("&"), link);
    visit(link)
}

/// Returns how many pictures it has checked.
fn read(page: &mut Page, chapter: &str) -> usize {
    let (app, mut pictures) = (&mut page.app, 0);
    for part in chapter.split("<kbd>") {
        let (reading, part) = (part.matches("\n\n").count() as u32, part.replace('\n', " "));
        pictures += follow_key(app, &part);
        crate::app::tests::play(app, reading * FRAMES_A_PARAGRAPH);
    }
    pictures
}

/// `part` starts with a key, and goes on to the next one. Returns how many pictures it has checked.
fn follow_key(app: &mut App, part: &str) -> usize {
    let mut pictures = 0;
    let Some((key, text)) = part.split_once("</kbd>") else { return 0 };
    match key {
        "Space" if text.starts_with(" if it is paused") => app.switches.paused = false,
        "Space" => app.act(Action::Pause),
        "Down" => app.hold(&[Action::Tap(Joystick::DOWN)]),
        _ => {
            app.act(Action::of_character(key.parse().unwrap()).unwrap());
            app.hold(&[]);
        }
    }
    let sentence = text.split(". ").next().unwrap();
    if let Some((_, frame)) = sentence.rsplit_once(" frame ").filter(|_| key == ".") {
        let steps = frame.parse::<u64>().unwrap() - app.shown().present().frame;
        assert!(steps == 0 || sentence.contains("until"), "{sentence}");
        (0..steps).for_each(|_| app.act(Action::StepForward));
    }
    for picture in text.split("](images/").skip(1) {
        let name = picture.split_once(".png").unwrap().0;
        let caption = text.split_once(&format!("](images/{name}")).unwrap().0;
        check(app, name, caption.rsplit_once("![").unwrap().1);
        pictures += 1;
    }
    pictures
}

fn check(app: &mut App, picture: &str, caption: &str) {
    let mistake = picture.strip_prefix("mistake-").and_then(Mistake::from_name);
    assert_eq!(app.request().values.mistakes, Vec::from_iter(mistake), "{picture}");
    if let Some(number) = picture.strip_prefix("step-") {
        assert!(app.flight_demo().took(Step::ALL[number.parse::<usize>().unwrap() - 1]));
    } else if picture == "depth" {
        let demo = app.flight_demo();
        assert_eq!((demo.layer_codes().count(), demo.backdrop_codes().count()), (3, 8));
        let column = |code| demo.chip().glyph(code).into_iter().max().unwrap().leading_zeros();
        let columns = Vec::from_iter(demo.layer_codes().map(|code| column(code).to_string()));
        let (frame, scroll) = (app.shown().present().frame, demo.chip().control2().x_scroll());
        let row = format!("| {frame} | {} | {scroll} | {} |", demo.camera().x, columns.join(" | "));
        assert!(TUTORIAL.contains(&row), "{row}");
    } else if let Some(game) = app.shown().game() {
        let rows = game.scan().rows;
        assert!(rows.iter().any(|row| row.codes.is_some() || row.colours.is_some()), "{picture}");
        let late = rows.iter().filter(|row| row.is_late()).count();
        assert_eq!(late > 0, mistake.is_some(), "{picture}");
        assert!(
            late == 0 || caption.starts_with(&format!("{late} late rows")),
            "{late}: {caption}"
        );
    } else {
        let camera = app.flight_demo().camera();
        (0..100).for_each(|_| app.pass_time(crate::app::tests::FRAME));
        let (mut correct, mut frame) = (app.flight_demo().clone(), Default::default());
        correct.apply(Command::Fix(mistake.unwrap()));
        correct.draw(&mut frame);
        assert!(correct.camera() != camera && frame.pixels() != app.pixels(), "{picture}");
    }
}
