//! A line is understood whole before any of it acts.
//!
//! So it is first read through against the table as it stands, and then again an order at a time,
//! each against the table that the last one left.

use cardroom_cards::{Card, Quoted};

use super::{
    Command, Order, Phrase, Unclear,
    hearing::{self, NoMove},
    twins::Question,
};
use crate::{
    play::{Position, Refusal},
    progress::Today,
};

/// How to take a word such as `3c` or `c1`, which is a card or a pile and also a move in notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reading {
    /// As a card or a pile, if a destination follows it.
    WordsFirst,
    /// The line has no move in words.
    OnlyNotation,
}

/// What is left to do of a line that was understood.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    words: Phrase<'a>,
    reading: Reading,
    today: fn() -> Today,
    is_at_start: bool,
    has_a_command: bool,
    has_notation: bool,
}

impl<'a> Line<'a> {
    /// The line, if every word of it makes sense, or else a sentence on what is wrong.
    pub fn understand(
        words: Phrase<'a>,
        position: &Position,
        today: fn() -> Today,
    ) -> Result<Self, String> {
        let line = Self {
            words,
            reading: Reading::WordsFirst,
            today,
            is_at_start: true,
            has_a_command: false,
            has_notation: false,
        };
        let has_notation = line.read_through(position)?.has_notation;
        let in_notation = Self { reading: Reading::OnlyNotation, ..line };
        if in_notation.read_through(position).is_err() {
            return Ok(line);
        }
        // "5c 5d" is two moves beside a third such as 5a, or where only that can be played.
        let is_in_notation = has_notation
            || (in_notation.is_legal(position) && !line.is_legal(position) && !is_a_build(words));
        Ok(if is_in_notation { in_notation } else { line })
    }

    /// Whether each of its moves can be made after those before it.
    fn is_legal(mut self, position: &Position) -> bool {
        let mut position = position.clone();
        while let Ok(Some(order)) = self.next_order(&position) {
            let is_legal = match order {
                Order::Move(mv) => mv.is_ok_and(|mv| position.play(mv).is_ok()),
                Order::Ask(_) => false,
                _ => true,
            };
            if !is_legal {
                return false;
            }
        }
        true
    }

    fn read_through(mut self, position: &Position) -> Result<Self, String> {
        while self.next_order(position)?.is_some() {}
        Ok(self)
    }

    /// Once there is no next order, these are the start of a move that the next line may finish.
    pub const fn unfinished(self) -> &'a str {
        self.words.0
    }

    /// Whether the next word sends a card home in notation, as a solver's line does.
    pub fn goes_on_home(self, position: &Position) -> bool {
        self.words.peek().is_some_and(|word| position.is_notation(word) && word.ends_with('h'))
    }

    pub fn next_order(&mut self, position: &Position) -> Result<Option<Order>, String> {
        if self.words.is_empty() {
            return Ok(None);
        }
        let start = self.words;
        let order = match Command::starting(start) {
            Some(command) => self.read_command(command, position),
            None => self.read_move(position),
        };
        self.is_at_start = false;
        match order {
            Ok(order) => Ok(Some(order)),
            Err(Unclear::Wrong(why)) => Err(why),
            // After a command it is more likely a slip, as in "find 9h 10c".
            Err(Unclear::Unfinished) if self.has_a_command => {
                Err(format!("{} is only the start of a move.", Quoted(start.0)))
            }
            Err(Unclear::Unfinished) => {
                self.words = start;
                Ok(None)
            }
        }
    }

    fn read_command(&mut self, command: Command, position: &Position) -> Result<Order, Unclear> {
        let word = Quoted(self.words.word().unwrap_or_default());
        if command.leaves_the_game() && !self.is_at_start {
            return Err(Unclear::Wrong(format!("{word} works only at the start of a line.")));
        }
        self.has_a_command = true;
        if command.takes_a_noun()
            && let Some(noun) = self.words.peek()
            && noun.parse().is_ok_and(Command::is_a_noun)
        {
            let advice = format!("To leave this game, type {word} alone.");
            return Err(Unclear::Wrong(format!("{} is no kind of deal. {advice}", Quoted(noun))));
        }
        if command == Command::Help && self.is_at_start {
            self.skip_topic(position);
        }
        Order::of_command(command, &mut self.words, position, self.today)
    }

    /// "help hint" asks about hints, and must not take one. The topic is a lone word, or a lone
    /// command with the words that belong to it.
    fn skip_topic(&mut self, position: &Position) {
        let mut after = self.words;
        let Some(topic) = after.word().filter(|word| !word.eq_ignore_ascii_case("q")) else {
            return;
        };
        if let Ok(command) = topic.parse() {
            drop(Order::of_command(command, &mut after, position, self.today));
        }
        if after.is_empty() {
            self.words = after;
        }
    }

    fn read_move(&mut self, position: &Position) -> Result<Order, Unclear> {
        if self.words.takes("then") {
            let told = hearing::read_cards_home(&mut self.words, position.view());
            return Ok(told.map_or_else(|refusal| Order::Move(Err(refusal)), |()| Order::Nothing));
        }
        let mut after = self.words;
        let word = after.word().unwrap_or_default();
        if self.is_notation(word, after, position) {
            self.words = after;
            self.has_notation = true;
            let is_also_a_card = word.parse::<Card>().is_ok();
            let note =
                if is_also_a_card { " That was read as notation, not as a card." } else { "" };
            let mv = position.read_move(word).map_err(|why| Refusal(format!("{why}{note}")));
            return Ok(Order::Move(mv));
        }
        if self.reading == Reading::OnlyNotation {
            return Err(self.words.is_not("a move in notation."));
        }
        let start = self.words;
        match hearing::read_move(&mut self.words, position) {
            // As in the protocol, the player may quit in the middle of a move.
            Err(_) if Command::starting(self.words) == Some(Command::Quit) => Ok(Order::Nothing),
            read => Ok(match read? {
                Ok(mv) => Order::Move(Ok(mv)),
                Err(NoMove::Refused(why)) => Order::Move(Err(why)),
                Err(NoMove::Twins(twins)) => Order::Ask(Question::new(twins, start, self.words)),
            }),
        }
    }

    /// Whether the next word is a move by itself.
    fn is_notation(&self, word: &str, mut after: Phrase, position: &Position) -> bool {
        if !position.is_notation(word) {
            return false;
        } else if self.reading == Reading::OnlyNotation {
            return true;
        }
        let is_alone =
            after.is_empty() || Command::starting(after).is_some() || after.takes("then");
        // What a lone pile means depends on the cards, which are only known for the line's start.
        if is_alone && (self.is_at_start || word.parse::<Card>().is_ok()) {
            return hearing::is_a_move_alone(word, position);
        }
        // In words, it would be stuck at a word of notation: this one, or one in a destination's place.
        let mut in_words = self.words;
        hearing::read_move(&mut in_words, position).is_err()
            && in_words.peek().is_some_and(|word| position.is_notation(word))
    }
}

/// Whether the line is one card and then one of the next rank, which is surely meant as such.
/// Two of one suit are left out: `4h 5h` is hardly ever two legal moves home by chance.
fn is_a_build(mut words: Phrase) -> bool {
    let Some((card, onto)) = words.card().zip(words.card()) else { return false };
    words.is_empty() && card.suit() != onto.suit() && card.rank().above() == Some(onto.rank())
}
