use std::collections::BTreeSet;

use cardroom_cards::{Card, Deck};
use cardroom_solver::{Cancel, Verdict};
use cardroom_table::Pile;
use proptest::{prelude::*, sample::Index};

use super::*;
use crate::{
    files::read_deck,
    games::{BAKERS, EIGHT_OFF, FREECELL, SEAHAVEN},
    play::{About, Effort, Kind},
    testing,
    testing::sized,
};

const ENDING: &str = "Foundations: H-K C-T S-J D-T\nFreecells: - KC - -\nQS JD\n:\nKD QC\nKS QD JC";

const GAMES: [Kind; 4] = [FREECELL, BAKERS, EIGHT_OFF, SEAHAVEN];

fn read_to_fit(fit: Fit, content: &str) -> Result<Position, String> {
    let board = read_board(&Text::new("b", content), fit).map_err(|error| error.to_string())?;
    Ok(board.position)
}

fn read_in(game: Kind, content: &str) -> Result<Position, String> {
    read_to_fit(Fit::new(game.standard(), |_| false), content)
}

fn read(content: &str) -> Result<Position, String> {
    read_in(FREECELL, content)
}

fn remarks(game: Kind, content: &str) -> Vec<String> {
    read_board(&Text::new("b", content), Fit::new(game.standard(), |_| false)).unwrap().remarks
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
        ("Freecells:", "Free cells:"),
        ("Freecells:", "Free-Cells :"),
        ("Freecells:", "Cells:"),
        ("Freecells:", "RESERVE:"),
        ("Freecells:", "Opens:"),
        ("Freecells: - KC - -", "Cell 2: KC\nOpen 4:"),
        ("Foundations: H-K", "Foundation 1: KH\nFoundations:"),
        ("\n:\nKD", "\ncascade:\nColumn: KD"),
        ("Foundations", "Free Cell: my game\nFreeCell 617: hard\nFoundations"),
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
    let game = read_to_fit(Fit::new(FREECELL.standard(), |_| true), ENDING).unwrap();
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
        ("Foundations", "My spares: KC\nFoundations", "b, line 1: \"My spares\" is not a label"),
        ("QS JD\n:", "C2: QS JD\nC2:", "b, line 4: cascade 2 is written twice"),
        ("Freecells:", "Freecells", "b, line 2: \"Freecells\" is not a card"),
    ] {
        let error = read(&ENDING.replace(from, to)).unwrap_err();
        assert!(error.starts_with(report), "{error}");
    }
}

/// The lines for the foundations and the opens.
fn header(game: &Position) -> String {
    let lines = write_board(game);
    lines[..lines.len() - game.view().count(Role::Cascade)]
        .iter()
        .map(|line| format!("{line}\n"))
        .collect()
}

fn cascades(game: &Position) -> Vec<Vec<Option<Card>>> {
    let cards = |pile| game.view().shown(pile).iter().copied().map(Some).collect();
    game.view().piles_of(Role::Cascade).map(cards).collect()
}

fn rows(game: &Position) -> Vec<Vec<Option<Card>>> {
    let row = |row| {
        Vec::from_iter(
            game.view()
                .piles_of(Role::Cascade)
                .map(|pile| game.view().shown(pile).get(row).copied()),
        )
    };
    (0..).map(row).take_while(|row| row.iter().any(Option::is_some)).collect()
}

type Cell = fn(Option<Card>) -> String;

/// Ways to write a card or a gap, each with what stands between two.
const STYLES: [(Cell, &str); 7] = [
    (|card| card.map_or("  ".into(), Card::short_name), " "),
    (|card| card.map_or("  ".into(), |card| format!("{card:#}")), " "),
    (|card| card.map_or("   ".into(), |card| format!("{card:>3}")), " "),
    (|card| card.map_or("   ".into(), |card| format!("{card:<3}")), "  "),
    (|card| card.map_or("".into(), |card| format!("{:#}{}", card.suit(), card.rank())), ","),
    (|card| card.map_or("".into(), |card| format!("\"{card}\"")), ";"),
    (|card| card.map_or("".into(), Card::short_name), "\t"),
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

/// The ways to write the opens of a fresh deal.
fn fresh_opens(deal: &Position, style: (Cell, &str)) -> Vec<String> {
    if deal.view().piles_of(Role::Open).all(|pile| deal.view().is_empty(pile)) {
        return vec![String::new()];
    }
    let in_place: Vec<_> =
        deal.view().piles_of(Role::Open).map(|pile| deal.view().top(pile)).collect();
    let packed = in_place.iter().copied().filter(Option::is_some).collect();
    let with_vacancies: Cell = |card| card.map_or("-".into(), Card::short_name);
    let line = |cards: &Vec<_>, style| written(std::slice::from_ref(cards), style, |_| "".into());
    vec![
        header(deal),
        line(&packed, style),
        line(&in_place, style),
        line(&in_place, (with_vacancies, style.1)),
        format!("Free cells:\n{}", line(&packed, style)),
    ]
}

#[test]
fn a_fresh_deal_is_read_in_rows_or_cascades_however_it_is_typed() {
    for (game, style) in GAMES.into_iter().flat_map(|game| STYLES.map(|style| (game, style))) {
        let deal = testing::start(game, 617).position;
        let indents = [|_| "".into(), |_| "   ".into(), |_| "    ".into(), |_| "\t".into()];
        let mut bodies = vec![written(&cascades(&deal), style, |_| ":".into())];
        bodies.extend(indents.map(|indent| written(&rows(&deal), style, indent)));
        bodies.extend(indents.map(|indent| written(&cascades(&deal), style, indent)));
        for body in &bodies {
            for opens in fresh_opens(&deal, style) {
                for board in [format!("{opens}{body}"), format!("{body}{opens}")] {
                    let titled = format!("{game}: game #617\n{board}");
                    let spaced = board.to_lowercase().replace('\n', "\r\n\r\n");
                    for text in [titled, spaced] {
                        assert_eq!(read_in(game, &text).as_ref(), Ok(&deal), "\n{text}");
                        assert_eq!(remarks(game, &text), [""; 0]);
                    }
                }
            }
        }
    }
}

#[test]
fn a_last_row_that_could_have_been_played_from_the_opens_is_asked_about() {
    let mut rows = rows(&Position::deal(SEAHAVEN.standard(), &Deck::new()).unwrap());
    // The opens have Q♣ and K♣, and the last row ends in 8♣ 9♣ 10♣ J♣.
    let [eight, _, ten, _] = rows[4][6..] else { panic!() };
    [rows[4][6], rows[4][8]] = ["QC", "KC"].map(|card| card.parse().ok());
    rows.push([vec![None; 7], vec![eight, None, ten]].concat());
    let text = written(&rows, STYLES[0], |_| "".into());
    assert!(read_in(SEAHAVEN, &text).unwrap_err().starts_with("b, line 6: are these cards in"));
    let played = read_in(SEAHAVEN, &format!("Freecells: -\n{text}")).unwrap();
    assert_eq!(played.view().top(Pile::Cascade(7)), eight);
}

#[test]
fn opens_without_a_label_in_the_middle_of_a_game_are_never_taken_for_other_cards() {
    for (game, deal) in
        [EIGHT_OFF, SEAHAVEN].into_iter().flat_map(|it| (1..40).map(move |n| (it, n)))
    {
        let start = testing::start(game, deal).position;
        let free = start
            .view()
            .piles_of(Role::Open)
            .find(|&pile| start.view().top(pile).is_none())
            .unwrap();
        let moved = testing::after(start, &format!("{}[{free}]", deal % 8 + 1));
        let in_rows = written(&rows(&moved), STYLES[0], |_| "".into());
        let opens = header(&moved).replace("Freecells: ", "").replace("- ", "").replace(" -", "");
        for opens in [opens.replace(' ', "\n"), opens] {
            for text in [format!("{opens}{in_rows}"), format!("{in_rows}{opens}")] {
                let error = read_in(game, &text).map(|game| write_board(&game)).expect_err(&text);
                assert!(error.contains("Freecells:") || error.contains("Rows:"), "{error}");
            }
        }
    }
}

#[test]
fn another_games_board_is_refused_or_pointed_out() {
    let deal = testing::start(FREECELL, 1).position;
    let in_cascades = write_board(&deal).join("\n");
    let in_rows = format!("Rows:\n{}", written(&rows(&deal), STYLES[0], |_| "".into()));
    for text in [&in_cascades, &in_rows] {
        let error = read_in(SEAHAVEN, text).unwrap_err();
        assert_eq!(error, "b: it is another game's deal, on 8 cascades where this game has 10");
    }
    assert!(remarks(EIGHT_OFF, &in_cascades)[0].ends_with("this game deals 4 to the opens"));

    let begun = testing::after(deal, "1a");
    let in_rows = header(&begun) + &written(&rows(&begun), STYLES[0], |_| "".into());
    for text in [write_board(&begun).join("\n"), in_rows] {
        assert!(remarks(SEAHAVEN, &text)[0].starts_with("8 cascades, where this game has 10"));
    }
    assert!(
        remarks(EIGHT_OFF, &begun.view().to_string())[0]
            .starts_with("4 opens, where this game has 8")
    );
    let eight_off = write_board(&testing::start(EIGHT_OFF, 1).position).join("\n");
    assert!(read_in(SEAHAVEN, &eight_off).unwrap_err().ends_with("last open: this game has 4"));
}

#[test]
fn a_fresh_board_that_is_given_as_a_deck_is_that_deal_or_is_refused() {
    let resized = (4..=52).map(|width| sized(FREECELL, width, 4));
    for table in GAMES.map(About::standard).into_iter().chain(resized) {
        let deal = Position::deal(table, &Deck::new()).unwrap();
        let read = |text: &str| {
            let deck = read_deck(&Text::new("d", text), table);
            deck.map_err(|error| error.to_string())
        };
        let [in_rows, in_cascades] =
            [rows(&deal), cascades(&deal)].map(|lines| written(&lines, STYLES[0], |_| "".into()));
        let last_cards = header(&deal).replace("Freecells:", "").replace(" -", "");
        assert_eq!(read(&format!("{in_rows}{last_cards}")), Ok(Deck::new()));
        let one_to_a_line = last_cards.replace(' ', "\n");
        for opens in fresh_opens(&deal, STYLES[0]).into_iter().chain([one_to_a_line]) {
            for body in [&in_rows, &in_cascades] {
                for text in [format!("{opens}{body}"), format!("{body}{opens}")] {
                    match read(&text) {
                        Ok(deck) => assert_eq!(deck, Deck::new(), "\n{text}"),
                        Err(error) => {
                            assert!(error.contains("--board") || text.contains('-'), "{error}")
                        }
                    }
                }
            }
        }
    }
}

#[test]
fn a_deal_on_any_table_is_read_as_it_is_printed_and_in_rows() {
    for width in 4..=13 {
        let table = sized(FREECELL, width, 4);
        let deal = Position::deal(table, &Deck::new()).unwrap();
        let in_rows = written(&rows(&deal), STYLES[0], |_| "".into());
        assert_eq!(read(&write_board(&deal).join("\n")).as_ref(), Ok(&deal));
        assert_eq!(read(&format!("Rows:\n{in_rows}")).as_ref(), Ok(&deal));
        assert_eq!(read_to_fit(Fit::new(table, |_| true), &in_rows), Ok(deal));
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
    let table = sized(FREECELL, 9, 2);
    let game = testing::after(Position::deal(table, &Deck::new()).unwrap(), "1b");
    assert_eq!(read(&format!("{}\n{QUIT}", game.view())), Ok(game));
}

proptest! {
    #![proptest_config(testing::seeded(1200))]

    #[test]
    fn a_position_is_read_as_itself_in_every_form_and_never_as_another(
        kind in prop::sample::select(&GAMES[..]), deal in 1..1000_u64, choices in prop::collection::vec(any::<Index>(), 0..12), solved in 0..90_usize, style in any::<Index>(),
    ) {
        let mut game = testing::start(kind, deal).position;
        let style = *style.get(&STYLES);
        if let Verdict::Winnable(moves) = game.solve(Effort::Glance, &Cancel::default()) {
            for &mv in &moves[..solved.min(moves.len() - 9)] { game.play(mv).unwrap(); }
        }
        for choice in choices {
            let mut moves = game.legal_moves();
            moves.retain(|mv| !matches!(mv.destination(), Pile::Foundation(_)));
            if let Some(&mv) = moves.get(choice.index(moves.len().max(1))) { game.play(mv).unwrap(); }
        }
        // Without this line, a last row could be the cards that are dealt to the opens.
        let above = format!("{}Freecells:\n", header(&game));
        let board = |lines: String| read_in(kind, &(above.clone() + &lines)).map(|game| write_board(&game));
        let in_rows = written(&rows(&game), style, |_| "".into());
        let expected = Ok(write_board(&game));
        prop_assert_eq!(&read_in(kind, &game.view().to_string()), &Ok(game.clone()));
        prop_assert_eq!(&board(write_board(&game)[header(&game).lines().count()..].join("\n")), &expected);
        for label in [|_| ": ".into(), |_| "cascade: ".into(), |number| format!("Column {number}: "), |number| format!("C{}:", number - 1)] {
            prop_assert_eq!(&board(written(&cascades(&game), style, label)), &expected);
        }
        let is_gapless = rows(&game).iter().all(|row| row.is_sorted_by_key(Option::is_none));
        let is_ordinary = cascades(&game).iter().filter(|cards| cards.is_empty()).count() < 3;
        let told = board(format!("Rows:\n{in_rows}"));
        let untold = board(in_rows.clone());
        if is_ordinary {
            prop_assert_eq!(&told, &expected, "\n{}", in_rows);
            // As many lines as the table has cascades, with no gap, are cascades.
            prop_assert!(untold == expected || (is_gapless && (untold.is_err() || rows(&game).len() == game.view().count(Role::Cascade))), "\n{}", in_rows);
        } else {
            // With so few columns, blanks may not show which cascades are the empty ones.
            let sorted = |lines: Vec<String>| BTreeSet::from_iter(lines);
            prop_assert_eq!(told.map(sorted), expected.clone().map(sorted), "\n{}", in_rows);
            let is_unmentioned = untold.is_ok() && remarks(kind, &(above.clone() + &in_rows)).is_empty();
            if is_unmentioned && rows(&game).len() != game.view().count(Role::Cascade) {
                prop_assert_eq!(untold.map(sorted), expected.clone().map(sorted), "\n{}", in_rows);
            }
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
