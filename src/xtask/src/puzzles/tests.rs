//! Proves the collections that ship.

use cardroom::for_puzzles::{DELIGHT, FREECELL, KLONDIKE, Puzzle, write_board};
use cardroom_table::{Pile, Role};

use super::{map::can_be_won, *};

fn every_one(kind: Kind) -> impl Iterator<Item = (Puzzle, Position)> {
    kind.collection().unwrap().all().map(|it| kind.puzzle(it.number).unwrap())
}

/// Those that were made by a recipe, and not found in the middle of a deal.
fn every(recipe: &Recipe) -> impl Iterator<Item = (Puzzle, Position)> {
    every_one(recipe.kind).filter(|(puzzle, _)| puzzle.deal().is_none())
}

fn middle_games() -> Vec<(Puzzle, Position)> {
    every_one(FREECELL).filter(|(puzzle, _)| puzzle.deal().is_some()).collect()
}

fn prove(recipe: &Recipe) {
    assert!(every(recipe).map(|(_, position)| (recipe.ranks)(&position)).all_unique());
    every(recipe).collect_vec().into_par_iter().for_each(|(puzzle, position)| {
        assert_eq!((recipe.written)(&position), puzzle.cards);
        assert!((recipe.is_a_puzzle)(&position) && !position.hidden().is_any(), "{puzzle:?}");
        let map = &mut recipe.map(&position);
        assert!(puzzle.themes.iter().all(|theme| (recipe.has_theme)(map, theme)), "{puzzle:?}");
    });
}

#[test]
fn the_numbers_run_from_one_without_a_gap() {
    for kind in [FREECELL, DELIGHT, KLONDIKE] {
        assert!((1..).zip(every_one(kind)).all(|(place, (it, _))| it.number.get() == place));
    }
}

#[test]
fn every_middle_game_is_proved_with_its_way_out_its_dead_ends_and_its_themes() {
    let all = middle_games();
    assert!(all.len() >= 300 && all.iter().map(|(puzzle, _)| puzzle.deal()).all_unique());
    all.into_par_iter().for_each(|(puzzle, position)| {
        let map = &mut middle::map_of(&position);
        let way = middle::way_out(map).unwrap_or_else(|| panic!("{puzzle:?}"));
        let end = map.position(way[way.len() - 1]);
        assert!((3..=9).contains(&way.len()) && can_be_won(end) && !end.is_won(), "{puzzle:?}");
        assert!(position.cards_left() >= 32 && position.options() == FREECELL.standard());
        assert!(puzzle.themes.iter().all(|theme| (ENDINGS.has_theme)(map, theme)), "{puzzle:?}");
    });
}

#[test]
fn every_klondike_puzzle_is_proved_and_so_are_its_themes() {
    prove(&OPEN_TABLES);
    let all = every(&OPEN_TABLES).collect_vec();
    assert!(all.len() >= 200);
    all.into_par_iter().for_each(|(puzzle, position)| {
        let way = OPEN_TABLES.map(&position).shortest_way(OPEN_TABLES.steps);
        assert!(way.is_some() && position.cards_left() <= 32, "{puzzle:?}");
    });
}

#[test]
fn every_freecell_puzzle_is_proved_and_so_are_its_themes() {
    prove(&ENDINGS);
}

#[test]
fn every_puzzle_of_idiots_delight_is_proved_and_so_are_its_themes() {
    prove(&SHORT_DECKS);
    assert!(every(&SHORT_DECKS).all(|(_, position)| position.cards_left() <= 32));
}

/// The moves are counted here by the rules' own words, not by fingerprints.
#[test]
fn at_most_a_third_of_a_freecell_puzzles_first_moves_win() {
    for (puzzle, game) in every_one(FREECELL) {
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
        let is_small = game.cards_left() <= 28;
        assert!(
            is_small == puzzle.deal().is_none() && view.count(Role::Cascade) <= 8,
            "{puzzle:?}"
        );
    }
}

fn has_range_and_true_ratings(recipe: &Recipe) {
    let all: Vec<_> = every(recipe).collect();
    let up_to = |hundred| all.iter().filter(|(it, _)| it.rating.0 / 100 <= hundred).count();
    assert!(up_to(8) >= 8, "a streak has only {} easy ones to start with", up_to(8));
    for hundred in 9..HUNDREDS.end {
        let within = up_to(hundred) - up_to(hundred - 1);
        assert!(within >= 3, "a streak has only {within} to choose from in {hundred}00");
    }
    for theme in recipe.collection().themes {
        let with_it = every_one(recipe.kind).filter(|(it, _)| it.themes.contains(theme)).count();
        assert!(with_it >= 20 && theme.to_string().len() <= 78, "{with_it} for {theme}");
    }
    // A later `rand` may throw other dice.
    for (puzzle, position) in all.iter().step_by(50) {
        assert!(
            players::rating(&mut recipe.map(position)).0.abs_diff(puzzle.rating.0) < 150,
            "{puzzle:?}"
        );
    }
}

#[test]
fn the_collections_cover_every_rating_and_theme_and_are_rated_as_measured() {
    has_range_and_true_ratings(&ENDINGS);
    has_range_and_true_ratings(&SHORT_DECKS);
    has_range_and_true_ratings(&OPEN_TABLES);
    for (puzzle, position) in middle_games().iter().step_by(50) {
        let rating = players::rating(&mut middle::map_of(position));
        assert!(rating.0.abs_diff(puzzle.rating.0) < 150, "{puzzle:?}");
    }
}

/// More may be added at the end, and ratings and themes may change. These sums may not.
#[test]
fn a_number_keeps_its_position() {
    fn sum(recipe: &Recipe, released: usize) -> u32 {
        let cards = recipe.collection().all().take(released).map(|it| it.cards).join("\n");
        crc32fast::hash(cards.as_bytes())
    }
    assert_eq!([sum(&ENDINGS, 437), sum(&SHORT_DECKS, 250)], [37522109, 4066688190]);
    let boards = |(kind, released)| {
        every_one(kind).take(released).flat_map(|(_, position)| write_board(&position)).join("\n")
    };
    let sums = [(FREECELL, 797), (KLONDIKE, 250)].map(|it| crc32fast::hash(boards(it).as_bytes()));
    assert_eq!(sums, [3744417216, 3303728818]);
}

#[test]
fn the_maker_makes_a_puzzle_of_the_theme_that_it_aims_for() {
    let made = candidate(&SHORT_DECKS, 0);
    assert!((SHORT_DECKS.is_a_puzzle)(&made.position));
    let map = &mut SHORT_DECKS.map(&made.position);
    assert!((SHORT_DECKS.has_theme)(map, SHORT_DECKS.collection().themes[0]));
}

#[test]
fn each_lessons_idea_decides_its_position() {
    fn themes_taught(recipe: &Recipe) -> usize {
        let rated: Vec<_> = every(recipe).map(|(_, position)| (recipe.ranks)(&position)).collect();
        let mut themes = Vec::new();
        for lesson in recipe.kind.lessons().skip(1) {
            let theme = lesson.theme().unwrap();
            let start = lesson.start().position;
            assert!(
                (recipe.has_theme)(&mut recipe.map(&start), theme) && !themes.contains(&theme),
                "{lesson}"
            );
            assert!(!rated.contains(&(recipe.ranks)(&start)), "{lesson} would give a puzzle away");
            themes.push(theme);
        }
        themes.len()
    }
    assert_eq!(themes_taught(&ENDINGS), 6);
    assert_eq!(themes_taught(&SHORT_DECKS), 5);
}
