//! A game's lessons. The first teaches its rules, and each of the others one idea.
//!
//! They are written one after another, with a blank line between them. Each line is `label: text`:
//!
//! | Label | Text |
//! |---|---|
//! | `title`, `about` | For the list of lessons |
//! | `deal` | For the rules, the number of a deal |
//! | `theme`, `cards` | For an idea, a theme of the puzzles, and a position written as theirs are |
//! | `step` | A move as it is described, what is said before it, and for the rules how to make it in full screen, parted by ` \| ` |
//! | `claim` | What the step above it asserts, for the tests to prove |
//! | `closing` | What is said after the last step |

use std::{fmt, num::NonZero, str::FromStr};

use super::{About, Kind, Start, Theme};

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

    pub fn closing(self) -> &'static str {
        self.field("closing")
    }

    /// The lesson on the rules has none.
    pub fn theme(self) -> Option<&'static Theme> {
        self.kind.puzzles?.themes.iter().copied().find(|theme| theme.name == self.field("theme"))
    }

    pub fn steps(self) -> impl Iterator<Item = LessonStep> {
        self.lines().filter(|&(label, _)| label == "step").filter_map(|(_, text)| {
            let mut parts = text.split(" | ");
            Some(LessonStep { mv: parts.next()?, why: parts.next()?, how: parts.next() })
        })
    }

    pub fn start(self) -> Start {
        let start = match self.theme().and(self.kind.puzzles) {
            Some(puzzles) => (puzzles.position)(self.field("cards")).map(Start::from_board),
            None => {
                self.field("deal").parse().ok().map(|it| Start::numbered(self.kind.standard(), it))
            }
        };
        start.expect("the tests play every lesson")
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
