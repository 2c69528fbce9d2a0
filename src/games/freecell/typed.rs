//! The line modes, and the table in words.

use cardroom_cards::{Card, Game, Status};
use cardroom_freecell::{FreeCell, Length, Move, Notation, Pile, Target};
use cardroom_protocol::freecell::GAME_OVER;

use super::heard::{self, locate};
use crate::{
    assist::{
        Change, Heard, LineGame, Phrase, now_showing, place_in, read_cards_home, recite,
        spoken_home, spoken_tops,
    },
    play::{
        Refusal,
        wording::{capitalized, joined, list},
    },
};

fn spoken_name(pile: Pile) -> String {
    match pile {
        Pile::Foundation(index) => format!("foundation {}", index + 1),
        Pile::Open(index) => format!("open {}", index + 1),
        Pile::Cascade(index) => format!("cascade {}", index + 1),
    }
}

fn opens(game: &FreeCell) -> String {
    let held: Vec<_> = game.table().open_piles().filter_map(|pile| game.top(pile)).collect();
    let free = format!("{} free", game.table().opens() - held.len());
    format!("Opens: {}.", list(held.iter().map(Card::to_string).chain([free])))
}

fn tops(game: &FreeCell) -> String {
    spoken_tops(game.table().cascade_piles().map(|pile| game.top(pile)))
}

fn home(game: &FreeCell) -> String {
    spoken_home(Pile::FOUNDATIONS.into_iter().filter_map(|pile| game.top(pile)))
}

impl LineGame for FreeCell {
    fn help(&self) -> String {
        let family = self.table().family();
        let order = if family.builds_in_suit() { "suit" } else { "alternating colours" };
        let starter = if family.needs_kings() { "Only a king" } else { "Any card" };
        let goal = "Send every card home, from ace to king in each suit.";
        let rules = format!("Cascades build down in {order}. {starter} may start an empty one.");
        format!("{goal}\n{rules}\n{}", include_str!("typed.txt"))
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
        read_cards_home(words, |card| matches!(locate(self, card).0, Pile::Foundation(_)))
    }

    fn typed(&self, mv: Move) -> String {
        let Move { from, to, count } = mv;
        if self.infer(from, Target::Home, Length::Longest) == Ok(mv) {
            format!("{from} home")
        } else if self.infer(from, Target::Pile(to), Length::Longest) == Ok(mv) {
            format!("{from} {to}")
        } else {
            format!("{from} {} {to}", self.pile(from).len() + 1 - count)
        }
    }

    fn distinct_moves(&self) -> (Vec<Move>, Option<&'static str>) {
        let same_kind =
            |one: Pile, other: Pile| std::mem::discriminant(&one) == std::mem::discriminant(&other);
        let first_empty = |like| {
            self.table().piles().find(|&pile| same_kind(pile, like) && self.top(pile).is_none())
        };
        let mut moves = self.legal_moves();
        moves.retain(|&Move { from, to, count }| {
            let only_shifts = same_kind(from, to) && count == self.pile(from).len();
            self.top(to).is_some() || (first_empty(to) == Some(to) && !only_shifts)
        });
        let to_opens = moves.extract_if(.., |mv| matches!(mv.to, Pile::Open(_))).count();
        moves.sort_by_key(|mv| !matches!(mv.to, Pile::Foundation(_)));
        (moves, (to_opens > 0).then_some("Any top card can go to an open."))
    }

    fn state(&self) -> String {
        self.to_string()
    }

    fn spoken_state(&self) -> String {
        format!("{} {} {} Type look for every card.", home(self), opens(self), tops(self))
    }

    fn every_card(&self, is_spoken: bool) -> String {
        if !is_spoken {
            return self.state();
        }
        let cards_in = |pile| recite(&capitalized(&spoken_name(pile)), self.pile(pile));
        let cascades = joined(self.table().cascade_piles().map(cards_in), "\n");
        format!("{} {} Top cards come first.\n{cascades}", home(self), opens(self))
    }

    fn news_since(&self, before: &Self, change: Change) -> Vec<String> {
        let is_news = |&pile: &Pile| change.is_news(before.pile(pile), self.pile(pile));
        let changed = self.table().cascade_piles().filter(is_news);
        let news =
            changed.map(|pile| now_showing(&capitalized(&spoken_name(pile)), self.top(pile)));
        news.filter(|_| !self.is_won()).collect()
    }

    fn last_line(&self) -> Option<String> {
        match self.status() {
            Status::Playing => None,
            Status::Won => Some(GAME_OVER.to_owned()),
            Status::OutOfMoves => Some(
                "No moves left. Type undo, restart, new, or mistake to retry the move that lost."
                    .to_owned(),
            ),
        }
    }

    fn look(&self, words: &mut Phrase) -> Option<String> {
        let named =
            heard::pile(words).or_else(|| Some(Pile::Cascade(words.number()?.wrapping_sub(1))));
        if let Some(named) = named {
            let pile = self.table().piles().find(|&pile| pile == named)?;
            return Some(recite(&capitalized(&spoken_name(pile)), self.pile(pile)));
        }
        words.takes("free");
        match &*words.word()?.to_ascii_lowercase() {
            "home" | "foundations" => Some(home(self)),
            "open" | "opens" | "cells" | "freecells" => Some(opens(self)),
            "top" | "tops" => Some(tops(self)),
            _ => None,
        }
    }

    fn whereabouts(&self, card: Card) -> String {
        match locate(self, card).0 {
            Pile::Foundation(_) => "home".to_owned(),
            open @ Pile::Open(_) => format!("in {}", spoken_name(open)),
            cascade => {
                place_in(&spoken_name(cascade), self.pile(cascade), card).unwrap_or_default()
            }
        }
    }
}
