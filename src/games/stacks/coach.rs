//! Hints and odds that do not see the deck. One that peeked would make no sense to the player.

use cardroom_solver::{Budget, Cancel, Outlook, Verdict};
use cardroom_table::{Move, Status, View};

use super::{StackGame, reasons};
use crate::play::{
    Chance, Contrast, Difficulty, HiddenCoach, Hint, Odds, Patience, Remark, Round, Solver,
};

/// A deal is hard if following the hints leaves more cards than this, beside those that a win leaves.
const NEAR_MISS: usize = 6;

impl<G: StackGame> Solver for G {
    fn verdict(&self, budget: &Budget) -> Verdict {
        self.solve_seeing_the_deck(budget)
    }

    fn batch(&self) -> u64 {
        8
    }

    fn promise(&self, difficulty: Difficulty) -> &'static str {
        match difficulty {
            Difficulty::Easy => {
                "Following the hints wins this deal, however poor the odds that they give."
            }
            Difficulty::Medium => "It can be won, but the hints fall short, by six cards at most.",
            Difficulty::Hard => {
                "It can be won, but only against the odds: the hints fall far short."
            }
        }
    }

    fn explain(&self, win: &[Move]) -> Vec<Hint> {
        let steps = self.with_positions(win).into_iter().enumerate();
        steps.map(|(step, (game, _))| reasons::hint(&game, &win[step..])).collect()
    }

    fn why_lost(&self, _: &Cancel) -> Option<Remark> {
        self.stranded()
    }

    fn contrast(&self, played: &[Move], better: &[Move], _: &Cancel) -> Contrast {
        reasons::contrast(self, played[0], &self.after_all(played), better)
    }
}

impl<G: StackGame> HiddenCoach for G {
    fn plan(&self) -> Round {
        round(self, Outlook::of)
    }

    fn glance(&self) -> Option<Round> {
        Some(round(self, Outlook::glance))
    }

    /// Each move is set beside the best one that would make a difference.
    fn hints(&self) -> Vec<Hint> {
        let outlook = Outlook::<G>::of(self.view());
        let plan = outlook.plan();
        let chance = Chance(outlook.chance());
        let hints = self.with_positions(&plan).into_iter().enumerate().map(|(step, (game, _))| {
            let with_its_chance = |other| (other, chance_of(other, &game, &outlook));
            let others = game.legal_moves().into_iter().map(with_its_chance);
            let other = others
                .filter(|&(_, its)| its.is_visibly_below(chance))
                .max_by(|(_, one), (_, other)| one.0.total_cmp(&other.0));
            let against = other
                .map(|(other, its)| format!(", against {its} if you {}", game.describe(other)));
            let against = against.unwrap_or_default();
            let mut hint = reasons::hint(&game, &plan[step..]);
            if self.view().hidden().is_any() {
                // A deal may have been picked for how it lies, which the hints know nothing of.
                hint.reason.text += &format!(". Chance {chance} with a random deck{against}");
            } else if chance.0 == 0.0 {
                hint.reason.text += ". It cannot be won";
            }
            hint
        });
        hints.collect()
    }

    fn chance(&self) -> Chance {
        Chance(Outlook::<G>::of(self.view()).chance())
    }

    fn odds(&self, moves: &[Move]) -> Vec<Odds> {
        let outlook = Outlook::<G>::of(self.view());
        let odds = self.with_positions(moves).into_iter().map(|(game, mv)| {
            let before = Chance(outlook.chance_from(game.view()));
            let chosen = chance_of(mv, &game, &outlook);
            let is_better =
                |&mv: &Move| chosen < before && chance_of(mv, &game, &outlook) >= before;
            Odds { before, chosen, better: game.legal_moves().into_iter().find(is_better) }
        });
        odds.collect()
    }

    fn is_near_miss(&self) -> bool {
        self.view().cards_left() <= G::LEFT_BY_A_WIN + NEAR_MISS
    }
}

fn round<G: StackGame>(game: &G, look: fn(View) -> Outlook<G>) -> Round {
    if game.status() != Status::Playing {
        return Round { moves: Vec::new(), chance: None };
    }
    let outlook = look(game.view());
    Round { moves: outlook.plan(), chance: Some(Chance(outlook.chance())) }
}

/// The chance after a move, before any cards that it turns up are seen.
fn chance_of<G: StackGame>(mv: Move, game: &G, outlook: &Outlook<G>) -> Chance {
    Chance(if mv == Move::Deal {
        outlook.chance_if_dealt(game.view())
    } else {
        outlook.chance_from(game.after(mv).view())
    })
}
