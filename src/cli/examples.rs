//! The examples at the end of `--help`.

use crate::play::Games;

/// Those of the commands that are not a game.
const ALL: &str = include_str!("../../assets/help/examples.txt");

/// Those of one command.
pub fn of(command: &str) -> String {
    listed(ALL.lines().filter(|line| command_in(line) == Some(command)))
}

/// The first of each command.
pub fn tour(games: Games) -> String {
    let mut lines: Vec<_> = all(games).collect();
    lines.dedup_by_key(|line| command_in(line));
    listed(lines)
}

fn all(games: Games) -> impl Iterator<Item = &'static str> {
    games.iter().flat_map(|game| game.examples.lines()).chain(ALL.lines())
}

fn command_in(example: &str) -> Option<&str> {
    example.split(' ').nth(1)
}

pub fn listed<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    lines.into_iter().fold("Examples:".to_owned(), |text, line| text + "\n  " + line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        cli::{
            call::{self, Call},
            conflicts,
        },
        games,
    };

    #[test]
    fn every_example_is_a_right_call_and_fits_the_screen() {
        for example in all(games::ALL) {
            let words = example.split_whitespace().take_while(|word| !["#", ">"].contains(word));
            let matches = call::command(games::ALL).try_get_matches_from(words).unwrap();
            if let Call::OnGame(call) = Call::of(&matches, games::ALL).unwrap() {
                assert_eq!(conflicts::find(&call, games::ALL), None);
            }
            assert!(example.len() <= 72, "{example}");
        }
    }

    #[test]
    fn every_command_has_an_example() {
        for command in call::command(games::ALL).get_subcommands() {
            let examples = command.get_after_help().unwrap().to_string();
            assert!(examples.contains(&format!("cardroom {} ", command.get_name())));
        }
    }
}
