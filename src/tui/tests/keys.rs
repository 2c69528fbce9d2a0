//! Other keyboards, and the keys that the help names.

use super::{freecell::on_table, player::Player};
use crate::games::{DELIGHT, EIGHT_OFF, FREECELL, SEAHAVEN};

const AZERTY: &str =
    "[keys]\npile-1 = '&'\npile-2 = 'é'\npile-6 = '-'\nshorter = ')'\nopen-1 = 'j'";

impl Player {
    /// The help ends its rules with these keys, which may wrap.
    #[track_caller]
    fn names_keys(&mut self, keys: &str) -> &mut Self {
        let text = self.text();
        let (_, rest) = text.split_once("left:").unwrap();
        let (listed, _) = rest.split_once("\n\n").unwrap();
        assert_eq!(Vec::from_iter(listed.split_whitespace()).join(" "), keys);
        self
    }
}

#[test]
fn the_piles_have_the_keys_that_the_player_gives_them_on_every_screen() {
    let mut player = Player::at(AZERTY, FREECELL, 1);
    player.press("1").misses("Holding").press("é").sees("[j]");
    player.press("j").has_moved("9♣ to an open").press("-b").has_moved("3♦ to an open");
    player.press("?").names_keys("& é 3 4 5 - 7 8 j b c d");
    player.press("S-").sees("Idiot's Delight").press("m").sees("- Idiot's Delight");
    player.press("L\r").reads("Press & to pick up");
    player.press("m-").sees("easy deal");
    Player::at(AZERTY, DELIGHT, 1).press("&é").has_moved("discard 2♦ as J♦ is higher");
}

#[test]
fn a_russian_letter_is_the_key_in_its_place_unless_it_is_bound_or_is_text() {
    let mut player = Player::freecell(1);
    player.press("1ф2и").sees("moves 2").press("г").sees("moves 1").press("Г").sees("moves 2");
    player.press("/л").hears("Each king").press("Кн").sees("moves 0");
    player.press("пф").hears("deal: ф_");
    Player::delight(1).press("в").sees("deck 44").press("ь").sees("Carry on");
    Player::at("[keys]\nundo = 'ф'", FREECELL, 1).press("1aф").sees("moves 0");
}

#[test]
fn the_help_names_the_keys_of_the_table_in_play_and_no_others() {
    Player::freecell(1).press("?").names_keys("1 2 3 4 5 6 7 8 a b c d").sees("hold fewer");
    let mut seahaven = Player::at("", SEAHAVEN, 1);
    seahaven.press("?").names_keys("1 2 3 4 5 6 7 8 9 0 a b c d").misses("hold fewer");
    Player::at("", EIGHT_OFF, 1).press("?").names_keys("1 2 3 4 5 6 7 8 a b c d e x y z");
    on_table(5, 0, 1).press("?").names_keys("1 2 3 4 5").misses("put it in a free open");
    Player::delight(1).press("?").names_keys("1 2 3 4");
}

#[test]
fn the_key_bar_offers_no_key_that_a_prompt_keeps() {
    for (keys, bar) in
        [("g", "Enter go  Esc stay"), ("mg", "Enter go  Esc stay"), ("/", "Esc never mind")]
    {
        assert_eq!(Player::freecell(1).press(keys).row(23).trim(), bar);
    }
}

#[test]
fn a_button_whose_key_is_taken_is_there_to_be_clicked() {
    let mut player = Player::with("[keys]\nundo = 'Tab'");
    player.sees("Enter go  [more]  S").press("S").click("[page]").sees("[History]");
}
