//! Finds pasted text among keys, for a console that sends it as if it were typed.

use std::time::Duration;

use crate::{settings::Key, tui::event::Event};

/// No one types two different keys this close together.
#[cfg_attr(not(windows), allow(dead_code, reason = "only its tests are built elsewhere"))]
pub const LONGEST_GAP: Duration = Duration::from_millis(4);

/// The events of one burst, in which none came more than [`LONGEST_GAP`] after the one before.
pub fn sort_out(burst: &[Event]) -> Vec<Event> {
    let runs = burst.chunk_by(|one, next| as_text(one).is_some() && as_text(next).is_some());
    let sorted = runs.flat_map(|run| {
        // One key that is held down can also pile up.
        if run.iter().all(|event| *event == run[0]) {
            run.to_vec()
        } else {
            vec![Event::Paste(run.iter().filter_map(as_text).collect())]
        }
    });
    sorted.collect()
}

const fn as_text(event: &Event) -> Option<char> {
    match *event {
        Event::Key(Key::Char(sign)) => Some(sign),
        Event::Key(Key::Enter | Key::Ctrl('j')) => Some('\n'),
        Event::Key(Key::Tab) => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<Event> {
        let key = |sign| match sign {
            '\r' => Key::Enter,
            '↑' => Key::Up,
            _ => Key::Char(sign),
        };
        text.chars().map(key).map(Event::Key).collect()
    }

    #[test]
    fn text_that_comes_all_at_once_is_a_paste() {
        assert_eq!(sort_out(&keys("1a")), [Event::Paste("1a".into())]);
        let sorted = sort_out(&keys("↑new\rq"));
        assert_eq!(sorted, [Event::Key(Key::Up), Event::Paste("new\nq".into())]);
    }

    #[test]
    fn one_key_even_if_it_repeats_is_typed() {
        for typed in ["1", "uuuu", "↑↑\r"] {
            assert_eq!(sort_out(&keys(typed)), keys(typed));
        }
    }
}
