//! The deck of a game whose cards lie in rows, written as it lies on the table.

use cardroom_table::{Pile, Shape, View};

use super::{FileError, Line};
use crate::play::wording::{count, list};

/// The rows first, then any waste, and then the stock. `fresh` is any deal of the game.
pub fn in_dealing_order<'a>(
    written: &[Line<'a>],
    shape: Shape,
    fresh: View,
) -> Result<Vec<Line<'a>>, FileError> {
    let waste = Vec::from_iter(written.iter().filter_map(|&line| after(&["waste"], line)));
    let dealt_to_waste = fresh.size(Pile::Waste);
    if let Some(line) = waste.iter().find(|line| line.words().count() != dealt_to_waste) {
        let cards = count(dealt_to_waste, "card");
        return Err(line.error(format_args!("a fresh deal has {cards} in the waste")));
    }
    let others = written.iter().filter(|&&line| after(&["waste"], line).is_none());
    let others = others.map(|&line| after(STOCK, line).unwrap_or(line));
    let lines = Vec::from_iter(others.filter(|line| !line.content.is_empty()));
    let sizes = Vec::from_iter(lines.iter().map(|line| line.words().count()));
    let rows = Vec::from_iter(shape.0.iter().map(|row| row.len()));
    let misshapen = || {
        written[0].error(format_args!(
            "the rows go from the top, with {} cards, and the stock is above or below them all",
            list(&rows)
        ))
    };

    let Some(top) = sizes.windows(rows.len()).position(|it| it == rows) else {
        let has_labels = !waste.is_empty() || written.iter().any(|&it| after(STOCK, it).is_some());
        let is_laid_out = has_labels || is_out_of_order(&sizes, &rows, fresh);
        return if is_laid_out { Err(misshapen()) } else { Ok(lines) };
    };
    let (above, rest) = lines.split_at(top);
    let (in_rows, below) = rest.split_at(rows.len());
    let ((stock, []) | ([], stock)) = (above, below) else { return Err(misshapen()) };
    if let [.., before, last] = stock
        && before.words().count() > 1
        && last.words().count() == dealt_to_waste
        && waste.is_empty()
    {
        return Err(last.error("is this the waste? Write \"Waste:\" before it, or join the lines"));
    }
    Ok([in_rows, &waste, stock].concat())
}

const STOCK: &[&str] = &["stock", "talon"];

/// The rest of a line that has one of these labels.
fn after<'a>(labels: &[&str], line: Line<'a>) -> Option<Line<'a>> {
    let (label, rest) = line.split_label()?;
    labels.iter().any(|it| it.eq_ignore_ascii_case(label)).then_some(rest)
}

/// Whether lines of these sizes have the rows from the bottom up, or start with the stock.
fn is_out_of_order(sizes: &[usize], rows: &[usize], fresh: View) -> bool {
    let in_rows: usize = rows.iter().sum();
    let stock_sizes = fresh.size(Pile::Stock)..=fresh.all_cards() - in_rows;
    // A deck that is only wrapped has a second line about as long as its first.
    let starts_with_the_stock = matches!(*sizes, [first, second, ..]
        if stock_sizes.contains(&first) && (second == in_rows || 2 * second < first));
    starts_with_the_stock || sizes.windows(rows.len()).any(|it| it.iter().rev().eq(rows))
}

#[cfg(test)]
mod tests {
    use cardroom_cards::{Card, Deck};

    use crate::{
        files::{Text, read_deck},
        games::{PYRAMID, TRIPEAKS},
        play::{Kind, wording::joined},
    };

    /// Whether lines are read as the unshuffled deck, or else why they are refused.
    fn read(kind: Kind, lines: &str) -> Result<bool, String> {
        let deck = read_deck(&Text::new("deck", lines), kind.standard());
        deck.map(|deck| deck == Deck::new()).map_err(|error| error.to_string())
    }

    /// That deck in lines of these sizes.
    fn cut(sizes: &[usize]) -> Vec<String> {
        let cards = Vec::from_iter(Deck::new().cards().map(Card::short_name));
        let mut cards = cards.iter();
        sizes.iter().map(|&size| joined(cards.by_ref().take(size), " ")).collect()
    }

    #[test]
    fn the_stock_may_be_above_or_below_the_rows_but_they_go_from_the_top() {
        for (kind, sizes) in
            [(PYRAMID, &[1, 2, 3, 4, 5, 6, 7, 24][..]), (TRIPEAKS, &[3, 6, 9, 10, 24])]
        {
            let mut lines = cut(sizes);
            let stock = lines.pop().unwrap();
            let [rows, one_line] = ["\n", " "].map(|between| lines.join(between));
            let upside_down = joined(lines.iter().rev(), "\n");
            for stock in ["", "Stock: ", "talon:\n"].map(|label| format!("{label}{stock}")) {
                assert_eq!(read(kind, &format!("{stock}\n{rows}")), Ok(true));
                assert_eq!(read(kind, &format!("Deal 3\n{rows}\n{stock}")), Ok(true));
                for lines in [
                    format!("{upside_down}\n{stock}"),
                    format!("{stock}\n{upside_down}"),
                    format!("{stock}\n{one_line}"),
                ] {
                    assert!(read(kind, &lines).unwrap_err().contains("from the top"), "{lines}");
                }
            }
            for width in 1..=52 {
                assert_eq!(read(kind, &cut(&[width; 52]).join("\n")), Ok(true), "{width}");
            }
        }
    }

    #[test]
    fn the_waste_of_tripeaks_needs_its_label_after_the_stock() {
        let lines = cut(&[3, 6, 9, 10, 1, 23]);
        let (rows, waste, stock) = (lines[..4].join("\n"), &lines[4], &lines[5]);
        assert_eq!(read(TRIPEAKS, &lines.join("\n")), Ok(true));
        assert_eq!(read(TRIPEAKS, &format!("Stock: {stock}\n{rows}\nWaste: {waste}")), Ok(true));
        let fault = |lines: String| read(TRIPEAKS, &lines).unwrap_err();
        assert!(fault(format!("{rows}\n{stock}\n{waste}")).contains("line 6: is this the waste?"));
        assert!(fault(format!("{stock}\n{rows}\n{waste}")).contains("above or below them all"));
    }
}
