//! What the table puts in the title bar, the message line and the key bar.

use cardroom_table::{Hand, Pile, Status};

use super::{
    GameScreen, Grip, Mode, Review, clock, handling, lesson, loaded, panel, pause, puzzle,
};
use crate::{
    play::wording::{capitalized, joined, run_of},
    settings::Action,
    tui::{
        screens::{Bars, Context},
        widgets::{Button, Message, Tone},
    },
};

/// Many terminals drop a copy without a word, and nothing tells which. Shift takes the mouse back.
const COPIED: &str = "Copied, if this terminal allows it. If not, hold Shift and select the lines.";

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

impl GameScreen {
    pub(super) fn make_bars(&self, context: &Context) -> Bars {
        let own = (!self.position().is_won()).then(|| panel::stat(self.position()));
        let own = own.into_iter().chain(self.uncaptioned());
        let moves = ("moves ", self.session().move_count().to_string());
        let clock = clock::stat(&self.game, context);
        let (clock, score) = (Vec::from_iter(clock), self.score_stats(context));
        // A score that goes to the bank is the game's result, so it outlasts the clock.
        let is_banked = self.session().score().options().is_banked();
        let rest = if is_banked { [clock, score] } else { [score, clock] };
        let progress = [moves].into_iter().chain(rest.concat());
        // The last figure is the last to be dropped for room.
        let stats = match self.game.puzzle() {
            Some(_) => own.chain(puzzle::stats(&self.game)).collect(),
            None => own.chain(progress).chain(self.coaching.verdict_stat(&self.game)).collect(),
        };
        let bars =
            Bars::new(self.session().kind().usual_name(), self.message(context), self.buttons());
        let is_playing = !self.mode.is_watching() && !self.mode.is_paused();
        let standing = match self.game.puzzle() {
            _ if !is_playing || self.game.is_loaded_result() => &[],
            Some(_) if self.game.lesson().is_some() => puzzle::STANDING_IN_A_LESSON,
            Some(it) if it.holds_a_streak() => puzzle::standing_in_a_streak(it),
            Some(_) => puzzle::STANDING,
            None if self.game.is_guided() && !self.game.is_learning_the_rules() => lesson::STANDING,
            None => STANDING,
        };
        let is_taught = is_playing && self.game.guided_move().is_some();
        let taught = lesson::message(&self.game, &self.controls, context).filter(|_| is_taught);
        let instruction = self.copied.as_ref().map(|_| Tone::Good.says(COPIED)).or(taught);
        Bars { subtitle: lesson::subtitle(&self.game), stats, instruction, standing, ..bars }
    }

    /// The bank and the score, on a table that has them.
    fn score_stats(&self, context: &Context) -> Vec<(&'static str, String)> {
        let all = [("bank ", self.ending.bank), ("score ", self.history().points())];
        let shown = all.into_iter().filter(|_| context.settings.score);
        shown.filter_map(|(name, points)| Some((name, points?.to_string()))).collect()
    }

    /// The pass, or the deals left and the runs made, once the top row has no room for its captions.
    fn uncaptioned(&self) -> Vec<(&'static str, String)> {
        let view = self.position().view();
        if self.layout.tallies.is_none()
            && let Some(pass) = self.position().pass()
        {
            return vec![("pass ", pass)];
        }
        let has_captions = self.layout.pile(Pile::Stock).is_none_or(|it| it.has_label_row);
        let Some(runs) = view.runs_made().filter(|_| !has_captions) else { return Vec::new() };
        vec![("runs ", runs.to_string()), ("deals ", view.deals_left().to_string())]
    }

    fn message(&self, context: &Context) -> Message {
        if let Some(question) = self.prompt.question(&self.game, context) {
            return question;
        } else if let Some(lines) = &self.copied {
            return Tone::Plain.says(lines.trim_end());
        } else if self.mode.is_paused() {
            let has_a_clock = self.game.puzzle().is_none();
            return Tone::Plain.says(if has_a_clock { "The clock is stopped." } else { "" });
        }
        let watched = || Some(self.mode.demo()?.message(self.position()));
        let coached = self.mode.review().map(Review::message).or_else(watched);
        let is_free = self.selection.hand().is_none();
        let hinted = || self.coaching.message(self.position(), context).filter(|_| is_free);
        if let Some(message) =
            coached.or_else(hinted).or_else(|| lesson::message(&self.game, &self.controls, context))
        {
            return message;
        }
        let onward = self.ending.onward(&self.game, context);
        let is_at_rest = is_free && self.found.is_none();
        if is_at_rest && self.game.is_loaded_result() {
            return Tone::Plain.says(loaded::guide(&self.game, context));
        } else if let Some(onward) = onward.as_ref().filter(|_| self.game.is_solved()) {
            return Tone::Good.says(format!("Solved! {onward}"));
        } else if let Some(puzzle) = self.game.puzzle().filter(|it| is_at_rest || it.is_solved()) {
            return puzzle::message(&self.game, puzzle, context);
        }
        if let Some(why) = self.ending.dead_end.as_ref().filter(|_| is_at_rest) {
            let way_out = context.with_keys("{rewind} finds out where.");
            return Tone::Bad.says(format!("This game is lost: {}. {way_out}", why.text));
        }
        match (self.position().status(), self.selection.hand(), self.found) {
            (Status::Won, ..) => {
                Tone::Good.says(joined(["You win!".to_owned()].into_iter().chain(onward), " "))
            }
            (Status::OutOfMoves, ..) => self.ending.dead_end_message(&self.game, context),
            (_, Some(hand), _) => Tone::Plain.says(self.about_hand(hand, context)),
            (_, _, Some(rank)) => Tone::Plain.says(handling::about_found(self.history(), rank)),
            _ => Tone::Plain.says(self.commentary(context)),
        }
    }

    fn about_hand(&self, hand: Hand, context: &Context) -> String {
        let position = self.position();
        let cards =
            run_of(&Vec::from_iter(self.selection.held(position).iter().flat_map(|it| it.face)));
        let moves = self.selection.moves(position, &self.layout);
        let advice = if moves.is_empty() && position.obvious_move(hand).is_err() {
            " with nowhere to go. {cancel} puts it back."
        } else if moves.iter().any(|&mv| self.coaching.loses(mv)) {
            " - the verdict knows that each pile marked ▽ loses."
        } else if self.is_first_game && self.steps_made() < self.session().kind().tips.len() {
            let is_dragged = self.selection.grip().is_some_and(Grip::is_dragging);
            let verb = if is_dragged { "let go over" } else { "choose" };
            let noun = if position.view().shape().is_some() { "card" } else { "pile" };
            &format!(" - now {verb} a {noun} marked ▼.")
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
        let record = self.ending.played_before.map(|record| record.reminder());
        if record.is_some() || kept_help.is_some() {
            return joined(record.into_iter().chain(kept_help), " ");
        }
        if let Some(part) = &self.layout.out_of_view {
            return format!("Showing {part}. The arrows scroll.");
        }
        match self.session().kind().tips.get(self.steps_made()).filter(|_| self.is_first_game) {
            Some(tip) if lesson::can_be_offered(&self.game, &self.layout, context) => {
                let offer = format!("New to the game? {{lessons}} has lessons.\n{tip}");
                context.with_keys_in(&offer, &self.controls)
            }
            Some(tip) => context.with_keys_in(tip, &self.controls),
            None => match self.session().last_step() {
                Some(step) => capitalized(&step),
                None => self.game.promise().unwrap_or_default().to_owned(),
            },
        }
    }

    /// They take the same room whatever they say, so that no other button shifts.
    fn undo_and_redo(&self) -> Vec<Button> {
        let history = self.session().history();
        let can_redo = history.after_next_step().is_some();
        let redo = Button::when(can_redo, Action::Redo, "redo");
        match self.game.would_undo_peek() {
            true if can_redo => vec![Button::Does(Action::Undo, "peek"), redo],
            true => vec![Button::Does(Action::Undo, "undo (peek) ")],
            false => {
                vec![Button::when(history.before_last_step().is_some(), Action::Undo, "undo"), redo]
            }
        }
    }

    /// Buttons keep their places, in use or not, so that a second click finds what the first did.
    fn buttons(&self) -> Vec<Button> {
        let hand = self.selection.hand();
        let own = handling::buttons(self.position(), &self.controls, hand);
        match (&self.mode, self.prompt.buttons()) {
            (Mode::Watching(demo), _) => demo.buttons(),
            (Mode::Reviewing(review), _) => review.buttons(),
            (Mode::Paused, _) => pause::BUTTONS.into(),
            (Mode::Playing, Some(of_the_prompt)) => of_the_prompt,
            _ if hand.is_some() => [vec![Button::Does(Action::Cancel, "put back")], own].concat(),
            _ if self.game.is_loaded_result() => loaded::buttons(&self.game),
            _ => self.buttons_at_rest(&own),
        }
    }

    fn buttons_at_rest(&self, own: &[Button]) -> Vec<Button> {
        let is_known_lost = self.game.is_told_lost() || self.ending.dead_end.is_some();
        let is_playing = self.position().status() == Status::Playing;
        let is_done = self.position().is_won() || self.game.is_solved();
        let review = Button::Does(Action::Review, "review");
        let may_help = !is_done && !self.game.holds_a_streak();
        let hint = Button::when(is_playing && may_help, Action::Hint, self.coaching.hint_label());
        // Where no hint could help, the review takes its place.
        let is_decided = !is_playing || is_known_lost;
        let wants_review = is_decided && self.game.puzzle().is_none();
        let mut first = self.undo_and_redo();
        first.push(if wants_review { review } else { hint });
        let [verdict, rewind, watch] =
            [(Action::Verdict, "verdict"), (Action::Rewind, "rewind"), (Action::Watch, "watch")]
                .map(|(action, label)| Button::when(may_help, action, label));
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
