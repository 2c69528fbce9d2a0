//! What `solve` prints.

use std::{fmt, ops::AddAssign};

use anyhow::{Context, ensure};
use cardroom_cards::{Card, DealNumber};
use cardroom_solver::Verdict;
use cardroom_table::Move;
use strum::VariantArray;

use crate::{
    coach::BlindPlay,
    play::{
        Chance, Par, Position, PuzzleNumber,
        wording::{count, joined, list},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    People,
    Json,
}

/// What was solved.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Deal(DealNumber),
    Puzzle(PuzzleNumber),
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Finding {
    Winnable,
    Unwinnable,
    Unknown,
    Won,
    Lost,
}

pub struct Answer {
    finding: Finding,
    /// How many, and in notation.
    moves: Option<(usize, String)>,
    extra: Extra,
}

enum Extra {
    None,
    Chances(Vec<Chance>),
    Bound(Par),
    Buried(Vec<Card>),
}

impl Extra {
    fn as_json(&self) -> String {
        match self {
            Self::None => String::new(),
            Self::Bound(par) => {
                format!(",\"at_least\":{},\"shortest\":{}", par.at_least, par.is_proved())
            }
            Self::Chances(chances) => {
                let chances = chances.iter().map(|it| format!("{:.4}", it.0));
                format!(",\"chances\":[{}]", joined(chances, ","))
            }
            Self::Buried(cards) => {
                let cards = cards.iter().map(|&card| format!("\"{}\"", card.short_name()));
                format!(",\"buried\":[{}]", joined(cards, ","))
            }
        }
    }

    fn for_people(&self) -> String {
        match self {
            Self::None => String::new(),
            Self::Bound(par) if par.is_proved() => "\nNo win has fewer moves.".to_owned(),
            Self::Bound(par) => format!("\nNo win has fewer than {}.", count(par.at_least, "move")),
            Self::Chances(chances) => format!("\nIts chance before each deal: {}", list(chances)),
            Self::Buried(cards) if cards.is_empty() => {
                "\nNo card is proved to be buried.".to_owned()
            }
            Self::Buried(cards) => {
                let cards = list(cards.iter().copied().map(Card::short_name));
                format!("\nNo line of play ever uncovers {cards}.")
            }
        }
    }
}

impl Answer {
    /// No win is reported until it has been replayed through the rules.
    pub fn of_verdict(mut game: Position, verdict: Verdict) -> anyhow::Result<Self> {
        let (finding, moves) = match verdict {
            Verdict::Winnable(moves) => (Finding::Winnable, Some(replay(&mut game, &moves)?)),
            Verdict::Unwinnable => (Finding::Unwinnable, None),
            Verdict::Unknown => (Finding::Unknown, None),
        };
        ensure!(moves.is_none() || game.is_won(), "the solver's moves do not win, which is a bug");
        Ok(Self { finding, moves, extra: Extra::None })
    }

    /// A game that is proved lost, with the cards that can never be uncovered.
    pub const fn of_loss(buried: Vec<Card>) -> Self {
        Self { finding: Finding::Unwinnable, moves: None, extra: Extra::Buried(buried) }
    }

    /// With a number of moves that no win has fewer than, if one is proved.
    pub fn with_bound(self, at_least: Option<usize>) -> Self {
        let length = self.moves.as_ref().map(|&(moves, _)| moves);
        let bound =
            length.zip(at_least).map(|(moves, at_least)| Extra::Bound(Par { moves, at_least }));
        Self { extra: bound.unwrap_or(Extra::None), ..self }
    }

    /// A game played to its end, and in one that is mostly lost the chance just before each deal.
    pub fn of_blind_play(mut game: Position, play: &BlindPlay) -> anyhow::Result<Self> {
        let before_deals = play.rounds.iter().filter(|round| round.moves.contains(&Move::Deal));
        let chances = before_deals.filter_map(|round| round.chance).collect();
        let extra = if game.kind().scores_losses { Extra::Chances(chances) } else { Extra::None };
        let moves = Some(replay(&mut game, &play.moves())?);
        let finding = if game.is_won() { Finding::Won } else { Finding::Lost };
        Ok(Self { finding, moves, extra })
    }

    pub(super) fn text(&self, subject: Subject, format: Format) -> String {
        match format {
            Format::Json => self.as_json(subject),
            Format::People => self.for_people(subject),
        }
    }

    /// Notation has no character that JSON would need escaped.
    fn as_json(&self, subject: Subject) -> String {
        let deal = match subject {
            Subject::Deal(number) => number.to_string(),
            Subject::Puzzle(_) | Subject::Given => "null".to_owned(),
        };
        let moves = self.moves.as_ref().map(|(_, moves)| format!(",\"moves\":\"{moves}\""));
        let rest = moves.unwrap_or_default() + &self.extra.as_json();
        format!("{{\"deal\":{deal},\"verdict\":\"{}\"{rest}}}\n", self.finding)
    }

    fn for_people(&self, subject: Subject) -> String {
        let name = match subject {
            Subject::Deal(number) => format!("Deal {number}"),
            Subject::Puzzle(number) => format!("Puzzle {number}"),
            Subject::Given => "Given cards".to_owned(),
        };
        let finding = self.finding;
        let (more, moves) = match &self.moves {
            Some((length, moves)) => (format!(" in {}", count(*length, "move")), &moves[..]),
            None if finding == Finding::Unknown => (", as the budget ran out".to_owned(), ""),
            None => (String::new(), ""),
        };
        let details = format!("{moves}{}", self.extra.for_people());
        let wrapping = textwrap::Options::new(80).initial_indent("  ").subsequent_indent("  ");
        let lines = details.lines().filter(|line| !line.is_empty());
        let lines = lines.map(|line| textwrap::fill(line, &wrapping) + "\n");
        format!("{name}: {finding}{more}\n{}", String::from_iter(lines))
    }

    pub(super) fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        totals.found[self.finding as usize] = 1;
        if let Some((length, _)) = self.moves.as_ref().filter(|_| self.finding != Finding::Lost) {
            totals.wins = 1;
            totals.moves_in_wins = *length as u64;
        }
        totals
    }
}

fn replay(game: &mut Position, moves: &[Move]) -> anyhow::Result<(usize, String)> {
    let written = game.play_and_write(moves);
    Ok((moves.len(), written.context("the solver made an illegal move, which is a bug")?))
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    found: [u64; Finding::VARIANTS.len()],
    wins: u64,
    moves_in_wins: u64,
}

impl Totals {
    pub fn games(&self) -> u64 {
        self.found.iter().sum()
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, more: Self) {
        for (count, more) in self.found.iter_mut().zip(more.found) {
            *count += more;
        }
        self.wins += more.wins;
        self.moves_in_wins += more.moves_in_wins;
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = Finding::VARIANTS.iter().zip(self.found).filter(|&(_, games)| games > 0);
        let found = found.map(|(finding, games)| format!("{games} {finding}"));
        f.write_str(&joined(found, ", "))?;
        if self.games() > 1 && self.wins > 0 {
            // Rounded down, so that 100% means all.
            let share = (self.wins * 10_000 / self.games()) as f64 / 100.0;
            let average = self.moves_in_wins as f64 / self.wins as f64;
            write!(f, " ({share:.2}% wins, of {average:.1} moves on average)")?;
        }
        Ok(())
    }
}
