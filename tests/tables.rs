//! Many pairs at once, from files as people save them.

mod command;

use std::io::{BufRead, BufReader, Write};

use command::{encodings, pipe, run, spawn};
use serde_json::json;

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
fn a_saved_table_gives_the_answers_of_a_clean_file() {
    let clean = pipe("--json", "a1 h7\nb1 c3\n").out;
    for table in [
        "from,to\na1,h7\nb1,c3\n",
        "Knight pairs, week 3\nExported 2026-12-25,,\n\na1,h7\n,,\nb1,c3\n",
        "Class B2: a1 and others\nx1;y1;x2;y2\n0;0;7;6\n1;0;2;2\n",
        "sep=;\nid;x1;y1;x2;y2\n1;0,0;0,0;7,0;6,0\n2;1,0;0,0;2,0;2,0\n",
        ",x1,y1,x2,y2,moves\n0,0.0,0.0,7.0,6.0,5\n1,1.0,0.0,2.0,2.0,1\n",
        "0.0,0.0,7.0,6.0\n(1.0, 0.0) (2.0, 2.0)\n",
        "0.0e+00 0.0e+00 7.0e+00 6.0e+00\n1e0 0 2 2\n",
        "Target square,Start square,Start time\nh7,a1,9\nc3,b1,10\n",
        "r1,c1,r2,c2\n0,0,6,7\n0,1,2,2\n",
        "tx,ty,sx,sy\n7,6,0,0\n2,2,1,0\n",
        "startX\tstartY\tend_x\tend_y\tnotes\n0\t0\t7\t6\t#REF!\n1\t0\t2\t2\tvia d4, 3\n",
        "#,from,to\n#1,a1,h7\n# b2,b4\n2,b1,c3 # near\n",
        "id,from,to\nb4,[0,0],\"7,6\"\nc5,(1, 0),c3\n",
        "Nr,a,b,c,d\n1,0,0,7,6\n2,1,0,2,2\n",
        "notes,from,to\n\"two\nlines, \"\"b4 d5\"\"\",a1,h7\n5\" board :(,b1,c3\n",
        "a1,h7,\"two\nlines b2 c4\"\nb1,c3,hard; try #2\n",
        "1,a1,h7,5\npuzzle #2,b1,c3\n",
        "Q1,0,0,7,6\nQ2 [1,0] [2,2] 1 move\n",
        "| id | from | to |\n|---|---|---|\n| 1 | a1 | h7 |\n| 2 | b1 | c3 |\n",
        "id from to\n1 a1 h7\nid from to\n2 b1 c3\n",
        "from,nach\na1,h7\nb1,c3\n",
        "Von;Nach\nNa1;Nh7\n“b1”;“c3”\n",
    ] {
        let ran = pipe("--json", table);
        assert_eq!((ran.code, &ran.out), (0, &clean), "{table}{}", ran.err);
    }
}

#[test]
fn a_doubtful_or_damaged_row_is_named_and_never_answered() {
    for (table, cause) in [
        ("1,0,0,7,6\n2,1,0,2,\n", "line 2: It is not clear which four numbers"),
        ("a1,h7,b3\n", "line 1: \"a1,h7,b3\" has 3 squares where FROM and TO are expected. Name the columns"),
        ("#REF!,h7\n", "line 1: \"#REF!\" is a spreadsheet's error"),
        ("from,to\na1,#N/A\n", "line 2: \"#N/A\" is a spreadsheet's error"),
        ("1,0,0,7,#DIV/0!\n", "\"#DIV/0!\" is a spreadsheet's error"),
        ("id,from,to\n1,#VALUE!,h7\n", "\"#VALUE!\" is a spreadsheet's error"),
        ("###,0,7,6\n", "\"###\" is a spreadsheet's error"),
        ("id,x1,y1,x2,y2\n1,0,0,7\n", "line 2: Column 5"),
        ("id,x1,y1,x2,y2\n1,0,0,7,6.5\n", "\"6.5\" is not a whole number"),
        ("id,from,to\n1,0,0,7,6\n", "has 5 cells where the header has 3"),
        ("0,0,7,6.5\n", "has three whole numbers"),
        ("0,,7,6\n", "has three whole numbers"),
        ("id,from\n1,a1\n", "line 1: The header \"id,from\" has no column for the target"),
        ("id;x1;y1\n1;0;0\n", "line 1: The header \"id;x1;y1\" has no column for the target"),
        ("Target\tNotes\nh8\tfar\n", "has no column for the start"),
        ("1,a1\n", "line 1: \"1,a1\" has one square, where a pair needs a start and a target"),
        ("hello\n", "line 1"),
        ("a1,h7,\"never closed\nb1,c3\n", "never closed"),
        ("PK\x03\x04", "Save the sheet as CSV"),
    ] {
        let ran = pipe("", table);
        assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause), "{table}{}{}", ran.out, ran.err);
    }
    for slip in ["a1 knight", "0,0,seven,7", "z9 z8", "#REF!,#REF!"] {
        let ran = pipe("", format!("{slip}\na1 b3\n"));
        assert!(ran.code == 2 && ran.out.lines().count() == 1 && ran.err.starts_with("error: line 1"), "{slip}");
    }
}

#[test]
fn a_file_is_read_as_standard_input_is() {
    let table = "from,to\na1,h7\nb1,c3\n";
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/pairs.csv"), table).unwrap();
    let piped = pipe("- --count", table).out;
    assert_eq!((run("pairs.csv --count").out, piped.lines().count()), (piped.clone(), 2));
    assert!(run("missing.csv").err.contains("missing.csv could not be read"));
}

#[test]
fn endless_input_with_no_line_end_is_refused() {
    for args in ["", "check"] {
        let mut child = spawn(args);
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(&[b'a'; 4096]).is_ok() {}
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.code() == Some(2) && String::from_utf8(ended.stderr).unwrap().contains("1 MB"));
    }
}

#[test]
fn input_with_no_pairs_says_so() {
    for text in ["", "from,to\n\n# none yet\n"] {
        let ran = pipe("", text);
        assert!(ran.code == 0 && ran.err.contains("has no pairs"), "{text}");
    }
    assert_eq!(pipe("", "a1 b3").err, "");
}

#[test]
fn endless_bad_lines_end_once_nobody_reads_the_errors() {
    let mut child = spawn("");
    drop(child.stderr.take());
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(b"zz zz\n").is_ok() {}
    assert_eq!(child.wait().unwrap().code(), Some(2));
}
