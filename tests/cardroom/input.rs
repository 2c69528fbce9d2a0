//! Terminals that answer late or never, stall, lack symbols or colours, and jobs that are stopped.

use std::{fs, thread, time::Duration};

use nix::sys::signal::Signal;

use crate::{
    home::Home,
    pty::{PLAIN, Pty},
    terminal::shell,
};

const GAME: &str = "freecell --deal 1 --no-autoplay --no-animation";

fn sent(pty: &Pty) -> String {
    String::from_utf8_lossy(&pty.raw).into_owned()
}

#[test]
fn a_terminal_that_never_answers_is_played_in_and_a_late_answer_is_heeded() {
    let home = Home::new();
    let mut pty = home.terminal_of((80, 24), &[], &format!("{GAME} TERM=xterm"));
    pty.expect("moves 0");
    assert!(!sent(&pty).contains("8;2;"));
    pty.send("1\x1bP>|XTerm(379)\x1b\\\x1b[?64;1;22ca");
    pty.expect("moves 1");
    pty.until(|pty| sent(pty).contains("8;2;"));
}

#[test]
fn a_mouse_that_only_moves_leaves_a_held_card_in_hand() {
    let home = Home::new();
    let mut pty = home.terminal(GAME);
    pty.expect("moves 0");
    let sweep: String = (1..=80).map(|column| format!("\x1b[<35;{column};10M")).collect();
    pty.send(&format!("2{sweep}a"));
    pty.until(|pty| pty.text().lines().take(8).any(|line| line.contains("9♣")));
    pty.expect("moves 1");
}

#[test]
fn esc_and_then_a_mouse_report_plays_no_move() {
    let home = Home::new();
    let mut pty = home.terminal(GAME);
    pty.expect("moves 0");
    pty.send("3\x1b\x1b[<35;11;10M\x1b[E2a");
    pty.until(|pty| pty.text().lines().take(8).any(|line| line.contains("9♣")));
    pty.expect("moves 1");
}

#[test]
fn where_symbols_would_be_wide_or_missing_others_are_drawn() {
    let home = Home::new();
    let mut wide = home.terminal_of((80, 24), &[("\x1b[6n", "\x1b[2;7R\x1b[?62c")], GAME);
    wide.until(|pty| pty.text().contains("10D") && pty.text().is_ascii());

    let mut console = home.terminal(&format!("{GAME} TERM=linux"));
    console.expect("10D");
    console.send("6a6b6h1?q");
    assert_eq!(console.exit_status(), 0);
    assert!(!sent(&console).contains(|character| "♠♥♦♣►◄★⌂▀▄".contains(character)));
}

#[test]
fn a_window_of_no_size_is_80_by_24() {
    let home = Home::new();
    let mut pty = home.terminal_of((0, 0), PLAIN, GAME);
    pty.until(|pty| {
        pty.text().lines().nth(23).is_some_and(|line| line.trim_end().ends_with("q quit"))
    });
}

#[test]
fn ctrl_h_is_backspace_and_ctrl_l_redraws() {
    let home = Home::new();
    let mut pty = home.terminal(GAME);
    pty.expect("moves 0");
    pty.send("g618\x087\r");
    pty.expect("deal 617");
    let clears = sent(&pty).matches("\x1b[2J").count();
    pty.send("\x0c");
    pty.until(|pty| {
        sent(pty).matches("\x1b[2J").count() > clears && pty.text().contains("deal 617")
    });
}

#[test]
fn a_report_that_is_on_its_way_at_the_end_does_not_reach_the_shell() {
    let home = Home::new();
    let mut pty = shell(&home, "\"$0\" freecell; echo over; read line; echo \"got <$line>\"");
    pty.answers = &[("\x1b[?1000l", "\x1b[<0;5;5m"), ("\x1b[c", "\x1b[?62c")];
    pty.send("q");
    pty.expect("over");
    pty.send("typed\n");
    pty.expect("got <typed>");
}

#[test]
fn a_stalled_terminal_stops_neither_saves_nor_a_signal_and_is_given_back() {
    let home = Home::new();
    let mut pty = home.terminal_of((300, 100), PLAIN, &format!("{GAME} COLORTERM=truecolor"));
    pty.expect("moves 0");
    for _ in 0..30 {
        pty.send("\x0c");
        thread::sleep(Duration::from_millis(15));
    }
    pty.send("1a");
    assert!((0..3000).any(|_| home.run("export freecell", "").out.contains("moves: 1a")));
    pty.signal(Signal::SIGTERM);
    assert_eq!(pty.exit_status_unread(), 0);
    pty.exit_status();
    pty.assert_restored();
}

/// The game runs as a job of a shell, which goes on to `then` once the job has stopped.
fn job(home: &Home, then: &str) -> Pty {
    let game = "sh -c 'echo $$ >id; exec \"$0\" freecell' \"$0\"";
    shell(home, &format!("set -m; {game}; echo at the shell; read line; {then}"))
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back() {
    let home = Home::new();
    let mut pty = job(&home, "fg");
    let id = fs::read_to_string(home.path().join("id")).unwrap().trim().parse().unwrap();
    nix::sys::signal::kill(nix::unistd::Pid::from_raw(id), Signal::SIGTSTP).unwrap();
    pty.expect("at the shell");
    pty.assert_restored();
    pty.send("\n");
    pty.expect("moves 0");
}

#[test]
fn a_suspended_game_can_be_killed() {
    let home = Home::new();
    let mut pty = job(&home, "kill %1; bg; wait %1; echo ended with $?");
    pty.send("\x1a");
    pty.expect("at the shell");
    pty.send("\n");
    pty.expect("ended with 0");
    pty.assert_restored();
}

#[test]
fn ctrl_z_with_no_shell_to_go_back_to_plays_on() {
    let home = Home::new();
    let mut pty = home.terminal(GAME);
    pty.expect("moves 0");
    pty.send("\x1a");
    pty.until(|pty| sent(pty).matches("?1049h").count() == 2 && pty.text().contains("moves 0"));
    pty.send("1a");
    pty.expect("moves 1");
}

#[test]
fn a_wrong_argument_is_echoed_as_text_with_its_cause() {
    let home = Home::new();
    for args in ["freecell --deal \x1b]0;x\x07", "freecell --theme \x1b]0;x\x07", "\x1b]0;x\x07"] {
        let mut pty = home.terminal(args);
        assert_eq!(pty.exit_status(), 2);
        assert!(!pty.raw.contains(&7) && pty.text().contains(r"\u{1b}]0;x"), "{args:?}");
    }
    for args in ["freecell --deal -1", "deal delight -1", "solve freecell --deal -1..5"] {
        let outcome = home.run(args, "");
        assert!(outcome.status == 2 && outcome.err.contains("from 1 to 8589934591"), "{outcome:?}");
    }
}
