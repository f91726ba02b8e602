//! The piece sets, as SVG for a square of 100 by 100.

use crate::board::{Color, Piece, Role};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum PieceSet {
    /// Our own drawings.
    #[default]
    Classic,
    /// Material Design Icons.
    Modern,
    /// Tabler Icons.
    Rounded,
}

impl PieceSet {
    pub fn draw(self, piece: Piece) -> String {
        let (fill, detail) = match piece.color {
            Color::White => ("#fff", "#1d1b19"),
            Color::Black => ("#35312d", "#e9e4dc"),
        };
        let icon = |outline: &str, shape: &str| {
            format!(
                r#"<g transform="translate(7 6)scale(3.6)" stroke-width="{outline}">{shape}</g>"#
            )
        };
        let shape = match self {
            Self::Classic => {
                let (body, lines) = classic(piece.role);
                format!(
                    r#"<g stroke-width="3"><path d="{body}"/><path d="M24 89v-5q0-6 6-6h40q6 0 6 6v5z"/><path d="{lines}" fill="none" stroke="{detail}"/></g>"#
                )
            }
            Self::Modern => icon("0.8", modern(piece.role)),
            Self::Rounded => icon("1.4", rounded(piece.role)),
        };
        format!(
            r##"<g fill="{fill}" stroke="#1d1b19" stroke-linejoin="round" stroke-linecap="round">{shape}</g>"##
        )
    }
}

/// The outline above the base, and the lines drawn on it.
fn classic(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Pawn => (
            "M33 78c8-7 11-16 11-25h-7q0-7 7-9a12 12 0 1 1 12 0q7 2 7 9h-7c0 9 3 18 11 25z",
            "M46 53h8",
        ),
        Role::Knight => (
            "M32 78c-1-14 16-19 17-33-5 6-12 6-17 11-3 4-6 7-10 5-6-2-9-7-7-12 4-7 9-12 11-18q3-6 8-9V11l9 8 5-8 3 9c18 3 26 24 21 58z",
            "M35 32l-2 3M21 51v1M54 28c11 5 13 22 12 43",
        ),
        Role::Bishop => (
            "M34 78l5-14c-13-11-7-30 8-41a6 6 0 1 1 6 0c15 11 21 30 8 41l5 14z",
            "M57 36l-8 13M43 64h14M41 71h18",
        ),
        Role::Rook => (
            "M31 78l5-10 1-27-8-7V17h10v7h6v-7h10v7h6v-7h10v17l-8 7 1 27 5 10z",
            "M41 41h18M40 68h20",
        ),
        Role::Queen => (
            "M31 78l1-11-14-33a5 5 0 1 1 4-2l14 21 0-29a5 5 0 1 1 4-1l10 28 10-28a5 5 0 1 1 4 1l0 29 14-21a5 5 0 1 1 4 2L68 67l1 11z",
            "M37 67q13-4 26 0",
        ),
        Role::King => (
            "M31 78l1-11C12 53 19 32 35 35q6 1 10 5l2-15h-7v-7h7v-8h6v8h7v7h-7l2 15q4-4 10-5c16-3 23 18 3 32l1 11z",
            "M37 67q13-4 26 0M50 46v12",
        ),
    }
}

fn modern(role: Role) -> &'static str {
    match role {
        Role::Pawn => icondata_mdi::MdiChessPawn.data,
        Role::Knight => icondata_mdi::MdiChessKnight.data,
        Role::Bishop => icondata_mdi::MdiChessBishop.data,
        Role::Rook => icondata_mdi::MdiChessRook.data,
        Role::Queen => icondata_mdi::MdiChessQueen.data,
        Role::King => icondata_mdi::MdiChessKing.data,
    }
}

fn rounded(role: Role) -> &'static str {
    match role {
        Role::Pawn => icondata_tb::TbChessOutline.data,
        Role::Knight => icondata_tb::TbChessKnightOutline.data,
        Role::Bishop => icondata_tb::TbChessBishopOutline.data,
        Role::Rook => icondata_tb::TbChessRookOutline.data,
        Role::Queen => icondata_tb::TbChessQueenOutline.data,
        Role::King => icondata_tb::TbChessKingOutline.data,
    }
}
