//! Every lesson is played, and every claim in it proved.
//!
//! | Claim | About the position before its step |
//! |---|---|
//! | `only` | No other move wins |
//! | `MOVE loses` | The solver proves that |
//! | `MOVE loses CARD` | So does the coach, which finds that the card can then never be got at |
//! | `frees CARD` | After the step it is gone, or can move, as it could not before |

use cardroom_cards::Card;
use cardroom_solver::Cancel;
use cardroom_table::Move;

use super::*;
use crate::{
    coach::{Judgement, choices},
    play::{Autoplay, Effort, Goal, History, Lesson, Position, Start, wording::around_cards},
};

const LABELS: [&str; 10] =
    ["title", "about", "deal", "swap", "table", "moves", "theme", "cards", "closing", "measured"];

fn described(position: &Position, words: &str) -> Move {
    let mut moves = position.legal_moves().into_iter();
    moves.find(|&mv| position.describe(mv) == words).unwrap_or_else(|| panic!("no move {words}"))
}

fn with_step(game: &History, words: &str) -> History {
    let mut game = game.clone();
    assert!(game.play(&[described(game.position(), words)], Autoplay::On).is_ok());
    game
}

fn can_be_won(position: &Position) -> bool {
    position.is_proved_winnable(Effort::Verdict, &Cancel::default())
}

fn can_move(position: &Position, card: Card) -> bool {
    position.legal_moves().into_iter().any(|mv| position.view().cards_moved(mv).contains(&card))
}

fn is_true(claim: &str, before: &History, after: &History) -> bool {
    if claim == "only" {
        return choices(before.position()).iter().filter(|it| can_be_won(&it.next)).count() == 1;
    } else if let Some(card) = claim.strip_prefix("frees ") {
        let card = card.parse().unwrap();
        let step = before.made().len()..after.made().len();
        let moved =
            after.map_moves(step, |position, played| position.view().cards_moved(played.mv));
        let is_free = moved.concat().contains(&card) || can_move(after.position(), card);
        return is_free && !can_move(before.position(), card);
    }
    let (mv, card) = claim.split_once(" loses").unwrap_or_else(|| panic!("no claim: {claim}"));
    let Judgement::Lost { why, .. } = Judgement::of(&with_step(before, mv), &Cancel::default())
    else {
        return false;
    };
    let harm = why.and_then(|it| it.harm).unwrap_or_default();
    let is_proof = harm.text.contains("can never") || harm.text.contains("no partner");
    card.is_empty() || (is_proof && harm.card == card.trim().parse().ok())
}

/// Gives the game before each step, and after the last.
fn play(lesson: Lesson) -> Vec<History> {
    let mut games = vec![History::new(lesson.start().position)];
    let mut steps = lesson.steps();
    for (label, text) in lesson.lines() {
        match (label, &games[..]) {
            ("step", [.., last]) => games.push(with_step(last, steps.next().unwrap().mv)),
            ("claim", [.., before, after]) => {
                assert!(is_true(text, before, after), "{lesson}: {text}")
            }
            _ => assert!(LABELS.contains(&label), "{lesson}: {label}"),
        }
    }
    assert!(can_be_won(games[games.len() - 1].position()), "{lesson}");
    assert!([lesson.title(), lesson.about(), &lesson.closing()].iter().all(|it| !it.is_empty()));
    games
}

#[test]
fn the_rules_of_every_game_can_be_followed_and_then_won() {
    for kind in ALL {
        let lesson = kind.lessons().next().unwrap();
        for (game, step) in play(lesson).iter().zip(lesson.steps()) {
            // With all cards in view there are many ways to win, but otherwise one move is the best.
            if game.hides_cards() {
                let position = game.position();
                let hints =
                    crate::coach::Line::of(position, Autoplay::On, &Cancel::default()).unwrap();
                assert_eq!(position.describe(hints.at(position).unwrap().mv), step.mv);
            }
            assert!(!step.why.contains('{'), "only full screen has keys: {}", step.why);
        }
    }
}

#[test]
fn a_lesson_on_strategy_is_solved_by_its_last_step_and_every_claim_is_proved() {
    for kind in [FREECELL, DELIGHT] {
        for lesson in kind.lessons().skip(1) {
            let games = play(lesson);
            let is_solved: Vec<_> = games
                .iter()
                .map(|game| Goal::Safety.is_reached(game.position(), &Cancel::default()))
                .collect();
            assert_eq!(is_solved.iter().position(|&it| it), Some(games.len() - 1), "{lesson}");

            // A card that the words speak of must be one that the solver has been asked about.
            let named_in = |labels: &[&str]| -> Vec<Card> {
                let lines = lesson.lines().filter(|(label, _)| labels.contains(label));
                lines
                    .flat_map(|(_, text)| around_cards(text).filter_map(|(_, card)| card))
                    .collect()
            };
            let moves = lesson.steps().flat_map(|step| around_cards(step.mv));
            let proved: Vec<_> =
                moves.filter_map(|(_, card)| card).chain(named_in(&["claim"])).collect();
            for card in named_in(&["step", "closing"]) {
                assert!(proved.contains(&card), "{lesson} claims nothing of {card}");
            }
        }
    }
}

#[test]
fn a_lesson_on_a_rule_of_thumb_can_be_followed_and_then_won() {
    for kind in [KLONDIKE, SPIDER] {
        assert!(kind.lessons().count() >= 5);
        for lesson in kind.lessons().skip(1) {
            assert!(play(lesson)[0].hides_cards() && lesson.measured().is_some(), "{lesson}");
        }
    }
}

#[test]
fn no_lesson_starts_at_a_deal_that_playing_in_order_soon_comes_to() {
    for lesson in ALL.iter().flat_map(|kind| kind.lessons()) {
        let start = lesson.start().position;
        let deal = |number: u64| Start::numbered(lesson.table(), number.try_into().unwrap());
        assert!((1..=1000).all(|number| deal(number).position != start), "{lesson}");
    }
}
