use cardroom_cards::DealNumber;
use cardroom_delight::{IdiotsDelight, Move, View};
use cardroom_solver::{Budget, Cancel, Verdict, delight};

use crate::coach::{Coached, Effort, Hint, Line, NoLine, STEPS};
use crate::play::{Autoplay, Patience, Start};

impl Coached for IdiotsDelight {
    const PEEKS: bool = true;

    fn search(&self, _: Effort, cancel: &Cancel) -> Verdict<Move> {
        delight::solve(self, &Budget::steps(STEPS).until(cancel.clone()))
    }

    /// A hint that peeked would make no sense to the player, so these come from the blind player.
    fn hints(&self, _: Autoplay, _: &Cancel) -> Result<Line<Self>, NoLine> {
        let advice = delight::advise(&View::of(self)).ok_or(NoLine::NoMoves)?;
        Ok(Line::of_one(
            self.clone(),
            Hint { mv: advice.mv, reason: format!("best guess: {}", advice.reason) },
        ))
    }

    fn second_opinion(&self, mv: Move) -> Option<String> {
        let blind = delight::advise(&View::of(self))?.mv;
        Some(match blind == mv {
            true => "The blind player would have done the same.".to_owned(),
            false => format!("The blind player's choice was: {}.", self.describe(blind)),
        })
    }

    fn is_impossible(number: DealNumber, cancel: &Cancel) -> bool {
        let unlimited = Budget::steps(u64::MAX).until(cancel.clone());
        delight::solve(&Start::<Self>::numbered((), number).position, &unlimited)
            == Verdict::Unwinnable
    }
}
