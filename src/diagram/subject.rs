//! What a diagram is of. Its caption and its arrows both come from this, so they cannot disagree.

use std::rc::Rc;

use super::Sketch;
use crate::board::{Safety, Size, Spell, Spelling, Square};
use crate::notation::counted;
use crate::search::{Stars, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// No question has been asked yet.
    Position {
        start: Option<Square>,
        target: Option<Square>,
        stars: Stars,
    },
    Pair {
        from: Square,
        to: Square,
        answer: Answer,
    },
    Stars {
        from: Square,
        stars: Stars,
        to: Option<Square>,
        answer: Answer,
    },
    /// A step of a search, or a tour.
    Sketch(Rc<Sketch>),
    /// A worksheet's task that has no one target.
    Challenge {
        start: Square,
        challenge: Challenge,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Challenge {
    Tour { is_closed: bool },
    QueenDrill,
}

impl Challenge {
    fn task(self) -> &'static str {
        match self {
            Self::Tour { is_closed: false } => "land on every square once",
            Self::Tour { is_closed: true } => {
                "land on every square once, and end a move from there"
            }
            Self::QueenDrill => "visit each safe square, right to left and top to bottom",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    NoRoute,
    /// It is for the reader to find.
    Withheld,
    Route(Vec<Square>),
    /// Someone else's route, which may be wrong.
    Judged {
        path: Vec<Square>,
        verdict: Verdict,
        is_tour: bool,
        is_solvable: bool,
    },
}

impl Subject {
    /// That there is no route is an answer too, so it is withheld like any other.
    pub fn into_worksheet(self) -> Self {
        let answer = Answer::Withheld;
        match self {
            Self::Pair { from, to, .. } => Self::Pair { from, to, answer },
            Self::Stars { from, stars, to, .. } => Self::Stars { from, stars, to, answer },
            Self::Sketch(sketch) => match sketch.target {
                Some(to) => Self::Pair { from: sketch.start, to, answer },
                None => Self::Position {
                    start: Some(sketch.start),
                    target: None,
                    stars: Stars::default(),
                },
            },
            Self::Position { .. } | Self::Challenge { .. } => self,
        }
    }

    /// Whether it is known to have a route, shown or not.
    pub fn is_solvable(&self) -> bool {
        match self {
            Self::Pair { answer, .. } | Self::Stars { answer, .. } => {
                !matches!(answer, Answer::NoRoute | Answer::Judged { is_solvable: false, .. })
            }
            _ => !self.route().is_empty(),
        }
    }

    pub fn stars(&self) -> &[Square] {
        if let Self::Stars { stars, .. } | Self::Position { stars, .. } = self {
            stars
        } else {
            &[]
        }
    }

    pub fn sketch(&self) -> Option<&Sketch> {
        if let Self::Sketch(sketch) = self { Some(sketch) } else { None }
    }

    /// Where the knight is drawn.
    pub fn start(&self) -> Option<Square> {
        match *self {
            Self::Position { start, .. } => start,
            Self::Pair { from, .. } => Some(self.route().first().copied().unwrap_or(from)),
            Self::Stars { from, .. } | Self::Challenge { start: from, .. } => Some(from),
            Self::Sketch(ref sketch) => Some(sketch.start),
        }
    }

    pub fn target(&self) -> Option<Square> {
        match *self {
            Self::Position { target, .. } | Self::Stars { to: target, .. } => target,
            Self::Pair { to, .. } => Some(to),
            Self::Sketch(ref sketch) => sketch.target,
            Self::Challenge { .. } => None,
        }
    }

    /// The route, if it is our own answer to a pair or stars.
    pub fn own_route(&self) -> Option<&[Square]> {
        match self {
            Self::Pair { answer: Answer::Route(route), .. }
            | Self::Stars { answer: Answer::Route(route), .. } => Some(route),
            _ => None,
        }
    }

    pub fn route(&self) -> &[Square] {
        match self {
            Self::Pair { answer: Answer::Judged { path, .. }, .. } => path,
            Self::Sketch(sketch) => &sketch.route,
            _ => self.own_route().unwrap_or_default(),
        }
    }

    pub fn is_legal_route(&self) -> bool {
        match self {
            Self::Pair { answer: Answer::Judged { verdict, .. }, .. } => {
                !matches!(verdict, Verdict::BadStart(_) | Verdict::Illegal { .. })
            }
            _ => !self.route().is_empty(),
        }
    }

    pub fn caption(&self, size: Size, safety: Safety, spelling: Spelling) -> String {
        let (from, to, answer) = match self {
            Self::Position { .. } => return format!("{size} board"),
            Self::Sketch(sketch) => return sketch.caption(spelling) + safety.clause(),
            Self::Challenge { start, challenge } => {
                let start = spelling.write(*start);
                return format!("From {start}, {}{}", challenge.task(), safety.clause());
            }
            Self::Stars { from, stars, to, answer } => {
                return caption_for_stars(*from, stars, *to, answer, spelling) + safety.clause();
            }
            Self::Pair { from, to, answer } => (spelling.write(*from), spelling.write(*to), answer),
        };
        let moves = counted(self.route().len().saturating_sub(1), "move");
        let statement = match answer {
            Answer::NoRoute => format!("No route from {from} to {to}"),
            Answer::Withheld => format!("Take the knight from {from} to {to}"),
            Answer::Route(_) => format!("{from} to {to} in {moves}"),
            Answer::Judged { verdict, is_tour, .. } => match verdict {
                Verdict::Shortest => format!("{from} to {to} in {moves}"),
                Verdict::TooLong { .. } if *is_tour => {
                    format!("A knight's tour from {from}")
                }
                Verdict::TooLong { .. } => format!("Too long: {moves} from {from} to {to}"),
                Verdict::BadStart(_) => {
                    format!("Illegal from the start: not a route from {from} to {to}")
                }
                Verdict::Illegal { hop, .. } => {
                    format!("Illegal at hop {hop}: not a route from {from} to {to}")
                }
                Verdict::WrongEndpoints => {
                    format!("Wrong endpoints: not a route from {from} to {to}")
                }
            },
        };
        statement + safety.clause()
    }

    /// A name for the file, without its extension.
    pub fn file_stem(&self) -> String {
        match self {
            Self::Position { .. } => "knight-board".into(),
            Self::Pair { from, to, answer: Answer::Withheld } => {
                format!("knight-{from}-{to}-worksheet")
            }
            Self::Pair { from, to, .. } => format!("knight-{from}-{to}"),
            Self::Stars { from, answer: Answer::Withheld, .. } => {
                format!("knight-{from}-stars-worksheet")
            }
            Self::Stars { from, .. } => format!("knight-{from}-stars"),
            Self::Sketch(sketch) => sketch.file_stem(),
            Self::Challenge { challenge: Challenge::QueenDrill, .. } => {
                "knight-drill-worksheet".into()
            }
            Self::Challenge { start, .. } => format!("knight-tour-{start}-worksheet"),
        }
    }
}

fn caption_for_stars(
    from: Square,
    stars: &Stars,
    to: Option<Square>,
    answer: &Answer,
    spelling: Spelling,
) -> String {
    let from = spelling.write(from);
    let stars = counted(stars.len(), "star");
    let ending = to.map(|to| format!(", ending on {}", spelling.write(to))).unwrap_or_default();
    match answer {
        Answer::Route(route) => {
            format!("{stars} from {from} in {}{ending}", counted(route.len() - 1, "move"))
        }
        Answer::Withheld => format!("Collect {stars} from {from}{ending}"),
        Answer::NoRoute | Answer::Judged { .. } => {
            format!("No route found for {stars} from {from}{ending}")
        }
    }
}

impl Safety {
    /// What it adds to a task or a caption.
    pub(crate) fn clause(self) -> &'static str {
        match self {
            Self::Off => "",
            Self::EvenTrades => ", landing only where trades are even",
            Self::NeverAttacked => ", avoiding attacked squares",
        }
    }
}
