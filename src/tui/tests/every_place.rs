//! Random input from every place that a player can be in, in cells and in pictures. For more seeds:
//!
//! `PROPTEST_CASES=100 cargo test every_place`

use std::time::Duration;

use cardroom_solver::{Cancel, Verdict};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{lessons::at_lesson, player::Player, random_input::RandomInput, today::returning_with};
use crate::{
    active::{NextGame, PuzzleRequest},
    games::{self, FREECELL, KLONDIKE},
    play::{Effort, Kind, Options, Start},
    settings::Action,
    testing::{
        self,
        games::{FREECELL_LOSS, keys},
        puzzles::{self, winning_moves, written},
    },
    tui::{
        capabilities::{Name, Reply},
        event::Event,
        screens::Route,
        terminal::Display,
    },
};

/// The input keeps to its place for so many events, and then may go anywhere for as many.
const EVENTS: usize = 60;
/// Random keys alone seldom make a move, so a hint is followed once in so many.
const HINTS_APART: usize = 20;
/// Pictures are slow to draw, so only one frame in so many is sent.
const FRAMES_APART: usize = 40;

/// The setting for pictures, and any name of the terminal. Of two seeds in a row, one has cells.
const LOOKS: [(&str, &str); 6] =
    [("off", ""), ("kitty", ""), ("off", ""), ("kitty", "tmux 3.4"), ("off", ""), ("sixel", "")];

/// Lines of a config, each on or off at random.
fn switches(seed: u64) -> String {
    let mut random = StdRng::seed_from_u64(seed);
    let names = ["animation", "autoplay", "confirm", "verdict"];
    names.map(|name| format!("{name} = {}\n", random.random_bool(0.5))).concat()
}

/// The actions that lead to another screen, or to other cards.
fn leaving() -> Vec<Action> {
    use Action::*;
    let mut actions = vec![New, NextDeal, PreviousDeal, GoTo, Puzzle, Streak, Mistake];
    actions.extend(Action::ALL.iter().filter(|&&action| Route::of(action).is_some()));
    actions
}

/// `arrive` takes a config and a seed, and checks that its player has come to the place.
fn survives(place: &str, arrive: impl Fn(&str, u64) -> Player) {
    // Each place starts at its own seed, so that together they try more.
    let first = place.bytes().map(u64::from).sum::<u64>();
    for seed in (first..).take(2 * testing::seeded(1).cases as usize) {
        println!("{place}, seed {seed}");
        let (graphics, terminal) = LOOKS[seed as usize % LOOKS.len()];
        let mut player = arrive(&format!("graphics = '{graphics}'\n{}", switches(seed)), seed);
        if let Some(name) = Name::parse(terminal) {
            player.send(Event::Reply(Reply::Name(name)));
        }
        play_at_random(&mut player, seed);
    }
}

fn play_at_random(player: &mut Player, seed: u64) {
    let mut display = Display::default();
    for left_out in [leaving(), Vec::new()] {
        let mut input = RandomInput::without(&left_out, seed);
        for count in 1..=EVENTS {
            input.give(player);
            if count % HINTS_APART == 0 {
                player.is_hasty = false;
                player.press("ttt").sleep(Duration::from_millis(100));
            }
            if count % FRAMES_APART == 0 {
                display.show(player.app.draw());
            }
        }
    }
    player.is_hasty = false;
    player.resize(80, 24).press("⎋⎋⎋?").sees("Esc back").sees("next page");
}

fn deal(table: Options, number: u64) -> Start {
    Start::numbered(table, number.try_into().unwrap())
}

/// The first from this number on.
fn winnable_deal(kind: Kind, from: u64) -> Start {
    let is_winnable = |start: &Start| {
        matches!(start.position.solve(Effort::Line, &Cancel::default()), Verdict::Winnable(_))
    };
    (from..).map(|number| testing::start(kind, number)).find(is_winnable).unwrap()
}

fn with_puzzles() -> impl Iterator<Item = Kind> {
    games::ALL.iter().copied().filter(|kind| kind.puzzles.is_some())
}

#[test]
fn each_table_of_each_game() {
    let limited = ["draw-1-passes-1", "draw-3-passes-2"].map(|it| testing::table(KLONDIKE, it));
    let sized =
        [(4, 0), (20, 12)].map(|(cascades, opens)| testing::sized(FREECELL, cascades, opens));
    let main = games::ALL.iter().flat_map(|kind| kind.main_tables());
    for table in main.chain(limited).chain(sized) {
        survives(&format!("{table:?}"), |config, seed| {
            let mut player = Player::starting(config, deal(table, seed));
            player.sees(&table.id().describe_after(format!("deal {seed}")));
            player
        });
    }
}

#[test]
fn a_win_in_each_game() {
    for &kind in games::ALL {
        survives(&format!("a win in {kind}"), |config, seed| {
            let start = winnable_deal(kind, seed);
            let moves = written(&start.position, &winning_moves(&start.position));
            let mut player = Player::starting(config, start);
            player.send(Event::Paste(moves)).sees("You win");
            player
        });
    }
}

#[test]
fn a_loaded_win_in_each_game() {
    for &kind in games::ALL {
        survives(&format!("a loaded win in {kind}"), |config, seed| {
            let won = testing::won(winnable_deal(kind, seed));
            let mut player = Player::opening(config, |it| Some(NextGame::given(won, it).unwrap()));
            player.sees("A friend's win");
            player
        });
    }
}

#[test]
fn the_puzzles_and_the_streak_of_each_game_that_has_them() {
    for kind in with_puzzles() {
        survives(&format!("a puzzle of {kind}"), |config, seed| {
            let number = 1 + 97 * seed as usize % kind.collection().unwrap().size();
            let mut player = Player::at_puzzle(config, kind, number);
            player.sees(&format!("puzzle {number},"));
            player
        });
        survives(&format!("a streak of {kind}"), |config, _| {
            let streak = |window: &_| Some(puzzles::find(kind, PuzzleRequest::Streak, window));
            let mut player = Player::opening(config, streak);
            player.sees("streak 0");
            player
        });
    }
}

#[test]
fn a_mistake_that_is_set_as_a_puzzle() {
    survives("a mistake", |config, _| {
        let mut player = Player::at(config, FREECELL, 1);
        player.press(&keys(FREECELL_LOSS)).press("ttM").sees("Find the way out");
        player
    });
}

#[test]
fn the_lessons_of_each_game() {
    for &kind in games::ALL {
        survives(&format!("a lesson of {kind}"), |config, seed| {
            let mut player = at_lesson(config, kind, seed as usize % kind.lessons().count());
            player.sees(&format!("{}  lesson", kind.usual_name()));
            player
        });
    }
}

#[test]
fn todays_list_and_the_things_on_it() {
    for keys in ["", "a", "b", "c", "d"] {
        survives(&format!("today {keys}"), |config, _| {
            let mut player = returning_with(config, &[KLONDIKE, FREECELL]);
            player.sees("Today, ").press(keys).sees("daily");
            player
        });
    }
}
