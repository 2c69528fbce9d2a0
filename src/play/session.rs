use std::time::Duration;

use cardroom_cards::Card;
use cardroom_table::{CardSet, IllegalMove, Move, Role, SeenCard, Status};
use jiff::civil::Date;

use super::{
    Autoplay, GameId, Help, HelpUsed, History, Kind, Mover, Origin, Outcome, Played, Position,
    Score, Start, TableId, wording,
};

/// One game, from its deal on.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    id: GameId,
    origin: Origin,
    history: History,
    time: Duration,
    help: HelpUsed,
    /// For a daily deal, the player's date when it was dealt.
    begun: Option<Date>,
}

/// A game that is not won, as a menu offers it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub score: Score,
    origin: Origin,
    pub is_in_progress: bool,
}

impl Summary {
    /// Such as `deal 1, draw 3, 12 moves, 0:41`.
    pub fn line(&self, with_time: bool) -> String {
        self.line_with(self.score.table.describe(), with_time)
    }

    pub fn line_without_table(&self, with_time: bool) -> String {
        self.line_with(None, with_time)
    }

    fn line_with(&self, table: Option<String>, with_time: bool) -> String {
        let moves = wording::count(self.score.moves, "move");
        let time = with_time.then(|| wording::clock(self.score.time));
        let parts = [Some(self.origin.to_string()), table, Some(moves), time];
        wording::joined(parts.into_iter().flatten(), ", ")
    }
}

impl Session {
    pub fn new(start: Start) -> Self {
        Self {
            id: GameId::random(),
            origin: start.origin,
            history: History::new(start.position),
            time: Duration::ZERO,
            help: HelpUsed::default(),
            begun: None,
        }
    }

    pub const fn restore(
        id: GameId,
        origin: Origin,
        history: History,
        time: Duration,
        help: HelpUsed,
    ) -> Self {
        Self { id, origin, history, time, help, begun: None }
    }

    pub const fn id(&self) -> GameId {
        self.id
    }

    pub const fn kind(&self) -> Kind {
        self.position().kind()
    }

    pub fn table_id(&self) -> TableId {
        self.position().options().id()
    }

    pub const fn origin(&self) -> &Origin {
        &self.origin
    }

    pub const fn help(&self) -> HelpUsed {
        self.help
    }

    pub const fn take_help(&mut self, help: Help) {
        self.help.add(help);
    }

    /// Takes on help that was had elsewhere.
    pub const fn add_help(&mut self, help: HelpUsed) {
        self.help = self.help.and(help);
    }

    pub const fn begun(&self) -> Option<Date> {
        self.begun
    }

    pub const fn set_begun(&mut self, date: Option<Date>) {
        self.begun = date;
    }

    pub fn score(&self) -> Score {
        let position = self.position();
        Score {
            kind: self.kind(),
            outcome: match position.status() {
                Status::Won => Outcome::Won,
                Status::OutOfMoves => Outcome::Lost,
                Status::Playing => Outcome::Unfinished,
            },
            deal: self.origin.number(),
            pick: Some(self.origin.pick()),
            table: self.table_id(),
            moves: self.move_count(),
            time: self.time,
            cards_left: position.cards_left(),
            points: self.history.points(),
            help: self.help,
            begun: self.begun,
        }
    }

    pub fn summary(&self) -> Option<Summary> {
        let is_in_progress = self.is_in_progress();
        let summary = Summary { score: self.score(), origin: self.origin.clone(), is_in_progress };
        (!self.position().is_won()).then_some(summary)
    }

    pub fn start(&self) -> Start {
        Start { origin: self.origin.clone(), position: self.history.start().clone() }
    }

    pub const fn history(&self) -> &History {
        &self.history
    }

    /// See [`History::take_unchanged`].
    pub const fn take_unchanged(&mut self) -> usize {
        self.history.take_unchanged()
    }

    pub const fn position(&self) -> &Position {
        self.history.position()
    }

    /// The deal and any unusual table, such as `deal 617, 2 opens`.
    pub fn title(&self) -> String {
        self.table_id().describe_after(&self.origin)
    }

    /// Autoplayed cards count too, so that the setting does not change a game's length.
    pub fn move_count(&self) -> usize {
        self.history.made().len()
    }

    /// How many of the moves the program made.
    pub fn automatic_count(&self) -> usize {
        self.history.made().iter().filter(|played| played.is_automatic()).count()
    }

    pub const fn time(&self) -> Duration {
        self.time
    }

    /// Whether any move was made, even one since undone.
    pub fn is_begun(&self) -> bool {
        self.move_count() > 0 || !self.history.undone().is_empty()
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_begun() && self.position().status() == Status::Playing
    }

    /// Whether the other is a copy of this game, with the same moves, whether made or undone.
    pub fn has_line_of(&self, other: &Self) -> bool {
        let line = |game: &Self| {
            Vec::from_iter(game.history.made().iter().chain(game.history.undone()).map(|it| it.mv))
        };
        self.id == other.id && line(self) == line(other)
    }

    /// Redoes every move.
    pub fn go_to_the_end(&mut self) {
        self.history.go_to(self.history.length());
    }

    /// Whether it has been won, even if that is undone for now.
    pub fn has_been_won(&self) -> bool {
        self.position().is_won() || self.history.redoes_to_a_win()
    }

    /// The clock runs from the first move to the last, and not while a win is looked back over.
    pub fn is_clock_running(&self) -> bool {
        self.is_in_progress() && !self.has_been_won()
    }

    pub fn pass_time(&mut self, time: Duration) {
        if self.is_clock_running() {
            self.time = self.time.saturating_add(time);
        }
    }

    pub fn play(&mut self, moves: &[Move], autoplay: Autoplay) -> Result<(), IllegalMove> {
        let seen = self.seen_cards();
        self.history.play(moves, autoplay)?;
        self.note_peek_at(seen);
        Ok(())
    }

    /// The hidden cards that its moves turn up, made or undone.
    pub fn seen_cards(&self) -> CardSet {
        self.history.turned_up_by(self.history.length())
    }

    /// Looking back over a win is no peek, but playing on another way with its cards known is.
    fn note_peek_at(&mut self, seen: CardSet) {
        if seen.overlaps(self.position().hidden()) {
            self.help.add(Help::Peek);
        }
    }

    /// Notes that the step from this place was the coach's choice.
    pub fn credit_the_coach(&mut self, made: usize) {
        self.history.credit(made, Mover::Coach);
    }

    /// Goes back until `made` moves are made, and then makes these, which are legal from there.
    pub fn follow(&mut self, made: usize, moves: &[Played], help: Help) {
        let seen = self.seen_cards();
        self.go_back_to(made);
        self.help.add(help);
        for &played in moves {
            self.history.push(played).expect("the caller replayed them");
        }
        self.note_peek_at(seen);
    }

    /// Takes back the last step, and says what it was.
    pub fn undo(&mut self) -> Option<String> {
        let undone = self.last_step()?;
        self.go_back_to(self.history.before_last_step()?);
        Some(undone)
    }

    /// Undoes until this many moves are made, so that the rest cannot be redone.
    pub fn take_back_for_good(&mut self, made: usize) {
        self.go_back_to(made);
        self.history.forget_undone();
    }

    /// Makes moves that are legal from here, as part of the last step.
    pub fn play_out(&mut self, moves: &[Move]) {
        for &mv in moves {
            let played = Played { mv, by: Mover::Program };
            self.history.push(played).expect("the caller replayed them");
        }
    }

    /// Undoes until this many moves are made. A step that this ends within becomes two.
    pub fn go_back_to(&mut self, made: usize) {
        if self.is_a_peek(made) {
            self.help.add(Help::Peek);
        }
        if self.history.mover_at(made) == Some(Mover::Program) {
            self.history.credit(made, Mover::Player);
        }
        self.history.go_to(made);
    }

    /// Whether going back so far hides a card that has been seen. A win has no secrets left.
    fn is_a_peek(&self, made: usize) -> bool {
        self.history.hides_cards()
            && self.history.position_at(made).hidden() != self.position().hidden()
            && !self.has_been_won()
    }

    /// Whether an undo would be the game's first peek.
    pub fn would_undo_peek(&self) -> bool {
        let before = self.history.before_last_step();
        !self.help.has(Help::Peek) && before.is_some_and(|made| self.is_a_peek(made))
    }

    /// Makes the next undone step again, and says what it was.
    pub fn redo(&mut self) -> Option<String> {
        self.history.go_to(self.history.after_next_step()?);
        self.last_step()
    }

    /// The cards that the player moved in the last step.
    pub fn last_moved(&self) -> Vec<SeenCard> {
        let Some(step) = self.history.before_last_step() else { return Vec::new() };
        self.history.position_at(step).view().played_by(self.history.made()[step].mv)
    }

    /// The cards that went home by themselves in the last step.
    pub fn last_autoplayed(&self) -> Vec<Card> {
        let first = self.history.before_last_step().map_or(0, |step| step + 1);
        let cards = |before: &Position, it: Played| before.view().cards_moved(it.mv);
        self.history.map_moves(first..self.move_count(), cards).concat()
    }

    /// The move that the player made in the last step, in words.
    pub fn last_move(&self) -> Option<String> {
        Some(self.history.describe_at(self.history.before_last_step()?))
    }

    /// The last step in words, such as `8♠ onto 9♥, then A♣ and 2♣ home`.
    pub fn last_step(&self) -> Option<String> {
        let first = self.last_move()?;
        let others = self.last_autoplayed();
        if others.is_empty() {
            return Some(first);
        }
        let others = wording::list_or_count(&others);
        let fate = if self.position().view().uses(Role::Discards) { "too" } else { "home" };
        Some(format!("{first}, then {others} {fate}"))
    }
}
