//! What a game has beside its first level: a tune, sprites, more levels and screens.

use std::ops::RangeInclusive;
use std::sync::Arc;

use softscroll::export::{Extras, NamedLevel};
use softscroll::level::{Level, Selection};
use softscroll::sprite_art::SpriteArt;
use softscroll::tune::Tune;

use super::setting::{SHIP_SPRITE, SONG, SPRITE_RANGE};
use super::{Advice, Change, Choice, Content, File, LevelFile, Request, Role};

const SCREEN_ROWS: u32 = 25;

impl Request {
    pub(crate) fn tune(&self) -> Option<&Tune> {
        if let Content::Tune(tune) = self.opened(Role::Tune)?.content()? {
            Some(tune)
        } else {
            None
        }
    }

    /// The whole sheet, whatever the range.
    pub(crate) fn sheet(&self) -> Option<&SpriteArt> {
        let content = self.opened(Role::SpriteArt)?.content()?;
        if let Content::SpriteArt(sheet) = content { Some(sheet) } else { None }
    }

    /// The sprites of the `sheet` that are asked for.
    pub(crate) fn sprite_range(&self, sheet: &SpriteArt) -> RangeInclusive<usize> {
        let range = self.values.sprite_range;
        range.map_or(0..=sheet.count() - 1, |[first, last]| first as usize..=last as usize)
    }

    /// The whole sheet, in the mode and the colours that are asked for.
    pub(crate) fn coloured_sheet(&self) -> Option<SpriteArt> {
        let (values, sheet) = (&self.values, self.sheet()?.clone());
        let sheet = values.sprite_mode.into_iter().fold(sheet, SpriteArt::with_mode);
        let sheet = values.sprite_colour.into_iter().fold(sheet, SpriteArt::with_colour);
        Some(values.shared_colours.into_iter().fold(sheet, SpriteArt::with_shared_colours))
    }

    /// The part of the sheet that is taken, and the ship's number in that part. A game gets the whole
    /// sheet, and takes from it the sprites that it shows.
    pub(crate) fn ship(&self) -> Result<(Option<SpriteArt>, Option<usize>), Advice> {
        let Some(sheet) = self.coloured_sheet() else { return Ok((None, None)) };
        let refuse = |fact, remedy| self.refuse(Role::SpriteArt, fact, remedy);
        let range = self.sprite_range(&sheet);
        let (first, last) = range.clone().into_inner();
        let part = sheet.part(range.clone());
        let part = part.map_err(|why| refuse(why.to_string(), SPRITE_RANGE.with(Change::Reset)))?;
        let ship = self.values.ship_sprite.map(|ship| ship as usize);
        if let Some(ship) = ship.filter(|ship| !range.contains(ship)) {
            let fact = format!("the ship must be one of sprites {first} to {last}, and not {ship}");
            return Err(refuse(fact, SHIP_SPRITE.to(first + part.first_drawn())));
        }
        if self.values.is_game() {
            return Ok((Some(sheet), ship.or(Some(first + part.first_drawn()))));
        }
        Ok((Some(part), ship.map(|ship| ship - first)))
    }

    /// A range of so many sprites. It starts where the present one does, unless the ship is later.
    pub(super) fn shorter_range(&self, sprites: usize) -> Option<Choice> {
        let (first, last) = self.sprite_range(self.sheet()?).into_inner();
        let after_first = sprites.checked_sub(1)?;
        // The ship's overlay is usually the next sprite.
        let ship =
            self.values.ship_sprite.map(|it| it as usize).filter(|&it| it >= first + after_first);
        let first = ship.map_or(first, |ship| ship.min(last.saturating_sub(after_first)));
        Some(SPRITE_RANGE.to(format!("{first},{}", first + after_first)))
    }

    pub(super) fn check_song(&self) -> Result<(), Advice> {
        match self.tune().map(|tune| u32::from(tune.songs())).zip(self.values.song) {
            Some((songs, song)) if song > songs => {
                let fact = format!("there is no song {song}, since the last is song {songs}");
                Err(self.refuse(Role::Tune, fact, SONG.to(songs)))
            }
            _ => Ok(()),
        }
    }

    /// The first level, and then the further ones.
    pub(crate) fn levels(&self) -> Result<Vec<NamedLevel>, Advice> {
        let first = self.level()?;
        let further = self.named_levels(Role::FurtherLevel, |file| file.level_after(&first))?;
        Ok([vec![NamedLevel::new(self.level_name(), first)], further].concat())
    }

    pub(super) fn extras(&self) -> Result<Extras, Advice> {
        let mut extras = Extras::default();
        extras.sprites = self.values.sprites;
        extras.bullets = self.values.bullets.unwrap_or(0) as usize;
        extras.plain_bullets = self.values.plain_bullets;
        extras.tune = self.tune().cloned();
        extras.song = self.tune().and(self.values.song).map(|song| song as u16);
        (extras.markers, extras.music_cycles) = (self.values.markers, self.values.music);
        extras.screens = self.named_levels(Role::Screen, |file| file.top_left(SCREEN_ROWS))?;
        Ok(extras)
    }

    fn named_levels(
        &self,
        role: Role,
        read: impl Fn(&File) -> Result<Option<Arc<Level>>, Advice>,
    ) -> Result<Vec<NamedLevel>, Advice> {
        let named = |file: &File| Ok(read(file)?.map(|it| NamedLevel::new(file.name(), it)));
        self.files_for(role).map(named).filter_map(Result::transpose).collect()
    }

    /// Empty if no such file is open.
    pub(super) fn name_of(&self, role: Role) -> String {
        self.opened(role).map(File::name).unwrap_or_default()
    }

    fn refuse(&self, role: Role, fact: String, remedy: Choice) -> Advice {
        Advice::new(fact, "; try {}", [vec![remedy]]).about(&self.name_of(role))
    }
}

impl File {
    /// The whole of a further level. It wraps as the `first` was told to, and the chars of the first
    /// level's backdrop are its backdrop too, unless its file names others.
    fn level_after(&self, first: &Level) -> Result<Option<Arc<Level>>, Advice> {
        let read = |file: &LevelFile| {
            let mut whole = Selection::default();
            (whole.wrap, whole.backdrop) =
                (first.selection().wrap, first.backdrop_in(&file.project));
            file.level(&whole)
        };
        self.level().map(read).transpose().map_err(|why| Advice::plain(why).about(&self.name()))
    }
}
