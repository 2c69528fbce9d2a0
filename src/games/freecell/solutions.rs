//! Solutions as fc-solve and the catalogues publish them.

use cardroom_freecell::{FreeCell, Length, Move, Notation};

use crate::{
    files::{Line, Reading, Replayable, Text, Unmarked, Word, is_prose},
    play::Autoplay,
};

const CATALOGUE: Reading = Reading {
    name: "a catalogue solution, with autoplay and the longest run to an empty cascade",
    autoplay: Autoplay::On,
    from_the_deal: false,
    unmarked: Unmarked::LongestRun,
};

impl Replayable for FreeCell {
    const READINGS: &[Reading] = &[
        Reading::STANDARD,
        CATALOGUE,
        Reading { from_the_deal: true, ..CATALOGUE },
        Reading {
            name: "every move written, with the longest run to an empty cascade",
            autoplay: Autoplay::Off,
            ..CATALOGUE
        },
    ];

    /// fc-solve's banner and totals are passed over.
    fn words<'a>(text: &Text, lines: impl Iterator<Item = Line<'a>>) -> Vec<Word<'a>> {
        let is_banner = |line: &Line| line.content.starts_with("-=-=");
        let is_fc_solves = text.lines().any(|line| is_banner(&line));
        let lines = lines.filter(|line| !(is_fc_solves && (is_banner(line) || is_prose(line))));
        let spell = |word: &'a str| {
            if is_fc_solves { with_further_opens(word).into() } else { word.into() }
        };
        lines.flat_map(|line| line.words().map(move |word| (line, spell(word)))).collect()
    }

    fn read_as(&self, word: &str, reading: Reading) -> anyhow::Result<Move> {
        let to_empty = match reading.unmarked {
            Unmarked::OneCard => Length::Exactly(1),
            Unmarked::LongestRun => Length::Longest,
        };
        Ok(word.parse::<Notation>()?.resolve(self, to_empty)?)
    }
}

/// fc-solve has letters for the sixth and seventh opens, where standard notation has none.
fn with_further_opens(word: &str) -> String {
    let (piles, count) = word.split_at(word.find('v').unwrap_or(word.len()));
    piles.replace('f', "[O6]").replace('g', "[O7]") + count
}

#[cfg(test)]
mod tests {
    use cardroom_freecell::{MoveRule, Pile, Table};

    use super::*;
    use crate::{
        files::replay,
        games::{
            FREECELL,
            freecell::board::{Cascades, read_board},
        },
        play::Start,
        testing::{
            self,
            games::{CATALOGUE_WIN, FREECELL_WIN},
        },
    };

    fn first_deal() -> FreeCell {
        testing::start(FREECELL, 1).position
    }

    #[test]
    fn titles_and_fc_solves_framing_are_passed_over() {
        for text in [
            format!("Game 11, solved\n{}", FREECELL_WIN.to_uppercase().replace(' ', ",\r\n")),
            format!(
                "-=-=-=-=\n\n{FREECELL_WIN} \n\nThis game is solveable.\nTotal number of states checked is 5."
            ),
        ] {
            let replay = replay(&first_deal(), &Text::new("m", text));
            assert!(replay.wins() && replay.reading == Reading::STANDARD, "{:?}", replay.fault);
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
        let replay = replay(&first_deal(), &Text::new("m", CATALOGUE_WIN));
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
        let fault =
            |moves: &str| replay(&first_deal(), &Text::new("m", moves)).fault.unwrap().to_string();
        assert_eq!(
            fault("1a\n1b 1h"),
            "m, line 2: move 3, \"1h\": 3♠ can't go home yet: A♠ must go first."
        );
        assert!(
            fault("1a\noops").starts_with("m, line 2: move 2, \"oops\": \"oops\" is not a move")
        );
    }
}
