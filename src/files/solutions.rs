//! Solutions as fc-solve and the catalogues publish them.

use cardroom_table::Unmarked;

use super::{
    FileError, Line, Text,
    moves::{Reading, Word, is_prose, lines_of_moves, words_of},
    read_card,
};
use crate::play::{Autoplay, Position};

const CATALOGUE: Reading = Reading {
    name: "a catalogue solution, with autoplay and the longest run to an empty cascade",
    autoplay: Autoplay::On,
    from_the_deal: false,
    unmarked: Unmarked::LongestRun,
};

pub const READINGS: &[Reading] = &[
    Reading::STANDARD,
    CATALOGUE,
    Reading { from_the_deal: true, ..CATALOGUE },
    Reading {
        name: "every move written, with the longest run to an empty cascade",
        autoplay: Autoplay::Off,
        ..CATALOGUE
    },
];

/// fc-solve's banner, any notice above it, its boards and its totals are passed over.
pub fn words<'a>(text: &'a Text, start: &Position) -> Result<Vec<Word<'a>>, FileError> {
    let stated: Vec<_> =
        text.lines().filter_map(|line| Some((line, stated_move(line)?.into()))).collect();
    if !stated.is_empty() {
        return Ok(stated);
    }
    let is_banner = |line: &Line| line.content.starts_with("-=-=");
    let lines: Vec<_> = match text.lines().position(|line| is_banner(&line)) {
        Some(banner) => {
            text.lines().skip(banner).filter(|line| !is_banner(line) && !is_prose(line)).collect()
        }
        None => lines_of_moves(text, start).collect(),
    };
    let words = words_of(lines.into_iter());
    // Many moves are spelled like cards, but no move has a court card or a spade.
    let is_only_a_card =
        |word: &str| read_card(word).is_ok() && !start.is_notation(&normalized(word));
    let cards = words.iter().filter(|(_, word)| is_only_a_card(word)).count();
    if words.len() < 4 * cards {
        let advice = "fc-solve prints those with -m, and so does `cardroom solve`";
        return Err(text.error(format_args!("it has boards, but no moves: {advice}")));
    }
    Ok(words)
}

/// The move on a line such as `Move: 8a` or `Move 2 cards from stack 0 to stack 7`, in notation.
fn stated_move(line: Line) -> Option<String> {
    let words: Vec<_> = line.words().map(str::to_ascii_lowercase).collect();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    // fc-solve counts from 0.
    let pile = |words: &[&str]| match *words {
        ["the", "foundations"] => Some("h".to_owned()),
        [kind @ ("stack" | "freecell"), number] => {
            let letter = if kind == "stack" { 'C' } else { 'O' };
            Some(format!("[{letter}{}]", u32::from(number.parse::<u16>().ok()?) + 1))
        }
        _ => None,
    };
    let in_notation = |count: &str, from: &[&str], to: &[&str]| {
        let count = if count == "a" { 1 } else { count.parse::<u8>().ok()? };
        Some(format!("{}{}v{count:x}", pile(from)?, pile(to)?))
    };
    match words[..] {
        ["move:", word] => Some(word.to_owned()),
        ["move", count, "card" | "cards", "from", kind, number, "to", ref to @ ..] => {
            in_notation(count, &[kind, number], to).or_else(|| Some(line.content.to_owned()))
        }
        ["move", _, "card" | "cards", ..] => Some(line.content.to_owned()),
        _ => None,
    }
}

/// fc-solve writes the tenth cascade as `10`, and has letters for the sixth to eighth opens.
pub fn normalized(word: &str) -> String {
    let word = word.to_ascii_lowercase();
    let (piles, count) = word.split_at(word.find('v').unwrap_or(word.len()));
    if piles.contains('[') {
        return word;
    }
    let piles = if piles.len() > 2 { piles.replace("10", "0") } else { piles.to_owned() };
    piles.replace('f', "[o6]").replace('g', "[o7]").replace('k', "[o8]") + count
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::{
        files::replay,
        games::FREECELL,
        play::Start,
        testing::{
            self,
            games::{CATALOGUE_WIN, FREECELL_WIN},
            sized,
        },
    };

    fn first_deal() -> Position {
        testing::start(FREECELL, 1).position
    }

    #[test]
    fn titles_and_fc_solves_framing_are_passed_over() {
        for text in [
            format!("Game 11, solved\n{}", FREECELL_WIN.to_uppercase().replace(' ', ",\r\n")),
            format!("Reading the board.\nTo cancel this, see\n  10 pages.\n-=-=\n{FREECELL_WIN}"),
            format!(
                "-=-=-=-=\n\n{FREECELL_WIN} \n\nThis game is solveable.\nTotal number of states checked is 5."
            ),
        ] {
            let replay = replay(&first_deal(), &Text::new("m", text));
            assert!(replay.wins() && replay.reading == Reading::STANDARD, "{:?}", replay.fault);
        }
    }

    #[test]
    fn every_output_of_fc_solve_with_moves_is_read_on_a_large_table() {
        let table = sized(FREECELL, 10, 8);
        let start = Start::numbered(table, 1.try_into().unwrap()).position;
        let expected = testing::after(start.clone(), "0[O8] 1[O6] 2[O7]");
        let board = "Foundations: H-0 C-0\nFreecells:  QH\n: 7D TD\n --  -- \n 7D  AD\n====\n";
        let sentences = [(9, 7), (0, 5), (1, 6)]
            .map(|(from, to)| format!("Move a card from stack {from} to freecell {to}\n"));
        for text in [
            "10k 1f 2G".to_owned(),
            format!(
                "-=-=\n{board}Move: 10k\n{board}Move: 1f\n{board}Move: 2g\n{board}This game is solveable."
            ),
            sentences.join(board),
        ] {
            let replay = replay(&start, &Text::new("m", &text));
            assert_eq!((replay.fault, replay.history.position()), (None, &expected), "{text}");
        }
    }

    #[test]
    fn boards_without_moves_get_advice() {
        let boards = Text::new("m", crate::files::write_board(&first_deal()).join("\n"));
        assert!(replay(&first_deal(), &boards).fault.unwrap().to_string().contains("with -m"));
    }

    #[test]
    fn a_catalogue_solution_leaves_out_autoplay_and_run_lengths() {
        let replay = replay(&first_deal(), &Text::new("m", CATALOGUE_WIN));
        assert!(replay.wins() && replay.reading == CATALOGUE, "{:?}", replay.fault);
    }

    #[test]
    fn a_catalogue_may_have_sent_cards_home_before_its_first_move() {
        let board = "Foundations: H-K C-K S-J D-9\nJD QD TD\nQS KS\nKD\n:";
        let start = testing::board(FREECELL.standard(), board);
        let replay = replay(&start, &Text::new("m", "1a 2b"));
        assert!(replay.wins() && replay.reading.from_the_deal, "{:?}", replay.fault);
    }

    #[test]
    fn the_first_move_that_fails_is_named_with_its_reason() {
        let fault =
            |moves: &str| replay(&first_deal(), &Text::new("m", moves)).fault.unwrap().to_string();
        let report = "m, line 2: move 3, \"1h\": 3♠ can't go home yet: A♠ must go first.";
        assert_eq!(fault("1a\n1b 1h"), report);
        assert!(
            fault("1a\noops").starts_with("m, line 2: move 2, \"oops\": \"oops\" is not a move")
        );
    }
}
