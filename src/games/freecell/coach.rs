use cardroom_cards::{Card, DealNumber, Deck};
use cardroom_freecell::{Family, FreeCell, Move, Setup, Table};
use cardroom_solver::{Budget, Cancel, Verdict, freecell::Solver};

use super::{plans, reasons};
use crate::{
    coach::{Coached, Contrast, Effort, Hint, Line, NoLine, Remark, checked, hash_of},
    play::{Autoplay, Difficulty, Par, Pick},
};

/// The only FreeCell deals of the first million that cannot be won.
const IMPOSSIBLE: [u64; 8] = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];

impl Coached for FreeCell {
    fn difficulties(table: Table) -> &'static [(Difficulty, &'static str)] {
        use Difficulty::*;
        match easy_opens(table.family()) {
            1 => &[
                (Easy, "This deal can be won with only one open."),
                (Medium, "This deal needs two opens."),
                (Hard, "This deal can be won, but it needs more than two opens."),
            ],
            2 => &[
                (Easy, "This deal can be won with only two opens."),
                (Medium, "This deal needs three opens."),
                (Hard, "This deal can be won, but it needs more than three opens."),
            ],
            _ => &[
                (Easy, "This deal can be won with only four opens."),
                (Medium, "This deal needs five opens."),
                (Hard, "This deal can be won, but it needs more than five opens."),
            ],
        }
    }

    fn usual_pick(standard: Table) -> Pick {
        if standard.family() == Family::FreeCell { Pick::Any } else { Pick::Winnable }
    }

    fn search(&self, effort: Effort, cancel: &Cancel) -> Verdict<Move> {
        let mut solver = Solver::new();
        let budget = |effort: Effort| Budget::steps(effort.steps()).until(cancel.clone());
        let glance = solver.solve(self, &budget(Effort::Glance)).unwrap_or(Verdict::Unknown);
        let verdict = match (effort, &glance) {
            (Effort::Line | Effort::Par, Verdict::Winnable(_)) => {
                solver.solve_short(self, &budget(effort))
            }
            (Effort::Line | Effort::Par, Verdict::Unknown) => {
                solver.solve_short(self, &budget(Effort::Par))
            }
            (Effort::Verdict | Effort::Proof | Effort::Unlimited, Verdict::Unknown) => {
                solver.solve(self, &budget(effort))
            }
            _ => return glance,
        };
        verdict.unwrap_or(Verdict::Unknown)
    }

    fn proved_par(&self, cancel: &Cancel) -> Option<Par> {
        let fewest = Solver::new()
            .solve_shortest(self, &Budget::steps(Effort::Proof.steps()).until(cancel.clone()))
            .ok()?;
        let Verdict::Winnable(moves) = checked(self, fewest.verdict) else { return None };
        Some(Par { moves: moves.len(), at_least: fewest.at_least })
    }

    fn refusal(table: Table) -> Option<String> {
        let game = Self::deal(table, &Deck::new()).ok()?;
        Solver::new().solve(&game, &Budget::steps(0)).err().map(|error| error.to_string())
    }

    fn hints(&self, autoplay: Autoplay, cancel: &Cancel) -> Result<Line<Self>, NoLine> {
        Line::winning(self, autoplay, cancel)
    }

    fn explain(&self, win: &[Move]) -> Vec<Hint<Move>> {
        plans::plans(self, win).flat_map(plans::hints).collect()
    }

    fn why_lost(&self, cancel: &Cancel) -> Option<Remark> {
        reasons::why_lost(self, cancel)
    }

    fn contrast(&self, mv: Move, reached: &Self, win: &[Move], cancel: &Cancel) -> Contrast<Move> {
        reasons::contrast(self, mv, reached, win, cancel)
    }

    fn waste(&self, played: &[Move], few: usize, shorter: &[Move]) -> Option<Remark> {
        reasons::waste(self, played, few, shorter)
    }

    /// What each card lies on, so that the order of the piles does not matter.
    fn fingerprint(&self) -> u64 {
        const HOME: u8 = 0;
        const OPEN: u8 = 1;
        const TABLE: u8 = 2;
        let code = |card: Card| 4 * card.rank().value() + card.suit() as u8;
        let mut beneath = [HOME; 56];
        let opens = self.table().open_piles().map(|pile| (pile, OPEN));
        let cascades = self.table().cascade_piles().map(|pile| (pile, TABLE));
        for (pile, mut under) in opens.chain(cascades) {
            for &card in self.pile(pile) {
                beneath[usize::from(code(card))] = under;
                under = code(card);
            }
        }
        hash_of(beneath)
    }

    /// No move puts a card on a lower one, so the lowest card left will always be free to go home.
    fn is_plainly_safe(&self) -> bool {
        let descends =
            |pile| self.pile(pile).is_sorted_by(|under, over| under.rank() >= over.rank());
        self.table().cascade_piles().all(descends)
    }

    fn is_rated(&self, difficulty: Difficulty, cancel: &Cancel) -> bool {
        let table = self.table();
        let easy = easy_opens(self.table().family());
        let with_opens = |opens| {
            let mut setup = Setup::new(table.resized(table.cascades(), opens, table.rule()).ok()?);
            let in_opens = table.open_piles().filter_map(|pile| self.top(pile));
            for (pile, card) in table.open_piles().zip(in_opens) {
                setup.place(pile, card);
            }
            for pile in table.cascade_piles() {
                for &card in self.pile(pile) {
                    setup.place(pile, card);
                }
            }
            Some(setup.finish().ok()?.solve(Effort::Glance, cancel))
        };
        let wins_with = |opens| matches!(with_opens(opens), Some(Verdict::Winnable(_)));
        let loses_with = |opens| with_opens(opens) == Some(Verdict::Unwinnable);
        match difficulty {
            Difficulty::Easy => wins_with(easy),
            Difficulty::Medium => table.opens() > easy && wins_with(easy + 1) && loses_with(easy),
            Difficulty::Hard => table.opens() > easy + 1 && loses_with(easy + 1),
        }
    }

    fn is_impossible(&self, number: DealNumber, cancel: &Cancel) -> bool {
        match self.table().family() {
            Family::FreeCell => IMPOSSIBLE.contains(&number.get()),
            _ => self.search(Effort::Unlimited, cancel) == Verdict::Unwinnable,
        }
    }
}

/// The most opens that an easy deal needs.
const fn easy_opens(family: Family) -> usize {
    match family {
        Family::FreeCell => 1,
        Family::EightOff => 4,
        _ => 2,
    }
}
