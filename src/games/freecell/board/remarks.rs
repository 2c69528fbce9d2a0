//! What is worth pointing out about a board that was read.

use super::{Count, Fit, fresh};
use crate::play::wording::count;

/// As much of a table as a board shows.
pub struct Written {
    /// How many cards each cascade has.
    pub sizes: Vec<usize>,
    /// How many opens there are, if each has a label.
    pub opens: Option<usize>,
}

impl Written {
    pub fn remarks(&self, fit: Fit) -> Vec<String> {
        let remarks = [self.about_cascades(fit), self.about_opens(fit), self.about_the_deal(fit)];
        remarks.into_iter().flatten().collect()
    }

    fn about_cascades(&self, fit: Fit) -> Option<String> {
        let usual = fit.table.cascades();
        let written = self.sizes.len();
        if fit.cascades == Count::Usual && written < usual {
            let advice = format!("if empty ones are left out, add --cascades {usual}");
            return Some(format!("{written} cascades; {advice}"));
        }
        about_count(written, "cascade", usual, fit.cascades)
    }

    fn about_opens(&self, fit: Fit) -> Option<String> {
        about_count(self.opens?, "open", fit.table.opens(), fit.opens)
    }

    fn about_the_deal(&self, fit: Fit) -> Option<String> {
        let in_opens = fit.table.family().dealt_opens().len();
        (in_opens > 0 && fresh::is_whole_deck(&self.sizes)).then(|| {
            format!("all 52 cards are dealt to the cascades, where this game deals {in_opens} to the opens")
        })
    }
}

fn about_count(written: usize, pile: &str, usual: usize, source: Count) -> Option<String> {
    let piles = count(written, pile);
    match source {
        _ if written == usual => None,
        Count::Usual => Some(format!("{piles}, where the usual table has {usual}")),
        Count::Fixed if written < usual => {
            Some(format!("{piles}, where this game has {usual}: the others are taken to be empty"))
        }
        Count::Fixed => Some(format!("{piles}, where this game has {usual}")),
        Count::Stated => None,
    }
}
