//! Carrying out an order.

use cardroom_protocol::{Error, QUIT};

use super::{Change, Command, Conversation, Order, Then, telling};
use crate::{
    active::{ActiveGame, JUDGED_ALREADY, ONLY_TO_LOOK, PuzzleRequest, Request},
    coach::Dealer,
    play::{
        NoPuzzle, Options, Pick,
        wording::{capitalized, count, joined},
    },
};

impl Conversation<'_> {
    pub(super) fn obey(&mut self, order: Order) -> Result<Then, Error> {
        self.question = None;
        match order {
            Order::Move(mv) => self.play(mv)?,
            Order::Ask(question) => self.ask(question)?,
            Order::Bare(command) => return self.obey_bare(command),
            Order::Undo(steps) => self.step(Change::Undo, steps)?,
            Order::Redo(steps) => self.step(Change::Move, steps)?,
            Order::Deal(request) => return self.go_to(request),
            Order::DealOn(table, request) => {
                return self.go_to_on(table, request.unwrap_or(Request::Usual));
            }
            Order::Daily(table, date) => {
                let table = table.unwrap_or(self.game.table_for_next().for_dailies());
                return self.go_to_on(table, Request::Pick(Pick::Daily(date)));
            }
            Order::Today(which) => return self.go_to_todo(which),
            Order::PlayIt if self.game.is_loaded_result() => {
                return self.go_to(Request::DealOfRecord);
            }
            Order::PlayIt => self.voice.say("That is for a finished game that has been loaded.")?,
            Order::Practise(theme) => return self.practise(&theme),
            Order::FreshStart => self.start_afresh()?,
            Order::UndoFreshStart => self.undo_fresh_start()?,
            Order::Lesson(number) => return self.begin_lesson(Some(number)),
            Order::Say(answer) => self.voice.say(answer)?,
            Order::Nothing => {}
        }
        Ok(Then::GoOn)
    }

    fn obey_bare(&mut self, command: Command) -> Result<Then, Error> {
        match command {
            Command::Next if self.game.is_guided() => {
                let next = self.game.request_after_lesson();
                return self.go_to(next.unwrap_or(self.game.request_for_another()));
            }
            Command::New if self.game.is_guided() => return self.go_to(Request::Usual),
            Command::New | Command::Next if self.game.is_practice() => return self.pass_over(),
            Command::Skip if self.game.puzzle().is_some() => return self.pass_over(),
            Command::Skip => self.voice.say("Only a puzzle can be skipped.")?,
            Command::Streak => return self.go_to(Request::Puzzle(PuzzleRequest::Streak)),
            Command::Losses => self.losses()?,
            Command::Verdict | Command::Rewind | Command::Review
                if self.game.puzzle().is_some() =>
            {
                self.voice.say(JUDGED_ALREADY)?;
            }
            Command::Rewind if self.game.is_loaded_result() => self.voice.say(ONLY_TO_LOOK)?,
            Command::Puzzle => return self.go_to(self.game.request_for_a_puzzle()),
            Command::Mistake => return self.go_to(self.game.request_for_a_mistake()),
            Command::Play => return self.play_on(),
            Command::Lesson => return self.begin_lesson(None),
            Command::Lessons => self.list_lessons()?,
            Command::Resume if self.game.is_practice() => {
                return self.go_to_on(self.own_kind.standard(), Request::Resume);
            }
            Command::Resume => self.voice.say("This is your game.")?,
            Command::Help => self.help()?,
            Command::Undo => return self.obey(Order::Undo(1)),
            Command::Redo => return self.obey(Order::Redo(1)),
            Command::New => return self.go_to(self.game.request_for_one_like_it()),
            Command::Restart => {
                self.game.restart();
                self.introduce()?;
            }
            Command::Next if self.game.is_in_series() => {
                return self.go_to(self.game.request_for_another());
            }
            Command::Next => return self.go_to(Request::Next),
            Command::Today => self.tell_today()?,
            Command::Stats => self.statistics()?,
            Command::Score => self.score()?,
            Command::Time => self.time()?,
            Command::History => self.history()?,
            Command::Repeat => self.voice.repeat()?,
            Command::Review => self.review()?,
            // Neither comes bare: one needs its card, and the other is always given a date.
            Command::Find | Command::Daily => {}
            Command::Look => {
                self.voice
                    .say(telling::every_card(self.game.position(), self.voice.is_spoken()))?;
            }
            Command::Moves => self.list_moves()?,
            Command::Hint => self.hint()?,
            Command::Verdict => self.verdict()?,
            Command::Rewind => self.rewind()?,
            Command::Quit => return self.voice.say(QUIT).map(|()| Then::Quit),
        }
        Ok(Then::GoOn)
    }

    fn help(&mut self) -> Result<(), Error> {
        let commands = match self.game.puzzle() {
            Some(_) => include_str!("../../assets/help/puzzle-commands.txt"),
            None => include_str!("../../assets/help/commands.txt"),
        };
        let kind = self.session().kind();
        let is_offered = |line: &&str| match line.split(' ').next() {
            Some("puzzle" | "streak") => kind.puzzles.is_some(),
            Some("losses") => kind.cause.is_some(),
            Some("score") => self.session().history().points().is_some(),
            Some("mistake") => !kind.hides_cards(),
            // The line on first tries holds only where the puzzle is rated.
            Some("Only") => self.game.puzzle().is_some_and(|it| it.standing().is_some()),
            _ => true,
        };
        let commands = joined(commands.lines().filter(is_offered), "\n");
        let help = telling::help(self.game.position()) + &commands;
        // With its suit's symbol, the card in the examples is said in words.
        self.voice.say(if self.voice.is_spoken() { help.replace("9h", "9♥") } else { help })
    }

    pub(super) fn go_to(&mut self, request: Request) -> Result<Then, Error> {
        self.go_to_on(self.game.table_for_next(), request)
    }

    pub(super) fn go_to_on(&mut self, table: Options, request: Request) -> Result<Then, Error> {
        match self.game.find_next_on(table, request, &mut Dealer::random()) {
            Ok(next) => {
                self.game.switch_to(next);
                if !self.game.is_practice() {
                    self.own_kind = table.kind();
                }
                self.introduce().map(|()| Then::GoOn)
            }
            Err(why) => {
                let lead = if why.is::<NoPuzzle>() { "No puzzle" } else { "There is no such deal" };
                self.voice.say(format_args!("{lead}: {why}."))?;
                Ok(Then::DropTheLine)
            }
        }
    }

    /// Undoes or redoes up to this many steps.
    fn step(&mut self, change: Change, wanted: usize) -> Result<(), Error> {
        let (verb, step): (_, fn(&mut _) -> _) = match change {
            Change::Undo => ("undo", ActiveGame::undo),
            Change::Move => ("redo", ActiveGame::redo),
        };
        let before = self.game.position().clone();
        let steps: Vec<_> = std::iter::from_fn(|| step(&mut self.game)).take(wanted).collect();
        let told = match steps.len() {
            0 => return self.voice.say(format_args!("There is nothing to {verb}.")),
            1..=3 => steps.join("; "),
            many => count(many, "step"),
        };
        self.stands()?;
        self.report_change(&before, change, Some(format!("{verb}: {told}")))
    }

    fn list_moves(&mut self) -> Result<(), Error> {
        let position = self.game.position();
        let (moves, others) = telling::distinct_moves(position);
        let told = |mv| {
            if self.voice.is_spoken() {
                capitalized(&position.describe(mv)) + "."
            } else {
                format!("{} ({})", telling::typed(position, mv), position.describe(mv))
            }
        };
        let lines: Vec<_> = moves.into_iter().map(told).chain(others.map(String::from)).collect();
        let lines = if lines.is_empty() { "No move is legal." } else { &lines.join("\n") };
        self.voice.say(lines)
    }
}
