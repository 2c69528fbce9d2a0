//! Draws the page of all that a game offers, and the name above either page.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::{Focus, MenuScreen, Progress};
use crate::{
    progress::Day,
    settings::Action,
    tui::{
        screens::Context,
        theme::Theme,
        widgets::{Choice, Choices, Hit, Scene, Sprite, SpriteKind, centered, stacked},
    },
};

/// Enough for either list, so that they keep their size from game to game.
const ROWS: u16 = 13;

impl MenuScreen {
    pub(super) fn draw_lists(&self, scene: &mut Scene, context: &Context) {
        let theme = &context.theme;
        let body = context.body();
        // The other list says when the chosen game's daily is new.
        let daily = |it: Progress| (it.daily != Day::New).then(|| format!("daily {}", it.daily));
        let games = self.offers.iter().enumerate().map(|(index, offer)| Choice {
            key: Action::PILES
                .get(index)
                .map(|&it| context.settings.keymap.name(it))
                .unwrap_or_default(),
            label: offer.game.usual_name().to_owned(),
            value: offer.progress.and_then(daily).unwrap_or_default(),
            ..Choice::default()
        });
        let games: Vec<_> = games.collect();
        let entries = self.entries(context);
        let rows: Vec<_> = entries.iter().map(|&entry| self.offer().row(entry, context)).collect();

        let size = Size::new(if body.width > 100 { 96 } else { 80 }, ROWS + 2);
        let both = draw_front_above(size, 0, scene, context);
        let games_width = if both.width < 80 { 24 } else { 42 };
        let [left, right] =
            Layout::horizontal([Constraint::Length(games_width), Constraint::Fill(1)]).areas(both);
        let has_focus = self.focus == Focus::Games;
        Choices {
            title: Some("Games"),
            choices: &games,
            chosen: self.game,
            has_focus,
            hit: Hit::Tab,
            theme,
        }
        .draw(left, scene);
        let chosen = entries.iter().position(|&entry| entry == self.entry).unwrap_or_default();
        let title = Some(self.game().usual_name());
        Choices { title, choices: &rows, chosen, has_focus: !has_focus, hit: Hit::Item, theme }
            .draw(right, scene);
    }
}

/// Fills the room above a panel of this size, but for the rows that are `kept` next to it, and says
/// where the panel goes. Those rows move it only if they must.
pub fn draw_front_above(panel: Size, kept: u16, scene: &mut Scene, context: &Context) -> Rect {
    let body =
        Rect { height: context.body().height - context.rows_for_messages(), ..context.body() };
    let spare = body.height.saturating_sub(panel.height);
    let [front, bottom] = stacked([(spare - spare / 10).min(33).max(kept), panel.height], body);
    draw_front(Rect { height: front.height - kept, ..front }, scene, &context.theme);
    centered(panel, bottom)
}

/// The name with a hand of cards: below it where there is height, and else beside it.
fn draw_front(area: Rect, scene: &mut Scene, theme: &Theme) {
    // A clear row keeps it off the title bar, and another off the panel.
    let area = centered(Size::new((area.width - 4).min(110), area.height.saturating_sub(2)), area);
    let [title, fan] = match area.height {
        0..2 => return,
        2..6 => return scene.lay(Sprite::filling(area, SpriteKind::Title), theme),
        6..16 => {
            Layout::horizontal([Constraint::Fill(6), Constraint::Fill(5)]).spacing(2).areas(area)
        }
        _ => Layout::vertical([Constraint::Length(7.max(area.height / 4)), Constraint::Fill(1)])
            .spacing(1)
            .areas(area),
    };
    scene.lay(Sprite::filling(title, SpriteKind::Title), theme);
    scene.lay(Sprite::filling(fan, SpriteKind::Fan), theme);
}
