//! The games on four stacks in the line modes, and their text protocols.

use std::io::{BufRead, Write};

use cardroom_cards::{Card, Deck, Suit};
use cardroom_delight::{Stack, Table};
use cardroom_protocol::{Dialogue, Ending, Error, stacks};

use super::{StackGame, deals_in_view};
use crate::{
    assist::{Change, Heard, LineGame, Phrase, now_showing, place_in, recite, spoken_tops},
    play::{
        Patience, Refusal,
        wording::{count, joined, list},
    },
};

pub trait StackText: StackGame {
    /// What `help` says in the line modes.
    const HELP: &str;
    /// What `--text` tells someone at a terminal.
    const HOW_TO_MOVE: &str;

    /// Has the protocol's controller deal and play.
    fn deal_and_play(
        deck: Deck,
        dialogue: Dialogue<impl BufRead, impl Write>,
    ) -> Result<Ending, Error>;

    fn play_on(&mut self, dialogue: Dialogue<impl BufRead, impl Write>) -> Result<Ending, Error>;

    /// The move that these words start with, or its refusal, unless they are neither.
    fn read(&self, words: &mut Phrase) -> Option<Result<Self::Move, Refusal>>;
}

/// Takes the words for why a card can be discarded, if they come next, and says whether they did.
pub fn takes_higher_card(words: &mut Phrase) -> bool {
    let higher = words.attempt(|words| words.takes_any(&["as", "under"]).then(|| words.card())?);
    if higher.is_some() {
        words.takes("is higher");
    }
    higher.is_some()
}

/// The cards in the deck, by suit and rank, which says nothing of their order.
fn unseen(table: &Table) -> String {
    let suits = Suit::ALL.into_iter().filter_map(|suit| {
        let in_deck = Card::all()
            .filter(|&card| card.suit() == suit && table.deck().cards().any(|it| it == card));
        let ranks = list(in_deck.map(|card| card.rank().name()));
        (!ranks.is_empty()).then(|| format!("\nIn {}: {ranks}.", suit.name()))
    });
    format!("The deck has {}.{}", count(table.deck().size(), "card"), suits.collect::<String>())
}

/// A line for each deal to come, if the deck is face up.
fn deals_to_come(table: &Table) -> String {
    let deals = deals_in_view(table).into_iter().enumerate().map(|(later, cards)| {
        format!("\n{}: {}.", if later == 0 { "Next deal" } else { "Then" }, joined(cards, ", "))
    });
    deals.collect()
}

impl<G: StackText> LineGame for G {
    const HIDING_PLACE: &str = "still in the deck";
    const REST_OF_A_MOVE: &str = "Which card";

    fn help(&self) -> String {
        format!(
            "{}look shows the stacks. Also: look 3, look tops, look deck, look discards.\n",
            G::HELP
        )
    }

    fn read_words(&self, words: &mut Phrase) -> Heard<G::Move> {
        if words.takes("deal") {
            words.takes("four cards");
            return Ok(Ok(G::DEAL));
        }
        words.takes_any(&["discard", "move"]);
        words
            .attempt(|words| self.read(words))
            .ok_or_else(|| words.is_not("a whole move or a command. Type help for those."))
    }

    fn typed(&self, mv: G::Move) -> String {
        self.notation(mv).to_string()
    }

    fn state(&self) -> String {
        stacks::state(self.as_ref()) + &deals_to_come(self.as_ref())
    }

    fn last_line(&self) -> Option<String> {
        stacks::last_line(self)
    }

    fn spoken_state(&self) -> String {
        let table = self.as_ref();
        let tops = spoken_tops(Stack::ALL.map(|stack| table.top(stack)));
        format!("{tops} {} in the deck.", table.deck().size())
    }

    fn every_card(&self, _: bool) -> String {
        let table = self.as_ref();
        let stacks = Stack::ALL.map(|stack| recite(&format!("Stack {stack}"), table.stack(stack)));
        let lead = format!("{} in the deck. Top cards come first.", table.deck().size());
        format!("{lead}\n{}{}", stacks.join("\n"), deals_to_come(table))
    }

    fn news_since(&self, before: &Self, _: Change) -> Vec<String> {
        let table = self.as_ref();
        if table.deck().size() != before.as_ref().deck().size() {
            return vec![self.spoken_state()];
        }
        let changed = Stack::ALL
            .into_iter()
            .filter(|&stack| table.top(stack) != before.as_ref().top(stack) && !self.is_won());
        changed.map(|stack| now_showing(&format!("Stack {stack}"), table.top(stack))).collect()
    }

    fn look(&self, words: &mut Phrase) -> Option<String> {
        let table = self.as_ref();
        words.takes("stack");
        let recited = |stack: Stack| recite(&format!("Stack {stack}"), table.stack(stack));
        if let Some(number) = words.number() {
            return Stack::ALL.get(number.wrapping_sub(1)).copied().map(recited);
        }
        match &*words.word()?.to_ascii_lowercase() {
            "deck" if table.is_deck_face_up() => Some(format!(
                "The deck has {}.{}",
                count(table.deck().size(), "card"),
                deals_to_come(table)
            )),
            "deck" => Some(unseen(table)),
            "top" | "tops" => Some(self.spoken_state()),
            "discards" | "gone" => Some(recite("The discard pile", table.discards())),
            word => Stack::from_digit(word.strip_prefix('s')?.parse().ok()?).map(recited),
        }
    }

    fn whereabouts(&self, card: Card) -> String {
        let table = self.as_ref();
        let in_stack = Stack::ALL
            .into_iter()
            .find_map(|stack| place_in(&format!("stack {stack}"), table.stack(stack), card));
        let elsewhere =
            if table.discards().contains(&card) { "discarded" } else { "not in this game" };
        let to_come = (1..).zip(deals_in_view(table)).find_map(|(deals, cards)| {
            let stack = Stack::ALL[cards.iter().position(|&it| it == card)?];
            Some(format!("coming to stack {stack} in {}", count(deals, "deal")))
        });
        in_stack.or(to_come).unwrap_or_else(|| elsewhere.to_owned())
    }
}
