use cardroom_cards::{Card, Quoted, Rank, Suit};
use cardroom_protocol::Words;

use crate::play::wording::NUMBERS;

/// Why some words are no move and no command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unclear {
    /// They are the start of a move, which the next line may finish.
    Unfinished,
    /// With a sentence that says what is wrong.
    Wrong(String),
}

/// What is left of a line, whose words have one space between them. Looking ahead is copying it.
#[derive(Clone, Copy, Debug)]
pub struct Phrase<'a>(pub &'a str);

impl<'a> Phrase<'a> {
    pub const fn is_empty(self) -> bool {
        self.0.is_empty()
    }

    pub fn peek(mut self) -> Option<&'a str> {
        self.word()
    }

    pub fn word(&mut self) -> Option<&'a str> {
        let (word, rest) = self.0.split_once(' ').unwrap_or((self.0, ""));
        self.0 = rest;
        (!word.is_empty()).then_some(word)
    }

    /// Moves past what `read` takes, but only if it makes something of it.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// The next word, if `read` makes something of it.
    pub fn take<T>(&mut self, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        self.attempt(|words| read(words.word()?))
    }

    /// Takes the next word if it is one of these, in any letter case.
    pub fn takes_any(&mut self, wanted: &[&str]) -> bool {
        let is_wanted = |word: &str| wanted.iter().any(|it| it.eq_ignore_ascii_case(word));
        self.take(|word| is_wanted(word).then_some(())).is_some()
    }

    /// Takes as much of a phrase as comes next, and says whether any did.
    pub fn takes(&mut self, phrase: &str) -> bool {
        phrase.split(' ').take_while(|&word| self.takes_any(&[word])).count() > 0
    }

    /// A whole number of any size, or a small one in words. One with `of` after it starts a card.
    pub fn number(&mut self) -> Option<usize> {
        let read = |word: &str| {
            if word.bytes().all(|byte| byte.is_ascii_digit()) {
                Some(word.parse().unwrap_or(usize::MAX))
            } else {
                (1..NUMBERS.len()).find(|&it| NUMBERS[it].eq_ignore_ascii_case(word))
            }
        };
        self.attempt(|words| words.take(read).filter(|_| !words.takes("of")))
    }

    /// `hearts`.
    pub fn named_suit(&mut self) -> Option<Suit> {
        Suit::ALL.into_iter().find(|suit| self.takes(suit.name()))
    }

    /// `9h`, `nine of hearts` or `9 of hearts`.
    pub fn card(&mut self) -> Option<Card> {
        self.take(|word| word.parse().ok()).or_else(|| {
            self.attempt(|words| {
                let named = Rank::ALL.into_iter().find(|rank| words.takes(rank.name()));
                let rank = named.or_else(|| words.take(Rank::from_symbol))?;
                words.takes("of").then_some(())?;
                Some(Card::new(rank, words.named_suit()?))
            })
        })
    }

    /// Takes `and 2 more`. The card that is named takes along whatever lies on it anyway.
    pub fn takes_those_on_it(&mut self) {
        if self.attempt(|words| words.takes("and").then(|| words.number())?).is_some() {
            self.takes("more");
        }
    }

    /// Takes what may stand between a card and its target, as in `and 2 more onto the`.
    pub fn takes_lead_to_a_target(&mut self) {
        self.takes_those_on_it();
        self.takes_any(&["to", "on", "onto"]);
        self.takes_any(&["a", "an", "the"]);
    }

    /// Has a protocol read one of its own commands, which starts with the word that it is given.
    pub fn protocol_command<T>(
        &mut self,
        read: impl FnOnce(&str, &mut Words<&mut &[u8]>) -> Option<T>,
    ) -> Option<T> {
        let mut rest = self.0.as_bytes();
        let mut words = Words::new(&mut rest);
        let first = words.read().ok()??;
        let command = read(&first, &mut words)?;
        self.0 = &self.0[self.0.len() - rest.len()..];
        Some(command)
    }

    /// What is to be said when the next word is not the one `wanted`, or there is none.
    pub fn is_not(self, wanted: &str) -> Unclear {
        let wrong = |word| Unclear::Wrong(format!("{} is not {wanted}", Quoted(word)));
        self.peek().map_or(Unclear::Unfinished, wrong)
    }
}
