//! From a board's lines to its position.

use cardroom_cards::{Card, Quoted};
use cardroom_table::{Facing, Pile, Role, Setup, SetupError};

use super::{
    Board, Count, Fit, Fresh, fresh,
    lines::{Holds, UNKNOWN, between_brackets, is_vacancy, unknown_label},
    remarks::Written,
    rows::Unlabelled,
    strays,
};
use crate::{
    files::{FileError, Line, Seen, Text, read_card},
    play::{Options, Position},
};

const FACE_DOWN: &str = "each face-down card is written on its own, as in <5D> <9S>";
/// A longer line, on a board that names no stock, is surely the stock.
const LONGEST_CASCADE: usize = 19;

/// A card of a cascade.
pub type Laid = (Card, Facing);

/// The cards of a board, before it is known how large its table is.
pub struct Piles<'a> {
    fresh: Fresh<'a>,
    seen: Seen,
    /// The top of each foundation that is started, and the waste's cards.
    placed: Vec<(Pile, Card)>,
    /// The next to be drawn comes first.
    stock: Vec<Card>,
    opens: Vec<(usize, Card, Line<'a>)>,
    /// How many opens have been named or passed, and the highest label of one.
    opens_passed: usize,
    last_open: Option<usize>,
    /// The other lines, each with its cards.
    rest: Vec<(Holds, Line<'a>, Vec<Laid>)>,
    says_rows: bool,
    names_opens: bool,
}

impl<'a> Piles<'a> {
    pub fn new(fresh: Fresh<'a>) -> Self {
        Self {
            fresh,
            seen: Seen::for_game(fresh.0.options()),
            placed: Vec::new(),
            stock: Vec::new(),
            opens: Vec::new(),
            opens_passed: 0,
            last_open: None,
            rest: Vec::new(),
            says_rows: false,
            names_opens: false,
        }
    }

    pub fn read(lines: &[(Holds, Line<'a>)], fresh: Fresh<'a>) -> Result<Self, FileError> {
        let mut piles = Self::new(fresh);
        // Cascades that are dealt onto can be of any length.
        let is_drawn = fresh.0.view().uses(Role::Waste);
        let lacks_its_stock = is_drawn && lines.iter().all(|it| it.0 != Holds::Stock);
        for (index, &(holds, line)) in lines.iter().enumerate() {
            piles.names_opens |= matches!(holds, Holds::Opens | Holds::Open(_) | Holds::DealtOpens);
            match holds {
                Holds::Stock | Holds::Waste if lines[..index].iter().any(|it| it.0 == holds) => {
                    return Err(line.error("there is a line with this label already"));
                }
                Holds::Stock => piles.read_stock(line)?,
                Holds::Waste => {
                    let cards = piles.seen.read_line(line)?;
                    piles.placed.extend(cards.into_iter().map(|card| (Pile::Waste, card)));
                }
                Holds::Foundations => piles.read_home(line)?,
                Holds::Foundation(number) => piles.read_foundation(number, line)?,
                Holds::Opens => piles.read_opens(line)?,
                Holds::Open(number) => {
                    piles.opens_passed = number - 1;
                    piles.last_open = piles.last_open.max(Some(number));
                    piles.read_opens(line)?;
                }
                Holds::DealtOpens => {
                    for (index, word) in fresh.dealt_opens().into_iter().zip(line.words()) {
                        piles.opens.push((index, piles.seen.read(word, line)?, line));
                    }
                }
                Holds::Rows if line.content.is_empty() => piles.says_rows = true,
                Holds::Rows => return Err(line.error("\"Rows:\" stands on a line of its own")),
                Holds::Cascade(_) | Holds::Cards => {
                    piles.read_cards(holds, line, lacks_its_stock)?
                }
            }
        }
        Ok(piles)
    }

    fn read_cards(
        &mut self,
        holds: Holds,
        line: Line<'a>,
        lacks_its_stock: bool,
    ) -> Result<(), FileError> {
        if let Some(label) = unknown_label(line) {
            let labels = match self.fresh.0.view() {
                view if view.uses(Role::Waste) => "Talon, Waste or Foundations",
                view if view.uses(Role::Stock) => "Talon, Foundations or Cascade",
                _ => "Foundations, Freecells or Cascade",
            };
            return Err(
                line.error(format_args!("{} is not a label: write {labels}", Quoted(label)))
            );
        } else if lacks_its_stock && line.words().count() > LONGEST_CASCADE {
            return Err(
                line.error("this is too long for a cascade: the stock needs \"Talon:\" first")
            );
        }
        let cards: Result<_, _> = line.words().map(|word| self.read_card(word, line)).collect();
        self.rest.push((holds, line, cards?));
        Ok(())
    }

    pub fn add_cascade(&mut self, line: Line<'a>, cards: Vec<Laid>) {
        self.rest.push((Holds::Cascade(None), line, cards));
    }

    /// In a game that deals cards face down, such a one stands between angle brackets.
    pub fn read_card(&mut self, word: &str, line: Line) -> Result<Laid, FileError> {
        let hides_cards = self.fresh.0.hidden().is_any();
        match between_brackets(word).filter(|_| hides_cards) {
            Some(UNKNOWN) => Err(line.error(
                "a face-down card is not named: to play on from an exported game, export it without --board and --load that",
            )),
            Some(name) => Ok((self.seen.read(name, line)?, Facing::Hidden)),
            None if hides_cards && word.contains(['<', '>', '[', ']', '(', ')']) => {
                Err(line.error(format_args!("{} is not a card: {FACE_DOWN}", Quoted(word))))
            }
            None => Ok((self.seen.read(word, line)?, Facing::Up)),
        }
    }

    /// The stock lies as the game has it, however it is written.
    pub fn read_stock(&mut self, line: Line) -> Result<(), FileError> {
        for word in line.words() {
            let (card, _) = self.read_card(word, line)?;
            self.stock.push(card);
        }
        Ok(())
    }

    fn read_home(&mut self, line: Line) -> Result<(), FileError> {
        let started = self.placed.iter().filter(|(pile, _)| *pile != Pile::Waste).count();
        self.placed
            .extend((started..).map(Pile::Foundation).zip(self.seen.read_foundations(line)?));
        Ok(())
    }

    fn read_foundation(&mut self, number: usize, line: Line) -> Result<(), FileError> {
        let cards: Result<Vec<_>, _> = line.words().map(read_card).collect();
        let cards = cards.map_err(|error| line.error(error))?;
        let Some(&top) = cards.last() else { return Ok(()) };
        if cards.len() > 1 && !top.up_from_the_ace().eq(cards) {
            let cause =
                format!("a foundation with {top} on top has that suit in order from the ace");
            return Err(line.error(cause));
        }
        self.placed.push((Pile::Foundation(number - 1), top));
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
    fn cascades(&self, text: &Text, fit: Fit) -> Result<Vec<Vec<Laid>>, FileError> {
        let lines = Vec::from_iter(self.rest.iter().map(|&(_, line, _)| line));
        if self.fresh.has_a_stock() {
            if self.says_rows {
                return Err(text.error("only a fresh deal of this game can be written in rows"));
            }
        } else if let Some(cascades) = self.in_rows(&lines, fit)? {
            return Ok(cascades);
        }
        if (fit.cascades == Count::Usual || self.fresh.has_a_stock())
            && lines.len() < self.fresh.cascades()
            && let Some(pair) = lines.windows(2).find(|it| text.is_blank_between(it[0], it[1]))
        {
            let or_else = if fit.cascades == Count::Usual { ", or give --cascades" } else { "" };
            return Err(pair[1].error(format_args!(
                "is the blank line above an empty cascade? Write one as \":\"{or_else}"
            )));
        }
        self.in_order()
    }

    /// The cascades that these lines cross, if they are rows.
    fn in_rows(&self, lines: &[Line], fit: Fit) -> Result<Option<Vec<Vec<Laid>>>, FileError> {
        let cards = self.rest.iter().map(|(.., cards)| cards.clone()).collect();
        let board = Unlabelled { lines, cards, fresh: self.fresh, cascades: fit.cascades };
        let rows = match self.rest.iter().find(|(holds, ..)| *holds != Holds::Cards) {
            Some((_, line, _)) if self.says_rows => {
                return Err(line.error("a row has no label or colon"));
            }
            Some(_) => return Ok(None),
            None if lines.is_empty() => return Ok(None),
            None if self.says_rows => Some(board.rows()?),
            None => board.find_rows()?,
        };
        let stray = match &rows {
            _ if self.names_opens => None,
            Some(grid) => strays::below_rows(lines, grid, self.fresh),
            None => strays::beside_rows(lines, self.fresh),
        };
        match stray {
            Some(line) => Err(strays::ask_about_opens(line)),
            None => Ok(rows.map(|grid| board.transpose(&grid))),
        }
    }

    /// Each cascade in the place that its label gives, or else after the one above.
    fn in_order(&self) -> Result<Vec<Vec<Laid>>, FileError> {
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

    /// The table that cascades of these sizes lie on, with the opens.
    fn table_for(&self, sizes: &[usize], text: &Text, fit: Fit) -> Result<Options, FileError> {
        let usual = self.fresh;
        let width = if fit.cascades == Count::Usual { sizes.len() } else { usual.cascades() };
        let opens = self.last_open.filter(|_| fit.opens == Count::Usual).unwrap_or(usual.opens());
        let mut options = fit.options;
        for (role, count) in [(Role::Cascade, width), (Role::Open, opens)] {
            let Some(option) = options.counting(role) else { continue };
            options = options.with(option, count as i64).map_err(|limit| {
                let advice =
                    format!("if empty ones are left out, add --cascades {}", usual.cascades());
                text.error(format!(
                    "it has {width} cascades and {opens} opens, and {limit}; {advice}"
                ))
            })?;
        }

        let written = sizes.len();
        if fit.cascades == Count::Fixed && written < width && fresh::is_whole_deck(sizes) {
            return Err(text.error(format_args!(
                "it is another game's deal, on {written} cascades where this game has {width}"
            )));
        }
        let first_extra = self.rest.get(width).or(self.rest.first());
        if let Some((_, line, _)) = first_extra.filter(|_| written > width) {
            return Err(
                line.error(format!("this goes past the last cascade: the table has {width}"))
            );
        }
        if let Some((_, card, line)) = self.opens.iter().find(|&&(index, ..)| index >= opens) {
            let limit = if fit.opens == Count::Fixed { "this game has" } else { "--opens is" };
            return Err(line.error(format_args!("{card} is past the last open: {limit} {opens}")));
        }
        Ok(options)
    }

    pub fn finish(self, text: &Text, fit: Fit) -> Result<Board, FileError> {
        let cascades = self.cascades(text, fit)?;
        let sizes: Vec<_> = cascades.iter().map(Vec::len).collect();
        let options = self.table_for(&sizes, text, fit)?;

        let mut setup = Setup::default();
        let in_opens = self.opens.iter().map(|&(index, card, _)| (Pile::Open(index), card));
        let in_stock = self.stock.iter().rev().map(|&card| (Pile::Stock, card));
        for (pile, card) in self.placed.iter().copied().chain(in_opens).chain(in_stock) {
            setup.place(pile, card);
        }
        for (pile, cards) in (0..).map(Pile::Cascade).zip(cascades) {
            for (card, facing) in cards {
                match facing {
                    Facing::Up => setup.place(pile, card),
                    Facing::Down | Facing::Hidden => setup.place_face_down(pile, card),
                }
            }
        }
        let position = Position::set_up(options, setup).map_err(|error| match error {
            SetupError::FaceDown(card) => self.seen.error_at(card, text, error),
            SetupError::NotARun(card, ..) => {
                self.seen.error_at(card, text, format_args!("{error}, and {FACE_DOWN}"))
            }
            _ => text.error(error),
        })?;
        let written = Written { sizes, opens: self.last_open, fresh: self.fresh };
        Ok(Board { position, remarks: written.remarks(fit) })
    }
}
