//! A puzzle that was left in the middle. Its moves are written as a record's are.

use cardroom_cards::Status;

use super::{Fields, replay, write::words_of_moves};
use crate::{
    files::{
        FileError, Text,
        version::{Heading, TooNew},
    },
    play::{Grade, History, Patience, PuzzleNumber, Variant},
};

const HEADING: Heading = Heading { format: "puzzle", version: 1 };

#[derive(Debug)]
pub struct PuzzleLeft<G: Patience> {
    pub number: PuzzleNumber,
    /// If the try is decided already.
    pub grade: Option<Grade>,
    pub history: History<G>,
}

impl<G: Patience> PuzzleLeft<G> {
    /// One from a later release is neither read nor replaced.
    pub fn check_version(text: &Text) -> Result<(), TooNew> {
        HEADING.version_of(text).map(drop)
    }

    pub fn read(text: &Text, variant: Variant<G>) -> Result<Self, FileError> {
        let fields = Fields::with_labels(text, &["puzzle", "grade", "moves"]);
        let number = fields.parse("puzzle")?;
        let (_, start) = variant.puzzle(number).map_err(|error| text.error(error))?;
        let mut history = History::new(start);
        replay(&fields, "moves", &mut history)?;
        if history.position().status() != Status::Playing {
            return Err(text.error("its moves leave nothing to play"));
        }
        let grade = fields.all("grade").next().map(|_| fields.parse("grade")).transpose()?;
        Ok(Self { number, grade, history })
    }

    pub fn write(&self) -> String {
        let grade = self.grade.map(|grade| format!("grade: {grade}\n")).unwrap_or_default();
        let moves = words_of_moves(&self.history, 0..self.history.made().len()).join(" ");
        format!("{}puzzle: {}\n{grade}moves: {moves}\n", HEADING.line(), self.number)
    }
}
