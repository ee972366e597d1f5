//! The files that the page gives out.

use flate2::Compression;

use super::bridge::Product;
use super::{folder, zip};
use crate::app::{App, Tone};
use crate::request::{Advice, Content, File, Request, Role};

/// In characters, which may take four bytes each of the 255 that a file's name has.
const LONGEST_STEM: usize = 60;

pub(super) struct Download {
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
}

impl Download {
    pub(super) fn new(request: &Request, extension: &str, bytes: Vec<u8>) -> Self {
        Self { name: format!("{}.{extension}", Self::stem(request)), bytes }
    }

    /// The title as a name that every system takes for a file.
    pub(super) fn stem(request: &Request) -> String {
        let is_safe = |it: &char| !it.is_control() && !"/\\:*?\"<>|".contains(*it);
        let safe =
            String::from_iter(Self::title(request).chars().filter(is_safe).take(LONGEST_STEM));
        let stem = Some(safe.trim_matches([' ', '.'])).filter(|it| !it.is_empty());
        stem.unwrap_or("game").into()
    }

    /// The name that the user has given the game, or else that of the file that it comes from.
    pub(super) fn title(request: &Request) -> String {
        if let Some(title) = request.values.title.clone().filter(|it| !it.trim().is_empty()) {
            return title;
        }
        let file = request.opened(Role::Program).or(request.opened(Role::Level));
        let unnamed =
            if request.values.is_game() { request.values.game.name() } else { "softscroll" };
        file.and_then(|it| it.path.file_stem())
            .map_or(unnamed.into(), |it| it.to_string_lossy().into())
    }

    pub(super) fn export(app: &mut App, product: Product) -> Result<Self, Advice> {
        let request = app.request().clone();
        if let Some(Content::Program(prg)) = request.opened(Role::Program).and_then(File::content) {
            return Ok(Self::new(&request, "prg", prg.to_vec()));
        }
        let (export, is_source) =
            (app.last_program.export(&request)?, matches!(product, Product::Source));
        let notices = export.notices(is_source).into_iter().filter(|it| it.remedies.is_empty());
        let notices = Vec::from_iter(notices.map(|it| it.before));
        if !notices.is_empty() {
            app.tell(Tone::Notice, notices.join("; "));
        }
        let prg = Self::new(&request, "prg", export.program.prg());
        if !is_source {
            return Ok(prg);
        }
        let assembler = request.values.assembler.unwrap_or_default();
        export.program.check_assembler(assembler).map_err(Advice::plain)?;
        let source = export.program.source(assembler);
        let mut files = folder::write(&request);
        files.extend(source.into_iter().map(|file| (file.name, file.bytes.into())));
        let zip = zip::write(&files, Compression::fast()).map_err(Advice::plain)?;
        Ok(Self::new(&request, "zip", zip))
    }
}
