//! Hints, the live verdict and the rewind, with their searches off the interface thread.

use cardroom_cards::Card;

use super::{TableGame, TableScreen};
use crate::{
    coach::{Hint, Line, NoLine, PostMortem, Standing},
    play::{Help, wording::capitalized},
    settings::{Change, Switch},
    tui::{
        screens::Context,
        task::Task,
        widgets::{Message, Tone},
    },
};

/// All that is about the current position, and so is dropped when that changes.
pub struct Coaching<G: TableGame> {
    /// How often the hint key has been pressed. Presses add up while the search runs.
    hint_presses: usize,
    hint_search: Option<Task<Result<Line<G>, NoLine>>>,
    standing: Option<Standing>,
    standing_search: Option<Task<Standing>>,
    rewind_search: Option<Task<PostMortem>>,
    /// The cards of the move that a rewind took back.
    blamed: Vec<Card>,
}

impl<G: TableGame> Default for Coaching<G> {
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

impl<G: TableGame> Coaching<G> {
    /// A guess is given whole. A proved hint first shows only the card, to leave something to find.
    const PRESSES_TO_PLAY: usize = if G::PEEKS { 2 } else { 3 };

    pub const fn is_searching(&self) -> bool {
        self.hint_search.is_some() || self.standing_search.is_some() || self.rewind_search.is_some()
    }

    /// Gives up the hint and the rewind, and says whether there was either.
    pub fn dismiss(&mut self) -> bool {
        let was_busy = self.hint_presses > 0 || self.rewind_search.is_some();
        (self.hint_presses, self.hint_search, self.rewind_search) = (0, None, None);
        self.blamed.clear();
        was_busy
    }
}

impl<G: TableGame> TableScreen<G> {
    pub(super) fn ask_for_hint(&mut self) {
        self.session.take_help(Help::Hint);
        (self.hand, self.coaching.hint_presses) = (None, self.coaching.hint_presses + 1);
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

    pub(super) fn ask_for_rewind(&mut self) {
        self.session.take_help(Help::Rewind);
        let history = self.session.history().clone();
        self.coaching.rewind_search =
            Some(Task::start(move |cancel| PostMortem::of(&history, cancel)));
    }

    /// Takes in the answers that have come, and starts the searches that are wanted.
    pub(super) fn coach(&mut self, context: &mut Context) {
        self.follow_hints(context);
        if let Some(post_mortem) = Task::finish(&mut self.coaching.rewind_search) {
            self.rewind(&post_mortem, context);
        }
        let coaching = &mut self.coaching;
        coaching.standing = Task::finish(&mut coaching.standing_search).or(coaching.standing);
        if !context.settings.verdict || self.session.position().is_won() {
            (coaching.standing, coaching.standing_search) = (None, None);
        } else if coaching.standing.is_none() && coaching.standing_search.is_none() {
            let (start, position) =
                (self.session.history().start().clone(), self.session.position().clone());
            coaching.standing_search =
                Some(Task::start(move |cancel| Standing::of(&start, &position, cancel)));
            self.session.take_help(Help::Verdict);
        }
    }

    fn follow_hints(&mut self, context: &mut Context) {
        match Task::finish(&mut self.coaching.hint_search) {
            Some(Ok(line)) => self.line = line,
            Some(Err(why)) => {
                self.coaching.hint_presses = 0;
                let way_out = if why == NoLine::Lost {
                    context.with_keys(" {rewind} rewinds.")
                } else {
                    String::new()
                };
                context.say(Tone::Bad, format!("No hint: {why}.{way_out}"));
            }
            None => {}
        }
        while let Some(rest) =
            self.coaching.hint_presses.checked_sub(Coaching::<G>::PRESSES_TO_PLAY)
            && let Some(mv) = self.hint().map(|hint| hint.mv)
        {
            self.play(Ok(vec![mv]), context);
            self.coaching.hint_presses = if self.session.position().is_won() { 0 } else { rest };
        }
        if self.coaching.hint_presses > 0
            && self.hint().is_none()
            && self.coaching.hint_search.is_none()
        {
            let (position, autoplay) =
                (self.session.position().clone(), context.settings.autoplay());
            self.coaching.hint_search =
                Some(Task::start(move |cancel| position.hints(autoplay, cancel)));
        }
    }

    fn rewind(&mut self, post_mortem: &PostMortem, context: &mut Context) {
        let Some(made) = post_mortem.way_back(self.session.move_count()) else {
            return context.say(Tone::Plain, &post_mortem.story);
        };
        self.session.change(|game| game.go_back_to(made));
        self.position_changed();
        let next = self.session.history().undone()[0].mv;
        if post_mortem.blames_one_move && !G::reveals(next) {
            self.coaching.blamed = self.position().cards_moved(next);
        }
        context.say(Tone::Question, format!("{} Rewound to just before.", post_mortem.story));
    }

    fn hint(&self) -> Option<&Hint<G::Move>> {
        self.line.at(self.session.position()).filter(|_| self.coaching.hint_presses > 0)
    }

    /// The hint's move, once more than its card has been asked for.
    pub(super) fn hinted_move(&self) -> Option<G::Move> {
        self.hint()
            .filter(|_| self.coaching.hint_presses + 1 >= Coaching::<G>::PRESSES_TO_PLAY)
            .map(|hint| hint.mv)
    }

    /// The cards that the coach is pointing at.
    pub(super) fn pointed_at(&self) -> Vec<Card> {
        match self.hint().filter(|hint| !G::reveals(hint.mv)) {
            Some(hint) => self.session.position().cards_moved(hint.mv),
            None => self.coaching.blamed.clone(),
        }
    }

    pub(super) fn coach_message(&self, context: &Context) -> Option<Message> {
        if self.coaching.hint_search.is_some() || self.coaching.rewind_search.is_some() {
            return Some(Tone::Plain.says("Thinking..."));
        }
        let Hint { mv, reason } = self.hint()?;
        let position = self.session.position();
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
        let standing = self.coaching.standing.or(self
            .coaching
            .standing_search
            .as_ref()
            .map(|_| Standing::NotKnown))?;
        Some((if G::PEEKS { "seeing the deck: " } else { "verdict " }, standing.words().to_owned()))
    }

    /// What the hint key would do next.
    pub(super) fn hint_label(&self) -> &'static str {
        match (self.hint(), self.hinted_move()) {
            (None, _) => "hint",
            (_, None) => "where",
            _ => "play it",
        }
    }
}
