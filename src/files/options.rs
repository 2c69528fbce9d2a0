//! A table's options in files: as a record's line, and as one word in the logs.

use super::{FileError, Line};
use crate::play::{Kind, Options, TableOption, Values, wording::joined};

/// As in `8 cascades, 4 opens, runs` or `draw 3, vegas`. A game with no options has no such line.
pub fn write_line(options: Options) -> Option<String> {
    let parts = options.stated().map(|(option, value)| match option.values {
        Values::Piles { .. } => format!("{value} {}", option.name),
        Values::OneOf { .. } | Values::Limit { .. } => format!("{} {value}", option.name),
        Values::Mode { .. } => option.name.to_owned(),
        Values::Switch { off, .. } => (if value == 0 { off } else { option.name }).to_owned(),
    });
    Some(joined(parts, ", ")).filter(|line| !line.is_empty())
}

pub fn read_line(line: Line, kind: Kind) -> Result<Options, FileError> {
    let mut options = kind.standard();
    let example = write_line(options).unwrap_or_default();
    let fault = || line.error(format_args!("a table is written as in \"{example}\""));
    let mut words = line.words().peekable();
    for option in kind.options {
        let is_named = words.peek().is_some_and(|word| word.eq_ignore_ascii_case(option.name));
        if option.is_an_extra() && !is_named {
            continue;
        }
        let value = read_part(option, &mut words).ok_or_else(fault)?;
        options = options.with(option, value).map_err(|error| line.error(error))?;
    }
    words.next().map_or(Ok(options), |_| Err(fault()))
}

fn read_part<'a>(option: &TableOption, words: &mut impl Iterator<Item = &'a str>) -> Option<i64> {
    let first = words.next()?;
    let is_named = first.eq_ignore_ascii_case(option.name);
    match option.values {
        Values::Piles { .. } => words.next().and(first.parse().ok()),
        Values::OneOf { .. } | Values::Limit { .. } if is_named => words.next()?.parse().ok(),
        Values::Mode { .. } | Values::Switch { .. } if is_named => Some(1),
        Values::Switch { off, .. } if first.eq_ignore_ascii_case(off) => Some(0),
        _ => None,
    }
}

/// As in `8x3`, `8x3-single-card` or `draw-3`.
pub fn write_word(options: Options) -> String {
    let [counts, rules] = options.counts_and_rules();
    let size = joined(counts.into_iter().map(|(_, value)| value), "x");
    let rules = rules.into_iter().map(|(option, value)| {
        if option.is_on_or_off() {
            option.name.to_owned()
        } else {
            format!("{}-{value}", option.name)
        }
    });
    format!("{size}-{}", joined(rules, "-")).trim_matches('-').to_owned()
}

pub fn read_word(word: &str, kind: Kind) -> Option<Options> {
    let mut options = kind.standard();
    let mut rest = word;
    for option in kind.options {
        rest = rest.strip_prefix(['x', '-']).unwrap_or(rest);
        let value = match (&option.values, rest.strip_prefix(option.name)) {
            (Values::Piles { .. }, _) => take_number(&mut rest)?,
            (Values::OneOf { .. } | Values::Limit { .. }, Some(after)) => {
                rest = after.strip_prefix('-')?;
                take_number(&mut rest)?
            }
            (Values::Mode { .. } | Values::Switch { .. }, Some(after)) => {
                rest = after;
                1
            }
            (_, None) => continue,
        };
        options = options.with(option, value).ok()?;
    }
    rest.is_empty().then_some(options)
}

fn take_number(text: &mut &str) -> Option<i64> {
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    let number = text[..text.len() - rest.len()].parse().ok();
    *text = rest;
    number
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        files::Text,
        games::{EIGHT_OFF, FREECELL, KLONDIKE},
    };

    #[test]
    fn each_table_is_written_as_it_always_was_and_reads_back() {
        for (kind, word, line) in [
            (FREECELL, "10x1", "10 cascades, 1 opens, runs"),
            (FREECELL, "8x4-single-card", "8 cascades, 4 opens, single-card"),
            (EIGHT_OFF, "8x8-single-card", "8 cascades, 8 opens, single-card"),
            (KLONDIKE, "draw-3", "draw 3"),
            (KLONDIKE, "draw-1-passes-12", "draw 1, passes 12"),
            (KLONDIKE, "draw-3-vegas", "draw 3, vegas"),
        ] {
            let options = read_word(word, kind).unwrap();
            assert_eq!((&*write_word(options), &*write_line(options).unwrap()), (word, line));
            let text = Text::new("record", line.to_uppercase());
            assert_eq!(read_line(text.lines().next().unwrap(), kind), Ok(options));
        }
    }

    #[test]
    fn a_word_for_no_table_of_the_game_is_refused() {
        for word in ["", "8", "3x4", "8x4x2", "8x4-double", "draw-3"] {
            assert_eq!(read_word(word, FREECELL), None, "{word}");
        }
        for word in ["draw-2", "draw", "8x4", "draw-1-passes-101", "draw-1-passes-2-vegas"] {
            assert_eq!(read_word(word, KLONDIKE), None, "{word}");
        }
    }
}
