use std::{
    fmt::Display,
    io::{BufRead, Write},
};

use cardroom_cards::Suit;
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
pub struct Voice<R, W> {
    pub words: Words<R>,
    output: W,
    pub style: Style,
    prompts: bool,
    put_back: Option<String>,
}

impl<R: BufRead, W: Write> Voice<R, W> {
    pub const fn new(input: R, output: W, style: Style, prompts: bool) -> Self {
        Self { words: Words::new(input), output, style, prompts, put_back: None }
    }

    pub fn is_spoken(&self) -> bool {
        self.style == Style::Spoken
    }

    pub fn say(&mut self, text: impl Display) -> Result<(), Error> {
        let text = format!("{text}\n");
        self.send(&match self.style {
            Style::Symbols => text,
            Style::Letters => Suit::symbols_to_letters(&text),
            Style::Spoken => in_words(&text),
        })
    }

    fn send(&mut self, text: &str) -> Result<(), Error> {
        self.output
            .write_all(text.as_bytes())
            .and_then(|()| self.output.flush())
            .map_err(Error::Write)
    }

    /// The next word. If a new line is needed for it, the prompt names what is `wanted`.
    pub fn hear(&mut self, wanted: &str) -> Result<String, Error> {
        if let Some(word) = self.hear_on_line()? {
            return Ok(word);
        }
        if self.prompts {
            // A screen reader would say "greater than" at every turn.
            let sign = if !self.is_spoken() {
                "> "
            } else if wanted.is_empty() {
                "Move: "
            } else {
                ": "
            };
            self.send(&format!("{wanted}{sign}"))?;
        }
        self.words.read()?.ok_or(Error::InputEnded)
    }

    pub fn hear_on_line(&mut self) -> Result<Option<String>, Error> {
        self.put_back
            .take()
            .map_or_else(|| self.words.read_on_line(|_| true), |word| Ok(Some(word)))
    }

    /// Makes a word that was heard the next one again.
    pub fn put_back(&mut self, word: Option<String>) {
        self.put_back = word;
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
