//! Turns steps into the moves that a player makes.

use cardroom_cards::Card;
use cardroom_klondike::{CASCADES, Klondike};
use cardroom_table::{Game, Hand, Move, Pile, Spot, Target};

use super::{
    cards::{Id, card},
    plays::{Lister, Step, Which},
    position::{Layout, Position},
};

/// A step from a game as it stands.
#[derive(Clone, Debug)]
pub struct Choice {
    pub step: Step,
    draws: usize,
    /// Those that go home or come back first.
    riders: Vec<Id>,
}

impl Choice {
    pub fn all(game: &Klondike, layout: &Layout) -> Vec<Self> {
        let mut lister = Lister::default();
        let mut steps = Vec::new();
        lister.list(&Position::of(game), layout, Which::All, &mut steps);
        let drawable = game.table().drawable();
        let choices = steps.into_iter().map(|step| {
            let drawn = drawable.iter().find(|&&(it, _)| it == card(step.play.card));
            let riders = lister.way_to(step.home);
            Self { step, draws: drawn.map_or(0, |&(_, draws)| draws), riders }
        });
        choices.collect()
    }

    /// The step by the shortest way from where the riders now are, given a position that differs
    /// from the game's only in them.
    pub fn of(step: Step, position: &Position, game: &Klondike, layout: &Layout) -> Option<Self> {
        let mut lister = Lister::default();
        let mut result = |step| lister.highest(position.after(step, &Layout::EMPTY)).key();
        let wanted = result(step);
        let choices = Self::all(game, layout).into_iter();
        choices.filter(|it| it.step.play == step.play).min_by_key(|it| result(it.step) != wanted)
    }

    /// About how many moves lead up to its play.
    pub fn preparation(&self) -> usize {
        self.draws + self.riders.len()
    }

    /// Only the last of them can turn up a card.
    pub fn moves(&self, game: &Klondike) -> Vec<Move> {
        let mut line = Line::from(game);
        for _ in 0..self.draws {
            line.make(Move::Deal);
        }
        line.move_riders(&self.riders);
        let play = self.step.play;
        if play.goes_home {
            line.send_home(card(play.card))
        } else {
            line.send_across(card(play.card))
        }
        line.moves
    }
}

/// The moves that get as many riders home as can be.
pub fn way_to_highest(game: &Klondike) -> Vec<Move> {
    let mut lister = Lister::default();
    let highest = lister.highest(Position::of(game));
    let mut line = Line::from(game);
    line.move_riders(&lister.way_to(highest.home));
    line.moves
}

/// Some moves, and the position that they lead to.
pub struct Line {
    pub game: Klondike,
    pub moves: Vec<Move>,
}

impl From<&Klondike> for Line {
    fn from(game: &Klondike) -> Self {
        Self { game: game.clone(), moves: Vec::new() }
    }
}

impl Line {
    /// Plays on until it `is_done`, or it can `choose` no moves. It makes every move that
    /// autoplay would, so the line is the same with autoplay as without.
    pub fn play(
        game: &Klondike,
        is_done: impl Fn(&Klondike) -> bool,
        mut choose: impl FnMut(&Klondike) -> Vec<Move>,
    ) -> Self {
        let mut line = Self::from(game);
        let mut planned = Vec::new().into_iter();
        while !is_done(&line.game) {
            if let Some(mv) = line.game.automatic_move() {
                line.make(mv);
                planned = Vec::new().into_iter();
            } else if let Some(mv) = planned.next() {
                line.make(mv);
            } else {
                planned = choose(&line.game).into_iter();
                if planned.len() == 0 {
                    break;
                }
            }
        }
        line
    }

    fn make(&mut self, mv: Move) {
        self.game.play(mv).expect("the solver's rules are the game's");
        self.moves.push(mv);
    }

    fn spot_of(&self, card: Card) -> Spot {
        self.game.find(card).expect("only a card in view is played")
    }

    fn move_riders(&mut self, riders: &[Id]) {
        for rider in riders.iter().copied().map(card) {
            match self.spot_of(rider).pile {
                Pile::Foundation(_) => self.send_across(rider),
                _ => self.send_home(rider),
            }
        }
    }

    fn send_home(&mut self, card: Card) {
        let Spot { pile: from, depth } = self.spot_of(card);
        if depth > 1 {
            self.carry(from, depth - 1);
        }
        self.make(self.game.infer(Hand::of(from), Target::Home).expect("it is next for home"));
    }

    fn send_across(&mut self, card: Card) {
        let Spot { pile, depth } = self.spot_of(card);
        self.carry(pile, depth);
    }

    /// To the first cascade that takes the cards.
    fn carry(&mut self, from: Pile, count: usize) {
        let mut moves = CASCADES.into_iter().map(|to| Move::Carry { from, to, count });
        self.make(moves.find(|&mv| self.game.check(mv).is_ok()).expect("there is room for them"));
    }
}
