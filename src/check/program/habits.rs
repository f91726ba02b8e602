//! How one program writes its answers, and reading a route in them.

use super::outcome::Pair;
use super::protocol::Reply;
use crate::board::{Size, Spelling, Square};
use crate::check::output::{Answer, read_output};
use crate::check::{Base, Given, Reading, Run};

/// A longer text beside a returned route is the search's log, and is not read.
const LONGEST_REMARK: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Habits {
    pub base: Base,
    /// How its call spells the squares.
    given_as: Spelling,
    /// It prints the two squares that it was given, whether or not a route follows.
    echoes: bool,
    orientation: Orientation,
}

/// How a program that is given `[row, column]` and prints `e4`, or the other way round, lays one on
/// the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Orientation {
    swaps_axes: bool,
    mirrors_x: bool,
    mirrors_y: bool,
}

impl Orientation {
    fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            swaps_axes: bits & 1 != 0,
            mirrors_x: bits & 2 != 0,
            mirrors_y: bits & 4 != 0,
        })
    }

    /// The square that a printed one stands for.
    fn meant(self, Square { x, y }: Square) -> Square {
        let (x, y) = if self.swaps_axes { (y, x) } else { (x, y) };
        let mirrored =
            |number: i32, mirrors| if mirrors { 7i32.saturating_sub(number) } else { number };
        Square::new(mirrored(x, self.mirrors_x), mirrored(y, self.mirrors_y))
    }
}

/// What one text of a reply holds.
#[derive(Default)]
pub(super) struct Read {
    pub runs: Vec<Run>,
    /// It says `null`, "No path" or the like.
    pub says_no_route: bool,
}

impl Habits {
    pub fn plain(base: Base, given_as: Spelling) -> Self {
        Self { base, given_as, echoes: false, orientation: Orientation::default() }
    }

    pub fn counting_from(self, base: Base) -> Self {
        Self { base, ..self }
    }

    /// From the replies for some pairs that are more than a move apart, and that were asked
    /// counting from 0.
    pub fn learn(replies: &[(Pair, Reply)], given_as: Spelling) -> Self {
        let plain = Self::plain(Base::Zero, given_as);
        let is_echoed = |(pair, reply): &(Pair, Reply)| {
            plain
                .read(&reply.printed, *pair)
                .runs
                .iter()
                .any(|run| run.path == [pair.from, pair.to])
        };
        let plain = Self { echoes: replies.iter().any(is_echoed), ..plain };

        let fits = |habits: &Self, (pair, reply): &(Pair, Reply)| {
            let pair = habits.understood(*pair);
            reply.texts().any(|text| {
                habits.read(text, pair).runs.iter().any(|run| pair.is_joined_by(&run.path))
            })
        };
        let has_any_route = replies
            .iter()
            .flat_map(|(pair, reply)| reply.texts().map(|text| plain.read(text, *pair)));
        let is_worth_trying =
            has_any_route.flat_map(|read| read.runs).any(|run| run.path.len() > 2);
        let bases = [Base::Zero, Base::One].into_iter().filter(|_| is_worth_trying);
        let mut all = bases.flat_map(|base| {
            Orientation::all().map(move |orientation| Self { base, orientation, ..plain })
        });
        all.find(|habits| replies.iter().all(|reply| fits(habits, reply))).unwrap_or(plain)
    }

    /// The pair that the program took itself to be asked for, when it was asked counting from 0.
    pub fn understood(&self, pair: Pair) -> Pair {
        let shift = if self.given_as == Spelling::Pair { -self.base.first() } else { 0 };
        Pair { from: pair.from.offset((shift, shift)), to: pair.to.offset((shift, shift)) }
    }

    /// The printed text, and then each returned value.
    pub fn read_reply(&self, reply: &Reply, pair: Pair) -> Vec<Read> {
        let values: Vec<Read> = reply.texts().skip(1).map(|text| self.read(text, pair)).collect();
        let has_route =
            values.iter().flat_map(|value| &value.runs).any(|run| pair.is_joined_by(&run.path));
        let is_log = has_route && reply.printed.len() > LONGEST_REMARK;
        let mut printed = if is_log { Read::default() } else { self.read(&reply.printed, pair) };
        if let Some(echo) =
            printed.runs.iter().position(|run| self.echoes && run.path == [pair.from, pair.to])
        {
            printed.runs.remove(echo);
        }
        [printed].into_iter().chain(values).collect()
    }

    fn read(&self, text: &str, pair: Pair) -> Read {
        // An example may print the `None` of a function that has printed its own route.
        if let Some((before, "None" | "nil" | "undefined")) = text.trim_end().rsplit_once('\n') {
            return Read { says_no_route: true, ..self.read_whole(before, pair) };
        }
        self.read_whole(text, pair)
    }

    fn read_whole(&self, text: &str, pair: Pair) -> Read {
        let given = Given {
            base: Some(self.base),
            from: Some(pair.from),
            to: Some(pair.to),
            ..Given::size(Size::STANDARD)
        };
        let Ok((transcript, rivals)) = read_output(&with_names_joined(text), &given) else {
            return Read::default();
        };
        let has_labels = text.contains("row") && text.contains("col");
        let oriented = |run: &Run| {
            // Numbers that come back as they were given mean what they meant.
            let is_respelled = has_labels || run.reading.spelling() != self.given_as;
            let orientation = if is_respelled { self.orientation } else { Orientation::default() };
            let path = run.path.iter().map(|&square| orientation.meant(square)).collect();
            let reading = if self.given_as == Spelling::Pair {
                Reading::Pairs(self.base)
            } else {
                Reading::Names
            };
            Run { path, reading, ..run.clone() }
        };
        let mut runs: Vec<Run> = transcript.runs().map(oriented).collect();
        // Where the text has two readings, the program is given the one that joins the ends.
        if !runs.iter().any(|run| pair.is_joined_by(&run.path)) {
            let other_runs = rivals.iter().flat_map(|rival| rival.transcript.runs()).map(oriented);
            runs.extend(other_runs.filter(|run| pair.is_joined_by(&run.path)));
        }
        Read {
            runs,
            says_no_route: transcript
                .answers
                .iter()
                .any(|answer| matches!(answer, Answer::Nothing { .. })),
        }
    }
}

/// Writes `["a", 1]` as `a1`.
fn with_names_joined(text: &str) -> String {
    let join = |piece: &str| {
        let (before, inside) = piece.strip_suffix([']', ')'])?.rsplit_once(['[', '('])?;
        let (file, rank) = inside.split_once(',')?;
        let file = file.trim_matches([' ', '"', '\'', ':']);
        let rank = rank.trim();
        let is_file = matches!(file.as_bytes(), [b'a'..=b'i' | b'A'..=b'I']);
        (is_file && rank.parse::<u8>().is_ok()).then(|| format!("{before}{file}{rank} "))
    };
    text.split_inclusive([']', ')']).map(|piece| join(piece).unwrap_or(piece.into())).collect()
}

impl Reply {
    /// What was printed, what was returned, and the other values.
    fn texts(&self) -> impl Iterator<Item = &str> {
        [&self.printed, &self.returned].into_iter().chain(&self.other_values).map(String::as_str)
    }
}
