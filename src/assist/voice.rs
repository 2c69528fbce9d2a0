use std::{
    fmt::Display,
    io::{BufRead, Write},
};

use cardroom_cards::{Card, Quoted, Rank, Suit};
use cardroom_protocol::{Error, Words};

use crate::play::wording::{around_cards, capitalized};

/// How cards are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// `9♥`
    Symbols,
    /// `9H`
    Letters,
    /// `nine of hearts`, and only what changed in place of the whole table.
    Spoken,
}

/// Words in and lines out. Everything said passes through here, and so gets its style.
pub struct Voice<'a> {
    pub words: Words<Box<dyn BufRead + 'a>>,
    output: Box<dyn Write + 'a>,
    pub style: Style,
    prompts: bool,
    /// Words that were looked at and not wanted, the next one last.
    put_back: Vec<String>,
    /// The latest answer, to be repeated, and whether anything has been heard since.
    answer: String,
    has_heard: bool,
}

impl<'a> Voice<'a> {
    pub fn new(
        input: impl BufRead + 'a,
        output: impl Write + 'a,
        style: Style,
        prompts: bool,
    ) -> Self {
        Self {
            words: Words::new(Box::new(input)),
            output: Box::new(output),
            style,
            prompts,
            put_back: Vec::new(),
            answer: String::new(),
            has_heard: false,
        }
    }

    pub fn is_spoken(&self) -> bool {
        self.style == Style::Spoken
    }

    pub fn say(&mut self, text: impl Display) -> Result<(), Error> {
        let text = format!("{text}\n");
        let text = match self.style {
            Style::Symbols => text,
            Style::Letters => Suit::symbols_to_letters(&text),
            Style::Spoken => in_words(&text),
        };
        if std::mem::take(&mut self.has_heard) {
            self.answer.clear();
        }
        self.answer += &text;
        self.send(&text)
    }

    /// Says that a word is not what was wanted.
    pub fn refuse(&mut self, word: &str, wanted: &str) -> Result<(), Error> {
        self.say(format_args!("{} is not {wanted}", Quoted(word)))
    }

    pub fn repeat(&mut self) -> Result<(), Error> {
        self.send(&self.answer.clone())
    }

    /// Whether a person is at the other end, and not a script.
    pub const fn is_live(&self) -> bool {
        self.prompts
    }

    fn send(&mut self, text: &str) -> Result<(), Error> {
        self.output.write_all(text.as_bytes()).map_err(Error::Write)?;
        self.output.flush().map_err(Error::Write)
    }

    /// The next word. If a new line is needed for it, the prompt names what is `wanted`.
    pub fn hear(&mut self, wanted: &str) -> Result<String, Error> {
        self.has_heard = true;
        if let Some(word) = self.hear_on_line()? {
            return Ok(word);
        }
        if self.prompts {
            // A screen reader would say "greater than" at every turn.
            let spoken = if wanted.is_empty() { "Move: " } else { ": " };
            let sign = if self.is_spoken() { spoken } else { "> " };
            self.send(&format!("{wanted}{sign}"))?;
        }
        let word = self.words.read()?.ok_or(Error::InputEnded)?;
        self.complete(word)
    }

    pub fn hear_on_line(&mut self) -> Result<Option<String>, Error> {
        self.hear_starting(|_| true)
    }

    /// The next word on the line, if `read` makes something of it. Input after a win is left alone,
    /// so a word is looked at only if `could_start` takes its first byte.
    pub fn hear_if<T>(
        &mut self,
        could_start: impl Fn(u8) -> bool,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let word = self.hear_starting(could_start)?;
        let meaning = word.as_deref().and_then(read);
        self.put_back.extend(word.filter(|_| meaning.is_none()));
        Ok(meaning)
    }

    /// Takes as much of a phrase as comes next on the line, and says whether any did.
    pub fn takes(&mut self, phrase: &str) -> Result<bool, Error> {
        for (taken, wanted) in phrase.split(' ').enumerate() {
            let could_start =
                |first: u8| wanted.as_bytes().starts_with(&[first.to_ascii_lowercase()]);
            let is_wanted = |word: &str| word.eq_ignore_ascii_case(wanted).then_some(());
            if self.hear_if(could_start, is_wanted)?.is_none() {
                return Ok(taken > 0);
            }
        }
        Ok(true)
    }

    pub fn hear_number(&mut self) -> Result<Option<usize>, Error> {
        let is_whole = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let read = |word: &str| is_whole(word).then(|| word.parse().unwrap_or(usize::MAX));
        self.hear_if(|first| first.is_ascii_digit(), read)
    }

    pub fn hear_card(&mut self) -> Result<Option<Card>, Error> {
        self.hear_if(|_| true, |word| word.parse().ok())
    }

    fn hear_starting(&mut self, could_start: impl Fn(u8) -> bool) -> Result<Option<String>, Error> {
        match self.put_back.pop() {
            Some(word) => Ok(Some(word)),
            None => {
                self.words.read_on_line(could_start)?.map(|word| self.complete(word)).transpose()
            }
        }
    }

    /// Drops a sentence's punctuation from a word, and makes one word of `nine of hearts`.
    fn complete(&mut self, word: String) -> Result<String, Error> {
        let word = match word.trim_end_matches([',', '.', ':', ';']) {
            "" => word,
            bare => bare.to_owned(),
        };
        let by_name = Rank::ALL.into_iter().find(|rank| rank.name().eq_ignore_ascii_case(&word));
        let Some(rank) = by_name else { return Ok(word) };
        if !self.takes("of")? {
            return Ok(word);
        }
        let suit =
            |word: &str| Suit::ALL.into_iter().find(|suit| suit.name().eq_ignore_ascii_case(word));
        Ok(self.hear_if(|_| true, suit)?.map_or(word, |suit| Card::new(rank, suit).to_string()))
    }

    pub fn skip_line(&mut self) -> Result<(), Error> {
        while self.hear_on_line()?.is_some() {}
        Ok(())
    }
}

fn in_words(text: &str) -> String {
    let mut spoken = String::new();
    for (prose, card) in around_cards(text) {
        spoken += prose;
        let starts_sentence = spoken.is_empty() || spoken.ends_with(". ") || spoken.ends_with('\n');
        let name = card
            .map(|card| format!("{} of {}", card.rank().name(), card.suit().name()))
            .unwrap_or_default();
        spoken += &if starts_sentence { capitalized(&name) } else { name };
    }
    spoken
}
