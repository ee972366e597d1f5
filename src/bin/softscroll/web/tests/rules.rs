//! Four rules that hold after any sequence of keys, controls, links, remedies and files. At its end
//! the project must also give the same program from the storage, from its zip and on the command line.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use softscroll::demo::{Demo, Joystick};

use super::*;
use crate::app::App;
use crate::app::keys::Action;
use crate::app::status::Status;
use crate::request::setting::{self, Setting};
use crate::request::{Advice, Change, Edit, Role, Subject};
use crate::web::download::Download;

const CONTROLS: &str = "preset=fast preset=article preset=colour multi=on multi=off axes=x axes=y \
    axes=both fixed-colour=on fixed-colour=off scroll-colour=on scroll-colour=off start=9,4 ntsc=on \
    stars=0 stars=60 stars=900 stars=1000 seed=7 sky=blank sky=0,0 sky=99,30 region=0,0,40,25 \
    region=900,0,5,5 panel=3 panel=12 panel-at=top panel-at=bottom mistake=no-erase \
    mistake=late-colour reserve=500 music=3000 effect=cytron trails=on no-stars=on sprites=16 \
    song=1 song=3 ship-sprite=2 ship-sprite=300 sprite-range=3,5 sprite-range=0,350 markers=on \
    title=Run enemy=drone=1-2 material=1=none";
const LINKS: [&str; 6] = [
    "tune=three.sid&song=2&sprite-art=few.spd&ship-sprite=4&screen=sky-hires.ctm",
    "",
    "panel=4&panel-at=top&stars=5",
    "file=tall.ctm&region=0,150,40,30",
    "run&multi",
    "inspect&joy=0:R,5:F,9:preset=fast",
];
const FILES: &str = "tall.ctm sky-hires.ctm rooms-300-shapes.ctm cut.ctm raw-16-bit.toml chars.bin \
    map-16.bin photo.jpg game.prg cut.prg game.lbl cut.sym three.sid one.sid in-the-way.sid cut.sid \
    few.spd many.spd cut.spd";
const DROPS_OF_SEVERAL: [&str; 4] = [
    "raw-16-bit.toml chars.bin map-16.bin",
    "tall.ctm sky-hires.ctm",
    "three.sid few.spd sky-hires.ctm",
    "one.sid three.sid",
];
const ROLES: &str = "panel-art level screen tune sprite-art";

#[derive(Clone, Debug)]
enum Event {
    Key(Action),
    Control(&'static str),
    Link(&'static str),
    /// The one with this number, of those on the page.
    Remedy(usize),
    Drop(&'static str),
    /// A file, through the control of a role.
    Open(&'static str, &'static str),
    /// Removes the file with this number, of those on the page.
    Remove(usize),
    /// Gives the file of the same kind that plays the contents of this one.
    Save(&'static str),
    Order(Order),
    Play(u32),
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let words = |text: &'static str| select(Vec::from_iter(text.split_whitespace()));
    let keys = "mplretvxo123456.,,,<n".chars().filter_map(Action::of_character);
    let keys = keys.chain([
        Action::Tap(Joystick::RIGHT),
        Action::RemoveFile,
        Action::Inspector,
        Action::Pause,
    ]);
    let orders = [
        Order::Dismiss,
        Order::Dismiss,
        Order::Dismiss,
        Order::Leave,
        Order::Close("file".into()),
        Order::TakeOffer,
        Order::MakeFirst("sky-hires.ctm".into()),
    ];
    let event = prop_oneof![
        12 => select(Vec::from_iter(keys)).prop_map(Event::Key),
        10 => words(CONTROLS).prop_map(Event::Control),
        1 => select(&LINKS[..]).prop_map(Event::Link),
        4 => (0..4_usize).prop_map(Event::Remedy),
        6 => words(FILES).prop_map(Event::Drop),
        3 => select(&DROPS_OF_SEVERAL[..]).prop_map(Event::Drop),
        3 => (words(FILES), words(ROLES)).prop_map(|(name, role)| Event::Open(name, role)),
        2 => (0..3_usize).prop_map(Event::Remove),
        2 => words("tall.ctm cut.ctm rooms-300-shapes.ctm one.sid cut.sid few.spd many.spd").prop_map(Event::Save),
        4 => select(orders.to_vec()).prop_map(Event::Order),
        6 => (1..8_u32).prop_map(Event::Play),
    ];
    proptest::collection::vec(event, 10..40)
}

fn advice_on(page: &Page) -> Vec<Advice> {
    let messages = Status::of(&page.app).messages.into_iter().map(|message| message.advice);
    page.app.problem().cloned().into_iter().chain(messages).collect()
}

fn happen(page: &mut Page, event: &Event) {
    match *event {
        Event::Key(action) => page.app.act(action),
        Event::Control(text) => choose(page, text),
        Event::Link(text) => obey(page, Order::Link(pairs(text))),
        Event::Remedy(number) => a_remedy_cures(page, number),
        Event::Drop(names) => open(page, names, None),
        Event::Open(name, role) => open(page, name, Some(role)),
        Event::Remove(number) => {
            let Some(file) = page.app.asked().files.get(number).cloned() else { return };
            obey(page, Order::Remove(file.role.name().into(), file.name()));
            assert!(!page.app.asked().files.contains(&file));
        }
        Event::Save(from) => {
            let file = page.app.request().opened(Role::of_path(from.as_ref()).unwrap());
            let own = file.and_then(|file| file.uploads().next());
            let name = own.map(|it| it.origin.clone()).unwrap_or_default();
            send(page, &[(&name, contents(from))], Order::Reload);
        }
        Event::Order(ref order) => obey(page, order.clone()),
        Event::Play(frames) => (0..frames).for_each(|_| obey(page, Order::Refresh(20.0))),
    }
}

fn what_is_shown_is_true(page: &mut Page) {
    let (app, request) = (&page.app, page.app.request().clone());
    assert_eq!(app.shown().subject, request.subject());
    assert!(request.name().starts_with(&name(page)) || request.name() == "the example game");
    assert!(*app.flight_demo().level() == *request.level().unwrap());
    if let Some(model) = app.shown().model() {
        let mut shown = request.values.following(model);
        (shown.multi, shown.sky) = (request.values.multi, request.values.sky);
        assert_eq!(shown, request.values);
        assert!(
            model.stars().map(|it| it.cell).eq(request.demo().unwrap().stars().map(|it| it.cell))
        );
    }
    if *app.asked() != request {
        assert!(app.problem().is_some() && page.may_export(Product::WebPage) == Some(false));
        assert!(request.is_finished_program() || shown(page, "budget")["refusal"].is_object());
    }
    let mut linked = Request { files: app.asked().files.clone(), ..Request::default() };
    for edit in crate::web::address::read(&pairs(&link(page)), &linked.clone(), &[]) {
        linked.edit(&edit).unwrap();
    }
    assert_eq!(linked.values, app.asked().values);
}

/// From its start, the flight is the one that the command line would give.
fn it_flies_as_asked(page: &mut Page) {
    obey(page, Order::Dismiss);
    let mut request = page.app.request().clone();
    if request.subject() == Subject::Flight && request.values.joy.take().is_none() {
        let mut fresh = App::new(request, page.app.host).unwrap();
        for app in [&mut page.app, &mut fresh] {
            app.act(Action::Restart);
            app.go_to(Default::default());
            app.act(Action::StepForward);
        }
        // On a tall level the autopilot switches the mode by itself.
        let mode = |demo: &Demo| demo.is_multidirectional() || demo.level().is_tall();
        let look = |app: &mut App| (mode(app.flight_demo()), app.pixels()[..9600].to_vec());
        assert!(look(&mut page.app) == look(&mut fresh));
    }
}

fn a_remedy_cures(page: &mut Page, number: usize) {
    let offered = advice_on(page).into_iter().flat_map(|advice| {
        advice.remedies.clone().into_iter().map(move |remedy| (advice.clone(), remedy))
    });
    let mut offered =
        offered.filter(|(_, remedy)| remedy.iter().all(|it| it.change != Change::Open));
    let Some((advice, remedy)) = offered.nth(number) else { return };
    let was_playing = page.app.asked() == page.app.request();
    page.app.edit(&Vec::from_iter(remedy.iter().cloned().map(Edit::from)));
    assert!(!advice_on(page).contains(&advice), "{remedy:?} left {advice:?}");
    assert!(!was_playing || page.app.problem().is_none(), "{remedy:?}: {}", problem(page));
    assert_eq!(
        Advice::check(&page.app.asked().values).err().filter(|_| !advice.clash.is_empty()),
        None
    );
}

fn nothing_goes_without_a_word(page: &Page, event: &Event, [before, played]: &[Request; 2]) {
    let (after, words) = (page.app.asked(), format!("{:?}", advice_on(page)));
    let named: &str = match *event {
        Event::Control(text) => text.split_once('=').unwrap().0,
        Event::Drop(names) | Event::Open(names, _) => {
            for name in names.split(' ') {
                let is_used = shown(page, "watched").to_string().contains(name);
                assert!(is_used || words.contains(name), "{name} has gone");
            }
            "effect panel run"
        }
        Event::Remove(_) => "run",
        Event::Key(Action::Run) => "run mistake",
        Event::Key(Action::NextEffect) => "effect",
        Event::Key(Action::Restart) if before.values.joy.is_none() => "multi",
        Event::Save(_) => "",
        _ => return,
    };
    for setting in setting::ALL.iter().filter(|it| it.differs(&before.values, &after.values)) {
        let is_in_a_file =
            Role::ALL.into_iter().flat_map(Setting::of_file).any(|it| it == *setting);
        // While its successor is refused, a file keeps its settings in the request that plays.
        let is_kept = !setting.differs(&played.values, &page.app.request().values);
        let is_told = is_in_a_file && (is_kept || words.contains(" reset, because"));
        assert!(
            named.split(' ').any(|it| it == setting.name) || is_told,
            "{} changed",
            setting.name
        );
    }
}

/// `zip` is what the page has stored last.
fn the_project_comes_back(page: &mut Page, zip: Option<Vec<u8>>) {
    obey(page, Order::Dismiss);
    if page.app.request().missing_files().next().is_some() {
        obey(page, Order::TakeOffer);
        obey(page, Order::Dismiss);
    }
    obey(page, Order::ReplaceStored);
    // Each page has built its program already, or builds it only once.
    let prg = |page: &mut Page| {
        let request = page.app.request().clone();
        page.app.last_program.export(&request).ok().map(|export| export.program.prg())
    };
    let (zip, expected) = (stored(page).or(zip).unwrap_or_default(), prg(page));
    let mut later = come_back(&zip, "");
    // Only a program that could not be downloaded either may fail to play.
    if expected.is_some() {
        assert!(prg(&mut later) == expected && problem(&later).is_empty(), "{}", problem(&later));
        let Ok(download) = Download::export(&mut later.app, Product::Source) else { panic!() };
        let mut dropped = Page::new();
        drop_files(&mut dropped, &[("game.zip", download.bytes.clone())]);
        assert!(prg(&mut dropped) == expected && prg_of_unpacked(&download.bytes) == expected);
    }
}

fn time_is_reversible(app: &mut App) {
    let look = |app: &mut App| (app.pixels().to_vec(), app.asked().values.clone());
    let (was_paused, before) = (app.switches.paused, look(app));
    if app.shown().show().stop().is_none() {
        app.act(Action::StepForward);
        app.act(Action::StepBack);
        let after = look(app);
        assert_eq!(after.1, before.1);
        assert!(after.0 == before.0);
    }
    app.switches.paused = was_paused;
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        max_shrink_iters: 300,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_four_rules_hold_whatever_the_user_does(events in events()) {
        let (mut page, mut zip) = (Page::new(), None);
        for (number, event) in events.iter().enumerate() {
            let before = [page.app.asked(), page.app.request()].map(Request::clone);
            happen(&mut page, event);
            nothing_goes_without_a_word(&page, event, &before);
            what_is_shown_is_true(&mut page);
            zip = stored(&mut page).or(zip);
            if number % 3 == 0 {
                time_is_reversible(&mut page.app);
            }
        }
        the_project_comes_back(&mut page, zip);
        it_flies_as_asked(&mut page);
    }
}
