//! What is written around the board: files and ranks, the caption, a key and the moves.

use super::{Backdrop, Diagram, MAX_DRAWN_HOPS, Subject, UNIT, distance_key};
use crate::board::{Spell, Spelling, Traveller};

/// Under an animation, each further move pushes the earliest out.
const MOVES_IN_SIGHT: usize = 6;

/// A line of the picture that is under the board.
#[derive(Clone, Copy)]
pub(super) struct TextLine {
    pub centre: i32,
    pub baseline: i32,
    pub width: i32,
    pub font: i32,
}

impl TextLine {
    /// Text shrinks to fit a narrow board.
    pub fn font_for(self, characters: usize) -> i32 {
        self.font.min(self.width * 9 / 5 / characters.max(1) as i32)
    }

    /// One of so many `parts` of the line, side by side. None is wider than `widest`.
    fn part(self, index: usize, parts: usize, widest: i32) -> Self {
        let width = widest.min(self.width / parts as i32);
        let left = self.centre - width * parts as i32 / 2;
        Self { centre: left + width * index as i32 + width / 2, width, ..self }
    }

    fn write(self, text: &str) -> String {
        let Self { centre, baseline, .. } = self;
        // It keeps a space from its neighbours.
        let font = self.font_for(text.len() + 1);
        format!(r#"<text x="{centre}" y="{baseline}" font-size="{font}">{text}</text>"#)
    }
}

impl Diagram<'_> {
    pub(super) fn coordinates(&self, font: i32) -> String {
        let geometry = self.geometry();
        let label =
            |x: i32, y: i32, text: String| format!(r#"<text x="{x}" y="{y}">{text}</text>"#);
        let below = geometry.size.height() * UNIT + font * 3 / 2;
        let files =
            geometry.files(0).map(|(column, file)| label(column * UNIT + UNIT / 2, below, file));
        let ranks = geometry
            .ranks(0)
            .map(|(row, rank)| label(-font * 5 / 4, row * UNIT + UNIT / 2 + font / 3, rank));
        files.chain(ranks).collect()
    }

    pub(super) fn caption(&self) -> String {
        let safety = self.safety.on(self.board);
        let caption = self.subject.caption(self.board.size(), safety, self.spelling);
        let is_pasted = self.subject.own_route().is_none() && self.subject.sketch().is_none();
        let is_cut_short = is_pasted && self.subject.route().len() > MAX_DRAWN_HOPS + 1;
        let start =
            self.subject.start().map(|start| self.spelling.write(start)).unwrap_or_default();
        match (self.backdrop, &self.subject) {
            (None, _) if is_cut_short => {
                format!("{caption} (the first {MAX_DRAWN_HOPS} are drawn)")
            }
            (None, _) => caption,
            (Some(Backdrop::AllRoutes(all)), _) if all.count < 10_000.into() => {
                format!("{caption}, and all {} shortest routes", all.count)
            }
            (Some(Backdrop::AllRoutes(_)), _) => format!("{caption}, and all the shortest routes"),
            (Some(Backdrop::Distances(_)), Subject::Position { .. }) => {
                format!("The moves from {start} to each square{}", safety.clause())
            }
            (Some(Backdrop::Distances(_)), _) => {
                format!("{caption}. Tints show the moves to each square")
            }
        }
    }

    /// The key to the distance map, if there is one.
    pub(super) fn key(&self, line: TextLine) -> Option<String> {
        let Backdrop::Distances(distances) = self.backdrop? else { return None };
        let palette = self.theme.palette();
        let steps = distance_key(distances.farthest());
        let mut key = String::new();
        for (index, &(moves, percent)) in steps.iter().enumerate() {
            let step = line.part(index, steps.len(), line.font * 5 / 2);
            key += &format!(
                r#"<rect x="{}" y="{}" width="{}" height="{}" fill="{}"/>"#,
                step.centre - step.width / 2,
                step.baseline - step.font * 11 / 10,
                step.width,
                step.font * 3 / 2,
                palette.tint(percent)
            );
            key += &step.write(&moves.to_string());
        }
        Some(format!(r#"<g id="key">{key}</g>"#))
    }

    /// The latest moves of a knight that rides.
    pub(super) fn moves(&self, line: TextLine) -> Option<String> {
        let drawn = self.ride?.hops_drawn;
        let route = self.subject.route();
        let moves = match self.spelling {
            Spelling::Name => Traveller::new(self.board, *route.first()?).ok()?.san(route),
            Spelling::Pair => route[1..].iter().map(|square| square.pair()).collect(),
        };
        let line = TextLine { font: line.font * 5 / 4, ..line };
        let mut listed = String::new();
        for (index, hop) in (drawn.saturating_sub(MOVES_IN_SIGHT)..drawn).enumerate() {
            let place = line.part(index, moves.len().min(MOVES_IN_SIGHT), line.font * 5);
            listed += &place.write(&format!("{}. {}", hop + 1, moves[hop]));
        }
        Some(format!(r#"<g id="moves" font-weight="700">{listed}</g>"#))
    }
}
