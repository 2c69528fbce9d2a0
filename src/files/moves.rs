//! Lists of moves as people publish them, replayed through the rules.

use std::borrow::Cow;

use cardroom_cards::{Card, Quoted};
use cardroom_table::{IllegalMove, Move, Role, Unmarked};

use super::{FileError, Line, Text, read_card, solutions};
use crate::play::{Autoplay, DRAWS, History, Mover, Played, Position, wording::joined};

/// A convention for what a list of moves leaves unsaid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub name: &'static str,
    pub autoplay: Autoplay,
    /// Whether safe cards go home before the first move too.
    pub from_the_deal: bool,
    pub unmarked: Unmarked,
}

impl Reading {
    pub const STANDARD: Self = Self {
        name: "standard notation",
        autoplay: Autoplay::Off,
        from_the_deal: false,
        unmarked: Unmarked::OneCard,
    };
}

/// What should be a move, and its line.
pub type Word<'a> = (Line<'a>, Cow<'a, str>);

pub fn words_of<'a>(lines: impl Iterator<Item = Line<'a>>) -> Vec<Word<'a>> {
    lines.flat_map(|line| line.words().map(move |word| (line, word.into()))).collect()
}

/// No move starts with three letters.
pub fn is_prose(line: &Line) -> bool {
    line.content.chars().take(3).filter(|character| character.is_alphabetic()).count() == 3
}

/// The lines below any titles, without a label such as `Solution:`.
pub fn lines_of_moves<'a>(text: &'a Text, start: &Position) -> impl Iterator<Item = Line<'a>> {
    let is_a_title = |line: Line| is_prose(&line) && !has_moves(line, start);
    // A file of nothing but titles is read from the top, to name its first wrong word.
    let titles = text.lines().position(|line| !is_a_title(line)).unwrap_or_default();
    let first = text.lines().nth(titles).filter(|&line| is_prose(&line) && has_moves(line, start));
    let label = first.and_then(Line::split_label).map(|(label, _)| label);
    text.lines().skip(titles).map(move |line| match line.split_label() {
        Some((its_label, rest)) if Some(its_label) == label => rest,
        _ => line,
    })
}

/// Whether a line that starts with a word is a draw in words, or goes on mostly with moves.
fn has_moves(line: Line, start: &Position) -> bool {
    let words = match line.split_label() {
        Some((_, rest)) => Vec::from_iter(rest.words()),
        None => Vec::from_iter(line.words().skip(1)),
    };
    let is_a_move = |word: &&str| {
        start.is_notation(word)
            || start.read_move(word).is_ok()
            || word.split('+').all(|part| part.is_empty() || read_card(part).is_ok())
    };
    let moves = Vec::from_iter(words.iter().copied().filter(is_a_move));
    let mut draws = DRAWS.into_iter().chain(["draw", "deal"]);
    if draws.any(|draw| draw.eq_ignore_ascii_case(line.content)) {
        start.view().uses(Role::Stock)
    } else if moves.iter().all(|word| word.parse::<u64>().is_ok()) {
        // Numbers are moves too, but a title has them: "Deal 12, 81 moves".
        moves.len() > 1 && moves == words
    } else {
        2 * moves.len() > words.len()
    }
}

/// How far a list of moves got under one reading.
#[derive(Debug)]
pub struct Replay {
    pub history: History,
    pub reading: Reading,
    /// How many of the written moves were made.
    pub followed: usize,
    /// Why the next could not be.
    pub fault: Option<FileError>,
}

impl Replay {
    pub fn wins(&self) -> bool {
        self.fault.is_none() && self.history.position().is_won()
    }
}

/// The first reading that wins, or else the one that gets furthest.
pub fn replay(start: &Position, text: &Text) -> Replay {
    // FreeCell's solutions are published in several ways, and so are its relatives'.
    let has_opens = start.view().uses(Role::Open);
    let readings = if has_opens { solutions::READINGS } else { &[Reading::STANDARD] };
    let plain = || {
        let words = words_of(lines_of_moves(text, start));
        Ok(if start.view().shape().is_some() { by_name(words) } else { words })
    };
    let words = if has_opens { solutions::words(text, start) } else { plain() };
    let words = match words {
        Ok(words) => words,
        Err(fault) => {
            return Replay { fault: Some(fault), ..follow(start, &[], Reading::STANDARD) };
        }
    };
    let replays = readings.iter().rev().map(|&reading| follow(start, &words, reading));
    replays.max_by_key(|replay| (replay.wins(), replay.followed)).expect("a game has a reading")
}

/// Moves that name their cards, each as one word. A file may spell a card as it would in a deck, and
/// put spaces round the `+` of a pair.
fn by_name(words: Vec<Word>) -> Vec<Word> {
    let mut moves: Vec<Word> = Vec::new();
    for (line, word) in words {
        let spelled = |part: &str| read_card(part).map_or(part.to_owned(), Card::short_name);
        let word = joined(word.split('+').map(spelled), "+");
        match moves.last_mut() {
            Some((_, last)) if last.ends_with('+') || word.starts_with('+') => {
                *last.to_mut() += &word
            }
            _ => moves.push((line, word.into())),
        }
    }
    moves
}

fn follow(start: &Position, words: &[Word], reading: Reading) -> Replay {
    let mut history = History::new(start.clone());
    while let Some(mv) = history.position().automatic_move().filter(|_| reading.from_the_deal) {
        let by = if history.made().is_empty() { Mover::Player } else { Mover::Program };
        history.push(Played { mv, by }).expect("autoplay is legal");
    }
    for (followed, (line, word)) in words.iter().enumerate() {
        let mv = read_move(history.position(), word, reading);
        let played = mv.and_then(|mv| history.play(&[mv], reading.autoplay));
        if let Err(reason) = played {
            let fault =
                line.error(format_args!("move {}, {}: {reason}", followed + 1, Quoted(word)));
            return Replay { history, reading, followed, fault: Some(fault) };
        }
    }
    Replay { history, reading, followed: words.len(), fault: None }
}

fn read_move(position: &Position, word: &str, reading: Reading) -> Result<Move, IllegalMove> {
    let is_published =
        |word: &String| position.view().uses(Role::Open) && position.is_notation(word);
    match Some(solutions::normalized(word)).filter(is_published) {
        Some(word) => position.read_notation(&word, reading.unmarked),
        None => position.read_move(word),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::{DELIGHT, FREECELL, KLONDIKE, PYRAMID},
        testing::start,
    };

    #[test]
    fn a_pair_is_read_however_a_file_spells_its_cards() {
        let read = |moves: &str| {
            let text = Text::read_from("moves", moves.as_bytes()).unwrap();
            let replay = replay(&start(PYRAMID, 253).position, &text);
            assert!(replay.fault.is_none(), "{replay:?}");
            replay.history
        };
        let expected = read("3D+TC 8C+5C AH+QS D KS");
        assert_eq!(read("Deal 253\r\nD3+C10, 8♣ + 5♣; a❤\u{fe0f}+ q♠\r\nd\tSK"), expected);
    }

    #[test]
    fn moves_after_a_label_are_read_and_a_title_with_numbers_is_not() {
        for (kind, moves, made) in [
            (PYRAMID, "Moves: 3c+ts as + qh\nD", 3),
            (FREECELL, "Deal 12, 81 moves\nMoves: 81\nSolution: 1a 1b", 2),
            (KLONDIKE, "Draw 1\nmoves: 6h D w3\nmoves: 53", 4),
            (DELIGHT, "Solution: D D", 2),
        ] {
            let replay = replay(&start(kind, 1).position, &Text::new("m", moves));
            assert_eq!((replay.fault, replay.followed), (None, made), "{moves}");
        }
    }

    #[test]
    fn a_first_line_of_moves_in_words_is_refused() {
        for moves in ["draw\ndraw\n6h", "play 6h\n7h", "ace of hearts home"] {
            let replay = replay(&start(KLONDIKE, 1).position, &Text::new("m", moves));
            assert!(replay.fault.unwrap().to_string().starts_with("m, line 1: move 1"), "{moves}");
        }
    }
}
