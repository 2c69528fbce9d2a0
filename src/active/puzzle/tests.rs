use std::fs;

use cardroom_solver::Cancel;
use cardroom_table::Pile;

use crate::{
    active::{test_helpers::*, *},
    background::Wait,
    coach::Dealer,
    files::{PuzzlesLeft, Text},
    games::{BAKERS, DELIGHT, FREECELL},
    play::{Grade, NoPuzzle, TableId},
    progress::{Solving, Statistics},
    testing::{
        self, Home,
        games::FREECELL_LOSS,
        puzzles::{self, losing_move, numbered, winning_moves},
    },
};

const ANY_MISTAKE: Request = Request::Mistake(MistakeRequest::First);

fn puzzle(number: usize, window: &Services) -> ActiveGame {
    puzzles::find(FREECELL, numbered(number), window).start()
}

fn step(game: &mut ActiveGame, mv: Move, autoplay: Autoplay) -> Ruling {
    game.play(&[mv], autoplay).unwrap();
    game.ruling(autoplay, Wait::UntilDone).unwrap()
}

pub(super) fn slip(game: &mut ActiveGame) {
    let mv = losing_move(game.position());
    assert!(matches!(step(game, mv, Autoplay::On), Ruling::TakenBack { .. }));
}

pub(super) fn step_well(game: &mut ActiveGame, autoplay: Autoplay) {
    step(game, winning_moves(game.position())[0], autoplay);
}

pub(super) fn solve(game: &mut ActiveGame, autoplay: Autoplay) {
    let line = Line::winning(game.position(), autoplay, &Cancel::default()).unwrap();
    for mv in line.moves() {
        if matches!(step(game, mv, autoplay), Ruling::Solved) {
            return;
        }
    }
    panic!("a win solves a puzzle");
}

pub(super) fn go(game: &mut ActiveGame, request: Request) -> Result<(), NoPuzzle> {
    let next = game.find_next(request, &mut Dealer::seeded(1));
    next.map(|next| game.switch_to(next)).map_err(|error| error.downcast().unwrap())
}

fn grades(home: &Home) -> Vec<Grade> {
    home.window().store.attempts(FREECELL).iter().map(|it| it.grade).collect()
}

/// Deal 1, lost at its fourth move, and then left for deal 2.
fn after_a_loss(window: &Services) -> ActiveGame {
    let mut game = begin(window);
    play(&mut game, FREECELL_LOSS);
    go(&mut game, Request::Number(2.try_into().unwrap())).unwrap();
    game
}

#[test]
fn a_losing_move_is_taken_back_for_good_and_decides_the_try() {
    let home = Home::new();
    let mut game = puzzle(1, &home.window());
    let start = game.position().clone();
    slip(&mut game);
    assert_eq!((game.position(), grades(&home)), (&start, vec![Grade::Missed]));
    assert_eq!(game.redo(), None);
    slip(&mut game);
    game.restart();
    solve(&mut game, Autoplay::On);
    assert_eq!(grades(&home), [Grade::Missed]);
}

#[test]
fn a_solved_puzzle_plays_itself_out_unless_autoplay_is_off() {
    let home = Home::new();
    let [mut played_out, mut left] = [1, 2].map(|number| puzzle(number, &home.window()));
    solve(&mut played_out, Autoplay::On);
    solve(&mut left, Autoplay::Off);
    assert!(played_out.position().is_won() && !left.position().is_won());
    assert!(left.play(&winning_moves(left.position())[..1], Autoplay::Off).is_err());

    played_out.undo();
    assert!(!played_out.is_solved());
    played_out.redo();
    assert!(matches!(played_out.ruling(Autoplay::On, Wait::UntilDone), Some(Ruling::Solved)));
    assert_eq!(grades(&home), [Grade::Solved; 2]);
}

#[test]
fn a_hint_decides_the_try_and_undoing_a_deal_in_view_does_not() {
    let home = Home::new();
    let window = home.window();
    puzzle(1, &window).hint(Autoplay::On, Wait::UntilDone).unwrap().unwrap();
    assert_eq!(grades(&home), [Grade::Helped]);

    let mut game = puzzles::find(DELIGHT, numbered(200), &window).start();
    while game.position().view().size(Pile::Stock) > 0 {
        step_well(&mut game, Autoplay::On);
    }
    game.restart();
    solve(&mut game, Autoplay::On);
    assert_eq!(window.store.attempts(DELIGHT)[0].grade, Grade::Solved);
}

#[test]
fn of_two_windows_on_one_puzzle_the_first_to_decide_it_counts() {
    let home = Home::new();
    let [mut one, mut other] = [1, 1].map(|number| puzzle(number, &home.window()));
    slip(&mut one);
    home.flush();
    solve(&mut other, Autoplay::On);
    other.learn_standing(Wait::UntilDone);
    assert!(other.puzzle().unwrap().news().unwrap().starts_with("Tried before"));
    assert_eq!(home.ledger().standing().unwrap().overall(), Solving { tried: 1, solved: 0 });
}

#[test]
fn a_puzzle_left_in_the_middle_is_resumed_as_the_same_try() {
    let home = Home::new();
    let mut game = puzzle(300, &home.window());
    slip(&mut game);
    step_well(&mut game, Autoplay::On);
    let history = game.session().history().clone();
    drop(game);

    let resume = || puzzles::find(FREECELL, PuzzleRequest::Resume, &home.window()).start();
    let mut game = resume();
    assert_eq!(game.session().history(), &history);
    solve(&mut game, Autoplay::On);
    assert_eq!(grades(&home), [Grade::Missed]);
    assert!(resume().puzzle().unwrap().numbered().unwrap().rating.0 < 1000);
}

#[test]
fn every_puzzle_left_in_the_middle_is_kept_until_it_is_solved() {
    let home = Home::new();
    let histories = [300, 301].map(|number| {
        let mut game = puzzle(number, &home.window());
        step_well(&mut game, Autoplay::On);
        game.session().history().clone()
    });
    drop(puzzle(7, &home.window()));
    let open = |which| puzzles::find(FREECELL, which, &home.window()).start();
    let mut afresh = open(PuzzleRequest::FromTheStart("300".parse().unwrap()));
    assert_eq!(afresh.session().move_count(), 0);
    assert_eq!(open(numbered(300)).session().history(), &histories[0]);

    let mut last = open(PuzzleRequest::Resume);
    assert_eq!(last.session().history(), &histories[1]);
    solve(&mut last, Autoplay::On);
    assert_eq!(open(PuzzleRequest::Resume).session().history(), &histories[0]);
    afresh.redo();
    assert_eq!(afresh.session().history(), &histories[0]);
}

#[test]
fn version_2_of_the_puzzles_left_opens_whole() {
    let sample = include_str!("../../../tests/formats/puzzle-2.txt");
    let left = PuzzlesLeft::read(&Text::new("puzzle.txt", sample), FREECELL).unwrap();
    assert_eq!((left.content.0.len(), left.fault), (2, None));
    assert_eq!(left.content.to_string(), sample);
}

#[test]
fn of_several_moves_in_one_step_only_the_one_that_loses_and_the_rest_are_taken_back() {
    let home = Home::new();
    let mut game = puzzle(213, &home.window());
    let mut moves = Vec::new();
    let mut end = game.position().clone();
    while let Some(mv) =
        end.legal_moves().into_iter().find(|it| matches!(it.destination(), Pile::Foundation(_)))
    {
        moves.push(mv);
        end = end.after(mv);
    }
    game.play(&moves, Autoplay::On).unwrap();
    let Some(Ruling::TakenBack { why, mv, .. }) = game.ruling(Autoplay::On, Wait::UntilDone) else {
        panic!("sending them all home loses");
    };
    let cancel = &Cancel::default();
    assert_eq!(game.session().last_move().unwrap(), "9♦ home");
    assert!(
        !game.position().is_proved_lost(cancel) && game.position().after(mv).is_proved_lost(cancel)
    );
    assert!(why.text.starts_with(&format!("That loses: {},", game.position().describe(mv))));
}

#[test]
fn a_mistake_is_not_set_while_its_deal_is_being_played_again() {
    let home = Home::new();
    let mut game = begin(&home.window());
    play(&mut game, FREECELL_LOSS);
    game.restart();
    play(&mut game, "6a");
    assert_eq!(go(&mut game, ANY_MISTAKE), Err(NoPuzzle::NoMistake));
    assert!(game.session().help().is_none());
}

#[test]
fn version_1_of_a_puzzle_left_opens_whole_and_a_later_one_is_left_alone() {
    let sample = include_str!("../../../tests/formats/puzzle-1.txt");
    let home = Home::new();
    let path = home.path("freecell/puzzle.txt");
    fs::create_dir(home.path("freecell")).unwrap();
    for content in [sample, "cardroom puzzle 99\n"] {
        fs::write(&path, content).unwrap();
        drop(puzzles::find(FREECELL, PuzzleRequest::Resume, &home.window()).start());
        home.flush();
        assert_eq!(fs::read_to_string(&path).unwrap(), content);
    }
}

#[test]
fn a_damaged_puzzle_left_is_set_aside_with_a_notice() {
    let home = Home::new();
    let damaged = "cardroom puzzle 1\npuzzle: 1\nmoves: zz\n";
    fs::create_dir(home.path("freecell")).unwrap();
    fs::write(home.path("freecell/puzzle.txt"), damaged).unwrap();
    let window = home.window();
    drop(puzzles::find(FREECELL, PuzzleRequest::Resume, &window).start());
    assert!(window.store.take_notices()[0].contains("puzzle.txt, line 3: move 1"));
    assert_eq!(fs::read_to_string(home.path("freecell/puzzle.damaged-1")).unwrap(), damaged);
}

#[test]
fn puzzles_touch_no_game_and_a_game_from_one_is_on_the_standard_table() {
    let home = Home::new();
    let mut game = begin(&home.window());
    play(&mut game, "1a");
    let session = game.session().clone();
    let figures =
        || Statistics::of(&home.ledger(), TableId::Standard, &testing::today()).stat_lines();
    let before = figures();
    go(&mut game, Request::Puzzle(PuzzleRequest::Resume)).unwrap();
    solve(&mut game, Autoplay::On);
    go(&mut game, Request::Resume).unwrap();
    assert_eq!((game.session().history(), figures()), (session.history(), before));

    go(&mut game, Request::Puzzle(numbered(1))).unwrap();
    go(&mut game, Request::Number(5.try_into().unwrap())).unwrap();
    assert_eq!(game.position().options(), FREECELL.standard());
}

#[test]
fn a_lost_game_becomes_a_puzzle_until_that_is_solved_without_a_slip() {
    let home = Home::new();
    let mut game = after_a_loss(&home.window());
    let [mistake] = home.ledger().mistakes_waiting()[..] else { panic!() };
    go(&mut game, ANY_MISTAKE).unwrap();
    let moves = Vec::from_iter(FREECELL_LOSS.split(' ').take(mistake.made)).join(" ");
    assert_eq!(game.position(), &testing::after(testing::start(FREECELL, 1).position, &moves));

    let between_opens = game.position().read_move("ad").unwrap();
    assert!(matches!(step(&mut game, between_opens, Autoplay::Off), Ruling::GoesOn));
    slip(&mut game);
    solve(&mut game, Autoplay::On);
    assert_eq!(home.ledger().mistakes_waiting(), [mistake]);
    let another = game.request_for_another();
    assert_eq!(go(&mut game, another), Err(NoPuzzle::NoOtherMistake));

    go(&mut game, ANY_MISTAKE).unwrap();
    solve(&mut game, Autoplay::On);
    assert_eq!(go(&mut game, ANY_MISTAKE), Err(NoPuzzle::NoMistake));
    assert_eq!(home.ledger().standing().unwrap().overall().tried, 0);
}

#[test]
fn playing_on_from_the_answer_is_the_same_game_with_help() {
    let home = Home::new();
    let mut game = after_a_loss(&home.window());
    play(&mut game, "1a");
    let in_progress = game.name().unwrap();
    go(&mut game, ANY_MISTAKE).unwrap();
    solve(&mut game, Autoplay::Off);
    let answered = game.position().clone();
    let request = game.request_to_play_on().unwrap();
    go(&mut game, request).unwrap();
    assert_eq!((game.position(), game.session().help().has(Help::Review)), (&answered, true));

    game.play(&winning_moves(&answered), Autoplay::Off).unwrap();
    assert_eq!(home.played_and_won(), (2, 1), "the game in progress was left for it");
    assert_eq!(resume(&home.window()).name(), Some(in_progress));
}

#[test]
fn a_mistake_outlasts_its_games_going_another_way() {
    let home = Home::new();
    let mut game = begin(&home.window());
    let won = game.name();
    play(&mut game, FREECELL_LOSS);
    game.rewind(Wait::UntilDone).unwrap();
    assert_eq!(home.ledger().mistakes_waiting(), [], "it would give away a game in play");
    game.play(&winning_moves(game.position()), Autoplay::Off).unwrap();

    go(&mut game, ANY_MISTAKE).unwrap();
    solve(&mut game, Autoplay::Off);
    let request = game.request_to_play_on().unwrap();
    go(&mut game, request).unwrap();
    assert_ne!(game.name(), won);
    assert!(game.services.store.take_notices()[0].contains("a copy"));
    assert!(home.window().store.read(FREECELL, won.unwrap()).unwrap().position().is_won());
}

#[test]
fn a_loss_whose_mistake_was_never_kept_is_found_when_it_is_asked_for() {
    let home = Home::new();
    let mut game = after_a_loss(&home.window());
    home.flush();
    fs::remove_dir_all(home.path("freecell/mistakes")).unwrap();
    go(&mut game, ANY_MISTAKE).unwrap();
    assert_eq!(home.ledger().mistakes_waiting(), [game.puzzle().unwrap().mistake().unwrap()]);
}

#[test]
fn a_game_that_luck_may_have_lost_has_no_mistakes() {
    let home = Home::new();
    let mut game = testing::begin(DELIGHT, 1, &home.window());
    assert_eq!(go(&mut game, ANY_MISTAKE), Err(NoPuzzle::Luck(DELIGHT)));
}

#[test]
fn a_relatives_lost_game_becomes_a_puzzle_too() {
    let home = Home::new();
    let mut game = testing::begin(BAKERS, 4, &home.window());
    let mut before = game.position().clone();
    while !game.position().is_proved_lost(&Cancel::default()) {
        before = game.position().clone();
        let fills_an_open = |mv: &Move| {
            matches!((mv.source(), mv.destination()), (Pile::Cascade(_), Pile::Open(_)))
        };
        let careless = before.legal_moves().into_iter().find(fills_an_open).unwrap();
        game.play(&[careless], Autoplay::Off).unwrap();
    }
    game.restart();
    go(&mut game, ANY_MISTAKE).unwrap();
    assert_eq!(game.position(), &before);
    solve(&mut game, Autoplay::On);
}
