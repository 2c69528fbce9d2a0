//! Keeps the man pages in `assets/man` true to `--help`. To make them again:
//!
//! `UPDATE_EXPECT=1 cargo test man_pages`

use clap::Command;
use clap_mangen::{
    Man,
    roff::{Roff, roman},
};

use super::call;
use crate::games;

/// What only the main page has.
const FILES: &str = r"
.SH ENVIRONMENT
.TP
.B CARDROOM_HOME
One folder for the config, saves and results, in place of those below.
.TP
.B NO_COLOR
Draw without colour.
.SH FILES
.TP
.I ~/.config/cardroom/config.toml
Settings and key bindings.
.TP
.I ~/.local/share/cardroom
Saved games and results.
.TP
.I /usr/share/doc/cardroom
The manual.
.SH EXIT STATUS
0 for a game won, lost or quit, and for any verdict.
1 for a game that could not start, input that ended mid-game, a bad file or a replay that does not win.
2 for a wrong call.
";

/// clap_mangen would run the examples together as prose, so they are set apart here.
fn page(command: &Command) -> String {
    let mut page = Vec::new();
    let bare = command.clone().after_help(None).version(None);
    Man::new(bare).section("6").source("cardroom").render(&mut page).unwrap();
    let mut examples = Roff::new();
    examples.control("SH", ["EXAMPLES"]).control("nf", []);
    for line in command.get_after_help().unwrap().to_string().lines().skip(1) {
        examples.text([roman(line.trim())]);
    }
    String::from_utf8(page).unwrap() + &examples.control("fi", []).to_roff()
}

#[test]
fn man_pages_are_up_to_date() {
    let mut main = call::command(games::ALL).disable_help_subcommand(true);
    main.build();
    let parts = main.get_subcommands().map(|it| (format!("cardroom-{}", it.get_name()), page(it)));
    for (name, page) in parts.chain([("cardroom".to_owned(), page(&main) + FILES.trim_start())]) {
        let path = format!("{}/assets/man/{name}.6", env!("CARGO_MANIFEST_DIR"));
        expect_test::expect_file![path].assert_eq(&page);
    }
}
