use cardroom_solver::Cancel;
use cardroom_table::Move;

use super::PYRAMID;
use crate::{
    coach::{Findings, NoLine, Rewind},
    play::{Autoplay, History},
    testing::{
        rows::{assert_no_hint_names_an_unseen_card, hint, played, with_cards_at},
        start,
    },
};

#[test]
fn a_card_whose_last_partner_lies_under_it_is_named_as_soon_as_that_is_so() {
    let why = |start, moves| played(start, moves).position().dead_end().map(|it| it.text);
    let free = [(21, "4C"), (27, "9C"), (23, "4D"), (24, "9S"), (25, "4H"), (26, "9H")];
    let deal = |four| with_cards_at(PYRAMID, &[&free[..], &[(four, "4S"), (4, "9D")]].concat());
    let under = "9♦ has no partner left: the last four, 4♠, lies under it";
    assert_eq!(why(deal(1), "4H+9H 4D+9S 4C+9C").as_deref(), Some(under));
    assert_eq!(why(deal(1), "4H+9H 4D+9S"), None);
    assert_eq!(why(deal(3), "4H+9H 4D+9S 4C+9C"), None);
}

#[test]
fn two_cards_that_need_the_same_partner_are_named_together() {
    let why = start(PYRAMID, 16).position.dead_end().unwrap();
    assert_eq!(why.text, "8♠ and 8♣ have only 5♠ between them: 5♥, 5♦ and 5♣ lie under each");
    assert_eq!(hint(&start(PYRAMID, 16).position), Err(NoLine::Lost));
}

#[test]
fn a_loss_that_takes_a_search_to_see_names_a_card_and_its_partners() {
    let lost = start(PYRAMID, 18).position;
    assert_eq!(lost.dead_end(), None);
    let why = lost.why_lost(&Cancel::default()).unwrap();
    assert_eq!(why.text, "2♣ can never go: no line of play brings it together with J♥ or J♣");
}

#[test]
fn a_hint_says_what_its_move_is_for() {
    let after = |moves| hint(played(start(PYRAMID, 253), moves).position()).unwrap();
    assert_eq!(after(""), "3D+TC: leaves only one card on A♥");
    assert_eq!(after("3D+TC"), "8C+5C: frees A♥ and 3♠");
    assert_eq!(after("3D+TC 8C+5C AH+QS"), "D: no two cards make 13");
    assert_eq!(after("3D+TC 8C+5C AH+QS D"), "KS: gets K♠ out of the way");
}

/// The hints' game up to the first pair that would strand a card, and then that pair.
fn with_a_blunder() -> (History, Move) {
    let blunder = (1..).find_map(|deal| {
        let mut game = History::new(start(PYRAMID, deal).position);
        let play = game.position().follow_hints(&Cancel::default()).filter(|it| it.end.is_won())?;
        for hinted in play.moves() {
            let strands = |&mv: &Move| game.position().after(mv).dead_end().is_some();
            if let Some(bad) = game.position().legal_moves().into_iter().find(strands) {
                game.play(&[bad], Autoplay::On).unwrap();
                return Some((game, hinted));
            }
            game.play(&[hinted], Autoplay::On).unwrap();
        }
        None
    });
    blunder.unwrap()
}

#[test]
fn the_rewind_and_the_review_blame_the_pair_that_strands_a_card() {
    let (game, hinted) = with_a_blunder();
    let (last, why) = (game.made().len() - 1, game.position().dead_end().unwrap());
    let rewind = Rewind::of(&game, &Cancel::default());
    assert_eq!(rewind.post_mortem.way_back, Some(last));
    assert!(rewind.story.text.contains(&why.text), "{}", rewind.story.text);

    let note = &Findings::of(&game, &Cancel::default()).notes[0];
    assert_eq!((note.made, note.better), (last, Some(hinted)));
    assert!(note.remark.text.contains(" to 0%. After it, "), "{}", note.remark.text);
}

#[test]
fn no_hint_names_a_card_that_has_not_been_seen() {
    assert_no_hint_names_an_unseen_card(PYRAMID);
}

#[test]
fn only_the_rewind_gives_a_reason_that_rests_on_the_order_of_the_hidden_stock() {
    let moves = "D D D D JH+2H 4S+9S D D D QH+AS KS TC+3H D D D D 7H+6C QD+AC 6D+7D 3C+TH";
    let game = played(start(PYRAMID, 8), moves);
    assert_eq!(game.position().why_lost(&Cancel::default()), None);
    let note = &Findings::of(&game, &Cancel::default()).notes[0];
    assert!(!note.remark.text.contains("can never go"), "{}", note.remark.text);
    let story = Rewind::of(&game, &Cancel::default()).story.text;
    assert!(story.contains("can never go: no line of play brings it together with"), "{story}");
}
