use cardroom_cards::Card;

use crate::{
    Building, Discard, Hand, IllegalMove, Move, Notation, Pile, SetupError, Spot, Table, Target,
    Unmarked, View, inference,
};

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// At least one move is legal.
    Playing,
    /// The table is cleared.
    Won,
    /// Cards remain, and no move is legal or none can lead anywhere.
    OutOfMoves,
}

/// A position in a patience game: a table, and the rules that change it.
///
/// Everything follows from its [`Building`], so a game overrides only what it does differently.
pub trait Game {
    /// Every card, hidden or not.
    fn table(&self) -> &Table;

    /// The same, to be changed.
    fn table_mut(&mut self) -> &mut Table;

    /// How it builds on its cascades.
    fn building(&self) -> Building;

    /// Checks a move without making it.
    #[inline(always)]
    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.building().check(self.view(), mv)
    }

    /// Makes a move that has been checked, with whatever the rules have follow from it.
    #[inline(always)]
    fn make(&mut self, mv: Move) {
        self.table_mut().make(mv);
    }

    /// Every move that [`check`](Self::check) accepts: pile by pile, and then the deal.
    fn legal_moves(&self) -> Vec<Move> {
        carries_and_deal(self).collect()
    }

    /// Whether the table is cleared.
    fn is_won(&self) -> bool {
        self.view().cards_left() == 0
    }

    /// Whether no move is legal, or none can lead anywhere.
    fn is_out_of_moves(&self) -> bool {
        // Finding one carry is far quicker than listing every move, in a game that has any.
        let can_carry =
            self.building() != Building::NONE && carries_and_deal(self).next().is_some();
        !can_carry && self.legal_moves().is_empty()
    }

    /// A move that can do no harm, and so may be made for the player.
    fn automatic_move(&self) -> Option<Move> {
        None
    }

    /// Checks that a game could have come to cards that were laid out by hand.
    fn check_setup(&self) -> Result<(), SetupError> {
        Ok(())
    }

    /// The top card of a pile, if it may be picked up.
    fn check_source(&self, pile: Pile) -> Result<Card, IllegalMove> {
        self.building().check_source(self.view(), pile)
    }

    /// How many cards on top of a pile belong together, and so can be picked up.
    fn run_length(&self, pile: Pile) -> usize {
        self.building().run_length(self.view(), pile)
    }

    /// Where each card with this face lies that can be picked up, with any on it.
    fn movable(&self, card: Card) -> Vec<Spot> {
        let can_move =
            |it: &Spot| self.check_source(it.pile).is_ok() && it.depth <= self.run_length(it.pile);
        self.view().find(card).filter(can_move).collect()
    }

    /// The legal move that puts a hand on a target, with the number of cards worked out.
    fn infer(&self, hand: Hand, target: Target) -> Result<Move, IllegalMove> {
        inference::infer(self, hand, target)
    }

    /// The move that a hand makes when the player names no target.
    fn obvious_move(&self, hand: Hand) -> Result<Move, IllegalMove> {
        inference::obvious_move(self, hand)
    }

    /// Whether a card has nothing to choose: to name it is to make its [obvious move](Self::obvious_move).
    fn goes_alone(&self, _card: Card) -> bool {
        false
    }

    /// The legal move that discards the top of a pile in some way, or of the first pile that can.
    fn discard(&self, _how: Discard, _from: Option<Pile>) -> Result<Move, IllegalMove> {
        Err(IllegalMove::NoDiscards)
    }

    /// Adds a legal move to some text, in the game's notation.
    #[inline(always)]
    fn write_move(&self, mv: Move, text: &mut String) {
        match self.view().shape() {
            Some(_) => self.view().write_by_name(mv, text),
            None => Notation::of(self, mv).write(text).expect("a string takes any text"),
        }
    }

    /// The move that a word of notation stands for. It may still be refused.
    fn read_move(&self, word: &str) -> Result<Move, IllegalMove> {
        match self.view().shape() {
            Some(_) => self.view().read_by_name(word),
            None => Notation::read(self, word)?.resolve(self, Unmarked::OneCard),
        }
    }

    /// What the player may know.
    fn view(&self) -> View<'_> {
        self.table().view()
    }

    /// Makes a move. A refused move changes nothing.
    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv).map(|()| self.make(mv))
    }

    /// Makes some moves, and gives them in the game's notation.
    // What it calls is inlined whole, since `solve` replays millions of moves.
    fn play_and_write(&mut self, moves: &[Move]) -> Result<String, IllegalMove> {
        let mut text = String::with_capacity(4 * moves.len());
        for &mv in moves {
            self.check(mv)?;
            self.write_move(mv, &mut text);
            text.push(' ');
            self.make(mv);
        }
        text.pop();
        Ok(text)
    }

    /// Makes some moves, and says whether they were all legal and have won.
    fn wins_by(&mut self, moves: &[Move]) -> bool {
        moves.iter().all(|&mv| self.play(mv).is_ok()) && self.is_won()
    }

    /// Whether the game goes on.
    fn status(&self) -> Status {
        if self.is_won() {
            Status::Won
        } else if self.is_out_of_moves() {
            Status::OutOfMoves
        } else {
            Status::Playing
        }
    }

    /// The position that a legal move leads to, before any autoplay.
    #[must_use]
    fn after(&self, mv: Move) -> Self
    where
        Self: Clone,
    {
        let mut next = self.clone();
        next.play(mv).expect("the move is legal");
        next
    }

    /// The same for several moves.
    #[must_use]
    fn after_all(&self, moves: &[Move]) -> Self
    where
        Self: Clone,
    {
        let mut end = self.clone();
        for &mv in moves {
            end.play(mv).expect("the move is legal");
        }
        end
    }

    /// Whether a legal move turns up a hidden card.
    fn reveals(&self, mv: Move) -> bool
    where
        Self: Clone,
    {
        self.after(mv).view().hidden() != self.view().hidden()
    }

    /// Each of some legal moves, after the position that it is made in.
    fn with_positions(&self, moves: &[Move]) -> Vec<(Self, Move)>
    where
        Self: Clone,
    {
        let mut position = self.clone();
        let steps = moves.iter().map(|&mv| {
            let next = position.after(mv);
            (std::mem::replace(&mut position, next), mv)
        });
        steps.collect()
    }

    /// Makes every automatic move there is.
    fn autoplay(&mut self) {
        while let Some(mv) = self.automatic_move() {
            self.play(mv).expect("autoplay is legal");
        }
    }
}

/// The legal ones. A large table has very many, so they are found only as they are needed.
fn carries_and_deal<G: Game + ?Sized>(game: &G) -> impl Iterator<Item = Move> {
    let view = game.view();
    let hands =
        view.piles().flat_map(|from| (1..=game.run_length(from)).map(move |count| (from, count)));
    let carries = hands
        .flat_map(move |(from, count)| view.piles().map(move |to| Move::Carry { from, to, count }));
    carries.chain([Move::Deal]).filter(|&mv| game.check(mv).is_ok())
}
