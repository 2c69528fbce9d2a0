//! The review of a game with hidden cards: the choices that cost the most, and the cards that did.

use cardroom_cards::Status;
use cardroom_solver::Cancel;

use super::{Course, Findings, NAMED, Note};
use crate::{
    coach::{Chance, Coached, Odds, Remark},
    play::{Autoplay, History, wording::list},
};

pub fn findings<G: Coached>(history: &History<G>, cancel: &Cancel) -> Findings<G::Move> {
    let length = history.made().len();
    let odds = G::odds(history, 0..length);
    let mut chances: Vec<_> = odds.iter().map(|odds| odds.before).collect();
    chances.push(history.position().chance().unwrap_or(Chance(0.0)));

    let mistakes = costliest(length, |made| {
        if odds[made].is_a_mistake() { odds[made].before.0 - odds[made].chosen.0 } else { 0.0 }
    });
    let bad_luck = costliest(length, |made| {
        let (from, to) = (odds[made].chosen, chances[made + 1]);
        if history.reveals_at(made) && to.is_visibly_below(from) { from.0 - to.0 } else { 0.0 }
    });

    let skill = match mistakes.first() {
        Some(&made) => {
            let Odds { before, chosen, .. } = odds[made];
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
            format!(
                " Worst luck: move {}, {} to {}.",
                made + 1,
                odds[made].chosen,
                chances[made + 1]
            )
        }
        None => String::new(),
    };
    let mistakes = mistakes.into_iter().map(|made| mistake(history, made, odds[made], cancel));
    let bad_luck = bad_luck.into_iter().map(|made| {
        let (from, to) = (odds[made].chosen, chances[made + 1]);
        let (before, after) = (history.position_at(made), history.position_at(made + 1));
        let cards = list(before.hidden().turned_up_by(after.hidden()));
        let cut = format!("Bad luck: {cards} cut the chance from {from} to {to}.");
        let why = after.why_lost(cancel);
        let why = why.map(|it| it.reworded(|why| format!("After that, {why}.")));
        Note::new(made, Remark::plain(cut).and(why), None)
    });
    let notes = mistakes.chain(bad_luck).collect();
    Findings { story: skill + &luck, notes, course: Course::Chances(chances) }
}

fn mistake<G: Coached>(
    history: &History<G>,
    made: usize,
    odds: Odds<G::Move>,
    cancel: &Cancel,
) -> Note<G::Move> {
    let before = history.position_at(made);
    let why = odds.better.map(|mv| {
        let better = with_the_hints_after(&before, mv, cancel);
        let after = history.position_at(made + 1);
        before
            .contrast(history.made()[made].mv, &after, &better, cancel)
            .with_the_answer(&before, "Better")
    });
    let cost = Remark::plain(format!("A mistake: {} to {}.", odds.before, odds.chosen));
    Note::new(made, cost.and(why), odds.better)
}

/// A move, and those that the hints would go on with until they turn up more cards.
fn with_the_hints_after<G: Coached>(position: &G, mv: G::Move, cancel: &Cancel) -> Vec<G::Move> {
    let next = position.after(mv);
    let mut moves = vec![mv];
    if next.hidden() == position.hidden() {
        moves.extend(next.hints(Autoplay::On, cancel).unwrap_or_default().moves());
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
