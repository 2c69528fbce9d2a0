//! The words on the felt: keys, captions, and what the game counts.

use cardroom_table::{Passes, Pile};
use ratatui::{
    layout::Rect,
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::GameScreen;
use crate::{
    play::Tally,
    settings::Action,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Mark, PileKind, Scene},
    },
};

impl GameScreen {
    /// A stock whose top card plays has the key that draws above its other cards.
    pub(super) fn draw_key_to_draw(
        &self,
        mark: Option<Mark>,
        scene: &mut Scene,
        context: &Context,
    ) {
        let (view, theme) = (self.position().view(), &context.theme);
        let is_needed = view.stock().top_plays && view.check_deal().is_ok();
        let Some(stock) = self.layout.pile(Pile::Stock).filter(|_| is_needed) else { return };
        let key = context.settings.keymap.name(Action::Draw);
        let word = if view.is_empty(Pile::Stock) { "again" } else { "draw" };
        let label = match mark {
            Some(Mark::Target) => Line::styled(format!("[{key}]"), theme.ink(Role::Pointer).bold()),
            Some(mark) => Line::styled(format!("{key} {}", mark.symbol()), theme.ink(Role::Label)),
            None => Line::styled(format!("{key} {word}"), theme.ink(Role::Label)),
        };
        let row = Rect { y: stock.reach.y.saturating_sub(1), height: 1, ..stock.reach };
        label.render(row, &mut scene.buffer);
    }

    /// As in `2 of 3`. A single pass is worth telling only in a game whose other tables have more.
    pub(super) fn pass(&self) -> Option<String> {
        match self.position().view().stock().passes {
            Passes::Limited { now, all } if all > 1 || self.session().kind().offers_a_limit() => {
                Some(format!("{now} of {all}"))
            }
            _ => None,
        }
    }

    /// The pass, if passes are counted, and what the game counts.
    pub(super) fn draw_tallies(&self, scene: &mut Scene, context: &Context) {
        let Some(area) = self.layout.tallies else { return };
        let theme = &context.theme;
        let pass = self.pass().map(|figure| Tally { name: "pass", figure });
        let lines =
            pass.into_iter().chain(self.history().tallies()).map(|Tally { name, figure }| {
                let name = Span::styled(format!("{name} "), theme.ink(Role::Label));
                name + Span::styled(figure, theme.ink(Role::Pointer).bold())
            });
        let lines = Text::from_iter(lines);
        let margin = area.height.saturating_sub(lines.height() as u16) / 2;
        let middle = Rect { y: area.y + margin, height: area.height - margin, ..area };
        lines.render(middle, &mut scene.buffer);
    }

    /// The key that picks up from a pile, or draws from it. A card that is out of reach has none.
    pub(super) fn key_of(&self, pile: Pile, context: &Context) -> Option<String> {
        let view = self.position().view();
        let is_bare = pile == Pile::Stock && view.stock().top_plays && view.is_empty(pile);
        let mut actions = self.controls.actions_and_piles();
        let action = actions.find(|it| it.table_pile(view) == Some(pile))?;
        let key = context.settings.keymap.name_in(action, &self.controls);
        key.filter(|_| !is_bare && !view.is_overlapped(pile))
    }

    /// One caption above all the piles of a kind, if they have a row for it.
    pub(super) fn draw_caption(
        &self,
        kind: PileKind,
        text: &str,
        scene: &mut Scene,
        context: &Context,
    ) {
        let piles = || self.layout.piles.iter().map(|(_, it)| it).filter(|it| it.kind == kind);
        if piles().all(|it| it.has_label_row)
            && let Some(slots) = piles().map(|it| it.slot).reduce(Rect::union)
        {
            let row = Rect { y: slots.y - 1, height: 1, ..slots };
            let caption = Line::styled(text, context.theme.ink(Role::Label));
            caption.centered().render(row, &mut scene.buffer);
        }
    }
}
