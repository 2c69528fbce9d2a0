//! Hints, the live verdict and the rewind, with their searches off the interface thread.

use cardroom_cards::Card;

use super::{GameScreen, ScreenGame};
use crate::{
    coach::{Hint, Line, NoLine, PostMortem, Standing},
    play::wording::capitalized,
    settings::{Change, Switch},
    task::Task,
    tui::{
        screens::Context,
        widgets::{Message, Tone},
    },
};

/// What the coach has been asked about one position, and has found.
pub struct Coaching<G: ScreenGame> {
    /// How often the hint key has been pressed. Presses add up while the search runs.
    hint_presses: usize,
    hint_search: Option<Task<Result<Line<G>, NoLine>>>,
    standing: Option<Standing>,
    standing_search: Option<Task<Standing>>,
    rewind_search: Option<Task<PostMortem<G::Move>>>,
    /// The cards of the move that a rewind took back.
    pub blamed: Vec<Card>,
}

impl<G: ScreenGame> Default for Coaching<G> {
    fn default() -> Self {
        Self {
            hint_presses: 0,
            hint_search: None,
            standing: None,
            standing_search: None,
            rewind_search: None,
            blamed: Vec::new(),
        }
    }
}

impl<G: ScreenGame> Coaching<G> {
    /// A guess is given whole. A proved hint first shows only the card, to leave something to find.
    const PRESSES_TO_PLAY: usize = if G::PEEKS { 2 } else { 3 };

    /// Gives up the hint and the rewind, and says whether there was either.
    pub fn dismiss(&mut self) -> bool {
        let was_busy = self.hint_presses > 0 || self.rewind_search.is_some();
        *self = Self {
            standing: self.standing,
            standing_search: self.standing_search.take(),
            ..Self::default()
        };
        was_busy
    }
}

impl<G: ScreenGame> GameScreen<G> {
    pub(super) fn ask_for_hint(&mut self) {
        self.mode.put_back();
        self.notes.coaching.blamed.clear();
        self.notes.coaching.hint_presses += 1;
    }

    pub(super) fn toggle_verdict(&mut self, context: &mut Context) {
        let is_on = !context.settings.verdict;
        context.say(
            Tone::Plain,
            match (is_on, G::refusal(self.position().table())) {
                (false, _) => "The verdict is off.".to_owned(),
                (true, Some(refusal)) => format!("The verdict is on, but {refusal}."),
                (true, None) if G::PEEKS => {
                    "The verdict is on, top right. It is looking at the deck, and counts as help."
                        .to_owned()
                }
                (true, None) => "The verdict is on, top right. It counts as help.".to_owned(),
            },
        );
        context.change(Change::Switch(Switch::Verdict, is_on));
    }

    pub(super) fn ask_for_rewind(&mut self, context: &Context) {
        self.notes.coaching.rewind_search = Some(context.start(self.game.ask_for_rewind()));
    }

    /// Takes in the answers that have come, and starts the searches that are wanted.
    pub(super) fn coach(&mut self, context: &mut Context) {
        self.follow_hints(context);
        if let Some(post_mortem) = Task::finish(&mut self.notes.coaching.rewind_search) {
            self.rewind(&post_mortem, context);
        }
        let coaching = &mut self.notes.coaching;
        coaching.standing = Task::finish(&mut coaching.standing_search).or(coaching.standing);
        if !context.settings.verdict || self.game.position().is_won() {
            coaching.standing = None;
            coaching.standing_search = None;
        } else if coaching.standing.is_none() && coaching.standing_search.is_none() {
            coaching.standing_search = Some(context.start(self.game.ask_for_verdict()));
        }
    }

    fn follow_hints(&mut self, context: &mut Context) {
        match Task::finish(&mut self.notes.coaching.hint_search) {
            Some(Ok(line)) => self.game.follow_hints(line),
            Some(Err(why)) => {
                self.notes.coaching.hint_presses = 0;
                let way_out = if why == NoLine::Lost {
                    context.with_keys(" {rewind} rewinds.")
                } else {
                    String::new()
                };
                context.say(Tone::Bad, format!("No hint: {why}.{way_out}"));
            }
            None => {}
        }
        while let presses @ 1.. = self.notes.coaching.hint_presses
            && self.notes.coaching.hint_search.is_none()
        {
            let autoplay = self.autoplay(context);
            let search = self.game.ask_for_hint(autoplay);
            self.notes.coaching.hint_search = search.map(|search| context.start(search));
            let rest = presses.checked_sub(Coaching::<G>::PRESSES_TO_PLAY);
            let Some((rest, mv)) = rest.zip(self.hint().map(|hint| hint.mv)) else { break };
            self.play(Ok(vec![mv]), context);
            self.notes.coaching.hint_presses = if self.game.position().is_won() { 0 } else { rest };
        }
    }

    fn rewind(&mut self, post_mortem: &PostMortem<G::Move>, context: &mut Context) {
        if !self.game.rewind(post_mortem) {
            return context.say(Tone::Plain, &post_mortem.story);
        }
        self.position_changed();
        if post_mortem.instead.is_some() {
            self.notes.coaching.blamed = self.cards_of(self.game.history().undone()[0].mv);
        }
        context.say(Tone::Question, format!("{} Rewound to just before.", post_mortem.story));
    }

    fn hint(&self) -> Option<&Hint<G::Move>> {
        self.game.hint().filter(|_| self.notes.coaching.hint_presses > 0)
    }

    /// The hint's move, once more than its card has been asked for.
    pub(super) fn hinted_move(&self) -> Option<G::Move> {
        self.hint()
            .filter(|_| self.notes.coaching.hint_presses + 1 >= Coaching::<G>::PRESSES_TO_PLAY)
            .map(|hint| hint.mv)
    }

    /// The cards that the coach is pointing at.
    pub(super) fn pointed_at(&self) -> Vec<Card> {
        self.hint().map(|hint| self.cards_of(hint.mv)).unwrap_or_default()
    }

    /// The cards in view that a move takes.
    pub(super) fn cards_of(&self, mv: G::Move) -> Vec<Card> {
        if G::reveals(mv) { Vec::new() } else { self.position().cards_moved(mv) }
    }

    pub(super) fn coach_message(&self, context: &Context) -> Option<Message> {
        if self.notes.coaching.hint_search.is_some() || self.notes.coaching.rewind_search.is_some()
        {
            return Some(Tone::Plain.says("Thinking..."));
        }
        let Hint { mv, reason } = self.hint()?;
        let position = self.game.position();
        Some(Tone::Good.says(match self.hinted_move() {
            Some(_) => format!("{} - {reason}", capitalized(&position.describe(*mv))),
            None => format!(
                "Try {} - {}",
                position.cards_moved(*mv)[0],
                context.with_keys("{hint} again says where.")
            ),
        }))
    }

    pub(super) fn verdict_figure(&self) -> Option<(&'static str, String)> {
        let standing = self.notes.coaching.standing.or(self
            .notes
            .coaching
            .standing_search
            .as_ref()
            .map(|_| Standing::NotKnown))?;
        Some((if G::PEEKS { "seeing the deck: " } else { "verdict " }, standing.words().to_owned()))
    }

    /// What the hint key would do next. All are one length, so that no other button shifts.
    pub(super) fn hint_label(&self) -> &'static str {
        match (self.hint(), self.hinted_move()) {
            (None, _) => "hint",
            (_, None) => "more",
            _ => "play",
        }
    }
}
