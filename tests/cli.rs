//! The command line, run as a user runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Ran {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn field(&self, key: &str) -> Vec<Value> {
        self.objects().iter().map(|object| object[key].clone()).collect()
    }
}

fn spawn(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-travails"));
    command.args(args.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn pipe(args: &str, input: impl AsRef<[u8]>) -> Ran {
    let mut child = spawn(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may refuse the input before it has read all of it.
    let writer = std::thread::spawn(move || drop(stdin.write_all(&input)));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(args: &str) -> Ran {
    pipe(args, "")
}

/// The text as editors and shells save it.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    vec![
        text.into(),
        format!("\u{feff}{windows}").into(),
        text.replace('\n', "\r").into(),
        text.replace(' ', "\t").into(),
        text.replace(' ', "\u{a0}").into(),
        text.bytes().map(|byte| if byte == b' ' { 0xa0 } else { byte }).collect(),
        utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
    ]
}

#[test]
fn plain_output_is_spelled_as_it_was_asked() {
    assert_eq!(run("0,0 (3,3)").out, "You made it in 2 moves! Here's your path:\n[0,0]\n[1,2]\n[3,3]\n");
    assert_eq!(run("A1 b3 --count").out, "You made it in 1 move! Here's your path:\na1\nb3\n1 shortest route\n");
    assert_eq!(run("a1 d4 --all").out, "a1 -> b3 -> d4\na1 -> c2 -> d4\n");
}

#[test]
fn json_has_the_promised_keys() {
    let ran = run("a1 d5 --fen 8/8/8/3q4/8/8/8/N7_w --safe --count --json");
    let expected = json!({
        "from": "a1", "to": "d5", "moves": 3, "path": [[0, 0], [2, 1], [4, 2], [3, 4]],
        "san": ["Nc2", "Ne3", "Nxd5"], "routes": "2", "placement": "8/8/8/3q4/8/8/8/N7",
    });
    assert_eq!((ran.code, ran.objects()), (0, vec![expected]));

    let ran = run("a1 b2 --size 3x3 --json --all");
    assert_eq!(
        (ran.code, ran.objects()),
        (1, vec![json!({"from": "a1", "to": "b2", "moves": null, "path": null, "san": null})])
    );
}

#[test]
fn no_route_gives_its_reason() {
    for (args, reason) in [
        ("b2 a1 --size 3", "every knight's move from b2 leaves the 3x3 board"),
        ("a1 b2 --size 3", "no square of the 3x3 board"),
        ("a1 h8 --walls b3,c2", "boxed in"),
        ("a1 h8 --walls f7 --walls 6,5", "any square that is a move from h8"),
        ("a1 a2 --size 2x9", "cut off from the 5 squares"),
        ("b1 d5 --fen 8/8/4p3/8/8/8/8/1N6 --safe", "guarded by the pawn on e6"),
        ("b1 e8 --fen 4k3/8/8/8/8/8/8/1N6", "king"),
        ("b1 e1 --fen 8/8/8/8/8/8/8/1N2R3", "own side"),
    ] {
        let ran = run(args);
        assert!(ran.code == 1 && ran.out.starts_with("No route") && ran.out.contains(reason), "{args}: {}", ran.out);
    }
}

#[test]
fn bad_input_exits_with_2_and_the_cause() {
    for (args, cause) in [
        ("a1", "needs a TO square"),
        ("a1 i9", "off the 8x8 board"),
        ("-1,0 a1", "off the 8x8 board"),
        ("a1 knight", "not a square"),
        ("a1 99999999999999999999,0", "too large"),
        ("a1 b3 --size 0x8", "zero"),
        ("a1 b3 --size 4097x8", "4096x4096"),
        ("a1 b3 --walls b3", "b3 is a wall"),
        ("a1 b3 --walls z9", "--walls: z9"),
        ("a1 b3 --fen 8/8/8/8/8/8/8/R7", "not a knight"),
        ("a1 b3 --fen 8/8/8/8/8/8/8/7R --walls h1", "holds a piece"),
        ("a1 b3 --svg no/such/folder.svg", "could not be written"),
        ("distances i9", "off the 8x8 board"),
        ("check no-such-file", "no-such-file could not be read"),
        ("check --to i9", "off the 8x8 board"),
        ("check", "holds no route"),
    ] {
        let ran = run(args);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause), "{args}: {}", ran.err);
    }
}

#[test]
fn distances_are_indexed_by_rank_then_file() {
    let expected = json!({"from": "a1", "distances": [[0, null, null], [null, null, 1]]});
    assert_eq!(run("distances a1 --size 3x2 --json").objects(), [expected]);
    assert_eq!(run("--size 3x2 distances a1 --walls b1").out, "2 | . . 1\n1 | 0 # .\n    a b c\n");
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_answered() {
    for input in encodings("a1 h8\n\n[0, 0] (1,2)\na1 z9\n  4,3 E4  \nb1\n") {
        let ran = pipe("--json", &input);
        assert_eq!((ran.code, ran.field("moves")), (2, vec![json!(6), json!(1), json!(0)]), "{input:?}");
        assert_eq!(ran.err.lines().map(|line| &line[..14]).collect::<Vec<_>>(), ["error: line 4:", "error: line 6:"]);
    }
    let ran = pipe("--size 3 --count", "a1 b3\na1 b2 # the centre");
    assert_eq!((ran.code, ran.out.lines().count()), (1, 2));
}

#[test]
fn each_line_is_answered_before_the_next_arrives() {
    let mut child = spawn("");
    let (mut stdin, mut lines) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for _ in 0..2 {
        stdin.write_all(b"a1 b3\r\n").unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), "a1 to b3: 1 move: a1 -> b3");
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn all_streams_an_endless_list_and_ends_quietly_when_the_pipe_closes() {
    for format in ["", "--json"] {
        let mut child = spawn(&format!("0,0 299,299 --size 300 --all {format}"));
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(3).count(), 3);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
fn the_sample_pastes_however_they_are_saved() {
    for line in [include_str!("cases/pasted-routes.jsonl"), include_str!("cases/misread-routes.jsonl")].concat().lines()
    {
        let case: Value = serde_json::from_str(line).unwrap();
        let flags: Vec<&str> = case["args"].as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        for input in encodings(case["text"].as_str().unwrap()) {
            let ran = pipe(&format!("check --json {}", flags.join(" ")), input);
            let Some(routes) = case["routes"].as_array() else {
                let gist = case["error"].as_str().unwrap();
                let gist = if gist.ends_with("JSON.stringify") { "JSON.stringify" } else { gist };
                assert!(ran.code == 2 && ran.err.contains(gist), "{line}: {}", ran.err);
                continue;
            };
            if case["form"].as_str().unwrap().starts_with("an 8 only between") {
                let offers = ["Counted from 0. Illegal at hop 1: [6,8]", "Counted from 1. Shortest: [5,6] to [2,6]"];
                assert!(ran.code == 2 && offers.iter().all(|offer| ran.err.contains(offer)), "{}", ran.err);
                continue;
            }
            assert_eq!(ran.objects().len(), routes.len(), "{line}");
            for (found, expected) in ran.objects().iter().zip(routes) {
                expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&found[key], value, "{line}"));
            }
            assert_eq!(ran.code, i32::from(routes.iter().any(|route| route["verdict"] != "shortest")), "{line}");
        }
    }
}

#[test]
fn check_explains_its_verdicts() {
    for (args, text, explanation) in [
        ("", "a1 b3 d4", "one of 2 shortest routes"),
        ("", "3 moves: a1 b3 d4", "counts squares"),
        ("", "b1 a3 c4 e3 d5", "Hop 1, b1 to a3"),
        ("", "b1 c3 e4 f6 d5", "Hop 2, c3 to e4"),
        ("", "b1 c3 e4 f6 d5", "A shortest route: b1 c3 d5"),
        ("", "[0,0] [-1,2]", "hop 1: [-1,2] is off the board"),
        ("--walls d4", "a1 b3 d4 e6", "hop 2: d4 is a wall"),
        ("--fen 8/8/8/8/8/1r6/8/8", "a1 b3 d4", "capture only on its target"),
        ("--fen 8/8/8/8/2p5/8/8/8 --safe", "a1 b3 d4", "guarded by the pawn on c4"),
        ("--from a1 --to d4", "d4 b3 a1", "backwards"),
        ("--from a1 --to d4", "1,1 2,3 4,4", "counted from 1."),
        ("--one-based --from 1,1 --to b3", "1,1 2,3", "Shortest: [1,1] to [2,3]"),
        ("--to b3", "a1 b3 d4", "passes the target"),
        ("--one-based", "1,1 0,3", "hop 1: [0,3] is off the board"),
        ("", "a1 b3\nnull\nb3 a1", "2 of 3 runs are right."),
        ("--from a1 --to d4", "None", "a1 to d4 takes 2 moves"),
        ("--zero-based", "8,8 7,6", "Illegal from the start"),
    ] {
        let ran = pipe(&format!("check {args}"), text);
        assert!(ran.out.contains(explanation), "{text}: {}", ran.out);
    }
    let ran = pipe("check", "a1 ".repeat(400_000));
    assert!(ran.code == 2 && ran.err.contains("1 MB"));
}

#[test]
fn no_answer_fails_unless_there_is_no_route() {
    for (args, code, best) in
        [("", 1, json!(null)), ("--from a1 --to b3", 1, json!(1)), ("--from a1 --to b2", 0, json!(null))]
    {
        let ran = pipe(&format!("check --json --size 3 {args}"), "No path\n");
        let expected =
            json!({"verdict": "no_answer", "path": [], "moves": 0, "best": best, "claimed": null, "hop": null});
        assert_eq!((ran.code, ran.objects()), (code, vec![expected]));
    }
}

#[test]
fn every_printed_form_checks_as_the_same_routes() {
    let mut rng = fastrand::Rng::with_seed(8);
    for _ in 0..12 {
        let (width, height) = (rng.choice([5, 8, 30]).unwrap(), rng.i32(4..7));
        let as_pairs = rng.bool();
        let mut square = || {
            let square = knights_travails::Square::new(rng.i32(0..width), rng.i32(0..height));
            if as_pairs { format!("{},{}", square.x, square.y) } else { square.to_string() }
        };
        let (a, b, c) = (square(), square(), square());
        let (size, batch) = (format!("--size {width}x{height}"), format!("{a} {b}\n{b} {c}\n{c} {c}\n"));
        for (squares, input) in [(format!("{a} {b}"), ""), (String::new(), batch.as_str())] {
            let all = if width < 30 { "--all" } else { "" };
            for flags in ["", "--count", all, &format!("{all} --count")] {
                let expected = pipe(&format!("{squares} {size} {flags} --json"), input);
                for printed in [&expected.out, &pipe(&format!("{squares} {size} {flags}"), input).out] {
                    let checked = pipe(&format!("check {size} --json"), printed);
                    assert_eq!((checked.code, checked.field("path")), (0, expected.field("path")), "{printed}");
                    assert_eq!(
                        pipe(&format!("check {size} --json"), &checked.out).field("path"),
                        expected.field("path")
                    );
                }
            }
        }
    }
}

#[test]
fn svg_draws_the_route_unless_it_is_a_worksheet() {
    for (flags, arrows) in [("--theme ocean --pieces modern --flip", 6), ("--worksheet", 0)] {
        assert_eq!(run(&format!("a1 h8 --svg route.svg {flags}")).code, 0);
        let svg = std::fs::read_to_string(concat!(env!("CARGO_TARGET_TMPDIR"), "/route.svg")).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert_eq!(document.descendants().filter(|node| node.has_tag_name("polygon")).count(), arrows);
        assert_eq!(svg.contains("6 moves"), arrows > 0);
    }
}

#[test]
fn svg_sets_no_task_that_has_no_route() {
    for flags in ["", " --worksheet"] {
        assert_eq!(run(&format!("a1 b2 --size 3 --svg no-route.svg{flags}")).code, 1);
        let svg = std::fs::read_to_string(concat!(env!("CARGO_TARGET_TMPDIR"), "/no-route.svg")).unwrap();
        assert!(svg.contains("<title>No route from a1 to b2</title>"), "{svg}");
    }
}

#[test]
fn each_algorithm_gives_its_route_and_its_work() {
    for (algorithm, moves, expanded) in [("bfs", 6, 63), ("dfs", 12, 12), ("bidirectional", 6, 16), ("astar", 6, 6)] {
        let ran = run(&format!("a1 h8 --algorithm {algorithm} --json"));
        assert_eq!((ran.field("moves"), ran.field("expanded")), (vec![json!(moves)], vec![json!(expanded)]));
    }
    assert!(run("a1 h8 --algorithm astar").out.ends_with("h8\n6 squares expanded, at most 17 in the frontier\n"));
    let cut_off = pipe("--size 3x3 --algorithm dfs --json", "a1 b2");
    assert_eq!((cut_off.code, cut_off.field("expanded")), (1, vec![json!(8)]));
    for refused in ["a1 z9 --algorithm astar", "a1 h8 --algorithm dfs --all", "--algorithm dfs tour a1"] {
        assert_eq!(run(refused).code, 2, "{refused}");
    }
}

#[test]
fn a_tour_is_printed_drawn_and_recognised() {
    for (flags, kind) in [("--size 5x5", "open"), ("--closed", "closed"), ("--closed --walls d4,e4", "closed")] {
        let tour = run(&format!("tour a1 {flags}"));
        let checked = pipe(&format!("check --json {}", flags.replace("--closed", "")), &tour.out);
        assert_eq!((tour.code, checked.field("tour")), (0, vec![json!(kind)]), "{}", tour.out);
    }
    let round_trip = format!("{} -> a1", run("tour a1 --closed").out.lines().nth(1).unwrap());
    assert!(pipe("check", &round_trip).out.starts_with("A knight's tour: from a1 it visits every square once"));
    assert!(pipe("check", round_trip.rsplitn(3, " -> ").last().unwrap()).out.starts_with("Too long"));

    let drawn = run("tour a1 --closed --json --svg tour.svg");
    assert_eq!((drawn.field("closed"), drawn.field("path")[0].as_array().unwrap().len()), (vec![json!(true)], 64));
    let svg = std::fs::read_to_string(format!("{}/tour.svg", env!("CARGO_TARGET_TMPDIR"))).unwrap();
    assert!(roxmltree::Document::parse(&svg).is_ok() && svg.contains(">63<") && svg.contains("A closed knight's tour"));
}

#[test]
fn no_tour_is_told_apart_from_giving_up() {
    for (args, proved) in [("tour b1 --size 5x5", true), ("tour b2 --size 12x4 --walls l1,l2,l3,l4", false)] {
        let ran = run(&format!("{args} --json"));
        assert_eq!((ran.code, ran.field("path"), ran.field("proved")), (1, vec![Value::Null], vec![json!(proved)]));
        assert_eq!(run(args).out.contains("gave up"), !proved);
    }
}

#[test]
fn stars_are_collected_in_the_fewest_moves() {
    let ran = run("a1 --stars c5,b3 --stars d7 --json");
    assert_eq!((ran.field("to"), ran.field("san")), (vec![json!("d7")], vec![json!(["Nb3", "Nc5", "Nd7"])]));
    assert_eq!(run("a1 a1 --stars b3 --json").field("moves"), [2]);
    let barred = run("a1 --stars d4 --fen 8/8/8/2p5/3p4/8/8/N7 --safe");
    assert_eq!((barred.code, barred.out.trim()), (1, "No route: the star on d4 is guarded by the pawn on c5."));
    for (refused, cause) in [
        ("a1 --stars a2,a3,a4,a5,a6,a7,a8,b1,b2,b3,b4,b5,b6", "at most 12"),
        ("a1 --stars b3 --walls b3", "wall"),
        ("a1 --stars e8 --fen 4k3/8/8/8/8/8/8/8", "king"),
    ] {
        let ran = run(refused);
        assert!(ran.code == 2 && ran.err.contains(cause), "{refused}: {}", ran.err);
    }
}

#[test]
fn trades_loosen_safe_mode() {
    let codes = ["--safe", "--trades", "--safe --trades"]
        .map(|flags| run(&format!("c3 d5 --fen 8/8/5n2/8/4P3/2N5/8/8 {flags}")).code);
    assert_eq!(codes, [1, 0, 0]);
    assert!(run("c3 d5 --fen 8/8/5n2/8/8/2N5/8/8 --trades").out.contains("d5 loses material to the knight on f6"));
}
