//! Tells a drag or a stroke from a click. A press becomes one only when it leaves its square.

use crate::board::Square;
use crate::diagram::{UNIT, View};
use crate::state::{Action, Edit, End, State, Tool};

/// A position in the picture's units.
pub(super) type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grip {
    End(End),
    /// The knight in an exercise, which hops to where it is dropped.
    Hop,
    Brush,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gesture {
    pub grip: Grip,
    pub point: Point,
    origin: Square,
    pub is_moving: bool,
}

pub(super) fn square_under(view: View, (x, y): Point) -> Option<Square> {
    Some(view.square_at(x.div_euclid(UNIT), y.div_euclid(UNIT))).filter(|&square| view.size.contains(square))
}

impl Gesture {
    /// `None` where there is nothing to take hold of, so that a swipe scrolls the page.
    pub fn begin(state: &State, point: Point) -> Option<Self> {
        let (origin, scene) = (square_under(state.view(), point)?, state.scene());
        let is_knight = scene.knight.is_some_and(|(at, _)| at == origin);
        let grip = match (state.tool, state.attempt_in_view()) {
            (Tool::Wall | Tool::Erase, _) => Grip::Brush,
            (Tool::Piece(_), _) => return None,
            (_, Some(attempt)) => (is_knight && !attempt.is_over()).then_some(Grip::Hop)?,
            _ if state.shown_run().is_some() => return None,
            _ if scene.target == Some(origin) => Grip::End(End::Target),
            _ => (is_knight || scene.start == Some(origin)).then_some(Grip::End(End::Start))?,
        };
        Some(Self { grip, point, origin, is_moving: false })
    }

    /// Follows the pointer, and returns the squares painted on the way.
    pub fn follow(&mut self, view: View, point: Point) -> Vec<Action> {
        let (x, y) = self.point;
        self.is_moving |= square_under(view, point) != Some(self.origin);
        if self.is_moving {
            self.point = point;
        }
        if !self.is_moving || self.grip != Grip::Brush {
            return Vec::new();
        }
        // A fast pointer skips squares between its events.
        let steps = (point.0 - x).abs().max((point.1 - y).abs()) / UNIT + 1;
        let along = |step| square_under(view, (x + (point.0 - x) * step / steps, y + (point.1 - y) * step / steps));
        (0..=steps).filter_map(along).map(Action::Stroke).collect()
    }

    /// What letting go does. Off the board, or `cancelled`, a dragged piece goes back.
    pub fn end(self, view: View, cancelled: bool) -> Option<Action> {
        let square = square_under(view, self.point).filter(|&square| !cancelled && square != self.origin);
        match self.grip {
            _ if !self.is_moving => None,
            Grip::Brush => Some(Action::EndStroke),
            Grip::Hop => square.map(Action::Pick),
            Grip::End(end) => square.map(|square| Action::Edit(Edit::Drop(end, square))),
        }
    }
}
