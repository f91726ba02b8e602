//! What must hold of any text at all. The property tests below and the fuzz targets both check it.

use crate::app::App;
use crate::board::{Board, Safety, Size, Spelling};
use crate::check::program::{Language, Limits, Program, Trial};
use crate::check::{Given, Reviewed, review};
use crate::checker::Sources;
use crate::checker::messages::TextFile;
use crate::notation::{Fen, Games};

const LIMITS: Limits = Limits { call: 1000, failing_run: 1000 };

fn sizes() -> [Size; 2] {
    [Size::STANDARD, Size::new(30, 3).expect("a size within the limit")]
}

/// Pasted output is refused with a message, or each of its runs gets a verdict.
pub fn pasted_output(text: &str) {
    for size in sizes() {
        let board = Board::new(size);
        let reviews = match review(text, &Given::size(size), &board, Safety::Off) {
            Ok(Reviewed::Certain(review)) => vec![review],
            Ok(Reviewed::Doubtful(dilemma)) => dilemma.reviews.into(),
            Err(error) => return assert!(!error.to_string().is_empty()),
        };
        for review in reviews {
            assert!(!review.findings.is_empty());
            assert!(review.findings.iter().all(|finding| {
                !finding.explain(&board, Safety::Off, Spelling::Name).headline.is_empty()
            }));
        }
    }
}

/// A JavaScript program whose launches all say nothing gets a question, and never a verdict.
pub fn program(text: &str) {
    let files = [TextFile { text: text.into(), ..TextFile::default() }];
    let program = Sources::new(Language::JavaScript, &files).parse_javascript();
    let Ok(mut trial) = Trial::new(program, None, None, LIMITS) else { return };
    while let Some(job) = trial.next_job() {
        assert!(!trial.begin(&job, 0).is_empty());
        trial.end_job(None);
    }
    assert!(trial.report().is_err());
}

/// Whatever a watched program prints, each of its steps points only at what was recorded.
pub fn trace(text: &str) {
    let source = include_str!("../tests/programs/knight.js");
    let program = Program::of_javascript(vec![(String::new(), source.into())], &|_| None);
    let mut trial = Trial::new(program, None, None, LIMITS).expect("the program has an example");
    trial.watch(None);
    while let Some(job) = trial.next_job() {
        trial.begin(&job, 0);
        for line in text.lines().filter(|_| job.trace.is_some()) {
            trial.hear(line, 0);
        }
        trial.end_job(None);
    }
    let Some(watched) = trial.watched() else { return };
    let recording = watched.recording;
    for step in &recording.steps {
        assert!(step.file < recording.files.len());
        assert!(recording.printed.is_char_boundary(step.printed_length));
        for &(variable, holding) in &step.values {
            assert!(variable < recording.variables.len() && holding < recording.holdings.len());
        }
    }
}

/// A position that is accepted reads back the same from its own FEN, and a game from its main line.
pub fn position(text: &str) {
    for size in sizes() {
        if let Ok(fen) = Fen::read(text, size) {
            assert_eq!(Fen::read(&fen.to_string(), size), Ok(fen));
        }
    }
    let Ok(games) = Games::read(text) else { return };
    if let Ok(game) = games.play(games.first(), Size::STANDARD) {
        let position = &game.positions[game.opening_ply];
        assert_eq!(Fen::read(&position.to_string(), position.board.size()).as_ref(), Ok(position));
        assert_eq!(game.positions.len(), game.moves.len() + 1);
    }
}

/// What is loaded of a link is written as a link that loads whole.
pub fn link(text: &str) {
    let first = App::opened_at(text);
    let second = App::opened_at(&first.fragment());
    assert_eq!(second.workspace().alert, None);
    assert_eq!(
        (second.workspace().document.bookmark(), second.tab),
        (first.workspace().document.bookmark(), first.tab)
    );
}

#[test]
fn arbitrary_text_never_panics() {
    let fragments: Vec<&str> = "[¦]¦(¦)¦{¦}¦,¦,¦ ¦ ¦\n¦\n¦\r¦-¦->¦:¦=¦.¦...¦/¦|¦$ ¦%¦%2F¦&¦0¦1¦2¦7¦8¦2147483647¦99999999999¦a1¦b3¦h8¦Nc3¦Nxd5+¦N¦n¦x¦y¦\
        to¦from¦start¦end¦moves¦more¦visited¦path¦Array¦null¦No path¦a@b¦f(¦np.int64(¦\x1b[¦\x1b]¦33m¦é¦→¦♘¦８¦\u{feff}¦8/8/8/8/¦3q4¦_b¦\
        &size=¦&walls=¦&fen=¦&from=¦&to=¦&route=¦&drill=¦&safe=1¦&stars=¦&trades=1¦&set=¦!¦;¦from:a1¦to:b3¦1. e4 ¦e5 ¦Nf3 ¦O-O¦♝¦ep¦/analysis/pgn/¦{ [%cal Ga1b3] }¦[FEN \"¦\"]¦=Q¦$1¦1-0¦&title=¦&exercise=¦&wallmap=¦&maker=1¦~¦&algo=¦astar¦&step="
        .split('¦')
        .collect();
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..30_000 {
        let mut text = String::new();
        for _ in 0..rng.usize(0..24) {
            if rng.u8(0..20) == 0 {
                text.push(rng.char(..))
            } else {
                text.push_str(fragments[rng.usize(..fragments.len())])
            }
        }
        pasted_output(&text);
        position(&text);
        link(&text);
    }
}

#[test]
fn a_program_with_lines_out_of_place_never_panics() {
    let programs = [
        include_str!("../tests/cases/programs/assigned-example/k.js"),
        include_str!("../tests/cases/programs/board-argument/k.js"),
        include_str!("../tests/cases/programs/factory/k.js"),
        include_str!("../tests/cases/programs/main-guard/meta.mjs"),
        "// file: a.js\nimport { é } from './b.js';\nconst [s, t] = ['a1', `h8`];\né(s, t, -1)\n// file: b.js\nexport let é;",
    ];
    let lines: Vec<&str> = programs.iter().flat_map(|text| text.lines()).collect();
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..1000 {
        let mut changed: Vec<&str> = programs[rng.usize(..programs.len())].lines().collect();
        for _ in 0..rng.usize(0..3) {
            changed.insert(rng.usize(..=changed.len()), lines[rng.usize(..lines.len())]);
        }
        program(&changed.join(["\n", "\r\n", " "][rng.usize(..3)]));
    }
}

#[test]
fn a_trace_with_other_numbers_never_panics() {
    let sample = include_str!("../tests/cases/trace.txt");
    let digits: Vec<usize> = sample.match_indices(char::is_numeric).map(|(at, _)| at).collect();
    let numbers = ["0", "1", "3", "8", "-1", "0.5", "99999", "2147483647", "-2147483648", "1e99"];
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..300 {
        let mut text = sample.to_string();
        for &at in digits.iter().rev().filter(|_| rng.u8(0..60) == 0).collect::<Vec<_>>() {
            text.replace_range(at..=at, numbers[rng.usize(..numbers.len())]);
        }
        trace(&text);
    }
}
