//! A game's lessons. The first teaches its rules, and each of the others one idea.
//!
//! They are written one after another, with a blank line between them. Each line is `label: text`:
//!
//! | Label | Text |
//! |---|---|
//! | `title`, `about` | For the list of lessons |
//! | `deal` | For the rules or a rule of thumb, the number of a deal |
//! | `swap` | Two cards that change places in a deal with a low number, so that help in the lesson does not spoil that deal |
//! | `table`, `moves` | If it does not start as that is dealt on the standard table: an option such as `suits 2`, and moves in notation |
//! | `measured` | For a rule of thumb, a sentence on what it is worth |
//! | `theme`, `cards` | For an idea that is proved, a theme of the puzzles, and a position written as theirs are |
//! | `step` | A move as it is described, what is said before it, and perhaps how to make it in full screen, parted by ` \| ` |
//! | `claim` | What the step above it asserts, for the tests to prove |
//! | `closing` | What is said after the last step |

use std::{fmt, num::NonZero, str::FromStr};

use cardroom_cards::Deck;

use super::{About, Kind, Options, Start, Theme, wording::joined};

/// Counts from 1. The log of what is learnt goes by it, so new lessons go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonNumber(NonZero<usize>);

impl FromStr for LessonNumber {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl fmt::Display for LessonNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    kind: Kind,
    pub number: LessonNumber,
    text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// As it is described.
    pub mv: &'static str,
    pub why: &'static str,
    /// With each action's word in braces, for its key.
    pub how: Option<&'static str>,
}

impl About {
    pub fn lessons(&'static self) -> impl Iterator<Item = Lesson> {
        let numbers = (1..).filter_map(NonZero::new).map(LessonNumber);
        let texts = self.lessons.split("\n\n");
        numbers.zip(texts).map(move |(number, text)| Lesson { kind: self, number, text })
    }
}

impl Lesson {
    /// Each line's label and text.
    pub fn lines(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.text.lines().filter_map(|line| line.split_once(": "))
    }

    fn field(self, label: &str) -> &'static str {
        self.lines().find(|&(it, _)| it == label).map_or("", |(_, text)| text)
    }

    pub fn title(self) -> &'static str {
        self.field("title")
    }

    pub fn about(self) -> &'static str {
        self.field("about")
    }

    /// With what its rule is worth.
    pub fn closing(self) -> String {
        joined([self.field("closing")].into_iter().chain(self.measured()), " ")
    }

    /// What its rule of thumb is worth, if it teaches one.
    pub fn measured(self) -> Option<&'static str> {
        Some(self.field("measured")).filter(|it| !it.is_empty())
    }

    pub fn is_on_the_rules(self) -> bool {
        self.number.0.get() == 1
    }

    /// Only one that is played as a puzzle has.
    pub fn theme(self) -> Option<&'static Theme> {
        self.kind.puzzles?.themes.iter().copied().find(|theme| theme.name == self.field("theme"))
    }

    pub fn steps(self) -> impl Iterator<Item = LessonStep> {
        self.lines().filter(|&(label, _)| label == "step").filter_map(|(_, text)| {
            let mut parts = text.split(" | ");
            Some(LessonStep { mv: parts.next()?, why: parts.next()?, how: parts.next() })
        })
    }

    pub fn table(self) -> Options {
        let stated = self.field("table").split_once(' ').and_then(|(name, value)| {
            let option = self.kind.options.iter().find(|option| option.name == name)?;
            self.kind.standard().with(option, value.parse().ok()?).ok()
        });
        stated.unwrap_or(self.kind.standard())
    }

    pub fn start(self) -> Start {
        let start = match self.theme().and(self.kind.puzzles) {
            Some(puzzles) => (puzzles.position)(self.field("cards")).map(Start::from_board),
            None if self.is_on_the_rules() => self.dealt(),
            None => {
                self.dealt().and_then(|it| it.played_on(self.field("moves"))).map(Start::from_board)
            }
        };
        start.expect("the tests play every lesson")
    }

    fn dealt(self) -> Option<Start> {
        let (table, number) = (self.table(), self.field("deal").parse().ok()?);
        let Some((one, other)) = self.field("swap").split_once(' ') else {
            return Some(Start::numbered(table, number));
        };
        let mut cards = Vec::from_iter((self.kind.deck)(table, number).cards());
        let last_place = |name| cards.iter().rposition(|card| card.short_name() == name);
        let (one, other) = (last_place(one)?, last_place(other)?);
        cards.swap(one, other);
        Start::from_deck(table, Deck::with_repeats(cards)).ok()
    }

    pub fn next(self) -> Option<Self> {
        self.kind.lessons().nth(self.number.0.get())
    }
}

/// As in `lesson 2, dig for the lowest card`.
impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "lesson {}, {}", self.number, self.title())
    }
}
