use super::tableau::Step;

/// A step from a position that a search has reached.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: u32,
    pub step: Step,
}

/// How each position of a search was reached. Position 0 is the start, and has no edge.
#[derive(Default)]
pub struct Trail(Vec<Edge>);

impl Trail {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Notes a new position, and returns its number.
    pub fn add(&mut self, edge: Edge) -> u32 {
        self.0.push(edge);
        self.0.len() as u32
    }

    /// The steps from the start that end with `last`.
    pub fn steps_through(&self, last: Edge) -> Vec<Step> {
        let earlier = |edge: &Edge| edge.from.checked_sub(1).map(|index| self.0[index as usize]);
        let mut steps = Vec::with_capacity(64);
        steps.extend(std::iter::successors(Some(last), earlier).map(|edge| edge.step));
        steps.reverse();
        steps
    }
}
