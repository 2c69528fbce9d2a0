use super::*;
use crate::games::ALL;

/// How a conversation ended, and all that was said in it.
pub type Transcript = (Result<(), Error>, String);

pub fn talk(
    game: ActiveGame,
    window: &Services,
    autoplay: Autoplay,
    style: Style,
    is_live: bool,
    input: &str,
) -> Transcript {
    let mut output = Vec::new();
    let voice = Voice::new(input.as_bytes(), &mut output, style, is_live);
    let outcome = Conversation::new(game, ALL, autoplay, window, voice).run(&Stopwatch::default());
    (outcome, String::from_utf8(output).unwrap())
}

#[track_caller]
pub fn says_in_order(mut said: &str, expected: &[&str]) {
    for words in expected {
        said = said.split_once(words).unwrap_or_else(|| panic!("{words:?} is not in\n{said}")).1;
    }
}
