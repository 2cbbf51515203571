//! `check`, run on right and wrong programs. The wrong ones are the examples with one change.
#![cfg(all(feature = "cli", unix))]

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

const COMMAND: &str = env!("CARGO_BIN_EXE_hill-and-stones");

#[derive(Debug)]
struct Report {
    status: i32,
    input: String,
    messages: String,
}

impl Report {
    #[track_caller]
    fn assert_fault(&self, input: &str, words: &[&str]) {
        assert_eq!((self.status, self.input.as_str()), (1, input), "{}", self.messages);
        for word in words {
            assert!(self.messages.contains(word), "no “{word}” in: {}", self.messages);
        }
    }
}

fn check(arguments: &[&str]) -> Report {
    let ended = Command::new(COMMAND).arg("check").args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Report {
        status: ended.status.code().unwrap(),
        input: text(ended.stdout),
        messages: text(ended.stderr),
    }
}

/// In the script, `$0` is the command.
fn check_script(game: &str, timeout: &str, script: &str) -> Report {
    check(&[game, "--timeout", timeout, "--", "sh", "-c", script, COMMAND])
}

fn lacks_compiler() -> bool {
    let lacking = Command::new("c++").arg("--version").output().is_err();
    if lacking {
        assert!(std::env::var_os("CI").is_none(), "CI needs a C++ compiler");
        // The test runner would hide `eprintln!`.
        std::io::Write::write_all(&mut std::io::stderr(), b"skipped: no C++ compiler\n").unwrap();
    }
    lacking
}

fn compile(game: &str, changes: &[(&str, &str)], folder: &Path) -> PathBuf {
    let example = format!("{}/examples/solutions/{game}.cpp", env!("CARGO_MANIFEST_DIR"));
    let mut source = std::fs::read_to_string(example).unwrap();
    for (from, to) in changes {
        assert!(source.contains(from), "{from}");
        source = source.replace(from, to);
    }
    let (file, program) = (folder.join("solution.cpp"), folder.join("solution"));
    std::fs::write(&file, source).unwrap();
    assert!(
        Command::new("c++").arg("-w").arg(file).arg("-o").arg(&program).status().unwrap().success()
    );
    program
}

fn check_example(game: &str, changes: &[(&str, &str)]) -> Report {
    let folder = tempfile::tempdir().unwrap();
    check(&[game, "--timeout", "60", "--", compile(game, changes, folder.path()).to_str().unwrap()])
}

#[test]
fn the_examples_pass() {
    if lacks_compiler() {
        return;
    }
    for game in ["hill", "stones"] {
        let report = check_example(game, &[]);
        assert_eq!((report.status, report.input.as_str()), (0, ""), "{report:?}");
        assert!(report.messages.starts_with("Passed all"), "{report:?}");
    }
}

#[test]
fn published_wrong_hill_rules_are_caught() {
    if lacks_compiler() {
        return;
    }
    let swaps_the_verdict =
        [("k == 2 ? 0 : -1", "-1"), ("sum != 0", "(sum != 0) != (k == 2 && n % 2 == 1)")];
    check_example("hill", &swaps_the_verdict).assert_fault(
        "3 2\n2 3 4\n",
        &["Expected: Alice", "Actual:   Bob", "2 → 1", "#v=1&game=hill&step=0&position=2+3*+4"],
    );
    check_example("hill", &[("k == 2 ?", "k % 2 == 0 ?")]).assert_fault("5 4\n1 2 3 4 5\n", &[]);
    check_example("hill", &[("k == 2 ? 0 : -1", "-1")]).assert_fault("3 2\n1 2 3\n", &[]);
    check_example("hill", &[("k == 1 || ", "")]).assert_fault("2 1\n1 2\n", &["straight"]);
}

#[test]
fn wrong_stone_programs_are_caught() {
    if lacks_compiler() {
        return;
    }
    let stone = "n == 2 * k + 1 ? k : 1";
    // "Always move your rearmost stone."
    check_example("stones", &[(stone, "1")]).assert_fault(
        "5 2\n",
        &["Expected: Case 1: Alice 2", "Actual:   Case 1: Alice 1", "rightmost"],
    );
    check_example("stones", &[(stone, "k")]).assert_fault("6 2\n", &["Only stone 1"]);
    check_example("stones", &[(stone, "n % 2 ? k : 1")]).assert_fault("7 2\n", &[]);
    check_example("stones", &[("k == 1 && ", "")]).assert_fault("5 2\n", &[]);
    check_example("stones", &[("n % 2 == 1", "n == 3")]).assert_fault("5 1\n", &[]);
}

#[test]
fn faults_on_large_cases_are_shrunk() {
    if lacks_compiler() {
        return;
    }
    check_example("stones", &[("int stone", "short stone")]).assert_fault("65537 32768\n", &[]);
    check_example("hill", &[("int sum", "unsigned char sum")]).assert_fault("2 2\n1 258\n", &[]);
    check_example("hill", &[("int sum", "short sum")]).assert_fault("2 2\n1 65538\n", &[]);
    let lowest_cell = [("int sum", "if (cell[n] == 99999) return 1; int sum")];
    check_example("hill", &lowest_cell).assert_fault("1 1\n99999\n", &[]);
    let crowd = Vec::from_iter((1..=101).map(|cell| cell.to_string())).join(" ");
    check_example("hill", &[("int sum", "if (n > 100) return 3; int sum")])
        .assert_fault(&format!("101 1\n{crowd}\n"), &["exit status: 3"]);
}

#[test]
fn faults_that_need_an_earlier_case_are_caught() {
    if lacks_compiler() {
        return;
    }
    let left_over = ["passes on its own"];
    check_example("hill", &[("int sum", "static int sum")])
        .assert_fault("1 1\n1\n2 2\n1 2\n", &left_over);
    check_example("stones", &[("number++", "number = 1")])
        .assert_fault("3 1\n3 1\n", &["case number"]);
    // Only a small case after a larger one shows this.
    let stale = [("sum != 0", "sum != 0 || cell[n + 1] > 0")];
    check_example("hill", &stale).assert_fault("3 1\n1 2 3\n2 2\n1 2\n", &left_over);
}

#[test]
fn line_endings_trailing_spaces_and_debugging_output_are_forgiven() {
    let script = r#"echo thinking >&2; "$0" judge stones | awk '{ printf "%s  \r\n", $0 }'; echo"#;
    assert_eq!(check_script("stones", "60", script).status, 0);
}

#[test]
fn a_slip_of_format_is_not_called_a_wrong_answer() {
    let report = check_script("hill", "60", r#""$0" judge hill | tr A-Z a-z"#);
    report.assert_fault("1 1\n1\n", &["letter case"]);
    assert!(!report.messages.contains("Wrong answer"));
}

#[test]
fn crashes_hangs_and_floods_are_caught() {
    check_script("stones", "60", "echo 'out of range' >&2; kill -SEGV $$")
        .assert_fault("3 1\n", &["SIGSEGV", "out of range", "(nothing)"]);
    check_script("stones", "60", r#""$0" judge stones; exit 1"#)
        .assert_fault("3 1\n", &["status: 1"]);
    check_script("stones", "0.2", "sleep 100").assert_fault("3 1\n", &["after 0.2 s"]);
    check_script("stones", "60", "yes").assert_fault("3 1\n", &["without end"]);
}

#[test]
fn a_fault_that_does_not_repeat_is_called_that() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(r#"mkdir '{}/once' || "$0" judge stones"#, folder.path().display());
    check_script("stones", "60", &script).assert_fault("3 1\n", &["on another run"]);
}

fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..1000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        condition()
    })
}

#[test]
fn no_process_is_left_behind() {
    let is_gone = |id: &str| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
        matches!(state.trim_ascii().first(), None | Some(b'Z'))
    };
    for (then, timeout, interrupt) in
        [("exit", "60", false), ("wait", "1", false), ("wait", "60", true)]
    {
        let list = tempfile::NamedTempFile::new().unwrap();
        let ids = || std::fs::read_to_string(&list).unwrap();
        let script = format!("sleep 100 & echo $! >> '{}'; {then}", list.path().display());
        let mut command = Command::new(COMMAND);
        command.args(["check", "hill", "--timeout", timeout, "--", "sh", "-c", &script]);
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| !ids().is_empty()));
        if interrupt {
            assert!(!is_gone(ids().trim()));
            Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
        }
        assert_eq!(child.wait().unwrap().code(), Some(if interrupt { 130 } else { 1 }));
        assert!(eventually(|| ids().lines().all(is_gone)), "{then}");
    }
}

#[test]
fn the_seed_chooses_the_cases() {
    let inputs = |seed| {
        let log = tempfile::NamedTempFile::new().unwrap();
        let script = format!(r#"tee -a '{}' | "$0" judge stones"#, log.path().display());
        let report =
            check(&["stones", "--timeout=60", "--seed", seed, "--", "sh", "-c", &script, COMMAND]);
        assert_eq!(report.status, 0);
        std::fs::read(log).unwrap()
    };
    assert!(inputs("5") == inputs("5") && inputs("5") != inputs("6"));
}

#[test]
fn bad_usage_exits_with_2() {
    for (arguments, cause) in [
        (&["hill", "--", "./no-such-program"][..], "Cannot start ./no-such-program"),
        (&["hill", "--", "Cargo.toml"], "write ./Cargo.toml"),
        (&["hill", "--lang", "zh", "--", "./no-such-program"], "无法启动"),
        (&["hill", "--timeout", "0", "--", "true"], "above 0"),
        (&["hill"], "<CMD>"),
    ] {
        let report = check(arguments);
        assert_eq!((report.status, report.input.as_str()), (2, ""));
        assert!(report.messages.contains(cause), "{report:?}");
    }
}

#[test]
fn a_closed_pipe_does_not_hide_a_fault() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ended = Command::new(COMMAND).args(["check", "hill", "--", "true"]).stdout(writer).output();
    assert_eq!(ended.unwrap().status.code(), Some(1));
}
