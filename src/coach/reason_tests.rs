//! What the coach says of a move is checked by making every move there is.

use cardroom_cards::{Card, Deck};
use cardroom_delight::{STACKS, stacks::undealt};
use cardroom_solver::{Cancel, Verdict};
use cardroom_table::{Pile, Role};
use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use rustc_hash::FxHashSet;

use super::*;
use crate::{
    games::{ACES_UP, BAKERS, DELIGHT, EIGHT_OFF, FREECELL, SEAHAVEN},
    play::{
        Autoplay, Contrast, Effort, Hint, History, Position, Remark,
        wording::{around_cards, count_in_words},
    },
    testing::{
        self,
        players::plausible_game,
        puzzles::{can_happen, start_of},
    },
};

fn is_uncovered(game: &Position, card: Card) -> bool {
    let covers = |pile| game.view().shown(pile).iter().rev().skip(1).any(|&it| it == card);
    !game.view().piles_of(Role::Cascade).any(covers)
}

fn cards_in(text: &str) -> Vec<Card> {
    around_cards(text).filter_map(|(_, card)| card).collect()
}

/// The number in words such as `three moves`.
fn moves_in(text: &str) -> Option<usize> {
    (2..30).rfind(|&moves| text.contains(&count_in_words(moves, "move")))
}

/// The position after so many of the hints.
fn hinted(start: &Position, steps: usize) -> Position {
    let line = Line::of(start, Autoplay::On, &Cancel::default()).unwrap();
    line.moves().take(steps).fold(start.clone(), |game, mv| game.after(mv).after_autoplay())
}

#[test]
fn nearly_every_lost_game_gets_a_card_that_exhaustive_search_never_uncovers() {
    let cancel = &Cancel::default();
    let games = (1..).map(|deal| plausible_game(FREECELL, deal));
    let lost =
        games.filter(|it| it.position().solve(Effort::Glance, cancel) == Verdict::Unwinnable);
    let mut named = 0;
    let mut checked = 0;
    for history in lost.take(100) {
        let made = Turn::find(&history, Effort::Glance, cancel).losing_move(&history);
        let Some(made) = made else { continue };
        let Contrast { harm, better, gain } = Contrast::of_loss(&history, made, cancel).unwrap();

        let before = history.position_at(made);
        assert_eq!(before.after(better).after_autoplay(), hinted(&before, 1));
        let reached = hinted(&before, moves_in(&gain).unwrap_or(1));
        assert!(cards_in(&gain).into_iter().all(|card| is_uncovered(&reached, card)), "{gain}");
        let has_an_open =
            reached.view().piles_of(Role::Open).any(|pile| reached.view().top(pile).is_none());
        assert_eq!(gain.contains("keeps"), has_an_open && !reached.is_won(), "{gain}");

        let Some(Remark { text, card: Some(card) }) = harm else { continue };
        assert!(text.ends_with(&format!("{card} can never be uncovered.")), "{text}");
        let lost = history.position_at(history.end_of_step(made));
        let is_wrong = can_happen(&lost, 20_000, |game| is_uncovered(game, card));
        assert_ne!(is_wrong, Some(true), "{text}\n{lost:?}");
        named += 1;
        checked += usize::from(is_wrong.is_some());
    }
    assert!(named >= 80 && checked >= 70, "{named} named, {checked} checked");
}

#[test]
fn a_plan_achieves_its_aim_in_the_moves_that_it_names() {
    let cancel = &Cancel::default();
    let mut plans = 0;
    for (kind, deal) in [FREECELL, BAKERS, EIGHT_OFF, SEAHAVEN].into_iter().cycle().zip(1..=40) {
        let mut game = testing::start(kind, deal).position;
        let Verdict::Winnable(win) = game.solve(Effort::Line, cancel) else { continue };
        let hints = game.explain(&win);
        for (step, Hint { mv, reason }) in hints.iter().enumerate() {
            let rest = hints[step + 1..].iter().take(moves_in(&reason.text).unwrap_or(1) - 1);
            let end = rest.fold(game.after(*mv), |game, hint| game.after_autoplay().after(hint.mv));
            let cascade = reason.text.split([' ', ':']).find_map(|word| word.parse::<usize>().ok());
            let is_true =
                match (reason.text.split(' ').next().unwrap(), &cards_in(&reason.text)[..]) {
                    ("dig" | "frees", &[card]) => {
                        is_uncovered(&end, card)
                            && end.view().next_for_home(card.suit()) == Some(card)
                    }
                    ("get", &[card]) => end
                        .view()
                        .piles_of(Role::Foundation)
                        .any(|it| end.view().top(it) == Some(card)),
                    ("uncovers", &[card]) => end.view().top(mv.source()) == Some(card),
                    ("empty" | "empties", []) => {
                        end.view().top(Pile::Cascade(cascade.unwrap() - 1)).is_none()
                    }
                    ("frees", []) => matches!(mv.source(), Pile::Open(_)),
                    _ => false,
                };
            assert!(is_true, "{}\n{game:?}", reason.text);
            plans += usize::from(moves_in(&reason.text).is_some());
            game = game.after(*mv).after_autoplay();
        }
        assert!(game.is_won(), "{kind} {deal}");
    }
    assert!(plans > 300, "{plans}");
}

#[test]
fn a_shorter_way_wins_sooner_by_at_least_what_its_note_says() {
    let wins = (1..).map(|deal| plausible_game(FREECELL, deal)).filter(|it| it.position().is_won());
    for history in wins.take(4) {
        let notes = Findings::of(&history, &Cancel::default()).notes;
        assert!(!notes.is_empty());
        for Note { made, remark, better, shorter_way } in notes {
            let mut shorter = history.clone();
            shorter.go_to(made);
            assert!(remark.text.contains(&shorter.position().describe(better.unwrap())));
            for hint in shorter_way {
                shorter.play(&[hint.mv], Autoplay::On).unwrap();
            }
            let claimed = moves_in(remark.text.split('.').next().unwrap()).unwrap_or(1);
            assert!(shorter.position().is_won());
            assert!(shorter.length() + claimed <= history.length(), "{}", remark.text);
        }
    }
}

/// The same game, with the cards that its first moves leave in the deck in another order.
#[expect(clippy::disallowed_methods, reason = "it deals the game again")]
fn reshuffled(history: &History, dice: &mut StdRng) -> History {
    let start = history.start();
    let tops = STACKS.into_iter().filter_map(|stack| start.view().top(stack));
    let mut cards: Vec<_> = tops.chain(undealt(start.peek())).collect();
    let dealt = cards.len() - history.position().view().size(Pile::Stock);
    cards[dealt..].shuffle(dice);
    let mut other =
        History::new(Position::deal(start.options(), &Deck::from_cards(cards).unwrap()).unwrap());
    for &played in history.made() {
        assert!(other.push(played).is_ok());
    }
    other
}

#[test]
fn with_a_hidden_deck_no_reason_depends_on_its_order() {
    for kind in [DELIGHT, ACES_UP] {
        let dice = &mut StdRng::seed_from_u64(1);
        let mut reasons = 0;
        for deal in 1..=6 {
            let mut history = History::new(testing::start(kind, deal).position);
            while history.position().view().size(Pile::Stock) > 24 {
                let mut moves = history.position().legal_moves();
                moves.shuffle(dice);
                assert!(history.play(&moves[..1], Autoplay::Off).is_ok());
            }
            let notes = |history| Findings::of(history, &Cancel::default()).notes;
            let own = notes(&history);
            assert_eq!(own, notes(&reshuffled(&history, dice)));
            for Note { remark, .. } in own.iter().filter(|note| note.better.is_some()) {
                assert!(!cards_in(&remark.text).is_empty(), "{}", remark.text);
                reasons += 1;
            }
        }
        assert!(reasons >= 4, "{reasons}");
    }
}

#[test]
fn a_card_that_is_said_to_be_stranded_is_so_however_the_deck_lies() {
    let dice = &mut StdRng::seed_from_u64(1);
    let mut kinds = FxHashSet::default();
    for _ in 0..1500 {
        let mut cards: Vec<_> = Card::all().filter(|card| card.rank().value() <= 4).collect();
        cards.shuffle(dice);
        let mut history = History::new(
            Position::deal(DELIGHT.standard(), &Deck::from_cards(cards).unwrap()).unwrap(),
        );
        while history.position().why_lost(&Cancel::default()).is_none()
            && !history.position().legal_moves().is_empty()
        {
            let mut moves = history.position().legal_moves();
            moves.shuffle(dice);
            history.play(&moves[..1], Autoplay::Off).unwrap();
        }
        let Some(Remark { text, card }) = history.position().why_lost(&Cancel::default()) else {
            continue;
        };
        let other = reshuffled(&history, dice);
        // Of three that need partners, any one may be left.
        let cards = if text.contains("all need") { cards_in(&text) } else { Vec::from_iter(card) };
        let are_gone =
            |game: &Position| cards.iter().all(|it| game.view().known(Pile::Discards).contains(it));
        assert_eq!(can_happen(other.position(), usize::MAX, are_gone), Some(false), "{text}");
        kinds.insert(text.rsplit(' ').take(2).collect::<String>());
    }
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}

#[test]
fn a_losing_move_in_a_puzzle_of_idiots_delight_is_truly_explained() {
    let cancel = &Cancel::default();
    let mut proofs = 0;
    for start in (1..=250).step_by(5).map(|number| start_of(DELIGHT, number)) {
        for mv in start.legal_moves() {
            let mut history = History::new(start.clone());
            history.play(&[mv], Autoplay::Off).unwrap();
            let Judgement::Lost { why: contrast, .. } = Judgement::of(&history, cancel) else {
                continue;
            };
            let Remark { text, card } = contrast.unwrap().harm.unwrap_or_default();
            if text.contains("can never go") {
                let is_gone =
                    |game: &Position| game.view().known(Pile::Discards).contains(&card.unwrap());
                assert_eq!(can_happen(history.position(), usize::MAX, is_gone), Some(false));
                proofs += 1;
            }
        }
    }
    assert!(proofs >= 10, "{proofs}");
}
