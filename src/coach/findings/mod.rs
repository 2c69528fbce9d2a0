//! What a review has to say: where a game was lost, how much of that was luck, or where a win
//! spent its moves.

mod length;
mod luck;

use cardroom_solver::Cancel;
use cardroom_table::Move;

use super::{PostMortem, Turn};
use crate::play::{Chance, Contrast, Hint, History, Par, Remark, wording::list};

/// How many places of each sort are named.
const NAMED: usize = 2;

/// Every place is a number of moves made.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    story: String,
    /// The one that matters most comes first.
    pub notes: Vec<Note>,
    pub course: Course,
}

/// About the move from one place.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub made: usize,
    pub remark: Remark,
    /// Unless the move was no mistake.
    pub better: Option<Move>,
    /// In a win, each step of a shorter one from here, with autoplay.
    pub shorter_way: Vec<Hint>,
}

impl Note {
    const fn new(made: usize, remark: Remark, better: Option<Move>) -> Self {
        Self { made, remark, better, shorter_way: Vec::new() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Course {
    Proof {
        turn: Turn,
        /// The place of the move that lost the game, if one did, and why it did.
        blame: Option<(usize, Contrast)>,
    },
    /// At each place.
    Chances(Vec<Chance>),
    OverPar {
        par: usize,
        /// At each place, how many moves over it the game was bound to take.
        over: Vec<usize>,
    },
}

impl Findings {
    pub fn of(history: &History, cancel: &Cancel) -> Self {
        let has_odds = history.hides_cards() && history.start().coach().is_some();
        match (has_odds, history.position().is_won()) {
            (true, _) => luck::findings(history, cancel),
            (false, true) => length::findings(history, cancel),
            (false, false) => Self::of_proof(history, cancel),
        }
    }

    fn of_proof(history: &History, cancel: &Cancel) -> Self {
        let PostMortem { turn, blame, way_back, verdict, .. } = PostMortem::of(history, cancel);
        let note = match &blame {
            Some((made, it)) => Some(Note::new(*made, it.without_the_answer(), Some(it.better))),
            // The verdict says all that there is to say, and this turns to the place.
            None => way_back.or(turn.first_lost).map(|made| {
                Note::new(made, Remark { text: String::new(), card: verdict.card }, None)
            }),
        };
        let course = Course::Proof { turn, blame };
        Self { story: verdict.text, notes: Vec::from_iter(note), course }
    }

    /// With all cards in view, the place of the move that lost the game, and why it did.
    pub const fn losing_move(&self) -> Option<(usize, &Contrast)> {
        match &self.course {
            Course::Proof { blame: Some((made, contrast)), .. } => Some((*made, contrast)),
            _ => None,
        }
    }

    /// With all cards in view, the first place that is proved to be lost.
    pub const fn first_lost(&self) -> Option<usize> {
        if let Course::Proof { turn, .. } = &self.course { turn.first_lost } else { None }
    }

    /// A sentence or two on the whole game. A win is set beside the best par that is known.
    pub fn story(&self, known: Option<Par>) -> String {
        let Course::OverPar { par, over } = &self.course else { return self.story.clone() };
        let at_least = known.map_or(0, |it| it.at_least);
        let par = Par { moves: known.map_or(*par, |it| it.moves.min(*par)), at_least };
        par.judge(over.len() - 1) + &self.story
    }

    /// Each note, with the move that it is about.
    pub fn told_notes(&self, history: &History) -> impl Iterator<Item = String> {
        self.notes.iter().map(|Note { made, remark, .. }| {
            let mv = history.describe_at(*made);
            format!("Move {}, {mv}. {}", made + 1, remark.text)
        })
    }

    /// All of it, to be read out.
    pub fn sentences(&self, history: &History) -> Vec<String> {
        let mut sentences = vec![self.story(None)];
        match &self.course {
            Course::Proof { blame, .. } => {
                sentences.extend(blame.iter().map(|(_, it)| it.without_the_answer().text));
            }
            Course::OverPar { .. } => sentences.extend(self.told_notes(history)),
            Course::Chances(chances) => {
                sentences.extend(self.told_notes(history));
                let after_reveals =
                    (0..chances.len()).filter(|&made| made == 0 || history.reveals_at(made - 1));
                let chances = list(after_reveals.map(|made| chances[made]));
                sentences.push(format!("The chance as cards turned up: {chances}."));
            }
        }
        sentences
    }
}
