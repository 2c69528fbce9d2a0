use cardroom_cards::Card;
use cardroom_klondike::CASCADES;
use cardroom_solver::Cancel;
use cardroom_table::Pile;

use crate::{
    files::{Fit, Text, read_board, read_deck, write_board, write_start},
    play::{Position, wording::joined},
    testing::{
        self,
        games::KLONDIKE_BOARD,
        klondike::{board, deal, drawing},
    },
};

fn fault(lines: &str) -> String {
    read_board(&Text::new("board", lines), Fit::new(drawing(1), |_| false)).unwrap_err().to_string()
}

#[test]
fn a_board_reads_the_same_however_it_is_written() {
    let expected = deal(1, 1).position;
    assert_eq!(write_start(&expected).join("\n"), KLONDIKE_BOARD);
    let (talon, cascades) = KLONDIKE_BOARD.split_once('\n').unwrap();
    let numbered = (1..).zip(cascades.lines()).map(|(number, line)| format!("C{number}: {line}\n"));
    for lines in [
        KLONDIKE_BOARD.to_lowercase(),
        KLONDIKE_BOARD.replace('\n', " \r\n\r\n").replace("TS", "10♠"),
        KLONDIKE_BOARD.replace("Talon: 4H", "Stock: <4H>"),
        format!("Klondike, deal 1\nFoundations: H-0 C-0 D-0 S-0\nWaste:\n{KLONDIKE_BOARD}"),
        format!("{cascades}\n{talon}"),
        format!("{talon}\n{}", String::from_iter(numbered)),
    ] {
        assert_eq!(board(1, &lines), expected, "{lines}");
    }
}

#[test]
fn a_fault_in_a_board_is_named_with_its_line() {
    for (from, to, expected) in [
        ("<7H> TS", "7H TS", "line 3: 10♠ can't lie on 7♥"),
        ("<7H> TS", "7H TS", "as in <5D> <9S>"),
        ("<5D> <9S>", "<5D 9S>", "line 4: \"<5D\" is not a card: each face-down card"),
        ("Talon: ", ":\n", "line 2: this is too long for a cascade"),
        ("Talon", "Deck", "line 1: \"Deck\" is not a label: write Talon"),
        ("<7H> TS", "<7H> <QH>", "line 3: Q♥ is repeated"),
        ("<5D> <9S> 5C", "5C <5D> <9S>", "line 4: 5♦ is face down"),
        ("<7H>", "<??>", "line 3: a face-down card is not named"),
        ("Talon", "Tallon", "line 1: \"Tallon\" is not a label"),
        ("\nQH\n", "\nTalon: QH\n", "line 2: there is a line with this label already"),
        ("<7H> TS", "<7H>\nTS", "line 9: this goes past the last cascade"),
        ("<7H> TS", "C1: <7H> TS", "line 3: cascade 1 is written twice"),
        (
            "QH\n<7H> TS",
            "Rows:\n:\n<7H> <QH> TS",
            "only a fresh deal of this game can be written in rows",
        ),
        (" 6H\n", "\n", "6♥"),
    ] {
        let fault = fault(&KLONDIKE_BOARD.replace(from, to));
        assert!(fault.contains(expected), "{to}: {fault}");
    }
}

/// The ways in which people write a fresh deal, without brackets.
#[expect(clippy::disallowed_methods, reason = "a board names every card")]
fn layouts(game: &Position) -> Vec<String> {
    let names = |cards: &[Card]| joined(cards.iter().copied().map(Card::short_name), " ");
    let stock = Vec::from_iter(game.peek().cards(Pile::Stock).iter().rev().copied());
    let wrapped = joined(stock.chunks(10).map(names), "\n");
    let stock = names(&stock);
    let cascades = CASCADES.map(|pile| game.peek().cards(pile));
    let row = |depth: usize| names(&Vec::from_iter(cascades[depth..].iter().map(|it| it[depth])));
    let triangles = [
        joined(cascades.map(names), "\n"),
        joined((0..7).map(|index| format!("C{}: {}", index + 1, names(cascades[index]))), "\n"),
        joined((0..7).map(row), "\n"),
        joined((0..7).map(|depth| "   ".repeat(depth) + &row(depth)), "\n"),
        joined((0..7).map(|depth| ",".repeat(depth) + &row(depth).replace(' ', ",")), "\r\n"),
    ];
    let with_a_stock = |triangle| {
        [
            format!("{stock}\n{triangle}"),
            format!("Deal 3\n{triangle}\n\n{stock}\n"),
            format!("{triangle}\nStock: {stock}"),
            format!("Foundations: H-0 C-0\n{wrapped}\n{triangle}"),
        ]
    };
    triangles.into_iter().flat_map(with_a_stock).collect()
}

#[test]
fn a_fresh_deal_needs_no_brackets_and_may_be_in_rows() {
    for number in [3, 7] {
        let game = deal(3, number).position;
        for lines in layouts(&game) {
            assert_eq!(board(3, &lines), game, "{lines}");
        }
    }
}

#[test]
fn a_board_is_not_taken_for_a_deck() {
    let read = |lines: &str| read_deck(&Text::new("deck", lines), drawing(1));
    for lines in layouts(&deal(1, 3).position).into_iter().chain([KLONDIKE_BOARD.into()]) {
        assert!(read(&lines).unwrap_err().to_string().contains("--board"), "{lines}");
    }
    let cards = Vec::from_iter(Card::all().map(Card::short_name));
    for width in [1, 4, 7, 13, 52] {
        assert!(read(&joined(cards.chunks(width).map(|it| it.join(" ")), "\n")).is_ok());
    }
}

#[test]
fn every_position_of_a_game_reads_back_and_is_exported_without_its_secrets() {
    for draw in [1, 3] {
        let mut game = deal(draw, 1).position;
        for mv in game.follow_hints(&Cancel::default()).unwrap().moves() {
            game = game.after(mv);
            let lines = write_start(&game);
            assert_eq!(write_start(&board(draw, &lines.join("\n"))), lines);
            let seen = write_board(&game).join(" ");
            let mut named =
                seen.split([' ', '<', '>']).filter_map(|word| word.parse::<Card>().ok());
            assert!(named.all(|card| !game.view().unseen().contains(&card)), "{seen}");
            assert_eq!(seen.matches("<??>").count(), game.hidden().count());
        }
    }
}

/// A fresh deal of Spider without brackets: its stock, its cascades and its rows.
fn unmarked_spider(game: &Position) -> [String; 3] {
    let lines = write_start(game).join("\n").replace(['<', '>'], "");
    let (talon, cascades) = lines.split_once('\n').unwrap();
    let row = |depth| joined(cascades.lines().filter_map(|it| it.split(' ').nth(depth)), " ");
    [talon.replace("Talon: ", ""), cascades.to_owned(), joined((0..6).map(row), "\n")]
}

#[test]
fn a_fresh_deal_of_spider_needs_no_brackets_either() {
    for suits in [1, 4] {
        let game = testing::spider::deal(suits, 3).position;
        let [stock, cascades, rows] = unmarked_spider(&game);
        for dealt in [cascades, rows] {
            for lines in [format!("Talon: {stock}\n{dealt}"), format!("{dealt}\n{stock}")] {
                assert_eq!(testing::board(game.options(), &lines), game, "{lines}");
            }
        }
    }
}

#[test]
fn a_spider_deal_of_another_shape_is_not_turned_face_up() {
    let game = testing::spider::deal(1, 3).position;
    let [stock, _, rows] = unmarked_spider(&game);
    let askew = rows.replacen(' ', "\n", 1);
    for lines in [format!("Talon: {stock}\n{askew}"), format!("{askew}\n{stock}")] {
        let read = read_board(&Text::new("board", lines), Fit::new(game.options(), |_| true));
        assert!(read.unwrap_err().to_string().contains("not the shape of a fresh deal"));
    }
}
