//! What the user tells a game about their sprites and materials, and the text forms of that.

use std::fmt;
use std::str::FromStr;

use crate::level::Material;

pub(super) const MATERIALS: usize = 16;

/// Why a text is no [`EnemyChoice`] or [`MaterialChoice`]. It displays as one sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ChoiceError(String);

/// A kind of enemy of the example game. The order is that of the tables in its `main.asm`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum EnemyKind {
    /// It flies straight.
    Drone,
    /// It flies from side to side.
    Weaver,
    /// It steers towards the ship.
    Hunter,
    /// It stands on the ground and shoots.
    Gunner,
    /// It stands on the ground, and takes three hits.
    Mine,
    /// It flies straight and fast.
    Dart,
    /// It flies from side to side, and fast.
    Wasp,
    /// It steers towards the ship and shoots.
    Gunship,
}

impl EnemyKind {
    /// Every kind.
    pub const ALL: &'static [Self] = {
        use EnemyKind::*;
        &[Drone, Weaver, Hunter, Gunner, Mine, Dart, Wasp, Gunship]
    };

    /// One word in lower case.
    pub const fn name(self) -> &'static str {
        ["drone", "weaver", "hunter", "gunner", "mine", "dart", "wasp", "gunship"][self as usize]
    }
}

/// What the cells of a material are in the example game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MaterialRole {
    /// They are only a picture.
    None,
    /// They destroy the ship.
    Wall,
    /// The ship can land on them.
    Runway,
    /// A shot wrecks them.
    Target,
    /// An enemy of this kind appears on each patch of them.
    Enemy(EnemyKind),
}

impl MaterialRole {
    /// Every role.
    pub const ALL: &'static [Self] = &{
        let mut all = [Self::None; 4 + EnemyKind::ALL.len()];
        (all[1], all[2], all[3]) = (Self::Wall, Self::Runway, Self::Target);
        let mut kind = 0;
        while kind < EnemyKind::ALL.len() {
            all[4 + kind] = Self::Enemy(EnemyKind::ALL[kind]);
            kind += 1;
        }
        all
    };

    /// One word in lower case. An enemy's is the name of its kind.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Wall => "wall",
            Self::Runway => "runway",
            Self::Target => "target",
            Self::Enemy(kind) => kind.name(),
        }
    }

    /// The material that has this role by default. The game's source knows the role by this number.
    pub(super) const fn usual_material(self) -> u8 {
        match self {
            Self::None => 0,
            Self::Wall => 1,
            Self::Runway => 2,
            Self::Target => 4,
            Self::Enemy(kind) => 8 + kind as u8,
        }
    }

    /// The role that a material has unless the user gives it another.
    pub(crate) fn default_for(Material(material): Material) -> Self {
        Self::ALL.iter().copied().find(|it| it.usual_material() == material).unwrap_or(Self::None)
    }
}

/// The sprites that a kind of enemy shows in turn. Its text is `drone=40-43` or `mine=7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EnemyChoice {
    /// The kind that gets the sprites.
    pub kind: EnemyKind,
    /// The first sprite's number in the sheet, from 0.
    pub first: usize,
    /// The last sprite's number.
    pub last: usize,
}

/// What a material means. Its text is `3=wall`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MaterialChoice {
    /// The material, from 0 to 15.
    pub material: Material,
    /// What its cells are.
    pub role: MaterialRole,
}

impl fmt::Display for EnemyKind {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl fmt::Display for MaterialRole {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl fmt::Display for EnemyChoice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}={}", self.kind, self.first)?;
        if self.last == self.first { Ok(()) } else { write!(out, "-{}", self.last) }
    }
}

impl fmt::Display for MaterialChoice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}={}", self.material.0, self.role)
    }
}

/// The item with this name, in any letter case.
fn named<T: Copy + fmt::Display>(all: &[T], what: &str, text: &str) -> Result<T, ChoiceError> {
    let names: Vec<String> = all.iter().map(T::to_string).collect();
    let at = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    let refusal = || format!("{text:?} is not {what}; choose one of {}", names.join(", "));
    at.map(|at| all[at]).ok_or_else(|| ChoiceError(refusal()))
}

impl FromStr for EnemyKind {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Self, ChoiceError> {
        named(Self::ALL, "a kind of enemy", text)
    }
}

impl FromStr for MaterialRole {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Self, ChoiceError> {
        named(Self::ALL, "a role for a material", text)
    }
}

impl FromStr for EnemyChoice {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Self, ChoiceError> {
        let refusal = || {
            let form = "write it as in drone=40-43, or as in mine=7 for one sprite";
            ChoiceError(format!("{text:?} does not give a kind of enemy its sprites; {form}"))
        };
        let (kind, range) = text.split_once('=').ok_or_else(refusal)?;
        let (kind, (first, last)) =
            (kind.parse()?, range.split_once('-').unwrap_or((range, range)));
        let number = |digits: &str| digits.trim().parse().map_err(|_| refusal());
        let (first, last) = (number(first)?, number(last)?);
        if first > last {
            let turned = Self { kind, first: last, last: first };
            return Err(ChoiceError(format!(
                "the sprites of {text:?} run backwards; write {turned}"
            )));
        }
        Ok(Self { kind, first, last })
    }
}

impl FromStr for MaterialChoice {
    type Err = ChoiceError;

    fn from_str(text: &str) -> Result<Self, ChoiceError> {
        let refusal = || {
            let form = "write it as in 3=wall";
            ChoiceError(format!("{text:?} does not give a material from 0 to 15 its role; {form}"))
        };
        let (digits, role) = text.split_once('=').ok_or_else(refusal)?;
        let number = digits.trim().parse().ok().filter(|&it| usize::from(it) < MATERIALS);
        Ok(Self { material: Material(number.ok_or_else(refusal)?), role: role.parse()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_choice_reads_back_from_its_text() {
        for (&kind, last) in EnemyKind::ALL.iter().zip(40..) {
            let choice = EnemyChoice { kind, first: 40, last };
            assert_eq!(choice.to_string().parse(), Ok(choice));
        }
        for &role in MaterialRole::ALL {
            let choice = MaterialChoice { material: Material(15), role };
            assert_eq!(choice.to_string().parse(), Ok(choice));
            assert_eq!(MaterialRole::default_for(Material(role.usual_material())), role);
        }
        assert_eq!("Drone = 40-43".parse::<EnemyChoice>().unwrap().to_string(), "drone=40-43");
        assert_eq!("3=WALL".parse::<MaterialChoice>().unwrap().to_string(), "3=wall");
    }

    #[test]
    fn a_wrong_text_is_told_the_right_form() {
        for (text, remedy) in [
            ("drone", "40-43"),
            ("mine=1-", "mine=7"),
            ("bat=1", "gunship"),
            ("wasp=9-4", "wasp=4-9"),
        ] {
            assert!(text.parse::<EnemyChoice>().unwrap_err().to_string().contains(remedy));
        }
        for (text, remedy) in [("wall", "3=wall"), ("16=wall", "0 to 15"), ("3=lava", "runway")] {
            assert!(text.parse::<MaterialChoice>().unwrap_err().to_string().contains(remedy));
        }
    }
}
