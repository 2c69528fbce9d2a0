//! Puzzles in words.

use cardroom_protocol::Error;

use super::{Conversation, Then, choosing::letters};
use crate::{
    active::{PuzzleInHand, PuzzleRequest, Request, Ruling},
    background::Wait,
    play::{Refusal, wording::joined},
};

impl Conversation<'_> {
    pub(super) fn introduce_puzzle(&mut self) -> Result<(), Error> {
        let Some(puzzle) = self.game.puzzle() else { return Ok(()) };
        let title = self.heading(&puzzle.title());
        let rating = puzzle.standing().map(|it| format!("Your rating is {}.", it.rating()));
        let lead = [title].into_iter().chain(rating).chain(puzzle.streak_news());
        let task = puzzle.task();
        self.voice.say(joined(lead, " ") + " Type help for the commands.")?;
        self.show_every_card()?;
        if !self.session().history().undone().is_empty() {
            self.voice.say("You left it half done. Type redo to make those moves again.")?;
        }
        self.voice.say(task)
    }

    /// Has a puzzle's step judged, and says whether it stands. If not, the player has been told.
    pub(super) fn stands(&mut self) -> Result<bool, Error> {
        let ruling = self.game.ruling(self.autoplay, Wait::UntilDone);
        self.game.learn_standing(Wait::UntilDone);
        let Some(Ruling::TakenBack { why, .. }) = ruling else { return Ok(true) };
        self.voice.say(why.text)?;
        if !self.voice.is_spoken() {
            self.show_table()?;
        }
        if self.game.puzzle().is_some_and(|it| it.streak().is_some() && !it.holds_a_streak()) {
            self.voice.say("Finish this one if you like, or type next for a new streak.")?;
        }
        Ok(false)
    }

    pub(super) fn tell_solution(&mut self) -> Result<(), Error> {
        let offer = if self.is_over() { None } else { self.offer_of_next() };
        let Some(puzzle) = self.game.puzzle().filter(|it| it.is_solved()) else { return Ok(()) };
        let themes = puzzle.numbered().into_iter().flat_map(|it| &it.themes);
        let mut lines: Vec<_> = themes.map(ToString::to_string).collect();
        if !self.game.position().is_won() {
            lines.insert(0, puzzle.goal().when_reached().to_owned());
        }
        let next = match puzzle.mistake() {
            Some(_) => Some("Type play on to take up that game, or next for another."),
            None if self.game.lesson().is_some() => {
                Some("Type puzzle to practise this idea, or next to go on.")
            }
            None => self.voice.is_live().then_some("Type next for another, or q to quit."),
        };
        let solved = [format!("Solved {}.", puzzle.manner())].into_iter().chain(puzzle.news());
        lines.push(joined(solved.chain(offer.or(next.map(String::from))), " "));
        self.voice.say(lines.join("\n"))
    }

    /// Goes on to the next puzzle, or from a lesson to a game.
    pub(super) fn pass_over(&mut self) -> Result<Then, Error> {
        match self.game.pass_over() {
            Ok(()) => self.go_to(self.game.request_for_another()),
            Err(Refusal(why)) => self.voice.say(why).map(|()| Then::DropTheLine),
        }
    }

    /// Goes to a puzzle of the theme that these words name.
    pub(super) fn practise(&mut self, words: &str) -> Result<Then, Error> {
        let themes = self.session().kind().puzzles.map_or(&[][..], |it| it.themes);
        let theme = themes.iter().copied().find(|theme| letters(theme.name) == letters(words));
        if theme.is_none() && !themes.is_empty() {
            let names = joined(themes.iter().map(|theme| theme.name), "; ");
            self.voice.say(format_args!("That is no theme. These are: {names}."))?;
            return Ok(Then::GoOn);
        }
        let besides = self.game.puzzle().and_then(PuzzleInHand::numbered).map(|it| it.number);
        self.go_to(Request::Puzzle(PuzzleRequest::Near { theme, besides }))
    }

    pub(super) fn play_on(&mut self) -> Result<Then, Error> {
        match self.game.request_to_play_on() {
            Some(request) => self.go_to(request),
            None => {
                self.voice.say("That is for a mistake of your own, once it is solved.")?;
                Ok(Then::GoOn)
            }
        }
    }
}
