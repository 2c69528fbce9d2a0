//! `stats`, `time` and `history`, and what a game's result is worth.

use std::{
    io::{BufRead, Write},
    time::Duration,
};

use cardroom_protocol::Error;
use cardroom_solver::Cancel;

use super::{Conversation, LineGame};
use crate::{
    play::{
        Outcome,
        wording::{clock, count},
    },
    progress::{Ledger, Reward, Statistics},
};

/// Par is looked for from the first move on, so only a script gets to the end before it.
const PATIENCE: Duration = Duration::from_millis(200);

impl<G: LineGame, R: BufRead, W: Write> Conversation<'_, G, R, W> {
    fn ledger(&self) -> Ledger {
        self.game.store().ledger(self.game.variant())
    }

    pub(super) fn statistics(&mut self) -> Result<(), Error> {
        let statistics = Statistics::of(&self.ledger(), &(self.today)());
        self.voice.say(statistics.figure_lines().join("\n"))
    }

    pub(super) fn time(&mut self) -> Result<(), Error> {
        let (time, moves) = (clock(self.game.time()), count(self.game.move_count(), "move"));
        self.voice.say(format_args!("Time {time}, after {moves}."))
    }

    pub(super) fn history(&mut self) -> Result<(), Error> {
        let rows = self.ledger().latest_rows(&(self.today)());
        self.voice.say(if rows.is_empty() { "No games yet.".to_owned() } else { rows.join("\n") })
    }

    /// Says what a fresh deal promises, and whether it has been played before.
    pub(super) fn tell_record(&mut self) -> Result<(), Error> {
        if self.game.is_begun() {
            return Ok(());
        }
        self.game.promise().into_iter().try_for_each(|promise| self.voice.say(promise))?;
        self.game.ask_for_record()(&Cancel::default())
            .map_or(Ok(()), |record| self.voice.say(record.sentence()))
    }

    /// Says what the box at the end of a game does in full screen, if the game has a score.
    pub(super) fn tell_reward(&mut self) -> Result<(), Error> {
        let score = self.game.score();
        let verb = match score.outcome {
            Outcome::Won => "Won",
            Outcome::Lost if score.kind.scores_losses => "Played out",
            Outcome::Lost | Outcome::Unfinished => return Ok(()),
        };
        let par = self.par.as_mut().filter(|_| score.is_won()).and_then(|par| {
            par.wait(PATIENCE);
            *par.answer()?
        });
        let reward = self.game.ask_for_reward((self.today)())(&Cancel::default()).with_par(par);
        self.voice
            .say(format_args!("{verb} {}.", Reward::manner(&score, self.game.automatic_count())))?;
        self.voice.say(reward.sentences().join(" "))?;
        match self.game.is_in_series() && score.is_won() {
            true => self
                .voice
                .say(format_args!("For the next deal: cardroom {} --next", score.kind.word)),
            false => Ok(()),
        }
    }
}
