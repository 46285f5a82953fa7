//! Runs `gridlight` as a user would.

use assert_cmd::{Command, assert::Assert};

/// The arguments are separated by single spaces.
pub fn run(arguments: &str, input: impl Into<Vec<u8>>) -> Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlight"));
    command.args(arguments.split(' ')).write_stdin(input).assert()
}

/// The answers of `solve --json` to the puzzles in `text`, once `verify` has agreed with each
/// grid that `solve` prints for them.
pub fn verified_answers(text: &str, options: &str) -> Vec<serde_json::Value> {
    let folder = tempfile::tempdir().unwrap();
    let presses = folder.path().join("presses.txt");
    let with_presses = |arguments: String| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridlight"));
        command.args(arguments.split_whitespace()).arg(&presses).write_stdin(text).assert()
    };
    let solved = run(format!("solve - --json {options}").trim(), text);
    let lines = String::from_utf8(solved.get_output().stdout.clone()).unwrap();
    let answers: Vec<serde_json::Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let status = i32::from(answers.iter().any(|answer| answer["solvable"] == false));
    solved.code(status);

    let verdict = |answer: &serde_json::Value| match answer["solvable"] == true {
        true => "correct\n",
        false => "no solution: the grid is a valid certificate\n",
    };
    with_presses(format!("solve - {options} -o")).code(status).stdout("");
    with_presses(format!("verify - {options} --presses"))
        .code(status)
        .stdout(answers.iter().map(verdict).collect::<String>());
    answers
}

/// The proven fewest presses of each puzzle in `text`, or `None` where there is no solution.
pub fn fewest(text: &str, options: &str) -> Vec<Option<u64>> {
    let count = |answer: serde_json::Value| {
        assert_eq!(answer["solvable"] == true, answer["proven_fewest"] == true, "{answer}");
        answer["count"].as_u64()
    };
    verified_answers(text, options).into_iter().map(count).collect()
}
