//! The box at the end of a game, and how the game compares with the player's others.

use cardroom_cards::Status;
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{GameScreen, ScreenGame};
use crate::{
    active::PuzzleInHand,
    background::Wait,
    play::wording::{capitalized, joined},
    progress::{Comparison, Contest, Reward},
    settings::Action,
    tui::{
        screens::Context,
        theme::{Role, Theme},
        widgets::{Button, Dialog, Message, Scene, Tone, wrap},
    },
};

/// The box keeps its size as the answers come in, so that its buttons stay put.
const WIDTH: u16 = 44;

/// A row for each figure, under a row of headings.
fn table(comparisons: &[Comparison], theme: &Theme) -> Vec<Line<'static>> {
    let beside = comparisons.iter().find_map(|it| it.beside.as_ref()).map_or("", |(name, _)| name);
    let best = if comparisons.iter().any(|it| it.best.is_some()) { "best" } else { "" };
    let rows = comparisons.iter().map(|Comparison { name, now, best, is_record, beside }| {
        let (symbol, role) = if *is_record { ('★', Role::Good) } else { (' ', Role::Text) };
        let best = best.as_deref().unwrap_or("");
        let beside = beside.as_ref().map_or("", |(_, it)| it);
        Line::from(vec![
            Span::styled(format!("{name:<6}"), theme.ink(Role::Quiet)),
            Span::styled(format!("{now:>9} {symbol}"), theme.ink(role).bold()),
            Span::styled(format!("{best:>8}{beside:>12}"), theme.ink(Role::Text)),
        ])
    });
    let headings =
        Line::styled(format!("{:>15}{best:>10}{beside:>12}", "this game"), theme.ink(Role::Quiet));
    [headings].into_iter().chain(rows).collect()
}

impl<G: ScreenGame> GameScreen<G> {
    /// Takes in what is known so far. The player waits for none of it.
    pub(super) fn look_up_results(&mut self) {
        let status = self.game.position().status();
        let has_par = status == Status::Won && !self.game.is_practice();
        self.notes.played_before = self.game.played_before(Wait::No);
        self.notes.dead_end = self.game.dead_end();
        self.notes.reward = (status != Status::Playing).then(|| self.game.reward(Wait::No));
        self.notes.par = if has_par { self.game.par(Wait::No) } else { None };
    }

    fn reward(&self) -> Reward {
        self.notes.reward.clone().unwrap_or_else(|| Reward::plain(&self.session().score()))
    }

    /// A scored loss has its news here, as the box has no room for it without hiding cards.
    pub(super) fn dead_end_message(&self, context: &Context) -> Message {
        if !self.session().kind().scores_losses {
            return Tone::Bad.says(context.with_keys(if self.session().variant().hides_cards() { "No move leads anywhere. {rewind} finds out where the game was lost." } else { "No moves left. {undo} takes the last one back, and {mistake} retries the move that lost." }));
        }
        let Reward { contest, record, streaks, .. } = self.reward();
        let is_good = record.is_some() || contest.is_some_and(Contest::earns_a_mark);
        let tone = if is_good { Tone::Good } else { Tone::Bad };
        let news = contest.and_then(Contest::praise).into_iter().chain(record.or(streaks));
        tone.says(format!("No moves left. {}", joined(news, " ")))
    }

    fn another(&self) -> Button {
        Button::Does(Action::New, if self.game.is_in_series() { "next deal" } else { "new game" })
    }

    /// How the game ended, once its last card has landed and unless the player has put that aside.
    pub(super) fn ending(&self, context: &Context) -> Option<Status> {
        let is_landing =
            self.notes.animation.as_ref().is_some_and(|it| !it.away(context.now).is_empty());
        let is_shown = !is_landing && !self.notes.hides_ending && self.mode.review().is_none();
        let status = self.position().status();
        let has_ended =
            self.game.puzzle().map_or(status != Status::Playing, PuzzleInHand::is_solved);
        (is_shown && has_ended).then_some(status)
    }

    pub(super) fn draw_ending(&self, scene: &mut Scene, context: &Context) {
        match (self.ending(context), self.game.puzzle()) {
            (Some(_), Some(puzzle)) => self.draw_solved(puzzle, scene, context),
            (Some(_), None) if self.game.is_loaded_result() => {
                self.draw_loaded_result(scene, context)
            }
            (Some(Status::Won), None) => self.draw_win(scene, context),
            (Some(_), None) => self.draw_dead_end(scene, context),
            (None, _) => {}
        }
    }

    fn draw_win(&self, scene: &mut Scene, context: &Context) {
        let game = self.session();
        let theme = &context.theme;
        let keymap = &context.settings.keymap;
        let reward = self.reward();
        let gap = Line::raw(" ".repeat(WIDTH.into()));
        let line = |text: Option<&str>, role| {
            Line::styled(text.unwrap_or_default().to_owned(), theme.ink(role))
        };
        let manner = capitalized(&Reward::manner(&game.score(), game.automatic_count()));
        let mut news = vec![
            line(reward.record.as_deref(), Role::Good),
            line(reward.streaks.as_deref(), Role::Text),
        ];
        match reward.about_coach() {
            Some(coach) => news.insert(0, line(Some(&coach), Role::Text)),
            None => news.push(gap.clone()),
        }
        let lines = [
            wrap(&capitalized(&self.subtitle()), WIDTH, theme.ink(Role::Text).bold(), theme),
            wrap(&manner, WIDTH, theme.ink(Role::Quiet), theme),
            vec![gap.clone()],
            table(&reward.comparisons, theme),
            vec![gap],
            news,
        ]
        .concat();
        let buttons = &[
            self.another(),
            Button::Does(Action::Review, "review"),
            Button::Does(Action::Copy, "copy"),
            Button::Does(Action::Menu, "menu"),
        ];
        let title =
            if reward.is_perfect { "★ You win! A perfect game ★" } else { "★ You win! ★" };
        Dialog { title, tone: Tone::Question, lines, buttons, keymap, theme }
            .draw(self.layout.felt, scene);
    }

    fn draw_dead_end(&self, scene: &mut Scene, context: &Context) {
        let buttons = &[
            Button::Does(Action::Undo, if self.would_undo_peek() { "peek" } else { "undo" }),
            Button::Does(Action::Rewind, "rewind"),
            Button::Does(Action::Review, "review"),
            self.another(),
        ];
        let keymap = &context.settings.keymap;
        let theme = &context.theme;
        let score = Line::styled(self.reward().score_line(), theme.ink(Role::Text).bold());
        let lines = Vec::from_iter(self.session().kind().scores_losses.then_some(score));
        // A message of several lines grows upwards, over the foot of the table.
        let felt = self.layout.felt;
        let message =
            context.message.as_ref().map_or(1, |it| it.height(context.body().width, theme));
        let height = felt.height.min(context.body().height + 1 - message);
        Dialog { title: "No moves left", tone: Tone::Bad, lines, buttons, keymap, theme }
            .draw_at_foot(Rect { height, ..felt }, scene);
    }
}
