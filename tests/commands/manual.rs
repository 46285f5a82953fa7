//! Shell completions and man pages.

use std::fs;

use predicates::str::contains;

use crate::runner::run;

#[test]
fn each_shell_completes_the_options_of_every_command() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&format!("completions {shell}"), "").success();
        script.stdout(contains("first-row")).stdout(contains("specials"));
    }
    run("completions sh", "").code(2).stderr(contains("bash"));
}

#[test]
fn every_command_has_a_man_page() {
    run("man", "").success().stdout(contains(".TH gridlight 1"));
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("man1");
    assert_cmd::cargo_bin_cmd!().arg("man").arg(&folder).assert().success();
    let page = fs::read_to_string(folder.join("gridlight-match3-simulate.1")).unwrap();
    assert!(page.contains("specials"));
}
