use cardroom_freecell::{FreeCell, Pile, Table};

use crate::files::{is_dealt_round, short_name, write_foundations};

/// The position's lines. Foundations and opens are left out while they are empty.
pub fn write_board(game: &FreeCell) -> Vec<String> {
    let line = |words: Vec<String>| words.join(" ");
    let tops = Pile::FOUNDATIONS.iter().filter_map(|&pile| game.top(pile));
    let opens: Vec<_> = game.table().open_piles().map(|pile| game.top(pile)).collect();

    let mut lines = Vec::from_iter(write_foundations(tops));
    if opens.iter().any(Option::is_some) {
        let names = opens.iter().map(|card| card.map_or("-".into(), short_name));
        lines.push(format!("Freecells: {}", line(names.collect())));
    }
    let sizes: Vec<_> = game.table().cascade_piles().map(|pile| game.pile(pile).len()).collect();
    // Without a colon, these could be taken for rows.
    let is_in_doubt = sizes.is_sorted_by(|one, next| one >= next && *next > 0)
        && sizes.len() != Table::usual(game.table().family()).cascades()
        && !(lines.is_empty() && is_dealt_round(&sizes));
    lines.extend(game.table().cascade_piles().map(|pile| {
        let colon = (is_in_doubt || game.pile(pile).is_empty()).then(|| ":".to_owned());
        line(colon.into_iter().chain(game.pile(pile).iter().copied().map(short_name)).collect())
    }));
    lines
}
