//! The box at the end of a game, and how the game compares with the player's others.

use cardroom_table::Status;
use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{lesson, loaded, puzzle};
use crate::{
    active::{ActiveGame, PuzzleInHand},
    background::Wait,
    play::{
        Games, Par, Points, Remark,
        wording::{capitalized, joined},
    },
    progress::{AgendaItem, Comparison, Contest, DealRecord, Reward, SideBySide},
    settings::Action,
    tui::{
        screens::Context,
        theme::{Role, Theme},
        widgets::{Button, Dialog, Message, Scene, Tone, wrap},
    },
};

/// The box keeps its size as the answers come in, so that its buttons stay put.
const WIDTH: u16 = 44;

/// A row for each figure, under a row of headings. Those given are for the game and for the best.
pub fn table(
    comparisons: &[Comparison],
    [now, best]: [&str; 2],
    theme: &Theme,
) -> Vec<Line<'static>> {
    let beside = comparisons.iter().find_map(|it| it.beside.as_ref()).map_or("", |(name, _)| name);
    let best = if comparisons.iter().any(|it| it.best.is_some()) { best } else { "" };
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
    let headings = Line::styled(format!("{now:>15}{best:>10}{beside:>12}"), theme.ink(Role::Quiet));
    [headings].into_iter().chain(rows).collect()
}

/// What the game last said of itself, which is asked again after every event.
#[derive(Default)]
pub struct Ending {
    pub played_before: Option<DealRecord>,
    pub dead_end: Option<Remark>,
    pub par: Option<Par>,
    pub bank: Option<Points>,
    reward: Option<Reward>,
    side_by_side: Option<SideBySide>,
    next_today: Option<AgendaItem>,
    /// The box has been put aside, to see the cards.
    is_put_aside: bool,
}

impl Ending {
    /// Takes in what is known so far. The player waits for none of it.
    pub fn look_up(&mut self, game: &mut ActiveGame, games: Games) {
        let status = game.position().status();
        let has_par = status == Status::Won && !game.is_practice();
        self.played_before = game.played_before(Wait::No);
        self.dead_end = game.dead_end();
        self.bank = game.bank(Wait::No);
        self.reward = (status != Status::Playing).then(|| game.reward(Wait::No));
        self.par = if has_par { game.par(Wait::No) } else { None };
        self.side_by_side = game.side_by_side(Wait::No);
        self.next_today = game.next_today(games, Wait::No);
    }

    /// Where to go from a finished game, if there is a friend's to see or more to do today.
    pub fn onward(&self, game: &ActiveGame, context: &Context) -> Option<String> {
        let friend = game.friends_result().map(|theirs| {
            format!("Your friend {}. {{select}} shows their game.", theirs.result_in_words())
        });
        let next = self.next_today.as_ref();
        let today = next.map(|next| format!("Next today: {}. {{today}} goes there.", next.name));
        Some(context.with_keys(&friend.or(today)?))
    }

    /// Puts the box aside, or brings it back.
    pub fn toggle(&mut self, game: &ActiveGame) {
        let has_ended = !game.session().is_in_progress() || game.is_solved();
        self.is_put_aside = !self.is_put_aside && has_ended;
    }

    /// Whether there is a box to show.
    pub fn is_due(&self, game: &ActiveGame) -> bool {
        let is_over = || game.position().status() != Status::Playing;
        !self.is_put_aside && game.puzzle().map_or_else(is_over, PuzzleInHand::is_solved)
    }

    fn reward(&self, game: &ActiveGame) -> Reward {
        self.reward.clone().unwrap_or_else(|| Reward::plain(&game.session().score()))
    }

    /// A scored loss has its news here, as the box has no room for it without hiding cards.
    pub fn dead_end_message(&self, game: &ActiveGame, context: &Context) -> Message {
        if !game.session().kind().scores_losses {
            let advice = if game.session().kind().hides_cards() {
                "No move leads anywhere. {rewind} finds out where the game was lost."
            } else {
                "No moves left. {undo} takes the last one back, and {mistake} retries the move that lost."
            };
            return Tone::Bad.says(context.with_keys(advice));
        }
        let Reward { contest, record, streaks, .. } = self.reward(game);
        let is_good = record.is_some() || contest.is_some_and(Contest::earns_a_mark);
        let tone = if is_good { Tone::Good } else { Tone::Bad };
        let news = contest.and_then(Contest::praise).into_iter().chain(record.or(streaks));
        let result = format!("No moves left. {}", joined(news, " "));
        tone.says(joined([result].into_iter().chain(self.onward(game, context)), "\n"))
    }

    pub fn draw(&self, game: &ActiveGame, felt: Rect, scene: &mut Scene, context: &Context) {
        match game.puzzle() {
            Some(puzzle) => puzzle::draw_solved(game, puzzle, felt, scene, context),
            None if game.is_loaded_result() => {
                if let Some(both) = &self.side_by_side {
                    loaded::draw(game, both, felt, scene, context);
                }
            }
            None if game.position().is_won() => self.draw_win(game, felt, scene, context),
            None => self.draw_dead_end(game, felt, scene, context),
        }
    }

    /// What a win's score is made of, or what any game does to the bank.
    fn about_score(&self, game: &ActiveGame, context: &Context) -> Option<String> {
        let score = game.session().score();
        let points = score.points.filter(|_| context.settings.score)?;
        if score.options().is_banked() {
            let bank = self.bank.map(|bank| format!(", and the bank has {bank}"));
            return Some(format!("This game scores {points}{}", bank.unwrap_or_default()));
        }
        Some(format!("{points} points, and a time bonus of {}", score.bonus()?))
    }

    fn draw_win(&self, game: &ActiveGame, felt: Rect, scene: &mut Scene, context: &Context) {
        let session = game.session();
        let theme = &context.theme;
        let keymap = &context.settings.keymap;
        let reward = self.reward(game);
        let gap = Line::raw(" ".repeat(WIDTH.into()));
        let line = |text: Option<&str>, role| {
            Line::styled(text.unwrap_or_default().to_owned(), theme.ink(role))
        };
        let manner = capitalized(&Reward::manner(&session.score(), session.automatic_count()));
        let feat = session.history().feat().map(|it| it.to_string());
        let manner = joined([manner].into_iter().chain(feat), "; ");
        let points = reward.points.iter().filter(|_| context.settings.score);
        let figures = Vec::from_iter(reward.comparisons.iter().chain(points).cloned());
        let about_score = self.about_score(game, context).map(|it| line(Some(&it), Role::Quiet));
        let mut news = vec![
            line(reward.record.as_deref(), Role::Good),
            line(reward.streaks.as_deref(), Role::Text),
        ];
        match reward.about_coach() {
            Some(coach) => news.insert(0, line(Some(&coach), Role::Text)),
            None => news.push(gap.clone()),
        }
        let lines = [
            wrap(&capitalized(&lesson::subtitle(game)), WIDTH, theme.ink(Role::Text).bold(), theme),
            wrap(&manner, WIDTH, theme.ink(Role::Quiet), theme),
            vec![gap.clone()],
            table(&figures, ["this game", "best"], theme),
            Vec::from_iter(about_score),
            vec![gap],
            news,
        ]
        .concat();
        let buttons = &[
            another(game),
            Button::Does(Action::Review, "review"),
            Button::Does(Action::Copy, "copy"),
            away(game),
        ];
        let title =
            if reward.is_perfect { "★ You win! A perfect game ★" } else { "★ You win! ★" };
        Dialog { title, tone: Tone::Question, lines, buttons, keymap, theme }.draw(felt, scene);
    }

    fn draw_dead_end(&self, game: &ActiveGame, felt: Rect, scene: &mut Scene, context: &Context) {
        let buttons = &[
            Button::Does(Action::Undo, if game.would_undo_peek() { "undo (peek)" } else { "undo" }),
            Button::Does(Action::Rewind, "rewind"),
            Button::Does(Action::Review, "review"),
            if game.is_ticked_off() { away(game) } else { another(game) },
        ];
        let keymap = &context.settings.keymap;
        let theme = &context.theme;
        let cards_left =
            game.session().kind().scores_losses.then(|| self.reward(game).score_line());
        let score = cards_left.or_else(|| self.about_score(game, context));
        let lines = Vec::from_iter(score.map(|it| Line::styled(it, theme.ink(Role::Text).bold())));
        // A message of several lines grows upwards, over the foot of the table.
        let message =
            context.message.clone().unwrap_or_else(|| self.dead_end_message(game, context));
        let message = message.height(context.body().width, theme);
        let height = felt.height.min(context.body().height + 1 - message);
        Dialog { title: "No moves left", tone: Tone::Bad, lines, buttons, keymap, theme }
            .draw_at_foot(Rect { height, ..felt }, scene);
    }
}

/// The way out of a box: to what is next today, if this was on that list.
pub fn away(game: &ActiveGame) -> Button {
    if game.is_ticked_off() {
        Button::Does(Action::Today, "today")
    } else {
        Button::Does(Action::Menu, "menu")
    }
}

const fn another(game: &ActiveGame) -> Button {
    Button::Does(Action::New, if game.is_in_series() { "next deal" } else { "new game" })
}
