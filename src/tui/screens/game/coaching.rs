//! Hints, the live verdict and the rewind.

use cardroom_cards::Card;
use cardroom_table::{CardSet, Move};

use super::GameScreen;
use crate::{
    active::ActiveGame,
    background::Wait,
    coach::{LiveVerdict, NoLine, Rewind},
    play::{Hint, Position, Remark, wording::capitalized},
    settings::{Change, Switch},
    tui::{
        screens::Context,
        widgets::{Message, Tone},
    },
};

/// What the player has asked the coach about one position, and what is being shown.
#[derive(Default)]
pub struct Coaching {
    /// How often the hint key has been pressed. Presses add up while the search runs.
    hint_presses: usize,
    hint: Option<Hint>,
    /// Whether more than the hint's card has been asked for.
    shows_the_move: bool,
    pub wants_rewind: bool,
    /// What the rewind that led to this position said. The table leaves room for it until the next
    /// move, so that no card shifts when a key clears the message.
    rewound: Option<Message>,
    verdict: Option<LiveVerdict>,
    /// The moves on offer that the verdict knows to lose.
    losing: Vec<Move>,
    /// The cards of the move that a rewind or the judge took back.
    pub blamed: CardSet,
    /// The card that it did harm to.
    harmed: Option<Card>,
}

/// A hint that has been asked for so often that it is to be played.
pub struct HintToPlay {
    pub mv: Move,
    /// The presses that are left over for the next position.
    pub presses_left: usize,
}

impl Coaching {
    /// Gives up the hint and the rewind, and says whether there was either.
    pub fn dismiss(&mut self) -> bool {
        let was = std::mem::take(self);
        was.hint_presses > 0 || was.wants_rewind
    }

    pub const fn is_thinking(&self) -> bool {
        self.wants_rewind || (self.hint_presses > 0 && self.hint.is_none())
    }

    pub const fn ask_for_hint(&mut self, presses: usize) {
        self.blamed = CardSet::NONE;
        self.harmed = None;
        self.hint_presses += presses;
    }

    /// Takes in the hint, if one is wanted and has come.
    pub fn follow_hint(
        &mut self,
        game: &mut ActiveGame,
        context: &mut Context,
    ) -> Option<HintToPlay> {
        if self.hint_presses == 0 {
            return None;
        }
        let hint = match game.hint(context.settings.autoplay(), Wait::No)? {
            Ok(hint) => hint,
            Err(why) => {
                self.hint_presses = 0;
                let way_out = " {review} says why, and {rewind} rewinds.";
                let way_out = context.with_keys(if why == NoLine::Lost { way_out } else { "" });
                context.say(Tone::Bad, format!("No hint: {why}.{way_out}"));
                return None;
            }
        };
        // A hint first shows only the card, to leave something to find. With hidden cards it is
        // given whole, and so is a move that a lesson has named.
        let is_whole = game.session().kind().hides_cards() || game.guided_move().is_some();
        let presses_to_play = if is_whole { 2 } else { 3 };
        if let Some(presses_left) = self.hint_presses.checked_sub(presses_to_play) {
            self.hint_presses = 0;
            return Some(HintToPlay { mv: hint.mv, presses_left });
        }
        self.shows_the_move = self.hint_presses + 1 == presses_to_play;
        self.hint = Some(hint);
        None
    }

    /// Takes in the rewind, if one is wanted and has come. Says whether the game has gone back.
    pub fn follow_rewind(&mut self, game: &mut ActiveGame, context: &mut Context) -> bool {
        let rewind = self.wants_rewind.then(|| game.rewind(Wait::No)).flatten();
        let Some(Rewind { post_mortem, story, .. }) = rewind else { return false };
        let has_gone_back = post_mortem.way_back.is_some();
        if has_gone_back {
            self.dismiss();
            context.say(Tone::Question, format!("{} Rewound to just before.", story.text));
            self.rewound.clone_from(&context.message);
        } else {
            context.say(Tone::Plain, story.text);
        }
        if post_mortem.blame.is_some() {
            self.blamed = cards_of(game.session().history().undone()[0].mv, game.position());
        }
        self.wants_rewind = false;
        self.harmed = story.card;
        has_gone_back
    }

    /// Those that its story takes from a table in rows, whose foot has the cards to play.
    pub fn rows_for_rewind(&self, position: &Position, context: &Context) -> u16 {
        let story = self.rewound.as_ref().filter(|_| position.view().shape().is_some());
        story.map_or(0, |it| it.height(context.body().width, &context.theme) - 1)
    }

    /// Marks a move that the judge has taken back, and the card that it did harm to.
    pub fn blame(&mut self, mv: Move, harmed: Option<Card>, position: &Position) {
        self.blamed = cards_of(mv, position);
        self.harmed = harmed;
    }

    /// Asks for the verdict on the position and on the moves that the table offers, if it is on.
    pub fn judge(
        &mut self,
        is_on: bool,
        game: &mut ActiveGame,
        on_offer: impl FnOnce(&Position) -> Vec<Move>,
    ) {
        let is_in_doubt = !game.position().is_won() && game.puzzle().is_none();
        self.verdict = (is_on && is_in_doubt).then(|| game.verdict(Wait::No));
        self.losing = self.verdict.map_or_else(Vec::new, |_| on_offer(game.position()));
        self.losing.retain(|&mv| game.loses(mv, Wait::No));
    }

    pub fn loses(&self, mv: Move) -> bool {
        self.losing.contains(&mv)
    }

    /// The hint's move, once more than its card has been asked for.
    pub fn hinted_move(&self) -> Option<Move> {
        self.hint.as_ref().filter(|_| self.shows_the_move).map(|hint| hint.mv)
    }

    /// The cards that the hint is pointing at.
    pub fn pointed_at(&self, position: &Position) -> CardSet {
        self.hint.as_ref().map_or(CardSet::NONE, |hint| cards_of(hint.mv, position))
    }

    /// The card that the coach is speaking of.
    pub fn named_card(&self) -> Option<Card> {
        self.harmed.or(self.hint.as_ref().and_then(|hint| hint.reason.card))
    }

    pub fn message(&self, position: &Position, context: &Context) -> Option<Message> {
        if self.is_thinking() {
            return Some(Tone::Plain.says("Thinking..."));
        }
        let &Hint { mv, reason: Remark { text: ref reason, .. } } = self.hint.as_ref()?;
        let told = capitalized(&position.describe(mv));
        Some(match position.view().cards_moved(mv).first() {
            Some(card) if !self.shows_the_move => {
                let more = context.with_keys("{hint} again says where.");
                Tone::Good.says(format!("Try {card} - {reason}. {more}"))
            }
            _ if self.loses(mv) => {
                Tone::Question.says(format!("{told} - but the verdict knows that it loses."))
            }
            _ => Tone::Good.says(format!("{told} - {reason}")),
        })
    }

    pub fn verdict_stat(&self, game: &ActiveGame) -> Option<(&'static str, String)> {
        let hides_cards = game.session().history().hides_cards();
        let label = if hides_cards { "seeing all cards: " } else { "verdict " };
        Some((label, self.verdict?.to_string()))
    }

    /// What the hint key would do next. All are one length, so that no other button shifts.
    pub const fn hint_label(&self) -> &'static str {
        match self.hint {
            None => "hint",
            Some(_) if self.shows_the_move => "play",
            Some(_) => "more",
        }
    }
}

/// The cards in view that a move takes.
pub fn cards_of(mv: Move, position: &Position) -> CardSet {
    let cards = position.view().played_by(mv).into_iter();
    cards.filter(|card| card.face.is_some()).map(|card| card.id).collect()
}

impl GameScreen {
    pub(super) const fn shows_verdict(&self, context: &Context) -> bool {
        self.wants_verdict || context.settings.verdict
    }

    /// The key can turn the setting off, but never on.
    pub(super) fn toggle_verdict(&mut self, context: &mut Context) {
        self.wants_verdict = !self.shows_verdict(context);
        let news = match (self.wants_verdict, self.game.position().refusal()) {
            (false, _) => "The verdict is off.",
            (true, Some(refusal)) => &format!("The verdict is on, but {refusal}."),
            (true, None) if self.session().history().hides_cards() => {
                "The verdict is on for this deal. It sees the hidden cards, and counts as help."
            }
            (true, None) => "The verdict is on for this deal, top right. It counts as help.",
        };
        context.say(Tone::Plain, news);
        if context.settings.verdict {
            context.change(Change::Switch(Switch::Verdict, false));
        }
    }
}
