//! The examples at the end of `--help`.

const ALL: &str = include_str!("../../assets/help/examples.txt");

/// Those of one command.
pub fn of(command: &str) -> String {
    listed(ALL.lines().filter(|line| command_in(line) == Some(command)))
}

/// The first of each command.
pub fn tour() -> String {
    let mut lines: Vec<_> = ALL.lines().collect();
    lines.dedup_by_key(|line| command_in(line));
    listed(lines)
}

fn command_in(example: &str) -> Option<&str> {
    example.split(' ').nth(1)
}

fn listed<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    lines.into_iter().fold("Examples:".to_owned(), |text, line| text + "\n  " + line)
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::*;
    use crate::cli::{Cli, conflicts};

    #[test]
    fn every_example_is_a_right_call_and_fits_the_screen() {
        for example in ALL.lines() {
            let words = example.split_whitespace().take_while(|word| !["#", ">"].contains(word));
            let command = Cli::try_parse_from(words).unwrap().command.unwrap();
            assert_eq!(conflicts::find(&command), None);
            assert!(example.len() <= 72, "{example}");
        }
    }

    #[test]
    fn every_command_has_an_example() {
        for command in Cli::command().get_subcommands() {
            let examples = command.get_after_help().unwrap().to_string();
            assert!(examples.contains(&format!("cardroom {} ", command.get_name())));
        }
    }
}
