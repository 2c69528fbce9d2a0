use cardroom_cards::Deck;

use super::{FileError, Grid, Line, Seen, Text, is_dealt_round, is_title, read_card, short_name};

/// Reads cards in dealing order, but not what is plainly a board.
pub fn read_deck(text: &Text) -> Result<Deck, FileError> {
    // A deck may be short, so a card that was lost with a title would go unnoticed.
    let is_only_a_title =
        |&line: &Line| is_title(line) && line.words().all(|word| read_card(word).is_err());
    let titles = text.lines().position(|line| !is_only_a_title(&line)).unwrap_or_default();
    let deck = read_lines(text, text.lines().skip(titles))?;

    let lines: Vec<_> = text.lines().skip(titles).collect();
    let sizes: Vec<_> = lines.iter().map(|line| line.words().count()).collect();
    let is_fresh_board =
        deck.size() == 52 && (6..13).contains(&sizes.len()) && is_dealt_round(&sizes);
    let has_gaps = sizes.first() > Some(&4)
        && Grid::with_gaps(&lines).is_some_and(|grid| grid.has_gap_inside());
    if is_fresh_board || has_gaps {
        return Err(lines[0].error("this looks like a board, not cards in dealing order: read it with --board, or put a deck on one line"));
    }
    Ok(deck)
}

pub(super) fn read_lines<'a>(
    text: &Text,
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Deck, FileError> {
    let mut seen = Seen::default();
    let cards: Vec<_> = lines.map(|line| seen.read_line(line)).collect::<Result<_, _>>()?;
    Deck::from_cards(cards.concat()).map_err(|error| text.error(error))
}

/// The cards in dealing order, four to a line.
pub fn write_deck(deck: &Deck) -> Vec<String> {
    let names: Vec<_> = deck.cards().map(short_name).collect();
    names.chunks(4).map(|round| round.join(" ")).collect()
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
    fn a_title_is_skipped_and_what_starts_like_cards_is_not() {
        for title in ["Game #617", "617", "My deck:", "Card"] {
            let cards = read(&format!("{title}\nD7 h10 ❤\u{fe0f}A")).unwrap();
            assert_eq!(cards, ["7♦", "10♥", "A♥"], "{title}");
        }
        for first in ["AS is first", "KX", "1OH", "Deck: AS KS"] {
            assert!(read(&format!("{first}\n7D")).unwrap_err().contains("line 1"), "{first}");
        }
        assert!(read("hello").unwrap_err().contains("line 1: \"hello\" is not a card"));
    }

    #[test]
    fn a_board_is_not_taken_for_a_deck() {
        let cards: Vec<_> = Deck::new().cards().map(short_name).collect();
        let cascades = (0..8)
            .map(|first| Vec::from_iter(cards.iter().skip(first).step_by(8).cloned()).join(" "));
        assert!(read(&Vec::from_iter(cascades).join("\n")).unwrap_err().contains("--board"));
        for width in [1, 4, 8, 10, 13] {
            let rows = Vec::from_iter(cards.chunks(width).map(|row| row.join(" ")));
            assert_eq!(read(&rows.join("\n")).unwrap().len(), 52);
        }
    }

    #[test]
    fn a_wrong_card_is_named_with_its_line() {
        let repeat = read("AS\n2S as").unwrap_err();
        assert_eq!(repeat, "deck.txt, line 2: A♠ is repeated: it is first on line 1");
        assert!(
            read("AS\n\nZZ").unwrap_err().starts_with("deck.txt, line 3: \"ZZ\" is not a card")
        );
    }
}
