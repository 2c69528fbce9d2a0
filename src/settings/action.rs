use serde::Deserialize;

use super::Key;
use crate::play::Kind;

/// Declares the actions from one table, which also feeds the keymap and the help.
macro_rules! actions {
    ($($name:ident $word:literal, $game:expr, [$($key:expr),*], $purpose:literal;)*) => {
        /// What a key can be bound to.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
        pub enum Action {
            $(#[serde(rename = $word)] $name,)*
        }

        impl Action {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its name in the config file.
            pub const fn word(self) -> &'static str {
                match self { $(Self::$name => $word,)* }
            }

            /// The game it belongs to, unless it works everywhere.
            pub const fn game(self) -> Option<Kind> {
                match self { $(Self::$name => $game,)* }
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

const FREECELL: Option<Kind> = Some(Kind::FreeCell);
const DELIGHT: Option<Kind> = Some(Kind::Delight);

actions! {
    Left "left", None, [Left], "cursor left";
    Right "right", None, [Right], "cursor right";
    Up "up", None, [Up], "cursor up";
    Down "down", None, [Down], "cursor down";
    Select "select", None, [Enter, Char(' ')], "pick up, put down";
    Cancel "cancel", None, [Esc], "put back, go back";
    Undo "undo", None, [Char('u')], "undo";
    Redo "redo", None, [Char('U'), Ctrl('r')], "redo";
    Hint "hint", None, [Char('t')], "hint; again for more";
    Verdict "verdict", None, [Char('v')], "live verdict on or off";
    Rewind "rewind", None, [Char('w')], "rewind a lost game";
    Watch "watch", None, [Char('p')], "watch it solved";
    Review "review", None, [Char('V')], "review the game";
    New "new", None, [Char('n')], "new game";
    Restart "restart", None, [Char('R')], "restart this deal";
    GoTo "go-to", None, [Char('g')], "go to a deal";
    Menu "menu", None, [Char('m')], "menu";
    Statistics "statistics", None, [Char('S')], "statistics and history";
    Settings "settings", None, [Char('o')], "settings";
    Help "help", None, [Char('?')], "help";
    Quit "quit", None, [Char('q')], "quit";
    Home "home", FREECELL, [Char('h')], "send the held card home";
    FreeOpen "free-open", FREECELL, [Char('f')], "put the held card in a free open";
    Shorter "shorter", FREECELL, [Char('-')], "hold fewer cards, for an empty cascade";
    Longer "longer", FREECELL, [Char('+'), Char('=')], "hold more cards";
    AllHome "all-home", FREECELL, [Char('H')], "send home all that can go";
    Find "find", FREECELL, [Char('/')], "find cards: a rank follows";
    Deal "deal", DELIGHT, [Char('d')], "deal four more cards";
    Suit "suit", DELIGHT, [Char('s')], "discard the lower of two in a suit";
    Pair "pair", DELIGHT, [Char('r')], "discard two of a rank";
}
