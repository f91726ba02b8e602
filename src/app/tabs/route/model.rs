use crate::app::actions::RouteAction;
use crate::app::browser::sound::Sound;
use crate::app::document::{
    Change, Document, EditError, End, HistoryEntry, Problem, Route, Selection, Solution,
};
use crate::app::effect::Effect;
use crate::app::playback::{Control, Playback};
use crate::app::scene::{ArrowKind, Dragging, Mark, Pointing, Pose, Scene};
use crate::app::workspace::{AlertMessage, FieldName, Workspace};
use crate::board::Square;
use crate::diagram::{LineKind, Lines};
use crate::search::{Count, NumberedRoutes};

/// b1 to f6.
const EXAMPLE: (Square, Square) = (Square::new(1, 0), Square::new(5, 5));

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct RouteTab {
    /// A step is a hop: the knight stands on `route.squares[playback.step]`.
    pub playback: Playback,
    pub shows_all_routes: bool,
    /// The shell drew the route while the app was loading, so its arrows stay as the knight
    /// travels.
    pub is_route_already_drawn: bool,
    /// The route that is shown until the visitor has had a problem of their own.
    example: Option<Vec<Square>>,
}

impl RouteTab {
    pub fn new() -> Self {
        let (from, to) = EXAMPLE;
        Self {
            playback: Playback::default(),
            shows_all_routes: false,
            is_route_already_drawn: false,
            example: route_between(&Problem::default(), from, to),
        }
    }

    /// Puts the knight on the start of the document's route, and sets it going.
    pub fn travel(&mut self, document: &Document) {
        let moves = document.route().map_or(0, Route::moves);
        self.playback = Playback::playing(moves);
        self.end_introduction(document);
    }

    /// Puts the knight on the end of the document's route.
    pub fn show_arrived(&mut self, document: &Document) {
        let moves = document.route().map_or(0, Route::moves);
        self.playback = Playback::paused(moves, moves);
        self.end_introduction(document);
    }

    /// The shell's arrows and the example are for the start of a visit only.
    fn end_introduction(&mut self, document: &Document) {
        self.is_route_already_drawn = false;
        if *document.problem() != Problem::default() {
            self.example = None;
        }
    }

    pub fn update(&mut self, action: RouteAction, workspace: &mut Workspace) -> Vec<Effect> {
        match action {
            RouteAction::Playback(control) => self.control(control),
            RouteAction::PreviousRoute => self.browse(workspace, NumberedRoutes::before),
            RouteAction::NextRoute => self.browse(workspace, NumberedRoutes::after),
            RouteAction::TypeNumber(text) => self.type_number(&text, workspace),
            RouteAction::ToggleAllRoutes => {
                self.shows_all_routes = !self.shows_all_routes;
                Vec::new()
            }
        }
    }

    /// A tick of the timer, or a press of one of the controls.
    fn control(&mut self, control: Control) -> Vec<Effect> {
        self.is_route_already_drawn &= control == Control::Tick;
        let step_before = self.playback.step;
        self.playback = self.playback.after(control);
        let Playback { step, last, has_stepped, .. } = self.playback;
        if !has_stepped || step == step_before {
            return Vec::new();
        }
        vec![Effect::Play(if step == last { Sound::Arrive } else { Sound::Hop })]
    }

    /// Adds the knight, its route and its marks to a scene that has the walls and pieces.
    pub fn draw(&self, scene: &mut Scene, workspace: &Workspace) {
        let document = &workspace.document;
        scene.show_problem(document.problem());
        scene.is_in_a_game = workspace.ply().is_some();
        scene.is_route_already_drawn = self.is_route_already_drawn;
        if let Some(example) = self.example(workspace) {
            scene.offer_handle(EXAMPLE.0, End::Start);
            scene.offer_handle(EXAMPLE.1, End::Target);
            scene.example = Some(example);
        }
        let visited =
            document.route().map_or(&[][..], |route| &route.squares[..=self.playback.step]);
        scene.show_stars(&document.problem().stars, visited);
        if let Some(route) = document.route() {
            self.draw_route(route, scene);
        }
        match document.solution() {
            Solution::Found(found, _) if self.shows_all_routes => {
                scene.lines.push(Lines { kind: LineKind::Alternative, hops: found.routes.hops() });
            }
            Solution::NoTarget(distances) => {
                for square in
                    scene.geometry.size.squares().filter(|&square| distances.get(square) == Some(1))
                {
                    scene.mark(square, Mark::Reachable);
                }
            }
            Solution::Unreachable(_, distances) => {
                for square in
                    scene.geometry.size.squares().filter(|&square| distances.get(square) > Some(0))
                {
                    scene.mark(square, Mark::Reachable);
                }
            }
            _ => {}
        }
        if let Some(distances) =
            document.solution().distances().filter(|_| workspace.shows_distances)
        {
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

    fn draw_route(&self, route: &Route, scene: &mut Scene) {
        let Playback { step, has_stepped, .. } = self.playback;
        scene.draw_route(&route.squares, |hop| {
            Some(if hop <= step || self.is_route_already_drawn {
                ArrowKind::Hop
            } else {
                ArrowKind::Ahead
            })
        });
        for &(hop, _) in &route.losses {
            scene.arrows[hop - 1].is_risky = true;
        }
        scene.move_knight(
            route.squares[step],
            if has_stepped { Pose::Gliding } else { Pose::Standing },
        );
        scene.offer_handle(route.squares[step], End::Start);
        for (hop, &square) in route.squares.iter().enumerate().skip(1) {
            scene.change_contents(square, |contents| contents.hop = Some(hop));
        }
    }

    pub fn example(&self, workspace: &Workspace) -> Option<Vec<Square>> {
        self.example.clone().filter(|_| !workspace.is_editing)
    }

    /// Dragging an end of the example makes the example the visitor's own pair.
    pub fn example_after_drop(&self, end: End, square: Square) -> Option<Selection> {
        self.example.as_ref()?;
        let (from, to) = EXAMPLE;
        Some(match end {
            End::Start => Selection::Pair(square, to),
            End::Target => Selection::Pair(from, square),
        })
    }

    /// Goes to the route that `choose` finds from the present one's number.
    fn browse(
        &mut self,
        workspace: &mut Workspace,
        choose: fn(&NumberedRoutes, &Count) -> Count,
    ) -> Vec<Effect> {
        let document = &workspace.document;
        let (Some(route), Solution::Found(routes, _)) = (document.route(), document.solution())
        else {
            return Vec::new();
        };
        let number = choose(routes, &route.number);
        workspace.document.show_route(&number);
        self.follow_route(workspace)
    }

    fn type_number(&mut self, text: &str, workspace: &mut Workspace) -> Vec<Effect> {
        let number = text.parse().map_err(EditError::Text);
        match number.and_then(|number| workspace.document.choose_route(&number)) {
            Ok(()) => self.follow_route(workspace),
            Err(error) => {
                workspace.refused.keep(FieldName::RouteNumber, text);
                workspace.warn(AlertMessage::EditError(error));
                Vec::new()
            }
        }
    }

    fn follow_route(&mut self, workspace: &mut Workspace) -> Vec<Effect> {
        workspace.clear_errors(Change::SAME_PROBLEM);
        self.show_arrived(&workspace.document);
        vec![Effect::ShowAddress(HistoryEntry::Same)]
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
    let both_ends = ends.ok().and_then(|ends| problem.aimed(ends).both());
    Some(both_ends.and_then(|(from, to)| route_between(problem, from, to)).unwrap_or_default())
}

fn route_between(problem: &Problem, from: Square, to: Square) -> Option<Vec<Square>> {
    problem.knight_on(from)?.route_to(to).ok()?
}
