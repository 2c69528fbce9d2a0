//! Boards as PySolFC writes them, and a record's lines for the table and the board.

mod fresh;
#[cfg(test)]
mod tests;

use cardroom_cards::{Card, Quoted};
use cardroom_klondike::{Draw, Klondike, Pile, Setup, SetupError};

use self::fresh::FreshDeal;
use crate::{
    files::{
        Fields, FileError, Label, Line, Recordable, Seen, Text, foundation, is_title, read_card,
        short_name, write_foundations,
    },
    play::Variant,
};

const UNKNOWN: &str = "??";
const FACE_DOWN: &str = "each face-down card is written on its own, as in <5D> <9S>";
/// Six face-down cards, under a run from the king to the ace.
const LONGEST_CASCADE: usize = 19;

impl Recordable for Klondike {
    fn write_table(draw: Draw) -> Option<String> {
        Some(format!("draw {}", draw.count()))
    }

    fn read_table(fields: &Fields, _: Variant<Self>) -> Result<Draw, FileError> {
        let line = fields.one("table")?;
        let draw = match line.words().collect::<Vec<_>>()[..] {
            [word, count] if word.eq_ignore_ascii_case("draw") => count.parse().ok(),
            _ => None,
        };
        let fault = || line.error("a table is \"draw 1\" or \"draw 3\"");
        draw.and_then(Draw::of_count).ok_or_else(fault)
    }

    fn write_board(&self) -> Vec<String> {
        write(self, short_name)
    }

    fn write_board_as_seen(&self) -> Vec<String> {
        write(self, |_| UNKNOWN.to_owned())
    }

    fn read_board(fields: &Fields, draw: Draw) -> Result<Self, FileError> {
        match &fields.all("board").collect::<Vec<_>>()[..] {
            [] => Err(fields.text.error("it has no deal, deck or board line")),
            lines => read(fields.text, lines, draw),
        }
    }
}

/// The foundations and the waste are left out while they are empty.
fn write(game: &Klondike, face_down_name: fn(Card) -> String) -> Vec<String> {
    let labelled = |label: &str, cards: Vec<&Card>| {
        cards.into_iter().fold(format!("{label}:"), |line, &card| line + " " + &short_name(card))
    };
    let tops = Pile::FOUNDATIONS.into_iter().filter_map(|pile| game.top(pile));
    let mut lines = Vec::from_iter(write_foundations(tops));
    lines.push(labelled("Talon", game.pile(Pile::Stock).iter().rev().collect()));
    if game.top(Pile::Waste).is_some() {
        lines.push(labelled("Waste", game.pile(Pile::Waste).iter().collect()));
    }
    for pile in Pile::CASCADES {
        let backs = game.face_down(pile).iter().map(|&card| format!("<{}>", face_down_name(card)));
        let faces = game.face_up(pile).iter().copied().map(short_name);
        let words: Vec<_> = backs.chain(faces).collect();
        lines.push(if words.is_empty() { ":".to_owned() } else { words.join(" ") });
    }
    lines
}

/// What a line holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Foundations,
    Talon,
    Waste,
    /// With the number in its label, if it has one.
    Cascade(Option<usize>),
}

/// With the part after any label, unless the label is unknown.
fn classify(line: Line) -> Option<(Holds, Line)> {
    let Some((label, rest)) = line.split_label() else { return Some((Holds::Cascade(None), line)) };
    let holds = match Label::read(label)? {
        label if label.is_a_cascade() => Holds::Cascade(label.number),
        // To FreeCell's solvers that is the foundations, and to most players the stock.
        label if label.is_any_of(&["deck"]) => return None,
        label if label.is_the_foundations() => Holds::Foundations,
        label if label.is_any_of(&["talon", "stock"]) => Holds::Talon,
        label if label.is_any_of(&["waste"]) => Holds::Waste,
        _ => return None,
    };
    Some((holds, rest))
}

/// Whether lines that were given as a deck are plainly a board.
pub fn is_a_board(lines: &[Line]) -> bool {
    lines.iter().copied().any(is_of_a_board) || FreshDeal::find(lines).is_some()
}

/// Whether a line has what only a board has.
fn is_of_a_board(line: Line) -> bool {
    let is_labelled = line.split_label().is_some() && classify(line).is_some();
    is_labelled || line.words().any(|word| face_down(word).is_some())
}

/// What stands between angle brackets.
fn face_down(word: &str) -> Option<&str> {
    word.strip_prefix('<')?.strip_suffix('>')
}

pub fn read_file(text: &Text, draw: Draw) -> Result<Klondike, FileError> {
    let is_content = |word: &str| read_card(word).is_ok() || foundation(word).is_some();
    let is_only_a_title =
        |&line: &Line| is_title(line) && !is_of_a_board(line) && !line.words().any(is_content);
    let lines = Vec::from_iter(text.lines().skip_while(is_only_a_title));
    // A board that is a position just as it is written is never taken for another.
    read(text, &lines, draw).or_else(|fault| match FreshDeal::find(&lines) {
        Some(deal) => deal.read(text, draw),
        None => Err(fault),
    })
}

fn read(text: &Text, lines: &[Line], draw: Draw) -> Result<Klondike, FileError> {
    let mut reader = Reader::new(draw);
    for &line in lines {
        reader.read_line(line)?;
    }
    let cascades: Vec<_> = reader.cascades().collect();
    if cascades.len() < Pile::CASCADES.len()
        && let Some(pair) = cascades.windows(2).find(|it| text.is_blank_between(it[0], it[1]))
    {
        return Err(pair[1].error("is the blank line above an empty cascade? Write one as \":\""));
    }
    reader.finish(text)
}

struct Reader<'a> {
    setup: Setup,
    seen: Seen,
    read: Vec<(Holds, Line<'a>)>,
}

impl<'a> Reader<'a> {
    fn new(draw: Draw) -> Self {
        Self { setup: Setup::new(draw), seen: Seen::default(), read: Vec::new() }
    }

    fn finish(self, text: &Text) -> Result<Klondike, FileError> {
        self.setup.finish().map_err(|error| match error {
            SetupError::FaceDown(card) => self.seen.error_at(card, text, error),
            SetupError::NotARun(card, _) => {
                self.seen.error_at(card, text, format_args!("{error}, and {FACE_DOWN}"))
            }
            _ => text.error(error),
        })
    }

    fn cascades(&self) -> impl Iterator<Item = Line<'a>> {
        self.read.iter().filter(|(holds, _)| matches!(holds, Holds::Cascade(_))).map(|it| it.1)
    }

    fn read_line(&mut self, line: Line<'a>) -> Result<(), FileError> {
        let (holds, rest) = classify(line).ok_or_else(|| {
            let label = Quoted(line.split_label().map_or("", |(label, _)| label));
            line.error(format_args!("{label} is not a label: write Talon, Waste or Foundations"))
        })?;
        match holds {
            Holds::Cascade(number) => self.read_cascade(number, rest)?,
            _ if self.read.iter().any(|&(earlier, _)| earlier == holds) => {
                return Err(line.error("there is a line with this label already"));
            }
            Holds::Foundations => {
                let tops = Pile::FOUNDATIONS.into_iter().zip(self.seen.read_foundations(rest)?);
                for (pile, top) in tops {
                    self.setup.place(pile, top);
                }
            }
            Holds::Talon => self.read_stock(&[rest])?,
            Holds::Waste => {
                let cards = self.seen.read_line(rest)?;
                for card in cards {
                    self.setup.place(Pile::Waste, card);
                }
            }
        }
        self.read.push((holds, line));
        Ok(())
    }

    /// The stock is face down however it is written.
    fn read_stock(&mut self, lines: &[Line]) -> Result<(), FileError> {
        let mut cards = Vec::new();
        for &line in lines {
            for word in line.words() {
                cards.push(self.read_card(face_down(word).unwrap_or(word), line)?);
            }
        }
        for card in cards.into_iter().rev() {
            self.setup.place(Pile::Stock, card);
        }
        Ok(())
    }

    fn read_cascade(&mut self, number: Option<usize>, line: Line) -> Result<(), FileError> {
        let index = self.cascades().count();
        let Some(&pile) = Pile::CASCADES.get(index) else {
            return Err(line.error("this goes past the last cascade: the table has 7"));
        };
        if number.is_some_and(|number| number != index + 1) {
            return Err(line.error(format_args!("cascade {} should come next", index + 1)));
        }
        if line.words().count() > LONGEST_CASCADE {
            return Err(
                line.error("this is too long for a cascade: the stock needs \"Talon:\" first")
            );
        }
        for word in line.words() {
            self.place(pile, word, line, face_down(word).is_some())?;
        }
        Ok(())
    }

    fn place(
        &mut self,
        cascade: Pile,
        word: &str,
        line: Line,
        is_face_down: bool,
    ) -> Result<(), FileError> {
        let card = self.read_card(face_down(word).unwrap_or(word), line)?;
        if is_face_down {
            self.setup.place_face_down(cascade, card)
        } else {
            self.setup.place(cascade, card)
        }
        Ok(())
    }

    fn read_card(&mut self, word: &str, line: Line) -> Result<Card, FileError> {
        if word == UNKNOWN {
            let advice =
                "to play on from an exported game, export it without --board and --load that";
            return Err(line.error(format_args!("a face-down card is not named: {advice}")));
        }
        if word.contains(['<', '>', '[', ']', '(', ')']) {
            return Err(line.error(format_args!("{} is not a card: {FACE_DOWN}", Quoted(word))));
        }
        self.seen.read(word, line)
    }
}
