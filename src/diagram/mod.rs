//! The board as a self-contained SVG picture. The page draws its pieces and arrows with the same
//! parts.

mod backdrop;
mod badges;
mod board_layers;
mod geometry;
mod lines;
mod margin;
mod pieces;
mod ride;
mod route_layers;
mod shapes;
mod sketch;
mod subject;
#[cfg(test)]
mod tests;
mod theme;
#[cfg(test)]
mod theme_tests;
mod token;
mod tree;

pub(crate) use backdrop::{Backdrop, distance_key};
pub(crate) use badges::{Badge, DANGER, HIGHLIGHT, INK, Look};
pub(crate) use geometry::{Geometry, Point, UNIT};
pub(crate) use lines::{LineKind, Lines};
pub(crate) use pieces::PieceSet;
pub(crate) use ride::{Frame, MOST_MOVES_IN_A_GIF, MOST_PIECES_IN_A_GIF, Ride};
pub(crate) use shapes::{ArrowShape, Corner, StarShape};
pub(crate) use sketch::Sketch;
pub(crate) use subject::{Answer, Challenge, Subject};
pub(crate) use theme::{Palette, Theme, layer_tint};
pub(crate) use token::SearchMark;
pub(crate) use tree::{SearchTree, TREE_SIDE};

use crate::board::{Board, Safety, Spelling, Square};
use margin::TextLine;

/// The longer side of the picture, in pixels.
const PIXELS: i32 = 880;
/// A pasted route may be any length. This many of its hops are drawn.
pub(crate) const MAX_DRAWN_HOPS: usize = 300;

pub(crate) struct Diagram<'a> {
    pub board: &'a Board,
    pub subject: Subject,
    pub safety: Safety,
    pub theme: Theme,
    pub pieces: PieceSet,
    pub flipped: bool,
    pub spelling: Spelling,
    pub backdrop: Option<Backdrop<'a>>,
    /// The squares to mark as unsafe.
    pub hatched: Vec<Square>,
    /// Without one, the knight stands on its start and the whole route is drawn.
    pub ride: Option<Ride>,
}

impl<'a> Diagram<'a> {
    /// In the default theme and pieces, from White's side.
    pub fn new(board: &'a Board, subject: Subject) -> Self {
        Self {
            board,
            subject,
            safety: Safety::Off,
            theme: Theme::default(),
            pieces: PieceSet::default(),
            flipped: false,
            spelling: Spelling::Name,
            backdrop: None,
            hatched: Vec::new(),
            ride: None,
        }
    }

    pub fn svg(&self) -> String {
        self.draw(true)
    }

    /// For where the task is written beside the picture.
    pub fn svg_without_caption(&self) -> String {
        self.draw(false)
    }

    /// A name for the file, without its extension.
    pub fn file_stem(&self) -> String {
        let ending = match self.backdrop {
            None => "",
            Some(Backdrop::AllRoutes(_)) => "-routes",
            Some(Backdrop::Distances(_)) => "-distances",
        };
        self.subject.file_stem() + ending
    }

    fn geometry(&self) -> Geometry {
        Geometry {
            size: self.board.size(),
            flipped: self.flipped,
            zoomed: false,
            spelling: self.spelling,
        }
    }

    fn draw(&self, has_caption: bool) -> String {
        let Palette { arrow, ink, paper, .. } = self.theme.palette();
        let tree = self.subject.sketch().and_then(|sketch| sketch.tree.as_ref());
        let (width, height) = match tree {
            Some(_) => (TREE_SIDE as i32, TREE_SIDE as i32),
            None => self.geometry().extent(),
        };
        let font = (width.max(height) / if has_caption { 36 } else { 22 }).max(20);
        let margin = if has_caption { font * 5 / 2 } else { font * 2 };
        // A narrow board still needs room for its caption.
        let full_width = (width + 2 * margin).max(if has_caption { font * 20 } else { 0 });
        let left = (width - full_width) / 2;

        let picture = match tree {
            Some(tree) => {
                format!(r#"<g id="tree" color="{ink}">{}</g>"#, tree.draw(self.spelling, arrow))
            }
            None => self.framed_board(font),
        };
        let caption = self.caption();
        let mut line =
            TextLine { centre: width / 2, baseline: height + font * 3, width: full_width, font };
        let mut under_board = format!(
            r#"<text id="caption" x="{}" y="{}" font-size="{}">{}</text>"#,
            line.centre,
            line.baseline,
            line.font_for(caption.len()),
            if has_caption { &caption } else { "" }
        );
        let mut full_height = height + 2 * margin + if has_caption { font } else { 0 };
        for write_line in [Self::key, Self::moves] {
            let next = TextLine { baseline: line.baseline + font * 2, ..line };
            if let Some(written) = write_line(self, next) {
                under_board += &written;
                full_height += font * 5 / 2;
                line = next;
            }
        }

        let pixels = |side: i32| (side * PIXELS / full_width.max(full_height)).max(1);
        [
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="{left} -{margin} {full_width} {full_height}" font-family="Helvetica, Arial, sans-serif" role="img"><title>{caption}</title>"#,
                pixels(full_width),
                pixels(full_height)
            ),
            format!(r#"<rect x="{left}" y="-{margin}" width="{full_width}" height="{full_height}" fill="{paper}"/>"#),
            picture,
            format!(r#"<g fill="{ink}" text-anchor="middle">{under_board}</g>"#),
            "</svg>\n".into(),
        ]
        .join("\n")
    }

    fn framed_board(&self, font: i32) -> String {
        let ink = self.theme.palette().ink;
        let (width, height) = self.geometry().extent();
        [
            format!(
                r##"<rect width="{width}" height="{height}" fill="none" stroke="#555" stroke-width="{}"/>"##,
                self.geometry().weighted(4)
            ),
            format!(
                r#"<g id="coordinates" fill="{ink}" fill-opacity=".8" font-size="{font}" text-anchor="middle">{}</g>"#,
                self.coordinates(font)
            ),
            self.board_layers(),
        ]
        .join("\n")
    }
}

/// What lies between the `<svg …>` and the `</svg>` of one of our own pictures.
fn contents_of_svg(picture: &str) -> Option<&str> {
    let (_, opened) = picture.split_once("<svg")?;
    let (_, contents) = opened.split_once('>')?;
    Some(contents.rsplit_once("</svg>")?.0.trim())
}
