use cardroom_cards::{Card, Deck};
use cardroom_delight::{IdiotsDelight, Move, Stack};

use super::{Kind, Patience, wording::list};

impl Patience for IdiotsDelight {
    const KIND: Kind = Kind::Delight;

    type Table = ();

    fn deal((): (), deck: &Deck) -> anyhow::Result<Self> {
        Ok(Self::new(deck.clone())?)
    }

    fn table(&self) {}

    fn describe_table((): ()) -> Option<String> {
        None
    }

    fn cards_left(&self) -> usize {
        self.cards_left()
    }

    fn reveals(mv: Move) -> bool {
        mv == Move::Deal
    }

    fn notation(&self, mv: Move) -> impl std::fmt::Display + use<> {
        mv
    }

    fn read_move(&self, word: &str) -> anyhow::Result<Move> {
        Ok(word.parse()?)
    }

    fn cards_moved(&self, mv: Move) -> Vec<Card> {
        match mv {
            Move::Deal => self.deck().cards().take(Stack::ALL.len()).collect(),
            _ => mv.discarding().filter_map(|stack| self.top(stack)).collect(),
        }
    }

    fn describe(&self, mv: Move) -> String {
        let cards = list(self.cards_moved(mv));
        match mv {
            // Naming the cards would give them away when the move is only a suggestion.
            Move::Deal => "deal four cards".to_owned(),
            Move::RemovePair(..) => format!("{cards} as a pair"),
            Move::RemoveLow(stack) => format!("{cards} under {}", list(self.higher_than(stack))),
        }
    }
}
