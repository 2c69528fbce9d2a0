//! FreeCell positions: in fc-solve's format, in rows as they lie, or as the protocol sends them.

mod lines;
mod rows;
#[cfg(test)]
mod tests;

use cardroom_cards::{Card, Quoted};
use cardroom_freecell::{FreeCell, Pile, Setup, Table};
use cardroom_protocol::QUIT;
use lines::{Holds, classify, foundation, is_title, is_vacancy};
use rows::Unlabelled;

use crate::files::{FileError, Line, Seen, Text, is_dealt_round, read_card, short_name};

/// Where a table's number of cascades, or of opens, came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// Nothing has said, so the board may.
    Usual,
    /// Piles that the board leaves out are empty.
    Stated,
}

/// A table, and what a board may change of it.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub table: Table,
    pub cascades: Count,
    pub opens: Count,
}

impl Fit {
    pub const fn fixed(table: Table) -> Self {
        Self { table, cascades: Count::Stated, opens: Count::Stated }
    }
}

pub fn read_board(text: &Text, fit: Fit) -> Result<FreeCell, FileError> {
    // A file of nothing but titles is read from the top, to name its first wrong word.
    let titles = text.lines().position(|line| !is_title(line)).unwrap_or_default();
    let lines: Vec<_> = text.lines().skip(titles).filter(|line| line.content != QUIT).collect();
    Piles::read(&lines)?.finish(text, fit)
}

/// Reads lines that are known not to be rows.
pub(super) fn read_cascades(
    text: &Text,
    lines: &[Line],
    table: Table,
) -> Result<FreeCell, FileError> {
    let mut piles = Piles::read(lines)?;
    piles.rest.iter_mut().for_each(|(holds, ..)| *holds = Holds::Cascade(None));
    piles.finish(text, Fit::fixed(table))
}

/// The cards of a board, before it is known how large its table is.
#[derive(Default)]
struct Piles<'a> {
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
}

impl<'a> Piles<'a> {
    fn read(lines: &[Line<'a>]) -> Result<Self, FileError> {
        let mut piles = Self::default();
        for (holds, line) in lines.iter().map(|&line| classify(line)) {
            match holds {
                Holds::Foundations => {
                    line.words().try_for_each(|word| piles.read_home(word, line))?
                }
                Holds::Foundation(number) => piles.read_foundation(number, line)?,
                Holds::Opens => piles.read_opens(line)?,
                Holds::Open(number) => {
                    (piles.opens_passed, piles.last_open) =
                        (number - 1, piles.last_open.max(Some(number)));
                    piles.read_opens(line)?;
                }
                Holds::Rows if line.content.is_empty() => piles.says_rows = true,
                Holds::Rows => return Err(line.error("\"Rows:\" stands on a line of its own")),
                Holds::Cascade(_) | Holds::Cards => {
                    let cards = piles.seen.read_line(line)?;
                    piles.rest.push((holds, line, cards));
                }
            }
        }
        Ok(piles)
    }

    fn read_home(&mut self, word: &str, line: Line) -> Result<(), FileError> {
        let fault = || {
            let word = Quoted(word);
            line.error(format_args!("{word} is not a foundation: write it as in H-5 or C-0"))
        };
        foundation(word)
            .ok_or_else(fault)?
            .map_or(Ok(()), |top| self.start_foundation(self.foundations.len(), top, line))
    }

    fn read_foundation(&mut self, number: usize, line: Line) -> Result<(), FileError> {
        let cards: Result<Vec<_>, _> = line.words().map(read_card).collect();
        let cards = cards.map_err(|error| line.error(error))?;
        match cards.last() {
            Some(&top) if cards.len() > 1 && !up_to(top).eq(cards.iter().copied()) => Err(line
                .error(format_args!(
                    "a foundation with {top} on top has that suit in order from the ace"
                ))),
            Some(&top) => self.start_foundation(number - 1, top, line),
            None => Ok(()),
        }
    }

    fn start_foundation(&mut self, index: usize, top: Card, line: Line) -> Result<(), FileError> {
        self.foundations.push((Pile::Foundation(index), top));
        up_to(top).try_for_each(|card| self.seen.add(card, line))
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

    fn finish(self, text: &Text, fit: Fit) -> Result<FreeCell, FileError> {
        let cascades = self.cascades(text, fit)?;
        let usual = fit.table;
        let width = if fit.cascades == Count::Usual { cascades.len() } else { usual.cascades() };
        let opens = self.last_open.filter(|_| fit.opens == Count::Usual).unwrap_or(usual.opens());
        let table = super::resized(usual, width, opens, usual.rule()).map_err(|limit| {
            text.error(format_args!("it has {width} cascades and {opens} opens, and {limit}; if empty ones are left out, add --cascades {}", usual.cascades()))
        })?;
        let first_extra = self.rest.get(width).or(self.rest.first());
        if let Some((_, line, _)) = first_extra.filter(|_| cascades.len() > width) {
            return Err(
                line.error(format_args!("this goes past the last cascade: the table has {width}"))
            );
        }
        if let Some((_, card, line)) = self.opens.iter().find(|&&(index, ..)| index >= opens) {
            return Err(
                line.error(format_args!("{card} is past the last open: --opens is {opens}"))
            );
        }
        let in_opens = self.opens.iter().map(|&(index, card, _)| (Pile::Open(index), card));
        let piles = table.cascade_piles().zip(cascades);
        let dealt = piles.flat_map(|(pile, cards)| cards.into_iter().map(move |card| (pile, card)));
        let mut setup = Setup::new(table);
        for (pile, card) in self.foundations.iter().copied().chain(in_opens).chain(dealt) {
            setup.place(pile, card);
        }
        setup.finish().map_err(|error| text.error(error))
    }
}

/// A card's suit from the ace up to it.
fn up_to(top: Card) -> impl Iterator<Item = Card> {
    Card::all().filter(move |&card| card.suit() == top.suit() && card <= top)
}

/// The position's lines. Foundations and opens are left out while they are empty.
pub fn write_board(game: &FreeCell) -> Vec<String> {
    let line = |words: Vec<String>| words.join(" ");
    let tops = Pile::FOUNDATIONS.iter().filter_map(|&pile| game.top(pile));
    let home: Vec<_> =
        tops.map(|top| format!("{:#}-{}", top.suit(), &short_name(top)[..1])).collect();
    let opens: Vec<_> = game.table().open_piles().map(|pile| game.top(pile)).collect();

    let mut lines = Vec::new();
    if !home.is_empty() {
        lines.push(format!("Foundations: {}", line(home)));
    }
    if opens.iter().any(Option::is_some) {
        let names = opens.iter().map(|card| card.map_or("-".into(), short_name));
        lines.push(format!("Freecells: {}", line(names.collect())));
    }
    let sizes: Vec<_> = game.table().cascade_piles().map(|pile| game.pile(pile).len()).collect();
    // Without a colon, these could be taken for rows.
    let is_in_doubt = sizes.is_sorted_by(|one, next| one >= next && *next > 0)
        && sizes.len() != Table::usual(game.table().family()).cascades()
        && !(lines.is_empty() && is_dealt_round(&sizes));
    lines.extend(game.table().cascade_piles().map(|pile| {
        let colon = (is_in_doubt || game.pile(pile).is_empty()).then(|| ":".to_owned());
        line(colon.into_iter().chain(game.pile(pile).iter().copied().map(short_name)).collect())
    }));
    lines
}
