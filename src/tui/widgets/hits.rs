use ratatui::layout::{Position, Rect};

use crate::settings::Action;

/// Which way to change a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
}

impl Step {
    /// The index next to this one among `count`, going round at the ends.
    pub const fn around(self, index: usize, count: usize) -> usize {
        match self {
            Self::Back => (index + count - 1) % count,
            Self::Forward => (index + 1) % count,
        }
    }

    /// This far in its direction.
    pub const fn by(self, distance: i64) -> i64 {
        match self {
            Self::Back => -distance,
            Self::Forward => distance,
        }
    }

    /// The choice next to `current`, going round at the ends.
    pub fn among<T: Copy + PartialEq>(self, choices: &[T], current: T) -> T {
        let index = choices.iter().position(|&choice| choice == current).unwrap_or_default();
        choices[self.around(index, choices.len())]
    }
}

/// What a click on part of the screen means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    Action(Action),
    Tab(usize),
    /// A row of a list.
    Item(usize),
    /// An arrow beside a row's value.
    Adjust(usize, Step),
}

/// The clickable areas of a frame, noted by the widgets as they draw them.
#[derive(Debug, Default)]
pub struct Hits(Vec<(Rect, Hit)>);

impl Hits {
    pub fn add(&mut self, area: Rect, hit: Hit) {
        self.0.push((area, hit));
    }

    /// What was drawn last at a position.
    pub fn at(&self, position: Position) -> Option<Hit> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|&(_, hit)| hit)
    }
}
