//! The one square that a value is, or stands for. Squares here have the program's own numbers.

use std::cell::Cell;

use super::heap::{Heap, Object, ObjectKind, Value};
use crate::board::Square;
use crate::search::Distances;

/// A knight's move past the edge of a board that counts from 0 or from 1.
const COORDINATES: std::ops::RangeInclusive<i32> = -2..=10;
const DEEPEST: usize = 3;
pub(super) const LONGEST_TUPLE: usize = 4;

const AXES: [[&str; 2]; 7] = [
    ["x", "y"],
    ["row", "col"],
    ["row", "column"],
    ["r", "c"],
    ["file", "rank"],
    ["i", "j"],
    ["first", "second"],
];
const PLACE_WORDS: [&str; 9] =
    ["pos", "coord", "square", "loc", "cur", "val", "data", "node", "cell"];
const PARENT_WORDS: [&str; 7] = ["parent", "prev", "pred", "came", "back", "father", "ancestor"];
/// Fields that lead on to other squares, or count something.
const OTHER_WORDS: [&str; 17] = [
    "next", "child", "left", "right", "size", "width", "height", "length", "rows", "cols", "head",
    "tail", "front", "rear", "count", "dist", "index",
];

#[derive(Clone, Copy)]
pub(super) struct SquareFinder<'a> {
    pub heap: &'a Heap,
    /// What the program counts from.
    pub first_number: i32,
    /// From the start, if the program was called with a pair.
    pub distances: Option<&'a Distances>,
    pub has_read_name: &'a Cell<bool>,
}

fn has_word(name: &str, words: &[&str]) -> bool {
    let name = name.to_ascii_lowercase();
    words.iter().any(|word| name.contains(word))
}

/// `x`, `xPos`, `pos_x` and `_x` all name the axis `x`.
fn names_axis(name: &str, axis: &str) -> bool {
    let name = name.to_ascii_lowercase().replace('_', "");
    let rest = name.strip_prefix(axis).or(name.strip_suffix(axis));
    rest.is_some_and(|rest| rest.is_empty() || rest == "axis" || has_word(rest, &PLACE_WORDS))
}

fn of_numbers(x: i32, y: i32) -> Option<Square> {
    (COORDINATES.contains(&x) && COORDINATES.contains(&y)).then_some(Square::new(x, y))
}

fn of_values(x: &Value, y: &Value) -> Option<Square> {
    of_numbers(x.integer()?, y.integer()?)
}

impl<'a> SquareFinder<'a> {
    /// `[1, 2]`, `"1,2"`, `"b3"`, or an object that has such a square.
    pub fn square(self, value: &Value) -> Option<Square> {
        self.square_within(value, DEEPEST)
    }

    fn square_within(self, value: &Value, depth: usize) -> Option<Square> {
        if let Value::Text(text) = value {
            return self.of_text(text);
        }
        let object = self.heap.get(value)?;
        match (object.kind, &object.items[..]) {
            (ObjectKind::List, [Value::Text(file), Value::Number(rank)]) => {
                self.of_name(&format!("{file}{rank}"))
            }
            (ObjectKind::List, [x, y]) => of_values(x, y),
            (ObjectKind::List | ObjectKind::Set, _) => None,
            _ => {
                self.of_coordinates(object).or_else(|| self.of_field(object, depth.checked_sub(1)?))
            }
        }
    }

    fn of_text(self, text: &str) -> Option<Square> {
        let inner = text.trim_matches(['[', ']', '(', ')', ' ']);
        if let &[x @ b'0'..=b'8', y @ b'0'..=b'8'] = text.as_bytes() {
            return of_numbers((x - b'0').into(), (y - b'0').into());
        }
        // A sign at the start is no separator.
        let separator = [",", ";", ":", "|", "_", " ", "-"]
            .into_iter()
            .find_map(|separator| Some(inner.get(1..)?.find(separator)? + 1));
        match separator {
            Some(at) => {
                of_numbers(inner[..at].trim().parse().ok()?, inner[at + 1..].trim().parse().ok()?)
            }
            None => self.of_name(text),
        }
    }

    fn of_name(self, name: &str) -> Option<Square> {
        let &[file, rank @ b'0'..=b'9'] = name.as_bytes() else { return None };
        let file = i32::from(file.to_ascii_lowercase()) - i32::from(b'a');
        let rank = i32::from(rank) - i32::from(b'1');
        if !(0..10).contains(&file) {
            return None;
        }
        self.has_read_name.set(true);
        Some(Square::new(file + self.first_number, rank + self.first_number))
    }

    fn of_coordinates(self, object: &Object) -> Option<Square> {
        let numbers = object.fields().filter(|(_, value)| matches!(value, Value::Number(_)));
        if numbers.clone().count() < 2 {
            return None;
        }
        let on_axis = |axis| numbers.clone().find(|(name, _)| names_axis(name, axis));
        if let Some((x, y)) = AXES.iter().find_map(|&[x, y]| on_axis(x).zip(on_axis(y))) {
            // In the order in which the program has them, as it would write them in a pair.
            let is_x_first = numbers.clone().find(|field| [x.0, y.0].contains(&field.0))?.0 == x.0;
            let is_plain = names_axis(x.0, "x");
            return if is_x_first || is_plain { of_values(x.1, y.1) } else { of_values(y.1, x.1) };
        }
        // Under other names they are coordinates only if the object has little else.
        let has_list = object.fields().any(|(_, value)| self.heap.list(value).is_some());
        let is_coordinate =
            |name: &str| !has_word(name, &OTHER_WORDS) && name.starts_with(char::is_alphabetic);
        match numbers.collect::<Vec<_>>()[..] {
            [(x_name, x), (y_name, y)]
                if !has_list && is_coordinate(x_name) && is_coordinate(y_name) =>
            {
                of_values(x, y).filter(|_| self.of_field(object, 0).is_none())
            }
            _ => None,
        }
    }

    /// The square in its one field that has a square of its own, and is no link to another.
    fn of_field(self, object: &Object, depth: usize) -> Option<Square> {
        let is_link = |name: &str, value: &Value| {
            has_word(name, &PARENT_WORDS)
                || has_word(name, &OTHER_WORDS)
                || self.is_of_same_class(object, value)
        };
        let mut squares: Vec<(&str, Square)> = object
            .fields()
            .filter(|&(name, value)| {
                name.starts_with(|it: char| it.is_alphabetic() || it == '_')
                    && !is_link(name, value)
            })
            .filter_map(|(name, value)| Some((name, self.square_within(value, depth)?)))
            .collect();
        for words in [&PLACE_WORDS[..], &["cur"]] {
            if squares.len() > 1 {
                squares.retain(|(name, _)| has_word(name, words));
            }
        }
        if let [(_, square)] = squares[..] { Some(square) } else { None }
    }

    fn is_of_same_class(self, object: &Object, value: &Value) -> bool {
        let names = |object: &'a Object| object.entries().map(|(name, _)| name);
        self.heap.get(value).is_some_and(|other| {
            let has_class = object.kind == ObjectKind::Object && !object.class.is_empty();
            other.class == object.class
                && (has_class
                    || other.has_keys() && names(other).eq(object.entries().map(|it| it.0)))
        })
    }

    /// The square of an item in a queue: it is one, has one, or ends in one.
    pub fn of_item(self, value: &Value) -> Option<Square> {
        if let Some(square) = self.square(value) {
            return Some(square);
        }
        let object = self.heap.get(value)?;
        if object.has_keys() {
            let mut ends = object.fields().filter_map(|(_, value)| self.end_of_route(value));
            return ends.next().filter(|_| ends.next().is_none());
        }
        let parts = self.heap.list(value)?;
        if let Some(square) = self.square_before_its_parent(parts) {
            return Some(square);
        }
        if parts.len() > LONGEST_TUPLE || parts.iter().all(|part| self.square(part).is_some()) {
            return self.end_of_list(parts);
        }
        let inner = parts.iter().find_map(|part| self.square(part));
        let inner = inner.or_else(|| parts.iter().find_map(|part| self.end_of_route(part)));
        let leading = if let [x, y, _, ..] = parts { of_values(x, y) } else { None };
        match (leading, inner) {
            (Some(square), Some(inner)) => {
                Some(if square.is_hop_from(inner) { square } else { inner })
            }
            (Some(_), None) if parts[2].integer().is_some() => self.of_three_numbers(parts),
            _ => leading.or(inner),
        }
    }

    /// Of two squares, the one that is nearer the start is the other's parent.
    fn square_before_its_parent(self, parts: &[Value]) -> Option<Square> {
        let [first, second] = parts else { return None };
        let (first, second) = (self.square(first)?, self.square(second)?);
        (self.distance(first) > self.distance(second)).then_some(first)
    }

    /// The fewest moves from the start, or 0 if that is not known.
    fn distance(self, square: Square) -> usize {
        let to = square.offset((-self.first_number, -self.first_number));
        self.distances.and_then(|distances| distances.get(to)).unwrap_or(0)
    }

    fn end_of_list(self, items: &[Value]) -> Option<Square> {
        self.square(items.first()?)?;
        self.square(items.last()?)
    }

    fn end_of_route(self, value: &Value) -> Option<Square> {
        let items = self.heap.list(value)?;
        let end = self.end_of_list(items)?;
        let before = items.len().checked_sub(2).and_then(|index| self.square(&items[index]));
        before.is_none_or(|before| end.is_hop_from(before)).then_some(end)
    }

    /// A square and its distance, in whichever order makes that distance possible.
    fn of_three_numbers(self, parts: &[Value]) -> Option<Square> {
        let [first, second, third, ..] = parts else { return None };
        let fits = |x, y, distance: &Value| {
            let square = of_values(x, y)?;
            (distance.integer()? >= self.distance(square) as i32).then_some(square)
        };
        fits(first, second, third).or_else(|| fits(second, third, first))
    }

    /// The value that an object or a tuple has as its parent.
    pub fn parent(self, value: &Value) -> Option<&'a Value> {
        let object = self.heap.get(value)?;
        let own = self.of_item(value)?;
        if object.has_keys() {
            let mut links = object.fields().filter(|(_, value)| self.square(value).is_some());
            let named = links.clone().find(|(name, _)| has_word(name, &PARENT_WORDS));
            let is_back = |&(name, value): &(&str, &Value)| {
                has_word(name, &["from", "last"])
                    && self.square(value).is_some_and(|it| own.is_hop_from(it))
            };
            return named.or_else(|| links.find(is_back)).map(|(_, parent)| parent);
        }
        let ([_, _, parent] | [_, parent]) = &object.items[..] else { return None };
        self.square(parent).filter(|&it| own.is_hop_from(it)).map(|_| parent)
    }
}
