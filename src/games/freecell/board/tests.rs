use std::collections::BTreeSet;

use cardroom_cards::Game;
use cardroom_solver::{Cancel, Verdict};
use proptest::{prelude::*, sample::Index};

use super::*;
use crate::{
    coach::{Coached, Effort},
    games::FREECELL,
    testing,
};

const ENDING: &str = "Foundations: H-K C-T S-J D-T\nFreecells: - KC - -\nQS JD\n:\nKD QC\nKS QD JC";

const USUAL: Fit = Fit { table: Table::STANDARD, cascades: Count::Usual, opens: Count::Usual };

fn read(content: &str) -> Result<FreeCell, String> {
    read_board(&Text::new("b", content), USUAL).map_err(|error| error.to_string())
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
    let game = read_board(&Text::new("b", ENDING), Fit::fixed(Table::STANDARD)).unwrap();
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
        ("\n:\n", "\n\n:", "b, line 5: is the blank line above an empty cascade?"),
        ("\n:\n", "\n", "b: it has 3 cascades and 4 opens, and a table has 4"),
        ("Foundations", "Freecells: d\nFoundations", "b, line 1: \"d\" is not a card"),
        ("QS JD\n:", "C2: QS JD\nC2:", "b, line 4: cascade 2 is written twice"),
        ("Freecells:", "Freecells", "b, line 2: \"Freecells\" is not a card"),
    ] {
        let error = read(&ENDING.replace(from, to)).unwrap_err();
        assert!(error.starts_with(report), "{error}");
    }
}

/// The lines for the foundations and the opens.
fn header(game: &FreeCell) -> String {
    let lines = write_board(game);
    lines[..lines.len() - game.table().cascades()].iter().map(|line| format!("{line}\n")).collect()
}

fn cascades(game: &FreeCell) -> Vec<Vec<Option<Card>>> {
    let cards = |pile| game.pile(pile).iter().copied().map(Some).collect();
    game.table().cascade_piles().map(cards).collect()
}

fn rows(game: &FreeCell) -> Vec<Vec<Option<Card>>> {
    let row = |row| {
        Vec::from_iter(game.table().cascade_piles().map(|pile| game.pile(pile).get(row).copied()))
    };
    (0..).map(row).take_while(|row| row.iter().any(Option::is_some)).collect()
}

type Cell = fn(Option<Card>) -> String;

/// Ways to write a card or a gap, each with what stands between two.
const STYLES: [(Cell, &str); 7] = [
    (|card| card.map_or("  ".into(), short_name), " "),
    (|card| card.map_or("  ".into(), |card| format!("{card:#}")), " "),
    (|card| card.map_or("   ".into(), |card| format!("{card:>3}")), " "),
    (|card| card.map_or("   ".into(), |card| format!("{card:<3}")), "  "),
    (|card| card.map_or("".into(), |card| format!("{:#}{}", card.suit(), card.rank())), ","),
    (|card| card.map_or("".into(), |card| format!("\"{card}\"")), ";"),
    (|card| card.map_or("".into(), short_name), "\t"),
];

fn written(
    lines: &[Vec<Option<Card>>],
    (cell, between): (Cell, &str),
    label: fn(usize) -> String,
) -> String {
    let line = |(index, cards): (usize, &Vec<_>)| {
        label(index + 1) + &Vec::from_iter(cards.iter().copied().map(cell)).join(between) + "\n"
    };
    lines.iter().enumerate().map(line).collect()
}

#[test]
fn a_fresh_deal_is_read_in_rows_or_cascades_however_it_is_indented() {
    let deal = testing::start(FREECELL, 617).position;
    let forms = [rows(&deal), cascades(&deal)];
    for (lines, style) in forms.iter().flat_map(|lines| STYLES.map(|style| (lines, style))) {
        for indent in [|_| "".into(), |_| "   ".into(), |_| "    ".into(), |_| "\t".into()] {
            let text = format!("Game #617\n{}", written(lines, style, indent));
            assert_eq!(read(&text).as_ref(), Ok(&deal), "\n{text}");
        }
    }
}

#[test]
fn a_deal_on_any_table_is_read_as_it_is_printed_and_in_rows() {
    for width in 4..=13 {
        let table = Table::new(width, 4, Table::STANDARD.rule()).unwrap();
        let deal = FreeCell::deal(table, &cardroom_cards::Deck::new()).unwrap();
        let in_rows = written(&rows(&deal), STYLES[0], |_| "".into());
        assert_eq!(read(&write_board(&deal).join("\n")).as_ref(), Ok(&deal));
        assert_eq!(read(&format!("Rows:\n{in_rows}")).as_ref(), Ok(&deal));
        assert_eq!(read_board(&Text::new("b", in_rows), Fit::fixed(table)), Ok(deal));
    }
}

#[test]
fn what_could_be_either_is_refused_with_both_ways_to_say() {
    let error = read("Foundations: H-K C-K S-J D-9\nQS JD QD\nKD\nKS\nTD").unwrap_err();
    assert!(error.starts_with("b, line 2"), "{error}");
    assert!(error.contains("\":\"") && error.contains("\"Rows:\""), "{error}");
}

#[test]
fn the_protocols_state_says_how_many_opens_there_are() {
    let table = Table::new(9, 2, Table::STANDARD.rule()).unwrap();
    let game = testing::after(FreeCell::deal(table, &cardroom_cards::Deck::new()).unwrap(), "1b");
    assert_eq!(read(&format!("{game}\n{QUIT}")), Ok(game));
}

proptest! {
    #![proptest_config(testing::seeded(600))]

    #[test]
    fn a_position_is_read_as_itself_in_every_form_and_never_as_another(
        deal in 1..1000_u64, choices in prop::collection::vec(any::<Index>(), 0..12), solved in 0..90_usize, style in any::<Index>(),
    ) {
        let mut game = testing::start(FREECELL, deal).position;
        let style = *style.get(&STYLES);
        if let Verdict::Winnable(moves) = game.solve(Effort::Glance, &Cancel::default()) {
            moves[..solved.min(moves.len() - 9)].iter().for_each(|&mv| game.play(mv).unwrap());
        }
        for choice in choices {
            let mut moves = game.legal_moves();
            moves.retain(|mv| !matches!(mv.to, Pile::Foundation(_)));
            moves.get(choice.index(moves.len().max(1))).iter().for_each(|&&mv| game.play(mv).unwrap());
        }
        let board = |lines: String| read(&(header(&game) + &lines)).map(|game| write_board(&game));
        let in_rows = written(&rows(&game), style, |_| "".into());
        let expected = Ok(write_board(&game));
        prop_assert_eq!(&read(&game.to_string()), &Ok(game.clone()));
        for label in [|_| ": ".into(), |number| format!("Column {number}: "), |number| format!("C{}:", number - 1)] {
            prop_assert_eq!(&board(written(&cascades(&game), style, label)), &expected);
        }
        let is_gapless = rows(&game).iter().all(|row| row.is_sorted_by_key(Option::is_none));
        let is_ordinary = cascades(&game).iter().filter(|cards| cards.is_empty()).count() < 3;
        let told = board(format!("Rows:\n{in_rows}"));
        let untold = board(in_rows.clone());
        if is_ordinary {
            prop_assert_eq!(&told, &expected, "\n{}", in_rows);
            // Eight lines with no gap are cascades.
            prop_assert!(untold == expected || (is_gapless && (untold.is_err() || rows(&game).len() == 8)), "\n{}", in_rows);
        } else {
            // With so few columns, blanks may not show which cascades are the empty ones.
            let sorted = |lines: Vec<String>| BTreeSet::from_iter(lines);
            prop_assert_eq!(told.map(sorted), expected.clone().map(sorted), "\n{}", in_rows);
        }
        if cascades(&game).iter().all(|cards| !cards.is_empty()) {
            prop_assert_eq!(&board(written(&cascades(&game), style, |_| "".into())), &expected);
        }
    }
}

#[test]
fn an_ending_dealt_round_a_few_cascades_is_in_cascades() {
    let ending = "Foundations: H-9 C-9 D-9 S-9\nTH JC QD KS\nJH QC KD TS\nQH KC TD JS\nKH TC JD QS";
    assert_eq!(read(ending).unwrap(), read(&ending.replace('\n', "\n: ")).unwrap());
}
