//! Where the piles lie, over every usual size of window, in cells and in pictures.

use cardroom_table::Pile;
use ratatui::layout::{Rect, Size};

use super::{LEAST_FOR_ROWS, Layout, Scroll};
use crate::{
    games::{DELIGHT, EIGHT_OFF, FREECELL, PYRAMID, SEAHAVEN, TRIPEAKS},
    play::Kind,
    tui::{
        theme::Resolution,
        widgets::{PileKind, PileLayout, TableArea},
    },
};

fn lay_out(kind: Kind, room: TableArea) -> Layout {
    super::lay_out(&kind.sample(), None, room, &mut { Scroll::START }, Pile::Cascade(0))
}

fn room(width: u16, height: u16, resolution: Resolution) -> TableArea {
    TableArea { area: Rect::new(0, 1, width, height - 3), resolution }
}

const RESOLUTIONS: [Resolution; 2] = [Resolution::Cells, Resolution::Pixels(Size::new(10, 20))];

fn rooms() -> impl Iterator<Item = TableArea> {
    let sizes = (80..240).flat_map(|width| (24..70).step_by(3).map(move |height| (width, height)));
    sizes.flat_map(|(width, height)| RESOLUTIONS.map(|it| room(width, height, it)))
}

fn slots(layout: &Layout, kind: PileKind) -> Vec<Rect> {
    layout.piles.iter().filter(|(_, pile)| pile.kind == kind).map(|(_, pile)| pile.slot).collect()
}

#[track_caller]
fn assert_no_pile_touches_another(layout: &Layout, room: TableArea) {
    let reaches: Vec<_> = layout.piles.iter().map(|(_, pile)| pile.reach).collect();
    for (index, reach) in reaches.iter().enumerate() {
        assert_eq!(reach.intersection(layout.felt), *reach, "{room:?}");
        assert!(!reaches[..index].iter().any(|other| other.intersects(*reach)), "{room:?}");
    }
}

#[test]
fn the_foundations_lie_in_one_line_and_apart_from_the_opens() {
    for room in rooms() {
        for kind in [FREECELL, EIGHT_OFF, SEAHAVEN] {
            let layout = lay_out(kind, room);
            assert_no_pile_touches_another(&layout, room);
            let homes = slots(&layout, PileKind::Foundation);
            let first = homes[0];
            let is_a_line =
                homes.iter().all(|it| it.x == first.x) || homes.iter().all(|it| it.y == first.y);
            let opens = slots(&layout, PileKind::Squared);
            let between_opens = opens[1].x - opens[0].right();
            let parting = first.x - opens[opens.len() - 1].right();
            assert!(is_a_line && parting >= between_opens + 3, "{room:?}");
        }
    }
}

#[test]
fn four_stacks_take_the_width_of_the_table_and_the_deck_its_foot() {
    for room in rooms() {
        assert_no_pile_touches_another(&lay_out(DELIGHT, room), room);
    }
    for (width, height) in [(80, 24), (120, 35), (140, 45), (200, 55)] {
        for resolution in RESOLUTIONS {
            let layout = lay_out(DELIGHT, room(width, height, resolution));
            assert!(4 * layout.card.width > layout.felt.width * 3 / 4, "{width}×{height}");
            assert_eq!(
                slots(&layout, PileKind::Deck)[0].bottom() + resolution.margin(),
                layout.felt.bottom()
            );
        }
    }
}

#[test]
fn cards_in_rows_are_never_tiny() {
    for room in rooms() {
        for kind in [PYRAMID, TRIPEAKS] {
            assert!(lay_out(kind, room).card.width >= 6, "{kind} in {room:?}");
        }
    }
}

/// Down to what a review leaves of the smallest window.
fn every_felt() -> impl Iterator<Item = TableArea> {
    let widths = (50..130).chain((130..240).step_by(7));
    let heights = || (LEAST_FOR_ROWS..25).chain((25..70).step_by(3));
    let areas = widths.flat_map(move |width| heights().map(move |it| Rect::new(0, 1, width, it)));
    areas.flat_map(|area| RESOLUTIONS.map(|resolution| TableArea { area, resolution }))
}

#[test]
fn rows_and_all_that_lies_beside_them_are_on_the_felt_and_clear_of_each_other() {
    for room in every_felt() {
        for kind in [PYRAMID, TRIPEAKS] {
            let Layout { piles, felt, tallies, .. } = lay_out(kind, room);
            let (mut in_rows, mut beside) = (Vec::new(), Vec::from_iter(tallies));
            for (_, PileLayout { kind: pile_kind, reach, .. }) in piles {
                assert!(!reach.is_empty() && reach.union(felt) == felt, "{kind} in {room:?}");
                let with_a_label = Rect { height: reach.height + 1, ..reach };
                match pile_kind {
                    PileKind::Covered => in_rows.push(reach),
                    PileKind::Free => in_rows.push(with_a_label),
                    _ => beside.push(Rect { y: reach.y - 1, ..with_a_label }),
                }
            }
            while let Some(area) = beside.pop() {
                let is_clear = !in_rows.iter().chain(&beside).any(|it| it.intersects(area));
                assert!(is_clear && area.union(felt) == felt, "{area} of {kind} in {room:?}");
            }
        }
    }
}

fn assert_puzzles_lie_well(kind: Kind) {
    let puzzles: Vec<_> = kind.collection().unwrap().all().collect();
    for (puzzle, room) in puzzles.iter().cycle().zip(rooms()) {
        let (_, start) = kind.puzzle(puzzle.number).unwrap();
        let layout =
            super::lay_out(&start, Some(&start), room, &mut { Scroll::START }, Pile::Cascade(0));
        assert_no_pile_touches_another(&layout, room);
        let in_play = layout.piles.iter().filter(|(_, pile)| pile.kind != PileKind::Foundation);
        assert_eq!(in_play.map(|(_, pile)| pile.cards.len()).sum::<usize>(), start.cards_left());
        assert!(layout.card.width >= lay_out(FREECELL, room).card.width, "{puzzle:?} in {room:?}");
    }
}

#[test]
fn a_puzzle_shows_every_card_and_none_smaller_than_a_games() {
    assert_puzzles_lie_well(FREECELL);
    assert_puzzles_lie_well(DELIGHT);
}
