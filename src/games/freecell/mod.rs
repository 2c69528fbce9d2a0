//! FreeCell.

pub mod board;
mod coach;
mod commands;
mod heard;
mod layout;
mod plans;
mod puzzle_layout;
pub mod puzzles;
mod reasons;
mod record;
pub mod relatives;
mod screen;
mod solutions;
mod typed;

use cardroom_cards::{Card, Deck};
use cardroom_freecell::{Family, FreeCell, Length, Move, MoveRule, Notation, Pile, Table};

use crate::play::{About, Patience, Shape, Variant, wording::run_of};

pub const FREECELL: Variant<FreeCell> = Variant {
    kind: &About {
        word: "freecell",
        aliases: &[],
        title: "FreeCell",
        blurb: "Every card is face up, and nearly every deal can be won.",
        note: None,
        has_par: true,
        scores_losses: false,
        left_by_a_win: 0,
        rules: include_str!("rules.txt"),
        lessons: include_str!("lessons.txt"),
        puzzles: Some(&puzzles::PUZZLES),
        examples: include_str!("examples.txt"),
    },
    standard: Table::STANDARD,
};

/// Whether a player may choose the numbers of cascades and opens.
const fn has_any_size(family: Family) -> bool {
    family.dealt_opens().is_empty()
}

impl Patience for FreeCell {
    type Table = Table;

    fn deal(table: Table, deck: &Deck) -> anyhow::Result<Self> {
        Ok(Self::deal(table, deck)?)
    }

    fn of_puzzle(cards: &str) -> Option<Self> {
        puzzles::read(cards)
    }

    fn table(&self) -> Table {
        self.table()
    }

    fn shape(table: Table) -> Option<Shape> {
        let (cascades, opens) = (table.cascades().try_into().ok()?, table.opens().try_into().ok()?);
        Some(Shape::WithOpens {
            cascades,
            opens,
            single_card: table.rule() == MoveRule::SingleCard,
        })
    }

    fn reshaped(standard: Table, shape: Shape) -> Option<Table> {
        let Shape::WithOpens { cascades, opens, single_card } = shape else { return None };
        let rule = if single_card { MoveRule::SingleCard } else { MoveRule::Runs };
        let table = standard.resized(cascades, opens, rule).ok()?;
        (has_any_size(standard.family()) || table.piles().eq(standard.piles())).then_some(table)
    }

    fn cards_left(&self) -> usize {
        52 - Pile::FOUNDATIONS.iter().map(|&pile| self.pile(pile).len()).sum::<usize>()
    }

    fn notation(&self, mv: Move) -> impl std::fmt::Display + use<> {
        Notation::of(self, mv)
    }

    fn read_move(&self, word: &str) -> anyhow::Result<Move> {
        Ok(word.parse::<Notation>()?.resolve(self, Length::Exactly(1))?)
    }

    fn cards_moved(&self, mv: Move) -> Vec<Card> {
        let cards = self.pile(mv.from);
        cards[cards.len() - mv.count..].to_vec()
    }

    fn describe(&self, mv: Move) -> String {
        let cards = run_of(&self.cards_moved(mv));
        match (mv.to, self.top(mv.to)) {
            (Pile::Foundation(_), _) => format!("{cards} home"),
            (Pile::Open(_), _) => format!("{cards} to an open"),
            (Pile::Cascade(_), Some(onto)) => format!("{cards} onto {onto}"),
            (Pile::Cascade(index), None) => format!("{cards} to cascade {}", index + 1),
        }
    }
}
