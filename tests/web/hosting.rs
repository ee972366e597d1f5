//! The page as a file: its size, where it works, and what it asks of the browser.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc;
use std::{fs, thread};

use crate::visit::{Visit, page};

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn it_flies_from_any_folder_of_a_host_and_asks_for_nothing_more() {
    let host = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, (log, requests)) = (host.local_addr().unwrap(), mpsc::channel());
    thread::spawn(move || {
        for mut stream in host.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
            _ = head.first().map(|request| log.send(request.clone()));
            _ = stream.write_all(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n");
            _ = stream.write_all(&fs::read(page()).unwrap());
        }
    });
    let visit = Visit::new(&[]);
    visit.go_to(&format!("http://{address}/some/folder/#stars=7"));
    visit.keys("Space");
    visit.wait_for("document.querySelectorAll('#budget .fits').length", 2);
    assert_eq!(Vec::from_iter(requests.try_iter()), ["GET /some/folder/ HTTP/1.1"]);

    fs::copy(page(), visit.path("index.html")).unwrap();
    let gzipped = visit.run("gzip", "-c index.html").len();
    assert!(gzipped <= 1_100_000, "{gzipped} bytes");
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn without_webgl_it_says_so() {
    let visit = Visit::new(&["--disable-3d-apis"]);
    visit.go_to(&format!("file://{}", page().display()));
    visit.wait_for_text("#failure:not([hidden])", "needs WebGL");
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn it_plays_on_in_a_browser_that_refuses_the_address_gamepads_and_depth_textures() {
    let visit = Visit::new(&[]);
    let source = "history.replaceState = navigator.getGamepads = () => { throw new Error('no') };
        const webGl = WebGLRenderingContext.prototype, get = webGl.getExtension;
        webGl.getExtension = function (name) { return /depth/.test(name) ? null : get.call(this, name) };";
    let script = serde_json::json!({ "source": source });
    visit.browser.devtools("Page.addScriptToEvaluateOnNewDocument", script);
    visit.go_to(&format!("file://{}", page().display()));
    visit.keys("p");
    visit.wait_for_text("#status", "fast");
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn every_message_is_in_sight_on_a_small_screen() {
    for (screen, link) in [([1366, 640], "inspect&"), ([1280, 800], ""), ([390, 844], "inspect&")] {
        let mistakes = "mistake=as-printed&mistake=star-colour&mistake=no-erase";
        let visit = Visit::with_link(&format!("{link}{mistakes}"));
        visit.use_screen(screen);
        let in_sight = "[...document.querySelectorAll('#messages li')].filter((it) => {
            const { x, bottom } = it.getBoundingClientRect();
            return it.contains(document.elementFromPoint(x + 20, bottom - 2));
        }).length";
        visit.wait_for(in_sight, 3);
    }
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn the_page_and_a_downloaded_game_have_the_notice_of_every_crate_once() {
    let visit = Visit::with_link("");
    visit.click("#more .licences");
    visit.wait_for("byId('licences').open", true);
    visit.keys("Escape");
    visit.click("#web-page");
    let game = String::from_utf8(visit.take_download("softscroll.html")).unwrap();
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    let tree = format!(
        "tree --offline --manifest-path {manifest} --target wasm32-unknown-unknown --edges normal --prefix none"
    );
    let crates = String::from_utf8(visit.run(env!("CARGO"), &tree)).unwrap();
    let notices = visit.text("#licences");
    for line in crates.lines() {
        let name = Vec::from_iter(line.split(' ').take(2)).join(" ").replace(" v", " ");
        assert!(notices.contains(&name) && game.contains(&name), "{name}");
    }
    let texts = "[...document.querySelectorAll('#licences pre')].map((it) => it.textContent)";
    visit.wait_for(
        &format!("((all) => all.length > 20 && new Set(all).size === all.length)({texts})"),
        true,
    );
    assert!(game.contains("Redistribution and use in source and binary forms"));
}

#[test]
#[ignore = "needs Chromium and SOFTSCROLL_PAGE"]
fn in_a_low_window_the_whole_inspector_is_drawn_at_its_own_size_above_the_bar() {
    let visit = Visit::with_link("inspect&mistake=no-erase");
    visit.use_screen([1366, 600]);
    visit
        .wait_for("[innerHeight, canvas.height, canvas.offsetHeight < 560].join()", "600,646,true");
    visit.wait_for_clear_view("#glcanvas, #bar, #messages");
}
