//! Rows of cards that lie on each other. The stock and the waste go in a corner that the rows leave
//! bare, or else below them.

use cardroom_table::{Pile, Role, Shape, Site, View};
use ratatui::layout::{Rect, Size};

use super::{Direction, Layout, stacks::PANEL_WIDTH};
use crate::tui::widgets::{PileKind, PileLayout, Place, Step, TableArea};

/// The least height of felt on which every card can show its rank and suit.
pub const LEAST_FOR_ROWS: u16 = 7;

/// What the game's tallies need.
const TALLIES: Size = Size::new(12, 2);
/// The columns of the label above a stock that is spread out, at its longest.
const SPREAD_LABEL: u16 = 17;

/// Level with the middle of a pile. Beside one of a single row, they start in the row of its label.
const fn tallies_beside(pile: Rect, x: u16) -> Rect {
    Rect::new(x, (pile.y + pile.height / 2).saturating_sub(1), TALLIES.width, TALLIES.height)
}

/// The columns of a face-down stock that show beside its top card, to be clicked for a draw.
fn back_of(card: Size) -> u16 {
    (card.width / 2).max(5)
}

/// Where everything lies, with cards of one size.
#[derive(Clone, Copy)]
struct Plan {
    rows: Rows,
    /// All that its cards may spread over.
    stock: Rect,
    waste: Rect,
    discards: Rect,
    tallies: Rect,
}

#[derive(Clone, Copy)]
struct Rows {
    card: Size,
    /// With a row at the foot for keys, unless the last row of cards needs it.
    area: Rect,
    /// The row below the cards. On a low felt it cuts them short.
    foot: u16,
    /// From one column of the shape to the next, and from one of its rows to the next.
    across: u16,
    down: u16,
}

impl Rows {
    /// As loosely as they lie well, in the middle of the felt and with some rows left `below`.
    fn fit(shape: Shape, card: Size, felt: Rect, below: u16) -> Self {
        let (columns, steps) = (2 * (shape.width() as u16 - 1), shape.rows() as u16 - 1);
        let across = (card.width / 2 + 1).min(felt.width.saturating_sub(card.width) / columns);
        let to_share = felt.height.saturating_sub(card.height + 1 + below);
        let down = (to_share / steps).clamp(1, card.height.div_ceil(2));
        let (width, height) = (across * columns + card.width, down * steps + card.height + 1);
        let x = felt.x + felt.width.saturating_sub(width) / 2;
        let y = felt.y + felt.height.saturating_sub(height + below) / 2;
        let area = Rect::new(x, y, width, height.min(felt.height));
        let foot = (area.bottom() - 1).max(y + down * steps + 1);
        Self { card, area, foot, across, down }
    }

    fn slot(self, site: Site) -> Rect {
        let x = self.area.x + self.across * site.column as u16;
        let y = self.area.y + self.down * site.row as u16;
        Rect::new(x, y, self.card.width, self.card.height.min(self.foot - y))
    }

    fn are_whole(self, shape: Shape) -> bool {
        shape.sites().all(|site| self.slot(site).height == self.card.height)
    }

    /// Whether the cards of a row lie apart, and enough shows of those that are covered.
    fn lie_well(self, room: TableArea) -> bool {
        let least = room.resolution.strip(self.card).max(f32::from(self.card.height) * 0.3);
        2 * self.across > self.card.width && f32::from(self.down) >= least
    }
}

impl Plan {
    /// The stock and the waste at the top left, and the tallies and any discards at the top right.
    /// Each pile is so many rows high. The rows of cards may give way by half a card.
    fn in_corners(
        shape: Shape,
        card: Size,
        felt: Rect,
        height: u16,
        has_discards: bool,
    ) -> Option<Self> {
        let mut rows = Rows::fit(shape, card, felt, 0);
        let y = rows.area.y + 1;
        let beside = shape.sites().map(|site| rows.slot(site)).filter(|it| it.y <= y + height);
        let corner_ends = beside.map(|slot| slot.x).min()?;
        let stock_width = card.width + back_of(card);
        let width = stock_width + 1 + card.width + 1;
        let shift = (felt.x + 1 + width).saturating_sub(corner_ends);
        // Any room that is left over parts the waste from the rows.
        let x = (corner_ends + shift - width).saturating_sub(rows.across / 2);
        let x = x.min(rows.area.x).max(felt.x + 1);
        rows.area.x += shift;

        let at = |x, width| Rect::new(x, y, width, height);
        let discards = at(felt.right().checked_sub(x - felt.x + card.width)?, card.width);
        let tallies_end = if has_discards { discards.x } else { discards.right() + 1 };
        let tallies = tallies_beside(discards, tallies_end.checked_sub(TALLIES.width)?);
        let right_corner = [tallies, if has_discards { discards } else { Rect::ZERO }];
        let is_clear = |area| !shape.sites().any(|site| rows.slot(site).intersects(area));
        let is_on_the_felt = rows.area.union(discards).union(felt) == felt;
        let fits = shift <= rows.across && is_on_the_felt && right_corner.into_iter().all(is_clear);
        fits.then(|| Self {
            rows,
            stock: at(x, stock_width),
            waste: at(x + stock_width + 1, card.width),
            discards,
            tallies,
        })
    }

    /// The waste below the middle, with the stock to its left. In a low window they are cut short,
    /// down to one row below their labels, and then the rows of cards are.
    fn below(shape: Shape, card: Size, felt: Rect, has_discards: bool) -> Self {
        let above = Rect { height: felt.height.saturating_sub(2), ..felt };
        let rows = Rows::fit(shape, card, above, card.height - 1);
        let y = rows.area.bottom() + 1;
        let at = |x, width| Rect::new(x, y, width, card.height).intersection(felt);
        let gap = card.width / 4 + 2;
        let middle = felt.x + felt.width.saturating_sub(card.width) / 2;
        let stock_width = middle.saturating_sub(rows.area.x + rows.across + gap).max(card.width);
        let discards = at(middle + card.width + gap, card.width);
        let tallies_start = if has_discards { discards.right() + 1 } else { discards.x };
        Self {
            rows,
            stock: at(middle.saturating_sub(stock_width + gap), stock_width),
            waste: at(middle, card.width),
            discards,
            tallies: tallies_beside(discards, tallies_start),
        }
    }

    /// With the largest cards that lie well.
    fn fit(shape: Shape, room: TableArea, has_discards: bool) -> Option<Self> {
        room.resolution.card_sizes().into_iter().find_map(|card| {
            let in_corners = Self::in_corners(shape, card, room.area, card.height, has_discards);
            let below = Some(Self::below(shape, card, room.area, has_discards));
            let is_good = |it: &Self| {
                let is_whole = it.rows.are_whole(shape) && it.waste.height == card.height;
                is_whole && it.rows.lie_well(room)
            };
            in_corners.filter(is_good).or(below.filter(is_good))
        })
    }

    /// Where none does: the smallest cards, with the stock and the waste cut short.
    fn cramped(shape: Shape, room: TableArea, has_discards: bool) -> Self {
        let card = room.resolution.card_sizes().pop().unwrap_or_default();
        let mut heights = (1..=card.height).rev();
        let in_corners =
            heights.find_map(|it| Self::in_corners(shape, card, room.area, it, has_discards));
        in_corners.unwrap_or(Self::below(shape, card, room.area, has_discards))
    }
}

pub fn lay_out(view: View, shape: Shape, room: TableArea) -> Layout {
    let area = room.area;
    let has_discards = view.uses(Role::Discards);
    let alone = Plan::fit(shape, room, has_discards)
        .unwrap_or_else(|| Plan::cramped(shape, room, has_discards));
    // The panel only gets width that the cards cannot use.
    let narrower = Rect { width: area.width.saturating_sub(PANEL_WIDTH), ..area };
    let beside_panel = Plan::fit(shape, TableArea { area: narrower, ..room }, has_discards)
        .filter(|plan| plan.rows.card == alone.rows.card);
    let (plan, felt) = beside_panel.map_or((alone, area), |plan| (plan, narrower));
    Layout {
        card: plan.rows.card,
        piles: piles(view, plan),
        felt,
        panel: beside_panel.map(|_| Rect { x: felt.right(), width: PANEL_WIDTH, ..area }),
        tallies: Some(plan.tallies),
        ..Layout::default()
    }
}

/// The top row first, as the others lie on it.
fn piles(view: View, plan: Plan) -> Vec<(Pile, PileLayout)> {
    let squared = |pile, kind, slot| PileLayout::squared(kind, slot, &view.cards(pile));
    let in_rows = view.sites_left().map(|site| {
        let kind = if view.is_overlapped(site.pile) { PileKind::Covered } else { PileKind::Free };
        let layout = squared(site.pile, kind, plan.rows.slot(site));
        (site.pile, PileLayout { has_label_row: false, ..layout })
    });
    let others = [(Pile::Waste, plan.waste, "waste"), (Pile::Discards, plan.discards, "gone")];
    let others = others.into_iter().filter(|(pile, ..)| view.uses(pile.role()));
    let label_end = plan.stock.x + if view.stock().top_plays { 0 } else { SPREAD_LABEL };
    let others = others.map(|(pile, slot, word)| {
        // A narrow card has room above it only for its key, and the stock's label may reach over it.
        let has_room = slot.width > 5 && slot.x >= label_end;
        let caption = if has_room { word.to_owned() } else { String::new() };
        (pile, PileLayout { caption, ..squared(pile, PileKind::Squared, slot) })
    });
    in_rows.chain([(Pile::Stock, stock(view, plan))]).chain(others).collect()
}

/// One whose top card plays has that beside the rest. Another is spread out, to show what is left.
fn stock(view: View, Plan { stock: area, rows: Rows { card, .. }, .. }: Plan) -> PileLayout {
    let cards = view.cards(Pile::Stock);
    if !view.stock().top_plays {
        let slot = Rect { width: card.width, ..area };
        let packets = Vec::from_iter(cards.chunks(1));
        let step = (card.width / 5).max(2);
        let spread = PileLayout::ribbon(PileKind::Deck, slot, &packets, step, area.width);
        return PileLayout { caption: format!("draw: {} left", cards.len()), ..spread };
    }
    let slot = Rect { x: area.right().saturating_sub(card.width), width: card.width, ..area };
    let backs = Rect { x: slot.x.saturating_sub(back_of(card)), ..slot };
    let kind = if view.check_deal().is_ok() { PileKind::Stock } else { PileKind::Squared };
    let placed =
        cards.iter().map(|&it| (it, Place::of(if it.face.is_some() { slot } else { backs })));
    let layout = PileLayout::squared(kind, slot, &[]);
    PileLayout { cards: placed.collect(), reach: backs.union(slot), ..layout }
}

/// The stock, and the waste if its card can be played.
fn drawing_piles(view: View) -> Vec<Pile> {
    [Pile::Stock].into_iter().chain(view.stock().top_plays.then_some(Pile::Waste)).collect()
}

/// The free card that is nearest across the table to a pile, if any is left.
pub fn nearest_free(pile: Pile, view: View) -> Option<Pile> {
    let column = view.shape()?.site(pile).map_or(0, |site| site.column);
    view.free_sites().into_iter().min_by_key(|it| it.column.abs_diff(column)).map(|it| it.pile)
}

/// Left and right go round all that can be played. Up and down go between the rows and the stock.
pub fn neighbour(pile: Pile, direction: Direction, view: View) -> Pile {
    let free = view.free_sites().into_iter().map(|site| site.pile);
    let around = Vec::from_iter(drawing_piles(view).into_iter().chain(free));
    match direction {
        Direction::Left => Step::Back.among(&around, pile),
        Direction::Right => Step::Forward.among(&around, pile),
        Direction::Up | Direction::Down if pile.role() == Role::Cascade => Pile::Stock,
        Direction::Up | Direction::Down => nearest_free(pile, view).unwrap_or(pile),
    }
}
