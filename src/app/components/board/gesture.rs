//! Tells a drag or a stroke from a click. A press becomes one only when it leaves its square by
//! more than a slip.

use crate::app::document::End;
use crate::app::scene::{BoardInput, Dragging, Pointing, Scene};
use crate::board::Square;
use crate::diagram::{Geometry, Point, UNIT};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Motion {
    Down,
    Move,
    /// The pointer has moved off the board.
    Leave,
    Up,
    /// The browser has taken the pointer for itself, as for a scroll.
    Cancel,
}

#[derive(Clone, Copy)]
pub(super) struct Device {
    pub is_touch: bool,
    /// How far a press may slip and still be a click, in the picture's units.
    pub slip: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grip {
    End(End),
    Brush,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Gesture {
    #[default]
    Idle,
    Pressed {
        grip: Grip,
        origin: Square,
        point: Point,
    },
    Dragging {
        grip: Grip,
        origin: Square,
        point: Point,
    },
    /// The browser may follow a drag with a click, which is not a pick.
    Dropped,
}

impl Gesture {
    /// Takes the next pointer event, and returns what there is to report.
    pub fn follow(
        &mut self,
        scene: &Scene,
        motion: Motion,
        point: Point,
        device: Device,
    ) -> Vec<BoardInput> {
        let square = scene.geometry.square_under(point);
        let mut inputs = match motion {
            Motion::Down => {
                *self =
                    square.and_then(|origin| Self::press(scene, origin, point)).unwrap_or_default();
                Vec::new()
            }
            Motion::Move | Motion::Leave => self.drag(scene, point, device.slip),
            Motion::Up => self.release(square),
            Motion::Cancel => Vec::from_iter(self.cancel()),
        };
        // A finger points at nothing unless it is dragging.
        let is_pointing = motion != Motion::Leave && (!device.is_touch || self.is_dragging());
        let pointing = square
            .filter(|_| is_pointing)
            .map(|square| Pointing { square, carrying: self.carrying() });
        if pointing != scene.pointing {
            inputs.push(BoardInput::Point(pointing));
        }
        inputs
    }

    /// Takes a click, and says whether it is a pick.
    pub fn click(&mut self) -> bool {
        std::mem::take(self) != Self::Dropped
    }

    pub fn is_dragging(&self) -> bool {
        matches!(self, Self::Dragging { .. })
    }

    /// The knight comes along with the start, and with a target that it is standing on.
    pub fn knight_carried_to(&self, scene: &Scene) -> Option<Point> {
        let Self::Dragging { grip: Grip::End(end), origin, point } = *self else { return None };
        (end == End::Start || scene.knight?.square == origin).then_some(point)
    }

    fn carrying(&self) -> Option<End> {
        match *self {
            Self::Dragging { grip: Grip::End(end), .. } => Some(end),
            _ => None,
        }
    }

    fn press(scene: &Scene, origin: Square, point: Point) -> Option<Self> {
        let grip = if scene.dragging == Dragging::Paints {
            Grip::Brush
        } else {
            Grip::End(scene.contents(origin).handle?)
        };
        Some(Self::Pressed { grip, origin, point })
    }

    fn drag(&mut self, scene: &Scene, to: Point, slip: i32) -> Vec<BoardInput> {
        let geometry = scene.geometry;
        let is_beginning = !self.is_dragging();
        let is_slip = |(x, y): Point| (to.0 - x).abs().max((to.1 - y).abs()) <= slip;
        let (grip, origin, from) = match *self {
            Self::Pressed { grip, origin, point }
                if geometry.square_under(to) != Some(origin) && !is_slip(point) =>
            {
                (grip, origin, geometry.centre(origin))
            }
            Self::Dragging { grip, origin, point } => (grip, origin, point),
            _ => return Vec::new(),
        };
        *self = Self::Dragging { grip, origin, point: to };
        match grip {
            Grip::Brush => {
                squares_between(geometry, from, to).into_iter().map(BoardInput::Paint).collect()
            }
            Grip::End(_) if is_beginning && scene.has_knight_to_lift(origin) => {
                vec![BoardInput::Lift(origin)]
            }
            Grip::End(_) => Vec::new(),
        }
    }

    /// Gives up a drag or a stroke, as for Escape or the start of a pinch.
    pub fn cancel(&mut self) -> Option<BoardInput> {
        let Self::Dragging { grip, .. } = std::mem::take(self) else { return None };
        *self = Self::Dropped;
        (grip == Grip::Brush).then_some(BoardInput::CancelStroke)
    }

    /// Let go off the board, or where it was picked up, an end goes back.
    fn release(&mut self, square: Option<Square>) -> Vec<BoardInput> {
        let (grip, origin) = match *self {
            Self::Dragging { grip, origin, .. } => (grip, origin),
            // A press that slipped on to another square may get no click, or one on the wrong
            // square.
            Self::Pressed { grip: Grip::Brush, origin, .. } if square != Some(origin) => {
                *self = Self::Dropped;
                return vec![BoardInput::Paint(origin), BoardInput::EndStroke];
            }
            Self::Pressed { .. } => {
                *self = Self::Idle;
                return Vec::new();
            }
            Self::Idle | Self::Dropped => return Vec::new(),
        };
        *self = Self::Dropped;
        match (grip, square) {
            (Grip::Brush, _) => vec![BoardInput::EndStroke],
            (Grip::End(end), Some(square)) if square != origin => {
                vec![BoardInput::Drop(end, square)]
            }
            (Grip::End(_), _) => Vec::new(),
        }
    }
}

/// A fast pointer skips squares between its events.
fn squares_between(geometry: Geometry, (x, y): Point, (to_x, to_y): Point) -> Vec<Square> {
    let steps = (to_x - x).abs().max((to_y - y).abs()) / UNIT + 1;
    let along = |step| {
        geometry.square_under((x + (to_x - x) * step / steps, y + (to_y - y) * step / steps))
    };
    let mut squares: Vec<Square> = (0..=steps).filter_map(along).collect();
    squares.dedup();
    squares
}

#[cfg(test)]
mod tests {
    use super::Motion::{Cancel, Down, Leave, Move, Up};
    use super::*;
    use crate::app::actions::Action;
    use crate::app::tests::{Visit, square};
    use crate::app::workspace::{Tool, WorkspaceAction};

    const MOUSE: Device = Device { is_touch: false, slip: 5 };
    const FINGER: Device = Device { is_touch: true, slip: 20 };

    /// What a mouse reports for these motions, pointing aside, and whether a click after them is a
    /// pick.
    fn perform(visit: &Visit, motions: &[(Motion, &str)]) -> (Vec<BoardInput>, bool) {
        let scene = visit.app.scene();
        let mut gesture = Gesture::default();
        let mut inputs = Vec::new();
        for &(motion, name) in motions {
            inputs.extend(gesture.follow(
                &scene,
                motion,
                scene.geometry.centre(square(name)),
                MOUSE,
            ));
        }
        inputs.retain(|input| !matches!(input, BoardInput::Point(_)));
        (inputs, gesture.click())
    }

    #[test]
    fn a_press_that_stays_on_its_square_is_a_click() {
        let visit = Visit::to("from=a1&to=h8");
        assert_eq!(perform(&visit, &[(Down, "a1"), (Move, "a1"), (Up, "a1")]), (vec![], true));
    }

    #[test]
    fn either_end_is_carried_whichever_way_the_board_faces() {
        let mut visit = Visit::to("from=a1&to=h8");
        for _ in 0..2 {
            for (origin, end) in [("a1", End::Start), ("h8", End::Target)] {
                let dropped = vec![BoardInput::Drop(end, square("c6"))];
                assert_eq!(
                    perform(&visit, &[(Down, origin), (Move, "c6"), (Up, "c6")]),
                    (dropped, false)
                );
            }
            visit.act(WorkspaceAction::Flip);
        }
    }

    #[test]
    fn a_drag_that_returns_leaves_the_board_or_is_cancelled_does_nothing() {
        let visit = Visit::to("from=a1&to=h8");
        for ending in [
            [(Move, "h8"), (Up, "h8")],
            [(Leave, "i5"), (Up, "i5")],
            [(Move, "e4"), (Cancel, "e4")],
        ] {
            assert_eq!(
                perform(&visit, &[[(Down, "h8"), (Move, "e5")], ending].concat()),
                (vec![], false)
            );
        }
    }

    #[test]
    fn a_knight_of_the_position_is_dragged_unpicked_and_undone_in_one_step() {
        const POSITION: &str = "fen=8/8/8/8/8/8/8/1N4n1_w";
        for ends in ["", "from=b1&", "from=b1&to=c3&"] {
            let mut visit = Visit::to(&format!("{ends}{POSITION}"));
            let before = visit.link().to_owned();
            for input in perform(&visit, &[(Down, "g1"), (Move, "f3"), (Move, "e5"), (Up, "e5")]).0
            {
                visit.act(Action::Board(input));
            }
            assert_eq!(visit.link(), format!("from=g1&to=e5&{POSITION}"));
            assert_eq!(visit.act(Action::Undo).link(), before);
        }
    }

    #[test]
    fn an_empty_square_has_nothing_to_drag() {
        let visit = Visit::to("from=a1&to=h8");
        assert_eq!(perform(&visit, &[(Down, "d4"), (Move, "d6"), (Up, "d6")]).0, []);
    }

    #[test]
    fn a_fast_stroke_skips_no_square() {
        let mut visit = Visit::to("");
        visit.act(WorkspaceAction::UseTool(Tool::Wall));
        let mut expected =
            ["a5", "b5", "c5", "d5", "e5"].map(|name| BoardInput::Paint(square(name))).to_vec();
        expected.push(BoardInput::EndStroke);
        assert_eq!(perform(&visit, &[(Down, "a5"), (Move, "e5"), (Up, "e5")]), (expected, false));
    }

    #[test]
    fn a_mouse_points_but_a_finger_does_only_while_it_drags() {
        let scene = Visit::to("from=a1&to=h8").app.scene();
        let at = |name| scene.geometry.centre(square(name));
        let pointing =
            |carrying| vec![BoardInput::Point(Some(Pointing { square: square("d4"), carrying }))];
        let mut gesture = Gesture::default();
        assert_eq!(gesture.follow(&scene, Move, at("d4"), MOUSE), pointing(None));
        assert_eq!(gesture.follow(&scene, Down, at("a1"), FINGER), []);
        assert_eq!(gesture.follow(&scene, Move, at("d4"), FINGER), pointing(Some(End::Start)));
        assert_eq!(gesture.knight_carried_to(&scene), Some(at("d4")));
    }

    #[test]
    fn a_slip_paints_one_square_and_a_pinch_paints_none() {
        let mut visit = Visit::to("");
        let scene = visit.act(WorkspaceAction::UseTool(Tool::Wall)).app.scene();
        let mut gesture = Gesture::default();
        gesture.follow(&scene, Down, (98, 50), FINGER);
        assert_eq!(gesture.follow(&scene, Move, (103, 50), FINGER), []);
        let painted = [BoardInput::Paint(square("a8")), BoardInput::EndStroke];
        assert_eq!(gesture.follow(&scene, Up, (103, 50), FINGER), painted);
        assert!(!gesture.click());

        for (motion, point) in [(Down, (50, 50)), (Move, (250, 50)), (Cancel, (250, 50))] {
            for input in gesture.follow(&scene, motion, point, FINGER) {
                visit.act(Action::Board(input));
            }
        }
        assert_eq!((visit.app.fragment().as_str(), visit.app.can_undo()), ("", false));
    }
}
