//! A headless Chromium of the test's own, driven through WebDriver.

use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;

use serde_json::{Value, json};

const FLAGS: &str = "--headless --use-angle=swiftshader --enable-unsafe-swiftshader \
    --disable-quic --no-first-run --disable-background-networking --disable-component-update \
    --disable-sync --mute-audio --hide-scrollbars";

pub(crate) struct Browser {
    driver: Child,
    url: String,
}

impl Browser {
    pub(crate) fn start(downloads: &Path, more_flags: &[&str]) -> Self {
        let driver = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn();
        let mut driver = driver.expect("chromedriver must be installed");
        let mut log = BufReader::new(driver.stdout.take().unwrap());
        let port = log.by_ref().lines().find_map(|line| {
            let line = line.unwrap();
            Some(line.split_once("successfully on port ")?.1.trim_end_matches('.').to_owned())
        });
        thread::spawn(move || io::copy(&mut log, &mut io::sink()));

        let mut flags: Vec<_> =
            FLAGS.split_whitespace().chain(more_flags.iter().copied()).collect();
        let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
        flags.extend(is_root.then_some("--no-sandbox"));
        let preferences = json!({
            "download.default_directory": downloads,
            "profile.default_content_setting_values.automatic_downloads": 1,
        });
        let capabilities = json!({
            "goog:chromeOptions": { "args": flags, "prefs": preferences },
            "goog:loggingPrefs": { "browser": "SEVERE" },
        });
        let mut browser = Self { driver, url: format!("http://127.0.0.1:{}", port.unwrap()) };
        let session =
            browser.post("session", json!({ "capabilities": { "alwaysMatch": capabilities } }));
        browser.url += &format!("/session/{}", session["sessionId"].as_str().unwrap());
        browser
    }

    pub(crate) fn post(&self, path: &str, body: Value) -> Value {
        answer(minreq::post(format!("{}/{path}", self.url)).with_body(body.to_string()))
    }

    pub(crate) fn devtools(&self, command: &str, parameters: Value) -> Value {
        self.post("goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    pub(crate) fn evaluate(&self, expression: &str) -> Value {
        self.post("execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    /// The path of the first element that a CSS selector finds.
    pub(crate) fn find(&self, selector: &str) -> String {
        let found = self.post("element", json!({ "using": "css selector", "value": selector }));
        format!("element/{}", found["element-6066-11e4-a52e-4f735466cecf"].as_str().unwrap())
    }

    /// A PNG, in Base64.
    pub(crate) fn screenshot(&self) -> String {
        answer(minreq::get(format!("{}/screenshot", self.url))).as_str().unwrap().into()
    }

    /// Those since the last call.
    pub(crate) fn console_errors(&self) -> Value {
        self.post("se/log", json!({ "type": "browser" }))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        _ = minreq::delete(&self.url).with_timeout(30).send();
        _ = self.driver.kill();
        _ = self.driver.wait();
    }
}

fn answer(request: minreq::Request) -> Value {
    let response = request.with_timeout(120).send().unwrap();
    let mut body: Value = serde_json::from_slice(response.as_bytes()).unwrap();
    assert_eq!(response.status_code, 200, "{}", body["value"]["message"]);
    body["value"].take()
}
