//! Each lesson on a rule of thumb plays as the rule says, and gives the figure that is measured.

use cardroom::for_puzzles::Lesson;

use super::*;

const PLAYERS: [&SimplePlayer; 2] = [&KLONDIKE_PLAYER, &SPIDER_PLAYER];

fn lessons(player: &SimplePlayer) -> impl Iterator<Item = Lesson> {
    player.kind.lessons().filter(|lesson| lesson.measured().is_some())
}

/// The shares that a lesson gives: with its rule, and without.
fn figures(lesson: Lesson) -> Vec<f64> {
    let words = lesson.measured().unwrap().split(' ');
    words.filter_map(|word| Some(word.strip_suffix('%')?.parse::<f64>().ok()? / 100.0)).collect()
}

#[test]
fn every_rule_has_a_lesson_and_every_lesson_a_rule() {
    for player in PLAYERS {
        let rules = player.rules.iter().map(|rule| rule.title).sorted();
        assert_eq!(rules.collect_vec(), lessons(player).map(Lesson::title).sorted().collect_vec());
    }
}

#[test]
fn each_step_is_the_simple_players_only_choice_and_the_rule_decides_the_first() {
    for (player, lesson) in
        PLAYERS.iter().flat_map(|&it| lessons(it).map(move |lesson| (it, lesson)))
    {
        let mut game = lesson.start().position;
        let mut seen = FxHashSet::default();
        for (made, step) in lesson.steps().enumerate() {
            seen.insert(game.fingerprint());
            let best =
                |without| player.best_moves(&player.rules_without(without), &game, &seen, false);
            let mv = best(None).into_iter().at_most_one().unwrap().unwrap_or(Move::Deal);
            assert_eq!(game.describe(mv), step.mv, "{lesson}");
            assert!(made > 0 || best(Some(lesson.title())) != best(None), "{lesson}");
            game = game.after(mv).after_autoplay();
        }
    }
}

/// On fewer deals than the lessons' figures are of, so they agree only within the sampling error.
fn figures_are_as_measured(player: &SimplePlayer, deals: u64) {
    let by_table = lessons(player).into_group_map_by(|lesson| lesson.table());
    for (table, lessons) in by_table {
        let with_all = player.wins(&player.rules_without(None), table, deals);
        for lesson in lessons {
            let wins = player.wins(&player.rules_without(Some(lesson.title())), table, deals);
            let worth = Worth::of(&with_all, &wins);
            let [with, without] = figures(lesson)[..] else { panic!("{lesson} has no figures") };
            let error = (with * (1.0 - with) / deals as f64).sqrt();
            assert!(worth.with > worth.without, "{lesson}: {worth:?}");
            assert!((worth.with - with).abs() < 3.0 * error, "{lesson}: {worth:?}");
            let gains = [worth.with - worth.without, with - without];
            assert!((gains[0] - gains[1]).abs() < 3.0 * worth.error + 0.01, "{lesson}: {worth:?}");
        }
    }
}

#[test]
fn klondikes_rules_are_worth_what_their_lessons_say() {
    figures_are_as_measured(&KLONDIKE_PLAYER, 500);
}

#[test]
fn spiders_rules_are_worth_what_their_lessons_say() {
    figures_are_as_measured(&SPIDER_PLAYER, 200);
}
