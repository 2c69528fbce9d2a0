use cardroom_cards::{Card, Rank, Suit};
use cardroom_delight::Table;
use ratatui::text::{Line, Span};

use super::StackGame;
use crate::{
    play::{
        Patience,
        wording::{count, percent},
    },
    tui::{
        Context,
        theme::{Role, Theme},
        widgets::{SidePanel, gauge, listed, listed_role},
    },
};

pub const WIDTH: u16 = 34;

pub struct Panel {
    pub aim: &'static str,
    /// Each with its key.
    pub rules: [(&'static str, &'static str); 3],
    pub lowest: Rank,
}

/// It takes three or four tops of one rank to allow more.
const DISCARDS_LISTED: usize = 3;

impl Panel {
    pub fn of<G: StackGame>(&self, game: &G, context: &Context) -> SidePanel {
        let theme = &context.theme;
        let table = game.as_ref();
        let mut panel = SidePanel::default();
        panel.add_heading(self.aim, theme);
        for (key, rule) in self.rules {
            let key = Span::styled(context.with_keys(key), theme.ink(Role::Accent));
            panel.add(key + Span::raw(format!(" {rule}")));
        }

        if game.hidden().is_any() {
            panel.add_heading("Still in the deck", theme);
            for suit in Suit::ALL {
                panel.add(self.unseen(table, suit, theme));
            }
        } else {
            let left = table.cards_left().saturating_sub(G::LEFT_BY_A_WIN);
            let cleared = table.discards().len();
            let state =
                if table.deck().size() > 0 { "The deck is face up" } else { "The deck is dealt" };
            panel.add_heading(state, theme);
            panel.add(format!("{} left to clear", count(left, "card")));
            let share = Span::raw(format!("{:>3}%", percent(cleared, cleared + left)));
            panel.add_gauge(gauge(share, cleared, cleared + left, theme));
            panel.add("");
            panel.add("");
        }

        panel.add_heading("Can go now", theme);
        let moves = game.legal_moves().into_iter().filter(|&mv| G::effect(mv).is_discard());
        let mut discards: Vec<_> = moves.map(|mv| listed(&game.describe(mv), theme)).collect();
        if discards.is_empty() {
            discards.push(Line::styled("nothing", theme.ink(Role::Quiet)));
        }
        // A steady height keeps what follows from jumping about.
        discards.resize(discards.len().max(DISCARDS_LISTED), Line::default());
        for line in discards {
            panel.add(line);
        }
        panel
    }

    /// A suit's ranks in order, with a dot for each that has been dealt.
    fn unseen(&self, table: &Table, suit: Suit, theme: &Theme) -> Line<'static> {
        let ink = theme.ink(listed_role(suit.color()));
        let mut ranks = Rank::ALL;
        ranks.rotate_left(usize::from(self.lowest.value() - 1));
        let ranks = ranks.map(|rank| {
            let width = rank.to_string().len();
            if table.deck().cards().any(|card| card == Card::new(rank, suit)) {
                Span::styled(format!("{rank} "), ink)
            } else {
                Span::styled(format!("{:>width$} ", "·"), theme.ink(Role::Faint))
            }
        });
        [Span::styled(format!("{suit}  "), ink.bold())].into_iter().chain(ranks).collect()
    }
}
