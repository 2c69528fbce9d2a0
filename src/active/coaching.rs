//! The coach's help. Asking for it marks the game as helped.

use cardroom_table::{Move, Status};

use super::{ActiveGame, NO_HELP_IN_A_STREAK, PositionSearches, PuzzleInHand};
use crate::{
    background::{Purpose, Task, Wait},
    coach::{Findings, Line, LiveVerdict, NoLine, Rewind},
    play::{Autoplay, Goal, Help, Hint, Remark},
};

impl ActiveGame {
    /// There is nothing to search for while the player keeps to the line of the last hint.
    pub fn hint(&mut self, autoplay: Autoplay, wait: Wait) -> Option<Result<Hint, NoLine>> {
        if self.holds_a_streak() {
            return Some(Err(NoLine::Refused(NO_HELP_IN_A_STREAK.to_owned())));
        }
        let taught = self.taught_move();
        // A guided lesson's steps are no secret.
        if taught.is_none() || !self.is_guided() {
            self.take_help(Help::Hint);
        }
        if let Some(mv) = taught {
            return Some(Ok(Hint::new(mv, Remark::plain("the lesson's next step"))));
        }
        let autoplay = self.autoplay(autoplay);
        if self.line.at(self.position()).is_none() {
            let goal = self.puzzle().map(PuzzleInHand::goal);
            self.about_position.hint.get_or_insert_with(|| {
                let position = self.session.position().clone();
                let round = self.session.history().start_of_round();
                self.services.start(Purpose::Awaited, move |cancel| match goal {
                    Some(Goal::WayOut) => Line::out_of_danger(&position, autoplay, cancel),
                    _ => Line::of_hints(&position, round.as_ref(), autoplay, cancel),
                })
            });
            match Task::take(&mut self.about_position.hint, wait)? {
                Ok(line) => self.line = line,
                Err(why) => {
                    self.tell_lost((why == NoLine::Lost).then(|| self.session.move_count()));
                    return Some(Err(why));
                }
            }
        }
        let hint = self.line.at(self.position()).cloned();
        self.about_position.shown = hint.as_ref().map(|hint| hint.mv);
        Some(hint.ok_or(NoLine::NoMoves))
    }

    /// Notes that a move from here is the coach's, so that no review blames the player for it.
    pub const fn show_move(&mut self, mv: Move) {
        self.about_position.shown = Some(mv);
    }

    /// Why the game is lost though moves remain, if the cards in view prove it. That is no help.
    pub fn dead_end(&mut self) -> Option<Remark> {
        let position = self.session.position();
        let find = || position.dead_end().filter(|_| position.status() == Status::Playing);
        self.about_position.dead_end.get_or_insert_with(find).clone()
    }

    /// A win from here, to be watched.
    pub fn demo(&mut self, autoplay: Autoplay, wait: Wait) -> Option<Result<Line, NoLine>> {
        if self.about_position.demo.is_none() {
            let search = self.seek_win_from(self.session.move_count(), autoplay);
            self.about_position.demo = Some(search);
        }
        Task::take(&mut self.about_position.demo, wait)
    }

    /// Starts the search for such a win from any place. The caller holds it.
    pub fn seek_win_from(&mut self, made: usize, autoplay: Autoplay) -> Task<Result<Line, NoLine>> {
        self.take_help(Help::Demo);
        let autoplay = self.autoplay(autoplay);
        let position = self.session.history().position_at(made);
        let goal = self.puzzle().map(PuzzleInHand::goal);
        self.services.start(Purpose::Awaited, move |cancel| match goal {
            Some(Goal::WayOut) => Line::out_of_danger(&position, autoplay, cancel),
            _ => Line::winning(&position, autoplay, cancel),
        })
    }

    pub fn review(&mut self, wait: Wait) -> Option<Findings> {
        self.take_help(Help::Review);
        self.note_watching();
        self.about_position.is_reviewed = true;
        self.about_position.review.get_or_insert_with(|| {
            let history = self.session.history().clone();
            self.services.start(Purpose::Awaited, move |cancel| Findings::of(&history, cancel))
        });
        let findings = Task::take(&mut self.about_position.review, wait)?;
        self.tell_lost(findings.first_lost());
        if let Some((made, _)) = findings.losing_move() {
            self.keep_mistake(made);
        }
        Some(findings)
    }

    /// Finds where the game could last be won, and goes back there if there is such a place.
    pub fn rewind(&mut self, wait: Wait) -> Option<Rewind> {
        self.take_help(Help::Rewind);
        self.about_position.rewind.get_or_insert_with(|| {
            let history = self.session.history().clone();
            self.services.start(Purpose::Awaited, move |cancel| Rewind::of(&history, cancel))
        });
        let rewind = Task::take(&mut self.about_position.rewind, wait)?;
        let post_mortem = &rewind.post_mortem;
        self.tell_lost(post_mortem.turn.first_lost);
        if let Some((made, _)) = post_mortem.blame {
            self.keep_mistake(made);
        }
        if let Some(made) = post_mortem.way_back {
            self.go_back_to(made);
            self.about_position.shown = post_mortem.win.first().copied();
        }
        if !rewind.way_on.is_empty() {
            let reason = Remark::plain("the rewind has seen every card, and this still wins");
            let hints = rewind.way_on.iter().map(|&mv| Hint::new(mv, reason.clone()));
            self.line = Line::along(self.position(), hints);
        }
        Some(rewind)
    }

    /// Gives up on any hint, demo, review or rewind that is still being looked for.
    pub fn stop_thinking(&mut self) {
        let PositionSearches { hint, demo, rewind, review, .. } = &mut self.about_position;
        *hint = None;
        *demo = None;
        *rewind = None;
        *review = None;
    }

    pub fn verdict(&mut self, wait: Wait) -> LiveVerdict {
        self.take_help(Help::Verdict);
        self.note_verdict_on_record();
        let search = self.about_position.verdict.get_or_insert_with(|| {
            let start = self.session.history().start().clone();
            let position = self.session.position().clone();
            self.services
                .start(Purpose::Unasked, move |cancel| LiveVerdict::of(&start, &position, cancel))
        });
        let verdict = search.answer(wait).copied().unwrap_or(LiveVerdict::NotKnown);
        self.tell_lost(match verdict {
            LiveVerdict::NeverWas => Some(0),
            LiveVerdict::NoLonger | LiveVerdict::Lost => Some(self.session.move_count()),
            LiveVerdict::Winnable | LiveVerdict::NotKnown => None,
        });
        verdict
    }

    /// Whether the game has come through a position that the coach has called lost.
    pub fn is_told_lost(&self) -> bool {
        self.is_told_lost_by(self.session.move_count())
    }

    fn is_told_lost_by(&self, made: usize) -> bool {
        self.told_lost.as_ref().is_some_and(|(place, position)| {
            *place <= made && self.session.history().position_at(*place) == *position
        })
    }

    fn tell_lost(&mut self, place: Option<usize>) {
        if let Some(made) = place.filter(|&made| !self.is_told_lost_by(made)) {
            self.told_lost = Some((made, self.session.history().position_at(made)));
        }
    }

    /// Whether the verdict is known to be a loss once a legal move is made.
    pub fn loses(&mut self, mv: Move, wait: Wait) -> bool {
        match self.verdict(wait) {
            LiveVerdict::NotKnown => return false,
            LiveVerdict::NoLonger | LiveVerdict::NeverWas | LiveVerdict::Lost => return true,
            LiveVerdict::Winnable => {}
        }
        let losses = &mut self.about_position.losses;
        let index = losses.iter().position(|(it, _)| *it == mv).unwrap_or_else(|| {
            let mut after = self.session.position().clone();
            let is_legal = after.play(mv).is_ok();
            let search = move |cancel: &_| is_legal && after.is_proved_lost(cancel);
            losses.push((mv, self.services.start(Purpose::Unasked, search)));
            losses.len() - 1
        });
        losses[index].1.answer(wait) == Some(&true)
    }
}
