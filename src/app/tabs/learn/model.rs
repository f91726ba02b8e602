use std::rc::Rc;

use super::narration::narrate;
use crate::app::action::Action;
use crate::app::context::UpdateContext;
use crate::app::document::Problem;
use crate::app::playback::{Control, Playback};
use crate::app::scene::{ArrowKind, BoardInput, LineKind, Lines, Mark, Pose, Scene};
use crate::app::shortcuts::Shortcut;
use crate::app::tabs::{Showing, TabModel};
use crate::app::workspace::Workspace;
use crate::search::{Moment, Trace};

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Model {
    /// The problem that `trace` is of.
    traced: Problem,
    /// `None` until there is a knight.
    pub trace: Option<Rc<Trace>>,
    pub playback: Playback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    Playback(Control),
    PreviousLayer,
    NextLayer,
}

impl Model {
    pub fn update(&mut self, message: Message, _: &mut UpdateContext) {
        let Some(trace) = &self.trace else { return };
        let Playback { step, last, .. } = self.playback;
        let ends_layer = |&step: &usize| trace.ends_layer(step);
        self.playback = self.playback.after(match message {
            Message::Playback(control) => control,
            Message::PreviousLayer => Control::GoTo((0..step).rfind(ends_layer).unwrap_or(0)),
            Message::NextLayer => Control::GoTo((step + 1..last).find(ends_layer).unwrap_or(last)),
        });
    }
}

impl TabModel for Model {
    fn show(&mut self, _: Showing, context: &mut UpdateContext) {
        let problem = context.problem();
        if self.traced != *problem {
            self.traced = problem.clone();
            self.trace = problem.knight().map(|knight| Rc::new(Trace::new(&knight, problem.ends.to)));
            self.playback = Playback::paused(0, self.trace.as_ref().map_or(0, |trace| trace.last_step()));
        }
    }

    fn hide(&mut self, _: &mut UpdateContext) {
        self.playback.is_playing = false;
    }

    fn stage(&self, scene: &mut Scene, workspace: &Workspace) {
        scene.show_problem(workspace.document.problem());
        let (Some(trace), step) = (&self.trace, self.playback.step) else { return };
        scene.move_knight(trace.start(), Pose::Aside);

        let mut links = Vec::new();
        for &square in trace.seen(step) {
            let (depth, parent) = (trace.depth(square), trace.parent(square));
            scene.mark(
                square,
                trace.visit(square, step).map_or(Mark::None, |visit| Mark::Searched { visit, depth, parent }),
            );
            links.extend(parent.map(|parent| [parent, square]));
        }
        scene.lines.push(Lines { kind: LineKind::Link, hops: links });

        match (trace.moment(step), &trace.route) {
            (Moment::Expand(current), _) => {
                for (square, outcome) in trace.candidates(current) {
                    scene.change_face(square, |face| face.candidate = Some(outcome));
                }
                let hops = current.hops().map(|square| [current, square]).collect();
                scene.lines.push(Lines { kind: LineKind::Tried, hops });
            }
            (Moment::WalkBack(links), Some(route)) => {
                scene.draw_route(route, |hop| (hop + links >= route.len()).then_some(ArrowKind::Hop));
            }
            _ => {}
        }
    }

    fn status(&self, workspace: &Workspace) -> String {
        match &self.trace {
            Some(_) if self.playback.is_playing => "Searching…".into(),
            Some(trace) => narrate(trace, self.playback.step, workspace.document.solution()),
            None => workspace.document.summary(),
        }
    }

    fn commentary(&self, workspace: &Workspace) -> Option<String> {
        let trace = self.trace.as_ref().filter(|_| self.playback.is_playing)?;
        Some(narrate(trace, self.playback.step, workspace.document.solution()))
    }

    fn interpret(&self, input: BoardInput) -> Option<Action> {
        match input {
            BoardInput::Shortcut(Shortcut::Playback(control), _) => Some(Message::Playback(control).into()),
            _ => input.usual_action(),
        }
    }
}
