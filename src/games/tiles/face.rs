//! The pictures on the tiles. Each has a name, so that none depends on colour or on a font.

use serde::{Deserialize, Serialize};

/// Each line is a name, a symbol, and six rows of seven pixels.
const FACES: &str = include_str!("../../../assets/art/faces.txt");

pub const MOST_PAIRS: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Face(pub u8);

/// The parts of a line of [`FACES`], in their order.
enum Field {
    Name,
    Symbol,
    Pixels,
}

impl Face {
    pub fn name(self) -> &'static str {
        self.field(Field::Name)
    }

    pub fn symbol(self) -> &'static str {
        self.field(Field::Symbol)
    }

    pub fn pixels(self) -> &'static str {
        self.field(Field::Pixels)
    }

    fn field(self, field: Field) -> &'static str {
        let Some(line) = FACES.lines().nth(self.0.into()) else { return "?" };
        line.splitn(3, ' ').nth(field as usize).unwrap_or("?")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_face_differs_from_every_other_in_name_symbol_and_picture() {
        for field in [Face::name, Face::symbol, Face::pixels] {
            let distinct: BTreeSet<_> = (0..MOST_PAIRS as u8).map(Face).map(field).collect();
            assert_eq!(distinct.len(), MOST_PAIRS as usize);
        }
    }
}
