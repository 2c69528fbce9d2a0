//! `--text`, and how the command line reaches it.

use std::io::Write;

use crate::{
    games::{DELIGHT_WIN, GAMES},
    home::Home,
};

#[test]
fn redirection_falls_back_to_the_protocol_and_leaves_no_file() {
    let home = Home::new();
    let piped = home.run("freecell --deal 1", "C1 7 O1 q");
    assert_eq!((piped.status, piped.err.as_str()), (0, ""));
    assert!(piped.out.contains("\nO1: 6♠\n") && piped.out.ends_with("Game quit prematurely.\n"));
    assert_eq!(home.run("freecell --deal 1 --text", "C1 7 O1 q").out, piped.out);
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn ascii_changes_the_suits_to_letters_and_nothing_else() {
    let home = Home::new();
    for game in GAMES {
        let play =
            |flag| home.run(&format!("{game} --text --deal 1 {flag}"), "C1 1 C2 S1 9C q").out;
        assert_eq!(play("--ascii"), cardroom_cards::Suit::symbols_to_letters(&play("")));
        assert!(play("--ascii").is_ascii() && play("--ascii").contains("Invalid move"));
    }
    let refused = home.write("deck", "AS AS").run("freecell --ascii --deck deck", "");
    assert!(refused.err.contains("AS is repeated"), "{refused:?}");
}

#[test]
fn a_game_that_is_not_named_is_dealt_as_the_menu_deals_it() {
    for (game, title) in
        [("freecell", ", deal"), ("bakers", "winnable deal"), ("aces-up", "easy deal")]
    {
        let said = Home::new().run(&format!("{game} --speak"), "q").out;
        assert!(said.lines().next().unwrap().contains(title), "{said}");
    }
}

#[test]
fn a_whole_deal_of_idiots_delight_is_won() {
    let outcome = Home::new().run("idiots-delight --deal 4", DELIGHT_WIN);
    assert_eq!(outcome.status, 0);
    assert!(outcome.out.ends_with("You win!\n") && !outcome.out.contains("Invalid"));
}

#[test]
fn the_table_flags_reach_the_rules() {
    let play = |rule| {
        let args = format!("freecell --deal 1 --cascades 52 --opens 1 {rule}");
        Home::new().run(&args, "C27 1 C1 C1 1 C14 q").out
    };
    assert!(play("").contains("\nO1:\nC1: J♦\n") && !play("").contains("Invalid"));
    assert!(play("--single-card").contains("one card at a time"));
}

#[test]
fn a_deck_is_dealt_in_its_order_unless_it_is_shuffled() {
    let home = Home::new();
    let suits = ["S", "H", "D", "C"]
        .map(|suit| "A23456789TJQK".chars().map(move |rank| format!("{rank}{suit} ")));
    home.write("deck", suits.into_iter().flatten().collect::<String>());
    let ordered = home.run("freecell --deck deck", "q").out;
    assert!(ordered.contains("\nC1: A♠, 9♠, 4♥, Q♥, 7♦, 2♣, 10♣\n"));
    let shuffled = home.run("freecell --deck deck --shuffle", "q").out;
    assert!(shuffled != ordered && shuffled.len() == ordered.len());
}

#[test]
fn a_game_that_cannot_start_says_only_that_and_gives_its_reason_on_standard_error() {
    let home = Home::new();
    home.write("short", "AS 2S 3S").write("wrong", "AS\nZZ");
    for (args, reason) in [
        ("freecell --cascades -8", "a table has 4 to 1000 cascades"),
        ("freecell --cascades 99999999999999999999", "a table has 4 to 1000 cascades"),
        ("freecell --opens 0", "needs at least 1 open"),
        ("freecell --deck short", "short: 4♠, 5♠"),
        ("freecell --deck absent", "absent: "),
        ("delight --deck short", "multiple of four"),
        ("delight --deck wrong", "wrong, line 2: \"ZZ\" is not a card"),
    ] {
        let outcome = home.run(args, "q");
        assert_eq!(outcome.status, 1, "{args}");
        assert_eq!(outcome.out, "Could not start game.\n", "{args}");
        assert!(outcome.err.contains(reason), "{outcome:?}");
    }
}

#[test]
fn a_wrong_call_has_status_two() {
    for args in [
        "",
        "freecell --deal 0",
        "freecell --opens few",
        "delight --opens 2",
        "freecell --deal 1 --shuffle",
    ] {
        let outcome = Home::new().run(args, "");
        assert!(outcome.status == 2 && outcome.out.is_empty() && !outcome.err.is_empty(), "{args}");
    }
}

#[test]
fn input_that_ends_or_never_does_has_status_one() {
    let cases = [("C1 7".to_owned(), "input ended"), ("C".repeat(1 << 20), "limit of 4096 bytes")];
    for (input, reason) in cases {
        let outcome = Home::new().run("freecell", input);
        assert!(outcome.status == 1 && outcome.err.contains(reason), "{outcome:?}");
    }
}

#[test]
fn a_closed_output_pipe_ends_the_program_quietly() {
    let home = Home::new();
    let mut child = home.command("freecell --deal 1").spawn().unwrap();
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(b"x\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(unix)]
#[test]
fn input_after_a_quit_is_left_for_the_next_program() {
    let home = Home::new();
    home.write("input", "q\nthe rest");
    for script in [
        "(\"$0\" freecell >/dev/null; cat) <input",
        "cat input | (\"$0\" freecell >/dev/null; cat)",
    ] {
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", script, crate::home::PROGRAM]).current_dir(home.path()).output();
        assert_eq!(output.unwrap().stdout, b"the rest");
    }
}
