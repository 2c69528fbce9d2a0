//! The puzzles that were left in the middle. Their moves are written as a record's are.

use std::fmt;

use cardroom_table::Status;

use super::{Fields, replay, write::write_moves};
use crate::{
    files::{
        FileError, Text,
        small::{Salvaged, check_ends},
        version::{Heading, TooNew},
    },
    play::{Grade, History, Kind, PuzzleNumber, wording::joined},
};

/// Version 1 has only one puzzle.
const HEADING: Heading = Heading { format: "puzzle", version: 2 };

#[derive(Clone, Debug)]
pub struct PuzzleLeft {
    pub number: PuzzleNumber,
    /// If the try is decided already.
    pub grade: Option<Grade>,
    pub history: History,
}

impl PuzzleLeft {
    fn read(fields: &Fields, kind: Kind) -> Result<Self, FileError> {
        let number = fields.parse("puzzle")?;
        let (_, start) = kind.puzzle(number).map_err(|error| fields.text.error(error))?;
        let mut history = History::new(start);
        replay(fields, "moves", &mut history)?;
        if history.made().is_empty() || history.position().status() != Status::Playing {
            return Err(fields.one("puzzle")?.error("this puzzle is not under way"));
        }
        let grade = fields.all("grade").next().map(|_| fields.parse("grade")).transpose()?;
        Ok(Self { number, grade, history })
    }
}

/// The one played last comes first.
#[derive(Debug, Default)]
pub struct PuzzlesLeft(pub Vec<PuzzleLeft>);

impl PuzzlesLeft {
    pub fn read(text: &Text, kind: Kind) -> Result<Salvaged<Self>, TooNew> {
        let mut fault = check_ends(text, HEADING)?;
        let all = Fields::with_labels(text, &["puzzle", "grade", "moves"]);
        let mut puzzles = Vec::new();
        for lines in all.lines.chunk_by(|_, &(label, _)| label != "puzzle") {
            match PuzzleLeft::read(&Fields { text, lines: lines.to_vec() }, kind) {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(error) => fault = fault.or(Some(error)),
            }
        }
        Ok(Salvaged { content: Self(puzzles), fault })
    }
}

impl fmt::Display for PuzzlesLeft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&HEADING.line())?;
        for PuzzleLeft { number, grade, history } in &self.0 {
            writeln!(f, "puzzle: {number}")?;
            if let Some(grade) = grade {
                writeln!(f, "grade: {grade}")?;
            }
            writeln!(f, "moves: {}", joined(write_moves(history, 0..history.made().len()), " "))?;
        }
        Ok(())
    }
}
