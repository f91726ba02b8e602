//! The piece sets. Each is a folder of twelve pictures in `static/pieces/`.

use strum::{Display, EnumString, VariantArray};

use super::contents_of_svg;
use crate::board::Piece;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum PieceSet {
    /// In the Staunton manner.
    #[default]
    Classic,
    /// Cut in facets.
    Modern,
    /// Like wooden toys.
    Rounded,
}

/// The six files of one colour in a folder, in the order of `Role`.
macro_rules! pictures {
    ($folder:literal, $color:literal) => {
        [
            include_str!(concat!("../../static/pieces/", $folder, "/", $color, "-pawn.svg")),
            include_str!(concat!("../../static/pieces/", $folder, "/", $color, "-knight.svg")),
            include_str!(concat!("../../static/pieces/", $folder, "/", $color, "-bishop.svg")),
            include_str!(concat!("../../static/pieces/", $folder, "/", $color, "-rook.svg")),
            include_str!(concat!("../../static/pieces/", $folder, "/", $color, "-queen.svg")),
            include_str!(concat!("../../static/pieces/", $folder, "/", $color, "-king.svg")),
        ]
    };
}

impl PieceSet {
    /// The piece's shapes, for a square of 100 by 100.
    pub fn draw(self, piece: Piece) -> &'static str {
        let file = self.files()[piece.color as usize][piece.role as usize];
        contents_of_svg(file).unwrap_or_default()
    }

    fn files(self) -> &'static [[&'static str; 6]; 2] {
        match self {
            Self::Classic => &[pictures!("classic", "white"), pictures!("classic", "black")],
            Self::Modern => &[pictures!("modern", "white"), pictures!("modern", "black")],
            Self::Rounded => &[pictures!("rounded", "white"), pictures!("rounded", "black")],
        }
    }
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::board::{Color, Role};

    #[test]
    fn each_piece_is_drawn_from_the_file_of_its_name_at_the_size_of_a_square() {
        for set in PieceSet::VARIANTS {
            for color in [Color::White, Color::Black] {
                for role in Role::ALL {
                    let path = format!("static/pieces/{set}/{color}-{role}.svg");
                    let file = std::fs::read_to_string(&path).unwrap();
                    let document = roxmltree::Document::parse(&file).unwrap();
                    assert_eq!(
                        document.root_element().attribute("viewBox"),
                        Some("0 0 100 100"),
                        "{path}"
                    );
                    let shapes = set.draw(Piece::new(color, role));
                    assert!(shapes.contains("<path") && file.contains(shapes), "{path}");
                }
            }
        }
    }
}
