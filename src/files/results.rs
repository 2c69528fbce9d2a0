//! The results log as text: a line for each time a game ended or was left.

use super::{
    FileError, Text,
    record::{read_seconds, write_seconds},
    text::Line,
    version::{Heading, TooNew},
};
use crate::play::{GameResult, Kind, Outcome, Score};

pub const RESULTS: Heading = Heading { format: "results", version: 1 };

pub fn write_result(&GameResult { when, name, score }: &GameResult) -> String {
    let Score { kind, outcome, deal, is_standard_table, moves, time, cards_left, help } = score;
    let (kind, outcome, time) = (kind.word(), outcome.word(), write_seconds(time));
    let deal = deal.map_or_else(|| "-".to_owned(), |number| number.to_string());
    let table = if is_standard_table { "standard" } else { "other" };
    format!("{when:.0} {kind} {name} {outcome} {deal} {table} {moves} {time} {cards_left} {help}\n")
}

/// The good lines, and the first fault if there are others.
pub fn read_results(text: &Text) -> Result<(Vec<GameResult>, Option<FileError>), TooNew> {
    let has_heading = RESULTS.starts(text)?;
    let is_empty = text.lines().next().is_none();
    let mut fault = (!has_heading && !is_empty).then(|| text.error("its first line is lost"));
    let results = text.lines().skip(has_heading.into()).filter_map(|line| {
        let result = read_result(line);
        if result.is_none() && fault.is_none() {
            fault = Some(line.error("this is not a result"));
        }
        result
    });
    Ok((results.collect(), fault))
}

fn read_result(line: Line) -> Option<GameResult> {
    let mut words = line.content.split_ascii_whitespace();
    let [when, kind, name, outcome, deal, table, moves, time, cards_left, help] =
        std::array::from_fn(|_| words.next());
    let score = Score {
        kind: Kind::from_word(kind?)?,
        outcome: Outcome::ALL.into_iter().find(|it| Some(it.word()) == outcome)?,
        deal: if deal? == "-" { None } else { Some(deal?.parse().ok()?) },
        is_standard_table: table.filter(|&it| it == "standard" || it == "other")? == "standard",
        moves: moves?.parse().ok()?,
        time: read_seconds(time?)?,
        cards_left: cards_left?.parse().ok().filter(|&left| left <= 52)?,
        help: help?.parse().ok()?,
    };
    let result = GameResult { when: when?.parse().ok()?, name: name?.parse().ok()?, score };
    words.next().is_none().then_some(result)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOG: &str = include_str!("../../tests/formats/results-1.txt");

    #[test]
    fn version_1_opens_whole() {
        let (results, fault) = read_results(&Text::new("log", LOG)).unwrap();
        assert_eq!(fault, None);
        assert_eq!(RESULTS.line() + &results.iter().map(write_result).collect::<String>(), LOG);
    }

    #[test]
    fn a_bad_line_costs_only_itself() {
        let (results, fault) =
            read_results(&Text::new("log", LOG.replace("312.000", "3?2"))).unwrap();
        assert_eq!(
            (results.len(), fault.unwrap().to_string().as_str()),
            (5, "log, line 3: this is not a result")
        );
    }
}
