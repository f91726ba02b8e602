use std::rc::Rc;

use crate::app::action::Action;
use crate::app::alert::{Place, Trouble};
use crate::app::context::UpdateContext;
use crate::app::document::{Document, EditError, End, Problem, Route, Solution};
use crate::app::effects::Sound;
use crate::app::playback::{Control, Playback};
use crate::app::scene::{ArrowKind, BoardInput, Dragging, Mark, Pointing, Pose, Scene};
use crate::app::shortcuts::Shortcut;
use crate::app::tabs::{Showing, TabModel};
use crate::app::workspace::Workspace;
use crate::board::Square;
use crate::diagram::{LineKind, Lines};
use crate::search::{Count, NumberedRoutes};

/// b1 to f6.
const EXAMPLE: (Square, Square) = (Square::new(1, 0), Square::new(5, 5));

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Model {
    /// A step is a hop.
    pub playback: Playback,
    pub shows_all_routes: bool,
    pub refused_number: Option<Rc<str>>,
    has_had_a_problem: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Playback(Control),
    PreviousRoute,
    NextRoute,
    TypeNumber(String),
    ToggleAllRoutes,
}

impl Model {
    /// The route that the page shows until the visitor has a problem of their own.
    pub fn example(&self, workspace: &Workspace) -> Option<Vec<Square>> {
        if self.has_had_a_problem || workspace.is_editing {
            return None;
        }
        workspace.document.problem().knight_on(EXAMPLE.0)?.route_to(EXAMPLE.1).ok()?
    }

    pub fn update(&mut self, message: Message, context: &mut UpdateContext) {
        match message {
            Message::Playback(control) => self.control(control, context),
            Message::PreviousRoute => browse(context, NumberedRoutes::before),
            Message::NextRoute => browse(context, NumberedRoutes::after),
            Message::TypeNumber(text) => {
                let chosen = text.parse().map_err(EditError::Text).and_then(|number| context.choose_route(&number));
                if let Err(error) = chosen {
                    self.refused_number = Some(text.into());
                    context.warn(Place::Answer, Trouble::Refused(error));
                }
            }
            Message::ToggleAllRoutes => self.shows_all_routes = !self.shows_all_routes,
        }
    }

    fn control(&mut self, control: Control, context: &mut UpdateContext) {
        let before = self.playback.step;
        self.playback = self.playback.after(control);
        if self.playback.has_stepped && self.playback.step != before {
            context.play(if self.playback.step == self.playback.last { Sound::Arrive } else { Sound::Hop });
        }
    }

    fn stage_route(&self, route: &Route, scene: &mut Scene) {
        let Playback { step, has_stepped, .. } = self.playback;
        scene.draw_route(&route.squares, |hop| Some(if hop <= step { ArrowKind::Hop } else { ArrowKind::Ahead }));
        for &(hop, _) in &route.losses {
            scene.arrows[hop - 1].is_risky = true;
        }
        scene.move_knight(route.squares[step], if has_stepped { Pose::Gliding } else { Pose::Standing });
        scene.offer_handle(route.squares[step], End::Start);
        for (hop, &square) in route.squares.iter().enumerate().skip(1) {
            scene.change_face(square, |face| face.hop = Some(hop));
        }
    }
}

impl TabModel for Model {
    fn show(&mut self, showing: Showing, context: &mut UpdateContext) {
        let moves = context.workspace.document.route().map_or(0, Route::moves);
        let travels = showing == Showing::Travel && !context.outside.reduced_motion;
        self.playback = if travels { Playback::playing(moves) } else { Playback::paused(moves, moves) };
        self.refused_number = None;
        self.has_had_a_problem |= *context.problem() != Problem::default();
    }

    fn stage(&self, scene: &mut Scene, workspace: &Workspace) {
        let document = &workspace.document;
        scene.show_problem(document.problem());
        scene.example = self.example(workspace);
        let visited = document.route().map_or(&[][..], |route| &route.squares[..=self.playback.step]);
        scene.show_stars(&document.problem().stars, visited);
        if let Some(route) = document.route() {
            self.stage_route(route, scene);
        }
        match document.solution() {
            Solution::Found(found, _) if self.shows_all_routes => {
                scene.lines.push(Lines { kind: LineKind::Alternative, hops: found.routes.hops() });
            }
            Solution::Unreachable(_, distances) => {
                for square in scene.view.size.squares().filter(|&square| distances.get(square) > Some(0)) {
                    scene.mark(square, Mark::Reachable);
                }
            }
            _ => {}
        }
        if let Some(distances) = document.solution().distances().filter(|_| workspace.shows_distances) {
            scene.map_distances(distances);
        }
        // A route through stars takes too long to find for each square that the pointer crosses.
        if scene.dragging == Dragging::Carries
            && document.problem().stars.is_empty()
            && let Some(route) = scene.pointing.and_then(|pointing| preview(document, pointing))
        {
            scene.arrows.clear();
            scene.draw_route(&route, |_| Some(ArrowKind::Preview));
        }
    }

    fn status(&self, workspace: &Workspace) -> String {
        workspace.document.summary()
    }

    fn interpret(&self, input: BoardInput) -> Option<Action> {
        match input {
            BoardInput::Shortcut(Shortcut::Playback(control), _) => Some(Message::Playback(control).into()),
            BoardInput::Shortcut(Shortcut::PreviousRoute, _) => Some(Message::PreviousRoute.into()),
            BoardInput::Shortcut(Shortcut::NextRoute, _) => Some(Message::NextRoute.into()),
            _ => input.usual_action(),
        }
    }
}

/// Goes to the route that `choose` finds from the present one's number.
fn browse(context: &mut UpdateContext, choose: fn(&NumberedRoutes, &Count) -> Count) {
    let document = &context.workspace.document;
    if let (Some(route), Solution::Found(routes, _)) = (document.route(), document.solution()) {
        let number = choose(routes, &route.number);
        context.choose_route(&number).expect("the number is between 1 and the count");
    }
}

/// The route that picking or dropping here would give, which is empty if that would give none.
/// `None` while there is no such choice to make.
fn preview(document: &Document, Pointing { square, carrying }: Pointing) -> Option<Vec<Square>> {
    let problem = document.problem();
    let ends = match carrying {
        Some(end) => problem.ends_after_drop(end, square),
        None if problem.awaits_target() => problem.ends_after_pick(square),
        None => return None,
    };
    let route = |(from, to)| problem.knight_on(from)?.route_to(to).ok()?;
    Some(ends.ok().and_then(|ends| problem.aimed(ends).both()).and_then(route).unwrap_or_default())
}
