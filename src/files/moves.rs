//! Lists of moves as people publish them, replayed through the rules.

use std::borrow::Cow;

use cardroom_cards::Quoted;
use cardroom_delight::IdiotsDelight;
use cardroom_freecell::{FreeCell, Length, Move, Notation};

use super::{FileError, Text, text::Line};
use crate::play::{Autoplay, History, Patience, Played};

/// A convention for what a list of moves leaves unsaid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub name: &'static str,
    autoplay: Autoplay,
    /// Whether safe cards go home before the first move too.
    from_the_deal: bool,
    to_empty: Length,
}

const STANDARD: Reading = Reading {
    name: "standard notation",
    autoplay: Autoplay::Off,
    from_the_deal: false,
    to_empty: Length::Exactly(1),
};
const CATALOGUE: Reading = Reading {
    name: "a catalogue solution, with autoplay and the longest run to an empty cascade",
    autoplay: Autoplay::On,
    from_the_deal: false,
    to_empty: Length::Longest,
};

pub trait Replayable: Patience {
    /// In the order to try them.
    const READINGS: &[Reading] = &[STANDARD];

    fn read_as(&self, word: &str, _reading: Reading) -> anyhow::Result<Self::Move> {
        self.read_move(word)
    }
}

impl Replayable for IdiotsDelight {}

impl Replayable for FreeCell {
    const READINGS: &[Reading] = &[
        STANDARD,
        CATALOGUE,
        Reading { from_the_deal: true, ..CATALOGUE },
        Reading {
            name: "every move written, with the longest run to an empty cascade",
            autoplay: Autoplay::Off,
            ..CATALOGUE
        },
    ];

    fn read_as(&self, word: &str, reading: Reading) -> anyhow::Result<Move> {
        Ok(word.parse::<Notation>()?.resolve(self, reading.to_empty)?)
    }
}

/// How far a list of moves got under one reading.
#[derive(Debug)]
pub struct Replay<G: Patience> {
    pub history: History<G>,
    pub reading: Reading,
    /// How many of the written moves were made.
    pub followed: usize,
    /// Why the next could not be.
    pub fault: Option<FileError>,
}

impl<G: Patience> Replay<G> {
    pub fn wins(&self) -> bool {
        self.fault.is_none() && self.history.position().is_won()
    }
}

/// The first reading that wins, or else the one that gets furthest.
pub fn replay<G: Replayable>(start: &G, text: &Text) -> Replay<G> {
    let words = words(text);
    let replays = G::READINGS.iter().rev().map(|&reading| follow(start, &words, reading));
    replays.max_by_key(|replay| (replay.wins(), replay.followed)).expect("a game has a reading")
}

/// The words that should be moves: not a title above them, nor fc-solve's banner and totals.
fn words(text: &Text) -> Vec<(Line<'_>, Cow<'_, str>)> {
    let is_banner = |line: &Line| line.content.starts_with("-=-=");
    let is_prose =
        |line: &Line| line.content.chars().take(3).filter(|sign| sign.is_alphabetic()).count() == 3;
    let is_fc_solves = text.lines().any(|line| is_banner(&line));
    let lines = text
        .lines()
        .skip_while(is_prose)
        .filter(|line| !(is_fc_solves && (is_banner(line) || is_prose(line))));
    let spell = |word| {
        if is_fc_solves { Cow::Owned(with_further_opens(word)) } else { Cow::Borrowed(word) }
    };
    lines.flat_map(|line| line.words().map(move |word| (line, spell(word)))).collect()
}

/// fc-solve has letters for the sixth and seventh opens, where standard notation has none.
fn with_further_opens(word: &str) -> String {
    let (piles, count) = word.split_at(word.find('v').unwrap_or(word.len()));
    piles.replace('f', "[O6]").replace('g', "[O7]") + count
}

fn follow<G: Replayable>(start: &G, words: &[(Line, Cow<str>)], reading: Reading) -> Replay<G> {
    let mut history = History::new(start.clone());
    while let Some(mv) = history.position().automatic_move().filter(|_| reading.from_the_deal) {
        let automatic = !history.made().is_empty();
        history.push(Played { mv, automatic }).expect("autoplay is legal");
    }
    for (followed, (line, word)) in words.iter().enumerate() {
        let played = history
            .position()
            .read_as(word, reading)
            .and_then(|mv| Ok(history.play(&[mv], reading.autoplay)?));
        if let Err(reason) = played {
            let fault =
                line.error(format_args!("move {}, {}: {reason}", followed + 1, Quoted(word)));
            return Replay { history, reading, followed, fault: Some(fault) };
        }
    }
    Replay { history, reading, followed: words.len(), fault: None }
}

#[cfg(test)]
mod tests {
    use cardroom_freecell::{MoveRule, Pile, Table};

    use super::*;
    use crate::{
        files::{Cascades, read_board},
        play::Start,
        testing::{
            self,
            games::{CATALOGUE_WIN, FREECELL_WIN},
        },
    };

    fn replay_deal(deal: u64, moves: &str) -> Replay<FreeCell> {
        replay(&testing::start(deal).position, &Text::new("m", moves))
    }

    #[test]
    fn titles_and_fc_solves_framing_are_passed_over() {
        for text in [
            format!("Game 11, solved\n{}", FREECELL_WIN.to_uppercase().replace(' ', ",\r\n")),
            format!(
                "-=-=-=-=\n\n{FREECELL_WIN} \n\nThis game is solveable.\nTotal number of states checked is 5."
            ),
        ] {
            let replay = replay_deal(1, &text);
            assert!(replay.wins() && replay.reading == STANDARD, "{:?}", replay.fault);
        }
    }

    #[test]
    fn fc_solves_further_opens_are_read() {
        let table = Table::new(8, 7, MoveRule::Runs).unwrap();
        let start = Start::<FreeCell>::numbered(table, 1.try_into().unwrap()).position;
        let end = replay(&start, &Text::new("m", "-=-=\n1f 2g")).history.position().clone();
        assert_eq!([5, 6].map(|open| end.top(Pile::Open(open)).unwrap().to_string()), ["6♠", "9♣"]);
    }

    #[test]
    fn a_catalogue_solution_leaves_out_autoplay_and_run_lengths() {
        let replay = replay_deal(1, CATALOGUE_WIN);
        assert!(replay.wins() && replay.reading == CATALOGUE, "{:?}", replay.fault);
    }

    #[test]
    fn a_catalogue_may_have_sent_cards_home_before_its_first_move() {
        let board = "Foundations: H-K C-K S-J D-9\nJD QD TD\nQS KS\nKD\n:";
        let start =
            read_board(&Text::new("b", board), Table::STANDARD, Cascades::AsWritten).unwrap();
        let replay = replay(&start, &Text::new("m", "1a 2b"));
        assert!(replay.wins() && replay.reading.from_the_deal, "{:?}", replay.fault);
    }

    #[test]
    fn the_first_move_that_fails_is_named_with_its_reason() {
        let fault = |moves| replay_deal(1, moves).fault.unwrap().to_string();
        assert_eq!(
            fault("1a\n1b 1h"),
            "m, line 2: move 3, \"1h\": 3♠ can't go home yet: A♠ must go first."
        );
        assert!(
            fault("1a\noops").starts_with("m, line 2: move 2, \"oops\": \"oops\" is not a move")
        );
    }
}
