//! A fresh deal as people write it. Its shape says which cards are face down and which are the
//! stock, so it needs neither brackets nor labels.

use cardroom_klondike::{Draw, Klondike, Pile};

use super::{Holds, Reader, classify, face_down};
use crate::files::{FileError, Label, Line, Text, foundation};

const CASCADES: usize = Pile::CASCADES.len();

/// What each line of the triangle is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lines {
    /// From one card to seven.
    Cascades,
    /// From seven cards to one, as they lie on the table.
    Rows,
}

pub struct FreshDeal<'a> {
    lines: Lines,
    triangle: Vec<Line<'a>>,
    /// It may be wrapped.
    stock: Vec<Line<'a>>,
}

/// What a line's label says that it holds, if it has one, and its cards.
type Labelled<'a> = (Option<Holds>, Line<'a>);

impl<'a> FreshDeal<'a> {
    /// If the lines are a triangle, with a stock above or below it and nothing else.
    pub fn find(lines: &[Line<'a>]) -> Option<Self> {
        let labelled = |line: Line<'a>| {
            let (holds, cards) = classify(line)?;
            Some((line.split_label().map(|_| holds), cards))
        };
        let lines = lines.iter().copied().filter(|&line| !says_nothing(line));
        let lines: Vec<_> = lines.map(labelled).collect::<Option<_>>()?;
        let (above, last) = lines.split_at(lines.len().checked_sub(CASCADES)?);
        let (first, below) = lines.split_at(CASCADES);
        Self::of(last, above).or_else(|| Self::of(first, below))
    }

    fn of(triangle: &[Labelled<'a>], stock: &[Labelled<'a>]) -> Option<Self> {
        let is_plain = |(label, _): &Labelled| label.is_none();
        let is_that_cascade = |(number, (label, _)): (usize, &Labelled)| {
            [None, Some(Holds::Cascade(None)), Some(Holds::Cascade(Some(number)))].contains(label)
        };
        let sizes = || triangle.iter().map(|(_, line)| line.words().count());
        let lines = if sizes().eq(1..=CASCADES) && (1..).zip(triangle).all(is_that_cascade) {
            Lines::Cascades
        } else if sizes().rev().eq(1..=CASCADES) && triangle.iter().all(is_plain) {
            Lines::Rows
        } else {
            return None;
        };
        let ((label, _), wrapped) = stock.split_first()?;
        let is_a_stock = matches!(label, None | Some(Holds::Talon)) && wrapped.iter().all(is_plain);
        let cards = |lines: &[Labelled<'a>]| lines.iter().map(|&(_, line)| line).collect();
        is_a_stock.then(|| Self { lines, triangle: cards(triangle), stock: cards(stock) })
    }

    pub fn read(&self, text: &Text, draw: Draw) -> Result<Klondike, FileError> {
        let mut reader = Reader::new(draw);
        // Whoever has marked some cards as face down has marked them all.
        let mut words = self.triangle.iter().flat_map(|line| line.words());
        let is_marked = words.any(|word| face_down(word).is_some());
        for (index, &line) in self.triangle.iter().enumerate() {
            for (place, word) in line.words().enumerate() {
                let (cascade, depth) = match self.lines {
                    Lines::Cascades => (index, place),
                    Lines::Rows => (index + place, index),
                };
                let is_face_down =
                    if is_marked { face_down(word).is_some() } else { depth < cascade };
                reader.place(Pile::CASCADES[cascade], word, line, is_face_down)?;
            }
        }
        reader.read_stock(&self.stock)?;
        reader.finish(text)
    }
}

/// `Rows:`, and the lines for a waste or foundations that are empty.
fn says_nothing(line: Line) -> bool {
    let label = line.split_label().and_then(|(label, rest)| Some((Label::read(label)?, rest)));
    let Some((label, rest)) = label else { return false };
    let is_optional = label.is_any_of(&["rows", "waste"]) || label.is_the_foundations();
    is_optional && rest.words().all(|word| foundation(word) == Some(None))
}
