//! The words that the line modes add to the protocols.

use cardroom_cards::{Card, Quoted, Rank, Suit};
use cardroom_protocol::Error;

use super::{Conversation, LineGame};
use crate::{
    active::ActiveGame,
    play::wording::{capitalized, count},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Command {
    #[strum(serialize = "help", serialize = "?")]
    Help,
    Undo,
    Redo,
    New,
    Restart,
    Look,
    Find,
    Moves,
    Hint,
    Verdict,
    Rewind,
    Review,
    Daily,
    Next,
    Stats,
    Time,
    History,
    Repeat,
    #[strum(serialize = "quit", serialize = "q")]
    Quit,
}

impl<G: LineGame> Conversation<'_, G> {
    pub(super) fn obey(&mut self, command: Command) -> Result<(), Error> {
        match command {
            Command::Help => {
                let rules = LineGame::help(self.game.position());
                self.voice.say(rules + include_str!("../../assets/help/commands.txt").trim_end())
            }
            Command::Undo => self.step("undo", ActiveGame::undo),
            Command::Redo => self.step("redo", ActiveGame::redo),
            Command::New => self.new_game(),
            Command::Restart => {
                self.game.restart();
                self.introduce()
            }
            Command::Daily => self.daily(),
            Command::Next => self.next_deal(),
            Command::Stats => self.statistics(),
            Command::Time => self.time(),
            Command::History => self.history(),
            Command::Repeat => self.voice.repeat(),
            Command::Review => self.review(),
            Command::Look => self.look(),
            Command::Find => self.find(),
            Command::Moves => self.list_moves(),
            Command::Hint => self.hint(),
            Command::Verdict => self.verdict(),
            Command::Rewind => self.rewind(),
            Command::Quit => Ok(()),
        }
    }

    /// A command's argument is the next word on its line, unless that is a command itself.
    fn argument(&mut self) -> Result<Option<String>, Error> {
        self.voice
            .hear_if(|_| true, |word| word.parse::<Command>().is_err().then(|| word.to_owned()))
    }

    /// Undoes or redoes a step, or as many as the next word says.
    fn step(
        &mut self,
        verb: &str,
        step: fn(&mut ActiveGame<G>) -> Option<String>,
    ) -> Result<(), Error> {
        let wanted = self.voice.hear_number()?.unwrap_or(1);
        let before = self.game.position().clone();
        let steps: Vec<_> = std::iter::from_fn(|| step(&mut self.game)).take(wanted).collect();
        let told = match steps.len() {
            0 => return self.voice.say(format_args!("There is nothing to {verb}.")),
            1..=3 => steps.join("; "),
            many => count(many, "step"),
        };
        self.report_change(&before, Some(format!("{verb}: {told}")))
    }

    fn look(&mut self) -> Result<(), Error> {
        let Some(word) = self.argument()? else {
            return self.voice.say(self.game.position().every_card(self.voice.is_spoken()));
        };
        let pile = self.game.position().look(&word.to_ascii_lowercase());
        self.voice.say(pile.unwrap_or_else(|| format!("There is no pile {}.", Quoted(&word))))
    }

    fn find(&mut self) -> Result<(), Error> {
        // Here `q` is a queen, not a quit.
        let word = self.voice.hear_on_line()?.unwrap_or_default();
        let by_name =
            || Rank::ALL.into_iter().find(|rank| word.to_lowercase().starts_with(rank.name()));
        let cards = match (word.parse(), Rank::from_sign(&word).or_else(by_name)) {
            (Ok(card), _) => vec![card],
            (_, Some(rank)) => Suit::ALL.map(|suit| Card::new(rank, suit)).into(),
            _ => return self.voice.say("Name a card or a rank, as in find 9h or find 9."),
        };
        let position = self.game.position();
        cards.into_iter().try_for_each(|card| {
            let place = match position.hidden().contains(card) {
                true => G::HIDING_PLACE.to_owned(),
                false => position.whereabouts(card),
            };
            self.voice.say(format_args!("{card} is {place}."))
        })
    }

    fn list_moves(&mut self) -> Result<(), Error> {
        let position = self.game.position();
        let (moves, others) = position.distinct_moves();
        let told = |mv| match self.voice.is_spoken() {
            true => capitalized(&position.describe(mv)) + ".",
            false => format!("{} ({})", position.typed(mv), position.describe(mv)),
        };
        let lines: Vec<_> = moves.into_iter().map(told).chain(others.map(String::from)).collect();
        let lines = if lines.is_empty() { "No move is legal." } else { &lines.join("\n") };
        self.voice.say(lines)
    }
}
