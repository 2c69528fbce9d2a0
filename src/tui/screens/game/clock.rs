//! When the clock runs, and how it is shown.

use std::time::Duration;

use crate::{active::ActiveGame, play::wording::clock, tui::screens::Context};

fn is_timed(game: &ActiveGame) -> bool {
    let has_a_clock = game.puzzle().is_none() && !game.is_loaded_result();
    game.session().is_clock_running() && has_a_clock
}

pub fn is_running(game: &ActiveGame, context: &Context) -> bool {
    is_timed(game) && context.has_focus
}

/// It falls on a whole second of the game's time.
pub fn next_tick(game: &ActiveGame, context: &Context) -> Option<Duration> {
    let into_second = Duration::new(0, game.session().time().subsec_nanos());
    is_running(game, context).then(|| context.tick() - into_second)
}

/// For the title bar.
pub fn stat(game: &ActiveGame, context: &Context) -> Option<(&'static str, String)> {
    let name = if is_timed(game) && !context.has_focus { "paused " } else { "" };
    context.settings.clock.then(|| (name, clock(game.session().time())))
}
