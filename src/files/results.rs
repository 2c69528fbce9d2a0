//! The results log as text: a line for each time a game ended or was left.

use cardroom_table::CardId;
use jiff::fmt::temporal::DateTimeParser;

use super::{
    Text,
    log::{Entry, Logged, read_log},
    options,
    record::{read_seconds, write_seconds},
    text::Line,
    version::{Heading, TooNew},
};
use crate::play::{Baseline, GameResult, HelpUsed, Kind, Options, Points, Score, TableId};

pub const RESULTS: Heading = Heading { format: "results", version: 1 };

/// The lines for those results that are not among a log's last lines already.
pub fn write_new_results(results: &[GameResult], last_lines: &Text) -> String {
    let mut new = String::new();
    for result in results {
        let essence = essence(result);
        let lines = last_lines.lines().map(|line| line.content).chain(new.lines());
        let mut repeats = lines.filter(|line| line.contains(&essence));
        // A result is logged again only to add a finding.
        let says_all = |line: &str| findings(result).all(|it| line.split(' ').any(|has| has == it));
        if !repeats.any(says_all) {
            new += &write_result(result);
        }
    }
    new
}

/// The fields that may be worked out after the result is logged.
fn findings(result: &GameResult) -> impl Iterator<Item = String> {
    let baseline = result.baseline.map(|baseline| match baseline {
        Baseline::Par(moves) => format!("par={moves}"),
        Baseline::Coach(left) => format!("coach={left}"),
    });
    let points = result.score.points.map(|points| format!("points={points}"));
    let impossible = result.is_impossible.then(|| "impossible=yes".to_owned());
    [points, impossible, baseline].into_iter().flatten()
}

/// The columns of a result's line that tell it from every other.
fn essence(&GameResult { name, score, .. }: &GameResult) -> String {
    let Score { kind, outcome, deal, table, moves, time, cards_left, .. } = score;
    let deal = deal.map_or_else(|| "-".to_owned(), |number| number.to_string());
    let table = if table == TableId::Standard { "standard" } else { "other" };
    let time = write_seconds(time);
    format!(" {} {name} {outcome} {deal} {table} {moves} {time} {cards_left} ", kind.word)
}

pub fn write_result(result: &GameResult) -> String {
    let GameResult { when, score, day, .. } = *result;
    let Score { pick, table, help, begun, .. } = score;
    let named = [
        pick.map(|pick| format!("pick={}", pick.to_string().replace(' ', ":"))),
        table.other().map(|it| format!("table={}", options::write_word(it))),
        day.map(|day| format!("day={day}")),
        begun.map(|day| format!("begun={day}")),
    ];
    let named = named.into_iter().flatten().chain(findings(result));
    let named = String::from_iter(named.map(|field| format!(" {field}")));
    format!("{when:.0}{}{help}{named}\n", essence(result))
}

/// Those of the games that are asked for.
pub fn read_results(text: &Text, kinds: &[Kind]) -> Result<Logged<GameResult>, TooNew> {
    read_log(text, RESULTS, |line| read_entry(line, kinds), |result| result.when)
}

/// The help in a log's results on the same deal and table as this game.
pub fn read_help_logged(text: &Text, game: &Score) -> HelpUsed {
    let Some(deal) = game.deal else { return HelpUsed::default() };
    // Most lines of a long log can be passed over without being read.
    let column = format!(" {deal} ");
    let mut help = HelpUsed::default();
    for line in text.lines().filter(|line| line.content.contains(&column)) {
        if let Some(Entry::Wanted(result)) = read_entry(line, &[game.kind])
            && result.score.has_deal_of(game)
        {
            help = help.and(result.score.help);
        }
    }
    help
}

fn read_entry(line: Line, kinds: &[Kind]) -> Option<Entry<GameResult>> {
    let mut words = line.content.split_ascii_whitespace();
    // Unlike `parse`, this is generic, and so is optimised with the program.
    let when = DateTimeParser::new().parse_timestamp(words.next()?).ok()?;
    let game = words.next()?;
    let name = words.next()?.parse().ok()?;
    let Some(&kind) = kinds.iter().find(|kind| kind.is_written(game)) else {
        let is_a_word = game.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        return is_a_word.then_some(Entry::Other);
    };
    let [outcome, deal, table, moves, time, cards_left, help] =
        std::array::from_fn(|_| words.next());
    let score = Score {
        kind,
        outcome: outcome?.parse().ok()?,
        deal: if deal? == "-" { None } else { Some(deal?.parse().ok()?) },
        pick: None,
        table: match table? {
            "standard" => TableId::Standard,
            "other" => TableId::Forgotten,
            _ => return None,
        },
        moves: moves?.parse().ok()?,
        time: read_seconds(time?)?,
        cards_left: cards_left?.parse().ok().filter(|&left| left <= CardId::COUNT)?,
        points: None,
        help: help?.parse().ok()?,
        begun: None,
    };
    let mut result = GameResult::new(when, name, score);
    for field in words {
        // These have names, which tells them from a line that has run into the next.
        match field.split_once('=')? {
            ("pick", pick) => result.score.pick = pick.parse().ok(),
            ("table", word) => {
                result.score.table = options::read_word(word, kind).map_or(score.table, Options::id)
            }
            ("day", day) => result.day = day.parse().ok(),
            ("begun", day) => result.score.begun = day.parse().ok(),
            ("points", points) => result.score.points = read_points(points),
            ("impossible", answer) => result.is_impossible = answer == "yes",
            ("par", moves) => result.baseline = moves.parse().ok().map(Baseline::Par),
            ("coach", left) => result.baseline = left.parse().ok().map(Baseline::Coach),
            _ => {}
        }
    }
    Some(Entry::Wanted(result))
}

/// No game scores more than this type holds, so a bank of such scores cannot overflow.
fn read_points(word: &str) -> Option<Points> {
    word.parse::<i32>().ok().map(|points| Points(points.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{DELIGHT, FREECELL};

    const LOG: &str = include_str!("../../tests/formats/results-1.txt");
    const LATER: &str = "\
        2027-01-01T00:00:00Z a-later-game 00000000000000aa drawn by repetition\n\
        2027-01-01T00:00:00Z freecell 00000000000000ab won 1 standard 97 1.000 0 none stars=3\n";

    fn read(log: &str) -> Logged<GameResult> {
        read_results(&Text::new("log", log), &[FREECELL, DELIGHT]).unwrap()
    }

    #[test]
    fn version_1_opens_whole() {
        let Logged { entries: results, damage } = read(LOG);
        assert_eq!(damage, None);
        assert_eq!(RESULTS.line() + &results.iter().map(write_result).collect::<String>(), LOG);
    }

    #[test]
    fn a_result_is_written_again_only_to_add_a_finding() {
        let win = read(LOG).entries[1];
        let with_par = |moves| GameResult { baseline: Some(Baseline::Par(moves)), ..win };
        let results = [win, with_par(80), with_par(80), with_par(8)];
        let new = write_new_results(&results, &Text::new("log", LOG));
        assert_eq!(read(&(RESULTS.line() + &new)).entries, [with_par(80), with_par(8)]);
    }

    #[test]
    fn joined_logs_are_one_log_in_the_order_of_time() {
        let lines: Vec<_> = LOG.split_inclusive('\n').skip(1).collect();
        let [odd, even] = [1, 0].map(|first| {
            RESULTS.line() + &String::from_iter(lines[first..].iter().copied().step_by(2))
        });
        let joined = read(&format!("{odd}\u{feff}{}", even.replace('\n', "\r\n")));
        assert_eq!((joined.entries, joined.damage), (read(LOG).entries, None));

        let mended = read(&format!("{odd}?\n{even}")).damage.unwrap().mended;
        assert_eq!(mended, format!("{odd}{even}"));
        let with_a_newer = Text::new("log", format!("{LOG}cardroom results 2\n"));
        assert!(read_results(&with_a_newer, &[]).is_err());
    }

    #[test]
    fn a_bad_line_costs_only_itself() {
        let Logged { entries: results, damage } = read(&LOG.replace("312.000", "3?2"));
        assert_eq!(results.len(), 5);
        assert_eq!(
            damage.unwrap().first_fault.to_string(),
            "log, line 3: this line cannot be read"
        );
    }

    #[test]
    fn a_later_releases_games_and_fields_are_no_damage_and_outlast_mending() {
        let grown = format!("{LOG}{LATER}");
        let Logged { entries: results, damage } = read(&grown);
        assert_eq!((results.len(), damage), (7, None));
        let garbled = LATER.replace("-later", "\u{fffd}").replace('=', " ");
        for bad in ["2027-01-01T00:00:00Z freec", &garbled] {
            assert_eq!(read(&format!("{LOG}{bad}\n{LATER}")).damage.unwrap().mended, grown);
        }
    }
}
