use cardroom_cards::{Card, Deck};
use cardroom_table::{Pile, Role};

use super::{
    FileError, Line, Seen, Text, board::is_no_deck, is_dealt_round, is_title, laid_out, read_card,
};
use crate::play::{Options, Position, wording::joined};

/// Reads cards in dealing order, unless their lines are a board.
pub fn read_deck(text: &Text, options: Options) -> Result<Deck, FileError> {
    // A deck may be short, so a card that was lost with a title would go unnoticed.
    let is_only_a_title =
        |&line: &Line| is_title(line) && line.words().all(|word| read_card(word).is_err());
    let titles = text.lines().position(|line| !is_only_a_title(&line)).unwrap_or_default();
    let lines: Vec<_> = text.lines().skip(titles).collect();
    let deal = options.sample();
    let lines = match deal.view().shape() {
        Some(shape) => laid_out::in_dealing_order(&lines, shape, deal.view())?,
        None => lines,
    };
    let is_a_board = options.kind().has_boards() && is_no_deck(&lines, options);
    if let Some(first) = lines.first().filter(|_| is_a_board || are_cascades(&lines)) {
        return Err(first.error(
            "this looks like a board, not cards in dealing order: a game that has boards reads one with --board, and a deck can be put on one line",
        ));
    }
    read_lines(lines.into_iter(), options)
}

/// Whether a whole deck is dealt round these lines. Wrapping it would leave only the last one short.
fn are_cascades(lines: &[Line]) -> bool {
    let sizes: Vec<_> = lines.iter().map(|line| line.words().count()).collect();
    let has_short_lines = matches!(sizes[..], [first, .., last_but_one, _] if last_but_one < first);
    has_short_lines && sizes.iter().sum::<usize>() == Card::all().count() && is_dealt_round(&sizes)
}

pub(super) fn read_lines<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    options: Options,
) -> Result<Deck, FileError> {
    let mut seen = Seen::for_game(options);
    let cards: Vec<_> = lines.map(|line| seen.read_line(line)).collect::<Result<_, _>>()?;
    Ok(Deck::with_repeats(cards.concat()))
}

/// The cards in dealing order, four to a line.
pub fn write_deck(deck: &Deck) -> Vec<String> {
    let names: Vec<_> = deck.cards().map(Card::short_name).collect();
    names.chunks(4).map(|round| round.join(" ")).collect()
}

/// The deck of a game on stacks that is dealt face up and not yet begun, on one line.
pub fn write_face_up(position: &Position) -> String {
    let view = position.view();
    let dealt = view.piles_of(Role::Cascade).flat_map(|stack| view.top(stack));
    let to_come = view.known(Pile::Stock).iter().rev().copied();
    joined(dealt.chain(to_come).map(Card::short_name), " ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        files::write_start,
        games::{DELIGHT, SPIDER},
    };

    fn read(content: &str) -> Result<Vec<String>, String> {
        let deck = read_deck(&Text::new("deck.txt", content), DELIGHT.standard());
        let deck = deck.map_err(|error| error.to_string())?;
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
        let cards: Vec<_> = Deck::new().cards().map(Card::short_name).collect();
        let cascades = (0..8)
            .map(|first| Vec::from_iter(cards.iter().skip(first).step_by(8).cloned()).join(" "));
        assert!(read(&Vec::from_iter(cascades).join("\n")).unwrap_err().contains("--board"));
        for width in [1, 4, 8, 10, 13] {
            let rows = Vec::from_iter(cards.chunks(width).map(|row| row.join(" ")));
            assert_eq!(read(&rows.join("\n")).unwrap().len(), 52);
        }
    }

    #[test]
    fn two_decks_may_be_wrapped_at_any_width_but_not_laid_out() {
        let table = SPIDER.standard();
        let deck = (SPIDER.deck)(table, "1".parse().unwrap());
        let read = |lines: Vec<String>| read_deck(&Text::new("deck.txt", lines.join("\n")), table);
        let cards = Vec::from_iter(deck.cards().map(Card::short_name));
        for width in [1, 4, 10, 13, 104] {
            assert_eq!(read(cards.chunks(width).map(|it| it.join(" ")).collect()).unwrap(), deck);
        }
        let unmarked = |line: &String| line.replace(['<', '>'], "").replace("Talon: ", "");
        let board = write_start(&table.sample()).iter().map(unmarked).collect();
        assert!(read(board).unwrap_err().to_string().contains("--board"));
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
