use cardroom_cards::{Card, Deck};

use super::{FileError, Text, text::Line};

/// The cards read so far, each with its line, so that a repeat can name both places.
#[derive(Default)]
pub struct Seen(Vec<(Card, usize)>);

impl Seen {
    pub fn read(&mut self, word: &str, line: Line) -> Result<Card, FileError> {
        let card = word.parse().map_err(|error| line.error(error))?;
        self.add(card, line).map(|()| card)
    }

    pub fn add(&mut self, card: Card, line: Line) -> Result<(), FileError> {
        if let Some((_, first)) = self.0.iter().find(|&&(seen, _)| seen == card) {
            return Err(line.error(format_args!("{card} is repeated: it is first on line {first}")));
        }
        self.0.push((card, line.number));
        Ok(())
    }
}

/// Reads cards in dealing order.
pub fn read_deck(text: &Text) -> Result<Deck, FileError> {
    read_lines(text, text.lines())
}

pub(super) fn read_lines<'a>(
    text: &Text,
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Deck, FileError> {
    let mut seen = Seen::default();
    for line in lines {
        line.words().try_for_each(|word| seen.read(word, line).map(drop))?;
    }
    Deck::from_cards(seen.0.into_iter().map(|(card, _)| card)).map_err(|error| text.error(error))
}

/// The cards in dealing order, four to a line.
pub fn write_deck(deck: &Deck) -> Vec<String> {
    let names: Vec<_> = deck.cards().map(short_name).collect();
    names.chunks(4).map(|round| round.join(" ")).collect()
}

/// A card in two characters, with `T` for the ten.
pub fn short_name(card: Card) -> String {
    format!("{card:#}").replace("10", "T")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(content: &str) -> Result<Vec<String>, String> {
        let deck = read_deck(&Text::new("deck.txt", content)).map_err(|error| error.to_string())?;
        Ok(deck.cards().map(|card| card.to_string()).collect())
    }

    #[test]
    fn cards_keep_their_order() {
        assert_eq!(read("th 1s\n\nK♦").unwrap(), ["10♥", "A♠", "K♦"]);
    }

    #[test]
    fn a_wrong_card_is_named_with_its_line() {
        assert_eq!(
            read("AS\n2S as").unwrap_err(),
            "deck.txt, line 2: A♠ is repeated: it is first on line 1"
        );
        assert!(
            read("AS\n\nZZ").unwrap_err().starts_with("deck.txt, line 3: \"ZZ\" is not a card")
        );
    }
}
