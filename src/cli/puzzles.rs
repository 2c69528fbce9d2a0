//! `cardroom puzzles`.

use cardroom_table::Role;
use serde_json::{Value, json};

use crate::{
    files::{write_board, write_face_up},
    play::{Kind, NoPuzzle, Position, Puzzle, wording::joined},
};

pub fn list(kind: Kind, as_json: bool) -> Result<String, NoPuzzle> {
    let mut lines = Vec::new();
    if !as_json {
        lines.push("Puzzle  Rating  Cards  Themes".to_owned());
    }
    for Puzzle { number, rating, themes, .. } in kind.collection()?.all() {
        let (_, position) = kind.puzzle(number)?;
        let themes = themes.iter().map(|theme| theme.name);
        lines.push(if as_json {
            let stats = [("puzzle", json!(number.get())), ("rating", json!(rating.0))];
            let fields = stats.into_iter().chain([("themes", themes.collect())]);
            object(fields.chain(cards_of(&position)))
        } else {
            let cards = position.cards_left();
            format!("{number:>6}{rating:>8}{cards:>7}  {}", joined(themes, "; "))
        });
    }
    Ok(lines.join("\n") + "\n")
}

/// What another program needs to set the puzzle up: a board, or in a game that has none, a deck.
fn cards_of(position: &Position) -> Vec<(&'static str, Value)> {
    let view = position.view();
    if !position.kind().has_boards() {
        return vec![("deck", write_face_up(position).into())];
    }
    vec![
        ("opens", view.count(Role::Open).into()),
        ("board", write_board(position).join("\n").into()),
    ]
}

/// Unlike serde_json's own, it keeps its fields in order.
fn object(fields: impl Iterator<Item = (&'static str, Value)>) -> String {
    format!("{{{}}}", joined(fields.map(|(name, value)| format!("\"{name}\":{value}")), ","))
}
