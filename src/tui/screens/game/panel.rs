//! The panel beside the table in a wide window.

use cardroom_cards::{Card, Rank, Suit};
use cardroom_table::{Gaps, Pile, Role as PileRole, Spot, View};
use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::{Block, Borders, Widget},
};

use crate::{
    play::{
        Crib, History, Places, Position,
        wording::{count, joined, percent},
    },
    settings::Controls,
    tui::{
        screens::Context,
        theme::{Role, Theme},
        widgets::{Scene, SidePanel, gauge, listed, listed_role},
    },
};

/// It takes three or four tops of one rank to allow more.
const DISCARDS_LISTED: usize = 3;

pub fn draw(
    history: &History,
    controls: &Controls,
    area: Rect,
    scene: &mut Scene,
    context: &Context,
) {
    let theme = &context.theme;
    scene.cover(area, theme.surface(Role::Panel));
    if theme[Role::Panel] == theme[Role::Felt] {
        let edge = Block::new().borders(Borders::LEFT).border_style(theme.ink(Role::Slot));
        edge.render(area, &mut scene.buffer);
    }
    let inside = area.inner(Margin::new(2, 1));
    let position = history.position();
    let mut panel = match position.kind().places {
        Places::Cascades => for_cascades(history, theme),
        Places::Stacks(crib) | Places::Rows(crib) => with_crib(position, crib, controls, context),
    };
    let room = usize::from(inside.height).saturating_sub(panel.height() + 2);
    let made = history.made().len();
    if room > 0 && made > 0 {
        let first = made.saturating_sub(room.min(8));
        let recent =
            history.map_moves(first..made, |before, played| before.describe_briefly(played.mv));
        panel.add_heading("Recent moves", theme);
        for told in recent.iter().rev() {
            panel.add(listed(told, theme));
        }
    }
    panel.render(inside, &mut scene.buffer);
}

/// The figure that matters most, for the title bar.
pub fn stat(position: &Position) -> (&'static str, String) {
    let view = position.view();
    let (name, figure) = match position.building() {
        _ if position.kind().has_stacks() => ("cards left ", view.cards_left()),
        _ if view.shape().is_some() && !view.stock().top_plays => {
            ("cards left ", view.cards_left())
        }
        _ if view.uses(PileRole::Stock) => ("stock ", view.size(Pile::Stock)),
        building if building.is_limited() => ("can move ", building.run_limit(view, None)),
        _ => ("cards left ", view.cards_left()),
    };
    (name, figure.to_string())
}

fn for_cascades(history: &History, theme: &Theme) -> SidePanel {
    let position = history.position();
    let (view, building) = (position.view(), position.building());
    let mut panel = SidePanel::default();
    if let Some(made) = view.runs_made() {
        add_runs(&mut panel, made, view, theme);
    } else if view.is_played_home() {
        add_home(&mut panel, history, theme);
    }
    if view.uses(PileRole::Stock) {
        let face_down = view.count_face_down();
        let to_draw = view.size(Pile::Stock) + view.size(Pile::Waste);
        let piles = if view.uses(PileRole::Waste) { "stock and waste" } else { "the stock" };
        panel.add_heading("Out of play", theme);
        panel.add(format!("{face_down} face down"));
        panel.add(format!("{to_draw} in {piles}"));
        if view.uses(PileRole::Waste) {
            add_drawn(&mut panel, history, theme);
        }
    } else if building.is_limited() {
        let gap = view.empty(PileRole::Cascade).next().filter(|_| building.gaps == Gaps::AnyCard);
        let to_gap = gap.map(|_| format!("{} to an empty cascade", building.run_limit(view, gap)));
        panel.add_heading("Room to move", theme);
        panel.add(format!("{} at once", count(building.run_limit(view, None), "card")));
        panel.add(Line::styled(to_gap.unwrap_or_default(), theme.ink(Role::Quiet)));
    }
    panel
}

/// For each suit that is still in play, the ranks that are face up: a run needs them all.
fn add_runs(panel: &mut SidePanel, made: usize, view: View, theme: &Theme) {
    panel.add_heading(&format!("Runs: {made} of {}", view.count(PileRole::Foundation)), theme);
    let face_up = view.piles_of(PileRole::Cascade).flat_map(|pile| view.shown(pile));
    let (face_up, unseen) = (Vec::from_iter(face_up.copied()), view.unseen());
    for suit in Suit::ALL {
        if face_up.iter().chain(&unseen).any(|card| card.suit() == suit) {
            let lacking =
                Rank::ALL.into_iter().filter(|&it| !face_up.contains(&Card::new(it, suit)));
            let text = match Vec::from_iter(lacking.rev())[..] {
                [] => "has every rank up".to_owned(),
                ref few @ [_, ..] if few.len() <= 5 => format!("lacks {}", joined(few, " ")),
                ref many => format!("lacks {}", count(many.len(), "rank")),
            };
            let label = Span::styled(format!("{suit} "), theme.ink(listed_role(suit.color())));
            panel.add(label + Span::raw(text));
        }
    }
}

/// A gauge for each suit, and then its next card with the way to that.
fn add_home(panel: &mut SidePanel, history: &History, theme: &Theme) {
    let view = history.position().view();
    let all = view.all_cards();
    panel.add_heading(&format!("Home: {} of {all}", all - view.cards_left()), theme);
    for suit in Suit::ALL {
        let label = Span::styled(suit.to_string(), theme.ink(listed_role(suit.color())));
        panel.add_gauge(gauge(label, view.count_home(suit), all / Suit::ALL.len(), theme));
    }
    panel.add_heading("Next home", theme);
    for suit in Suit::ALL {
        let text = view.next_for_home(suit).map(|card| format!("{card} {}", way_to(card, history)));
        panel.add(listed(&text.unwrap_or_default(), theme));
    }
}

/// The waste and then the stock, in the order of drawing, with a dot for a card that has yet to show.
fn add_drawn(panel: &mut SidePanel, history: &History, theme: &Theme) {
    const IN_A_ROW: usize = 6;
    let view = history.position().view();
    let name = |card: &Card| {
        let ink = theme.ink(listed_role(card.color()));
        let is_on_top = view.top(Pile::Waste) == Some(*card);
        Span::styled(
            format!("{:>3} ", card.to_string()),
            if is_on_top { ink.reversed() } else { ink },
        )
    };
    let stock = view.known(Pile::Stock).iter().rev().filter(|_| !history.has_undrawn_cards());
    let mut names = Vec::from_iter(view.known(Pile::Waste).iter().chain(stock).map(name));
    let dot = Span::styled("  · ", theme.ink(Role::Faint));
    names.resize(view.size(Pile::Waste) + view.size(Pile::Stock), dot);

    panel.add_heading("Drawn so far", theme);
    let mut rows = Vec::from_iter(names.chunks(IN_A_ROW).map(|row| Line::from(row.to_vec())));
    // A steady height keeps what follows from jumping about.
    let at_first = [Pile::Stock, Pile::Waste].map(|pile| history.start().view().size(pile));
    rows.resize(at_first.iter().sum::<usize>().div_ceil(IN_A_ROW), Line::default());
    for row in rows {
        panel.add(row);
    }
}

/// What stands between a card and home, as far as the table has shown.
fn way_to(card: Card, history: &History) -> String {
    match history.where_seen(card) {
        None if history.position().view().count_face_down() == 0 => "in the stock".to_owned(),
        None if history.has_undrawn_cards() => "not yet seen".to_owned(),
        None => "face down".to_owned(),
        Some(Spot { pile: Pile::Stock, .. }) => "in the stock".to_owned(),
        Some(Spot { depth: 1, .. }) => "can go now".to_owned(),
        Some(Spot { pile: Pile::Waste, .. }) => "in the waste".to_owned(),
        Some(Spot { depth, .. }) => format!("under {}", count(depth - 1, "card")),
    }
}

fn with_crib(
    position: &Position,
    crib: &Crib,
    controls: &Controls,
    context: &Context,
) -> SidePanel {
    let theme = &context.theme;
    let view = position.view();
    let mut panel = SidePanel::default();
    panel.add_heading(crib.aim, theme);
    for (key, rule) in crib.rules {
        let key = Span::styled(context.with_keys_in(key, controls), theme.ink(Role::Accent));
        panel.add(key + Span::raw(format!(" {rule}")));
    }

    let has_stacks = position.kind().has_stacks();
    if view.hidden().is_any() || !has_stacks {
        panel.add_heading(if has_stacks { "Still in the deck" } else { "Not yet seen" }, theme);
        for suit in Suit::ALL {
            panel.add(ranks_among(&view.unseen(), suit, crib.lowest, theme));
        }
    } else {
        let left = view.cards_left().saturating_sub(position.kind().left_by_a_win);
        let cleared = view.size(Pile::Discards);
        let state =
            if view.is_empty(Pile::Stock) { "The deck is dealt" } else { "The deck is face up" };
        panel.add_heading(state, theme);
        panel.add(format!("{} left to clear", count(left, "card")));
        let share = Span::raw(format!("{:>3}%", percent(cleared, cleared + left)));
        panel.add_gauge(gauge(share, cleared, cleared + left, theme));
        panel.add("");
        panel.add("");
    }

    // In rows, to spot what can go is the game.
    if has_stacks {
        add_discards(&mut panel, position, theme);
    }
    panel
}

fn add_discards(panel: &mut SidePanel, position: &Position, theme: &Theme) {
    panel.add_heading("Can go now", theme);
    let moves = position.legal_moves().into_iter().filter(|mv| mv.is_discard());
    let mut discards: Vec<_> = moves.map(|mv| listed(&position.describe(mv), theme)).collect();
    if discards.is_empty() {
        discards.push(Line::styled("nothing", theme.ink(Role::Quiet)));
    }
    // A steady height keeps what follows from jumping about.
    discards.resize(discards.len().max(DISCARDS_LISTED), Line::default());
    for line in discards {
        panel.add(line);
    }
}

/// A suit's ranks in order, with a dot for each that is not among these cards.
fn ranks_among(cards: &[Card], suit: Suit, lowest: Rank, theme: &Theme) -> Line<'static> {
    let ink = theme.ink(listed_role(suit.color()));
    let mut ranks = Rank::ALL;
    ranks.rotate_left(usize::from(lowest.value() - 1));
    let ranks = ranks.map(|rank| {
        let width = rank.to_string().len();
        if cards.contains(&Card::new(rank, suit)) {
            Span::styled(format!("{rank} "), ink)
        } else {
            Span::styled(format!("{:>width$} ", "·"), theme.ink(Role::Faint))
        }
    });
    [Span::styled(format!("{suit}  "), ink.bold())].into_iter().chain(ranks).collect()
}
