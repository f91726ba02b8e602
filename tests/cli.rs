//! The command line, run as a user runs it.

mod command;

use std::io::{BufRead, BufReader, Write};

use command::{encodings, pipe, run, spawn};
use serde_json::{Value, json};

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
            if case["form"].as_str().unwrap().starts_with("a grid of move numbers") {
                assert!(ran.code == 2 && ran.err.contains("do not form a route"), "{}", ran.err);
                continue;
            }
            assert_eq!(ran.objects().len(), routes.len(), "{line}");
            for (found, expected) in ran.objects().iter().zip(routes) {
                expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&found[key], value, "{line}"));
            }
            let is_miscounted = |run: &Value| run["claimed"].is_number() && run["claimed"] != run["moves"];
            let is_wrong = |run: &Value| run["verdict"] != "shortest" || is_miscounted(run);
            assert_eq!(ran.code, i32::from(ran.objects().iter().any(is_wrong)), "{line}");
        }
    }
}

#[test]
fn a_miscounted_route_fails_and_its_json_verdict_is_about_the_route() {
    let ran = pipe("check --json", "5 moves: [0,0] [1,2]");
    assert_eq!((ran.code, &ran.objects()[0]["verdict"]), (1, &"shortest".into()));
    let ran = pipe("check", "5 moves: [0,0] [1,2]\n3 moves: [0,0] [1,2] [3,3]");
    assert!(ran.code == 1 && ran.out.starts_with("Miscounted") && ran.out.contains("0 of 2 runs"), "{}", ran.out);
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
fn a_worksheet_never_prints_the_answer() {
    assert!(run("a1 b2 --size 3 --svg -").out.contains("<title>No route from a1 to b2</title>"));
    let ran = run("a1 b2 --size 3 --svg - --worksheet");
    assert!(ran.code == 1 && ran.out.contains("<title>Take the knight from a1 to b2</title>"), "{}", ran.out);
    for (args, task) in [
        ("a1 h8", "Take the knight from a1 to h8."),
        ("a1 b2 --size 3", "Take the knight from a1 to b2."),
        ("a1 --stars c5,h2", "Collect 2 stars from a1."),
        ("tour a1 --size 5", "From a1, land on every square once."),
    ] {
        let ran = run(&format!("{args} --board --worksheet"));
        assert_eq!(ran.out.split_once("\n\n").unwrap().1.trim(), task);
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

#[test]
fn a_closed_pipe_does_not_change_the_verdict() {
    let (right, wrong) = ("[[0,0],[1,2]]\n", "[[0,0],[1,1]]\n");
    for (args, input, code) in [
        ("check", right.repeat(1000) + wrong, 1),
        ("check --json", right.repeat(1000) + wrong, 1),
        ("check", right.repeat(1000), 0),
        ("--size 3", "a1 b2\n".repeat(1000), 1),
        ("", "a1 b3\nb3\n".into(), 2),
    ] {
        let mut child = spawn(args);
        drop(child.stdout.take());
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(code), "{args}");
    }
}

#[test]
fn flags_before_and_after_a_command_all_count() {
    let ran = pipe("--walls b3 --json check --walls c2", "[a1 b3 d4]\n[a1 c2 d4]");
    assert_eq!(ran.field("verdict"), ["illegal", "illegal"]);
    assert_eq!(
        run("--size 3x2 --walls b1 distances a1 --size 3x2 --walls c1").out,
        "2 | . . 1\n1 | 0 # #\n    a b c\n"
    );
    for clash in [
        "--size 5 tour a1 --size 6",
        "--fen 8/8/8/8/8/8/8/8 tour a1 --fen 8/8/8/8/8/8/8/7k",
        "--one-based check --zero-based",
    ] {
        let ran = run(clash);
        assert!(ran.code == 2 && ran.err.contains("Give"), "{clash}: {}", ran.err);
    }
}

#[test]
fn one_based_applies_to_every_pair_of_numbers() {
    assert_eq!(run("1,1 4,4 --walls 2,3 --all --one-based").out, "[1,1] -> [3,2] -> [4,4]\n");
    assert_eq!(run("1,1 --stars 2,3 --one-based").out, "You made it in 1 move! Here's your path:\n[1,1]\n[2,3]\n");
    assert_eq!(pipe("--one-based", "8,8,7,6").out, "[8,8] to [7,6]: 1 move: [8,8] -> [7,6]\n");
    assert_eq!(run("1,1 b3 --one-based --json").field("path"), [json!([[0, 0], [1, 2]])]);
    assert_eq!(run("--one-based distances 8,8").out, run("distances h8").out);
    assert!(run("tour 1,1 --one-based").out.contains(":\n[1,1] -> "));
    assert!(run("1,1 2,2 --size 3 --one-based").out.ends_with("move from [2,2].\n"));
    assert!(run("0,0 1,1 --one-based").err.contains("from [1,1] to [8,8]"));
    assert!(run("1,1 8,8").err.contains("add --one-based"));
}

#[test]
fn a_knights_move_names_its_square() {
    assert_eq!(run("Nf3 Ne5 --walls Nd4 --json").objects(), run("f3 e5 --json").objects());
    assert_eq!(run("Nf3 Nf3 --size 400x3 --json").field("from"), ["nf3"]);
}

#[test]
fn board_prints_the_route_in_plain_text_through_a_pipe() {
    let picture = |flags| run(&format!("a1 d4 --size 4x4 --fen 3q/4/4/N2K --walls b3 --board {flags}")).out;
    let expected = "4 |  .  .  .  2\n3 |  .  #  .  .\n2 |  .  .  1  .\n1 |  N  .  .  K\n     a  b  c  d\n\nYou made it";
    assert!(picture("").starts_with(expected), "{}", picture(""));
    assert!(picture("--flip --worksheet").starts_with("1 |  K  .  .  N\n2 |  .  .  .  .\n"));
    assert!(run("tour a1 --size 5 --board").out.contains(" 24"));
    for refused in ["a1 h8 --board --json", "a1 h8 --board --size 65", "- --board"] {
        let ran = run(refused);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains("--board"), "{refused}");
    }
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let ran = run(&format!("completions {shell}"));
        assert!(ran.code == 0 && ran.out.contains("distances") && ran.out.contains("one-based"), "{shell}");
    }
}

#[test]
fn only_manhattan_misses_the_shortest_route() {
    let moves = |name| run(&format!("b2 h5 --algorithm astar --heuristic {name} --json")).field("moves").remove(0);
    assert_eq!(["zero", "rough", "exact", "manhattan"].map(moves), [3, 3, 3, 5]);
    assert!(run("b2 h5 --algorithm astar --heuristic manhattan").err.contains("b2 to h5 takes 3 moves"));
    assert_eq!(run("a1 b3 --algorithm astar --heuristic manhattan").err, "");
    assert_eq!(run("b2 h5 --algorithm bfs --heuristic zero").code, 2);
}

#[test]
fn svg_draws_every_hop_and_can_go_to_standard_output() {
    let ran = run("0,0 999,999 --size 1000x1000 --svg -");
    let picture = roxmltree::Document::parse(&ran.out).unwrap();
    assert_eq!(picture.descendants().filter(|node| node.has_tag_name("polygon")).count(), 666);
}

#[test]
fn a_picture_that_is_too_large_is_refused_with_its_limit() {
    for (args, limit) in [
        ("tour a1 --size 4096x4096 --svg x.svg", "1024x1024"),
        ("tour a1 --size 4096x4096 --board", "64x64"),
        ("a1 b1 --size 600x600 --algorithm dfs --svg x.svg", "100,000 moves"),
    ] {
        let ran = run(args);
        assert!(ran.code == 2 && ran.err.contains(limit), "{args}: {}", ran.err);
    }
}
