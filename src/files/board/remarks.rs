//! What is worth pointing out about a board that was read.

use super::{Count, Fit, Fresh, fresh};
use crate::play::wording::count;

/// As much of a table as a board shows.
pub struct Written<'a> {
    /// How many cards each cascade has.
    pub sizes: Vec<usize>,
    /// How many opens there are, if each has a label.
    pub opens: Option<usize>,
    pub fresh: Fresh<'a>,
}

impl Written<'_> {
    pub fn remarks(&self, fit: Fit) -> Vec<String> {
        // Late in such a game cascades are often empty, and every card is checked anyway.
        if self.fresh.has_a_stock() {
            return Vec::new();
        }
        let remarks = [self.about_cascades(fit), self.about_opens(fit), self.about_the_deal()];
        remarks.into_iter().flatten().collect()
    }

    fn about_cascades(&self, fit: Fit) -> Option<String> {
        let usual = self.fresh.cascades();
        let written = self.sizes.len();
        if fit.cascades == Count::Usual && written < usual {
            let advice = format!("if empty ones are left out, add --cascades {usual}");
            return Some(format!("{written} cascades; {advice}"));
        }
        about_count(written, "cascade", usual, fit.cascades)
    }

    fn about_opens(&self, fit: Fit) -> Option<String> {
        about_count(self.opens?, "open", self.fresh.opens(), fit.opens)
    }

    fn about_the_deal(&self) -> Option<String> {
        let in_opens = self.fresh.dealt_opens().len();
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
