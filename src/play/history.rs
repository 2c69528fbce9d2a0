use cardroom_cards::Card;
use cardroom_table::{CardSet, IllegalMove, Move, Pile, Spot};

use super::{Points, Position, Totals};

/// Whether safe cards go home by themselves after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Autoplay {
    On,
    Off,
}

/// Who chose a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Player,
    /// The coach showed it, or it was pasted.
    Coach,
    /// The program made it, as part of the same step as the move before.
    Program,
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    pub mv: Move,
    pub by: Mover,
}

impl Played {
    pub const fn is_automatic(&self) -> bool {
        matches!(self.by, Mover::Program)
    }
}

/// A first position and the moves made from it, with unlimited undo and redo.
///
/// Undo replays from the last milestone, so no game needs to know how to take a move back.
#[derive(Clone, Debug)]
pub struct History {
    /// The start, and the position after each [`STRIDE`] of `moves`.
    milestones: Vec<Position>,
    /// Each is legal after those before it. From `made` on, they wait to be redone.
    moves: Vec<Played>,
    /// Before any of `moves`, and after each.
    totals: Vec<Totals>,
    made: usize,
    position: Position,
    /// How many of `moves` are as they were at [`Self::take_unchanged`].
    unchanged: usize,
}

const STRIDE: usize = 256;

impl PartialEq for History {
    fn eq(&self, other: &Self) -> bool {
        (self.start(), &self.moves, self.made) == (other.start(), &other.moves, other.made)
    }
}

impl History {
    pub fn new(start: Position) -> Self {
        let position = start.clone();
        let totals = vec![Totals::at_the_start(&start)];
        Self { position, milestones: vec![start], moves: Vec::new(), totals, made: 0, unchanged: 0 }
    }

    pub fn start(&self) -> &Position {
        &self.milestones[0]
    }

    /// How many moves there are, made and undone.
    pub const fn length(&self) -> usize {
        self.moves.len()
    }

    /// How many of them, from the first, are as they were when this was last asked.
    pub const fn take_unchanged(&mut self) -> usize {
        std::mem::replace(&mut self.unchanged, self.moves.len())
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that led to the current position.
    pub fn made(&self) -> &[Played] {
        &self.moves[..self.made]
    }

    /// They follow from the moves that stand, so undo takes them back.
    pub fn totals(&self) -> Totals {
        self.totals[self.made]
    }

    /// On a table that has a score.
    pub fn points(&self) -> Option<Points> {
        self.points_at(self.made)
    }

    /// The same after so many moves, which may include undone ones.
    pub fn points_at(&self, made: usize) -> Option<Points> {
        self.start().options().scoring().map(|_| self.totals[made].points)
    }

    /// The moves that redo would make.
    pub fn undone(&self) -> &[Played] {
        &self.moves[self.made..]
    }

    /// Whether redo alone would win the game.
    pub fn redoes_to_a_win(&self) -> bool {
        !self.undone().is_empty() && self.position_at(self.length()).is_won()
    }

    /// Makes some moves, and any autoplay after them, as one step. A refusal changes nothing.
    pub fn play(&mut self, moves: &[Move], autoplay: Autoplay) -> Result<(), IllegalMove> {
        let mut trial = self.position.clone();
        for &mv in moves {
            trial.play(mv)?;
        }
        for (index, &mv) in moves.iter().enumerate() {
            self.push(Played { mv, by: if index == 0 { Mover::Player } else { Mover::Program } })?;
        }
        while let Some(mv) = self.position.automatic_move().filter(|_| autoplay == Autoplay::On) {
            self.push(Played { mv, by: Mover::Program })?;
        }
        Ok(())
    }

    /// Makes one move, which ends any chance to redo.
    pub fn push(&mut self, played: Played) -> Result<(), IllegalMove> {
        self.position.check(played.mv)?;
        self.forget_undone();
        self.totals.push(self.totals().after(&self.position, played.mv));
        replay(&mut self.position, played.mv);
        self.moves.push(played);
        self.made += 1;
        if self.made.is_multiple_of(STRIDE) {
            self.milestones.push(self.position.clone());
        }
        Ok(())
    }

    /// Makes the move from this place the start of a step, and says who chose it.
    pub fn credit(&mut self, made: usize, by: Mover) {
        self.moves[made].by = by;
        self.unchanged = self.unchanged.min(made);
    }

    /// Who chose the move from this place, which may be undone.
    pub fn mover_at(&self, made: usize) -> Option<Mover> {
        self.moves.get(made).map(|played| played.by)
    }

    /// Ends any chance to redo.
    pub fn forget_undone(&mut self) {
        self.moves.truncate(self.made);
        self.totals.truncate(self.made + 1);
        self.milestones.truncate(self.made / STRIDE + 1);
        self.unchanged = self.unchanged.min(self.made);
    }

    /// How many moves had been made before the last step, if there is one.
    pub fn before_last_step(&self) -> Option<usize> {
        self.made().iter().rposition(|played| !played.is_automatic())
    }

    /// How many moves will have been made after one redo, if there is one.
    pub fn after_next_step(&self) -> Option<usize> {
        (!self.undone().is_empty()).then(|| self.end_of_step(self.made))
    }

    /// How many moves are made once the step from this place is.
    pub fn end_of_step(&self, made: usize) -> usize {
        made + 1 + self.moves[made + 1..].iter().take_while(|played| played.is_automatic()).count()
    }

    /// How many moves were made at the start, and at the end of each step since.
    pub fn step_ends(&self) -> Vec<usize> {
        (0..=self.made)
            .filter(|&made| self.made().get(made).is_none_or(|next| !next.is_automatic()))
            .collect()
    }

    /// The same, but for each choice. One key may make several moves that autoplay would not.
    pub fn choice_ends(&self) -> Vec<usize> {
        let are_choices = self.map_moves(0..self.made, is_a_choice);
        (0..=self.made).filter(|&made| are_choices.get(made) != Some(&false)).collect()
    }

    /// How many moves are made once the move from this place is, with the autoplay after it.
    pub fn end_of_choice(&self, made: usize) -> usize {
        let rest_of_step = self.map_moves(made + 1..self.end_of_step(made), is_a_choice);
        made + 1 + rest_of_step.iter().take_while(|&&is_a_choice| !is_a_choice).count()
    }

    /// Undoes or redoes until this many moves are made.
    pub fn go_to(&mut self, made: usize) {
        self.position = self.position_at(made);
        self.made = made;
    }

    /// The position after this many moves, which may include undone ones.
    pub fn position_at(&self, made: usize) -> Position {
        let (mut position, from) = if made < self.made || made > self.made + STRIDE {
            (self.milestones[made / STRIDE].clone(), made - made % STRIDE)
        } else {
            (self.position.clone(), self.made)
        };
        for played in &self.moves[from..made] {
            replay(&mut position, played.mv);
        }
        position
    }

    /// The positions from one place to a later one, both included.
    pub fn positions(&self, first: usize, last: usize) -> Vec<Position> {
        let mut positions = self.map_moves(first..last, |before, _| before.clone());
        positions.push(self.position_at(last));
        positions
    }

    /// Those from when so many moves were made up to the present one, by moves or by undoing.
    pub fn positions_since(&self, made: usize) -> Vec<Position> {
        let mut positions = self.positions(made.min(self.made), made.max(self.made));
        if self.made < made {
            positions.reverse();
        }
        positions
    }

    /// What `view` makes of each of these moves, given the position before it.
    pub fn map_moves<T>(
        &self,
        range: std::ops::Range<usize>,
        mut view: impl FnMut(&Position, Played) -> T,
    ) -> Vec<T> {
        let mut position = self.position_at(range.start);
        let viewed = self.moves[range].iter().map(|&played| {
            let seen = view(&position, played);
            replay(&mut position, played.mv);
            seen
        });
        viewed.collect()
    }

    /// Whether the game began with cards out of sight, so that luck has a part in it.
    pub fn hides_cards(&self) -> bool {
        self.start().hidden().is_any()
    }

    /// Whether the stock has cards that have not shown. Full screen tells nothing of those, even
    /// where the rules would let the player look through them.
    pub fn has_undrawn_cards(&self) -> bool {
        let view = self.position.view();
        self.totals().turns == 0 && view.shown(Pile::Stock).len() < view.size(Pile::Stock)
    }

    /// Where a card lies, if it has shown.
    pub fn where_seen(&self, card: Card) -> Option<Spot> {
        let view = self.position.view();
        let has_shown = |spot: &Spot| match spot.pile {
            Pile::Stock if self.has_undrawn_cards() => spot.depth <= view.shown(Pile::Stock).len(),
            _ => true,
        };
        view.find(card).find(has_shown)
    }

    /// The cards that are hidden no longer after so many moves, which may include undone ones.
    pub fn turned_up_by(&self, made: usize) -> CardSet {
        self.start().hidden().without(self.position_at(made).hidden())
    }

    /// The move from this place, in words.
    pub fn describe_at(&self, made: usize) -> String {
        self.position_at(made).describe(self.moves[made].mv)
    }

    /// Whether the move from this place turned up cards that had been hidden.
    pub fn reveals_at(&self, made: usize) -> bool {
        self.position_at(made).hidden() != self.position_at(made + 1).hidden()
    }

    /// In a game with hidden cards, the position just after any were last turned up, unless that
    /// is the present one.
    pub fn start_of_round(&self) -> Option<Position> {
        if !self.hides_cards() {
            return None;
        }
        let hidden = self.position().hidden();
        let places = Vec::from_iter(0..self.made().len());
        let first = places.partition_point(|&made| self.position_at(made).hidden() != hidden);
        places.get(first).map(|&made| self.position_at(made))
    }
}

fn is_a_choice(before: &Position, played: Played) -> bool {
    !played.is_automatic() || before.automatic_move() != Some(played.mv)
}

fn replay(position: &mut Position, mv: Move) {
    position.play(mv).expect("it was legal when it was first made");
}

#[cfg(test)]
mod tests {
    use cardroom_table::Pile::{Cascade, Open};
    use proptest::{prelude::*, sample::Index};

    use super::*;
    use crate::{
        games::FREECELL,
        play::{Options, Start},
        testing,
    };

    #[test]
    fn one_undo_takes_back_a_move_with_its_autoplay() {
        let mut history = History::new(testing::start(FREECELL, 1).position);
        history.play(&[Move::single(Cascade(5), Open(0))], Autoplay::On).unwrap();
        let before = history.position().clone();
        history.play(&[Move::single(Cascade(5), Open(1))], Autoplay::On).unwrap();
        let automatic: Vec<_> = history.made().iter().map(Played::is_automatic).collect();
        assert_eq!(automatic, [false, false, true, true, true]);

        history.go_to(history.before_last_step().unwrap());
        assert_eq!((history.position(), history.after_next_step()), (&before, Some(5)));
    }

    #[test]
    fn a_step_with_a_refused_move_changes_nothing() {
        let mut history = History::new(testing::start(FREECELL, 1).position);
        let mv = Move::single(Cascade(0), Open(0));
        history.play(&[mv], Autoplay::Off).unwrap();
        history.go_to(0);
        let before = history.clone();
        assert!(history.play(&[mv, mv], Autoplay::Off).is_err());
        assert_eq!(history, before);
    }

    fn undoes_and_redoes(table: Options, deal: u64, choices: &[Index]) {
        let mut history = History::new(Start::numbered(table, deal.try_into().unwrap()).position);
        let mut positions = vec![history.position().clone()];
        for choice in choices {
            let moves = history.position().legal_moves();
            if moves.is_empty() {
                break;
            }
            history.play(&[*choice.get(&moves)], Autoplay::On).unwrap();
            positions.push(history.position().clone());
        }
        for position in positions.iter().rev().skip(1) {
            history.go_to(history.before_last_step().unwrap());
            assert_eq!(history.position(), position);
        }
        assert_eq!(history.before_last_step(), None);
        for position in &positions[1..] {
            history.go_to(history.after_next_step().unwrap());
            assert_eq!(history.position(), position);
        }
        assert_eq!(history.after_next_step(), None);
    }

    proptest! {
        #![proptest_config(testing::seeded(30))]

        #[test]
        fn undoing_everything_gives_the_deal_and_redoing_it_the_game(
            deal in 1..1_000_000_u64,
            choices in prop::collection::vec(any::<Index>(), 0..60),
        ) {
            for table in testing::tables() {
                undoes_and_redoes(table, deal, &choices);
            }
        }
    }
}
