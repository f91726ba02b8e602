//! How one program writes its answers, and reading a route in them.

use super::call::Call;
use super::protocol::Reply;
use crate::board::{Size, Spelling, Square};
use crate::check::output::{PrintedAnswer, read_clean_output};
use crate::check::program::pair::{Pair, is_mostly_hops};
use crate::check::{Base, Given, Reading, Run};
use crate::notation::clean_any_length;

/// A longer text beside a returned route is not read, unless the program prints its routes.
const LONGEST_REMARK: usize = 2000;
/// More than this from one call are the search's log.
const MOST_ROUTES_PRINTED: usize = 3;
/// So many bytes at each end of a long text are read first.
const BEGINNING: usize = 4000;
const END: usize = 12_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Habits {
    pub base: Base,
    /// How its call spells the squares.
    given_as: Spelling,
    /// It prints the two squares that it was given, whether or not a route follows.
    echoes: bool,
    orientation: Orientation,
    /// How many routes it prints as its answer, after any log.
    pub routes_printed: usize,
    /// Nothing that it prints looks like a route.
    pub prints_no_route: bool,
    /// It returns a route as its answer.
    pub returns_route: bool,
}

/// How a program that is given `[row, column]` and prints `e4`, or the other way round, lays one on
/// the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Orientation {
    swaps_axes: bool,
    mirrors_x: bool,
    mirrors_y: bool,
}

impl Orientation {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(|bits| Self {
            swaps_axes: bits & 1 != 0,
            mirrors_x: bits & 2 != 0,
            mirrors_y: bits & 4 != 0,
        })
    }

    /// The square that a printed one stands for.
    pub fn meant(self, Square { x, y }: Square) -> Square {
        let (x, y) = if self.swaps_axes { (y, x) } else { (x, y) };
        let mirrored =
            |number: i32, mirrors| if mirrors { 7i32.saturating_sub(number) } else { number };
        Square::new(mirrored(x, self.mirrors_x), mirrored(y, self.mirrors_y))
    }
}

/// What one text of a reply holds.
#[derive(Default)]
pub(crate) struct Read {
    pub runs: Vec<Run>,
    /// It says `null`, "No path" or the like.
    pub says_no_route: bool,
}

impl Read {
    /// The last run that joins the two ends, or else the longest.
    pub fn likeliest_run(&self, pair: Pair) -> Option<&Run> {
        let rank =
            |run: &&Run| if pair.is_joined_by(&run.path) { usize::MAX } else { run.path.len() };
        self.runs.iter().max_by_key(rank)
    }

    /// The last `count` runs that look like the route. Where there are just so many, all do.
    pub fn last_routes(&self, count: usize, pair: Pair) -> Vec<&Run> {
        if self.runs.len() == count {
            return self.runs.iter().collect();
        }
        self.routes(pair).rev().take(count).collect()
    }

    /// The runs that are mostly knight's moves, and lack at most two squares of a whole route.
    fn routes(&self, pair: Pair) -> impl DoubleEndedIterator<Item = &Run> {
        let fewest_squares = pair.fewest_moves().saturating_sub(1).max(2);
        let is_route =
            move |run: &&Run| run.path.len() >= fewest_squares && is_mostly_hops(&run.path);
        self.runs.iter().filter(is_route)
    }
}

impl Habits {
    pub fn plain(base: Base, given_as: Spelling) -> Self {
        Self {
            base,
            given_as,
            echoes: false,
            orientation: Orientation::default(),
            routes_printed: 0,
            prints_no_route: false,
            returns_route: false,
        }
    }

    pub fn counting_from(self, base: Base) -> Self {
        Self { base, ..self }
    }

    /// From the replies for some pairs that are more than a move apart, and that were asked
    /// counting from 0.
    pub fn learn(replies: &[(Pair, Reply)], call: &Call) -> Self {
        let habits = Self::learn_notation(replies, call.spelling());
        let understood = replies.iter().map(|(pair, reply)| (habits.understood(*pair), reply));
        habits.with_offers(&understood.collect::<Vec<_>>(), call.offers_value)
    }

    /// Adds where the program gives its answer. Only a long route can be told from a line of a log.
    pub fn with_offers(self, replies: &[(Pair, &Reply)], offers_value: bool) -> Self {
        let long = replies.iter().filter(|(pair, _)| pair.fewest_moves() >= 3);
        let mut counts = Vec::new();
        let mut ends_in_route = true;
        let mut returns_route = offers_value;
        for &(pair, reply) in long {
            let printed = self.read_printed(reply, pair);
            counts.push(printed.routes(pair).count());
            ends_in_route &=
                printed.runs.last().is_some_and(|run| pair.is_joined_either_way_by(&run.path));
            returns_route &= self.is_route(&reply.returned, pair);
        }
        counts.dedup();
        let routes_printed = match counts[..] {
            [] => return self,
            [count] if count <= MOST_ROUTES_PRINTED => count,
            _ => usize::from(ends_in_route),
        };
        Self { routes_printed, prints_no_route: counts == [0], returns_route, ..self }
    }

    /// Whether a returned value is one route. A node may rightly hold only the way to it, so a
    /// route in an object must have both ends.
    fn is_route(&self, value: &str, pair: Pair) -> bool {
        match self.read(value, pair).routes(pair).collect::<Vec<_>>()[..] {
            [only] => value.starts_with('[') || pair.is_joined_either_way_by(&only.path),
            _ => false,
        }
    }

    fn learn_notation(replies: &[(Pair, Reply)], given_as: Spelling) -> Self {
        let plain = Self::plain(Base::Zero, given_as);
        let is_echoed = |(pair, reply): &(Pair, Reply)| {
            plain
                .read(&reply.printed, *pair)
                .runs
                .iter()
                .any(|run| run.path == [pair.from, pair.to])
        };
        let plain = Self { echoes: replies.iter().any(is_echoed), ..plain };

        let has_route = |habits: &Self, text: &str, pair: Pair| {
            let pair = habits.understood(pair);
            habits.read(text, pair).runs.iter().any(|run| pair.is_joined_by(&run.path))
        };
        let fits_prints = |habits: &Self| {
            replies.iter().all(|(pair, reply)| has_route(habits, &reply.printed, *pair))
        };
        let fits_anything = |habits: &Self| {
            let fits = |(pair, reply): &(Pair, Reply)| {
                reply.texts().any(|text| has_route(habits, text, *pair))
            };
            replies.iter().all(fits)
        };
        let has_any_route = replies
            .iter()
            .flat_map(|(pair, reply)| reply.texts().map(|text| plain.read(text, *pair)));
        let is_worth_trying =
            has_any_route.flat_map(|read| read.runs).any(|run| run.path.len() > 2);
        let bases = [Base::Zero, Base::One].into_iter().filter(|_| is_worth_trying);
        let all = bases.flat_map(|base| {
            Orientation::all().map(move |orientation| Self { base, orientation, ..plain })
        });
        // Returned numbers fit any orientation, so printed names must settle it.
        all.clone().find(fits_prints).or_else(|| all.clone().find(fits_anything)).unwrap_or(plain)
    }

    /// The pair that the program took itself to be asked for, when it was asked counting from 0.
    pub fn understood(&self, pair: Pair) -> Pair {
        let shift = if self.given_as == Spelling::Pair { -self.base.first() } else { 0 };
        Pair { from: pair.from.offset((shift, shift)), to: pair.to.offset((shift, shift)) }
    }

    /// The printed text, and each returned value.
    pub fn read_reply(&self, reply: &Reply, pair: Pair) -> (Read, Vec<Read>) {
        let values: Vec<Read> = reply.texts().skip(1).map(|text| self.read(text, pair)).collect();
        let has_route =
            values.iter().flat_map(|value| &value.runs).any(|run| pair.is_joined_by(&run.path));
        let is_log = has_route && self.routes_printed == 0 && reply.printed.len() > LONGEST_REMARK;
        let printed = if is_log { Read::default() } else { self.read_printed(reply, pair) };
        (printed, values)
    }

    fn read_printed(&self, reply: &Reply, pair: Pair) -> Read {
        let mut printed = self.read(&reply.printed, pair);
        if let Some(echo) =
            printed.runs.iter().position(|run| self.echoes && run.path == [pair.from, pair.to])
        {
            printed.runs.remove(echo);
        }
        printed
    }

    /// A route is seldom in the middle of a long log, and 4,096 of those take minutes to read.
    fn read(&self, text: &str, pair: Pair) -> Read {
        // A route of one move cannot be told from an echo of the call.
        let is_route = |run: &Run| {
            run.path.len() > 2 && pair.is_joined_by(&run.path) && is_mostly_hops(&run.path)
        };
        without_middle(text)
            .map(|ends| self.read_without_last_nothing(&ends, pair))
            .filter(|read| read.runs.iter().any(is_route))
            .unwrap_or_else(|| self.read_without_last_nothing(text, pair))
    }

    fn read_without_last_nothing(&self, text: &str, pair: Pair) -> Read {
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
        let cleaned = clean_any_length(&with_names_joined(text));
        let Ok((transcript, rivals)) = read_clean_output(&cleaned, &given) else {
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
                .any(|answer| matches!(answer, PrintedAnswer::Nothing { .. })),
        }
    }
}

/// The whole lines at each end of a long text, with a rule between them.
fn without_middle(text: &str) -> Option<String> {
    let end_begins = text.len().checked_sub(END).filter(|&index| index > BEGINNING)?;
    let is_line_end = |&byte: &u8| byte == b'\n';
    let bytes = text.as_bytes();
    let middle_begins = bytes[..BEGINNING].iter().rposition(is_line_end).unwrap_or(0);
    let middle_ends = end_begins + bytes[end_begins..].iter().position(is_line_end)?;
    Some(format!("{}\n---{}", &text[..middle_begins], &text[middle_ends..]))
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
