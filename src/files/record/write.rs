use std::{fmt, ops::Range, time::Duration};

use super::{HEADING, write_seconds};
use crate::{
    files::{deck::write_deck, options, version::Heading, write_start},
    play::{Help, HelpUsed, History, Mover, Origin, Pick, Session},
};

const MOVES_PER_LINE: usize = 20;

pub fn write_record(session: &Session) -> String {
    Record::of(session).to_string()
}

/// A move in notation. It displays with a `+` if the program made it.
pub(super) struct Written {
    notation: String,
    by: Mover,
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.by == Mover::Program { "+" } else { "" }, self.notation)
    }
}

pub(super) fn write_moves(history: &History, moves: Range<usize>) -> Vec<Written> {
    history.map_moves(moves, |before, played| Written {
        notation: before.notation(played.mv),
        by: played.by,
    })
}

/// A record's text in parts, so that a move changes only its own.
pub struct Record {
    /// The lines below the heading that never change.
    start: String,
    has_begun_line: bool,
    play: RecordChange,
}

/// How a game stands, with its moves from one on.
pub struct RecordChange {
    /// How many moves come before `moves`.
    unchanged: usize,
    /// Made and undone.
    moves: Vec<Written>,
    made: usize,
    time: Duration,
    help: HelpUsed,
}

impl RecordChange {
    pub fn of(session: &Session, unchanged: usize) -> Self {
        let history = session.history();
        Self {
            unchanged,
            moves: write_moves(history, unchanged..history.length()),
            made: session.move_count(),
            time: session.time(),
            help: session.help(),
        }
    }
}

impl Record {
    pub fn of(session: &Session) -> Self {
        let position = session.history().start();
        let mut start = String::new();
        let mut add =
            |label: &str, value: &dyn fmt::Display| start += &format!("{label}: {value}\n");
        add("id", &session.id());
        add("game", &session.kind().word);
        if let Some(table) = options::write_line(position.options()) {
            add("table", &table);
        }
        match session.origin() {
            Origin::Deal(number, Pick::Any) => add("deal", number),
            Origin::Deal(number, pick) => {
                add("deal", number);
                add("pick", pick);
            }
            Origin::Deck(deck) => add("deck", &write_deck(deck).join(" ")),
            Origin::Board => {
                for line in write_start(position) {
                    add("board", &line);
                }
            }
        }
        if let Some(date) = session.begun() {
            add("begun", &date);
        }
        let has_begun_line = session.begun().is_some();
        Self { start, has_begun_line, play: RecordChange::of(session, 0) }
    }

    pub fn apply(&mut self, change: RecordChange) {
        self.play.moves.truncate(change.unchanged);
        self.play.moves.extend(change.moves);
        self.play.made = change.made;
        self.play.time = change.time;
        self.play.help = change.help;
    }

    pub const fn set_time(&mut self, time: Duration) {
        self.play.time = time;
    }

    pub const fn add_help(&mut self, help: Help) {
        self.play.help.add(help);
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let RecordChange { ref moves, made, time, help, .. } = self.play;
        let numbered = (1_usize..).zip(moves);
        let shown = numbered.filter(|(_, it)| it.by == Mover::Coach).map(|(number, _)| number);
        let shown = Vec::from_iter(shown);
        // Each version only adds a line, so a record without it stays open to older releases.
        let version = match (shown.is_empty(), self.has_begun_line) {
            (false, _) => HEADING.version,
            (true, true) => 2,
            (true, false) => 1,
        };
        f.write_str(&Heading { version, ..HEADING }.line())?;
        f.write_str(&self.start)?;
        write_lines(f, "moves", &moves[..made])?;
        write_lines(f, "redo", &moves[made..])?;
        write_lines(f, "shown", &shown)?;
        // These come last and are required, so that a cut record is noticed.
        write!(f, "time: {}\nhelp: {help}\n", write_seconds(time))
    }
}

fn write_lines(f: &mut fmt::Formatter, label: &str, words: &[impl fmt::Display]) -> fmt::Result {
    for line in words.chunks(MOVES_PER_LINE) {
        write!(f, "{label}:")?;
        for word in line {
            write!(f, " {word}")?;
        }
        writeln!(f)?;
    }
    Ok(())
}
