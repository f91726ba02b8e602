//! Getting the problem out of the page. The reducer works out what to copy, so it is never stale.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::App;
use crate::app::actions::Export;
use crate::app::document::{Ends, Problem, link};
use crate::app::effect::{Clipping, Effect};
use crate::app::panels::Shareable;
use crate::app::tab::Tab;
use crate::app::workspace::AlertMessage;
use crate::board::{Board, Color, Piece, Placed, Role, Size, Spelling};
use crate::diagram::{Answer, MOST_MOVES_IN_A_GIF, MOST_PIECES_IN_A_GIF, Subject};
use crate::notation::{Fen, RoutePgn, student_form};
use crate::search::Stars;

impl App {
    pub(super) fn export(&mut self, export: Export) {
        let knight_added = self.adds_a_knight();
        let (clipping, confirmation) = match export {
            Export::Link => (Some(Clipping::Link(self.fragment_to_share())), "Link copied"),
            Export::ExerciseLink => {
                let fragment = self.exercise_to_share().map(link::write_exercise);
                (fragment.map(Clipping::Link), "Exercise link copied")
            }
            Export::Moves => (self.written_moves().map(Clipping::Text), "Moves copied"),
            Export::Embed => {
                (Some(Clipping::Frame(self.fragment_to_share() + "&embed=1")), "Embed code copied")
            }
            Export::Fen => (
                Some(Clipping::Text(self.position().to_string())),
                if knight_added { "FEN copied, with the knight added" } else { "FEN copied" },
            ),
            Export::Pgn => (
                self.pgn().map(Clipping::Text),
                if knight_added { "PGN copied, with the knight added" } else { "PGN copied" },
            ),
            Export::Download(format) => {
                let diagram = self.diagram();
                let file_stem = diagram.file_stem();
                let svg = diagram.svg();
                return self.context.ask(Effect::Download { file_stem, svg, format });
            }
            Export::Gif => return self.begin_gif(),
            Export::Print => {
                self.count_printed_key_as_help();
                return self.context.ask(Effect::Print);
            }
        };
        if let Some(clipping) = clipping {
            self.context.copy(clipping, confirmation);
        }
    }

    fn begin_gif(&mut self) {
        if !self.has_ride() || self.is_worksheet() || self.workspace().gif_progress.is_some() {
            return;
        }
        let moves = self.subject().route().len() - 1;
        let pieces = self.context.problem().board.pieces().len();
        if moves > MOST_MOVES_IN_A_GIF {
            self.context.warn(AlertMessage::GifTooLong(moves));
        } else if pieces > MOST_PIECES_IN_A_GIF {
            self.context.warn(AlertMessage::GifTooCrowded(pieces));
        } else {
            self.context.workspace.alert = None;
            self.context.workspace.gif_progress = Some(0);
            self.context.ask(Effect::DownloadGif);
        }
    }

    /// Whether the tab in view has a knight that rides along a route.
    fn has_ride(&self) -> bool {
        self.tab == Tab::Route
            && self.workspace().document.route().is_some_and(|route| route.moves() > 0)
    }

    /// In the lesson, the address also keeps the visitor's own board, which is out of sight.
    fn fragment_to_share(&self) -> String {
        self.lesson_part().map_or_else(|| self.fragment(), link::write_lesson)
    }

    /// The position, with the knight that the visitor has put down.
    fn position(&self) -> Fen {
        let mut fen = self.workspace().positions.fen_of(&self.context.problem().board);
        fen.board = fen.board.with_knight_put_down(self.subject().start());
        fen
    }

    fn adds_a_knight(&self) -> bool {
        self.position().board
            != self.workspace().positions.fen_of(&self.context.problem().board).board
    }

    /// The position with the route as arrows. PGN has only the 8x8 board.
    fn pgn(&self) -> Option<String> {
        let mut position = self.position();
        if position.board.size() != Size::STANDARD || position.board.pieces().is_empty() {
            return None;
        }
        position.board.take_walls(&self.context.problem().board);
        let subject = self.subject_with_answer();
        let route = if subject.is_legal_route() { subject.route() } else { &[] };
        let pgn = RoutePgn { position, stars: subject.stars().to_vec(), route: route.to_vec() };
        Some(pgn.to_string())
    }

    /// lichess has no walls. Its editor shows the positions that it would not analyse.
    fn lichess_address(&self) -> Option<String> {
        let pgn = self.pgn().filter(|_| self.context.problem().board.walls().next().is_none())?;
        let position = self.position();
        Some(if lichess_would_analyse(&position.board) {
            let encoded = utf8_percent_encode(&pgn, NON_ALPHANUMERIC);
            format!("https://lichess.org/analysis/pgn/{encoded}")
        } else {
            format!("https://lichess.org/editor/{}", position.to_string().replace(' ', "_"))
        })
    }

    /// The drill, pair or stars that the tab in view shows, if it can be solved.
    fn exercise_to_share(&self) -> Option<Problem> {
        let problem = self.context.problem();
        if problem.drill.is_some() && self.tab == Tab::Practice {
            return self.practice.attempt().map(|_| problem.clone());
        }
        if !self.subject_with_answer().is_solvable() {
            return None;
        }
        let (from, to, stars) = match self.subject().into_worksheet() {
            Subject::Pair { from, to, answer: Answer::Withheld } => {
                (from, Some(to), Stars::default())
            }
            Subject::Stars { from, stars, to, answer: Answer::Withheld } => (from, to, stars),
            _ => return None,
        };
        Some(Problem { ends: Ends { from: Some(from), to }, stars, drill: None, ..problem.clone() })
    }

    pub fn shareable(&self) -> Shareable {
        let has_pieces = !self.context.problem().board.pieces().is_empty();
        Shareable {
            has_board: self.tab != Tab::Test && !self.is_in_lesson(),
            link_detail: match self.tab {
                Tab::Test => "Without your text",
                _ if self.is_in_lesson() => "Opens this part of the lesson",
                _ => "Opens this board",
            },
            has_picture: self.tab == Tab::Test
                && self.test.subject(self.context.problem()).is_some(),
            has_moves: self.subject_with_answer().is_legal_route(),
            has_exercise: self.exercise_to_share().is_some(),
            has_pgn: has_pieces && self.pgn().is_some(),
            lichess_address: self.lichess_address().filter(|_| has_pieces),
            has_gif: self.has_ride(),
            is_embeddable: match self.tab {
                Tab::Route => self.context.problem().ends.from.is_some(),
                Tab::Learn => true,
                Tab::Test | Tab::Practice => false,
            },
        }
    }

    fn written_moves(&self) -> Option<String> {
        let subject = Some(self.subject_with_answer()).filter(Subject::is_legal_route)?;
        let route = subject.route();
        let spelling = self.workspace().spelling();
        let san = self.context.problem().knight_on(route[0])?.san(route);
        // A route of no moves has no SAN.
        Some(if spelling == Spelling::Name && !san.is_empty() {
            numbered(&san)
        } else {
            student_form(route, spelling)
        })
    }
}

fn lichess_would_analyse(board: &Board) -> bool {
    let has_one_king = |color| {
        let king = Piece::new(color, Role::King);
        board.pieces().iter().filter(|placed| placed.piece == king).count() == 1
    };
    let is_pawn_on_a_back_rank = |placed: &Placed| {
        placed.piece.role == Role::Pawn && [0, board.size().last().y].contains(&placed.square.y)
    };
    has_one_king(Color::White)
        && has_one_king(Color::Black)
        && !board.pieces().iter().any(is_pawn_on_a_back_rank)
        && !board.is_in_check(board.turn().enemy())
}

/// `1. Nb3 2. Nc5`.
fn numbered(san: &[String]) -> String {
    let moves: Vec<String> =
        san.iter().zip(1usize..).map(|(hop, number)| format!("{number}. {hop}")).collect();
    moves.join(" ")
}
