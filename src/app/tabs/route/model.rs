use crate::app::actions::RouteAction;
use crate::app::browser::sound::Sound;
use crate::app::document::{
    Change, Document, EditError, End, HistoryEntry, Problem, Route, Selection, Solution,
};
use crate::app::playback::{Control, Playback};
use crate::app::update_context::UpdateContext;
use crate::app::workspace::{AlertMessage, FieldName, Workspace};
use crate::board::Square;
use crate::search::{Count, NumberedRoutes};

/// b1 to f6.
pub(super) const EXAMPLE: (Square, Square) = (Square::new(1, 0), Square::new(5, 5));

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct RouteTab {
    /// A step is a hop: the knight stands on `route.squares[playback.step]`.
    pub playback: Playback,
    /// The route that is shown until the visitor has had a problem of their own.
    example: Option<Vec<Square>>,
}

impl RouteTab {
    pub fn new() -> Self {
        let (from, to) = EXAMPLE;
        Self {
            playback: Playback::default(),
            example: route_between(&Problem::default(), from, to),
        }
    }

    /// Puts the knight on the start of the document's route, and sets it going.
    pub fn travel(&mut self, document: &Document) {
        let moves = document.route().map_or(0, Route::moves);
        self.playback = Playback::playing(moves);
        self.end_example(document);
    }

    /// Puts the knight on the end of the document's route.
    pub fn show_arrived(&mut self, document: &Document) {
        let moves = document.route().map_or(0, Route::moves);
        self.playback = Playback::paused(moves, moves);
        self.end_example(document);
    }

    /// The example is for the start of a visit only.
    fn end_example(&mut self, document: &Document) {
        if *document.problem() != Problem::default() {
            self.example = None;
        }
    }

    pub fn update(&mut self, action: RouteAction, context: &mut UpdateContext) {
        match action {
            RouteAction::Playback(control) => self.control(control, context),
            RouteAction::PreviousRoute => self.browse(context, NumberedRoutes::before),
            RouteAction::NextRoute => self.browse(context, NumberedRoutes::after),
            RouteAction::TypeNumber(text) => self.type_number(&text, context),
        }
    }

    /// A tick of the timer, or a press of one of the controls.
    fn control(&mut self, control: Control, context: &mut UpdateContext) {
        let step_before = self.playback.step;
        self.playback = self.playback.after(control);
        let Playback { step, last, has_stepped, .. } = self.playback;
        if !has_stepped || step == step_before {
            return;
        }
        context.play(if step == last { Sound::Arrive } else { Sound::Hop });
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
        context: &mut UpdateContext,
        choose: fn(&NumberedRoutes, &Count) -> Count,
    ) {
        let document = &context.workspace.document;
        let (Some(route), Solution::Found(routes, _)) = (document.route(), document.solution())
        else {
            return;
        };
        let number = choose(routes, &route.number);
        context.workspace.document.show_route(&number);
        self.follow_route(context)
    }

    fn type_number(&mut self, text: &str, context: &mut UpdateContext) {
        let number = text.parse().map_err(EditError::Text);
        match number.and_then(|number| context.workspace.document.choose_route(&number)) {
            Ok(()) => self.follow_route(context),
            Err(error) => {
                context.workspace.refused.keep(FieldName::RouteNumber, text);
                context.warn(AlertMessage::EditError(error));
            }
        }
    }

    fn follow_route(&mut self, context: &mut UpdateContext) {
        context.workspace.clear_errors(Change::SAME_PROBLEM);
        self.show_arrived(&context.workspace.document);
        context.show_address(HistoryEntry::Same);
    }
}

/// The route that picking these two squares would show.
pub(super) fn route_between(problem: &Problem, from: Square, to: Square) -> Option<Vec<Square>> {
    let knight = problem.knight_on(from)?;
    // The pointer asks at each square, and one route costs less to find than all of them.
    if problem.board.pieces().is_empty() {
        return knight.route_to(to).ok()?;
    }
    knight.safest_of(&knight.routes_to(to).ok()?)
}
