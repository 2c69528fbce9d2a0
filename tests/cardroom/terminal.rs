//! Full screen in a real terminal: whole games, and good manners.

use std::{fs, os::unix::fs::PermissionsExt, thread, time::Duration};

use nix::sys::signal::Signal;

use crate::{
    games::{DELIGHT_WIN, FREECELL_WIN, keys},
    home::{Home, PROGRAM},
    pty::{self, Pty},
};

/// A game that is ready for keys. The rest of its first frame may still be on its way.
fn table(home: &Home, extra: &str) -> Pty {
    let mut pty = home.terminal(&format!("freecell --deal 1 --no-autoplay {extra}"));
    pty.expect("moves 0");
    pty
}

/// All that is sent for a game that is quit at once.
fn all_sent(home: &Home, extra: &str) -> String {
    let mut pty = table(home, extra);
    pty.send("q");
    assert_eq!(pty.exit_status(), 0);
    String::from_utf8(pty.raw.clone()).unwrap()
}

#[test]
fn freecell_is_won_from_its_first_key() {
    let home = Home::new();
    let mut pty = table(&home, "");
    pty.send(&keys(FREECELL_WIN));
    pty.expect("You win");
}

#[test]
fn idiots_delight_is_won_from_the_menu() {
    let home = Home::new();
    let mut pty = home.terminal("");
    pty.expect("Solitaire");
    pty.send(&format!("6g4\r{}", keys(DELIGHT_WIN)));
    pty.expect("You win");
}

#[test]
fn text_mode_in_a_terminal_says_how_to_play() {
    let home = Home::new();
    let mut pty = home.terminal("delight --text --deal 7");
    pty.expect("Idiot's Delight, deal 7. Type D, S or R");
    pty.send("q\n");
    assert_eq!(pty.exit_status(), 0);
    assert!(!pty.raw.contains(&0x1b));
}

#[test]
fn every_way_out_restores_the_terminal() {
    let ways: [fn(&mut Pty); 5] = [
        |pty| pty.send("q"),
        |pty| pty.send("g1\x03"),
        |pty| pty.signal(Signal::SIGTERM),
        |pty| pty.signal(Signal::SIGINT),
        |pty| pty.signal(Signal::SIGHUP),
    ];
    for leave in ways {
        let home = Home::new();
        let mut pty = table(&home, "");
        assert!(pty.is_raw());
        leave(&mut pty);
        assert_eq!(pty.exit_status(), 0);
        pty.assert_restored();
    }
}

pub fn shell(home: &Home, script: &str) -> Pty {
    let mut command = pty::command("sh", home.path());
    command.args(["-c", script, PROGRAM]);
    let mut pty = Pty::spawn(command, (80, 24));
    pty.expect("moves 0");
    pty
}

#[test]
fn a_closed_terminal_ends_the_program_with_or_without_a_signal() {
    // In the second, the hang-up goes to the shell alone, which ignores it.
    for script in ["exec \"$0\" freecell", "trap '' HUP; \"$0\" freecell; exit"] {
        let home = Home::new();
        let mut pty = shell(&home, script);
        pty.hang_up();
        assert!(pty.exit_status() <= 1);
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_redraws_the_game() {
    let home = Home::new();
    let mut pty =
        shell(&home, "set -m; \"$0\" freecell --deal 1; echo at the shell; read line; fg");
    pty.send("1a\x1a");
    pty.expect("at the shell");
    pty.assert_restored();
    pty.send("\n");
    pty.until(|pty| pty.text().contains("moves 1") && pty.is_raw());
    pty.send("2b");
    pty.expect("moves 2");
    assert_ne!(pty.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn a_small_window_says_what_it_needs_and_recovers() {
    let home = Home::new();
    let mut pty = table(&home, "");
    pty.resize((40, 10));
    pty.expect("Needs 50×16. This window is 40×10.");
    pty.resize((120, 35));
    pty.expect("p watch");
}

#[test]
fn a_long_burst_of_keys_is_played_to_its_end() {
    let home = Home::new();
    let mut pty = table(&home, "");
    let keys = keys(FREECELL_WIN);
    pty.send(&format!("{}{}{}", &keys[..2], "uU".repeat(1500), &keys[2..]));
    pty.expect("You win");
}

#[test]
fn a_key_release_is_not_a_key_and_a_quick_esc_is() {
    let home = Home::new();
    let mut pty = table(&home, "");
    // The release of `q`, then Esc and `2` in one read.
    pty.send("\x1b[113;1:3u1\x1b2a");
    pty.until(|pty| pty.text().lines().nth(2).unwrap().contains("9♣"));
}

#[test]
fn the_mouse_drags_a_card_unless_it_is_turned_off() {
    let home = Home::new();
    let mut pty = table(&home, "--no-animation");
    pty.send("\x1b[<35;9;9M\x1b[<0;500;500M\x1b[<0;4;16M\x1b[<32;5;9M\x1b[<0;4;4m");
    pty.until(|pty| pty.text().lines().nth(2).unwrap().contains("6♠"));
    assert!(!all_sent(&home, "--no-mouse").contains("1006h"));
}

#[test]
fn colour_is_sent_only_as_deep_as_the_terminal_takes_it() {
    for (setting, expected) in [
        ("COLORTERM=truecolor", "8;2;"),
        ("", "8;5;"),
        ("NO_COLOR=1 --color always", "8;5;"),
        ("TERM=xterm", "[42m"),
        ("NO_COLOR=1", ""),
        ("--color never", ""),
    ] {
        let home = Home::new();
        let sent = all_sent(&home, setting);
        for code in ["8;2;", "8;5;", "[42m", "[;m"] {
            assert_eq!(sent.contains(code), code == expected, "{setting}: {code}");
        }
    }
}

#[test]
fn without_colour_red_cards_are_reversed() {
    let home = Home::new();
    let mut pty = table(&home, "NO_COLOR=1");
    pty.until(|pty| ["♠", "♥", "♦", "♣"].iter().all(|suit| pty.text().matches(suit).count() >= 13));
    let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let cells: Vec<_> = cells.filter_map(|(row, column)| pty.screen().cell(row, column)).collect();
    for (suit, is_red) in [("♠", false), ("♥", true), ("♦", true), ("♣", false)] {
        let of_suit = cells.iter().filter(|cell| cell.contents() == suit);
        let looks: Vec<_> = of_suit.map(|cell| cell.inverse()).collect();
        assert!(looks.iter().all(|&is_reversed| is_reversed == is_red));
    }
}

#[test]
fn a_locale_without_utf8_gets_ascii_from_deal_to_win() {
    for setting in ["LC_ALL=C", "--ascii"] {
        let home = Home::new();
        let mut pty = table(&home, setting);
        pty.expect("10D");
        pty.send(&keys(FREECELL_WIN));
        pty.expect("You win");
        assert!(pty.raw.is_ascii());
    }
}

#[test]
fn flags_override_the_config() {
    let home = Home::new();
    home.write("config.toml", "suit-letters = true\ncolor = 'always'\n[keys]\nmenu = 'x'");
    let mut pty = table(&home, "--color never");
    pty.expect("10D");
    pty.expect("x menu");
    assert_eq!(pty.screen().cell(0, 0).unwrap().bgcolor(), vt100::Color::Default);
}

#[test]
fn a_mistake_in_the_config_is_shown_and_swallows_no_key() {
    let home = Home::new();
    home.write("config.toml", "suit-letters = true\ntheme = 'plaid'");
    let mut pty = table(&home, "");
    pty.expect("line 2");
    pty.expect("10D");
    pty.send("1a");
    pty.expect("moves 1");
}

#[test]
fn pictures_go_to_a_terminal_that_offers_them_unless_something_says_no() {
    let kitty = "\x1b_Ga=p";
    let sixel = "\x1bP0;1q";
    for (terminal, setting, expected) in [
        (pty::KITTY, "", kitty),
        (pty::SIXEL, "", sixel),
        (pty::KITTY, "--graphics sixel", sixel),
        (pty::PLAIN, "", ""),
        (pty::KITTY, "--graphics off", ""),
        (pty::KITTY, "--ascii", ""),
        (pty::KITTY, "NO_COLOR=1", ""),
        (pty::KITTY, "TMUX=1", kitty),
        (pty::SIXEL, "TMUX=1", ""),
        (pty::SIXEL, "ZELLIJ=0", ""),
    ] {
        let home = Home::new();
        let mut pty = home.terminal_of((80, 24), terminal, &format!("freecell {setting}"));
        pty.until(|pty| {
            pty.text().contains("moves 0") && String::from_utf8_lossy(&pty.raw).contains(expected)
        });
        pty.send("q");
        assert_eq!(pty.exit_status(), 0);
        let sent = String::from_utf8_lossy(&pty.raw);
        for protocol in [kitty, sixel] {
            assert_eq!(sent.contains(protocol), protocol == expected, "{setting}");
        }
        assert_eq!(sent.rfind("\x1b_Ga=d,d=I") > sent.rfind(kitty), expected == kitty, "{setting}");
    }
}

fn count(pty: &Pty, sequence: &str) -> usize {
    String::from_utf8_lossy(&pty.raw).matches(sequence).count()
}

#[test]
fn a_resize_asks_for_the_cell_size_again() {
    let home = Home::new();
    let mut pty = home.terminal_of((80, 24), pty::SIXEL, "freecell");
    pty.expect("moves 0");
    assert_eq!(count(&pty, "\x1b[16t"), 1);
    pty.resize((90, 30));
    pty.until(|pty| count(pty, "\x1b[16t") == 2);
}

#[test]
fn kittys_query_waits_for_a_name_that_is_no_multiplexers() {
    const TMUX: pty::Answers = &[("\x1b[c", "\x1bP>|tmux 3.3a\x1b\\\x1b[?1;2c")];
    for (terminal, queries) in [(pty::KITTY, 1), (TMUX, 0), (pty::PLAIN, 0)] {
        let home = Home::new();
        let mut pty = home.terminal_of((80, 24), terminal, "freecell");
        pty.expect("moves 0");
        pty.send("q");
        assert_eq!((pty.exit_status(), count(&pty, "a=q")), (0, queries));
    }
}

/// A script stands in for tmux's command, and says what is in a file. So does its socket.
#[test]
fn under_tmux_the_cards_follow_whichever_terminal_is_attached() {
    let home = Home::new();
    let set_mode = |name, mode| {
        fs::set_permissions(home.path().join(name), fs::Permissions::from_mode(mode)).unwrap()
    };
    let tmux = "#!/bin/sh\necho >>asked; echo \"$(cat device)|on|@1|80x24|0|0|1\"; cat client\n";
    home.write("bin/tmux", tmux).write("socket", "");
    set_mode("bin/tmux", 0o755);
    let attach = |name: Option<&str>| {
        let client = name.map(|name| format!("1|0|@1|@1 |10|20|1|RGB|xterm|{name}\n"));
        home.write("new", client.unwrap_or_default());
        fs::rename(home.path().join("new"), home.path().join("client")).unwrap();
        set_mode("socket", if name.is_some() { 0o700 } else { 0o600 });
    };
    attach(None);
    let script = "tty >device; TMUX=socket,0,0 TMUX_PANE=%1 PATH=bin:$PATH exec \"$0\" freecell";
    let mut pty = shell(&home, script);
    pty.expect("♠");
    thread::sleep(Duration::from_secs(3));
    let questions = fs::read_to_string(home.path().join("asked")).unwrap().len();
    assert!(questions <= 2, "tmux was asked {questions} times, with nothing changed");

    attach(Some("kitty(0.35.2)"));
    pty.expect("\u{10eeee}");
    let first = String::from_utf8_lossy(&pty.raw).into_owned();
    let upload = &first[first.find("a=T,U=1,i=").unwrap()..][..20];
    // This tmux says that it has passed nothing on.
    pty.until(|pty| count(pty, upload) >= 3);
    attach(None);
    pty.until(|pty| pty.text().contains('♠') && !pty.text().contains('\u{10eeee}'));
}
