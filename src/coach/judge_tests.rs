//! What the judge of a puzzle proves, against exhaustive search.

use cardroom_solver::Cancel;

use super::{DeadEnd, Judgement, choices, dead_end::stuck_card};
use crate::{
    games::{DELIGHT, FREECELL, KLONDIKE},
    play::{Autoplay, Goal, History, Kind, Position},
    testing::{
        self,
        puzzles::{FIRST_MIDDLE_GAME, can_happen, start_of, winning_moves},
    },
};

fn is_lost(position: &Position) -> bool {
    position.is_proved_lost(&Cancel::default())
}

fn is_safe(position: &Position) -> bool {
    Goal::Safety.is_reached(position, &Cancel::default())
}

fn assert_safety_is_as_exhaustive_search_finds(kind: Kind) {
    let mut settled = [0, 0];
    for number in (1..=kind.collection().unwrap().size().min(FIRST_MIDDLE_GAME - 1)).step_by(40) {
        let mut position = start_of(kind, number);
        for mv in winning_moves(&position) {
            position.play(mv).unwrap();
            let Some(can_go_wrong) = can_happen(&position, 500, is_lost) else { continue };
            assert_eq!(is_safe(&position), !can_go_wrong, "{position:?}");
            settled[usize::from(can_go_wrong)] += 1;
        }
    }
    assert!(settled.iter().all(|&positions| positions >= 10), "{settled:?}");
}

#[test]
fn a_position_is_safe_just_when_nothing_can_go_wrong() {
    assert_safety_is_as_exhaustive_search_finds(FREECELL);
    assert_safety_is_as_exhaustive_search_finds(DELIGHT);
}

#[test]
fn a_position_that_can_only_go_round_in_circles_is_not_safe() {
    // The ten of spades can go from one red jack to the other for ever.
    let circling =
        (FREECELL.collection().unwrap().position)("KS/9S QS JH TS/JS TH QH JD/TD QD KD/KH")
            .unwrap();
    assert!(!choices(&circling).is_empty() && is_lost(&circling));
    assert!(!is_safe(&circling) && !is_safe(&start_of(FREECELL, 1)));
}

#[test]
fn a_dead_end_is_a_line_of_legal_steps_and_nothing_gets_further() {
    let mut longest = 0;
    for number in (FIRST_MIDDLE_GAME..).step_by(10).take(30) {
        for lost in
            choices(&start_of(FREECELL, number)).into_iter().map(|it| it.next).filter(is_lost)
        {
            let DeadEnd { why, line } = DeadEnd::in_sight(&lost).unwrap();
            let mut within_reach = vec![lost.clone()];
            let mut seen = vec![lost.fingerprint()];
            for step in line.iter().map(Some).chain([None]) {
                let next = within_reach.iter().flat_map(choices).map(|it| it.next);
                within_reach = next.filter(|it| !seen.contains(&it.fingerprint())).collect();
                seen.extend(within_reach.iter().map(Position::fingerprint));
                assert!(step.map_or(within_reach.is_empty(), |it| within_reach.contains(it)));
            }
            assert_eq!(why.text.ends_with("no card can move."), line.is_empty(), "{why:?}");
            longest = longest.max(line.len());
        }
    }
    assert!(longest >= 3 && DeadEnd::in_sight(&testing::start(FREECELL, 11982).position).is_none());
}

#[test]
fn a_card_that_is_called_stuck_never_goes_home() {
    let mut named = 0;
    for number in (1..200).step_by(8) {
        for lost in
            choices(&start_of(KLONDIKE, number)).into_iter().map(|it| it.next).filter(is_lost)
        {
            let Some(card) = stuck_card(&lost).and_then(|it| it.card) else { continue };
            let is_played = |it: &Position| {
                let view = it.view();
                view.showing(card).is_some() || view.drawable().iter().any(|&(it, _)| it == card)
            };
            assert_ne!(can_happen(&lost, 3000, is_played), Some(true), "{card} in {lost:?}");
            named += 1;
        }
    }
    assert!(named >= 20, "{named}");
}

/// Most of the moves here keep the game winnable.
#[test]
fn a_mistake_is_not_solved_by_a_move_that_only_puts_the_danger_off() {
    let start = testing::after(testing::start(FREECELL, 617).position, "83 53");
    let mut goes_on = 0;
    for choice in choices(&start) {
        let mut history = History::new(start.clone());
        history.play(&[choice.mv], Autoplay::On).unwrap();
        let judgement = Judgement::towards(Goal::WayOut, &history, &Cancel::default());
        assert!(!matches!(judgement, Judgement::Solved(_)), "{choice:?}");
        goes_on += usize::from(judgement == Judgement::Winnable);
    }
    assert!(goes_on >= 6, "{goes_on}");
}
