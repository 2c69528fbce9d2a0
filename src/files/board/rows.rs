//! Whether lines without labels are cascades, or rows across them.

use super::{Count, Fresh, fresh, piles::Laid};
use crate::files::{FileError, Grid, Line, hints_at_gaps, is_dealt_round};

pub fn words_in(lines: &[Line]) -> usize {
    lines.iter().map(|line| line.words().count()).sum()
}

/// The columns of some lines, if a gap between two of their words shows that they are rows.
pub fn rows_with_gaps(lines: &[Line], fresh: Fresh) -> Option<Grid> {
    // Lining words up is slow for very many, and they have not yet been read as cards.
    if lines.len() < 2 || words_in(lines) > fresh.cards() {
        return None;
    }
    Grid::with_gaps(lines, fresh.cascades()).filter(Grid::has_gap_inside)
}

/// Lines of cards, and the table that they are meant for.
pub struct Unlabelled<'a> {
    pub lines: &'a [Line<'a>],
    /// Each line's.
    pub cards: Vec<Vec<Laid>>,
    pub fresh: Fresh<'a>,
    pub cascades: Count,
}

impl Unlabelled<'_> {
    fn sizes(&self) -> Vec<usize> {
        self.cards.iter().map(Vec::len).collect()
    }

    fn are_fresh_rows(&self, width: usize) -> bool {
        fresh::are_rows(&self.sizes(), width, self.fresh)
    }

    /// The columns of its cards if it is in rows, and nothing if it is in cascades.
    pub fn find_rows(&self) -> Result<Option<Grid>, FileError> {
        let sizes = self.sizes();
        let width = self.fresh.cascades();
        let may_be_cascades =
            self.cascades == Count::Usual || (sizes.len() <= width && !self.are_fresh_rows(width));
        let is_fresh =
            may_be_cascades && fresh::are_whole(&sizes, self.fresh) && is_dealt_round(&sizes);
        // An ending, dealt round a few cascades. No line of it could be a full row.
        let is_a_small_deal = is_dealt_round(&sizes) && sizes.iter().all(|&size| size < width);
        let packed = Grid::packed(self.lines).filter(|grid| grid.width() <= width);
        match (Grid::with_gaps(self.lines, width), packed) {
            (Some(grid), _) if grid.has_gap_inside() || (!is_fresh && grid.width() <= width) => Ok(Some(grid)),
            (_, None) => Ok(None),
            _ if is_fresh => Ok(None),
            (_, packed) if self.are_fresh_rows(width) => Ok(packed),
            _ if (sizes.len() == width || is_a_small_deal) && !hints_at_gaps(self.lines) => Ok(None),
            _ => Err(self.lines[0].error(
                "are these lines cascades, or rows across them? Start each cascade with \":\", or put a line \"Rows:\" above rows",
            )),
        }
    }

    /// The columns of its cards, given that it is in rows.
    pub fn rows(&self) -> Result<Grid, FileError> {
        let packed = || Grid::packed(self.lines).filter(|_| !hints_at_gaps(self.lines));
        let width = self.fresh.cascades();
        let lined_up = || Grid::lined_up(self.lines, width).next();
        Grid::with_gaps(self.lines, width).or_else(packed).or_else(lined_up).ok_or_else(|| {
            self.lines[0]
                .error("these rows don't line up: each card must stand under one in the row above")
        })
    }

    /// The cascades that its rows cross. Rows cannot show empty ones on the right.
    pub fn transpose(&self, grid: &Grid) -> Vec<Vec<Laid>> {
        let is_narrow_deal =
            self.cascades == Count::Usual && self.are_fresh_rows(grid.width() - grid.margin());
        let width = if is_narrow_deal { 0 } else { self.fresh.cascades() };
        let indent = grid.margin().min(grid.width().saturating_sub(width));
        let mut cascades = vec![Vec::new(); grid.width() - indent];
        if self.cascades == Count::Usual {
            cascades.resize(cascades.len().max(width), Vec::new());
        }
        for (&column, &card) in grid.0.iter().flatten().zip(self.cards.iter().flatten()) {
            cascades[column - indent].push(card);
        }
        cascades
    }
}
