use cardroom_cards::{Card, Deck};
use cardroom_protocol::{Ending, Error, Words};
use cardroom_table::{
    Building, CardSet, Discard, Hand, IllegalMove, Move, Notation, Passes, Pile, Setup, SetupError,
    Spot, Status, Table, Target, Unmarked, View,
};

use super::{
    Coaching, Kind, Options, Patience, TextDialogue,
    description::{Twins, in_words},
};

/// A position of any game, as every layer above the games has it: its rules, and its [`View`].
///
/// Most methods are those of [`Game`](cardroom_table::Game). The one that it keeps back is the
/// table, so that nothing that draws, speaks or exports can reach a hidden card.
#[derive(Clone, Debug)]
pub struct Position {
    options: Options,
    game: Box<dyn Patience>,
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.options == other.options && self.game.table() == other.game.table()
    }
}

impl Eq for Position {}

impl Position {
    pub fn new(options: Options, game: impl Patience + 'static) -> Self {
        Self { options, game: Box::new(game) }
    }

    pub fn deal(options: Options, deck: &Deck) -> anyhow::Result<Self> {
        Ok(Self { options, game: (options.kind().deal)(options, deck)? })
    }

    /// The position that some cards are laid out in, if they are one.
    pub fn set_up(options: Options, setup: Setup) -> Result<Self, SetupError> {
        let mut position = options.sample();
        setup.lay_out(&mut *position.game).map(|()| position)
    }

    pub const fn options(&self) -> Options {
        self.options
    }

    pub const fn kind(&self) -> Kind {
        self.options.kind()
    }

    pub fn view(&self) -> View<'_> {
        self.game.view()
    }

    /// Every card, for writing out the start of a game. Clippy refuses any other use.
    pub fn peek(&self) -> &Table {
        self.game.table()
    }

    /// A position that looks the same, and whose hidden cards lie in an order that says nothing.
    #[must_use]
    pub fn as_seen(&self) -> Self {
        let mut seen = self.clone();
        seen.game.table_mut().forget_hidden();
        seen
    }

    pub fn coach(&self) -> Option<Coaching<'_>> {
        self.game.coach()
    }

    pub fn hidden(&self) -> CardSet {
        self.view().hidden()
    }

    pub fn cards_left(&self) -> usize {
        self.view().cards_left()
    }

    /// As in `2 of 3`. A single pass is worth telling only in a game whose other tables have more.
    pub fn pass(&self) -> Option<String> {
        match self.view().stock().passes {
            Passes::Limited { now, all } if all > 1 || self.kind().offers_a_limit() => {
                Some(format!("{now} of {all}"))
            }
            _ => None,
        }
    }

    pub fn fingerprint(&self) -> u64 {
        self.game.fingerprint()
    }

    pub fn building(&self) -> Building {
        self.game.building()
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    pub fn is_won(&self) -> bool {
        self.game.is_won()
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        self.game.legal_moves()
    }

    pub fn automatic_move(&self) -> Option<Move> {
        self.game.automatic_move()
    }

    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.game.check(mv)
    }

    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.game.play(mv)
    }

    /// The position that a legal move leads to, before any autoplay.
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        next.play(mv).expect("the move is legal");
        next
    }

    /// If whole runs go home on the way to the next position, the table just before they do.
    pub fn before_runs_leave(&self, next: &Self) -> Option<Self> {
        if next.view().runs_made() <= self.view().runs_made() {
            return None;
        }
        let mv = self.legal_moves().into_iter().find(|&mv| self.after(mv) == *next)?;
        let mut landed = self.clone();
        landed.game.table_mut().make(mv);
        Some(landed)
    }

    #[must_use]
    pub fn after_autoplay(mut self) -> Self {
        self.game.autoplay();
        self
    }

    /// Whether some moves are all legal from here, and win.
    pub fn is_won_by(&self, moves: &[Move]) -> bool {
        self.game.clone().wins_by(moves)
    }

    /// Whether a legal move turns up a hidden card.
    pub fn reveals(&self, mv: Move) -> bool {
        self.after(mv).hidden() != self.hidden()
    }

    pub fn check_source(&self, pile: Pile) -> Result<Card, IllegalMove> {
        self.game.check_source(pile)
    }

    pub fn run_length(&self, pile: Pile) -> usize {
        self.game.run_length(pile)
    }

    pub fn movable(&self, card: Card) -> Vec<Spot> {
        self.game.movable(card)
    }

    pub fn infer(&self, hand: Hand, target: Target) -> Result<Move, IllegalMove> {
        self.game.infer(hand, target)
    }

    pub fn obvious_move(&self, hand: Hand) -> Result<Move, IllegalMove> {
        self.game.obvious_move(hand)
    }

    pub fn goes_alone(&self, card: Card) -> bool {
        self.game.goes_alone(card)
    }

    pub fn discard(&self, how: Discard, from: Option<Pile>) -> Result<Move, IllegalMove> {
        self.game.discard(how, from)
    }

    pub fn describe(&self, mv: Move) -> String {
        self.game.describe(mv)
    }

    /// The same for a narrow list, where a twin is not worth telling apart.
    pub fn describe_briefly(&self, mv: Move) -> String {
        if self.view().has_twins() {
            in_words(&*self.game, mv, Twins::Alike)
        } else {
            self.describe(mv)
        }
    }

    pub fn play_and_write(&mut self, moves: &[Move]) -> Result<String, IllegalMove> {
        self.game.play_and_write(moves)
    }

    pub fn notation(&self, mv: Move) -> String {
        let mut text = String::new();
        self.game.write_move(mv, &mut text);
        text
    }

    pub fn read_move(&self, word: &str) -> Result<Move, IllegalMove> {
        self.game.read_move(word)
    }

    /// The same for a word in the [`Notation`] that goes from pile to pile.
    pub fn read_notation(&self, word: &str, unmarked: Unmarked) -> Result<Move, IllegalMove> {
        Notation::read(&*self.game, word)?.resolve(&*self.game, unmarked)
    }

    /// Whether a word is in that notation, and the game uses it.
    pub fn is_notation(&self, word: &str) -> bool {
        self.kind().has_boards() && Notation::read(&*self.game, word).is_ok()
    }

    pub fn play_text(&mut self, dialogue: &mut TextDialogue) -> Result<Ending, Error> {
        self.game.play_text(dialogue)
    }

    pub fn read_command(
        &self,
        word: &str,
        rest: &mut Words<&mut &[u8]>,
    ) -> Option<Result<Move, IllegalMove>> {
        self.game.read_command(word, rest)
    }
}
