//! From a board's lines to its position.

use cardroom_cards::{Card, Quoted};
use cardroom_freecell::{Pile, Setup};

use super::{
    Board, Count, Fit, fresh,
    lines::{Holds, is_vacancy, unknown_label},
    remarks::Written,
    rows::Unlabelled,
    strays,
};
use crate::files::{FileError, Line, Seen, Text, read_card};

/// The cards of a board, before it is known how large its table is.
#[derive(Default)]
pub struct Piles<'a> {
    seen: Seen,
    /// The top of each that is started.
    foundations: Vec<(Pile, Card)>,
    opens: Vec<(usize, Card, Line<'a>)>,
    /// How many opens have been named or passed, and the highest label of one.
    opens_passed: usize,
    last_open: Option<usize>,
    /// The other lines, each with its cards.
    rest: Vec<(Holds, Line<'a>, Vec<Card>)>,
    says_rows: bool,
    names_opens: bool,
}

impl<'a> Piles<'a> {
    pub fn read(lines: &[(Holds, Line<'a>)]) -> Result<Self, FileError> {
        let mut piles = Self::default();
        for &(holds, line) in lines {
            piles.names_opens |=
                matches!(holds, Holds::Opens | Holds::Open(_) | Holds::DealtOpens(_));
            match holds {
                Holds::Foundations => piles.read_home(line)?,
                Holds::Foundation(number) => piles.read_foundation(number, line)?,
                Holds::Opens => piles.read_opens(line)?,
                Holds::Open(number) => {
                    (piles.opens_passed, piles.last_open) =
                        (number - 1, piles.last_open.max(Some(number)));
                    piles.read_opens(line)?;
                }
                Holds::DealtOpens(family) => {
                    for (&index, word) in family.dealt_opens().iter().zip(line.words()) {
                        piles.opens.push((index, piles.seen.read(word, line)?, line));
                    }
                }
                Holds::Rows if line.content.is_empty() => piles.says_rows = true,
                Holds::Rows => return Err(line.error("\"Rows:\" stands on a line of its own")),
                Holds::Cascade(_) | Holds::Cards => {
                    if let Some(label) = unknown_label(line) {
                        return Err(line.error(format_args!(
                            "{} is not a label: write Foundations, Freecells or Cascade",
                            Quoted(label)
                        )));
                    }
                    let cards = piles.seen.read_line(line)?;
                    piles.rest.push((holds, line, cards));
                }
            }
        }
        Ok(piles)
    }

    fn read_home(&mut self, line: Line) -> Result<(), FileError> {
        let tops = self.seen.read_foundations(line)?;
        self.foundations.extend((self.foundations.len()..).map(Pile::Foundation).zip(tops));
        Ok(())
    }

    fn read_foundation(&mut self, number: usize, line: Line) -> Result<(), FileError> {
        let cards: Result<Vec<_>, _> = line.words().map(read_card).collect();
        let cards = cards.map_err(|error| line.error(error))?;
        match cards.last() {
            Some(&top) if cards.len() > 1 && !top.up_from_the_ace().eq(cards.iter().copied()) => {
                Err(line.error(format_args!(
                    "a foundation with {top} on top has that suit in order from the ace"
                )))
            }
            Some(&top) => self.start_foundation(number - 1, top, line),
            None => Ok(()),
        }
    }

    fn start_foundation(&mut self, index: usize, top: Card, line: Line) -> Result<(), FileError> {
        self.foundations.push((Pile::Foundation(index), top));
        for card in top.up_from_the_ace() {
            self.seen.add(card, line)?;
        }
        Ok(())
    }

    fn read_opens(&mut self, line: Line<'a>) -> Result<(), FileError> {
        for word in line.words() {
            if !is_vacancy(word) {
                self.opens.push((self.opens_passed, self.seen.read(word, line)?, line));
            }
            self.opens_passed += 1;
        }
        Ok(())
    }

    /// The cascades as far as they are written.
    fn cascades(&self, text: &Text, fit: Fit) -> Result<Vec<Vec<Card>>, FileError> {
        let (lines, cards): (Vec<_>, Vec<_>) =
            self.rest.iter().map(|(_, line, cards)| (*line, cards.clone())).unzip();
        let labelled = self.rest.iter().find(|(holds, ..)| *holds != Holds::Cards);
        let board = Unlabelled { lines: &lines, cards, table: fit.table, cascades: fit.cascades };
        let rows = match labelled {
            Some((_, line, _)) if self.says_rows => {
                return Err(line.error("a row has no label or colon"));
            }
            _ if lines.is_empty() => None,
            None if self.says_rows => Some(board.rows()?),
            None => board.find_rows()?,
            Some(_) => None,
        };
        let stray = match &rows {
            _ if self.names_opens || labelled.is_some() => None,
            Some(grid) => strays::below_rows(&lines, grid, fit.table),
            None => strays::beside_rows(&lines, fit.table),
        };
        if let Some(line) = stray {
            return Err(strays::ask_about_opens(line));
        }
        if let Some(grid) = rows {
            return Ok(board.transpose(&grid));
        }
        if fit.cascades == Count::Usual
            && lines.len() < fit.table.cascades()
            && let Some(pair) =
                lines.windows(2).find(|pair| text.is_blank_between(pair[0], pair[1]))
        {
            return Err(pair[1].error(
                "is the blank line above an empty cascade? Write one as \":\", or give --cascades",
            ));
        }
        self.in_order()
    }

    /// Each cascade in the place that its label gives, or else after the one above.
    fn in_order(&self) -> Result<Vec<Vec<Card>>, FileError> {
        let first =
            usize::from(self.rest.iter().all(|(holds, ..)| *holds != Holds::Cascade(Some(0))));
        let mut cascades = Vec::new();
        let mut next = 0;
        for (holds, line, cards) in &self.rest {
            let index =
                if let Holds::Cascade(Some(number)) = holds { number - first } else { next };
            next = index + 1;
            cascades.resize(cascades.len().max(next), None);
            if cascades[index].replace(cards.clone()).is_some() {
                return Err(line.error(format_args!("cascade {} is written twice", index + first)));
            }
        }
        Ok(cascades.into_iter().map(Option::unwrap_or_default).collect())
    }

    pub fn finish(self, text: &Text, fit: Fit) -> Result<Board, FileError> {
        let cascades = self.cascades(text, fit)?;
        let sizes: Vec<_> = cascades.iter().map(Vec::len).collect();
        let usual = fit.table;
        let width = if fit.cascades == Count::Usual { cascades.len() } else { usual.cascades() };
        let opens = self.last_open.filter(|_| fit.opens == Count::Usual).unwrap_or(usual.opens());
        let table = usual.resized(width, opens, usual.rule()).map_err(|limit| {
            text.error(format_args!("it has {width} cascades and {opens} opens, and {limit}; if empty ones are left out, add --cascades {}", usual.cascades()))
        })?;
        if fit.cascades == Count::Fixed && sizes.len() < width && fresh::is_whole_deck(&sizes) {
            return Err(text.error(format_args!(
                "it is another game's deal, on {} cascades where this game has {width}",
                sizes.len()
            )));
        }
        let first_extra = self.rest.get(width).or(self.rest.first());
        if let Some((_, line, _)) = first_extra.filter(|_| cascades.len() > width) {
            return Err(
                line.error(format_args!("this goes past the last cascade: the table has {width}"))
            );
        }
        if let Some((_, card, line)) = self.opens.iter().find(|&&(index, ..)| index >= opens) {
            let limit = if fit.opens == Count::Fixed { "this game has" } else { "--opens is" };
            return Err(line.error(format_args!("{card} is past the last open: {limit} {opens}")));
        }
        let in_opens = self.opens.iter().map(|&(index, card, _)| (Pile::Open(index), card));
        let piles = table.cascade_piles().zip(cascades);
        let dealt = piles.flat_map(|(pile, cards)| cards.into_iter().map(move |card| (pile, card)));
        let mut setup = Setup::new(table);
        for (pile, card) in self.foundations.iter().copied().chain(in_opens).chain(dealt) {
            setup.place(pile, card);
        }
        let position = setup.finish().map_err(|error| text.error(error))?;
        let written = Written { sizes, opens: self.last_open };
        Ok(Board { position, remarks: written.remarks(fit) })
    }
}
