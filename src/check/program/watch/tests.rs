//! Values are written as JSON, and given to a recorder as a driver would give them.

use serde_json::{Value as Json, json};

use super::recorder::Recorder;
use super::recording::{Holding, HoldingKind, Recording};
use crate::board::{HOPS, Square};
use crate::check::program::pair::Pair;
use crate::check::{Base, Reading};

/// An object's number comes from its place, so a variable stays the same object from step to step.
fn encode(value: &Json, place: &str, places: &mut Vec<String>, objects: &mut Vec<Json>) -> Json {
    let (kind, parts): (&str, Vec<Json>) = match value {
        Json::Array(items) => ("list", items.clone()),
        Json::Object(fields) => {
            ("object", fields.iter().flat_map(|(name, held)| [json!(name), held.clone()]).collect())
        }
        Json::Null | Json::Bool(_) => return json!({ "word": value.to_string() }),
        Json::Number(_) | Json::String(_) => return value.clone(),
    };
    let number = places.iter().position(|known| known == place).unwrap_or(places.len());
    if number == places.len() {
        places.push(place.into());
    }
    let mut items = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        items.push(encode(part, &format!("{place}/{index}"), places, objects));
    }
    let size = if kind == "list" { items.len() } else { items.len() / 2 };
    objects.push(json!([number, kind, "", size, items]));
    json!([number])
}

/// Each step is an object of variables.
fn record(base: Base, steps: &[Json]) -> Recording {
    record_call(Pair::new([0, 0], [7, 7]), Reading::Pairs(base), steps)
}

fn record_call(pair: Pair, reading: Reading, steps: &[Json]) -> Recording {
    let mut recorder = Recorder::new(reading.first_number(), Some(pair));
    let mut places = Vec::new();
    for step in steps {
        let mut objects = Vec::new();
        let mut variables = Vec::new();
        for (name, value) in step.as_object().unwrap() {
            variables.push(json!([name, encode(value, name, &mut places, &mut objects)]));
        }
        let step = json!({
            "file": "", "line": 1, "depth": 0, "function": "", "printed": "",
            "variables": variables, "objects": objects,
        });
        assert!(recorder.hear(&format!("@trace {}", json!({ "steps": [step] }))));
    }
    recorder.recording(reading)
}

fn holding_of<'a>(recording: &'a Recording, step: usize, name: &str) -> &'a Holding {
    let variable = recording.variables.iter().position(|it| it.name == name).unwrap();
    recording.holding(step, variable).unwrap()
}

fn read(value: &Json) -> Holding {
    holding_of(&record(Base::Zero, &[json!({ "it": value })]), 0, "it").clone()
}

fn names(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

fn drawn(recording: &Recording) -> Vec<&str> {
    let mut variables: Vec<_> = recording.variables.iter().filter(|it| it.rank.is_some()).collect();
    variables.sort_by_key(|variable| variable.rank);
    variables.into_iter().map(|variable| variable.name.as_str()).collect()
}

#[test]
fn a_square_is_found_however_it_is_written() {
    for value in [
        json!([1, 2]),
        json!("1,2"),
        json!("[1, 2]"),
        json!("(1, 2)"),
        json!("b3"),
        json!({ "x": 1, "y": 2, "depth": 1 }),
        json!({ "across": 1, "up": 2 }),
        json!({ "anything": [1, 2], "steps": 1 }),
        json!({ "position": [1, 2], "parent": { "position": [0, 0], "parent": null } }),
        json!({ "lastPos": [0, 0], "currentPos": [1, 2] }),
        json!([1, 2, 1]),
        json!([[1, 2], 1]),
        json!([[1, 2], [[0, 0], [1, 2]]]),
        json!({ "trail": [[0, 0], [1, 2]] }),
    ] {
        let holding = read(&value);
        assert_eq!(
            (holding.kind, names(&holding.squares)),
            (HoldingKind::Square, "b3".into()),
            "{value}"
        );
    }
}

#[test]
fn other_values_are_only_text() {
    for value in [
        json!(HOPS),
        json!([1, 2, 2, 1, -1, -2, -2, -1]),
        json!({ "width": 8, "height": 8 }),
        json!({ "from": [0, 0], "to": [3, 3] }),
        json!([100, 2]),
        json!([1.5, 2]),
        json!([[0, 0], "and", 3, [1, 2], 4]),
        json!("hello, 2"),
        json!("é"),
        json!(""),
    ] {
        assert_eq!(read(&value).squares, [], "{value}");
    }
}

#[test]
fn a_list_keeps_its_order_and_its_repeats() {
    for value in [
        json!([[2, 1], [1, 2], [2, 1]]),
        json!([[[0, 0], [2, 1]], [[0, 0], [1, 2]], [[0, 0], [2, 1]]]),
        json!([[[2, 1], [0, 0]], [[1, 2], [0, 0]], [[2, 1], [0, 0]]]),
        json!([[1, 2, 1], [1, 1, 2], [1, 2, 1]].map(|[moves, x, y]| json!([moves, [x, y]]))),
        json!({ "head": { "data": "c2", "next": { "data": "b3", "next": { "data": "c2", "next": null } } } }),
    ] {
        assert_eq!(names(&read(&value).squares), "c2 b3 c2", "{value}");
    }
}

#[test]
fn a_square_off_the_board_is_kept_and_counting_from_one_is_undone() {
    assert_eq!(read(&json!([[-1, 2], [8, 3]])).squares, [Square::new(-1, 2), Square::new(8, 3)]);
    let recording = record(Base::One, &[json!({ "it": [[1, 1], [8, 8]] })]);
    assert_eq!(names(&holding_of(&recording, 0, "it").squares), "a1 h8");
}

#[test]
fn parents_are_links_and_a_circle_of_them_is_found() {
    let tree = read(&json!({ "start": null, "1,2": "0,0", "3,3": [1, 2] }));
    assert_eq!((names(tree.links.as_flattened()), tree.circle), ("b3 a1 d4 b3".into(), vec![]));
    let circled = read(&json!({ "0,0": "1,2", "1,2": "0,0", "3,3": "1,2" }));
    assert_eq!(names(&circled.circle), "a1 b3");
}

#[test]
fn a_grid_shows_its_changed_cells_whichever_index_comes_first() {
    let visits = [[1, 2], [2, 4], [0, 5]];
    for is_y_first in [false, true] {
        let mut grid = [[false; 8]; 8];
        let mut steps = vec![json!({ "seen": grid })];
        for [x, y] in visits {
            let [row, cell] = if is_y_first { [y, x] } else { [x, y] };
            grid[row][cell] = true;
            steps.push(json!({ "seen": grid, "here": [x, y] }));
        }
        let mut squares = holding_of(&record(Base::Zero, &steps), 3, "seen").squares.clone();
        squares.sort();
        assert_eq!(names(&squares), "a6 b3 c5");
    }
}

#[test]
fn what_has_come_and_gone_is_what_was_pushed_and_taken() {
    let mut rng = fastrand::Rng::with_seed(7);
    for is_stack in [false, true] {
        let mut unused: Vec<[i32; 2]> = (0..64).map(|index| [index / 8, index % 8]).collect();
        rng.shuffle(&mut unused);
        let mut list = unused.split_off(58);
        let mut steps = vec![json!({ "list": list })];
        let mut changes = Vec::new();
        while let Some(square) = unused.pop() {
            if list.len() > 6 && rng.bool() {
                let taken = list.remove(if is_stack { list.len() - 1 } else { 0 });
                changes.push((vec![Square::from(taken)], vec![]));
            } else {
                list.push(square);
                changes.push((vec![], vec![Square::from(square)]));
            }
            steps.push(json!({ "list": list }));
        }
        let recording = record(Base::Zero, &steps);
        for (change, step) in changes.into_iter().zip(1..) {
            let holding = holding_of(&recording, step, "list");
            assert_eq!(
                (holding.gone.clone(), holding.squares[holding.come.clone()].to_vec()),
                change
            );
        }
    }
}

#[test]
fn the_search_is_drawn_at_first_and_not_the_board_that_was_made_for_it() {
    let board: Vec<[i32; 2]> = (0..64).map(|index| [index / 8, index % 8]).collect();
    let making = (1..=64).map(|made| json!({ "board": board[..made], "a": [0, 0] }));
    let met = [[0, 0], [1, 2], [2, 1], [2, 4], [3, 3], [3, 1], [2, 0], [0, 4]];
    for takes_from_it in [true, false] {
        let searching = (1..4).flat_map(|taken| [(taken - 1, taken * 2), (taken, taken * 2)]).map(
            |(taken, found)| {
                let waiting = &met[if takes_from_it { taken } else { 0 }..found];
                let seen: serde_json::Map<_, _> =
                    met[..found].iter().map(|[x, y]| (format!("{x},{y}"), json!(true))).collect();
                json!({ "board": board, "a": [0, 0], "b": seen, "c": met[taken.max(1) - 1], "d": waiting })
            },
        );
        let steps: Vec<Json> = making.clone().chain(searching).collect();
        assert_eq!(drawn(&record(Base::Zero, &steps)), ["d", "b", "c"]);
    }
}

/// A program can print a trace of its own.
#[test]
fn no_trace_makes_the_recorder_panic_or_follow_a_cycle_for_ever() {
    let mut rng = fastrand::Rng::with_seed(11);
    let words = ["x", "y", "parent", "next", "head", "pos", "1,2", "a1", "é,", "-"];
    let value = |rng: &mut fastrand::Rng| match rng.u8(..5) {
        0 => json!(rng.i32(-3..10)),
        1 => json!(rng.choice(words)),
        2 => json!({ "word": "nil" }),
        _ => json!([rng.usize(..7)]),
    };
    for _ in 0..300 {
        let mut recorder = Recorder::new(1, Some(Pair::new([0, 0], [1, 2])));
        for _ in 0..8 {
            let mut objects = Vec::new();
            for number in 0..6 {
                let items: Vec<Json> = (0..rng.usize(..9)).map(|_| value(&mut rng)).collect();
                let size = rng.choice([0, 2, 8, 64, usize::MAX, items.len(), items.len()]);
                let kind = rng.choice(["list", "set", "map", "object"]);
                objects.push(json!([number, kind, "", size, items]));
            }
            let step = json!({
                "file": "", "line": rng.usize(..3), "depth": rng.usize(..3), "function": "f",
                "printed": "é", "variables": [["a", [0]], ["b", value(&mut rng)]], "objects": objects,
            });
            assert!(recorder.hear(&format!("@trace {}", json!({ "steps": [step] }))));
        }
        let recording = recorder.recording(Reading::Names);
        assert!(recording.holdings.iter().all(|it| it.squares.get(it.come.clone()).is_some()));
    }
}

#[test]
fn the_squares_in_reach_of_a1_are_not_taken_for_the_offsets() {
    let steps: Vec<Json> = (0..=8).map(|found| json!({ "found": HOPS[..found] })).collect();
    assert_eq!(holding_of(&record(Base::Zero, &steps), 8, "found").squares.len(), 8);
}

#[test]
fn a_program_that_is_given_names_has_its_own_numbers_put_where_it_means_them() {
    let b1_to_e6 = Pair::new([1, 0], [4, 5]);
    for (from, to, found, meant) in [
        ([1, 0], [4, 5], [2, 2], "b1 c3"),
        ([2, 1], [5, 6], [3, 3], "b1 c3"),
        ([7, 1], [2, 4], [5, 2], "b1 c3"),
        ([3, 3], [4, 4], [5, 4], ""),
    ] {
        let steps = [json!({ "name": "b1", "goal": to, "queue": [from, found] })];
        let recording = record_call(b1_to_e6, Reading::Names, &steps);
        assert_eq!(names(&holding_of(&recording, 0, "queue").squares), meant);
        assert_eq!(names(&holding_of(&recording, 0, "name").squares), "b1");
    }
}
