//! Typed moves, and the table in words.

use std::io::{BufRead, Write};

use cardroom_cards::{Card, Game, Quoted, Suit};
use cardroom_delight::{IdiotsDelight, IllegalMove, Move, Stack};
use cardroom_protocol::{Error, delight};

use crate::assist::{Command, Heard, LineGame, Voice, now_showing, place_in, recite};
use crate::play::wording::{count, list};

/// Discards a card that is named, in the way that the words after it say, or else the obvious one.
fn discard(
    game: &IdiotsDelight,
    card: Card,
    voice: &mut Voice<impl BufRead, impl Write>,
) -> Result<Result<Move, IllegalMove>, Error> {
    let showing = |card| {
        Stack::ALL
            .into_iter()
            .find(|&stack| game.top(stack) == Some(card))
            .ok_or(IllegalMove::NotShowing(card))
    };
    Ok(
        if voice.takes("and")?
            && let Some(partner) = voice.hear_card()?
        {
            voice.takes("as a pair")?;
            showing(card).and_then(|stack| Ok(Move::RemovePair(stack, showing(partner)?)))
        } else if voice.takes("as")? || voice.takes("under")? {
            let higher = voice.hear_card()?;
            voice.takes("is higher")?;
            higher.map(showing).transpose().and(showing(card)).map(Move::RemoveLow)
        } else {
            showing(card).and_then(|stack| game.obvious_move(stack))
        },
    )
}

/// The cards in the deck, by suit and rank, which says nothing of their order.
fn unseen(game: &IdiotsDelight) -> String {
    let suits = Suit::ALL.into_iter().filter_map(|suit| {
        let in_deck = Card::all()
            .filter(|&card| card.suit() == suit && game.deck().cards().any(|it| it == card));
        let ranks = list(in_deck.map(|card| card.rank().name()));
        (!ranks.is_empty()).then(|| format!("\nIn {}: {ranks}.", suit.name()))
    });
    format!("The deck has {}.{}", count(game.deck().size(), "card"), suits.collect::<String>())
}

impl LineGame for IdiotsDelight {
    const HELP: &str = include_str!("typed.txt");

    fn hear(&self, voice: &mut Voice<impl BufRead, impl Write>) -> Result<Heard<Self>, Error> {
        loop {
            let word = voice.hear("")?;
            if let Some(command) = Command::from_word(&word) {
                return Ok(Heard::Command(command));
            }
            if let Ok(card) = word.parse() {
                return Ok(Heard::Move(discard(self, card, voice)?.map_err(Into::into)));
            }
            match word.to_ascii_lowercase().as_str() {
                "discard" | "then" => continue,
                "deal" => return voice.takes("four cards").map(|_| Heard::Move(Ok(Move::Deal))),
                _ => {}
            }
            match delight::Command::read(&word, &mut voice.words)? {
                Ok(command) => return Ok(Heard::Move(command.to_move(self).map_err(Into::into))),
                Err(_) => voice.say(format_args!(
                    "{} is not a move or a command. Type help for those.",
                    Quoted(&word)
                ))?,
            }
        }
    }

    fn typed(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn state(&self) -> String {
        delight::state(self)
    }

    fn spoken_state(&self) -> String {
        let tops =
            Stack::ALL.map(|stack| self.top(stack).map_or("empty".into(), |top| top.to_string()));
        format!("Tops: {}. {} in the deck.", list(tops), self.deck().size())
    }

    fn every_card(&self, _: bool) -> String {
        let stacks = Stack::ALL.map(|stack| recite(&format!("Stack {stack}"), self.stack(stack)));
        format!("{} in the deck. Top cards come first.\n{}", self.deck().size(), stacks.join("\n"))
    }

    fn news_since(&self, before: &Self) -> Vec<String> {
        if self.deck().size() != before.deck().size() {
            return vec![self.spoken_state()];
        }
        let changed = Stack::ALL
            .into_iter()
            .filter(|&stack| self.top(stack) != before.top(stack) && !self.is_won());
        changed.map(|stack| now_showing(&format!("Stack {stack}"), self.top(stack))).collect()
    }

    fn last_line(&self) -> Option<String> {
        delight::last_line(self)
    }

    fn look(&self, word: &str) -> Option<String> {
        match word {
            "deck" => Some(unseen(self)),
            "discards" | "gone" => Some(recite("The discard pile", self.discards())),
            _ => {
                let stack = Stack::from_digit(word.trim_start_matches('s').parse().ok()?)?;
                Some(recite(&format!("Stack {stack}"), self.stack(stack)))
            }
        }
    }

    fn whereabouts(&self, card: Card) -> String {
        let in_stack = Stack::ALL
            .into_iter()
            .find_map(|stack| place_in(&format!("stack {stack}"), self.stack(stack), card));
        in_stack.unwrap_or_else(|| {
            match (self.discards().contains(&card), self.deck().cards().any(|it| it == card)) {
                (true, _) => "discarded",
                (_, true) => "still in the deck",
                _ => "not in this game",
            }
            .to_owned()
        })
    }
}
