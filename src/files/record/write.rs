use std::{fmt, ops::Range};

use super::{HEADING, Recordable, write_seconds};
use crate::{
    files::{deck::write_deck, version::Heading},
    play::{History, Origin, Patience, Pick, Session},
};

const MOVES_PER_LINE: usize = 20;

pub fn write_record<G: Recordable>(session: &Session<G>) -> String {
    Record::of(session).to_string()
}

pub(super) fn words_of_moves<G: Patience>(
    history: &History<G>,
    moves: Range<usize>,
) -> Vec<String> {
    history.map_moves(moves, |before, played| {
        format!("{}{}", if played.automatic { "+" } else { "" }, before.notation(played.mv))
    })
}

/// A record's text in parts, so that a move changes only its own.
pub struct Record {
    /// The lines that never change.
    start: String,
    play: RecordChange,
}

/// How a game stands, with its moves from one on.
pub struct RecordChange {
    /// How many moves come before `moves`.
    unchanged: usize,
    /// Made and undone.
    moves: Vec<String>,
    made: usize,
    /// The time and the help come last and are required, so that a cut record is noticed.
    end: String,
}

impl RecordChange {
    pub fn of<G: Patience>(session: &Session<G>, unchanged: usize) -> Self {
        let history = session.history();
        let moves = words_of_moves(history, unchanged..history.length());
        let end = format!("time: {}\nhelp: {}\n", write_seconds(session.time()), session.help());
        Self { unchanged, moves, made: session.move_count(), end }
    }
}

impl Record {
    pub fn of<G: Recordable>(session: &Session<G>) -> Self {
        let position = session.history().start();
        // Version 2 only adds the `begun` line, so a record without it stays open to older releases.
        let version = if session.begun().is_some() { HEADING.version } else { 1 };
        let mut start = Heading { version, ..HEADING }.line();
        let mut add =
            |label: &str, value: &dyn fmt::Display| start += &format!("{label}: {value}\n");
        add("id", &session.id());
        add("game", &session.kind().word);
        G::write_table(position.table()).iter().for_each(|table| add("table", table));
        match session.origin() {
            Origin::Deal(number, Pick::Any) => add("deal", number),
            Origin::Deal(number, pick) => {
                add("deal", number);
                add("pick", pick);
            }
            Origin::Deck(deck) => add("deck", &write_deck(deck).join(" ")),
            Origin::Board => position.write_board().iter().for_each(|line| add("board", line)),
        }
        session.begun().iter().for_each(|date| add("begun", date));
        Self { start, play: RecordChange::of(session, 0) }
    }

    pub fn apply(&mut self, change: RecordChange) {
        self.play.moves.truncate(change.unchanged);
        self.play.moves.extend(change.moves);
        self.play.made = change.made;
        self.play.end = change.end;
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.start)?;
        let (made, undone) = self.play.moves.split_at(self.play.made);
        for (label, moves) in [("moves", made), ("redo", undone)] {
            for line in moves.chunks(MOVES_PER_LINE) {
                writeln!(f, "{label}: {}", line.join(" "))?;
            }
        }
        f.write_str(&self.play.end)
    }
}
