use std::rc::Rc;

use super::report::{Report, Runs};
use crate::app::action::Action;
use crate::app::context::UpdateContext;
use crate::app::document::{Ends, Problem};
use crate::app::effects::Effect;
use crate::app::scene::{ArrowKind, BoardInput, Pose, Scene};
use crate::app::stored::{Fields, Slot, write_fields};
use crate::app::tabs::{Showing, TabModel};
use crate::app::workspace::Workspace;
use crate::board::{Piece, Role};
use crate::check::{Base, Given, Verdict};
use crate::diagram::{Answer, MAX_DRAWN_HOPS, Subject};

pub(super) const EXAMPLE: &str =
    "> knightMoves([1,0],[3,4])\nYou made it in 5 moves! Here's your path:\n[1,0] [0,2] [2,3] [4,2] [3,4]";

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Model {
    pub text: Rc<str>,
    pub counting: Counting,
    /// Whether From and To overrule the ends in the text. Only its checkbox turns this on.
    pub requires_ends: bool,
    pub report: Report,
    cleared: Option<Cleared>,
}

#[derive(Clone, PartialEq, Eq)]
struct Cleared {
    text: Rc<str>,
    /// Undo takes back any later change to the problem first.
    problem: Problem,
}

/// What the pairs of numbers in the text count from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
pub(crate) enum Counting {
    #[default]
    #[strum(serialize = "auto")]
    WhicheverFits,
    #[strum(serialize = "0")]
    FromZero,
    #[strum(serialize = "1")]
    FromOne,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Message {
    SetText(String),
    Clear,
    UndoClear,
    SetCounting(Counting),
    ToggleRequiredEnds,
    ShowRun(usize),
}

impl Model {
    pub fn update(&mut self, message: Message, context: &mut UpdateContext) {
        match message {
            Message::SetText(text) => (self.text, self.report) = (text.into(), Report::Empty),
            // The example must not take the place of something of the visitor's.
            Message::Clear if *self.text == *EXAMPLE => self.text = Rc::default(),
            Message::Clear => {
                self.cleared =
                    Some(Cleared { text: std::mem::take(&mut self.text), problem: context.problem().clone() });
            }
            Message::UndoClear => {
                if let Some(cleared) = self.cleared.take_if(|_| self.text.is_empty()) {
                    self.text = cleared.text;
                }
            }
            Message::SetCounting(counting) => self.counting = counting,
            Message::ToggleRequiredEnds => self.requires_ends = !self.requires_ends,
            Message::ShowRun(run) => {
                if let Report::Judged(runs) = &mut self.report {
                    runs.select(run, context.problem());
                }
                return;
            }
        }
        context.workspace.alert = None;
        self.judge(context.problem());
        self.store(context);
    }

    pub fn can_undo_clear(&self) -> bool {
        self.text.is_empty() && self.cleared.is_some()
    }

    fn judge(&mut self, problem: &Problem) {
        let Ends { from, to } = if self.requires_ends { problem.ends } else { Ends::default() };
        let base = match self.counting {
            Counting::WhicheverFits => None,
            Counting::FromZero => Some(Base::Zero),
            Counting::FromOne => Some(Base::One),
        };
        let given = Given { size: problem.size(), base, from, to, san_start: problem.ends.from };
        let selected = self.report.runs().map_or(0, |runs| runs.selected);
        self.report = Report::new(&self.text, &given, problem, selected);
    }

    fn store(&self, context: &mut UpdateContext) {
        let text = write_fields(&[
            ("counting", self.counting.to_string()),
            ("ends", self.requires_ends.to_string()),
            ("text", self.text.to_string()),
        ]);
        context.effects.push(Effect::Store(Slot::Output, text));
    }
}

impl TabModel for Model {
    fn show(&mut self, _: Showing, context: &mut UpdateContext) {
        // After a reset there are no ends to require, and the next tap must not become one.
        if self.requires_ends && context.problem().ends == Ends::default() {
            self.requires_ends = false;
            self.store(context);
        }
        self.judge(context.problem());
    }

    fn stage(&self, scene: &mut Scene, workspace: &Workspace) {
        match self.report.runs() {
            Some(runs) => stage_run(runs, scene, workspace.document.problem()),
            None => scene.show_problem(workspace.document.problem()),
        }
    }

    fn status(&self, _: &Workspace) -> String {
        match &self.report {
            Report::Empty => "Paste what your program printed, to have its route judged.".into(),
            Report::Unreadable(_) => "No verdict yet.".into(),
            Report::Judged(runs) => runs.summary(),
        }
    }

    fn complaint(&self, _: &Workspace) -> Option<String> {
        let Report::Unreadable(error) = &self.report else { return None };
        Some(error.to_string())
    }

    fn interpret(&self, input: BoardInput) -> Option<Action> {
        match input {
            // The board is showing the pasted route, so a new start would not be seen.
            BoardInput::Pick(_) if self.report.runs().is_some() => None,
            _ => input.usual_action(),
        }
    }

    fn undo(&self, workspace: &Workspace) -> Option<Action> {
        let is_latest = self.cleared.as_ref()?.problem == *workspace.document.problem();
        (is_latest && self.can_undo_clear()).then(|| Message::UndoClear.into())
    }

    fn subject(&self, workspace: &Workspace) -> Subject {
        let Some(shown) = self.report.runs().map(Runs::shown) else { return workspace.document.subject() };
        Subject::Pair { from: shown.run.from, to: shown.run.to, answer: Answer::Judged(shown.clone()) }
    }

    fn load(&mut self, slot: Slot, text: &str) {
        if slot == Slot::Output {
            let fields = Fields(text);
            self.text = fields.get::<String>("text").unwrap_or_default().into();
            self.counting = fields.get("counting").unwrap_or_default();
            self.requires_ends = fields.get("ends").unwrap_or_default();
        }
    }
}

/// The knight stops where the route stops being legal. Any part of it may be off the board.
fn stage_run(runs: &Runs, scene: &mut Scene, problem: &Problem) {
    let (judgement, explanation) = (runs.shown(), &runs.explanation);
    let (path, size) = (&judgement.run.path, problem.size());
    let last_legal = if let Verdict::Illegal { hop, .. } = judgement.verdict { hop - 1 } else { judgement.moves() };
    if size.contains(path[0]) {
        let put_down = Piece::new(problem.board.turn, Role::Knight);
        scene.put_knight(problem.knight_on(path[0]).map_or(put_down, |knight| knight.piece()), path[0]);
        scene.move_knight(path[last_legal], Pose::Standing);
    }
    if size.contains(judgement.run.to) {
        scene.put_target(judgement.run.to);
    }
    scene.shade_attacks(problem);
    scene.draw_route(explanation.comparison.as_deref().unwrap_or_default(), |_| Some(ArrowKind::Comparison));
    scene.draw_route(path, |hop| match explanation.bad_hop {
        Some(bad) if bad == hop => Some(ArrowKind::Wrong),
        _ => (hop <= MAX_DRAWN_HOPS).then_some(ArrowKind::Hop),
    });
}
