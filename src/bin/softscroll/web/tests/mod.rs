//! The page without a browser. `tests/web` has it in one.

mod files;
mod game_files;
mod projects;
mod rules;
mod settings;
mod tutorial;

use serde_json::Value;

use super::bridge::{Order, Product};
use super::page::{Page, ScriptTask};
use super::{folder, report, zip};
use crate::app::tests::case_bytes;
use crate::app::tests::request;
use crate::files::input::Inputs;
use crate::request::Request;
use crate::support::files::{SidFile, SpdFile};

fn obey(page: &mut Page, order: Order) {
    page.carry_out(order, Vec::new());
}

/// A name such as `b:map.ctm` stands for a `map.ctm` from another folder.
fn send(page: &mut Page, files: &[(&str, Vec<u8>)], order: Order) {
    for (name, bytes) in files {
        let path = name.rsplit(':').next().unwrap();
        page.carry_out(Order::File(path.into(), (*name).into()), bytes.clone());
    }
    obey(page, order);
}

fn drop_files(page: &mut Page, files: &[(&str, Vec<u8>)]) {
    send(page, files, Order::Open(None));
}

fn case(name: &str) -> (&str, Vec<u8>) {
    (name, case_bytes(name))
}

/// One of `tests/data/cases`, or a file that is made here.
fn contents(name: &str) -> Vec<u8> {
    match name {
        "game.prg" => request("").export().ok().unwrap().program.prg(),
        "game.lbl" => "al C:0810 .start".into(),
        "three.sid" => SidFile::counting(0x1000, 0xfb, None).bytes(),
        "one.sid" => SidFile::new(0xc000, &[], &[]).bytes(),
        "in-the-way.sid" => SidFile::new(0xd000, &[], &[]).bytes(),
        "few.spd" => SpdFile::new(6).bytes(),
        "many.spd" => SpdFile::new(400).bytes(),
        _ if name.starts_with("cut.") || name == "photo.jpg" => {
            case_bytes("tall.ctm")[..100].into()
        }
        _ => case_bytes(name),
    }
}

/// Spaces separate the names.
fn open(page: &mut Page, names: &str, role: Option<&str>) {
    let files = Vec::from_iter(names.split(' ').map(|name| (name, contents(name))));
    send(page, &files, Order::Open(role.map(Into::into)));
}

fn pairs(link: &str) -> Vec<(String, String)> {
    let pairs = link.split_terminator('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    pairs.map(|(name, value)| (name.into(), value.into())).collect()
}

fn visit(link: &str) -> Page {
    let mut page = Page::new();
    obey(&mut page, Order::Link(pairs(link)));
    page
}

/// Uses one control after another.
fn choose(page: &mut Page, link: &str) {
    pairs(link).into_iter().for_each(|(name, value)| obey(page, Order::Control(name, vec![value])));
}

/// What the scripts are told under this name.
fn shown(page: &Page, what: &str) -> Value {
    report::of(page, false).into_iter().find(|(name, _)| *name == what).unwrap().1
}

fn link(page: &Page) -> String {
    let pairs: Vec<(String, String)> = serde_json::from_value(shown(page, "address")).unwrap();
    Vec::from_iter(pairs.iter().map(|(name, value)| format!("{name}={value}"))).join("&")
}

fn name(page: &Page) -> String {
    shown(page, "level")["name"].as_str().unwrap().into()
}

fn problem(page: &Page) -> String {
    page.app.problem().map(|it| page.app.word(it)).unwrap_or_default()
}

/// Clicks a remedy of the report.
fn follow(page: &mut Page, remedy: &Value) {
    obey(page, Order::Remedy(serde_json::from_value(remedy["choices"].clone()).unwrap()));
}

fn finish_work(page: &mut Page) {
    while page.app.work() {}
}

fn downloads(page: &mut Page) -> Vec<(String, Vec<u8>)> {
    let file = |task| match task {
        ScriptTask::Download(file) | ScriptTask::WebPage(file) => Some((file.name, file.bytes)),
        ScriptTask::ToggleFullscreen | ScriptTask::Store(_) => None,
    };
    page.take_tasks().into_iter().filter_map(file).collect()
}

fn download(page: &mut Page, product: Product) -> Vec<u8> {
    obey(page, Order::Export(product));
    while page.may_export(product).is_none() {
        page.app.work();
    }
    assert_eq!(page.may_export(product), Some(true), "{}", problem(page));
    downloads(page).remove(0).1
}

/// The program that plays, or would be downloaded.
fn prg(page: &Page) -> Option<Vec<u8>> {
    page.app.request().export().ok().map(|export| export.program.prg())
}

/// What the page puts into the browser's storage now.
fn stored(page: &mut Page) -> Option<Vec<u8>> {
    let zip = |task| if let ScriptTask::Store(zip) = task { Some(zip) } else { None };
    page.take_tasks().into_iter().find_map(zip)
}

/// A visit to a browser whose storage holds this `zip`.
fn come_back(zip: &[u8], link: &str) -> Page {
    let mut page = Page::new();
    page.carry_out(Order::Stored, zip.into());
    obey(&mut page, Order::Link(pairs(link)));
    page
}

/// The program that the command line makes of a zip that is unpacked on the disk.
fn prg_of_unpacked(zip: &[u8]) -> Option<Vec<u8>> {
    let (disk, zip) = (tempfile::tempdir().unwrap(), zip::Zip::open(zip.into()).unwrap());
    for name in zip.paths() {
        assert!(!name.contains(".."), "{name}");
        let path = disk.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, zip.read(name).unwrap().unwrap()).unwrap();
    }
    let folder = crate::files::folder::Folder::open(disk.path()).unwrap().unwrap();
    let ((values, files), mut inputs) = (folder.contents(&[]).unwrap(), Inputs::default());
    let files = files.iter().map(|(role, path)| inputs.file(*role, path)).collect();
    Request { files, values }.export().ok().map(|export| export.program.prg())
}

fn messages(page: &Page) -> String {
    shown(page, "messages").to_string()
}
