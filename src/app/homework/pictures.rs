//! The task, the par and the marks, for a pupil who cannot read yet.

use yew::prelude::*;

use crate::app::components::PiecePicture;
use crate::app::persistence::scorecard::Entry;
use crate::diagram::{HIGHLIGHT, INK, PieceSet, StarShape};
use crate::exercises::{Attempt, Grade};
use crate::notation::counted;

/// Beyond this, pips are too many to count.
const MOST_PIPS: usize = 24;

const DISC: &str = "M0-26a26 26 0 1 0 .1 0";

/// What a pupil is shown for a finished exercise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Award {
    Best,
    Solved,
    SolvedAfterGivingUp,
    GaveUp,
}

impl Award {
    pub fn of(entry: &Entry) -> Option<Self> {
        Some(match entry.grade? {
            Grade::Best => Self::Best,
            Grade::Solved => Self::Solved,
            Grade::GaveUp if entry.was_solved_after_giving_up => Self::SolvedAfterGivingUp,
            Grade::GaveUp => Self::GaveUp,
        })
    }

    pub fn describe(self) -> &'static str {
        match self {
            Self::Best => "fewest moves, with no help",
            Self::Solved => "solved",
            Self::SolvedAfterGivingUp => "solved after giving up",
            Self::GaveUp => "given up",
        }
    }
}

/// A gold star, a silver one with a tick, a tick alone, or a cross.
pub(super) fn mark(award: Award) -> Html {
    let star = StarShape::new((0, 0), 100).outline;
    let (outline, fill, sign) = match award {
        Award::Best => (star, HIGHLIGHT, ""),
        Award::Solved => (star, "#dfe3e8", "M-11 4l8 8 14-16"),
        Award::SolvedAfterGivingUp => (DISC.into(), "#bfe8c9", "M-12 1l8 8 16-17"),
        Award::GaveUp => (DISC.into(), "#f6c9c4", "M-10-10l20 20m0-20l-20 20"),
    };
    html! {
        <svg class="mark" viewBox="-42 -42 84 84" aria-hidden="true">
            <g stroke={INK} stroke-width="5" stroke-linejoin="round" stroke-linecap="round">
                <path d={outline} {fill} />
                <path d={sign} fill="none" />
            </g>
        </svg>
    }
}

/// The knight, a pip for each move of the par, and what the knight is after.
pub(super) fn task(attempt: &Attempt, pieces: PieceSet) -> Html {
    let piece = attempt.course().knight().piece();
    let hunt = attempt.exercise.hunt();
    let par = attempt.course().best_moves();
    let moves = attempt.moves();
    let pip = |index: usize| match index {
        _ if index >= par => "pip extra",
        _ if index < moves => "pip made",
        _ => "pip",
    };

    html! {
        <>
            <PiecePicture class="tile" {piece} set={pieces} />
            <div
                class="pips"
                role="img"
                aria-label={format!("{} made, par {par}", counted(moves, "move"))}
            >
                if par.max(moves) > MOST_PIPS {
                    { format!("{moves} / {par}") }
                } else {
                    for index in 0..par.max(moves) {
                        <span class={pip(index)} />
                    }
                }
            </div>
            if hunt.is_some() {
                <div class="tile">{ mark(Award::Best) }</div>
            }
            if hunt.is_none_or(|hunt| hunt.target.is_some()) {
                <PiecePicture class="tile target" {piece} set={pieces} />
            }
        </>
    }
}
