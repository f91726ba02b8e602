//! Builds a recording from the lines that a driver prints. Their format is in
//! `src/check/drivers/README.md`.

use std::cell::Cell;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::heap::{Heap, Object, Value};
use super::history::{note_difference, settled};
use super::holdings::HoldingReader;
use super::recording::{Holding, RecordedStep, Recording, WatchedVariable};
use super::squares::SquareFinder;
use crate::board::{Board, Traveller};
use crate::check::Reading;
use crate::check::program::pair::Pair;
use crate::search::Distances;

const PREFIX: &str = "@trace ";
/// A program can print these lines itself, so all is limited here too.
const MOST_STEPS: usize = 6000;
const MOST_VARIABLES_AT_A_STEP: usize = 60;
const MOST_PRINTED: usize = 40_000;
const DEEPEST: usize = 100_000;

#[derive(Deserialize)]
struct Batch {
    #[serde(default)]
    begins: bool,
    steps: Vec<TracedLine>,
    end: Option<TraceEnd>,
}

#[derive(Deserialize)]
struct TracedLine {
    file: String,
    line: usize,
    depth: usize,
    function: String,
    variables: Vec<(String, Value)>,
    objects: Vec<Object>,
    printed: String,
}

#[derive(Clone, Deserialize)]
pub(super) struct TraceEnd {
    pub lines: usize,
    pub is_whole: bool,
    pub was_stopped: bool,
    /// The lines that ran in the second half: each one's file, number, depth and function.
    pub late_lines: Vec<(String, usize, usize, String)>,
}

#[derive(Default)]
struct Frame {
    function: String,
    variables: Vec<(String, Value)>,
}

/// What was made of a variable, which stands until its value or any object changes.
struct LastRead {
    value: Value,
    heap_changes: usize,
    values: Vec<(usize, usize)>,
}

#[derive(Default)]
pub(super) struct Recorder {
    first_number: i32,
    pair: Option<Pair>,
    distances: Option<Distances>,
    heap: Heap,
    heap_changes: usize,
    reader: HoldingReader,
    stack: Vec<Frame>,
    last_reads: FxHashMap<String, LastRead>,
    /// The latest holding of each variable.
    latest: FxHashMap<usize, usize>,
    recording: Recording,
    pub end: Option<TraceEnd>,
}

impl Recorder {
    pub fn new(first_number: i32, pair: Option<Pair>) -> Self {
        let board = Board::default();
        let knight = pair.and_then(|pair| Traveller::new(&board, pair.from).ok());
        let distances = knight.map(|knight| knight.distances());
        Self { first_number, pair, distances, ..Self::default() }
    }

    pub fn step_count(&self) -> usize {
        self.recording.steps.len()
    }

    pub fn recording(&self, reading: Reading) -> Recording {
        settled(self.recording.clone(), self.pair, reading)
    }

    /// Says whether the line was one of a trace.
    pub fn hear(&mut self, line: &str) -> bool {
        let Some((_, json)) = line.split_once(PREFIX) else { return false };
        let Ok(mut batch) = serde_json::from_str::<Batch>(json) else { return false };
        if let Some(end) = &mut batch.end {
            end.is_whole &= !end.was_stopped;
        }
        if batch.begins {
            let Self { first_number, pair, distances, .. } = std::mem::take(self);
            *self = Self { first_number, pair, distances, ..Self::default() };
        }
        let is_last_moment = batch.end.is_some();
        if batch.end.as_ref().is_some_and(|end| !end.is_whole) {
            self.stack.clear();
        }
        let count = batch.steps.len();
        for (index, traced) in batch.steps.into_iter().enumerate() {
            let is_step = !is_last_moment || index + 1 == count;
            if self.step_count() < MOST_STEPS {
                self.take_line(traced, is_step, is_last_moment);
            }
        }
        self.end = batch.end;
        self.step_count() < MOST_STEPS
    }

    fn take_line(&mut self, traced: TracedLine, is_step: bool, is_last_moment: bool) {
        for object in traced.objects {
            self.heap_changes += usize::from(self.heap.put(object));
        }
        let printed = &mut self.recording.printed;
        if printed.len() < MOST_PRINTED || is_last_moment {
            *printed += &traced.printed;
        } else if !traced.printed.is_empty() && !printed.ends_with("…\n") {
            *printed += "…\n";
        }
        self.stack.resize_with(traced.depth.min(DEEPEST), Frame::default);
        self.stack.push(Frame { function: traced.function, variables: traced.variables });
        if !is_step {
            return;
        }

        // A callback has no name, and counts as a part of the function that it is in.
        let names = self.stack.iter().map(|frame| &frame.function).filter(|it| !it.is_empty());
        let function = names.clone().next_back().cloned().unwrap_or_default();
        let is_recursive = names.filter(|&name| *name == function).nth(1).is_some();
        let step = RecordedStep {
            file: place_in(&mut self.recording.files, traced.file),
            line: traced.line,
            function: place_in(&mut self.recording.functions, function),
            recursion_depth: is_recursive.then_some(traced.depth),
            values: self.read_variables(),
            printed_length: self.recording.printed.len(),
        };
        self.recording.steps.push(step);
    }

    /// A caller's variables stay in view, unless a nearer call has the same names.
    fn read_variables(&mut self) -> Vec<(usize, usize)> {
        let mut visible: Vec<(String, Value)> = Vec::new();
        let nearest = self.stack.iter().skip(3).rev().take(6);
        for frame in nearest.chain(self.stack.iter().take(3).rev()) {
            for variable in &frame.variables {
                if visible.iter().all(|(name, _)| *name != variable.0) {
                    visible.push(variable.clone());
                }
            }
        }
        visible.truncate(MOST_VARIABLES_AT_A_STEP);
        // The knight's moves must be known as such before one of them is read.
        visible.sort_by_key(|(_, value)| self.heap.get(value).is_none_or(|it| it.size < 4));
        let mut values: Vec<(usize, usize)> =
            visible.into_iter().flat_map(|(name, value)| self.read(name, value)).collect();
        values.sort();
        values.dedup_by_key(|&mut (variable, _)| variable);
        values
    }

    fn read(&mut self, name: String, value: Value) -> Vec<(usize, usize)> {
        let heap_changes = if matches!(value, Value::Reference(_)) { self.heap_changes } else { 0 };
        if let Some(last) = self.last_reads.get(&name)
            && (&last.value, last.heap_changes) == (&value, heap_changes)
        {
            return last.values.clone();
        }
        let distances = self.distances.as_ref();
        let has_read_name = &Cell::new(false);
        let finder = SquareFinder {
            heap: &self.heap,
            first_number: self.first_number,
            distances,
            has_read_name,
        };
        let holdings = self.reader.read(&name, &value, finder);
        let values: Vec<(usize, usize)> =
            holdings.into_iter().map(|(name, holding)| self.keep(name, holding)).collect();
        self.last_reads.insert(name, LastRead { value, heap_changes, values: values.clone() });
        values
    }

    fn keep(&mut self, name: String, mut holding: Holding) -> (usize, usize) {
        holding.move_squares(|square| square.offset((-self.first_number, -self.first_number)));
        let Recording { variables, holdings, .. } = &mut self.recording;
        let variable = variables.iter().position(|known| known.name == name).unwrap_or_else(|| {
            variables.push(WatchedVariable { name, ..WatchedVariable::default() });
            variables.len() - 1
        });
        if let Some(&latest) = self.latest.get(&variable) {
            let before = &*holdings[latest];
            (holding.gone, holding.come) = (before.gone.clone(), before.come.clone());
            if holding == *before {
                return (variable, latest);
            }
            note_difference(before, &mut holding);
        }
        holdings.push(Rc::new(holding));
        self.latest.insert(variable, holdings.len() - 1);
        (variable, holdings.len() - 1)
    }
}

fn place_in(list: &mut Vec<String>, item: String) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
