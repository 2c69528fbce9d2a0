//! `cardroom puzzles`.

use serde_json::{Value, json};

use super::game::CommandGame;
use crate::play::{NoPuzzle, Puzzle, Variant, wording::joined};

pub fn list<G: CommandGame>(variant: Variant<G>, as_json: bool) -> Result<String, NoPuzzle> {
    let mut lines = Vec::new();
    if !as_json {
        lines.push("Puzzle  Rating  Cards  Themes".to_owned());
    }
    for Puzzle { number, rating, themes, .. } in variant.kind.collection()?.all() {
        let (_, position) = variant.puzzle(number)?;
        let themes = themes.iter().map(|theme| theme.name);
        lines.push(if as_json {
            let stats = [("puzzle", json!(number.get())), ("rating", json!(rating.0))];
            let fields = stats.into_iter().chain([("themes", themes.collect())]);
            object(fields.chain(position.puzzle_fields()))
        } else {
            let cards = position.cards_left();
            format!("{number:>6}{rating:>8}{cards:>7}  {}", joined(themes, "; "))
        });
    }
    Ok(lines.join("\n") + "\n")
}

/// Unlike serde_json's own, it keeps its fields in order.
fn object(fields: impl Iterator<Item = (&'static str, Value)>) -> String {
    format!("{{{}}}", joined(fields.map(|(name, value)| format!("\"{name}\":{value}")), ","))
}
