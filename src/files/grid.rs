//! Lines whose words stand in columns, like cards on a table.

use super::{Line, text::is_separator};

/// Of a column: a card and a blank.
const NARROWEST: usize = 3;

/// The column of each word of each line, counted from 0. No word stands under a gap.
#[derive(Debug, PartialEq, Eq)]
pub struct Grid(pub Vec<Vec<usize>>);

impl Grid {
    /// The columns that a spreadsheet's cells or lined-up blanks show, if they show a gap.
    /// `usual_width` is how many columns there should be.
    pub fn with_gaps(lines: &[Line], usual_width: usize) -> Option<Self> {
        Self::lined_up(lines, usual_width).find(|grid| grid.has_gap(0))
    }

    /// The ways in which the words line up, with a gap or without.
    pub fn lined_up(lines: &[Line], usual_width: usize) -> impl Iterator<Item = Self> {
        let as_written: Vec<_> = lines.iter().map(|line| line.untrimmed.to_owned()).collect();
        // Whoever leaves one blank between cards lets a ten push the rest of its row along.
        let evened: Vec<_> = as_written.iter().map(|line| line.replace("10", "T")).collect();
        let grids = [
            by_cells(&as_written),
            by_blanks(&as_written, usual_width),
            by_blanks(&evened, usual_width),
        ];
        grids.into_iter().flatten().map(Self).filter(Self::is_supported)
    }

    /// Each line's words from the left, unless a line is longer than the one above.
    pub fn packed(lines: &[Line]) -> Option<Self> {
        let columns = lines.iter().map(|line| (0..line.words().count()).collect());
        Some(Self(columns.collect())).filter(Self::is_supported)
    }

    fn is_supported(&self) -> bool {
        self.0.windows(2).all(|rows| rows[1].iter().all(|column| rows[0].contains(column)))
    }

    fn has_gap(&self, margin: usize) -> bool {
        self.0.iter().any(|row| !row.iter().copied().eq(margin..margin + row.len()))
    }

    /// How many columns on the left are empty. They may be only an indent.
    pub fn margin(&self) -> usize {
        self.0.iter().flatten().copied().min().unwrap_or_default()
    }

    pub fn has_gap_inside(&self) -> bool {
        self.has_gap(self.margin())
    }

    pub fn width(&self) -> usize {
        self.0.iter().flatten().max().map_or(0, |last| last + 1)
    }
}

/// Whether the words are so unevenly spaced that a card may be missing between two.
pub fn hints_at_gaps(lines: &[Line]) -> bool {
    let spaces = lines.iter().flat_map(|line| {
        let spans = spans(line.content);
        Vec::from_iter(spans.windows(2).map(|pair| pair[1][0] - pair[0][1]))
    });
    let spaces: Vec<_> = spaces.collect();
    spaces.iter().min().zip(spaces.iter().max()).is_some_and(|(least, most)| most - least >= 3)
}

fn by_cells(lines: &[String]) -> Option<Vec<Vec<usize>>> {
    let delimiter = [',', ';', '\t']
        .into_iter()
        .find(|&separator| lines.iter().any(|line| line.contains(separator)))?;
    let full_cells = |line: &String| {
        let counts: Vec<_> = line.split(delimiter).map(|cell| spans(cell).len()).collect();
        let is_a_row = counts.iter().all(|&words| words < 2);
        is_a_row.then(|| (0..counts.len()).filter(|&cell| counts[cell] == 1).collect())
    };
    lines.iter().map(full_cells).collect()
}

/// The first line has a word in every column that has any, and the others line up with those.
fn by_blanks(lines: &[String], usual_width: usize) -> Option<Vec<Vec<usize>>> {
    let heads = spans(lines.first()?);
    let steps = |edge: usize| heads.windows(2).map(move |pair| pair[1][edge] - pair[0][edge]);
    let least_apart = |edge| steps(edge).min().unwrap_or(NARROWEST);
    // Where no two words are neighbours, a column is narrower than the least step between them.
    let even_pitch = |edge| {
        let fits = |&pitch: &usize| steps(edge).sum::<usize>() < pitch * usual_width;
        let divides = |&pitch: &usize| steps(edge).all(|step| step % pitch == 0);
        (NARROWEST..=least_apart(edge)).rev().take_while(fits).find(divides)
    };
    // Words are lined up by their starts or by their ends, and those edges are the evenly spaced ones.
    let evenness = |edge| (even_pitch(edge), least_apart(edge));
    let edge = usize::from(evenness(1) > evenness(0));
    let pitch = even_pitch(edge).unwrap_or(least_apart(edge));
    let indent = heads.first()?[0];
    // A column that has room for a ten may set other cards one place in.
    let mut columns =
        vec![if indent % pitch <= usize::from(pitch > NARROWEST) { indent / pitch } else { 0 }];
    for step in steps(edge) {
        columns.push(columns[columns.len() - 1] + step / pitch);
    }
    let column = |[start, end]: [usize; 2]| {
        Some(columns[heads.iter().position(|head| head[0] == start || head[1] == end)?])
    };
    lines.iter().map(|line| spans(line).into_iter().map(column).collect()).collect()
}

/// Where each word starts and ends, in characters.
fn spans(line: &str) -> Vec<[usize; 2]> {
    let mut start = 0;
    let pieces = line.split(is_separator).map(|piece| {
        let end = start + piece.chars().count();
        [std::mem::replace(&mut start, end + 1), end]
    });
    pieces.filter(|[start, end]| start < end).collect()
}

/// Whether piles of these sizes are what dealing their cards round makes.
pub fn is_dealt_round(sizes: &[usize]) -> bool {
    let cards: usize = sizes.iter().sum();
    let dealt_to = |pile| cards.saturating_sub(pile).div_ceil(sizes.len());
    sizes.iter().enumerate().all(|(pile, &size)| size == dealt_to(pile))
}
