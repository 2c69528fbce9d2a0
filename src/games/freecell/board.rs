//! FreeCell positions in fc-solve's format.

use cardroom_cards::{Card, Quoted, Rank, Suit};
use cardroom_freecell::{FreeCell, Pile, Setup, Table};

use crate::files::{FileError, Line, Seen, Text, short_name};

const FOUNDATION_WORDS: [&str; 6] =
    ["foundations", "foundation", "founds", "found", "decks", "deck"];
const OPEN_WORDS: [&str; 3] = ["freecells", "freecell", "fc"];

/// How many cascades a board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cascades {
    /// As many as it has lines.
    AsWritten,
    /// As many as the table. Those that it leaves out are empty.
    AsOnTable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Holds {
    Foundations,
    Opens,
    Cascade,
}

/// What a line holds, and the part of it after any label.
fn classify(line: Line) -> (Holds, Line) {
    let is_among =
        |label: &str, words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(label));
    match line.split_label() {
        Some(("", rest)) => (Holds::Cascade, rest),
        Some((label, rest)) if is_among(label, &FOUNDATION_WORDS) => (Holds::Foundations, rest),
        Some((label, rest)) if is_among(label, &OPEN_WORDS) => (Holds::Opens, rest),
        _ => (Holds::Cascade, line),
    }
}

/// A title is mostly not cards. A cascade taken for one cannot go unnoticed: its cards are missed.
fn is_title(line: Line) -> bool {
    let (_, rest) = classify(line);
    let belongs = |word: &&str| {
        is_vacancy(word) || word.parse::<Card>().is_ok() || foundation(word).is_some()
    };
    !line.content.starts_with(':')
        && rest.words().filter(belongs).count() * 2 < rest.words().count()
}

fn is_vacancy(word: &str) -> bool {
    matches!(word, "-" | "*")
}

/// Reads `H-5` as the five of hearts, and `H-0` as no card.
fn foundation(word: &str) -> Option<Option<Card>> {
    let (suit, rank) = word.split_once('-')?;
    let suit = Suit::from_char(suit.parse().ok()?)?;
    if rank == "0" {
        Some(None)
    } else {
        Rank::from_sign(rank).map(|rank| Some(Card::new(rank, suit)))
    }
}

/// Reads a board file. `table` gives the opens and the move rule.
pub fn read_board(text: &Text, table: Table, cascades: Cascades) -> Result<FreeCell, FileError> {
    let lines: Vec<_> = text.lines().skip_while(|&line| is_title(line)).collect();
    let written: Vec<_> =
        lines.iter().map(|&line| classify(line)).filter(|(it, _)| *it == Holds::Cascade).collect();
    if cascades == Cascades::AsOnTable {
        return read_lines(text, &lines, table);
    }
    if written.iter().map(|(_, line)| line.words().count()).eq([8, 8, 8, 8, 8, 8, 4]) {
        let advice = "these look like the rows of a deal, not a line per cascade: read them with --deck, or give --cascades 7";
        return Err(written[0].1.error(advice));
    }
    if written.len() < Table::STANDARD.cascades()
        && let Some(pair) =
            written.windows(2).find(|pair| text.is_blank_between(pair[0].1, pair[1].1))
    {
        return Err(pair[1].1.error(
            "is the blank line above an empty cascade? Write one as \":\", or give --cascades",
        ));
    }
    let table = Table::new(written.len(), table.opens(), table.rule()).map_err(|limit| {
        text.error(format_args!(
            "a board has a line per cascade, and this has {}: {limit}",
            written.len()
        ))
    })?;
    read_lines(text, &lines, table)
}

pub(super) fn read_lines(text: &Text, lines: &[Line], table: Table) -> Result<FreeCell, FileError> {
    let (mut setup, mut seen) = (Setup::new(table), Seen::default());
    let mut foundations = Pile::FOUNDATIONS.into_iter();
    let (mut opens, mut cascades) = (table.open_piles(), table.cascade_piles());
    for (holds, line) in lines.iter().map(|&line| classify(line)) {
        match holds {
            Holds::Foundations => {
                for word in line.words() {
                    let fault = || {
                        line.error(format_args!(
                            "{} is not a foundation: write it as in H-5 or C-0",
                            Quoted(word)
                        ))
                    };
                    let Some(top) = foundation(word).ok_or_else(fault)? else { continue };
                    let mut home =
                        Card::all().filter(|&card| card.suit() == top.suit() && card <= top);
                    home.try_for_each(|card| seen.add(card, line))?;
                    setup.place(foundations.next().expect("a fifth would repeat an ace"), top);
                }
            }
            Holds::Opens => {
                for (word, open) in line
                    .words()
                    .map(|word| (word, opens.next()))
                    .filter(|(word, _)| !is_vacancy(word))
                {
                    let card = seen.read(word, line)?;
                    let fault = || {
                        line.error(format_args!(
                            "{card} is past the last open: --opens is {}",
                            table.opens()
                        ))
                    };
                    setup.place(open.ok_or_else(fault)?, card);
                }
            }
            Holds::Cascade => {
                let fault = || {
                    line.error(format_args!(
                        "this is past the last cascade: --cascades is {}",
                        table.cascades()
                    ))
                };
                let cascade = cascades.next().ok_or_else(fault)?;
                for word in line.words() {
                    setup.place(cascade, seen.read(word, line)?);
                }
            }
        }
    }
    setup.finish().map_err(|error| text.error(error))
}

/// The position's lines. Foundations and opens are left out while they are empty.
pub fn write_board(game: &FreeCell) -> Vec<String> {
    let line = |words: Vec<String>| words.join(" ");
    let tops = Pile::FOUNDATIONS.iter().filter_map(|&pile| game.top(pile));
    let home: Vec<_> =
        tops.map(|top| format!("{:#}-{}", top.suit(), &short_name(top)[..1])).collect();
    let opens: Vec<_> = game.table().open_piles().map(|pile| game.top(pile)).collect();

    let mut lines = Vec::new();
    if !home.is_empty() {
        lines.push(format!("Foundations: {}", line(home)));
    }
    if opens.iter().any(Option::is_some) {
        lines.push(format!(
            "Freecells: {}",
            line(opens.iter().map(|card| card.map_or("-".into(), short_name)).collect())
        ));
    }
    lines.extend(game.table().cascade_piles().map(|pile| match game.pile(pile) {
        [] => ":".to_owned(),
        cards => line(cards.iter().copied().map(short_name).collect()),
    }));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::FREECELL, testing};

    const ENDING: &str =
        "Foundations: H-K C-T S-J D-T\nFreecells: - KC - -\nQS JD\n:\nKD QC\nKS QD JC";

    fn read(content: &str) -> Result<FreeCell, String> {
        read_board(&Text::new("b", content), Table::STANDARD, Cascades::AsWritten)
            .map_err(|error| error.to_string())
    }

    #[test]
    fn a_position_is_written_as_it_was_read() {
        assert_eq!(write_board(&read(ENDING).unwrap()).join("\n"), ENDING);
    }

    #[test]
    fn every_spelling_gives_the_same_position() {
        for (from, to) in [
            ("Foundations:", "FOUNDS :"),
            ("Foundations:", "Deck:"),
            ("Freecells: - KC - -", "fc:* kc"),
            ("C-T", "♣-10"),
            ("\nKD", "\n: KD"),
            ("Foundations", "FreeCell: game 617\nSolve as fast as you can\n\nFoundations"),
        ] {
            assert_eq!(read(&ENDING.replace(from, to)), read(ENDING), "{to}");
        }
        let deal = testing::start(FREECELL, 617).position;
        let lines = write_board(&deal).join("\n\n").replace('T', "0");
        assert_eq!(read(&format!("Foundations: H-0 C-0\nFreecells:\n{lines}")), Ok(deal));
    }

    #[test]
    fn cascades_that_are_left_out_of_a_stated_table_are_empty() {
        let game =
            read_board(&Text::new("b", ENDING), Table::STANDARD, Cascades::AsOnTable).unwrap();
        assert_eq!(write_board(&game).join("\n"), format!("{ENDING}\n:\n:\n:\n:"));
    }

    #[test]
    fn a_wrong_board_gets_its_line_and_cause() {
        for (from, to, report) in [
            ("QS JD", "QS", "b: J♦ is missing"),
            ("QS JD", "QS 5H", "b, line 3: 5♥ is repeated: it is first on line 1"),
            ("KD QC", "KD QX", "b, line 5: \"QX\" is not a card"),
            ("S-J", "S-X", "b, line 1: \"S-X\" is not a foundation"),
            ("- KC - -", "- - - - KC", "b, line 2: K♣ is past the last open: --opens is 4"),
            ("\n:\n", "\n\n", "b, line 5: is the blank line above an empty cascade?"),
            ("\n:\n", "\n", "b: a board has a line per cascade, and this has 3"),
            ("Freecells:", "Freecells", "b, line 2: \"Freecells\" is not a card"),
        ] {
            let error = read(&ENDING.replace(from, to)).unwrap_err();
            assert!(error.starts_with(report), "{error}");
        }
    }

    #[test]
    fn a_deal_written_in_rows_is_not_taken_for_seven_cascades() {
        let cards: Vec<_> = Card::all().map(short_name).collect();
        let rows: Vec<_> = cards.chunks(8).map(|row| row.join(" ")).collect();
        assert!(read(&rows.join("\n")).unwrap_err().contains("read them with --deck"));
    }
}
