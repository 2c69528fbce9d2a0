//! When the clock runs, and how it is shown.

use std::time::Duration;

use super::{GameScreen, ScreenGame};
use crate::{play::wording::clock, tui::screens::Context};

impl<G: ScreenGame> GameScreen<G> {
    fn is_timed(&self) -> bool {
        let has_a_clock = self.game.puzzle().is_none() && !self.game.is_loaded_result();
        self.session().is_clock_running() && has_a_clock
    }

    pub(super) fn is_clock_running(&self, context: &Context) -> bool {
        self.is_timed() && context.has_focus && !self.mode.is_paused()
    }

    /// It falls on a whole second of the game's time.
    pub(super) fn next_tick(&self, context: &Context) -> Option<Duration> {
        let into_second = Duration::new(0, self.session().time().subsec_nanos());
        self.is_clock_running(context).then(|| context.tick() - into_second)
    }

    /// For the title bar.
    pub(super) fn clock_stat(&self, context: &Context) -> Option<(&'static str, String)> {
        let name = if self.is_timed() && !context.has_focus { "paused " } else { "" };
        context.settings.clock.then(|| (name, clock(self.session().time())))
    }
}
