use cardroom_cards::{Card, Game, Rank, Suit};
use cardroom_delight::{IdiotsDelight, Move};
use ratatui::text::{Line, Span};

use crate::{
    play::{Patience, wording::count},
    settings::Action,
    tui::{
        Context,
        theme::{Role, Theme},
        widgets::{heading, listed, listed_role, progress},
    },
};

pub const WIDTH: u16 = 34;

const RULES: [(Action, &str); 3] = [
    (Action::Pair, "Same rank: discard both"),
    (Action::Suit, "Same suit: discard the lower"),
    (Action::Deal, "Or deal four more cards"),
];

/// It takes three or four tops of one rank to allow more.
const DISCARDS_LISTED: usize = 3;

pub fn lines(game: &IdiotsDelight, context: &Context) -> Vec<Line<'static>> {
    let theme = &context.theme;
    let mut lines = vec![heading("Clear the table", theme)];
    lines.extend(RULES.map(|(action, rule)| {
        let key = Span::styled(context.settings.keymap.name(action), theme.ink(Role::Accent));
        Line::from(vec![key, Span::raw(format!(" {rule}"))])
    }));
    if game.deck().size() > 0 {
        lines.extend([Line::default(), heading("Still in the deck", theme)]);
        lines.extend(Suit::ALL.map(|suit| unseen(game, suit, theme)));
    } else {
        let left = game.cards_left();
        let cleared = game.discards().len();
        lines.extend([Line::default(), heading("The deck is dealt", theme)]);
        lines.push(Line::raw(format!("{} left to clear", count(left, "card"))));
        lines.extend([
            progress(cleared, cleared + left, WIDTH - 4, theme),
            Line::default(),
            Line::default(),
        ]);
    }
    lines.extend([Line::default(), heading("Can go now", theme)]);

    let mut discards: Vec<_> = game
        .legal_moves()
        .into_iter()
        .filter(|&mv| mv != Move::Deal)
        .map(|mv| listed(&game.describe(mv), theme))
        .collect();
    if discards.is_empty() {
        discards.push(Line::styled("nothing", theme.ink(Role::Quiet)));
    }
    // A steady height keeps what follows from jumping about.
    discards.resize(discards.len().max(DISCARDS_LISTED), Line::default());
    lines.extend(discards);
    lines
}

/// A suit's ranks in order, with a dot for each that has been dealt.
fn unseen(game: &IdiotsDelight, suit: Suit, theme: &Theme) -> Line<'static> {
    let ink = theme.ink(listed_role(suit.color()));
    let ranks = Rank::ALL.map(|rank| {
        let width = rank.to_string().len();
        match game.deck().cards().any(|card| card == Card::new(rank, suit)) {
            true => Span::styled(format!("{rank} "), ink),
            false => Span::styled(format!("{:>width$} ", "·"), theme.ink(Role::Faint)),
        }
    });
    [Span::styled(format!("{suit}  "), ink.bold())].into_iter().chain(ranks).collect()
}
