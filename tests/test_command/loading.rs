//! What the interpreters run must load, and a folder is one program.

use serde_json::json;

use super::*;

#[test]
fn right_programs_pass_however_they_are_written() {
    let printing = "{ console.log(`From ${start} to ${end}: ${route.length - 1} moves`); route.forEach((square) => console.log(square)); return console.log(`Arrived at ${end}!`); }";
    let method = [("function knightMoves(start, end) {", "class Board { findWay(start, end) {"), (EXAMPLE, "}")];
    let anonymous = "const findPaths = (a, b) => [a, b, JUMPS];\nexport default function ";
    let linked = "return route.reduce((parent, at) => ({ at, parent }), null);";
    let animated = "{ route.forEach((square, step) => setTimeout(() => console.log(square), 1000 * step)); return; }";
    let sleeping = [
        ("function", "async function"),
        ("const route", "await new Promise((wake) => setTimeout(wake, 500));\nconst route"),
    ];
    for (name, source) in [
        ("plain; echo $(injected).js", JS.into()),
        ("printing.js", changed(JS, &[("return route;", printing)])),
        ("string.js", changed(JS, &[("return route;", "return route.join(' -> ');")])),
        ("object.cjs", changed(JS, &[("return route;", "return { moves: route.length - 1, path: route };")])),
        ("linked.js", changed(JS, &[("return route;", linked)])),
        ("helper-first.mjs", changed(JS, &[("function knightMoves", anonymous), (EXAMPLE, "")])),
        ("method.js", changed(JS, &method)),
        ("from-one.js", changed(JS, &[("n >= 0 && n < 8", "n >= 1 && n <= 8"), ("[0, 0]", "[1, 1]")])),
        ("animated.js", changed(JS, &[("return route;", animated)])),
        ("sleeping.js", changed(JS, &sleeping)),
        ("exits.js", format!("#!/usr/bin/env node\n{}\nprocess.exit(0);", changed(JS, &[(EXAMPLE, "")]))),
        ("exits-in-call.js", changed(JS, &[("return route;", "{ console.log(route); process.exit(0); }")])),
        ("awaits.mjs", format!("const {{ EOL }} = await import('node:os');\n{JS}")),
        (
            "page.js",
            format!("const button = document.querySelector('button');\nwhile (button.firstChild) break;\n{JS}"),
        ),
        ("plain.py", PYTHON.into()),
        ("class.rb", RUBY.into()),
    ] {
        let report = assert_passes(&format!("right/{name}"), &source);
        assert_eq!((&report["first"], &report["causes"]), (&Value::Null, &json!([])), "{name}");
    }
}

#[test]
fn modules_keep_their_own_rules() {
    let jumps = changed(JS.lines().nth(1).unwrap(), &[("const JUMPS =", "export default")]);
    let size = "import { knightMoves } from '../knight.mjs';\nexport let size;\nexport function grow() { size = 8; }";
    let imports = "import {\n  default as JUMPS, // all eight\n} from './lib/jumps.mjs';\nimport { size, grow } from './lib';\ngrow();\nconst unused";
    let main = changed(JS, &[("const JUMPS", imports), ("function", "export function"), ("n < 8", "n < size")]);
    let files = [
        ("knight.mjs", &main[..]),
        ("lib/jumps.mjs", &jumps),
        ("lib/size.js", size),
        ("lib/index.js", "export * from './size.js';"),
    ];
    assert_eq!(report_on(&save_folder("modules", &files).join("knight.mjs"), &[])["passed"], 4096);
}

#[test]
fn ruby_may_print_to_stdout_and_require_a_debugger() {
    let changes = [("puts \"You", "STDOUT.puts \"You"), ("p square", "STDOUT.print square.inspect, \"\\n\"")];
    assert_passes("stdout.rb", &format!("require 'pry-not-installed'\n{}\nexit", changed(RUBY, &changes)));
}

#[test]
fn python_prints_any_character_from_any_folder() {
    let arrows = "print(' → '.join(map(str, routes[tuple(end)])))";
    let source = format!("import dataclasses\n{}", changed(PYTHON, &[("return routes[tuple(end)]", arrows)]));
    let folder = save_folder("shadowed", &[("token.py", "raise SystemExit(3)"), ("knight.py", &source)]);
    let mut command = test_command();
    command.args(["--json", "knight.py"]).current_dir(folder).env("PYTHONIOENCODING", "cp1252");
    assert_eq!(parsed(command.output().unwrap())["passed"], 4096);
}

#[test]
fn accents_need_no_locale() {
    let ruby = changed(RUBY, &[("You made it", "Zoë made it")]);
    let python = changed(PYTHON, &[("print(", "print('Zoë:', ")]);
    for (name, source) in [("Zoë/é.rb", ruby), ("Zoë/é.py", python)] {
        let mut command = test_command();
        command.arg(save(name, &source)).env("LC_ALL", "C");
        assert_says(said(&mut command), 0, &["Right"]);
    }
}

#[cfg(unix)]
#[test]
fn python_is_found_under_its_other_names() {
    let real =
        Command::new("python3").args(["-c", "import sys; print(sys.executable, end='')"]).output().unwrap().stdout;
    for name in ["py", "python"] {
        let folder = save_folder(&format!("only-{name}"), &[]);
        let _ = std::fs::remove_file(folder.join(name));
        std::os::unix::fs::symlink(String::from_utf8_lossy(&real).as_ref(), folder.join(name)).unwrap();
        assert_says(said(test_command().arg(save("found.py", PYTHON)).env("PATH", folder)), 0, &["Right"]);
    }
}

#[test]
fn a_folders_entry_is_found_among_tests_drafts_and_other_peoples_code() {
    let wrong = changed(JS, &[("shift()", "pop()")]);
    let (jumps, rest) = JS.split_once("\n\n").unwrap();
    let bundled = [
        ("package.json", r#"{ "main": "src/start.js" }"#),
        ("src/start.js", &format!("import './style.css';\nimport knightMoves from './knight';\n{EXAMPLE}")),
        ("src/knight.js", &changed(JS, &[("function", "export default function"), (EXAMPLE, "")])),
        ("src/knight.test.js", &wrong),
        ("old/main.js", &wrong),
        ("dist/main.js", &wrong),
        ("node_modules/knight/index.js", &wrong),
    ];
    let page = [
        ("index.html", "<script src=jumps.js></script><script src=knight.js></script>"),
        ("jumps.js", jumps),
        ("knight.js", rest),
    ];
    let ruby = [
        ("main.rb", &format!("require './lib/journey'\nif __FILE__ == $PROGRAM_NAME\n  {RUBY_EXAMPLE}\nend")[..]),
        ("lib/journey.rb", &changed(RUBY, &[(RUBY_EXAMPLE, "Journey.new([0, 0], [9, 9]).travel")])),
        ("spec/journey_spec.rb", "raise"),
    ];
    for (name, files) in [("bundled", &bundled[..]), ("page", &page), ("ruby", &ruby)] {
        assert_eq!(report_on(&save_folder(&format!("folders/{name}"), files), &[])["passed"], 4096, "{name}");
    }
    assert_says(said(test_command().arg(save_folder("folders/empty", &[]))), 2, &["it has no .js"]);
}

#[test]
fn what_cannot_be_loaded_is_named_with_its_line() {
    for (name, source, message) in [
        ("syntax.js", changed(JS, &[("route.at(-1);", "route.at(-1));")]), "(at line 9 of syntax.js)"),
        ("twice.js", changed(JS, &[("const route", "let route;\nconst route")]), "(at line 9 of twice.js)"),
        ("syntax.py", changed(PYTHON, &[("in queue:", "in queue")]), "(at line 9 of syntax.py)"),
        ("syntax.rb", changed(RUBY, &[("@finish = finish", "@finish = )")]), "(at line 7 of syntax.rb)"),
        ("missing.js", format!("require('./board');\n{JS}"), "needs ./board"),
        ("typed.js", changed(JS, &[("(start, end) {", "(start: number[], end: number[]) {")]), "TypeScript"),
        ("deep.js", "[".repeat(900_000), "nested too deeply"),
        ("long.js", format!("1{}", "+1".repeat(400_000)), "Give the call"),
        ("notes.txt", String::new(), "give a command after --"),
    ] {
        assert_says(text(name, &source, &[]), 2, &[message]);
    }
}

#[test]
fn a_program_may_clear_the_screen() {
    let clearing = "import os\n    os.write(1, b'\\x1b[H\\x1b[2J')\n    queue = [";
    assert_passes("clears.py", &changed(PYTHON, &[("queue = [", clearing)]));
}
