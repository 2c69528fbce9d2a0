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
    for Puzzle { number, .. } in kind.collection()?.all() {
        let (puzzle, position) = kind.puzzle(number)?;
        let (rating, themes) = (puzzle.rating, puzzle.themes.iter().map(|theme| theme.name));
        lines.push(if as_json {
            let stats = [("puzzle", json!(number.get())), ("rating", json!(rating.0))];
            let fields = stats.into_iter().chain([("themes", themes.collect())]);
            object(fields.chain(cards_of(&puzzle, &position)))
        } else {
            let cards = position.cards_left();
            let from = puzzle.deal().map(|deal| format!(" (from deal {deal})")).unwrap_or_default();
            format!("{number:>6}{rating:>8}{cards:>7}  {}{from}", joined(themes, "; "))
        });
    }
    Ok(lines.join("\n") + "\n")
}

/// What another program needs to set the puzzle up: a board, or in a game that has none, a deck.
fn cards_of(puzzle: &Puzzle, position: &Position) -> Vec<(&'static str, Value)> {
    let view = position.view();
    if !position.kind().has_boards() {
        return vec![("deck", write_face_up(position).into())];
    }
    let mut fields = Vec::new();
    if view.uses(Role::Open) {
        fields.push(("kind", if puzzle.deal().is_some() { "middle" } else { "ending" }.into()));
        fields.extend(puzzle.deal().map(|deal| ("deal", deal.get().into())));
        fields.push(("opens", view.count(Role::Open).into()));
    }
    if view.uses(Role::Waste) {
        fields.push(("draw", view.stock().draw.into()));
    }
    fields.push(("board", write_board(position).join("\n").into()));
    fields
}

/// Unlike serde_json's own, it keeps its fields in order.
fn object(fields: impl Iterator<Item = (&'static str, Value)>) -> String {
    format!("{{{}}}", joined(fields.map(|(name, value)| format!("\"{name}\":{value}")), ","))
}
