//! The review of a game with hidden cards: the choices that cost the most, and the cards that did.

use cardroom_solver::Cancel;
use cardroom_table::{Move, Status};

use super::{Course, Findings, NAMED, Note};
use crate::{
    coach::{
        Line,
        account::{self, Entry},
    },
    play::{Autoplay, Chance, History, Odds, Position, Remark, wording::list},
};

pub fn findings(history: &History, cancel: &Cancel) -> Findings {
    let length = history.made().len();
    let entries = account::entries(history, 0..length);
    let first = entries.first().map(|entry| entry.odds.before);
    let first = first.or_else(|| history.start().chance()).unwrap_or(Chance(0.0));
    let chances = [first].into_iter().chain(entries.iter().map(|entry| entry.after)).collect();

    let mistakes = costliest(length, |made| {
        let odds = entries[made].odds;
        if odds.is_a_mistake() { odds.before.0 - odds.chosen.0 } else { 0.0 }
    });
    let mut bad_luck = costliest(length, |made| {
        let (from, to) = (entries[made].odds.chosen, entries[made].after);
        if history.reveals_at(made) && to.is_visibly_below(from) { from.0 - to.0 } else { 0.0 }
    });

    let skill = match mistakes.first() {
        Some(&made) => {
            let Odds { before, chosen, .. } = entries[made].odds;
            format!("Worst choice: move {}, {before} to {chosen}.", made + 1)
        }
        None => "No choice of yours cost much.".to_owned(),
    };
    // While cards are still to turn up, that would give them away.
    let end = history.position();
    let may_be_told = !end.hidden().is_any() || end.status() != Status::Playing;
    let luck = match bad_luck.first() {
        _ if may_be_told && history.start().is_proved_lost(cancel) => {
            " This deal was impossible from the start.".to_owned()
        }
        Some(&made) => {
            let Entry { odds, after } = entries[made];
            format!(" Worst luck: move {}, {} to {after}.", made + 1, odds.chosen)
        }
        None => String::new(),
    };
    // A mistake's note also tells what its cards did.
    bad_luck.retain(|made| !mistakes.contains(made));
    let mistakes = mistakes.iter().map(|&made| mistake(history, made, entries[made], cancel));
    let bad_luck = bad_luck.iter().map(|&made| misfortune(history, made, entries[made], cancel));
    let notes = mistakes.chain(bad_luck).collect();
    Findings { story: skill + &luck, notes, course: Course::Chances(chances) }
}

fn mistake(history: &History, made: usize, Entry { odds, after }: Entry, cancel: &Cancel) -> Note {
    let before = history.position_at(made);
    let why = odds.better.and_then(|mv| {
        let better = with_the_hints_after(&before, mv, cancel);
        let contrast = before.contrast(&[history.made()[made].mv], &better, cancel)?;
        Some(contrast.with_the_answer(&before, "Better"))
    });
    let luck = if after.is_visibly_below(odds.chosen) || odds.chosen.is_visibly_below(after) {
        format!(", and luck made it {after}")
    } else {
        String::new()
    };
    let cost = Remark::plain(format!("A mistake: {} to {}{luck}.", odds.before, odds.chosen));
    Note::new(made, cost.and(why), odds.better)
}

fn misfortune(
    history: &History,
    made: usize,
    Entry { odds, after }: Entry,
    cancel: &Cancel,
) -> Note {
    let reached = history.position_at(made + 1);
    let turned_up = history.position_at(made).hidden().without(reached.hidden());
    let seen = reached.view().piles().flat_map(|pile| reached.view().cards(pile));
    let mut cards =
        Vec::from_iter(seen.filter(|it| turned_up.contains(it.id)).flat_map(|it| it.face));
    cards.sort_unstable();
    let cards = list(cards);
    let mut cut = format!("Bad luck: {cards} cut the chance from {} to {after}.", odds.chosen);
    if odds.chosen.is_visibly_below(odds.before) {
        cut += &format!(" The best move had {}.", odds.before);
    }
    let why = reached.why_lost(cancel).map(|it| it.reworded(|why| format!("After that, {why}.")));
    Note::new(made, Remark::plain(cut).and(why), None)
}

/// A move, and those that the hints would go on with until they turn up more cards.
fn with_the_hints_after(position: &Position, mv: Move, cancel: &Cancel) -> Vec<Move> {
    let next = position.after(mv);
    let mut moves = vec![mv];
    if next.hidden() == position.hidden() {
        moves.extend(Line::of(&next, Autoplay::On, cancel).unwrap_or_default().moves());
    }
    moves
}

/// The few places that cost the most, the costliest first.
fn costliest(places: usize, cost: impl Fn(usize) -> f32) -> Vec<usize> {
    let mut costly: Vec<_> = (0..places).filter(|&place| cost(place) > 0.001).collect();
    costly.sort_by(|&one, &other| cost(other).total_cmp(&cost(one)));
    costly.truncate(NAMED);
    costly
}
