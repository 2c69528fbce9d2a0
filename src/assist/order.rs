//! One move or command, with the words that belong to it.

use cardroom_table::Move;
use jiff::civil::Date;

use super::{
    Phrase, Unclear,
    lessons::NO_SUCH_LESSON,
    looking::{find, look},
    today::read_which,
    twins::Question,
};
use crate::{
    active::{PuzzleRequest, Request},
    play::{
        BadValue, DRAWS, Kind, LessonNumber, Options, Pick, Position, Refusal, TableOption,
        read_day,
    },
    progress::{Today, Which},
};

/// The words that the line modes add to the protocols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Command {
    #[strum(serialize = "help", serialize = "?")]
    Help,
    Undo,
    Redo,
    New,
    Restart,
    Look,
    Find,
    Moves,
    Hint,
    Verdict,
    Rewind,
    Review,
    Daily,
    Today,
    Next,
    #[strum(serialize = "puzzle", serialize = "puzzles")]
    Puzzle,
    #[strum(serialize = "mistake", serialize = "mistakes")]
    Mistake,
    Streak,
    Skip,
    Losses,
    Lesson,
    Lessons,
    /// With `on` or `it` after it.
    Play,
    Resume,
    Score,
    Stats,
    Time,
    History,
    Repeat,
    #[strum(serialize = "quit", serialize = "q")]
    Quit,
}

impl Command {
    /// The one that these words start with.
    pub fn starting(words: Phrase) -> Option<Self> {
        words.peek()?.parse().ok()
    }

    pub const fn leaves_the_game(self) -> bool {
        use Command::*;
        matches!(self, New | Restart | Daily | Next | Puzzle | Mistake | Lesson | Play | Resume)
            || matches!(self, Streak | Skip | Today)
    }

    /// With one that [is a noun](Self::is_a_noun) after it, it reads as one question: "next hint".
    pub const fn takes_a_noun(self) -> bool {
        matches!(self, Self::New | Self::Daily | Self::Next | Self::Puzzle)
    }

    pub const fn is_a_noun(self) -> bool {
        use Command::*;
        matches!(self, Help | Hint | Moves | Verdict | Review | Score | Stats | Time | History)
    }
}

pub enum Order {
    /// A move, unless it is refused before it can even be put to the rules.
    Move(Result<Move, Refusal>),
    /// A move that could be of either of two cards.
    Ask(Question),
    /// A command with no word after it.
    Bare(Command),
    Undo(usize),
    Redo(usize),
    Deal(Request),
    /// A deal on a table that was named, and otherwise of the usual sort.
    DealOn(Options, Option<Request>),
    /// A day's deal, on a table that was named or else the one in play.
    Daily(Option<Options>, Date),
    Today(Which),
    /// The deal of the record that is loaded.
    PlayIt,
    /// A puzzle of the theme that these words may name.
    Practise(String),
    FreshStart,
    UndoFreshStart,
    Lesson(LessonNumber),
    /// The answer to a question about the table.
    Say(String),
    /// Words that only join two others, or tell what has happened by itself.
    Nothing,
}

impl Order {
    const DAILY_PUZZLE: Self = Self::Deal(Request::Puzzle(PuzzleRequest::Daily));

    /// Reads whatever belongs to a command, from the words after it.
    pub fn of_command(
        command: Command,
        words: &mut Phrase,
        position: &Position,
        today: fn() -> Today,
    ) -> Result<Self, Unclear> {
        // "next puzzle 23" is "puzzle 23".
        let is_practice = |it: &Command| {
            matches!(it, Command::Puzzle | Command::Streak | Command::Mistake | Command::Lesson)
        };
        let practice = |word: &str| word.parse().ok().filter(is_practice);
        let command = match command {
            Command::New | Command::Next => words.take(practice).unwrap_or(command),
            _ => command,
        };
        let has_a_word = !words.is_empty() && Command::starting(*words).is_none();
        let order = match command {
            Command::Undo => words.number().map(Self::Undo),
            Command::Redo => words.number().map(Self::Redo),
            Command::Lesson => lesson(words)?.map(Self::Lesson),
            Command::Puzzle if words.takes("streak") => Some(Self::Bare(Command::Streak)),
            Command::Puzzle if words.takes("daily") => Some(Self::DAILY_PUZZLE),
            Command::Puzzle if has_a_word => Some(puzzle(words)?),
            Command::Today => read_which(words).map(Self::Today),
            Command::Play if words.takes("it") => Some(Self::PlayIt),
            Command::Play if !words.takes("on") => {
                return Err(Unclear::Wrong("A move is typed without the word play.".to_owned()));
            }
            Command::New => {
                // In "new 2 suits", the number is no deal's.
                let first = table(words, position.kind(), None)?;
                match (new_deal(words)?, table(words, position.kind(), first)?) {
                    (request, Some(table)) => Some(Self::DealOn(table, request)),
                    (request, None) => request.map(Self::Deal),
                }
            }
            Command::Daily if words.takes("puzzle") => Some(Self::DAILY_PUZZLE),
            Command::Daily => Some(daily(words, position.kind(), today().date)?),
            Command::Next => {
                words.takes_any(&GAME);
                None
            }
            Command::Stats if words.takes("reset") => Some(Self::FreshStart),
            Command::Stats if words.takes("restore") => Some(Self::UndoFreshStart),
            Command::Look if has_a_word => Some(Self::Say(look(words, position)?)),
            Command::Find => Some(Self::Say(find(words, position)?)),
            _ => None,
        };
        Ok(order.unwrap_or(Self::Bare(command)))
    }
}

/// As in `new game` and `next deal`.
const GAME: [&str; 2] = ["game", "deal"];

/// Takes the next word if it is meant as a number or a date, however wrong.
fn numeric<'a>(words: &mut Phrase<'a>) -> Option<&'a str> {
    let could_start = |first: char| first.is_ascii_digit() || "#+-".contains(first);
    words.attempt(|words| words.word().filter(|word| word.starts_with(could_start)))
}

fn no_such_deal(why: impl std::fmt::Display) -> Unclear {
    Unclear::Wrong(format!("There is no such deal: {why}."))
}

fn new_deal(words: &mut Phrase) -> Result<Option<Request>, Unclear> {
    let pick = Pick::UNDATED.into_iter().find(|pick| words.takes(pick.word()));
    words.takes_any(&GAME);
    if let Some(pick) = pick {
        return Ok(Some(Request::Pick(pick)));
    }
    let number = match numeric(words) {
        Some(word) => Some(word.parse().map_err(no_such_deal)?),
        None => words.take(|word| word.parse().ok()),
    };
    Ok(number.map(Request::Number))
}

/// Its number, or else the rest of the line for its theme.
fn puzzle(words: &mut Phrase) -> Result<Order, Unclear> {
    let Some(word) = numeric(words) else {
        return Ok(Order::Practise(std::mem::take(&mut words.0).to_owned()));
    };
    let number = word.parse().map_err(|why| Unclear::Wrong(format!("No puzzle: {why}.")))?;
    Ok(Order::Deal(Request::Puzzle(PuzzleRequest::Number(number))))
}

fn lesson(words: &mut Phrase) -> Result<Option<LessonNumber>, Unclear> {
    let number = numeric(words).map(str::parse).transpose();
    number.map_err(|_| Unclear::Wrong(NO_SUCH_LESSON.to_owned()))
}

/// A date and a table, in either order. Each may be left out.
fn daily(words: &mut Phrase, kind: Kind, today: Date) -> Result<Order, Unclear> {
    words.takes_any(&GAME);
    let first = table(words, kind, None)?;
    let date =
        numeric(words).map_or(Ok(today), |word| read_day(word, today)).map_err(no_such_deal)?;
    let named = table(words, kind, first)?;
    if named.is_some_and(|table| !table.has_dailies()) {
        return Err(Unclear::Wrong("That table has no daily deal.".to_owned()));
    }
    Ok(Order::Daily(named, date))
}

/// A regular table, as in `draw 3`, `two suits` or `draw three vegas`.
fn table(
    words: &mut Phrase,
    kind: Kind,
    mut so_far: Option<Options>,
) -> Result<Option<Options>, Unclear> {
    while let Some((option, value)) = regular_option(words, kind) {
        let table = match value {
            // Files write no limit as 0, but no player means that by it.
            0 => Err(BadValue::NotAllowed(option)),
            _ => so_far.unwrap_or(kind.standard()).with(option, value.try_into().unwrap_or(-1)),
        };
        let refusal = |why| match why {
            // "new 2 suits 617" reads two ways, so say which number was taken, unless it overflowed.
            BadValue::NotAllowed(_) if value < usize::MAX => {
                format!("No such table: {why}, not {value}.")
            }
            _ => format!("No such table: {why}."),
        };
        so_far = Some(table.map_err(refusal).map_err(Unclear::Wrong)?);
    }
    Ok(so_far)
}

fn regular_option(words: &mut Phrase, kind: Kind) -> Option<(&'static TableOption, usize)> {
    let mut regular = kind.options.iter().filter(|it| it.is_regular());
    regular.find_map(|option| Some((option, value_of(option, words)?)))
}

fn value_of(option: &'static TableOption, words: &mut Phrase) -> Option<usize> {
    if option.is_on_or_off() {
        return words.takes(option.name).then_some(1);
    }
    let names = [option.name, option.singular()];
    let after = |words: &mut Phrase| words.takes_any(&names).then(|| words.number())?;
    // In "new 1 draw 3" the first number is a deal's, and "new 5 draw" ends with a move.
    let is_also_a_move = DRAWS.iter().any(|draw| draw.starts_with(option.name));
    let could_be_meant = |&value: &usize| !is_also_a_move || option.check(value as i64).is_ok();
    let before = |words: &mut Phrase| {
        let value = words.number().filter(could_be_meant);
        value.filter(|_| words.takes_any(&names) && words.number().is_none())
    };
    words.attempt(after).or_else(|| words.attempt(before))
}
