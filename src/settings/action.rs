use serde::Deserialize;

use super::Key;

/// Declares the actions from one list, which also feeds the keymap and the help.
macro_rules! actions {
    ($($name:ident $word:literal, $scope:ident, [$($key:expr),*], $purpose:literal;)*) => {
        /// What a key can be bound to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
        pub enum Action {
            $(#[serde(rename = $word)] $name,)*
        }

        impl Action {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its name in the config file.
            pub const fn word(self) -> &'static str {
                match self { $(Self::$name => $word,)* }
            }

            pub const fn scope(self) -> Scope {
                match self { $(Self::$name => Scope::$scope,)* }
            }

            pub const fn default_keys(self) -> &'static [Key] {
                use Key::*;
                match self { $(Self::$name => &[$($key),*],)* }
            }

            /// What the help says about it.
            pub const fn purpose(self) -> &'static str {
                match self { $(Self::$name => $purpose,)* }
            }
        }
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    /// In each game whose [`Controls`](super::Controls) list it.
    SomeGames,
}

actions! {
    Left "left", Everywhere, [Left], "cursor left";
    Right "right", Everywhere, [Right], "cursor right";
    Up "up", Everywhere, [Up], "cursor up";
    Down "down", Everywhere, [Down], "cursor down";
    Select "select", Everywhere, [Enter, Char(' ')], "pick up, put down";
    Cancel "cancel", Everywhere, [Esc], "put back, go back";
    Undo "undo", Everywhere, [Char('u')], "undo";
    Redo "redo", Everywhere, [Char('U'), Ctrl('r')], "redo";
    Hint "hint", Everywhere, [Char('t')], "hint; again for more";
    Verdict "verdict", Everywhere, [Char('v')], "live verdict on or off";
    Rewind "rewind", Everywhere, [Char('w')], "rewind a lost game";
    Watch "watch", Everywhere, [Char('p')], "watch it solved";
    Review "review", Everywhere, [Char('V')], "review the game";
    New "new", Everywhere, [Char('n')], "new game or puzzle";
    Restart "restart", Everywhere, [Char('R')], "restart this deal";
    GoTo "go-to", Everywhere, [Char('g')], "go to a number";
    NextDeal "next-deal", Everywhere, [Char(']')], "the next deal";
    PreviousDeal "previous-deal", Everywhere, [Char('[')], "the deal before";
    Today "today", Everywhere, [Char('T')], "what is waiting today";
    Puzzle "puzzle", Everywhere, [Char('Z')], "a puzzle";
    Streak "streak", Everywhere, [Char('K')], "a streak of puzzles";
    Mistake "mistake", Everywhere, [Char('M')], "retry a losing move";
    Losses "losses", Everywhere, [Char('W')], "what costs you games";
    Lessons "lessons", Everywhere, [Char('L')], "lessons";
    Pause "pause", Everywhere, [Char('P')], "pause, hiding the cards";
    Copy "copy", Everywhere, [Char('Y')], "copy the result";
    Menu "menu", Everywhere, [Char('m')], "menu";
    Statistics "statistics", Everywhere, [Char('S')], "statistics and history";
    Deals "deals", Everywhere, [Char('D')], "map of the deals";
    Calendar "calendar", Everywhere, [Char('C')], "calendar of dailies";
    NextPage "next-page", Everywhere, [Tab], "next page";
    Settings "settings", Everywhere, [Char('o')], "settings";
    Help "help", Everywhere, [Char('?')], "help";
    Quit "quit", Everywhere, [Char('q')], "quit";
    Home "home", SomeGames, [Char('h')], "send the held card home";
    FreeOpen "free-open", SomeGames, [Char('f')], "put it in a free open";
    Shorter "shorter", SomeGames, [Char('-')], "hold fewer cards";
    Longer "longer", SomeGames, [Char('+'), Char('=')], "hold more cards";
    AllHome "all-home", SomeGames, [Char('H')], "send home all that can go";
    Find "find", SomeGames, [Char('/')], "find cards by rank";
    // The help names the piles' keys together, for the table in play.
    Pile1 "pile-1", SomeGames, [Char('1')], "";
    Pile2 "pile-2", SomeGames, [Char('2')], "";
    Pile3 "pile-3", SomeGames, [Char('3')], "";
    Pile4 "pile-4", SomeGames, [Char('4')], "";
    Pile5 "pile-5", SomeGames, [Char('5')], "";
    Pile6 "pile-6", SomeGames, [Char('6')], "";
    Pile7 "pile-7", SomeGames, [Char('7')], "";
    Pile8 "pile-8", SomeGames, [Char('8')], "";
    Pile9 "pile-9", SomeGames, [Char('9')], "";
    Pile10 "pile-10", SomeGames, [Char('0')], "";
    Open1 "open-1", SomeGames, [Char('a')], "";
    Open2 "open-2", SomeGames, [Char('b')], "";
    Open3 "open-3", SomeGames, [Char('c')], "";
    Open4 "open-4", SomeGames, [Char('d')], "";
    Open5 "open-5", SomeGames, [Char('e')], "";
    Open6 "open-6", SomeGames, [Char('x')], "";
    Open7 "open-7", SomeGames, [Char('y')], "";
    Open8 "open-8", SomeGames, [Char('z')], "";
    Deal "deal", SomeGames, [Char('d')], "deal four more cards";
    Suit "suit", SomeGames, [Char('s')], "discard the lower of two in a suit";
    Pair "pair", SomeGames, [Char('r')], "discard two of a rank";
    DiscardAll "discard-all", SomeGames, [Char('a'), Char('H')], "make every discard there is";

    Draw "draw", SomeGames, [Char('d')], "draw or deal from the stock";
    Waste "waste", SomeGames, [Char('f'), Char('0')], "pick up the waste's card";
    Stock "stock", SomeGames, [Char('s')], "pick up the stock's card";
}

impl Action {
    /// The cascades or stacks that have a key, from the left. In a list of games, they choose one.
    pub const PILES: [Self; 10] = {
        use Action::*;
        [Pile1, Pile2, Pile3, Pile4, Pile5, Pile6, Pile7, Pile8, Pile9, Pile10]
    };

    /// The opens that have a key, from the left.
    pub const OPENS: [Self; 8] = {
        use Action::*;
        [Open1, Open2, Open3, Open4, Open5, Open6, Open7, Open8]
    };

    /// Which of the [`PILES`](Self::PILES) it is, counted from 0.
    pub fn pile(self) -> Option<usize> {
        Self::PILES.iter().position(|&pile| pile == self)
    }

    /// Which of the [`OPENS`](Self::OPENS) it is, counted from 0.
    pub fn open(self) -> Option<usize> {
        Self::OPENS.iter().position(|&open| open == self)
    }

    /// Whether it came after 1.0.0, so that a player may have another use for its default key.
    pub fn gives_way(self) -> bool {
        use Action::*;
        matches!(self, NextDeal | PreviousDeal | Pause | Copy | Deals | Calendar | NextPage)
            || matches!(self, DiscardAll | Puzzle | Mistake | Lessons | Draw | Waste | Stock)
            || matches!(self, Streak | Losses | Today)
            || self.pile().or(self.open()).is_some()
    }
}
