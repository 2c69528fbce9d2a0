//! The stock and the waste at the top left, the foundations at the top right, and the cascades below.

use cardroom_klondike::{Klondike, Pile};
use ratatui::layout::Rect;

use crate::tui::{
    game::{Columns, Direction, Header, Layout, Panel, Scroll},
    theme::Spread,
    widgets::{PileKind, PileLayout, Step, TableArea},
};

const PANEL: Panel = Panel { width: 28, is_needed: false };

/// The pile above each cascade. The waste spreads over two.
const TOP_ROW: [Pile; 7] = {
    let [first, second, third, fourth] = Pile::FOUNDATIONS;
    [Pile::Stock, Pile::Waste, Pile::Waste, first, second, third, fourth]
};

pub fn lay_out(game: &Klondike, room: TableArea, scroll: &Scroll, cursor: Pile) -> Layout<Pile> {
    let count = Pile::CASCADES.len();
    let columns =
        Columns::fit(room, count, 0, PANEL, |card| Header::rows_with_cascades(card, room));
    let card = columns.card;
    let left = columns.left(columns.span(count));
    let column =
        |index: u16| Rect { x: left + index * columns.pitch, width: card.width, ..room.area };

    let rows_of = |pile| {
        let edges = room.resolution.edges(card, game.face_down(pile).len());
        usize::from(edges) + game.face_up(pile).len()
    };
    let header =
        Header::fit(room, card, Pile::CASCADES.map(rows_of).into_iter().fold(0, usize::max));

    let mut piles = vec![
        (Pile::Stock, header.pile(column(0), |slot| stock(game, slot))),
        (Pile::Waste, header.pile(column(1), |slot| waste(game, slot, columns.span(2)))),
    ];
    for (index, pile) in (3..).zip(Pile::FOUNDATIONS) {
        let squared = |slot| PileLayout::squared(PileKind::Foundation, slot, game.pile(pile));
        piles.push((pile, header.pile(column(index), squared)));
    }
    for (index, pile) in (0..).zip(Pile::CASCADES) {
        let y = room.area.y + header.height() + 1;
        let slot = Rect { y, height: card.height, ..column(index) };
        let spread = Spread::Over(game.face_down(pile).len());
        let scrolled = if pile == cursor { scroll.fan } else { 0 };
        piles.push((pile, PileLayout::fanned(slot, game.pile(pile), room, spread, scrolled)));
    }
    Layout { hidden: game.pile(Pile::Stock).iter().copied().collect(), ..columns.layout(piles) }
}

fn stock(game: &Klondike, slot: Rect) -> PileLayout {
    let cards = game.pile(Pile::Stock);
    let (kind, word) = match (cards, game.pile(Pile::Waste)) {
        ([], []) => (PileKind::Squared, ""),
        ([], _) => (PileKind::Stock, "again"),
        _ => (PileKind::Stock, "draw"),
    };
    PileLayout { caption: caption(word, slot), ..PileLayout::squared(kind, slot, cards) }
}

/// The cards that show are spread over `width`, and the rest lie under the first of them.
fn waste(game: &Klondike, slot: Rect, width: u16) -> PileLayout {
    let cards = game.pile(Pile::Waste);
    let spread = game.face_up(Pile::Waste).len().saturating_sub(1);
    let (squared, spread) = cards.split_at(cards.len() - spread);
    let packets: Vec<_> = [squared].into_iter().chain(spread.chunks(1)).collect();
    let step = (width - slot.width) / 2;
    let reach = slot.width + step * (game.draw().count() as u16 - 1);
    let ribbon = PileLayout::ribbon(PileKind::Ribbon, slot, &packets, step, reach);
    PileLayout { caption: caption("waste", slot), ..ribbon }
}

/// A narrow card has room above it only for its key.
fn caption(word: &str, slot: Rect) -> String {
    if slot.width > 5 { word.to_owned() } else { String::new() }
}

pub fn neighbour(pile: Pile, direction: Direction) -> Pile {
    let is_a_cascade = matches!(pile, Pile::Cascade(_));
    let (row, other) =
        if is_a_cascade { (Pile::CASCADES, TOP_ROW) } else { (TOP_ROW, Pile::CASCADES) };
    let mut distinct = Vec::from(row);
    distinct.dedup();
    match direction {
        Direction::Left => Step::Back.among(&distinct, pile),
        Direction::Right => Step::Forward.among(&distinct, pile),
        Direction::Up | Direction::Down => {
            other[row.iter().position(|&it| it == pile).unwrap_or_default()]
        }
    }
}
