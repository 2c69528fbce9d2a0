//! One game's log of puzzles as text: a line for each try.

use super::{
    Line, Text,
    log::{Entry, Logged, read_log},
    version::{Heading, TooNew},
};
use crate::play::{Attempt, PuzzleId, Rating};

pub const ATTEMPTS: Heading = Heading { format: "attempts", version: 1 };

pub fn write_attempt(Attempt { when, puzzle, grade }: &Attempt) -> String {
    match puzzle {
        PuzzleId::Numbered(number, rating) => {
            format!("{when:.0} puzzle {number} {rating} {grade}\n")
        }
        PuzzleId::InStreak { number, solved_before } => {
            format!("{when:.0} streak {number} {solved_before} {grade}\n")
        }
        PuzzleId::Mistake(mistake) => format!("{when:.0} mistake {mistake} {grade}\n"),
        PuzzleId::Lesson(number) => format!("{when:.0} lesson {number} {grade}\n"),
        PuzzleId::Daily(date) => format!("{when:.0} daily {date} {grade}\n"),
    }
}

pub fn read_attempts(text: &Text) -> Result<Logged<Attempt>, TooNew> {
    read_log(text, ATTEMPTS, read_entry, |attempt| attempt.when)
}

fn read_entry(line: Line) -> Option<Entry<Attempt>> {
    let mut words = line.words();
    let when = words.next()?.parse().ok()?;
    let puzzle = match words.next()? {
        "puzzle" => {
            let number = words.next()?.parse().ok()?;
            PuzzleId::Numbered(number, words.next()?.parse().ok().filter(|&it| it <= Rating::MAX)?)
        }
        "streak" => {
            let number = words.next()?.parse().ok()?;
            PuzzleId::InStreak { number, solved_before: words.next()?.parse::<u16>().ok()?.into() }
        }
        "mistake" => PuzzleId::Mistake(words.next()?.parse().ok()?),
        "lesson" => PuzzleId::Lesson(words.next()?.parse().ok()?),
        "daily" => PuzzleId::Daily(words.next()?.parse().ok()?),
        // A later release may log other things. A second time is a line that has run into the next.
        _ => {
            let rest = Vec::from_iter(words);
            let is_whole = !rest.is_empty() && rest.iter().all(|word| !word.contains(':'));
            return is_whole.then_some(Entry::Other);
        }
    };
    let grade = words.next()?.parse().ok()?;
    // A later release may add named fields. Any other word is a line that has run into the next.
    words.all(|word| word.contains('=')).then_some(Entry::Wanted(Attempt { when, puzzle, grade }))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LOG: &str = include_str!("../../tests/formats/attempts-1.txt");

    fn read(log: &str) -> Logged<Attempt> {
        read_attempts(&Text::new("log", log)).unwrap()
    }

    #[test]
    fn version_1_opens_whole() {
        let Logged { entries, damage } = read(LOG);
        assert_eq!(damage, None);
        assert_eq!(ATTEMPTS.line() + &String::from_iter(entries.iter().map(write_attempt)), LOG);
    }

    #[test]
    fn a_bad_line_costs_only_itself_and_a_further_field_nothing() {
        let last = LOG.lines().last().unwrap();
        let cut_short = &last[..last.len() - 2];
        let absurd = "2027-01-01T00:00:00Z puzzle 1 65535 solved";
        for bad in [cut_short, absurd, &format!("{last} {last}")] {
            assert_eq!(read(&format!("{LOG}{bad}\n")).damage.unwrap().mended, LOG);
        }
        let grown = read(&format!("{LOG}{last} seconds=12\n"));
        assert_eq!((grown.entries.len(), grown.damage), (LOG.lines().count(), None));
    }

    #[test]
    fn a_kind_of_try_from_a_later_release_is_no_damage() {
        let later = "2027-01-01T00:00:00Z race 3 solved";
        assert_eq!(read(&format!("{LOG}{later}\n")).damage, None);
        assert_eq!(read(&format!("{LOG}{later}{later}\n")).damage.unwrap().mended, LOG);
    }
}
