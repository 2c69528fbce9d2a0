use std::sync::{Mutex, PoisonError};

use cardroom_cards::{Card, DealNumber, Deck, Game};
use cardroom_freecell::{FreeCell, Length, Move, Pile, Setup, Table, Target};
use cardroom_solver::{Budget, Cancel, Verdict, freecell::Solver};

use crate::coach::{Coached, Effort, Line, NoLine, STEPS};
use crate::play::{Autoplay, Difficulty};

/// The only deals of the first million that cannot be won.
const IMPOSSIBLE: [u64; 8] = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];

const GLANCE_STEPS: u64 = 30_000;
/// The short search narrows its beam to fit its budget.
const LINE_STEPS: u64 = 60_000;

/// The long searches take turns, so that together they need no more memory than one.
static LONG_SEARCH: Mutex<()> = Mutex::new(());

impl Coached for FreeCell {
    const PEEKS: bool = false;

    const DIFFICULTIES: &[(Difficulty, &str)] = &[
        (Difficulty::Easy, "A deal that can be won with only one open."),
        (Difficulty::Medium, "A deal that needs two opens."),
        (Difficulty::Hard, "A winnable deal that needs more than two opens."),
    ];

    fn search(&self, effort: Effort, cancel: &Cancel) -> Verdict<Move> {
        let (solver, budget) =
            (&mut Solver::new(), |steps| Budget::steps(steps).until(cancel.clone()));
        // Few positions outlast a glance, and only those take much memory.
        let glance = solver.solve(self, &budget(GLANCE_STEPS)).unwrap_or(Verdict::Unknown);
        let _turn = match (effort, &glance) {
            (Effort::Glance, _)
            | (_, Verdict::Unwinnable)
            | (Effort::Verdict, Verdict::Winnable(_)) => return glance,
            (_, Verdict::Winnable(_)) => None,
            (_, Verdict::Unknown) => {
                Some(LONG_SEARCH.lock().unwrap_or_else(PoisonError::into_inner))
            }
        };
        let verdict = match effort {
            Effort::Glance | Effort::Verdict => solver.solve(self, &budget(STEPS)),
            Effort::Line if glance != Verdict::Unknown => {
                solver.solve_short(self, &budget(LINE_STEPS))
            }
            Effort::Line | Effort::Par => solver.solve_short(self, &budget(STEPS)),
        };
        verdict.unwrap_or(Verdict::Unknown)
    }

    fn refusal(table: Table) -> Option<String> {
        let game = Self::deal(table, &Deck::new()).ok()?;
        Solver::new().solve(&game, &Budget::steps(0)).err().map(|error| error.to_string())
    }

    fn hints(&self, autoplay: Autoplay, cancel: &Cancel) -> Result<Line<Self>, NoLine> {
        Line::winning(self, autoplay, reason, cancel)
    }

    fn catch_up(&self, planned: &Self, mv: Move) -> Option<Move> {
        if !matches!(mv.to, Pile::Foundation(_)) {
            return self.check(mv).is_ok().then_some(mv);
        }
        // Autoplay may also have given the suits other foundations.
        let is_still_there = self.top(mv.from) == planned.top(mv.from);
        self.infer(mv.from, Target::Home, Length::Longest).ok().filter(|_| is_still_there)
    }

    fn is_rated(&self, difficulty: Difficulty, cancel: &Cancel) -> bool {
        let table = self.table();
        let with_opens = |opens| {
            let mut setup = Setup::new(Table::new(table.cascades(), opens, table.rule()).ok()?);
            table
                .cascade_piles()
                .for_each(|pile| self.pile(pile).iter().for_each(|&card| setup.place(pile, card)));
            Some(setup.finish().ok()?.solve(Effort::Glance, cancel))
        };
        let wins_with = |opens| matches!(with_opens(opens), Some(Verdict::Winnable(_)));
        let loses_with = |opens| with_opens(opens) == Some(Verdict::Unwinnable);
        match difficulty {
            Difficulty::Easy => wins_with(1),
            Difficulty::Medium => table.opens() >= 2 && wins_with(2) && loses_with(1),
            Difficulty::Hard => table.opens() > 2 && loses_with(2),
        }
    }

    fn is_impossible(number: DealNumber, _: &Cancel) -> bool {
        IMPOSSIBLE.contains(&number.get())
    }
}

/// Something true that speaks for a move.
fn reason(game: &FreeCell, mv: Move) -> String {
    let cards = game.pile(mv.from);
    let beneath = &cards[..cards.len() - mv.count];
    let mut after = game.clone();
    after.play(mv).expect("a hint is legal");
    let is_next_home = |card: &&Card| after.next_for_home(card.suit()) == Some(**card);
    match (mv.from, beneath.iter().rev().find(is_next_home), beneath.last()) {
        (Pile::Cascade(index), _, None) => format!("empties cascade {}", index + 1),
        (_, _, None) => "frees an open".to_owned(),
        (_, Some(wanted), Some(top)) if wanted == top => format!("frees {wanted}"),
        (_, Some(wanted), _) => format!("digs towards {wanted}"),
        (_, None, Some(top)) => format!("uncovers {top}"),
    }
}
