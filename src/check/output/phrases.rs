//! Step 3: the words and brackets around squares say what the squares are for.

use super::Notes;
use super::numbers::is_among;
use super::tokens::{Kind, Token};
use super::written::Written;

/// Squares written one after another.
#[derive(Clone, Debug, Default)]
pub(super) struct Stretch<'a> {
    pub squares: Vec<Written<'a>>,
    /// It stands in brackets of its own, so nothing else belongs to its route.
    pub is_list: bool,
    /// Arrows or commas join its squares, so it would show one if it went on.
    pub is_punctuated: bool,
    pub link_before: bool,
    pub link_after: bool,
    /// The number before it on its line, as in "Step 2:".
    pub number: Option<i32>,
    /// It follows a claim or the word "path".
    pub is_introduced: bool,
    /// Its line is a sentence, not a step or a label.
    pub is_in_sentence: bool,
    /// A colon comes before it on its line, and no word after it.
    pub ends_heading: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Meaning<'a> {
    Stretch(Stretch<'a>),
    /// "From b1 to d5", or an echoed call or command, which is never a hop.
    Endpoints {
        from: Written<'a>,
        to: Written<'a>,
        is_call: bool,
    },
    Start(Written<'a>),
    Target(Written<'a>),
    /// `introduces`: its line ends in a colon or goes on to squares.
    Claim {
        moves: usize,
        introduces: bool,
    },
    Ellipsis,
    /// `[Array]` or `[Object]`, printed in place of a square.
    Hidden,
    /// A line that is blank or has only words.
    Gap,
    Rule,
}

#[derive(Clone, Debug)]
pub(super) struct Phrase<'a> {
    pub meaning: Meaning<'a>,
    /// The line on which it starts.
    pub line: usize,
    /// Whether an earlier phrase shares its line. Line ends inside brackets do not count.
    pub follows_on_line: bool,
}

impl<'a> Phrase<'a> {
    pub fn stretch(&self) -> Option<&Stretch<'a>> {
        if let Meaning::Stretch(stretch) = &self.meaning { Some(stretch) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Start,
    Target,
    /// "To" without a colon, which may just as well lead to the next hop.
    To,
    NotARoute,
}

fn label(word: &str) -> Option<Label> {
    let not_a_route = "visited visiting explored exploring checking seen queue queued dequeued enqueued frontier \
                       neighbors neighbours wall walls blocked obstacles size board san";
    [
        (Label::Start, "from start starting source src origin between"),
        (Label::Target, "end ending target goal destination dest finish"),
        (Label::To, "to"),
        (Label::NotARoute, not_a_route),
    ]
    .into_iter()
    .find_map(|(label, words)| is_among(word, words).then_some(label))
}

/// An open bracket.
struct Frame {
    is_call: bool,
    /// How many squares the stretch had when it opened.
    squares_before: usize,
}

#[derive(Default)]
struct Reader<'a> {
    phrases: Vec<Phrase<'a>>,
    frames: Vec<Frame>,
    stretch: Stretch<'a>,
    stretch_line: usize,
    joined_by_to: bool,
    label: Option<Label>,
    words_since_label: usize,
    line: Line,
    skipped_line: Option<usize>,
}

/// What is known of the line so far.
#[derive(Default)]
struct Line {
    /// Where its phrases begin.
    start: usize,
    number: Option<i32>,
    is_command: bool,
    /// It asks for input or complains, so its squares are examples or mistakes.
    is_aside: bool,
    /// The end that it asks for, which is typed after its colon.
    request: Option<Label>,
    has_introduction: bool,
    has_colon: bool,
    has_step_word: bool,
    has_other_word: bool,
    names_parents: bool,
}

pub(super) fn phrases<'a>(tokens: &[Token<'a>], notes: &mut Notes) -> Vec<Phrase<'a>> {
    let mut reader = Reader::default();
    let kind = |at: usize| tokens.get(at).map_or(Kind::LineEnd, |token| token.kind);
    for (at, token) in tokens.iter().enumerate() {
        reader.take(*token, kind(at.wrapping_sub(1)), kind(at + 1));
    }
    if let Some(line) = reader.skipped_line {
        notes.add(line, "squares in a message, or labelled as visited, walls or the like, were not read as a route");
    }
    reader.phrases
}

impl<'a> Reader<'a> {
    fn take(&mut self, Token { kind, line }: Token<'a>, before: Kind<'a>, after: Kind<'a>) {
        self.line.has_colon |= kind == Kind::Colon;
        self.stretch.ends_heading &= !matches!(kind, Kind::Word(_));
        match kind {
            Kind::Square(_) if self.line.is_aside => self.skipped_line = self.skipped_line.or(Some(line)),
            Kind::Square(written) => self.square(written, line),
            Kind::Word(word) => self.word(word, line, before, after),
            Kind::Open(shape) => {
                let containers = "list vec vector array arraylist some ok just seq path route tuple deque set listof";
                let is_call = shape == b'(' && matches!(before, Kind::Word(name) if !is_among(name, containers));
                self.frames.push(Frame { is_call, squares_before: self.stretch.squares.len() });
            }
            Kind::Close(_) => self.close(),
            Kind::Colon if self.frames.is_empty() && self.line.request.is_some() => {
                (self.label, self.line.is_aside) = (self.line.request.take(), false);
            }
            Kind::Comma | Kind::Link => {
                if self.stretch.squares.is_empty() {
                    self.stretch.link_before = true;
                    self.label = self.label.filter(|_| !self.frames.is_empty());
                } else {
                    self.stretch.link_after = true;
                }
            }
            Kind::Colon
                if self.frames.is_empty()
                    && !self.stretch.squares.is_empty()
                    && matches!(before, Kind::Square(_) | Kind::Close(_)) =>
            {
                // "Path to d5:" and "b1 -> d5:" are headings.
                if self.label == Some(Label::To) {
                    self.label = Some(Label::Target);
                }
                self.joined_by_to = true;
                self.flush();
            }
            // A number beside a square, as in {x: 1, y: 0, moves: 0}, is that square's depth.
            Kind::Claim(_) if self.is_inside_square() => {}
            Kind::Claim(moves) => {
                self.interrupt(Meaning::Claim { moves: moves as usize, introduces: false }, line);
                (self.line.has_introduction, self.line.is_aside) = (true, false);
            }
            Kind::Ellipsis => self.interrupt(Meaning::Ellipsis, line),
            Kind::Rule => self.interrupt(Meaning::Rule, line),
            Kind::Prompt => {
                self.interrupt(Meaning::Rule, line);
                self.line.is_command = true;
            }
            Kind::Number(number) if self.frames.is_empty() && self.stretch.squares.is_empty() => {
                (self.label, self.line.number) = (None, Some(number));
            }
            Kind::LineEnd if self.frames.is_empty() => self.end_line(line, before),
            _ => {}
        }
    }

    fn is_inside_square(&self) -> bool {
        self.frames.last().is_some_and(|frame| self.stretch.squares.len() == frame.squares_before + 1)
    }

    fn square(&mut self, written: Written<'a>, line: usize) {
        self.stretch.is_punctuated |= std::mem::take(&mut self.stretch.link_after);
        match self.stretch.squares.last_mut() {
            Some(last) if last.repeats(written) => {
                if last.is_pair() {
                    *last = written;
                }
            }
            Some(_) => self.stretch.squares.push(written),
            None => {
                (self.stretch_line, self.stretch.ends_heading) = (line, self.line.has_colon);
                (self.stretch.number, self.stretch.is_introduced) = (self.line.number, self.line.has_introduction);
                self.stretch.squares.push(written);
            }
        }
    }

    fn word(&mut self, word: &'a str, line: usize, before: Kind<'a>, after: Kind<'a>) {
        let is_hidden = matches!(word, "Array" | "Object")
            && (matches!(after, Kind::Close(b'['))
                || matches!(before, Kind::Open(b'[') | Kind::Comma) && after == Kind::Open(b'('));
        if is_hidden {
            return self.interrupt(Meaning::Hidden, line);
        }
        self.classify_line(word);
        let joins = is_among(word, "to") || is_among(word, "and") && self.label == Some(Label::Start);
        if joins && after != Kind::Colon && !self.stretch.squares.is_empty() {
            self.joined_by_to = true;
            return;
        }
        // "(start)" after a square annotates it.
        let mut found = label(word).filter(|_| !matches!(after, Kind::Close(_)) && !self.is_inside_list_item(after));
        if found == Some(Label::To) && after == Kind::Colon {
            found = Some(Label::Target);
        }
        let ends_labelled = self.label.is_some()
            && after == Kind::Colon
            && (self.label != Some(Label::NotARoute) || self.frames.is_empty());
        // An arrow to a closing word, as in "d5 -> END", leads to no square.
        self.stretch.link_after &= after != Kind::LineEnd;
        if found.is_some() || is_among(word, "path route") || ends_labelled && !self.stretch.squares.is_empty() {
            self.flush();
            (self.label, self.words_since_label) = (found, 0);
        } else if self.frames.is_empty() && self.stretch.squares.is_empty() {
            self.words_since_label += 1;
            self.label = self.label.filter(|_| self.words_since_label < 2 && before != Kind::LineEnd);
        } else if self.frames.is_empty() && matches!(after, Kind::Open(b'(')) && !self.stretch.link_after {
            self.flush();
        }
    }

    fn classify_line(&mut self, word: &str) {
        let line = &mut self.line;
        line.names_parents |= is_among(word, "parent prev previous");
        if is_among(word, "path route") {
            (line.has_introduction, line.is_aside) = (true, false);
        } else if self.frames.is_empty() {
            line.is_aside |= self.stretch.squares.is_empty()
                && is_among(word, "enter choose welcome must possible error invalid warning");
            if line.is_aside && line.request.is_none() {
                line.request = label(word)
                    .filter(|&label| matches!(label, Label::Start | Label::Target) && !is_among(word, "from between"));
            }
            line.has_step_word |= is_among(word, "move moves moved step hop hops jump jumps then next");
            line.has_other_word |= label(word).is_none();
        }
    }

    /// In {x: 1, y: 0, visited: true} the word is a field of the square, not a label.
    fn is_inside_list_item(&self, after: Kind) -> bool {
        self.frames.len() > 1 && self.is_inside_square() && self.label.is_none() && after == Kind::Colon
    }

    fn close(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        // A square that holds its parent, which holds its own, is one chain.
        let is_link_in_chain = self.line.names_parents && frame.squares_before > 0;
        if self.stretch.squares.len() < frame.squares_before + 2 || is_link_in_chain {
            return;
        }
        let inside = self.stretch.squares.split_off(frame.squares_before);
        let line = self.stretch_line;
        // "b1 -> d5 [b1, c3, d5]" has a heading before its list.
        self.joined_by_to &= inside.len() == 2 && frame.squares_before == 0;
        let joined_by_to = self.joined_by_to;
        self.flush();
        if let (true, &[from, to]) = (frame.is_call && self.label != Some(Label::NotARoute), &inside[..]) {
            self.push(Meaning::Endpoints { from, to, is_call: true }, line);
        } else {
            (self.stretch, self.joined_by_to) =
                (Stretch { squares: inside, is_list: true, ..Stretch::default() }, joined_by_to);
            self.flush();
        }
    }

    fn end_line(&mut self, line: usize, before: Kind) {
        let had_squares = !self.stretch.squares.is_empty();
        let carries_label =
            before == Kind::Colon || self.label == Some(Label::NotARoute) && had_squares && self.words_since_label == 2;
        self.flush();
        self.stretch = Stretch::default();
        let mut introduces = before == Kind::Colon;
        for phrase in self.phrases[self.line.start..].iter_mut().rev() {
            match &mut phrase.meaning {
                Meaning::Stretch(stretch) => {
                    introduces = true;
                    stretch.is_in_sentence =
                        self.line.has_other_word && !self.line.has_step_word && !stretch.is_introduced;
                }
                Meaning::Claim { introduces: claim_introduces, .. } => *claim_introduces = introduces,
                _ => {}
            }
        }
        if self.phrases.len() == self.line.start {
            self.push(Meaning::Gap, line);
        }
        // "Visited:" covers the lines under it, up to the next word or blank line.
        self.label = self.label.filter(|&label| carries_label && label != Label::To);
        (self.line, self.words_since_label) = (Line { start: self.phrases.len(), ..Line::default() }, 2);
    }

    fn interrupt(&mut self, meaning: Meaning<'a>, line: usize) {
        self.flush();
        self.label = None;
        self.push(meaning, line);
    }

    fn push(&mut self, meaning: Meaning<'a>, line: usize) {
        self.phrases.push(Phrase { meaning, line, follows_on_line: self.phrases.len() > self.line.start });
    }

    /// Ends the stretch, and decides from its label what it is.
    fn flush(&mut self) {
        if self.stretch.squares.is_empty() {
            return;
        }
        let stretch = std::mem::take(&mut self.stretch);
        let joined_by_to = std::mem::take(&mut self.joined_by_to);
        self.frames
            .iter_mut()
            .rev()
            .take_while(|frame| frame.squares_before > 0)
            .for_each(|frame| frame.squares_before = 0);
        if self.label == Some(Label::NotARoute) {
            // Our own JSON repeats the path as SAN, which needs no remark.
            if !stretch.squares[0].is_san() {
                self.skipped_line.get_or_insert(self.stretch_line);
            }
            return;
        }
        let meaning = match (&stretch.squares[..], self.label.take()) {
            (&[from, to], label)
                if joined_by_to
                    || self.line.is_command
                    || label == Some(Label::Start) && !stretch.is_list && !stretch.link_after =>
            {
                Meaning::Endpoints { from, to, is_call: self.line.is_command }
            }
            (&[square], Some(Label::Start)) => Meaning::Start(square),
            (&[square], Some(Label::Target)) => Meaning::Target(square),
            _ if self.line.is_command => return,
            _ => Meaning::Stretch(stretch),
        };
        self.push(meaning, self.stretch_line);
    }
}
