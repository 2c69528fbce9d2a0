//! Proves the collections that ship.

use cardroom::for_puzzles::Puzzle;
use cardroom_table::{Pile, Role};

use super::{map::can_be_won, *};

fn every(recipe: &Recipe) -> impl Iterator<Item = (Puzzle, Position)> {
    recipe.collection().all().map(|it| recipe.kind.puzzle(it.number).unwrap())
}

fn prove(recipe: &Recipe) {
    let mut seen = FxHashSet::default();
    for (place, (puzzle, position)) in (1..).zip(every(recipe)) {
        assert_eq!(
            (puzzle.number.get(), (recipe.written)(&position,)),
            (place, puzzle.cards.to_owned())
        );
        assert!((recipe.is_a_puzzle)(&position,) && !position.hidden().is_any(), "{puzzle:?}");
        assert!(
            puzzle.themes.iter().all(|theme| (recipe.has_theme)(&position, theme)),
            "{puzzle:?}"
        );
        assert!(seen.insert((recipe.ranks)(&position,)), "{puzzle:?} is a copy");
    }
}

#[test]
fn every_freecell_puzzle_is_proved_and_so_are_its_themes() {
    prove(&ENDINGS);
}

#[test]
fn every_puzzle_of_idiots_delight_is_proved_and_so_are_its_themes() {
    prove(&SHORT_DECKS);
    assert!(every(&SHORT_DECKS,).all(|(_, position)| position.cards_left() <= 32));
}

/// The moves are counted here by the rules' own words, not by fingerprints.
#[test]
fn at_most_a_third_of_a_freecell_puzzles_first_moves_win() {
    for (puzzle, game) in every(&ENDINGS) {
        let view = game.view();
        let [open, cascade] = [Role::Open, Role::Cascade].map(|role| view.empty(role).next());
        let mut moves = game.legal_moves();
        moves.retain(|mv| match (mv.source(), mv.destination()) {
            (Pile::Open(_), Pile::Open(_)) => false,
            (_, Pile::Open(_)) => Some(mv.destination()) == open,
            (_, to) if view.top(to).is_some() => true,
            (Pile::Cascade(_), Pile::Cascade(_)) if mv.carried() == view.size(mv.source()) => false,
            (_, to) => Some(to) == cascade,
        });
        let wins = |mv: &&_| {
            let mut next = game.clone();
            next.play(**mv).unwrap();
            can_be_won(&next)
        };
        let winning = moves.iter().filter(wins).count();
        assert!((1..=moves.len() / 3).contains(&winning), "{puzzle:?}");
        assert!(game.cards_left() <= 28 && view.count(Role::Cascade) <= 8, "{puzzle:?}");
    }
}

fn has_range_and_true_ratings(recipe: &Recipe) {
    let all: Vec<_> = every(recipe).collect();
    for hundred in HUNDREDS {
        let within = all.iter().filter(|(it, _)| it.rating.0 / 100 == hundred).count();
        assert!(within >= recipe.in_each_hundred / 2, "{within} in {hundred}00");
    }
    for theme in recipe.collection().themes {
        let with_it = all.iter().filter(|(it, _)| it.themes.contains(theme)).count();
        assert!(with_it >= 20 && theme.to_string().len() <= 78, "{with_it} for {theme}");
    }
    // A later `rand` may throw other dice.
    for (puzzle, position) in all.iter().step_by(50) {
        assert!(players::rating(recipe, position).0.abs_diff(puzzle.rating.0) < 150, "{puzzle:?}");
    }
}

#[test]
fn the_collections_cover_every_rating_and_theme_and_are_rated_as_measured() {
    has_range_and_true_ratings(&ENDINGS);
    has_range_and_true_ratings(&SHORT_DECKS);
}

/// More may be added at the end, and ratings and themes may change. These sums may not.
#[test]
fn a_number_keeps_its_position() {
    fn sum(recipe: &Recipe, released: usize) -> u32 {
        let cards = recipe.collection().all().take(released).map(|it| it.cards).join("\n");
        crc32fast::hash(cards.as_bytes())
    }
    assert_eq!([sum(&ENDINGS, 437), sum(&SHORT_DECKS, 250)], [37522109, 4066688190]);
    assert!(ENDINGS.collection().lines.len() + SHORT_DECKS.collection().lines.len() < 100_000);
}

#[test]
fn the_maker_makes_a_puzzle_of_the_theme_that_it_aims_for() {
    let made = candidate(&SHORT_DECKS, 0);
    assert!((SHORT_DECKS.is_a_puzzle)(&made.position,));
    assert!((SHORT_DECKS.has_theme)(&made.position, SHORT_DECKS.collection().themes[0]));
}

#[test]
fn each_lessons_idea_decides_its_position() {
    fn themes_taught(recipe: &Recipe) -> usize {
        let rated: Vec<_> = every(recipe).map(|(_, position)| (recipe.ranks)(&position)).collect();
        let mut themes = Vec::new();
        for lesson in recipe.kind.lessons().skip(1) {
            let theme = lesson.theme().unwrap();
            let start = lesson.start().position;
            assert!((recipe.has_theme)(&start, theme) && !themes.contains(&theme), "{lesson}");
            assert!(!rated.contains(&(recipe.ranks)(&start,)), "{lesson} would give a puzzle away");
            themes.push(theme);
        }
        themes.len()
    }
    assert_eq!(themes_taught(&ENDINGS,), 6);
    assert_eq!(themes_taught(&SHORT_DECKS,), 5);
}
