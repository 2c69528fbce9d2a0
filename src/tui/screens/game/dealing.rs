//! Leaving one game for another.

use super::{GameScreen, ScreenGame, Scroll};
use crate::{
    play::{Pick, Start},
    store::{Choice, Kept},
    tui::{
        screens::{Context, Route, offered::order},
        widgets::Tone,
    },
    wish::{Wish, offset},
};

impl<G: ScreenGame> GameScreen<G> {
    pub(super) fn start_over(&mut self, change: impl FnOnce(&mut Kept<G>)) {
        self.is_first_game &= !self.game.is_begun();
        change(&mut self.game);
        self.cursor = G::FIRST_PILE;
        self.scroll = Scroll::default();
        self.position_changed();
        self.notes.awaits_deal = true;
    }

    /// A wish that needs neither a search nor the results is granted at once.
    pub(super) fn wish(&mut self, wish: Wish, context: &mut Context) {
        let table = self.game.position().table();
        let choice = match wish {
            Wish::Pick(Pick::Any) => context.dealer.any(table).into(),
            Wish::Number(number) => Choice::from(Start::numbered(table, number)).in_series(),
            _ => return context.go(Route::Deal(order::<G>(wish, table, Some(self.game.name())))),
        };
        self.start_over(|game| game.switch_to(choice));
    }

    pub(super) fn deal_another(&mut self, context: &mut Context) {
        let wish = match self.game.is_practice() {
            true => Wish::Pick(G::usual_pick(self.game.variant().standard)),
            false => self.game.wish_for_another(),
        };
        self.wish(wish, context);
    }

    /// Goes to the deal this far from the one on the table.
    pub(super) fn visit_neighbour(&mut self, distance: i64, context: &mut Context) {
        match self.game.origin().number().map(|number| offset(number, distance)) {
            Some(Some(number)) => self.wish(Wish::Visit(number), context),
            Some(None) => context.say(Tone::Bad, "The deals end here."),
            None => context.say(
                Tone::Bad,
                context.with_keys("These cards have no number. {go-to} goes to a deal."),
            ),
        }
    }
}
