use cardroom_solver::{Cancel, Verdict};
use cardroom_table::Move;
use rustc_hash::FxHashMap;

use super::account;
use crate::play::{Contrast, Effort, History, Mover, Position, Remark, wording::capitalized};

/// Where a game was lost. Each place is a number of moves made, between one choice and the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    pub last_winnable: Option<usize>,
    pub first_lost: Option<usize>,
}

/// How many places pass a test before the rest fail it. If the last passes, no other is tried.
fn count_leading(places: &[usize], mut passes: impl FnMut(usize) -> bool) -> usize {
    match places {
        [earlier @ .., last] if !passes(*last) => earlier.partition_point(|&made| passes(made)),
        _ => places.len(),
    }
}

impl Turn {
    /// Once a game is lost it stays lost, so both places can be found by halving. Between them may
    /// lie positions that the solver can decide neither way.
    pub fn find(history: &History, effort: Effort, cancel: &Cancel) -> Self {
        let places = history.choice_ends();
        let mut verdicts = FxHashMap::default();
        let mut verdict_at = |made: usize| {
            let solve = || history.position_at(made).solve(effort, cancel);
            verdicts.entry(made).or_insert_with(solve).clone()
        };
        let is_winnable = |verdict| matches!(verdict, Verdict::Winnable(_));
        let won = count_leading(&places, |made| is_winnable(verdict_at(made)));
        let open = count_leading(&places[won..], |made| verdict_at(made) != Verdict::Unwinnable);
        Self {
            last_winnable: places[..won].last().copied(),
            first_lost: places.get(won + open).copied(),
        }
    }

    /// How many moves came before the one that is proved to have lost the game, if one is.
    pub fn losing_move(self, history: &History) -> Option<usize> {
        let (good, bad) = self.last_winnable.zip(self.first_lost)?;
        (history.end_of_choice(good) == bad).then_some(good)
    }

    pub(super) fn tell(self, history: &History) -> String {
        if let Some(made) = self.losing_move(history) {
            let mv = history.describe_at(made);
            return format!("Move {} lost the game: {mv}.", made + 1);
        }
        match (self.last_winnable, self.first_lost) {
            _ if history.position().is_won() => "You won.".to_owned(),
            (Some(made), _) if made == history.made().len() => {
                "The game can still be won.".to_owned()
            }
            (_, Some(0)) => "This deal was impossible from the start.".to_owned(),
            (Some(good), Some(bad)) => {
                format!("The game was lost somewhere from move {} to move {bad}.", good + 1)
            }
            (Some(good), None) => {
                format!("It could be won before move {}. Nothing is proved after that.", good + 1)
            }
            (None, Some(bad)) => {
                format!("It was lost by move {bad}. Nothing is proved before that.")
            }
            (None, None) => match history.start().refusal() {
                Some(refusal) => format!("Nothing is proved: {refusal}."),
                None => "The solver could prove nothing about this game.".to_owned(),
            },
        }
    }
}

impl Contrast {
    /// For the move from this place, which is proved to lose.
    pub fn of_loss(history: &History, made: usize, cancel: &Cancel) -> Option<Self> {
        Self::with_its_win(history, made, cancel).map(|(contrast, _)| contrast)
    }

    /// The same, and the win that the better move begins.
    fn with_its_win(history: &History, made: usize, cancel: &Cancel) -> Option<(Self, Vec<Move>)> {
        let before = history.position_at(made);
        let Verdict::Winnable(win) = before.solve(Effort::Line, cancel) else { return None };
        let played = &history.made()[made..history.end_of_choice(made)];
        let played = Vec::from_iter(played.iter().map(|it| it.mv));
        Some((before.contrast(&played, &win, cancel)?, win))
    }
}

/// Where a game was lost, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PostMortem {
    pub turn: Turn,
    /// If one move is to blame, its place, and what sets it apart from one that still wins.
    pub blame: Option<(usize, Contrast)>,
    /// The win that there was in place of that move.
    pub win: Vec<Move>,
    /// Where a rewind goes, if it has anywhere to go.
    pub way_back: Option<usize>,
    /// What was proved, in sentences, up to the blame.
    pub verdict: Remark,
}

impl PostMortem {
    pub fn of(history: &History, cancel: &Cancel) -> Self {
        let turn = Turn::find(history, Effort::Verdict, cancel);
        let losing = turn.losing_move(history);
        let (contrast, win) =
            losing.and_then(|made| Contrast::with_its_win(history, made, cancel)).unzip();
        let blame = losing.zip(contrast);
        let why = turn.first_lost.filter(|_| blame.is_none()).and_then(|made| {
            let lead = if made == 0 { "" } else { "by then, " };
            let why = history.position_at(made).why_lost(cancel)?;
            Some(why.reworded(|why| capitalized(&format!("{lead}{why}."))))
        });
        let verdict = Remark::plain(turn.tell(history)).and(why);
        let way_back = turn.last_winnable.filter(|&winnable| winnable < history.made().len());
        Self { turn, blame, win: win.unwrap_or_default(), way_back, verdict }
    }
}

/// What a rewind has to say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewind {
    pub post_mortem: PostMortem,
    pub story: Remark,
    /// With hidden cards, the moves of that win until one turns up. A hint might lose the game again.
    pub way_on: Vec<Move>,
}

impl Rewind {
    pub fn of(history: &History, cancel: &Cancel) -> Self {
        let post_mortem = PostMortem::of(history, cancel);
        let blame = post_mortem.blame.as_ref().map(|(made, contrast)| {
            let lead = if history.hides_cards() {
                "As the cards lie, this still wins"
            } else {
                "This still wins"
            };
            let answer = contrast.with_the_answer(&history.position_at(*made), lead);
            answer.and(fairness(history, *made))
        });
        let blamed = post_mortem.blame.as_ref().filter(|_| history.hides_cards());
        let way_on =
            blamed.map(|&(made, _)| until_a_reveal(history.position_at(made), &post_mortem.win));
        let story = post_mortem.verdict.clone().and(blame);
        Self { post_mortem, story, way_on: way_on.unwrap_or_default() }
    }
}

fn until_a_reveal(mut position: Position, moves: &[Move]) -> Vec<Move> {
    let hidden = position.hidden();
    let is_before_it = |&mv: &Move| position.hidden() == hidden && position.play(mv).is_ok();
    moves.iter().copied().take_while(is_before_it).collect()
}

/// With hidden cards, whether the losing move was a fair choice.
fn fairness(history: &History, made: usize) -> Option<Remark> {
    if !history.hides_cards() {
        return None;
    }
    let odds = account::odds_at(history, made)?;
    Some(Remark::plain(match odds.is_a_mistake() {
        _ if history.mover_at(made) == Some(Mover::Coach) => {
            "That move was not your choice.".to_owned()
        }
        true => format!("Yours also cut the odds, from {} to {}.", odds.before, odds.chosen),
        false => "Yours was a fair choice without seeing them, so that was bad luck.".to_owned(),
    }))
}
