use std::time::Duration;

use cardroom_solver::{Cancel, Verdict};
use cardroom_table::{Move, Status};

use crate::{
    coach::{Course, Dealer, Findings, Line, NoLine, Rewind},
    play::{Autoplay, Difficulty, Effort, History, Pick, Points, Position},
    testing::{
        self, board,
        spider::{deal, suits, twins},
    },
};

fn played(start: Position, moves: &str) -> History {
    testing::played(start, moves, Autoplay::On)
}

fn along(start: &Position, moves: &[Move]) -> History {
    let mut history = History::new(start.clone());
    for &mv in moves {
        history.play(&[mv], Autoplay::On).unwrap();
    }
    history
}

#[test]
fn a_move_costs_a_point_a_deal_none_and_a_run_earns_a_hundred() {
    assert_eq!(played(deal(4, 1).position, "61 D").points(), Some(Points(499)));
    let mut game = played(twins(), "31 61");
    assert_eq!(game.points(), Some(Points(598)));
    game.go_to(1);
    assert_eq!(game.points(), Some(Points(499)));
}

#[test]
fn a_reason_names_the_plan_and_counts_its_moves() {
    let reasons = |start: &Position, moves| {
        let moves = Vec::from_iter(played(start.clone(), moves).made().iter().map(|it| it.mv));
        Vec::from_iter(start.explain(&moves).into_iter().map(|hint| hint.reason.text))
    };
    let expected = [
        "turn up a card in cascade 4",
        "clear cascade 5",
        "complete a run",
        "clear cascade 3",
        "win the game",
    ];
    assert_eq!(reasons(&twins(), "41 51 41 32 62"), expected);

    let stock = "Talon: AS 2S 3S 4S 5S AH 2H 3H 4H 5H";
    let cascades = "KS 8S\nKH 7S\nQS 9H 8H\nQH 7H\nJS\nJH\nTS\nTH\n9S 6S\n6H";
    let start = board(suits(2), &format!("{stock}\n{cascades}"));
    let expected = [
        "join the spades before you deal: two moves",
        "join the spades before you deal",
        "join the hearts before you deal",
        "deal ten more cards",
    ];
    assert_eq!(reasons(&start, "21 91 43 D"), expected);
}

#[test]
fn the_hints_say_when_to_deal_and_end_in_a_win_or_say_why_not() {
    let cancel = &Cancel::default();
    for (count, number) in [1, 2, 4].into_iter().cycle().zip(1..=6) {
        let start = deal(count, number).position;
        let mut game = start.clone();
        let why = loop {
            let line = match Line::of(&game, Autoplay::On, cancel) {
                Ok(line) => line,
                Err(why) => break why,
            };
            while let Some(hint) = line.at(&game) {
                assert_eq!(hint.reason.text.starts_with("time to deal"), hint.mv == Move::Deal);
                game = game.after(hint.mv);
            }
        };
        assert_eq!(start.is_rated(Difficulty::Easy, cancel), game.is_won());
        if why == NoLine::Lost {
            assert!(!matches!(game.solve(Effort::Verdict, cancel), Verdict::Winnable(_)));
        }
        assert_eq!(why == NoLine::NoMoves, game.status() != Status::Playing);
    }
}

#[test]
fn a_review_finds_no_mistake_in_the_hints_own_moves() {
    let start = deal(2, 3).position;
    let game = along(&start, &start.follow_hints(&Cancel::default()).unwrap().moves());
    let findings = Findings::of(&game, &Cancel::default());
    assert!(findings.story(None).starts_with("No choice of yours cost much."));
    assert!(!findings.notes.is_empty());
    assert!(findings.notes.iter().all(|note| note.remark.text.starts_with("Bad luck")));
    assert!(matches!(findings.course, Course::Chances(it) if it.len() == game.made().len() + 1));
}

#[test]
fn dealing_with_cards_to_turn_up_is_a_mistake() {
    let findings = Findings::of(&played(deal(2, 1).position, "D D D"), &Cancel::default());
    let told = &findings.notes[0].remark.text;
    assert!(told.starts_with("A mistake") && told.contains("too soon. Better: "), "{told}");
}

#[test]
fn a_rewind_goes_back_to_a_proved_win_and_claims_no_more_than_was_proved() {
    let cancel = &Cancel::default();
    let proved = (1..=4).filter(|&number| {
        let game = played(deal(4, number).position, "D D D D D");
        let Rewind { post_mortem, story, .. } = Rewind::of(&game, cancel);
        let verdict_at = |made| game.position_at(made).solve(Effort::Verdict, cancel);
        assert!(matches!(verdict_at(post_mortem.way_back.unwrap()), Verdict::Winnable(_)));
        match post_mortem.turn.first_lost {
            Some(made) => assert_eq!(verdict_at(made), Verdict::Unwinnable),
            None => assert!(story.text.ends_with("Nothing is proved after that.")),
        }
        post_mortem.turn.first_lost.is_some()
    });
    assert!((1..4).contains(&proved.count()));
}

#[test]
fn the_usual_deal_is_easy_if_there_is_time_and_else_winnable() {
    let pick_within = |wait| {
        let easy = Pick::Rated(Difficulty::Easy);
        let start = Dealer::seeded(1).pick_within(wait, suits(2), easy, &Cancel::default());
        start.unwrap().origin.pick()
    };
    assert_eq!(pick_within(Duration::MAX), Pick::Rated(Difficulty::Easy));
    assert_eq!(pick_within(Duration::ZERO), Pick::Winnable);
}
