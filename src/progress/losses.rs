//! What most often lost the player's own games, and whether that is getting rarer.

use std::cmp::{Ordering, Reverse};

use super::Ledger;
use crate::play::{
    Blame, Cause, Kind, Mistake, SaveName,
    wording::{capitalized, count},
};

/// How many of the latest games are looked at.
const MOST_GAMES: usize = 60;
/// With fewer lost by a move of the player's, no sort of move can be called usual.
const FEWEST_LOSSES: usize = 5;
/// How many games it takes, both lately and before, to speak of a change.
const FEWEST_TO_COMPARE: usize = 5;

/// What is known of a game before any search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PastGame {
    /// It was won without a known mistake, or never could be.
    Blameless,
    /// It was lost by this move, even if that was taken back later.
    LostBy(Mistake),
    NotWon(SaveName),
}

impl Ledger {
    /// The latest games, newest first. Those on a deal that is still in progress would give it away.
    pub fn past_games(&self) -> Vec<PastGame> {
        let telling = self.games_on_deals_in_progress();
        let games = self.counted_games().rev().filter(|it| !telling.contains(&it.name.id));
        let past = games.take(MOST_GAMES).map(|game| {
            match self.mistakes.iter().rfind(|mistake| mistake.game.id == game.name.id) {
                Some(&first) => PastGame::LostBy(first),
                None if game.score.is_won() || game.is_impossible => PastGame::Blameless,
                None => PastGame::NotWon(game.name),
            }
        });
        past.collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Losses {
    kind: Kind,
    /// For each game, newest first, why it was not won, if that is known.
    games: Vec<Option<Blame>>,
}

fn times(blame: Blame, games: &[Option<Blame>]) -> usize {
    games.iter().filter(|&&it| it == Some(blame)).count()
}

impl Losses {
    pub const fn new(kind: Kind, games: Vec<Option<Blame>>) -> Self {
        Self { kind, games }
    }

    fn causes(&self) -> impl Iterator<Item = &'static Cause> {
        self.games
            .iter()
            .filter_map(|&it| if let Blame::Player(cause) = it? { Some(cause) } else { None })
    }

    /// How many games were lost by a move of the player's.
    pub fn total(&self) -> usize {
        self.causes().count()
    }

    /// Each cause with how many games it lost, the most first. There are none with too few games.
    pub fn ranking(&self) -> Vec<(&'static Cause, usize)> {
        let mut ranking = Vec::<(&Cause, usize)>::new();
        for cause in self.causes().filter(|_| self.total() >= FEWEST_LOSSES) {
            if ranking.iter().all(|&(it, _)| it != cause) {
                ranking.push((cause, times(Blame::Player(cause), &self.games)));
            }
        }
        ranking.sort_by_key(|&(_, games)| Reverse(games));
        ranking
    }

    /// What the page is about, or why it has nothing to say.
    pub fn lead(&self) -> String {
        if self.kind.cause.is_none() {
            let kind = self.kind.usual_name();
            return format!("Losses are not sorted in {kind}. The review says where one was lost.");
        }
        let (games, total) = (count(self.games.len(), "game"), self.total());
        let mut sentences = vec![match total {
            FEWEST_LOSSES.. => format!("Of your last {games}, a move of yours lost {total}."),
            _ => format!(
                "There are too few lost games to tell what costs you most. \
                 It takes {FEWEST_LOSSES} that a move of yours lost, and you have {total}."
            ),
        }];
        if let unlucky @ 1.. = times(Blame::Luck, &self.games) {
            sentences.push(format!("Bad luck lost {unlucky} more."));
        }
        if let left @ 1.. = times(Blame::GivingUp, &self.games) {
            sentences.push(format!("You left {left} that could still be won."));
        }
        sentences.join(" ")
    }

    /// As in `You filled the last open: 7 of 12.`
    pub fn share_of(&self, cause: &'static Cause) -> String {
        let games = times(Blame::Player(cause), &self.games);
        format!("{}: {games} of {}.", capitalized(cause.deed), self.total())
    }

    /// Sets the later half of the games beside the earlier. A difference within the standard error of
    /// such counts is no change.
    pub fn trend_of(&self, cause: &'static Cause) -> String {
        let half = self.games.len() / 2;
        if half < FEWEST_TO_COMPARE {
            return "It is too soon to tell whether that is getting rarer.".to_owned();
        }
        let [lately, before] =
            [0, half].map(|first| times(Blame::Player(cause), &self.games[first..][..half]));
        let trend = match lately.cmp(&before) {
            _ if lately.abs_diff(before).pow(2) <= lately + before => "about as common as it was",
            Ordering::Less => "getting rarer",
            _ => "getting more common",
        };
        format!(
            "That is {trend}: it lost {lately} of your last {half} games, and {before} of the {half} before."
        )
    }
}
