//! The review of a win: where it spent its moves, and the shorter way from each such place.

use std::{cmp::Reverse, ops::Range};

use cardroom_solver::{Cancel, Verdict};
use cardroom_table::Move;

use super::{Course, Findings, NAMED, Note};
use crate::play::{
    Effort, History, Mover, Remark,
    wording::{count_in_words, list},
};

/// How many places in a win are solved afresh.
const PROBES: usize = 48;
/// One move seldom costs more than the solver's own lengths vary, so so many places are taken together.
const STRETCH: usize = 5;

/// A place in the game, and the shortest win that is known to go through it.
struct Probe {
    made: usize,
    /// Of the whole game.
    length: usize,
    /// The solver's moves from here, which are longer than that if the player's own are the way.
    win: Vec<Move>,
}

pub fn findings(history: &History, cancel: &Cancel) -> Findings {
    let probes = probe(history, cancel);
    let mut named: Vec<(Range<usize>, Note)> = Vec::new();
    for stretch in costly_stretches(&probes) {
        let overlaps =
            |other: &Range<usize>| stretch.start < other.end && other.start < stretch.end;
        if named.len() < NAMED
            && !named.iter().any(|(other, _)| overlaps(other))
            && let Some(note) = note(history, &probes[stretch.start], &probes[stretch.end])
        {
            named.push((stretch, note));
        }
    }
    let notes: Vec<_> = named.into_iter().map(|(_, note)| note).collect();
    let mut places: Vec<_> = notes.iter().map(|note| note.made + 1).collect();
    places.sort_unstable();
    let story = match places[..] {
        [] => String::new(),
        [place] => format!(" There is a shorter way at move {place}."),
        _ => format!(" There are shorter ways at moves {}.", list(places)),
    };

    let par = probes[0].length;
    let latest_probe = |made| &probes[probes.partition_point(|probe| probe.made <= made) - 1];
    let over = (0..=history.made().len()).map(|made| latest_probe(made).length - par);
    Findings { story, notes, course: Course::OverPar { par, over: over.collect() } }
}

/// Places from the start to the end. Their lengths never fall.
fn probe(history: &History, cancel: &Cancel) -> Vec<Probe> {
    let ends = history.step_ends();
    let length = history.made().len();
    let spaced = ends.iter().copied().step_by(ends.len().div_ceil(PROBES));
    let solved = spaced.filter(|&made| made < length).map(|made| {
        let effort = if made == 0 { Effort::Par } else { Effort::Line };
        match history.position_at(made).solve(effort, cancel) {
            Verdict::Winnable(win) => Probe { made, length: made + win.len(), win },
            Verdict::Unwinnable | Verdict::Unknown => Probe { made, length, win: Vec::new() },
        }
    });
    let mut probes: Vec<_> = solved.collect();
    probes.push(Probe { made: length, length, win: Vec::new() });
    // From any place, the player's own moves lead to the later ones.
    for place in (1..probes.len()).rev() {
        probes[place - 1].length = probes[place - 1].length.min(probes[place].length);
    }
    probes
}

/// Those that start and end with a rise in the length, the costliest first.
fn costly_stretches(probes: &[Probe]) -> Vec<Range<usize>> {
    let rises = |&place: &usize| probes[place + 1].length > probes[place].length;
    let last = probes.len() - 1;
    let from = |first: usize| Some(first..(first..last.min(first + STRETCH)).rfind(rises)? + 1);
    let mut stretches: Vec<_> = (0..last).filter(rises).filter_map(from).collect();
    stretches.sort_by_key(|it| Reverse(probes[it.end].length - probes[it.start].length));
    stretches
}

/// There is none unless the moves were the player's own, the shorter way parts from them at once,
/// and they show some waste.
fn note(history: &History, from: &Probe, to: &Probe) -> Option<Note> {
    if history.made()[from.made..to.made].iter().any(|played| played.by == Mover::Coach) {
        return None;
    }
    let played: Vec<_> = history.made()[from.made..].iter().map(|played| played.mv).collect();
    let before = history.position_at(from.made);
    let waste = before.open_coach()?.waste(&played, to.made - from.made, &from.win)?;
    let shorter_way = before.explain(&from.win);
    let better = shorter_way.first()?.mv;
    if before.describe(better) == before.describe(played[0]) {
        return None;
    }
    let cost = count_in_words(to.length - from.length, "move");
    let cost = match to.made - from.made {
        1 => format!("The win grew by {cost} here."),
        _ => format!("The win grew by {cost} from here to move {}.", to.made),
    };
    let remark = Remark::plain(cost).and(waste);
    Some(Note { made: from.made, remark, better: Some(better), shorter_way })
}
