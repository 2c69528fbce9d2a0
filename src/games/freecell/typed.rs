//! Typed moves, and the table in words.

use cardroom_cards::{Card, Game, Status};
use cardroom_freecell::{FreeCell, IllegalMove, Length, Move, Pile, Target};
use cardroom_protocol::{
    Error,
    freecell::{CardIndex, GAME_OVER, PileName},
};

use crate::{
    assist::{Heard, LineGame, Voice, now_showing, place_in, recite},
    play::{
        Refusal,
        wording::{capitalized, joined, list},
    },
};

/// What may stand between the cards and where they go.
const FILLERS: [&str; 6] = ["to", "on", "onto", "a", "an", "the"];

/// The cards to move: a pile, and how many from its top if the player said.
#[derive(Clone, Copy)]
struct Source {
    pile: Pile,
    count: Option<usize>,
}

fn pile_named(word: &str) -> Option<Pile> {
    word.to_ascii_uppercase().parse::<PileName>().ok().map(Pile::from)
}

/// Makes `C3` of `cascade 3`, and likewise for the other piles.
fn with_its_number(word: String, voice: &mut Voice) -> Result<String, Error> {
    let is_a_pile =
        ["cascade", "open", "foundation"].iter().any(|it| it.eq_ignore_ascii_case(&word));
    let number = if is_a_pile { voice.hear_number()? } else { None };
    Ok(number.map(|number| format!("{}{number}", &word[..1])).unwrap_or(word))
}

fn locate(game: &FreeCell, card: Card) -> Source {
    let holds = |pile| {
        let covers = game.pile(pile).iter().rev().position(|&it| it == card)?;
        Some(Source { pile, count: Some(covers + 1) })
    };
    game.table().piles().find_map(holds).expect("a position holds every card")
}

fn source(game: &FreeCell, word: &str) -> Option<Source> {
    let by_pile = pile_named(word).map(|pile| Source { pile, count: None });
    by_pile.or_else(|| word.parse().ok().map(|card| locate(game, card)))
}

fn target(game: &FreeCell, word: &str) -> Option<Target> {
    match word.to_ascii_lowercase().as_str() {
        "home" | "h" => Some(Target::Home),
        "open" | "free" | "o" => Some(Target::FreeOpen),
        _ => source(game, word).map(|it| Target::Pile(it.pile)),
    }
}

/// A destination that is named by a card stands for that card, not for the pile it is buried in.
fn check_uncovered(game: &FreeCell, destination: &str) -> Result<(), Refusal> {
    let Ok(card) = destination.parse() else { return Ok(()) };
    match game.top(locate(game, card).pile) {
        Some(top) if top != card => {
            Err(Refusal(format!("Nothing can go on {card}: it is under {top}.")))
        }
        _ => Ok(()),
    }
}

fn resolve(game: &FreeCell, source: Source, target: Target) -> Result<Move, IllegalMove> {
    let Source { pile: from, count } = source;
    let inferred = || game.infer(from, target, Length::Longest);
    match (count, target) {
        (Some(count), Target::Pile(to)) => Ok(Move { from, to, count }),
        (None | Some(1), _) => inferred(),
        // Only a top card goes home or to an open, and any such pile gets the rules to say so.
        (Some(count), _) => Ok(Move { from, to: Pile::FOUNDATIONS[0], count }),
    }
}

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
    let name = |pile| game.top(pile).map_or("empty".into(), |top| top.to_string());
    let tops = game.table().cascade_piles().map(name);
    format!("Tops: {}.", list(tops))
}

fn home(game: &FreeCell) -> String {
    let tops = list(Pile::FOUNDATIONS.into_iter().filter_map(|pile| game.top(pile)));
    format!("Home: {}.", if tops.is_empty() { "nothing" } else { &tops })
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

    fn hear(&self, voice: &mut Voice) -> Result<Heard<Self>, Error> {
        let mut from: Option<Source> = None;
        loop {
            let word = voice.hear(if from.is_some() { "To" } else { "" })?;
            let word = with_its_number(word, voice)?;
            if let Ok(command) = word.parse() {
                return Ok(Heard::Command(command));
            }
            match (from, word.parse::<CardIndex>(), target(self, &word)) {
                (None, ..) if word.eq_ignore_ascii_case("then") => {}
                (None, ..) => {
                    from = source(self, &word);
                    if from.is_none() {
                        voice.refuse(&word, "a pile, a card or a command. Type help for those.")?;
                    }
                }
                (Some(Source { pile, count: None }), Ok(index), _) => {
                    from = Some(Source { pile, count: Some(index.count_in(self.pile(pile))) });
                }
                (Some(from), _, Some(target)) => {
                    if word.eq_ignore_ascii_case("free") && !voice.takes("open")? {
                        voice.takes("cell")?;
                    }
                    let mv = check_uncovered(self, &word)
                        .and_then(|()| Ok(resolve(self, from, target)?));
                    return Ok(Heard::Move(mv));
                }
                // The card that is named takes along whatever lies on it.
                _ if word.eq_ignore_ascii_case("and") && voice.hear_number()?.is_some() => {
                    voice.takes("more")?;
                }
                _ if FILLERS.iter().any(|it| it.eq_ignore_ascii_case(&word)) => {}
                _ => voice
                    .refuse(&word, "a pile, a card, home or open. Enter the destination again.")?,
            }
        }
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

    /// Where cards went has been said already, so only what they uncovered is news.
    fn news_since(&self, before: &Self) -> Vec<String> {
        let has_shrunk = |&pile: &Pile| self.pile(pile).len() < before.pile(pile).len();
        let uncovered = self.table().cascade_piles().filter(has_shrunk);
        let news =
            uncovered.map(|pile| now_showing(&capitalized(&spoken_name(pile)), self.top(pile)));
        news.filter(|_| !self.is_won()).collect()
    }

    fn last_line(&self) -> Option<String> {
        match self.status() {
            Status::Playing => None,
            Status::Won => Some(GAME_OVER.to_owned()),
            Status::OutOfMoves => Some("No moves left. Type undo, restart or new.".to_owned()),
        }
    }

    fn look(&self, word: &str) -> Option<String> {
        match word {
            "home" | "foundations" => Some(home(self)),
            "open" | "opens" => Some(opens(self)),
            "top" | "tops" => Some(tops(self)),
            _ => {
                let named = pile_named(word).or_else(|| pile_named(&format!("c{word}")));
                let pile = self.table().piles().find(|&pile| Some(pile) == named)?;
                Some(recite(&capitalized(&spoken_name(pile)), self.pile(pile)))
            }
        }
    }

    fn whereabouts(&self, card: Card) -> String {
        match locate(self, card).pile {
            Pile::Foundation(_) => "home".to_owned(),
            open @ Pile::Open(_) => format!("in {}", spoken_name(open)),
            cascade => {
                place_in(&spoken_name(cascade), self.pile(cascade), card).unwrap_or_default()
            }
        }
    }
}
