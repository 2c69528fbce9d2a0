use std::{
    fmt::Display,
    io::{self, BufRead, Write},
};

use cardroom_cards::Suit;
use cardroom_protocol::{Error, Words};

use crate::play::wording::{around_cards, capitalized};

const LONGEST_LINE: usize = 1 << 20;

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

/// Lines in and out. Everything said passes through here, and so gets its style.
pub struct Voice<'a> {
    words: Words<Box<dyn BufRead + 'a>>,
    output: Box<dyn Write + 'a>,
    style: Style,
    is_live: bool,
    /// The latest answer, to be repeated.
    answer: String,
    is_answer_whole: bool,
}

impl<'a> Voice<'a> {
    pub fn new(
        input: impl BufRead + 'a,
        output: impl Write + 'a,
        style: Style,
        is_live: bool,
    ) -> Self {
        Self {
            words: Words::new(Box::new(input)),
            output: Box::new(output),
            style,
            is_live,
            answer: String::new(),
            is_answer_whole: false,
        }
    }

    pub fn is_spoken(&self) -> bool {
        self.style == Style::Spoken
    }

    /// The flag that starts this mode again.
    pub fn flag(&self) -> &'static str {
        if self.is_spoken() { "--speak" } else { "--assist" }
    }

    pub fn say(&mut self, text: impl Display) -> Result<(), Error> {
        let text = format!("{text}\n");
        let text = match self.style {
            Style::Symbols => text,
            Style::Letters => Suit::symbols_to_letters(&text),
            Style::Spoken => in_words(&text),
        };
        if std::mem::take(&mut self.is_answer_whole) {
            self.answer.clear();
        }
        self.answer += &text;
        self.send(&text)
    }

    /// Whatever is said next is another answer.
    pub const fn end_answer(&mut self) {
        self.is_answer_whole = true;
    }

    pub fn repeat(&mut self) -> Result<(), Error> {
        self.send(&self.answer.clone())
    }

    /// Whether a person is at the other end, and not a script.
    pub const fn is_live(&self) -> bool {
        self.is_live
    }

    fn send(&mut self, text: &str) -> Result<(), Error> {
        self.output.write_all(text.as_bytes()).map_err(Error::Write)?;
        self.output.flush().map_err(Error::Write)
    }

    /// The words of the next line, without a sentence's punctuation. The prompt names what is `wanted`.
    pub fn hear(&mut self, wanted: &str) -> Result<String, Error> {
        if self.is_live {
            // A screen reader would say "greater than" at every turn.
            let spoken = if wanted.is_empty() { "Move: " } else { ": " };
            let prompt = if self.is_spoken() { spoken } else { "> " };
            self.send(&format!("{wanted}{prompt}"))?;
        }
        let first = self.words.read()?.ok_or(Error::InputEnded)?;
        let mut line = unpunctuated(&first).to_owned();
        while let Some(word) = self.words.read_on_line(|_| true)? {
            line.push(' ');
            line += unpunctuated(&word);
            if line.len() > LONGEST_LINE {
                let cause = io::Error::other("a line is longer than the limit of 1 MiB");
                return Err(Error::Read(cause));
            }
        }
        Ok(line)
    }
}

fn unpunctuated(word: &str) -> &str {
    match word.trim_end_matches([',', '.', ':', ';']) {
        "" => word,
        bare => bare,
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
