//! The project in the browser's storage, in a zip and in a dropped folder.

use flate2::Compression;

use super::*;

/// What both examples in `tests/data/page-projects` hold.
const EXAMPLE: &str = "preset=article&start=3,2&stars=30&panel=3&ship-sprite=2&song=2&\
    assembler=kickass&run=on&file=raw-16-bit.toml&panel-art=materials.ctm&level=sky-hires.ctm&\
    screen=materials.ctm&sprite-art=my sprites.spd&tune=my tune.sid";

fn example(name: &str) -> Vec<u8> {
    case_bytes(&format!("../page-projects/{name}"))
}

fn files_in(zip: &[u8]) -> zip::Files {
    let zip = zip::Zip::open(zip.into()).unwrap();
    zip.paths().map(|path| (path.into(), zip.read(path).unwrap().unwrap())).collect()
}

fn zip_of(files: &zip::Files) -> Vec<u8> {
    zip::write(files, Compression::fast()).unwrap()
}

/// A page with a level and a setting, and the zip that it has stored.
fn a_project() -> (Page, Vec<u8>) {
    let mut page = come_back(&[], "");
    open(&mut page, "tall.ctm", None);
    choose(&mut page, "stars=9");
    let zip = stored(&mut page).unwrap();
    (page, zip)
}

#[test]
fn what_earlier_versions_have_stored_opens_whole() {
    let mut dropped = Page::new();
    drop_files(&mut dropped, &[("game.zip", example("download-0.3.0.zip"))]);
    assert!(!messages(&dropped).contains("your changes"), "{}", messages(&dropped));
    for page in [dropped, come_back(&example("stored-1.zip"), "")] {
        assert_eq!((&*link(&page), &*problem(&page)), (EXAMPLE, ""));
        assert!(
            prg(&page).is_some() && prg(&page) == prg_of_unpacked(&example("download-0.3.0.zip"))
        );
    }
}

#[test]
fn a_folders_files_open_as_their_project_with_or_without_their_folders_and_in_any_order() {
    let files = files_in(&example("download-0.3.0.zip"));
    let in_folder = files.iter().map(|(path, bytes)| (format!("game/{path}"), bytes.to_vec()));
    let bare = files.iter().map(|(path, bytes)| (path.replace("art/", ""), bytes.to_vec()));
    let (in_folder, bare) = (Vec::from_iter(in_folder), Vec::from_iter(bare));
    let (settings, others): (Vec<_>, _) =
        bare.iter().cloned().partition(|it| it.0 == "softscroll.toml");
    let others = Vec::from_iter(others.into_iter().filter(|it| !it.0.ends_with("asm")));
    for drops in [vec![&in_folder], vec![&bare], vec![&others, &settings], vec![&settings, &others]]
    {
        let mut page = Page::new();
        for files in drops {
            drop_files(&mut page, &Vec::from_iter(files.iter().map(|it| (&*it.0, it.1.clone()))));
        }
        assert_eq!(link(&page), EXAMPLE);
        assert!(page.app.request().missing_files().next().is_none() && prg(&page).is_some());
    }
}

#[test]
fn a_zip_with_the_users_own_code_says_that_the_page_leaves_it_out() {
    let mut files = files_in(&download(&mut Page::new(), Product::Source));
    files.insert("main.asm".into(), [&files["main.asm"][..], b"  inc $d020\n"].concat().into());
    let mut page = Page::new();
    drop_files(&mut page, &[("game.zip", zip_of(&files))]);
    assert!(messages(&page).contains("your changes to main.asm"), "{}", messages(&page));
}

#[test]
fn a_bad_zip_is_refused_and_changes_nothing() {
    let (mut page, good) = a_project();
    let with = |path: &str, bytes: &[u8]| {
        let mut files = files_in(&good);
        files.insert(path.into(), bytes.into());
        zip_of(&files)
    };
    let mut flipped = good.clone();
    flipped[100] ^= 1;
    // The level claims to unpack to 4 GiB.
    let mut huge = good.clone();
    let directory = good.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    huge[directory + 24..][..4].copy_from_slice(&0xffff_fff0_u32.to_le_bytes());
    let many = format!("format = 1\nlevel = {:?}", ["art/tall.ctm"; 300]);
    for (zip, cause) in [
        (good[..good.len() / 2].to_vec(), "damaged"),
        (flipped, "damaged"),
        (huge, "limit of 64 MiB"),
        (zip_of(&zip::Files::new()), "no softscroll.toml"),
        (with("softscroll.toml", b"format = 99"), "newer"),
        (with("softscroll.toml", many.as_bytes()), "more than 256 files"),
        (with("art/tall.ctm", b"CTM"), "tall.ctm: "),
    ] {
        drop_files(&mut page, &[("bad.zip", zip)]);
        let said = problem(&page);
        assert!(said.starts_with("bad.zip: ") && said.contains(cause), "{cause}: {said}");
        assert_eq!((&*link(&page), stored(&mut page)), ("stars=9&file=tall.ctm", None));
    }
}

#[test]
fn no_change_to_one_byte_of_a_zip_panics() {
    let mut page = Page::new();
    choose(&mut page, "stars=9");
    let good = stored(&mut page).unwrap();
    let opens = |at: usize, value| {
        let mut zip = good.clone();
        zip[at] = value;
        folder::unzip(zip.into()).is_ok_and(|project| project.request.values.stars == 9)
    };
    let opened = (0..good.len()).flat_map(|at| [opens(at, 0), opens(at, 255)]).filter(|&it| it);
    assert!((1..good.len()).contains(&opened.count()));
}

#[test]
fn the_last_project_comes_back_by_its_own_address_too() {
    let (page, zip) = a_project();
    for address in ["", &link(&page)] {
        let mut later = come_back(&zip, address);
        assert!(prg(&later) == prg(&page) && shown(&later, "project")["set_aside"].is_null());
        assert_eq!(stored(&mut later), None);
        choose(&mut later, "stars=10");
        assert_eq!(link(&come_back(&stored(&mut later).unwrap(), "")), "stars=10&file=tall.ctm");
    }
}

#[test]
fn a_link_or_another_tab_sets_the_stored_project_aside_until_the_user_chooses() {
    let (mut same_tab, zip) = a_project();
    obey(&mut same_tab, Order::Link(pairs("preset=article")));
    let mut other_tab = come_back(&[], "");
    other_tab.carry_out(Order::Stored, zip.clone());
    for mut page in [come_back(&zip, "preset=article"), same_tab, other_tab] {
        choose(&mut page, "stars=3");
        open(&mut page, "sky-hires.ctm", None);
        assert_eq!(stored(&mut page), None);
        let project = shown(&page, "project");
        assert!(project["set_aside"] == "tall.ctm" && project["is_unsaved"] == true);
        let visitors = link(&page);
        obey(&mut page, Order::OpenStored);
        assert_eq!((&*link(&page), stored(&mut page)), ("stars=9&file=tall.ctm", None));
        obey(&mut page, Order::TakeOffer);
        assert_eq!(link(&page), visitors);
    }
    let mut page = come_back(&zip, "preset=article");
    obey(&mut page, Order::ReplaceStored);
    assert_eq!(link(&come_back(&stored(&mut page).unwrap(), "")), "preset=article");
}

#[test]
fn a_stored_project_that_cannot_be_opened_is_not_written_over() {
    let mut page = come_back(b"of a later version", "");
    assert!(problem(&page).contains("cannot be opened"));
    open(&mut page, "tall.ctm", None);
    assert_eq!(stored(&mut page), None);
    obey(&mut page, Order::ReplaceStored);
    assert_eq!(link(&come_back(&stored(&mut page).unwrap(), "")), "file=tall.ctm");
}

#[test]
fn starting_afresh_empties_the_storage_and_can_be_taken_back() {
    let (mut page, zip) = a_project();
    obey(&mut page, Order::StartAfresh);
    assert_eq!((&*link(&page), stored(&mut page)), ("", Some(Vec::new())));
    obey(&mut page, Order::TakeOffer);
    assert!(stored(&mut page) == Some(zip));
}

#[test]
fn without_storage_files_are_unsaved_until_their_zip_is_downloaded() {
    let is_unsaved = |page: &Page| shown(page, "project")["is_unsaved"] == true;
    let (mut page, _) = a_project();
    assert!(!is_unsaved(&page));
    obey(&mut page, Order::NotStored);
    assert!(is_unsaved(&page));
    download(&mut page, Product::Source);
    assert!(!is_unsaved(&page));
}
