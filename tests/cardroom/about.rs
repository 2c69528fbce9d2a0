//! What the program says about itself.

use crate::home::Home;

#[test]
fn it_has_a_version_and_help_with_examples() {
    let home = Home::new();
    let version = concat!("cardroom ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(home.run("--version", "").out, version);
    assert!(home.run("--help", "").out.contains("Examples:\n  cardroom klondike"));
    assert!(home.run("solve --help", "").out.contains("Examples:\n  cardroom solve"));
}

#[test]
fn each_shell_gets_completions() {
    let home = Home::new();
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = home.run(&format!("completions {shell}"), "");
        assert!(script.status == 0 && script.out.contains("single-card"), "{shell}");
    }
    assert_eq!(home.run("completions csh", "").status, 2);
}

#[test]
fn the_manuals_headless_example_is_the_one_that_is_run() {
    let example = format!("```rust\n{}```", include_str!("../controllers.rs"));
    assert!(include_str!("../../docs/headless.md").contains(&example));
}
