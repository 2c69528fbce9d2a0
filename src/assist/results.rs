//! `stats`, `time` and `history`, and what a game's result is worth.

use std::io::{BufRead, Write};

use cardroom_protocol::Error;
use cardroom_solver::Cancel;

use super::{Conversation, LineGame};
use crate::{
    coach::Findings,
    par_search::ParSearch,
    play::{
        Outcome,
        wording::{clock, count},
    },
    progress::{Ledger, Reward, Statistics},
};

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

    pub(super) fn par_search(&mut self) -> &mut ParSearch {
        self.par.get_or_insert_with(|| ParSearch::start(self.game.history().start(), || ()))
    }

    /// Says what the box at the end of a game does in full screen, if the game has a score.
    pub(super) fn tell_reward(&mut self) -> Result<(), Error> {
        let score = self.game.score();
        let verb = match score.outcome {
            Outcome::Won => "Won",
            Outcome::Lost if score.kind.scores_losses => "Played out",
            Outcome::Lost | Outcome::Unfinished => return Ok(()),
        };
        let par = score
            .is_won()
            .then(|| {
                self.par_search().wait(score.moves);
                self.par_search().par()
            })
            .flatten();
        let reward =
            self.game.ask_for_reward((self.today)())(&Cancel::default()).with_par(par, score.moves);
        self.voice
            .say(format_args!("{verb} {}.", Reward::manner(&score, self.game.automatic_count())))?;
        self.voice.say(reward.sentences().join(" "))?;
        // A win ends the program, so there would be no later time to ask for its review.
        if self.voice.is_live() && par.is_some_and(|par| score.moves > par.moves) {
            let findings = Findings::of(self.game.history(), &Cancel::default());
            findings.told_notes(self.game.history()).try_for_each(|note| self.voice.say(note))?;
        }
        match self.game.is_in_series() && score.is_won() {
            true => self
                .voice
                .say(format_args!("For the next deal: cardroom {} --next", score.kind.word)),
            false => Ok(()),
        }
    }
}
