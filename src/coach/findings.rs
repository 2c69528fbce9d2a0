//! What a review has to say: where a game was lost, how much of that was luck, or where a win
//! spent its moves.

use cardroom_solver::{Cancel, Verdict};

use super::{Chance, Coached, Effort, PostMortem, post_mortem::tell};
use crate::play::{
    History, Par,
    wording::{count, list},
};

/// How many of the costliest moves are named.
const NAMED: usize = 2;
/// How many places in a win are solved afresh.
const PROBES: usize = 48;

/// Every place is a number of moves made.
#[derive(Clone, Debug, PartialEq)]
pub struct Findings<M> {
    story: String,
    /// The one that matters most comes first.
    pub notes: Vec<Note<M>>,
    pub course: Course,
}

/// About the move from one place.
#[derive(Clone, Debug, PartialEq)]
pub struct Note<M> {
    pub made: usize,
    pub text: String,
    /// Unless the move was no mistake.
    pub better: Option<M>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Course {
    Proof {
        last_winnable: Option<usize>,
        first_lost: Option<usize>,
    },
    /// At each place.
    Chances(Vec<Chance>),
    OverPar {
        par: usize,
        /// At each place, how many moves over it the game was bound to take.
        over: Vec<usize>,
    },
}

impl<M: Copy + PartialEq> Findings<M> {
    pub fn of<G: Coached<Move = M>>(history: &History<G>, cancel: &Cancel) -> Self {
        match (history.hides_cards(), history.position().is_won()) {
            (true, _) => Self::of_odds(history, cancel),
            (false, true) => Self::of_win(history, cancel),
            (false, false) => Self::of_proof(history, cancel),
        }
    }

    fn of_proof<G: Coached<Move = M>>(history: &History<G>, cancel: &Cancel) -> Self {
        let PostMortem { last_winnable, first_lost, instead, .. } = PostMortem::of(history, cancel);
        // The better move is left out, for a player who would rather find it.
        let story = tell(history, last_winnable, first_lost);
        let note = last_winnable.filter(|&made| made < history.made().len()).map(|made| {
            let text = if instead.is_some() {
                "This move lost the game."
            } else {
                "The last place that is proved winnable."
            };
            Note { made, text: text.to_owned(), better: instead }
        });
        let last_winnable = if instead.is_some() { first_lost } else { last_winnable };
        let course = Course::Proof { last_winnable, first_lost };
        Self { story, notes: Vec::from_iter(note), course }
    }

    fn of_odds<G: Coached<Move = M>>(history: &History<G>, cancel: &Cancel) -> Self {
        let length = history.made().len();
        let odds = G::odds(history, 0..length);
        let mut chances: Vec<_> = odds.iter().map(|odds| odds.before).collect();
        chances.push(history.position().chance().unwrap_or(Chance(0.0)));

        let mistakes = costliest(length, &|made| {
            if odds[made].is_a_mistake() { odds[made].before.0 - odds[made].chosen.0 } else { 0.0 }
        });
        let bad_deals = costliest(length, &|made| {
            let (from, to) = (odds[made].chosen, chances[made + 1]);
            if history.reveals_at(made) && to.is_visibly_below(from) { from.0 - to.0 } else { 0.0 }
        });
        let mistake = |made: usize| {
            format!("move {}, {} to {}", made + 1, odds[made].before, odds[made].chosen)
        };
        let bad_deal = |made: usize| {
            format!("move {}, {} to {}", made + 1, odds[made].chosen, chances[made + 1])
        };

        let worst = mistakes.first().map(|&made| format!("Worst choice: {}.", mistake(made)));
        let skill = worst.unwrap_or_else(|| "No choice of yours cost much.".to_owned());
        let luck = match bad_deals.first() {
            _ if history.start().is_proved_lost(cancel) => {
                " This deal was impossible from the start.".to_owned()
            }
            Some(&made) => format!(" Worst luck: {}.", bad_deal(made)),
            None => String::new(),
        };
        let mistakes = mistakes.into_iter().map(|made| {
            let it = odds[made];
            let before = history.position_at(made);
            let better = it.better.map(|mv| format!(" Better: {}.", before.describe(mv)));
            let better = better.unwrap_or_default();
            let text = format!("A mistake: {} to {}.{better}", it.before, it.chosen);
            Note { made, text, better: it.better }
        });
        let bad_deals = bad_deals.into_iter().map(|made| {
            let (from, to) = (odds[made].chosen, chances[made + 1]);
            let text = format!("Bad luck: these cards cut the chance from {from} to {to}.");
            Note { made, text, better: None }
        });
        let notes = mistakes.chain(bad_deals).collect();
        Self { story: skill + &luck, notes, course: Course::Chances(chances) }
    }

    fn of_win<G: Coached<Move = M>>(history: &History<G>, cancel: &Cancel) -> Self {
        let ends = history.step_ends();
        let length = history.made().len();
        let spaced = ends.iter().copied().step_by(ends.len().div_ceil(PROBES));
        let mut places: Vec<_> = spaced.filter(|&made| made < length).collect();
        let effort = |made| if made == 0 { Effort::Par } else { Effort::Line };
        let best_from = |&made: &usize| match history.position_at(made).solve(effort(made), cancel)
        {
            Verdict::Winnable(moves) => (made + moves.len(), moves.first().copied()),
            Verdict::Unwinnable | Verdict::Unknown => (length, None),
        };
        let mut best: Vec<_> = places.iter().map(best_from).collect();
        places.push(length);
        best.push((length, None));
        // From any place, the player's own moves lead to the later ones.
        for place in (1..best.len()).rev() {
            if best[place].0 <= best[place - 1].0 {
                best[place - 1] = (best[place].0, None);
            }
        }

        let par = best[0].0;
        let cost = |place: usize| best[place + 1].0 - best[place].0;
        let costly = costliest(places.len() - 1, &|place| cost(place) as f32);
        let notes = costly.iter().map(|&place| {
            let made = places[place];
            let before = history.position_at(made);
            let better = best[place]
                .1
                .filter(|&mv| before.describe(mv) != before.describe(history.made()[made].mv));
            let advice = better
                .map(|mv| format!(" The solver's way: {}.", before.describe(mv)))
                .unwrap_or_default();
            let text = format!("The win grew by {} from here.{advice}", count(cost(place), "move"));
            Note { made, text, better }
        });
        let spent = list(
            costly.iter().map(|&place| format!("{} at move {}", cost(place), places[place] + 1)),
        );
        let story = if costly.is_empty() { String::new() } else { format!(" You spent {spent}.") };
        let over_par = (0..=length)
            .map(|made| best[places.partition_point(|&place| place <= made) - 1].0 - par);
        let course = Course::OverPar { par, over: over_par.collect() };
        Self { story, course, notes: notes.collect() }
    }

    /// With all cards in view, the place of the move that lost the game, and a move there that still wins.
    pub fn losing_move(&self) -> Option<(usize, M)> {
        let note = self.notes.first().filter(|_| matches!(self.course, Course::Proof { .. }))?;
        Some((note.made, note.better?))
    }

    /// A sentence or two on the whole game. A win is set beside the best par that is known.
    pub fn story(&self, known: Option<Par>) -> String {
        let Course::OverPar { par, over } = &self.course else { return self.story.clone() };
        let at_least = known.map_or(0, |it| it.at_least);
        let par = Par { moves: known.map_or(*par, |it| it.moves.min(*par)), at_least };
        par.judge(over.len() - 1) + &self.story
    }

    /// Each note, with the move that it is about.
    pub fn told_notes<G: Coached<Move = M>>(
        &self,
        history: &History<G>,
    ) -> impl Iterator<Item = String> {
        self.notes.iter().map(|Note { made, text, .. }| {
            let mv = history.position_at(*made).describe(history.made()[*made].mv);
            format!("Move {}, {mv}. {text}", made + 1)
        })
    }

    /// All of it, to be read out.
    pub fn sentences<G: Coached<Move = M>>(&self, history: &History<G>) -> Vec<String> {
        let notes =
            self.told_notes(history).filter(|_| !matches!(self.course, Course::Proof { .. }));
        let chances = match &self.course {
            Course::Chances(chances) => {
                let after_deals =
                    (0..chances.len()).filter(|&made| made == 0 || history.reveals_at(made - 1));
                let chances = list(after_deals.map(|made| chances[made]));
                Some(format!("The chance after each deal: {chances}."))
            }
            _ => None,
        };
        [self.story(None)].into_iter().chain(notes).chain(chances).collect()
    }
}

/// The few places that cost the most, the costliest first.
fn costliest(places: usize, cost: &dyn Fn(usize) -> f32) -> Vec<usize> {
    let mut costly: Vec<_> = (0..places).filter(|&place| cost(place) > 0.001).collect();
    costly.sort_by(|&one, &other| cost(other).total_cmp(&cost(one)));
    costly.truncate(NAMED);
    costly
}
