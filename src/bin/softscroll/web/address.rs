//! A request as the part of the page's address after `#`.

use crate::request::setting::{self, Kind, ON, Setting};
use crate::request::{Change, Choice, Edit, File, Request, Role};

/// Names and values. A link holds only the names of files, so that the page can ask for them.
pub(super) fn write(request: &Request) -> Vec<(&'static str, String)> {
    let settings = Choice::all_in(&request.values).into_iter().filter_map(|choice| {
        if let Change::To(value) = choice.change {
            Some((choice.setting.name, value))
        } else {
            None
        }
    });
    settings.chain(request.files.iter().map(|file| (file.role.name(), file.name()))).collect()
}

/// The edits that turn `request` into the link's. Files that are open stay, if it names no others.
/// A file that it names is taken from the `stored` ones, if it is there.
/// A name that we do not know may be from a later version, and is passed over.
pub(super) fn read(link: &[(String, String)], request: &Request, stored: &[File]) -> Vec<Edit> {
    let named = link.iter().filter_map(|(name, path)| {
        let named = File::missing(Role::from_name(name)?, path);
        Some(stored.iter().find(|it| it.is_same(&named)).cloned().unwrap_or(named))
    });
    let is_new = |file: &File| !request.files.iter().any(|it| it.is_same(file));
    let mut edits = Vec::from_iter(named.filter(is_new).map(Edit::Open));
    edits.extend(setting::ALL.iter().map(|setting| setting.with(Change::Reset).into()));
    edits.extend(link.iter().filter_map(|(name, value)| {
        let setting = Setting::from_name(name)?;
        let is_bare_switch = value.is_empty() && matches!(setting.kind, Kind::Switch);
        Some(setting.to(if is_bare_switch { ON } else { value }).into())
    }));

    // A link need not name its file. If its places do not suit our level, they are for another level.
    let mut linked = request.clone();
    edits.iter().for_each(|edit| _ = linked.edit(edit));
    if linked.files.is_empty() && linked.level().is_err() {
        edits.insert(0, Edit::Open(File::missing(Role::Level, "")));
    }
    edits
}
