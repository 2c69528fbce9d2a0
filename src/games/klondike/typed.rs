//! The line modes, and the table in words.

use cardroom_cards::{Card, Game, Status};
use cardroom_klondike::{Draw, Klondike, Move, Notation, Pile, Target};
use cardroom_protocol::freecell::GAME_OVER;

use super::{heard, only_shifts};
use crate::{
    assist::{
        Change, Heard, LineGame, Phrase, now_showing, place_in, read_cards_home, recite,
        spoken_home, spoken_tops,
    },
    play::{
        Patience, Refusal,
        wording::{capitalized, count, joined, list},
    },
};

fn spoken_name(pile: Pile) -> String {
    match pile {
        Pile::Stock => "the stock".to_owned(),
        Pile::Waste => "the waste".to_owned(),
        Pile::Foundation(index) => format!("foundation {}", index + 1),
        Pile::Cascade(index) => format!("cascade {}", index + 1),
    }
}

fn home(game: &Klondike) -> String {
    spoken_home(Pile::FOUNDATIONS.into_iter().filter_map(|pile| game.top(pile)))
}

fn tops(game: &Klondike) -> String {
    spoken_tops(Pile::CASCADES.map(|pile| game.top(pile)))
}

fn top_of(game: &Klondike, pile: Pile) -> String {
    now_showing(&capitalized(&spoken_name(pile)), game.top(pile))
}

/// Its top card, and then any others that show.
fn waste(game: &Klondike) -> String {
    let top = top_of(game, Pile::Waste);
    match game.face_up(Pile::Waste) {
        [under @ .., _] if !under.is_empty() => {
            format!("{}, on {}.", top.trim_end_matches('.'), list(under.iter().rev()))
        }
        _ => top,
    }
}

fn stock(game: &Klondike) -> String {
    format!("{} in the stock.", game.pile(Pile::Stock).len())
}

/// All that may be known of a pile.
fn cards_in(game: &Klondike, pile: Pile) -> String {
    let face_down = game.face_down(pile).len();
    let cards = recite(&capitalized(&spoken_name(pile)), &game.pile(pile)[face_down..]);
    match face_down {
        0 => cards,
        _ => format!("{}, on {}.", cards.trim_end_matches('.'), count(face_down, "face-down card")),
    }
}

/// With a draw of three, it matters which cards come up together.
fn stock_by_draws(game: &Klondike) -> String {
    let stock = game.pile(Pile::Stock);
    if game.draw() == Draw::One || stock.is_empty() {
        return cards_in(game, Pile::Stock);
    }
    let draws = stock.rchunks(game.draw().count()).map(|cards| list(cards.iter().rev()));
    format!("The stock: {}.", joined(draws, "; then "))
}

impl LineGame for Klondike {
    fn help(&self) -> String {
        include_str!("typed.txt").to_owned()
    }

    fn table_named(words: &mut Phrase) -> Option<Draw> {
        heard::table(words)
    }

    fn read_words(&self, words: &mut Phrase) -> Heard<Move> {
        heard::read_move(self, words)
    }

    fn is_notation(word: &str) -> bool {
        word.parse::<Notation>().is_ok()
    }

    fn is_a_move_alone(&self, word: &str) -> bool {
        heard::is_a_move_alone(self, word)
    }

    fn read_autoplay(&self, words: &mut Phrase) -> Result<(), Refusal> {
        read_cards_home(words, |card| matches!(self.find(card), (Pile::Foundation(_), _)))
    }

    fn typed(&self, mv: Move) -> String {
        match mv {
            Move::Draw => "D".to_owned(),
            Move::Carry { from, .. } if self.infer(from, Target::Home) == Ok(mv) => {
                format!("{from} home")
            }
            Move::Carry { from, to, .. } => format!("{from} {to}"),
        }
    }

    /// One empty pile is as good as another, and a king that has one needs no other.
    fn distinct_moves(&self) -> (Vec<Move>, Option<&'static str>) {
        let first_gap = Pile::CASCADES.into_iter().find(|&pile| self.top(pile).is_none());
        let mut across = self.legal_moves();
        across.retain(|&mv| match mv {
            Move::Carry { to: Pile::Foundation(_), .. } => false,
            Move::Carry { to, .. } if self.top(to).is_none() => {
                Some(to) == first_gap && !only_shifts(self, mv)
            }
            _ => true,
        });
        (self.home_moves().chain(across).collect(), None)
    }

    fn state(&self) -> String {
        self.to_string()
    }

    fn spoken_state(&self) -> String {
        let parts = [home(self), waste(self), stock(self), tops(self)];
        format!("{} Type look for every card.", parts.join(" "))
    }

    fn every_card(&self, is_spoken: bool) -> String {
        if !is_spoken {
            return self.state();
        }
        let waste = recite("The waste", self.face_up(Pile::Waste));
        let cascades = joined(Pile::CASCADES.map(|pile| cards_in(self, pile)), "\n");
        format!("{} {} Top cards come first.\n{waste}\n{cascades}", home(self), stock(self))
    }

    fn news_since(&self, before: &Self, change: Change) -> Vec<String> {
        let has_changed = |&pile: &Pile| match pile {
            Pile::Waste => self.top(pile) != before.top(pile),
            _ => change.is_news(before.pile(pile), self.pile(pile)),
        };
        let changed = Pile::CASCADES.into_iter().chain([Pile::Waste]).filter(has_changed);
        let news = changed.map(|pile| match self.top(pile) {
            Some(top) if before.hidden().contains(top) => {
                format!("{} turns up {top}.", capitalized(&spoken_name(pile)))
            }
            _ if pile == Pile::Waste => waste(self),
            _ => top_of(self, pile),
        });
        let has_run_out = self.pile(Pile::Stock).is_empty() && !before.pile(Pile::Stock).is_empty();
        let run_out = has_run_out.then(|| top_of(self, Pile::Stock));
        news.chain(run_out).filter(|_| !self.is_won()).collect()
    }

    fn last_line(&self) -> Option<String> {
        match self.status() {
            Status::Playing => None,
            Status::Won => Some(GAME_OVER.to_owned()),
            Status::OutOfMoves => Some(
                "No moves left that lead anywhere. Type undo, rewind, review, restart or new."
                    .to_owned(),
            ),
        }
    }

    fn look(&self, words: &mut Phrase) -> Option<String> {
        let named =
            heard::pile(words).or_else(|| Some(Pile::Cascade(words.number()?.wrapping_sub(1))));
        if let Some(named) = named {
            return Some(cards_in(self, Pile::all().find(|&pile| pile == named)?));
        }
        match &*words.word()?.to_ascii_lowercase() {
            "home" | "foundations" => Some(home(self)),
            "top" | "tops" => Some(tops(self)),
            "stock" | "talon" | "deck" => Some(stock_by_draws(self)),
            _ => None,
        }
    }

    fn whereabouts(&self, card: Card) -> String {
        let draws = self.drawable().into_iter().find(|&(it, _)| it == card).map(|(_, draws)| draws);
        match (self.find(card).0, draws) {
            (Pile::Foundation(_), _) => "home".to_owned(),
            (pile, Some(draws @ 1..)) => {
                format!("in {}, {} away", spoken_name(pile), count(draws, "draw"))
            }
            (pile @ (Pile::Stock | Pile::Waste), None) => {
                format!("in {}, where no draw brings it up yet", spoken_name(pile))
            }
            (pile, _) => place_in(&spoken_name(pile), self.pile(pile), card).unwrap_or_default(),
        }
    }
}
