//! `stats`, `score`, `time`, `history` and `losses`, and what a game's result is worth.

use cardroom_protocol::Error;

use super::Conversation;
use crate::{
    active::Whose,
    background::Wait,
    play::{
        GameResult, Outcome,
        wording::{clock, count},
    },
    progress::{Ledger, Reward, Statistics},
};

impl Conversation<'_> {
    pub(super) fn ledger(&self) -> Ledger {
        self.services.finish();
        self.services.ledger(self.session().kind())
    }

    pub(super) fn statistics(&mut self) -> Result<(), Error> {
        let ledger = self.ledger();
        let table = self.session().table_id().or_standard();
        let statistics = Statistics::of(&ledger, table, &(self.services.today)());
        let mut lines =
            if self.voice.is_spoken() { statistics.sentences() } else { statistics.stat_lines() };
        lines.extend(ledger.standing().map(|it| it.sentences()).unwrap_or_default());
        self.voice.say(lines.join("\n"))
    }

    pub(super) fn start_afresh(&mut self) -> Result<(), Error> {
        self.services.start_afresh(&mut self.ledger());
        self.voice
            .say("The figures count from now. Nothing is deleted, and stats restore undoes this.")
    }

    pub(super) fn undo_fresh_start(&mut self) -> Result<(), Error> {
        let mut ledger = self.ledger();
        let told = if self.services.undo_fresh_start(&mut ledger) {
            "The fresh start is undone."
        } else {
            "There is no fresh start to undo."
        };
        self.voice.say(format_args!("{told} {}", ledger.about_start(&(self.services.today)())))
    }

    pub(super) fn score(&mut self) -> Result<(), Error> {
        let Some(points) = self.session().history().points() else {
            return self.voice.say(format_args!("{} has no score.", self.session().kind()));
        };
        let bonus = self.session().score().bonus().map(|it| format!(", and a time bonus of {it}"));
        self.game.forget_bank();
        let bank = self.game.bank(Wait::UntilDone).map(|it| format!(", and the bank has {it}"));
        self.voice.say(format_args!("Score: {points}{}", bonus.or(bank).unwrap_or_default()))
    }

    pub(super) fn time(&mut self) -> Result<(), Error> {
        let time = clock(self.session().time());
        let moves = count(self.session().move_count(), "move");
        self.voice.say(format_args!("Time {time}, after {moves}."))
    }

    pub(super) fn history(&mut self) -> Result<(), Error> {
        let ledger = self.ledger();
        let today = &(self.services.today)();
        let tell = |game: &GameResult| {
            if self.voice.is_spoken() { game.sentence(today) } else { game.row(today) }
        };
        let rows: Vec<_> = ledger.latest_games().iter().map(tell).collect();
        self.voice.say(if rows.is_empty() { "No games yet.".to_owned() } else { rows.join("\n") })
    }

    /// Says what most often lost the player's games, and how to practise it.
    pub(super) fn losses(&mut self) -> Result<(), Error> {
        let mut search = self.services.find_losses(&self.ledger());
        let Some(losses) = search.answer(Wait::UntilDone) else { return Ok(()) };
        let ranking = losses.ranking();
        let mut lines = vec![losses.lead()];
        lines.extend(ranking.iter().map(|&(cause, _)| losses.share_of(cause)));
        if let Some(&(worst, _)) = ranking.first() {
            lines[1] += &format!(" {}", losses.trend_of(worst));
            lines.push(match self.session().kind().puzzles {
                Some(_) => format!("To practise the first, type: puzzle {}", worst.theme.name),
                None => "To try those moves again, type: mistake".to_owned(),
            });
        }
        self.voice.say(lines.join("\n"))
    }

    /// Says what a fresh deal promises, and whether it has been played before.
    pub(super) fn tell_record(&mut self) -> Result<(), Error> {
        if self.session().is_begun() {
            return Ok(());
        }
        if let Some(promise) = self.game.promise() {
            self.voice.say(promise)?;
        }
        let record = self.game.played_before(Wait::UntilDone).map(|record| record.reminder());
        for sentence in record.into_iter().chain(self.game.kept_help()) {
            self.voice.say(sentence)?;
        }
        Ok(())
    }

    pub(super) fn tell_loaded_result(&mut self) -> Result<(), Error> {
        // A listener is spared the empty piles.
        if !self.voice.is_spoken() {
            self.show_table()?;
        }
        let Some(both) = self.game.side_by_side(Wait::UntilDone) else { return Ok(()) };
        let is_a_friends = self.game.loaded() == Some(Whose::Friend);
        let who = if is_a_friends { "Your friend" } else { "You" };
        self.voice.say(both.sentences(who).join(" "))?;
        if is_a_friends && both.your_match().is_some() {
            self.voice.say("Watching it is help with any later game on this deal.")?;
        } else if is_a_friends {
            self.voice.say(format_args!(
                "You have not {} this deal, and watching counts as help. \
                 To have it dealt for you first, type: play it",
                both.verb()
            ))?;
        }
        self.voice.say(
            "This game counts for nothing. \
             Type restart, redo and undo to step through it, or resume for your own.",
        )
    }

    /// Says what the box at the end of a game does in full screen, if the game has a score.
    pub(super) fn tell_reward(&mut self) -> Result<(), Error> {
        let score = self.session().score();
        let verb = match score.outcome {
            _ if self.game.puzzle().is_some() || self.game.is_loaded_result() => return Ok(()),
            Outcome::Won => "Won",
            Outcome::Lost if score.kind.scores_losses => "Played out",
            Outcome::Lost if score.options().is_banked() => return self.score(),
            Outcome::Lost | Outcome::Unfinished => return Ok(()),
        };
        let reward = self.game.reward(Wait::UntilDone);
        let manner = Reward::manner(&self.session().score(), self.session().automatic_count());
        self.voice.say(format_args!("{verb} {manner}."))?;
        if self.session().history().points().is_some() {
            self.score()?;
        }
        self.voice.say(reward.sentences().join(" "))?;
        // A win ends the program, so there would be no later time to ask for its review.
        if self.voice.is_live()
            && score.is_won()
            && self.game.par(Wait::No).is_some_and(|par| score.moves > par.moves)
            && let Some(findings) = self.game.review(Wait::UntilDone)
        {
            let history = self.game.session().history();
            for note in findings.told_notes(history) {
                self.voice.say(note)?;
            }
        }
        if self.game.is_in_series() && score.is_won() {
            let flags = score.table.flags();
            let (game, mode) = (score.kind.word, self.voice.flag());
            self.voice
                .say(format_args!("For the next deal: cardroom {game} --next{flags} {mode}"))?;
        }
        if let Some(theirs) = self.game.friends_result() {
            let result = theirs.result_in_words();
            self.voice.say(format_args!("Your friend {result}. To watch it, load it again."))?;
        }
        self.offer_of_next().map_or(Ok(()), |offer| self.voice.say(offer))
    }
}
