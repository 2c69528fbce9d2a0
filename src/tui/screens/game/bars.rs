//! What the table puts in the title bar, the message line and the key bar.

use cardroom_cards::Status;

use super::{GameScreen, Hand, Mode, Prompt, Review, ScreenGame, loaded, pause, puzzle};
use crate::{
    play::wording::{capitalized, joined, run_of},
    settings::Action,
    tui::{
        screens::{Bars, Context, deal_prompt::DealPrompt},
        widgets::{Button, Message, Tone},
    },
};

const RESTART: Button = Button::Does(Action::Restart, "restart");

const STANDING: &[Button] = &[
    Button::Does(Action::Settings, "settings"),
    Button::Does(Action::Pause, "pause"),
    Button::Does(Action::Statistics, "statistics"),
    Button::Does(Action::GoTo, "go to"),
    RESTART,
    Button::Does(Action::New, "new"),
    Button::Does(Action::Menu, "menu"),
];

impl<G: ScreenGame> GameScreen<G> {
    pub(super) fn make_bars(&self, context: &Context) -> Bars {
        let own = (!self.position().is_won()).then(|| self.position().stat());
        let moves = ("moves ", self.session().move_count().to_string());
        let score = [moves].into_iter().chain(self.clock_stat(context));
        // The last figure is the last to be dropped for room.
        let stats = match self.game.puzzle() {
            Some(_) => own.into_iter().chain(self.rating_stat()).collect(),
            None => own.into_iter().chain(score).chain(self.verdict_stat()).collect(),
        };
        let bars =
            Bars::new(self.session().kind().to_string(), self.message(context), self.buttons());
        let is_playing = !self.mode.is_watching() && !self.mode.is_paused();
        let standing = match self.game.puzzle() {
            _ if !is_playing || self.game.is_loaded_result() => &[],
            Some(_) if self.game.lesson().is_some() => puzzle::STANDING_IN_A_LESSON,
            Some(_) => puzzle::STANDING,
            None => STANDING,
        };
        let is_taught = is_playing && self.guided_move().is_some();
        let instruction = self.lesson_message(context).filter(|_| is_taught);
        Bars { subtitle: self.subtitle(), stats, instruction, standing, ..bars }
    }

    fn message(&self, context: &Context) -> Message {
        if let Some(question) = self.question(context) {
            return question;
        } else if self.mode.is_paused() {
            let has_a_clock = self.game.puzzle().is_none();
            return Tone::Plain.says(if has_a_clock { "The clock is stopped." } else { "" });
        }
        let coached = self.mode.review().map(Review::message).or_else(|| self.demo_message());
        let hinted = || self.coach_message(context).filter(|_| self.mode.hand().is_none());
        if let Some(message) = coached.or_else(hinted).or_else(|| self.lesson_message(context)) {
            return message;
        }
        let is_at_rest = self.mode.hand().is_none() && self.notes.found.is_none();
        if is_at_rest && self.game.is_loaded_result() {
            return Tone::Plain.says(context.with_keys(loaded::GUIDE));
        } else if let Some(puzzle) = self.game.puzzle().filter(|it| is_at_rest || it.is_solved()) {
            return self.puzzle_message(puzzle, context);
        }
        if let Some(why) = self.notes.dead_end.as_ref().filter(|_| is_at_rest) {
            let way_out = context.with_keys("{rewind} finds out where.");
            return Tone::Bad.says(format!("This game is lost: {}. {way_out}", why.text));
        }
        match (self.position().status(), self.mode.hand(), self.notes.found) {
            (Status::Won, ..) => Tone::Good.says("You win!"),
            (Status::OutOfMoves, ..) => self.dead_end_message(context),
            (_, Some(hand), _) => Tone::Plain.says(self.about_hand(hand, context)),
            (_, _, Some(rank)) => Tone::Plain.says(self.position().about_found(rank)),
            _ => Tone::Plain.says(self.commentary(context)),
        }
    }

    fn about_hand(&self, hand: Hand<G::Pile>, context: &Context) -> String {
        let position = self.position();
        let cards = run_of(&position.held(hand));
        let moves: Vec<_> = self.moves_of_hand().collect();
        let advice = if moves.is_empty() && position.put_down(hand, hand.pile).is_err() {
            " with nowhere to go. {cancel} puts it back."
        } else if moves.iter().any(|mv| self.notes.coaching.losing.contains(mv)) {
            " - the verdict knows that each pile marked ▽ loses."
        } else if self.is_first_game && self.steps_made() < self.position().tips().len() {
            " - now choose a pile marked ▼ in the same way."
        } else {
            ""
        };
        format!("Holding {cards}{}", context.with_keys(advice))
    }

    fn steps_made(&self) -> usize {
        self.session().history().made().iter().filter(|played| !played.is_automatic()).count()
    }

    /// What came of this deal before, or what is out of view, or a tip, or the last move,
    /// or what the deal promises.
    fn commentary(&self, context: &Context) -> String {
        // While the verdict is on, every deal is helped.
        let kept_help = self.game.kept_help().filter(|_| !context.settings.verdict);
        let record = self.notes.played_before.map(|record| record.reminder());
        if record.is_some() || kept_help.is_some() {
            return joined(record.into_iter().chain(kept_help), " ");
        }
        if let Some(part) = &self.layout.out_of_view {
            return format!("Showing {part}. The arrows scroll.");
        }
        match self.position().tips().get(self.steps_made()).filter(|_| self.is_first_game) {
            Some(tip) if self.can_offer_lessons(context) => {
                context.with_keys(&format!("New to the game? {{lessons}} has lessons.\n{tip}"))
            }
            Some(tip) => context.with_keys(tip),
            None => match self.session().last_step() {
                Some(step) => capitalized(&step),
                None => self.game.promise().unwrap_or_default().to_owned(),
            },
        }
    }

    pub(super) fn would_undo_peek(&self) -> bool {
        self.session().would_undo_peek() && !self.game.is_practice()
    }

    /// They take the same room whatever they say, so that no other button shifts.
    fn undo_and_redo(&self) -> Vec<Button> {
        let history = self.session().history();
        let can_redo = history.after_next_step().is_some();
        let redo = Button::when(can_redo, Action::Redo, "redo");
        match self.would_undo_peek() {
            true if can_redo => vec![Button::Does(Action::Undo, "peek"), redo],
            true => vec![Button::Does(Action::Undo, "undo (peek) ")],
            false => {
                vec![Button::when(history.before_last_step().is_some(), Action::Undo, "undo"), redo]
            }
        }
    }

    /// Buttons keep their places, in use or not, so that a second click finds what the first did.
    fn buttons(&self) -> Vec<Button> {
        match &self.mode {
            Mode::Watching(demo) => demo.buttons(),
            Mode::Reviewing(review) => review.buttons(),
            Mode::Asking(Prompt::Deal(_), _) => DealPrompt::BUTTONS.into(),
            Mode::Paused => pause::BUTTONS.into(),
            Mode::Asking(Prompt::Rank, _) => vec![Button::Does(Action::Cancel, "never mind")],
            mode if mode.hand().is_some() => [
                vec![Button::Does(Action::Cancel, "put back")],
                self.position().buttons(mode.hand()),
            ]
            .concat(),
            _ if self.game.is_loaded_result() => self.loaded_buttons(),
            _ => {
                let is_known_lost = self.game.is_told_lost() || self.notes.dead_end.is_some();
                let is_playing = self.position().status() == Status::Playing;
                let is_done = self.position().is_won() || self.game.is_solved();
                let review = Button::Does(Action::Review, "review");
                let hint = Button::when(is_playing && !is_done, Action::Hint, self.hint_label());
                // Where no hint could help, the review takes its place.
                let is_decided = !is_playing || is_known_lost;
                let wants_review = is_decided && self.game.puzzle().is_none();
                let mut first = self.undo_and_redo();
                first.push(if wants_review { review } else { hint });
                let [verdict, rewind, watch] = [
                    (Action::Verdict, "verdict"),
                    (Action::Rewind, "rewind"),
                    (Action::Watch, "watch"),
                ]
                .map(|(action, label)| Button::when(!is_done, action, label));
                let own = &self.position().buttons(None);
                if self.game.puzzle().is_some() {
                    [&first[..], own, &[watch]].concat()
                } else if is_playing && is_known_lost {
                    // No box offers the ways out yet, so they must not be the ones dropped for room.
                    [&first[..], &[rewind, RESTART], own, &[verdict]].concat()
                } else {
                    [&first[..], own, &[verdict, rewind, watch]].concat()
                }
            }
        }
    }
}
