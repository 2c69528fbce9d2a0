//! Proves the collections that ship.

use cardroom::for_puzzles::{Patience, Puzzle};
use cardroom_cards::Game;
use cardroom_delight::IdiotsDelight;
use cardroom_freecell::{FreeCell, Pile};

use super::{map::can_be_won, *};

fn every<G: Recipe>() -> impl Iterator<Item = (Puzzle, G)> {
    collection::<G>().all().map(|it| G::VARIANT.puzzle(it.number).unwrap())
}

fn prove<G: Recipe>() {
    let mut seen = FxHashSet::default();
    for (place, (puzzle, position)) in (1..).zip(every::<G>()) {
        assert_eq!((puzzle.number.get(), position.written()), (place, puzzle.cards.to_owned()));
        assert!(position.is_a_puzzle() && !position.hidden().is_any(), "{puzzle:?}");
        assert!(puzzle.themes.iter().all(|theme| position.has_theme(theme)), "{puzzle:?}");
        assert!(seen.insert(position.ranks()), "{puzzle:?} is a copy");
    }
}

#[test]
fn every_freecell_puzzle_is_proved_and_so_are_its_themes() {
    prove::<FreeCell>();
}

#[test]
fn every_puzzle_of_idiots_delight_is_proved_and_so_are_its_themes() {
    prove::<IdiotsDelight>();
    assert!(every::<IdiotsDelight>().all(|(_, position)| position.cards_left() <= 32));
}

/// The moves are counted here by the rules' own words, not by fingerprints.
#[test]
fn at_most_a_third_of_a_freecell_puzzles_first_moves_win() {
    for (puzzle, game) in every::<FreeCell>() {
        let first_empty = |piles: Vec<Pile>| piles.into_iter().find(|&it| game.top(it).is_none());
        let open = first_empty(game.table().open_piles().collect());
        let cascade = first_empty(game.table().cascade_piles().collect());
        let mut moves = game.legal_moves();
        moves.retain(|mv| match (mv.from, mv.to) {
            (Pile::Open(_), Pile::Open(_)) => false,
            (_, Pile::Open(_)) => Some(mv.to) == open,
            (_, to) if game.top(to).is_some() => true,
            (Pile::Cascade(_), Pile::Cascade(_)) if mv.count == game.pile(mv.from).len() => false,
            (_, to) => Some(to) == cascade,
        });
        let wins = |mv: &&_| {
            let mut next = game.clone();
            next.play(**mv).unwrap();
            can_be_won(&next)
        };
        let winning = moves.iter().filter(wins).count();
        assert!((1..=moves.len() / 3).contains(&winning), "{puzzle:?}");
        assert!(game.cards_left() <= 28 && game.table().cascades() <= 8, "{puzzle:?}");
    }
}

fn has_range_and_true_ratings<G: Recipe>() {
    let all: Vec<_> = every::<G>().collect();
    for hundred in HUNDREDS {
        let within = all.iter().filter(|(it, _)| it.rating.0 / 100 == hundred).count();
        assert!(within >= G::IN_EACH_HUNDRED / 2, "{within} in {hundred}00");
    }
    for theme in collection::<G>().themes {
        let with_it = all.iter().filter(|(it, _)| it.themes.contains(theme)).count();
        assert!(with_it >= 20 && theme.to_string().len() <= 78, "{with_it} for {theme}");
    }
    // A later `rand` may throw other dice.
    for (puzzle, position) in all.iter().step_by(50) {
        assert!(players::rating(position).0.abs_diff(puzzle.rating.0) < 150, "{puzzle:?}");
    }
}

#[test]
fn the_collections_cover_every_rating_and_theme_and_are_rated_as_measured() {
    has_range_and_true_ratings::<FreeCell>();
    has_range_and_true_ratings::<IdiotsDelight>();
}

/// More may be added at the end, and ratings and themes may change. These sums may not.
#[test]
fn a_number_keeps_its_position() {
    fn sum<G: Recipe>(released: usize) -> u32 {
        let cards = collection::<G>().all().take(released).map(|it| it.cards).join("\n");
        crc32fast::hash(cards.as_bytes())
    }
    assert_eq!([sum::<FreeCell>(437), sum::<IdiotsDelight>(250)], [37522109, 4066688190]);
    assert!(
        collection::<FreeCell>().lines.len() + collection::<IdiotsDelight>().lines.len() < 100_000
    );
}

#[test]
fn the_maker_makes_a_puzzle_of_the_theme_that_it_aims_for() {
    let made = candidate::<IdiotsDelight>(0);
    assert!(made.position.is_a_puzzle());
    assert!(made.position.has_theme(collection::<IdiotsDelight>().themes[0]));
}

#[test]
fn each_lessons_idea_decides_its_position() {
    fn themes_taught<G: Recipe>() -> usize {
        let rated: Vec<_> = every::<G>().map(|(_, position)| position.ranks()).collect();
        let mut themes = Vec::new();
        for lesson in G::VARIANT.kind.lessons().skip(1) {
            let theme = lesson.theme().unwrap();
            let start = lesson.start(G::VARIANT).position;
            assert!(start.has_theme(theme) && !themes.contains(&theme), "{lesson}");
            assert!(!rated.contains(&start.ranks()), "{lesson} would give a puzzle away");
            themes.push(theme);
        }
        themes.len()
    }
    assert_eq!(themes_taught::<FreeCell>(), 6);
    assert_eq!(themes_taught::<IdiotsDelight>(), 5);
}
