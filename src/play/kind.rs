use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    time::Duration,
};

use cardroom_cards::{DealNumber, Deck, Rank};
use cardroom_table::{Pile, Role};

use super::{
    CauseOf, Collection, History, Options, Patience, Position, Scoring, TableId, TableOption,
    Tally, Values,
};

/// A game, apart from any position of it: its names, its words, its options and its deal.
#[derive(Debug)]
pub struct About {
    /// Its name in commands and files.
    pub word: &'static str,
    /// Other names that commands take.
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    /// What most people call it, if that is not its title.
    pub nickname: Option<&'static str>,
    /// What it is, in a line, for someone who has never played.
    pub blurb: &'static str,
    pub billing: Billing,
    /// Its page of the help: a paragraph to a line, and `# ` before a heading.
    pub rules: &'static str,
    /// What a first game says before each of its first steps, with actions' words in braces.
    pub tips: &'static [&'static str],
    /// What `help` says in the line modes about typing a move.
    pub typing: &'static str,
    /// What `--text` tells someone at a terminal.
    pub how_to_move: &'static str,
    /// Calls of its command, one to a line, for `--help`.
    pub examples: &'static str,
    /// Written as [`Lesson`](super::Lesson) reads them.
    pub lessons: &'static str,
    pub puzzles: Option<&'static Collection>,
    /// Sorts the moves that lose it, in a game where those can be told from bad luck.
    pub cause: Option<CauseOf>,

    /// Whether a win is set beside the solver's fewest moves.
    pub has_par: bool,
    /// Whether losing is so usual that a loss is scored, by the cards left.
    pub scores_losses: bool,
    /// How many cards a win leaves on the table.
    pub left_by_a_win: usize,
    /// Whether one click makes the obvious move, unless the player has said otherwise.
    pub moves_at_a_click: bool,
    /// How a table of it is scored, if it is.
    pub scoring: fn(Options) -> Option<&'static Scoring>,
    /// What it counts as it is played. Only a game in rows shows these.
    pub tallies: fn(&History) -> Vec<Tally>,
    /// The count that a win is told with.
    pub feat: fn(&History) -> Option<Tally>,
    /// How long its usual sort of deal is looked for before a winnable one will do, if that can be long.
    pub wait_for_usual: Option<Duration>,

    pub places: Places,
    /// What there is to choose before dealing.
    pub options: &'static [TableOption],
    /// The cards of a numbered deal, in dealing order.
    pub deck: fn(Options, DealNumber) -> Deck,
    /// Deals some cards, or says why they are not the game's.
    pub deal: fn(Options, &Deck) -> anyhow::Result<Box<dyn Patience>>,
}

/// Which game. It displays as its title.
pub type Kind = &'static About;

/// Every game there is.
pub type Games = &'static [Kind];

/// How the first screen offers a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Billing {
    /// On a row of its own, with a button for each of its regular tables.
    Tables,
    /// On a row of its own, with a few words about it.
    Tagline(&'static str),
    /// By its name alone, below those.
    Relative,
}

/// Where a game's piles lie.
#[derive(Clone, Copy, Debug)]
pub enum Places {
    /// Cascades, below a row of the other piles. Such a game can start from a board.
    Cascades,
    /// Stacks, above the deck and the discards, and with a reminder of the rules beside them.
    Stacks(&'static Crib),
    /// Rows that lie on each other, with a stock and a waste, and the same reminder.
    Rows(&'static Crib),
}

#[derive(Debug)]
pub struct Crib {
    pub aim: &'static str,
    /// Each with its key.
    pub rules: [(&'static str, &'static str); 3],
    pub lowest: Rank,
    /// Whether two cards may go together. If not, a discard is never a choice.
    pub has_pairs: bool,
}

impl About {
    /// What a game has unless it says otherwise. It still needs its names, its rules, a lesson on
    /// them, an example and its deal.
    pub const PLAIN: Self = Self {
        word: "",
        aliases: &[],
        title: "",
        blurb: "",
        nickname: None,
        billing: Billing::Relative,
        rules: "",
        tips: &[],
        typing: "A move is where from, then where to, as in: c3 c5, or 9h home.\n",
        how_to_move: "Type a move as pile, card index, pile, as in C1 7 C2, or q to quit.",
        examples: "",
        lessons: "",
        puzzles: None,
        cause: None,
        has_par: false,
        scores_losses: false,
        left_by_a_win: 0,
        moves_at_a_click: false,
        scoring: |_| None,
        tallies: |_| Vec::new(),
        feat: |_| None,
        wait_for_usual: None,
        places: Places::Cascades,
        options: &[],
        deck: |_, number| Deck::numbered(number),
        deal: |options, _| anyhow::bail!("{} has no deal", options.kind()),
    };

    /// What full screen calls it.
    pub fn usual_name(&self) -> &'static str {
        self.nickname.unwrap_or(self.title)
    }

    /// Its word, then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.word].into_iter().chain(self.aliases.iter().copied())
    }

    /// Whether this is the game that a file names.
    pub fn is_written(&self, word: &str) -> bool {
        self.word.eq_ignore_ascii_case(word)
    }

    /// Whether its positions can be written pile by pile, and its moves from one pile to another.
    pub const fn has_boards(&self) -> bool {
        matches!(self.places, Places::Cascades)
    }

    pub const fn has_stacks(&self) -> bool {
        matches!(self.places, Places::Stacks(_))
    }

    /// What its players call a pile of some role.
    pub const fn role_name(&self, role: Role) -> &'static str {
        match role {
            Role::Cascade if self.has_stacks() => "stack",
            Role::Stock if self.has_stacks() => "deck",
            _ => role.name(),
        }
    }

    /// As in `cascade 3` or `the waste`.
    pub fn pile_name(&self, pile: Pile) -> String {
        let name = self.role_name(pile.role());
        if pile.role().is_numbered() {
            format!("{name} {}", pile.number())
        } else {
            format!("the {name}")
        }
    }

    /// The table that it is played on unless the player asks for another.
    pub fn standard(&'static self) -> Options {
        Options::standard(self)
    }

    /// The table with this id, or else the standard one.
    pub fn options_of(&'static self, id: TableId) -> Options {
        id.other().unwrap_or_else(|| self.standard())
    }

    /// Whether any table but the standard one has figures of its own.
    pub fn has_regular_tables(&self) -> bool {
        self.options.iter().any(TableOption::is_regular)
    }

    /// The regular tables that have no limit set by hand, the standard one first.
    pub fn main_tables(&'static self) -> Vec<Options> {
        let is_main =
            |it: &&TableOption| matches!(it.values, Values::OneOf { .. } | Values::Mode { .. });
        let mut tables = vec![self.standard()];
        for option in self.options.iter().filter(is_main) {
            let with =
                |value: u16| tables.iter().filter_map(move |it| it.with(option, value.into()).ok());
            tables = option.offered().into_iter().flat_map(with).collect();
        }
        tables
    }

    /// Whether the player may set a limit, as on the passes.
    pub fn offers_a_limit(&self) -> bool {
        self.options.iter().any(|option| matches!(option.values, Values::Limit { .. }))
    }

    pub fn has_a_bank(&'static self) -> bool {
        self.main_tables().into_iter().any(Options::is_banked)
    }

    /// A deal on the standard table, for what is true of them all.
    pub fn sample(&'static self) -> Position {
        self.standard().sample()
    }

    /// Whether its deals start with cards out of sight.
    pub fn hides_cards(&'static self) -> bool {
        self.sample().hidden().is_any()
    }
}

impl PartialEq for About {
    fn eq(&self, other: &Self) -> bool {
        self.word == other.word
    }
}

impl Eq for About {}

impl PartialOrd for About {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for About {
    fn cmp(&self, other: &Self) -> Ordering {
        self.word.cmp(other.word)
    }
}

impl Hash for About {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.word.hash(state);
    }
}

impl fmt::Display for About {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.title)
    }
}
