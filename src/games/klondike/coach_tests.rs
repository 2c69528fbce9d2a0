use cardroom_solver::{Cancel, Verdict};
use cardroom_table::{Move, Pile, Status};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{
    coach::{Course, Findings, Line, NoLine, Rewind},
    play::{Autoplay, Difficulty, Effort, History, Mover, Position, wording::around_cards},
    testing::{self, klondike::deal},
};

fn played(start: Position, moves: &str) -> History {
    testing::played(start, moves, Autoplay::On)
}

#[test]
fn every_hint_has_a_reason_that_names_no_hidden_card() {
    for (draw, number) in [1, 3].into_iter().cycle().zip(1..=12) {
        let mut game = deal(draw, number).position;
        while let Ok(line) = Line::of(&game, Autoplay::Off, &Cancel::default()) {
            while let Some(hint) = line.at(&game) {
                let reason = &hint.reason.text;
                let mut named = around_cards(reason).filter_map(|(_, card)| card);
                assert!(
                    !reason.is_empty() && named.all(|card| !game.view().unseen().contains(&card))
                );
                game = game.after(hint.mv);
            }
        }
    }
}

#[test]
fn a_reason_says_what_the_move_is_for() {
    let reason = |moves: &str| {
        let game = played(deal(1, 1231).position, moves).position().clone();
        let line = Line::of(&game, Autoplay::On, &Cancel::default()).unwrap();
        line.at(&game).unwrap().reason.text.clone()
    };
    assert_eq!(reason("2h"), "turns up one of the five face-down cards under it");
    assert_eq!(reason("2h 76 41"), "leaves room for K♣, which turns up a card");
    assert_eq!(reason("2h 76 41 13 51"), "brings up 10♣, to go on J♦");
}

#[test]
fn the_hints_end_only_with_a_proof() {
    let cancel = &Cancel::default();
    for (draw, number) in [1, 3].into_iter().cycle().zip(1..=30) {
        let start = deal(draw, number).position;
        let end = start.follow_hints(cancel).unwrap().end;
        assert_eq!(start.is_rated(Difficulty::Easy, cancel), end.is_won());
        if !end.is_won() {
            assert_eq!(end.solve(Effort::Verdict, cancel), Verdict::Unwinnable);
            assert!(matches!(
                Line::of(&end, Autoplay::On, cancel),
                Err(NoLine::Lost | NoLine::NoMoves)
            ));
            assert!(end.why_lost(cancel).is_some());
        }
    }
}

#[test]
fn the_coach_tells_a_mistake_from_bad_luck() {
    let cancel = &Cancel::default();
    let review = |game: &History| Findings::of(game, cancel).story(None);
    let careless = played(deal(3, 81).position, "D w1");
    let story = Rewind::of(&careless, cancel).story.text;
    assert!(
        story.contains("It leaves no place for Q♦.") && story.contains("Yours also cut the odds"),
        "{story}"
    );
    assert!(review(&careless).starts_with("Worst choice: move 2,"));

    // The deal can be won, and these are the hints' own moves.
    let mut unlucky = History::new(deal(1, 7).position);
    for mv in unlucky.start().follow_hints(cancel).unwrap().moves() {
        unlucky.play(&[mv], Autoplay::Off).unwrap();
    }
    assert!(Rewind::of(&unlucky, cancel).story.text.ends_with("that was bad luck."));
    assert!(review(&unlucky).starts_with("No choice of yours cost much."));
}

/// Makes any move but one back from home.
fn careless_game(draw: i64, number: u64, steps: usize) -> History {
    let mut dice = StdRng::seed_from_u64(number);
    let mut history = History::new(deal(draw, number).position);
    while history.made().len() < steps && history.position().dead_end().is_none() {
        let mut moves = history.position().legal_moves();
        moves.retain(|mv| !matches!(mv, Move::Carry { from: Pile::Foundation(_), .. }));
        history.play(&[*moves.choose(&mut dice).unwrap()], Autoplay::On).unwrap();
    }
    history
}

#[test]
fn a_reviews_curve_moves_only_as_its_words_say() {
    for (draw, number) in [(3, 2), (3, 8), (1, 13)] {
        let history = careless_game(draw, number, 40);
        let findings = Findings::of(&history, &Cancel::default());
        let Course::Chances(chances) = &findings.course else { panic!() };
        for made in (0..history.made().len()).filter(|&made| !history.reveals_at(made)) {
            let seen = history.position_at(made).as_seen();
            let odds = seen.coach().unwrap().hidden().unwrap().odds(&[history.made()[made].mv]);
            assert!(chances[made] == chances[made + 1] || odds[0].better.is_some(), "{made}");
        }
        assert!(findings.notes.iter().any(|note| note.better.is_some()));
        for note in &findings.notes {
            let (text, before, after) =
                (&note.remark.text, chances[note.made], chances[note.made + 1]);
            let (figures, _) = text.split_once(". ").unwrap_or((text.trim_end_matches('.'), ""));
            assert!(figures.ends_with(&format!(" {after}")), "{after}: {text}");
            assert!(note.better.is_none() || figures.contains(&format!(" {before} to")), "{text}");
        }
    }
}

#[test]
fn a_move_that_the_coach_chose_is_no_mistake_of_the_players() {
    let cancel = &Cancel::default();
    let mut history = played(deal(3, 81).position, "D w1");
    history.credit(1, Mover::Coach);
    let findings = Findings::of(&history, cancel);
    assert!(findings.story(None).starts_with("No choice of yours") && findings.notes.is_empty());
    assert!(Rewind::of(&history, cancel).story.text.ends_with("That move was not your choice."));
}

#[test]
fn a_card_that_can_go_home_is_never_said_to_have_no_place() {
    let cancel = &Cancel::default();
    let mut said = 0;
    for (draw, number) in [1, 3].into_iter().cycle().zip(1..=40) {
        let history = careless_game(draw, number, 30);
        for game in history.positions(0, history.made().len()) {
            let moves = game.legal_moves();
            for (&bad, &better) in
                moves.iter().flat_map(|bad| moves.iter().map(move |it| (bad, it)))
            {
                let reached = game.after(bad);
                let harm = game.contrast(&[bad], &[better], cancel).unwrap().harm;
                if let Some(card) =
                    harm.filter(|it| it.text.contains("no place")).and_then(|it| it.card)
                {
                    assert_ne!(
                        reached.view().next_for_home(card.suit()),
                        Some(card),
                        "{reached:?}"
                    );
                    said += 1;
                }
            }
        }
    }
    assert!(said > 0);
}

#[test]
fn a_dead_end_is_seen_while_a_card_of_the_waste_still_plays() {
    let history = played(deal(3, 7).position, "37");
    assert_eq!((history.start().dead_end(), history.position().status()), (None, Status::Playing));
    assert_eq!(
        history.position().dead_end().unwrap().text,
        "no line of play turns up another card"
    );
    assert!(history.position().is_proved_lost(&Cancel::default()));
}
