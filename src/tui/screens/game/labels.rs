//! The words on the felt: keys, captions, and what the game counts.

use cardroom_table::{Pile, Role as PileRole};
use ratatui::{
    layout::Rect,
    text::{Line, Span, Text},
    widgets::Widget,
};

use super::{GameScreen, marks::Marks};
use crate::{
    play::Tally,
    settings::Action,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Mark, PileKind, PileLayout, Scene},
    },
};

impl GameScreen {
    /// All but those of single piles.
    pub(super) fn draw_labels(&self, marks: &Marks, scene: &mut Scene, context: &Context) {
        // One key serves every foundation, so they share a caption until one is the target.
        let mut homes = self.layout.piles.iter().filter(|(_, it)| it.kind == PileKind::Foundation);
        if homes.all(|&(pile, _)| self.target(pile, marks).is_none()) {
            let caption = format!("{} home", context.settings.keymap.name(Action::Home));
            self.draw_caption(PileKind::Foundation, &caption, scene, context);
        }
        let view = self.position().view();
        if let Some(made) = view.runs_made() {
            let caption = format!("runs: {made} of {}", view.count(PileRole::Foundation));
            self.draw_caption(PileKind::Run, &caption, scene, context);
        }
        self.draw_key_to_draw(self.mark_of_the_deal(marks), scene, context);
        self.draw_tallies(scene, context);
    }

    /// A pile's key and caption.
    pub(super) fn label(
        &self,
        pile: Pile,
        layout: &PileLayout,
        is_target: bool,
        context: &Context,
    ) -> String {
        let stands_for_home = if layout.has_label_row { is_target } else { pile.index() == 0 };
        if layout.kind == PileKind::Foundation && stands_for_home {
            return context.settings.keymap.name(Action::Home);
        }
        let key = self.key_of(pile, context).unwrap_or_default();
        format!("{key} {}", layout.caption).trim().to_owned()
    }

    /// A stock whose top card plays has the key that draws above its other cards.
    fn draw_key_to_draw(&self, mark: Option<Mark>, scene: &mut Scene, context: &Context) {
        let (view, theme) = (self.position().view(), &context.theme);
        let is_needed = view.stock().top_plays && view.check_deal().is_ok();
        let Some(stock) = self.layout.pile(Pile::Stock).filter(|_| is_needed) else { return };
        let key = context.settings.keymap.name_in(Action::Draw, &self.controls).unwrap_or_default();
        let word = if view.is_empty(Pile::Stock) { "again" } else { "draw" };
        let label = match mark {
            Some(Mark::Target) => Span::styled(format!("[{key}]"), theme.ink(Role::Pointer).bold()),
            Some(mark) => Span::styled(format!("{key} {}", mark.symbol()), theme.ink(Role::Label)),
            None => Span::styled(format!("{key} {word}"), theme.ink(Role::Label)),
        };
        let row = Rect { y: stock.reach.y.saturating_sub(1), height: 1, ..stock.reach };
        label.render(row, &mut scene.buffer);
    }

    /// The pass, if passes are counted, and what the game counts.
    fn draw_tallies(&self, scene: &mut Scene, context: &Context) {
        let Some(area) = self.layout.tallies else { return };
        let theme = &context.theme;
        let pass = self.position().pass().map(|figure| Tally { name: "pass", figure });
        let lines =
            pass.into_iter().chain(self.history().tallies()).map(|Tally { name, figure }| {
                let name = Span::styled(format!("{name} "), theme.ink(Role::Label));
                name + Span::styled(figure, theme.ink(Role::Pointer).bold())
            });
        Text::from_iter(lines).render(area, &mut scene.buffer);
    }

    /// The key that picks up from a pile, or draws from it. A card that is out of reach has none.
    fn key_of(&self, pile: Pile, context: &Context) -> Option<String> {
        let view = self.position().view();
        let is_bare = pile == Pile::Stock && view.stock().top_plays && view.is_empty(pile);
        let mut actions = self.controls.actions_and_piles();
        let action = actions.find(|it| it.table_pile(view) == Some(pile))?;
        let key = context.settings.keymap.name_in(action, &self.controls);
        key.filter(|_| !is_bare && !view.is_overlapped(pile))
    }

    /// One caption above all the piles of a kind, if they have a row for it.
    fn draw_caption(&self, kind: PileKind, text: &str, scene: &mut Scene, context: &Context) {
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
