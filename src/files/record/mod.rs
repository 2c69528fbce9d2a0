//! A game as text: what is saved, exported and loaded. `docs/formats.md` describes the format.

pub mod journal;
mod puzzle;
mod write;

use std::{fmt::Display, path::Path, str::FromStr, time::Duration};

use cardroom_cards::Quoted;
use jiff::civil::Date;
pub use puzzle::{PuzzleLeft, PuzzlesLeft};
pub use write::{Record, RecordChange, write_record};

use super::{
    FileError, Text,
    board::read_cascades,
    deck, options,
    text::Line,
    version::{Heading, TooNew},
};
use crate::play::{GameId, History, Kind, Mover, NoSuchDay, Played, Position, Session, Start};

const HEADING: Heading = Heading { format: "record", version: 3 };
const LABELS: [&str; 13] = [
    "id", "game", "table", "deal", "pick", "begun", "deck", "board", "moves", "redo", "shown",
    "time", "help",
];

fn read_word(word: &str, position: &Position) -> anyhow::Result<Played> {
    let unmarked = word.strip_prefix('+');
    let by = if unmarked.is_some() { Mover::Program } else { Mover::Player };
    Ok(Played { mv: position.read_move(unmarked.unwrap_or(word))?, by })
}

pub(super) fn write_seconds(time: Duration) -> String {
    format!("{}.{:03}", time.as_secs(), time.subsec_millis())
}

pub(super) fn read_seconds(word: &str) -> Option<Duration> {
    let seconds = word.parse().ok().filter(|seconds: &f64| (0.0..1e12).contains(seconds))?;
    Some(Duration::from_millis((seconds * 1e3).round() as u64))
}

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error(transparent)]
    TooNew(#[from] TooNew),
    /// The first fault, and the game as far as the good lines give it.
    #[error("{0}")]
    Damaged(FileError, Option<Box<Session>>),
}

/// A record's lines, each with its label taken off.
struct Fields<'a> {
    text: &'a Text,
    lines: Vec<(&'static str, Line<'a>)>,
}

impl<'a> Fields<'a> {
    /// Any other line is passed over.
    fn with_labels(text: &'a Text, labels: &[&'static str]) -> Self {
        Self { text, lines: text.lines().filter_map(|line| labelled(line, labels)).collect() }
    }

    fn all(&self, label: &str) -> impl Iterator<Item = Line<'a>> {
        self.lines.iter().filter(move |(it, _)| *it == label).map(|&(_, line)| line)
    }

    fn one(&self, label: &str) -> Result<Line<'a>, FileError> {
        match self.all(label).take(2).collect::<Vec<_>>()[..] {
            [] => Err(self.text.error(format_args!("it has no {label} line"))),
            [_, again] => Err(again.error(format_args!("this is a second {label} line"))),
            ref only => Ok(only[0]),
        }
    }

    fn parse<T: FromStr<Err: Display>>(&self, label: &str) -> Result<T, FileError> {
        let line = self.one(label)?;
        line.content.parse().map_err(|error| line.error(error))
    }
}

/// Keeps the first fault, so that reading can go on past it.
#[derive(Default)]
struct Faults(Option<FileError>);

impl Faults {
    fn note<T>(&mut self, result: Result<T, FileError>) -> Option<T> {
        result.map_err(|fault| self.0 = self.0.take().or(Some(fault))).ok()
    }
}

/// Reads a record by replaying its moves through the rules.
pub fn read_record(text: &Text, kind: Kind) -> Result<Session, RecordError> {
    let mut faults = Faults::default();
    let has_heading = HEADING.version_of(text)?.is_some();
    if !has_heading {
        faults.0 =
            Some(text.error("it is not a game record, which starts with \"cardroom record\""));
    }
    let lines = text.lines().skip(has_heading.into()).filter_map(|line| {
        let fault =
            || line.error(format_args!("{} is not a line of a record", Quoted(line.content)));
        faults.note(labelled(line, &LABELS).ok_or_else(fault))
    });
    let fields = Fields { text, lines: lines.collect() };

    faults.note(check_game(&fields, kind));
    let id = faults.note(fields.parse("id")).unwrap_or_else(GameId::random);
    let session = faults.note(read_start(&fields, kind)).map(|start| {
        let mut history = History::new(start.position);
        let made =
            faults.note(replay(&fields, "moves", &mut history)).map(|()| history.made().len());
        if let Some(made) = made {
            faults.note(replay(&fields, "redo", &mut history));
            history.go_to(made);
        }
        faults.note(credit_the_coach(&fields, &mut history));
        let time = fields.one("time").and_then(|line| {
            read_seconds(line.content).ok_or_else(|| line.error("a time is a number of seconds"))
        });
        let time = faults.note(time).unwrap_or_default();
        let help = faults.note(fields.parse("help")).unwrap_or_default();
        let mut session = Session::restore(id, start.origin, history, time, help);
        session.set_begun(faults.note(read_begun(&fields)).flatten());
        session
    });
    match faults.0 {
        Some(fault) => Err(RecordError::Damaged(fault, session.map(Box::new))),
        None => Ok(session.expect("a start that could not be read is a fault")),
    }
}

fn labelled<'a>(line: Line<'a>, labels: &[&'static str]) -> Option<(&'static str, Line<'a>)> {
    let (label, rest) = line.split_label()?;
    Some((labels.iter().copied().find(|it| it.eq_ignore_ascii_case(label))?, rest))
}

/// How a record's game began, without replaying it.
pub fn start_of_record(text: &Text, kind: Kind) -> Option<Start> {
    read_start(&Fields::with_labels(text, &LABELS), kind).ok()
}

/// Which of these games a record says that it is of, and the line that says so.
pub fn game_of_record<'a>(text: &'a Text, kinds: &[Kind]) -> Option<(Kind, Line<'a>)> {
    let mut labelled = text.lines().filter_map(Line::split_label);
    let (_, line) = labelled.find(|(label, _)| label.eq_ignore_ascii_case("game"))?;
    Some((*kinds.iter().find(|kind| kind.is_written(line.content))?, line))
}

fn check_game(fields: &Fields, kind: Kind) -> Result<(), FileError> {
    match fields.one("game")? {
        line if kind.is_written(line.content) => Ok(()),
        line => {
            Err(line.error(format_args!("the game is {}, not {}", Quoted(line.content), kind.word)))
        }
    }
}

fn read_start(fields: &Fields, kind: Kind) -> Result<Start, FileError> {
    let table = if kind.options.is_empty() {
        kind.standard()
    } else {
        options::read_line(fields.one("table")?, kind)?
    };
    let mut given = ["deal", "deck", "board"]
        .into_iter()
        .filter_map(|label| Some((label, fields.all(label).next()?)));
    match (given.next(), given.next()) {
        (_, Some((_, line))) => Err(line.error("a game has one start: a deal, a deck or a board")),
        (Some(("deal", _)), _) => {
            let pick = fields.all("pick").next().map(|_| fields.parse("pick")).transpose()?;
            Ok(Start::picked(table, fields.parse("deal")?, pick.unwrap_or_default()))
        }
        (Some(("deck", line)), _) => {
            Start::from_deck(table, deck::read_lines(fields.all("deck"), table)?)
                .map_err(|error| line.error(error))
        }
        _ if !kind.has_boards() => Err(fields.text.error("it has no deal or deck line")),
        (Some(_), _) => {
            let lines = Vec::from_iter(fields.all("board"));
            read_cascades(fields.text, &lines, table).map(Start::from_board)
        }
        (None, _) => Err(fields.text.error("it has no deal, deck or board line")),
    }
}

fn read_begun(fields: &Fields) -> Result<Option<Date>, FileError> {
    let read = |_| {
        let line = fields.one("begun")?;
        line.content.parse().map_err(|_| line.error(NoSuchDay::Unreadable))
    };
    fields.all("begun").next().map(read).transpose()
}

fn replay(fields: &Fields, label: &str, history: &mut History) -> Result<(), FileError> {
    let words = fields.all(label).flat_map(|line| line.words().map(move |word| (line, word)));
    for (index, (line, word)) in words.enumerate() {
        let played = read_word(word, history.position()).and_then(|played| {
            anyhow::ensure!(index > 0 || !played.is_automatic(), "autoplay must follow a move");
            Ok(history.push(played)?)
        });
        played.map_err(|error| {
            line.error(format_args!("move {}, {}: {error}", history.made().len() + 1, Quoted(word)))
        })?;
    }
    Ok(())
}

fn credit_the_coach(fields: &Fields, history: &mut History) -> Result<(), FileError> {
    for line in fields.all("shown") {
        for word in line.words() {
            let made = word.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let starts_a_step = |&made: &usize| history.mover_at(made) == Some(Mover::Player);
            let fault = || line.error(format_args!("no step starts at move {}", Quoted(word)));
            history.credit(made.filter(starts_a_step).ok_or_else(fault)?, Mover::Coach);
        }
    }
    Ok(())
}

/// Reads a file that is meant to hold a deck or a board, which a record is easily taken for.
pub fn read_cards_file(path: &Path) -> Result<Text, FileError> {
    let text = Text::read(path)?;
    match HEADING.version_of(&text) {
        Ok(None) => Ok(text),
        _ => Err(text.error("it is a game record, which --load opens")),
    }
}

#[cfg(test)]
mod tests;
