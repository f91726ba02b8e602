//! What a variable holds: one square, several, a grid of them, or only text.

use rustc_hash::{FxHashMap, FxHashSet};

use super::heap::{Object, ObjectKind, Value};
use super::recording::{Holding, HoldingKind};
use super::squares::{LONGEST_TUPLE, SquareFinder};
use crate::board::{HOPS, Square};

const SIDE: usize = 8;
const FEWEST_OFFSETS: usize = 4;
const MOST_FIELDS_SHOWN: usize = 12;
const LONGEST_CHAIN: usize = 100;
const MOST_LINKS: usize = 2000;

/// What has been seen of the variables so far, by their names.
#[derive(Default)]
pub(super) struct HoldingReader {
    /// The variables that hold the knight's moves, and the objects that are those moves.
    offset_names: FxHashSet<String>,
    offsets: FxHashSet<usize>,
    /// Lists that were seen before they were full, and so were worked out.
    short_lists: FxHashSet<usize>,
    /// Lists of numbers, which are no squares even while they have two.
    number_lists: FxHashSet<String>,
    /// What the cells of each grid had before anything was marked.
    blank_cells: FxHashMap<(String, bool), String>,
}

impl HoldingReader {
    /// An object is followed by those of its fields that hold squares. If it is a square itself,
    /// that is only the way to it.
    pub fn read(
        &mut self,
        name: &str,
        value: &Value,
        finder: SquareFinder,
    ) -> Vec<(String, Holding)> {
        let whole = self.read_one(name, value, finder);
        let is_collection = whole.is_collection();
        let mut holdings = vec![(name.to_string(), whole)];
        let Some(object) = finder.heap.get(value).filter(|_| !is_collection) else {
            return holdings;
        };
        let own_square = holdings[0].1.squares.first().copied();
        let fields = object.fields().filter(|(field, _)| !field.starts_with(char::is_numeric));
        for (field, value) in fields.take(MOST_FIELDS_SHOWN) {
            let name = format!("{name}.{field}");
            let holding = self.read_one(&name, value, finder);
            let is_worth_showing = match holding.kind {
                HoldingKind::Text => false,
                HoldingKind::Square => own_square.is_none(),
                _ => own_square.is_none() || holding.squares.last() == own_square.as_ref(),
            };
            if is_worth_showing {
                holdings.push((name, holding));
            }
        }
        holdings
    }

    fn read_one(&mut self, name: &str, value: &Value, finder: SquareFinder) -> Holding {
        let object = finder.heap.get(value);
        finder.has_read_name.set(false);
        let mut holding = Holding {
            text: finder.heap.text(value),
            size: object.map_or(0, |object| object.size),
            object: object.map(|object| object.number),
            ..Holding::default()
        };
        if let Some(object) = object {
            if self.is_offsets(name, object, finder) || self.is_numbers(name, object) {
                return holding;
            }
            self.read_collection(name, object, finder, &mut holding);
        }
        if holding.kind == HoldingKind::Text
            && let Some(square) = finder.of_item(value)
        {
            holding.kind = HoldingKind::Square;
            holding.squares.push(square);
            follow_parents(value, finder, &mut holding);
        }
        // A grid's squares are its indexes, whatever is in its cells.
        holding.has_names = finder.has_read_name.get() && holding.kind != HoldingKind::Grid;
        holding
    }

    /// From `[0, 0]` the squares in reach are the offsets too, but those were there first.
    fn is_offsets(&mut self, name: &str, list: &Object, finder: SquareFinder) -> bool {
        if self.offsets.contains(&list.number) {
            return true;
        } else if list.size < FEWEST_OFFSETS {
            self.short_lists.insert(list.number);
        }
        let values: Vec<&Value> = match list.kind {
            ObjectKind::List | ObjectKind::Set => list.items.iter().collect(),
            ObjectKind::Map | ObjectKind::Object => list.entries().map(|(_, it)| it).collect(),
        };
        let as_offset = |value: &&Value| finder.square(value).map(|it| (it.x, it.y));
        let hops = values.iter().take(9).filter_map(as_offset).filter(|it| HOPS.contains(it));
        let hops: Vec<(i32, i32)> = hops.collect();
        let has_all_ways = hops.iter().any(|hop| hop.0 < 0) && hops.iter().any(|hop| hop.1 < 0);
        if !has_all_ways
            || values.len() > 8
            || hops.len() + 1 < values.len().max(FEWEST_OFFSETS + 1)
        {
            return false;
        }
        let numbers = values.iter().filter_map(|value| finder.heap.get(value).map(|it| it.number));
        let numbers: Vec<usize> = numbers.collect();
        let last_word = name.rsplit(['.', '@']).next().unwrap_or(name);
        let is_offsets = self.offset_names.is_empty() && !self.short_lists.contains(&list.number)
            || self.offset_names.contains(last_word)
            || numbers.iter().any(|number| self.offsets.contains(number));
        if is_offsets {
            self.offset_names.insert(last_word.into());
            self.offsets.extend(numbers);
        }
        is_offsets
    }

    fn is_numbers(&mut self, name: &str, list: &Object) -> bool {
        let has_only_numbers = list.items.iter().all(|item| matches!(item, Value::Number(_)));
        if has_only_numbers && !matches!(list.size, 0 | 2..=4 | 64) {
            self.number_lists.insert(name.into());
        }
        has_only_numbers && list.size != 64 && self.number_lists.contains(name)
    }

    fn read_collection(
        &mut self,
        name: &str,
        object: &Object,
        finder: SquareFinder,
        holding: &mut Holding,
    ) {
        if let Some(links) = linked_list(object, finder) {
            holding.size = links.len();
            return read_items(HoldingKind::List, links.into_iter(), finder, holding);
        }
        if object.has_keys() {
            return read_map(object, finder, holding);
        }
        if let Some(cells) = cells_of_grid(object, finder) {
            return self.read_grid(name, &cells, finder, holding);
        }
        // A square with its route, its parent or its distance is one item of a queue.
        let squares = object.items.iter().filter(|item| finder.square(item).is_some()).count();
        if object.size <= LONGEST_TUPLE && (1..object.size).contains(&squares) {
            return;
        }
        let kind =
            if object.kind == ObjectKind::Set { HoldingKind::Set } else { HoldingKind::List };
        read_items(kind, object.items.iter(), finder, holding);
    }

    /// Which index is which coordinate is settled later, by the other variables.
    fn read_grid(
        &mut self,
        name: &str,
        cells: &[&Value],
        finder: SquareFinder,
        holding: &mut Holding,
    ) {
        let has_only_objects = cells.iter().all(|cell| finder.heap.get(cell).is_some());
        let states: Vec<String> = cells.iter().map(|cell| state_of_cell(cell, finder)).collect();
        let blank = self.blank_cells.entry((name.into(), has_only_objects)).or_insert_with(|| {
            let count = |state: &&String| states.iter().filter(|other| other == state).count();
            states.iter().max_by_key(count).cloned().unwrap_or_default()
        });
        let side = cells.len().isqrt();
        let has_own_squares =
            has_only_objects && cells.iter().all(|it| finder.square(it).is_some());
        holding.kind = if has_own_squares { HoldingKind::Set } else { HoldingKind::Grid };
        // A grid of eight has no cell for a 0, in a program that counts from 1.
        let first = if side == SIDE { finder.first_number } else { 0 };
        for (index, cell) in cells.iter().enumerate().filter(|&(index, _)| states[index] != *blank)
        {
            let place = Square::new((index / side) as i32 + first, (index % side) as i32 + first);
            let square = finder.square(cell).filter(|_| has_own_squares).unwrap_or(place);
            holding.squares.push(square);
            let parent = if has_own_squares { finder.parent(cell) } else { Some(*cell) };
            holding.links.extend(parent.and_then(|it| finder.square(it)).map(|it| [square, it]));
        }
        holding.size = holding.squares.len();
    }
}

/// The links of a list that an object has as its `head`, each of which has a `next`.
fn linked_list<'a>(list: &'a Object, finder: SquareFinder<'a>) -> Option<Vec<&'a Value>> {
    let field = |object: &'a Object, names: &[&str]| {
        let mut fields = object.fields();
        fields.find(|(name, _)| names.contains(&name.trim_start_matches('_'))).map(|it| it.1)
    };
    let mut links = Vec::new();
    let mut link = field(list, &["head", "first", "front"])?;
    while !matches!(link, Value::Word { .. }) && links.len() < MOST_LINKS {
        links.push(link);
        link = field(finder.heap.get(link)?, &["next", "next_node", "nextNode"])?;
    }
    Some(links)
}

/// The cells of an 8x8 or 9x9 grid, row by row.
fn cells_of_grid<'a>(list: &'a Object, finder: SquareFinder<'a>) -> Option<Vec<&'a Value>> {
    let side = list.size;
    if list.kind != ObjectKind::List {
        return None;
    } else if side == SIDE * SIDE && list.items.iter().any(|it| finder.of_item(it).is_none()) {
        return Some(list.items.iter().collect());
    } else if side != SIDE && side != SIDE + 1 {
        return None;
    }
    let row = |row| finder.heap.list(row).filter(|cells| cells.len() == side);
    let rows: Vec<&[Value]> = list.items.iter().map(row).collect::<Option<_>>()?;
    Some(rows.into_iter().flatten().collect())
}

/// What a cell says, apart from where it is.
fn state_of_cell(cell: &Value, finder: SquareFinder) -> String {
    let Some(object) = finder.heap.get(cell) else { return finder.heap.text(cell) };
    let own = finder.square(cell);
    let state = |(name, value): (&str, &Value)| match value {
        Value::Reference(_) => name.into(),
        Value::Number(_)
            if own.is_some_and(|it| [Some(it.x), Some(it.y)].contains(&value.integer())) =>
        {
            String::new()
        }
        Value::Text(_) if finder.square(value) == own => String::new(),
        _ => finder.heap.text(value),
    };
    object.fields().map(state).collect::<Vec<_>>().join(",")
}

/// Nothing is read unless all the items stand for squares, or are blanks.
fn read_items<'a>(
    kind: HoldingKind,
    items: impl Iterator<Item = &'a Value>,
    finder: SquareFinder,
    holding: &mut Holding,
) {
    let mut squares = Vec::new();
    let mut links = Vec::new();
    for item in items {
        match finder.of_item(item) {
            Some(square) => {
                squares.push(square);
                links.extend(
                    finder.parent(item).and_then(|it| finder.square(it)).map(|it| [square, it]),
                );
            }
            None if matches!(item, Value::Word { .. }) => {}
            None => return,
        }
    }
    if holding.size == 0 || !squares.is_empty() {
        *holding = Holding { kind, squares, links, ..std::mem::take(holding) };
    }
}

fn read_map(map: &Object, finder: SquareFinder, holding: &mut Holding) {
    let is_index = |key: &Value| match key {
        Value::Text(key) => key.parse::<usize>().is_ok_and(|index| index.to_string() == *key),
        _ => key.integer().is_some(),
    };
    // A queue may be kept as a map from places in it.
    let has_objects = map.entries().all(|(_, value)| matches!(value, Value::Reference(_)));
    if map.size > 0 && has_objects && map.entries().all(|(key, _)| is_index(key)) {
        return read_items(HoldingKind::List, map.entries().map(|(_, it)| it), finder, holding);
    }
    // A start is often given its lack of a parent under some other key.
    let mut other_keys = map.entries().filter(|(key, _)| finder.square(key).is_none());
    let has_other_keys =
        other_keys.next().is_some_and(|(_, value)| !value.is_blank() || map.size == 1)
            || other_keys.next().is_some();
    let is_plain = map.kind == ObjectKind::Map || map.class.is_empty();
    if !is_plain || has_other_keys {
        return;
    }
    holding.kind = HoldingKind::Set;
    // A map that has every square from the start marks those that it has something for.
    let has_blanks =
        map.size >= SIDE * SIDE && map.entries().filter(|it| it.1.is_blank()).count() > 1;
    for (key, value) in map.entries().filter(|(_, value)| !(has_blanks && value.is_blank())) {
        let Some(square) = finder.square(key) else { continue };
        holding.squares.push(square);
        let other = finder.square(value).filter(|&other| other != square);
        let parent = other.or_else(|| finder.square(finder.parent(value)?));
        holding.links.extend(parent.map(|parent| [square, parent]));
    }
    if has_blanks {
        holding.size = holding.squares.len();
    }
    holding.circle = circle_in(&holding.links);
}

/// For links of which each square has at most one.
fn circle_in(links: &[[Square; 2]]) -> Vec<Square> {
    let parents: FxHashMap<Square, Square> = links.iter().map(|&[from, to]| (from, to)).collect();
    let mut seen = FxHashSet::default();
    for &[start, _] in links {
        let mut chain = Vec::new();
        let mut next = Some(start);
        while let Some(square) = next.filter(|&square| seen.insert(square)) {
            chain.push(square);
            next = parents.get(&square).copied();
        }
        if let Some(first) = chain.iter().position(|&square| Some(square) == next) {
            return chain.split_off(first);
        }
    }
    Vec::new()
}

/// Two nodes may have one square, so a circle is told by the nodes themselves.
fn follow_parents<'a>(mut node: &'a Value, finder: SquareFinder<'a>, holding: &mut Holding) {
    let mut chain = vec![node];
    while let Some(parent) = finder.parent(node).filter(|_| chain.len() < LONGEST_CHAIN) {
        holding
            .links
            .extend(finder.of_item(node).zip(finder.square(parent)).map(<[Square; 2]>::from));
        if let Some(first) = chain.iter().position(|&known| known == parent) {
            holding.circle = chain[first..].iter().filter_map(|it| finder.of_item(it)).collect();
            return;
        }
        chain.push(parent);
        node = parent;
    }
}
