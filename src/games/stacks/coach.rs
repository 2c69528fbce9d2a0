//! Hints and odds that do not see the deck. One that peeked would make no sense to the player.

use std::ops::Range;

use cardroom_cards::Status;
use cardroom_delight::{Stack, View};
use cardroom_solver::{Budget, Cancel, Outlook, Verdict};

use super::{StackGame, reasons};
use crate::{
    cli::Answer,
    coach::{Chance, Coached, Contrast, Effort, Hint, Line, NoLine, Odds, Remark, hash_of},
    play::{Autoplay, Difficulty, History, Patience, Pick},
};

/// A deal is hard if following the hints leaves more cards than this, beside those that a win leaves.
const NEAR_MISS: usize = 6;

const DIFFICULTIES: &[(Difficulty, &str)] = &[
    (Difficulty::Easy, "Following the hints wins this deal, however poor the odds that they give."),
    (Difficulty::Medium, "It can be won, but the hints fall short, by six cards at most."),
    (Difficulty::Hard, "It can be won, but only against the odds: the hints fall far short."),
];

impl<G: StackGame> Coached for G {
    fn difficulties((): ()) -> &'static [(Difficulty, &'static str)] {
        DIFFICULTIES
    }

    fn usual_pick((): ()) -> Pick {
        Pick::Rated(Difficulty::Easy)
    }

    fn search(&self, effort: Effort, cancel: &Cancel) -> Verdict<G::Move> {
        self.solve_seeing_the_deck(&Budget::steps(effort.steps()).until(cancel.clone()))
    }

    /// The rest of the round. Each move is set beside the best one that would make a difference.
    fn hints(&self, autoplay: Autoplay, cancel: &Cancel) -> Result<Line<G>, NoLine> {
        if self.status() != Status::Playing {
            return Err(NoLine::NoMoves);
        } else if self.as_ref().is_deck_face_up() {
            return Line::winning(self, autoplay, cancel);
        }
        let outlook = Outlook::<G>::of(&view(self));
        let plan = outlook.plan();
        let chance = Chance(outlook.chance());
        let hints = self.with_positions(plan.clone()).enumerate().map(|(step, (game, _))| {
            let with_its_chance = |other| (other, chance_of(other, &game, &outlook));
            let others = game.legal_moves().into_iter().map(with_its_chance);
            let other = others
                .filter(|&(_, its)| its.is_visibly_below(chance))
                .max_by(|(_, one), (_, other)| one.0.total_cmp(&other.0));
            let against = other
                .map(|(other, its)| format!(", against {its} if you {}", game.describe(other)));
            let against = against.unwrap_or_default();
            let mut hint = reasons::hint(&game, &plan[step..]);
            if self.hidden().is_any() {
                // A deal may have been picked for how it lies, which the hints know nothing of.
                hint.reason.text += &format!(". Chance {chance} with a random deck{against}");
            } else if chance.0 == 0.0 {
                hint.reason.text += ". It cannot be won";
            }
            (game, hint)
        });
        Ok(hints.collect())
    }

    fn left_by_hints(&self) -> Option<usize> {
        Some(play_out(self, Outlook::of, |_| ()).cards_left())
    }

    fn explain(&self, win: &[G::Move]) -> Vec<Hint<G::Move>> {
        let steps = self.with_positions(win.iter().copied()).enumerate();
        steps.map(|(step, (game, _))| reasons::hint(&game, &win[step..])).collect()
    }

    fn why_lost(&self, _: &Cancel) -> Option<Remark> {
        self.stranded()
    }

    fn contrast(
        &self,
        mv: G::Move,
        reached: &G,
        better: &[G::Move],
        _: &Cancel,
    ) -> Contrast<G::Move> {
        reasons::contrast(self, mv, reached, better)
    }

    fn chance(&self) -> Option<Chance> {
        Some(Chance(Outlook::<G>::of(&view(self)).chance()))
    }

    fn odds(history: &History<G>, moves: Range<usize>) -> Vec<Odds<G::Move>> {
        let mut round = None;
        history.map_moves(moves, |game, played| {
            let outlook = round.take().unwrap_or_else(|| Outlook::<G>::of(&view(game)));
            let before = Chance(outlook.chance_from(&view(game)));
            let chosen = chance_of(played.mv, game, &outlook);
            let is_better =
                |&mv: &G::Move| chosen < before && chance_of(mv, game, &outlook) >= before;
            let better = game.legal_moves().into_iter().find(is_better);
            round = (played.mv != G::DEAL).then_some(outlook);
            Odds { before, chosen, better }
        })
    }

    /// The order of the discards does not matter.
    fn fingerprint(&self) -> u64 {
        let table = self.as_ref();
        hash_of((Stack::ALL.map(|stack| table.stack(stack)), table.deck()))
    }

    fn is_rated(&self, difficulty: Difficulty, _: &Cancel) -> bool {
        let rating = |look| match play_out(self, look, |_| ()) {
            end if end.is_won() => Difficulty::Easy,
            end if end.as_ref().cards_left() <= G::LEFT_BY_A_WIN + NEAR_MISS => Difficulty::Medium,
            _ => Difficulty::Hard,
        };
        // A glance is far quicker, and rules out most deals.
        rating(Outlook::glance) == difficulty && rating(Outlook::of) == difficulty
    }
}

fn view(game: &impl StackGame) -> View {
    game.as_ref().view()
}

/// The chance after a move, before any cards that it turns up are seen.
fn chance_of<G: StackGame>(mv: G::Move, game: &G, outlook: &Outlook<G>) -> Chance {
    Chance(if mv == G::DEAL {
        outlook.chance_if_dealt(&view(game))
    } else {
        outlook.chance_from(&view(&game.after(mv)))
    })
}

/// Plays to the end as the hints would. `each` is told of every round's outlook.
fn play_out<G: StackGame>(
    game: &G,
    look: fn(&View) -> Outlook<G>,
    mut each: impl FnMut(&Outlook<G>),
) -> G {
    let mut game = game.clone();
    while game.status() == Status::Playing {
        let outlook = look(&view(&game));
        each(&outlook);
        game = outlook.plan().into_iter().fold(game, |game, mv| game.after(mv));
    }
    game
}

/// The whole of a game played as the hints would.
pub fn blind_answer<G: StackGame>(game: G) -> anyhow::Result<Answer> {
    let mut moves = Vec::new();
    let mut chances = Vec::new();
    play_out(&game, Outlook::of, |outlook| {
        moves.extend(outlook.plan());
        if outlook.plan().contains(&G::DEAL) {
            chances.push(Chance(outlook.chance()));
        }
    });
    Answer::of_blind_play(game, &moves, Some(chances))
}
