//! The proof that a puzzle is past all danger, against exhaustive search.

use cardroom_solver::Cancel;

use super::{choices, is_safe};
use crate::{
    games::{DELIGHT, FREECELL},
    play::{Kind, Position},
    testing::puzzles::{can_happen, start_of, winning_moves},
};

fn is_lost(position: &Position) -> bool {
    position.is_proved_lost(&Cancel::default())
}

fn assert_safety_is_as_exhaustive_search_finds(kind: Kind) {
    let mut settled = [0, 0];
    for number in (1..=kind.collection().unwrap().size()).step_by(40) {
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
