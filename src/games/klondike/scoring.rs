//! The two ways to score Klondike.

use std::time::Duration;

use cardroom_table::{Move, Role};

use crate::play::{Points, Position, Scoring, Totals};

pub const STANDARD: Scoring = Scoring {
    first: |_| Points(0),
    after: |so_far, before, mv| (so_far.points + earned(so_far, before, mv)).max(Points(0)),
    bonus: time_bonus,
    is_banked: false,
};

pub const VEGAS: Scoring = Scoring {
    first: winnings,
    after: |_, before, mv| winnings(&before.after(mv)),
    bonus: |_| None,
    is_banked: true,
};

/// With a draw of three, the waste is turned over so many times for nothing.
const FREE_TURNS: usize = 3;

fn earned(so_far: Totals, before: &Position, mv: Move) -> Points {
    let view = before.view();
    if view.turns_the_waste(mv) {
        return Points(match view.stock().draw {
            1 => -100,
            _ if so_far.turns < FREE_TURNS => 0,
            _ => -20,
        });
    }
    let Move::Carry { from, to, .. } = mv else { return Points(0) };
    let for_the_card = match (from.role(), to.role()) {
        (Role::Foundation, Role::Foundation) => 0,
        (_, Role::Foundation) => 10,
        (Role::Foundation, _) => -15,
        (Role::Waste, _) => 5,
        _ => 0,
    };
    let for_turning_up = if before.reveals(mv) { 5 } else { 0 };
    Points(for_the_card + for_turning_up)
}

fn time_bonus(time: Duration) -> Option<Points> {
    let seconds = i64::try_from(time.as_secs()).ok().filter(|&seconds| seconds > 30)?;
    Some(Points(700_000 / seconds))
}

/// The deck costs 1 a card, and each card that is home pays 5.
fn winnings(position: &Position) -> Points {
    let all = position.view().all_cards() as i64;
    let home = all - position.cards_left() as i64;
    Points(5 * home - all)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::KLONDIKE,
        play::{Autoplay, History, Start},
        testing,
    };

    /// Deal 1, which shows `QH TS 5C 4C 3C AH AS`.
    fn played(table: &str, moves: &str) -> History {
        let start = Start::numbered(testing::table(KLONDIKE, table), 1_u64.try_into().unwrap());
        testing::played(start.position, moves, Autoplay::Off)
    }

    fn score(table: &str, moves: &str) -> i64 {
        played(table, moves).points().unwrap().0
    }

    #[test]
    fn a_card_earns_points_for_going_home_for_leaving_the_waste_and_for_turning_up() {
        let scores = ["", "6h", "6h D w3", "6h D w3 53"].map(|moves| score("draw-1", moves));
        assert_eq!(scores, [0, 15, 20, 25]);
    }

    #[test]
    fn a_card_that_comes_back_from_home_costs_15() {
        let start =
            testing::klondike::board(1, "Foundations: S-Q H-Q D-Q C-Q\nKS\nKH\nKD\nKC\n:\n:\n:");
        let mv = start.read_move("hH1").unwrap();
        assert_eq!(
            (STANDARD.after)(Totals { points: Points(40), turns: 0 }, &start, mv),
            Points(25)
        );
    }

    #[test]
    fn turning_the_waste_costs_100_or_with_a_draw_of_three_20_from_the_fourth_time() {
        assert_eq!(score("draw-1", &format!("6h 7h {}", "D ".repeat(24))), 30);
        assert_eq!(score("draw-1", &format!("6h 7h {}", "D ".repeat(25))), 0);
        let after = |turns: usize| score("draw-3", &format!("6h 7h {}", "D ".repeat(9 * turns)));
        assert_eq!([3, 4, 5].map(after), [30, 10, 0]);
    }

    #[test]
    fn undo_gives_back_what_the_floor_of_zero_took() {
        let mut game = played("draw-1", &format!("6h {}", "D ".repeat(25)));
        game.go_to(25);
        assert_eq!(game.points(), Some(Points(15)));
    }

    #[test]
    fn only_a_win_of_over_30_seconds_has_a_bonus() {
        let bonus = |seconds| time_bonus(Duration::from_secs(seconds)).map(|points| points.0);
        assert_eq!([0, 30, 31, 200].map(bonus), [None, None, Some(22_580), Some(3_500)]);
    }

    #[test]
    fn vegas_pays_5_for_each_card_home_and_nothing_else() {
        let scores = ["", "6h", "6h D w3"].map(|moves| score("draw-1-vegas", moves));
        assert_eq!(scores, [-52, -47, -47]);
    }
}
