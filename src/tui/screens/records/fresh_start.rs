//! A fresh start for one game's figures, and its undoing. Each asks first.

use super::RecordsScreen;
use crate::{
    progress::Ledger,
    settings::Action,
    tui::{
        screens::Context,
        widgets::{Message, Tone},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recount {
    Afresh,
    AsBefore,
}

impl Recount {
    pub const fn action(self) -> Action {
        match self {
            Self::Afresh => Action::Restart,
            Self::AsBefore => Action::Undo,
        }
    }

    pub fn question(self, ledger: &Ledger, context: &Context) -> Message {
        let question = match self {
            Self::Afresh if ledger.tables_with_stats().len() > 1 => {
                "Count every table from now? Nothing is deleted."
            }
            Self::Afresh => "Count the figures from now? Nothing is deleted.",
            Self::AsBefore => "Undo the last fresh start?",
        };
        context.confirmation(question, self.action())
    }
}

impl RecordsScreen {
    pub(super) fn ask(&mut self, recount: Recount, context: &mut Context) {
        if recount == Recount::AsBefore && self.ledger().counted_since(&context.today()).is_none() {
            return context.say(Tone::Bad, "There is no fresh start to undo.");
        }
        self.asked = Some(recount);
    }

    pub(super) fn recount(&mut self, recount: Recount, context: &mut Context) {
        let ledger = &mut self.ledgers[self.game];
        match recount {
            Recount::Afresh => context.services.start_afresh(ledger),
            Recount::AsBefore => drop(context.services.undo_fresh_start(ledger)),
        }
        context.say(Tone::Good, ledger.about_start(&context.today()));
        self.open_page(context);
    }
}
