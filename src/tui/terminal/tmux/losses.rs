//! Finds out when tmux has dropped pictures, as it does while their pane is out of view, is being
//! redrawn, or lies behind a prompt or a message.

use super::answer::Answer;

/// A tick of the clock is less, and tmux may well send it in fewer bytes. Any picture is more.
pub const LEAST_PICTURE: u64 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Whole,
    /// The pane or who sees it, so tmux may be redrawing just now.
    Changed,
    Lost,
}

/// An answer, and all that the program had sent by then.
type Sample = (Answer, u64);

#[derive(Default)]
pub struct Losses {
    /// The last two since the last change, the older first.
    samples: Vec<Sample>,
    /// Whether the last answer showed a change or a loss, which may have gone on after it.
    was_troubled: bool,
}

impl Losses {
    pub fn take(&mut self, answer: &Answer, bytes_sent: u64) -> Finding {
        let has_changed = self.samples.last().is_none_or(|(last, _)| !is_same_view(last, answer));
        if has_changed {
            self.samples.clear();
        }
        let is_short = self.is_short(answer);
        self.samples.drain(..self.samples.len().saturating_sub(1));
        self.samples.push((answer.clone(), bytes_sent));
        let was_troubled = std::mem::replace(&mut self.was_troubled, has_changed || is_short);
        if has_changed {
            Finding::Changed
        } else if (is_short || was_troubled) && !answer.viewers.is_empty() {
            Finding::Lost
        } else {
            Finding::Whole
        }
    }

    /// Whether a viewer has been sent clearly less than tmux was given. What it was given since the
    /// last answer does not count yet, as it may still be on its way.
    fn is_short(&self, now: &Answer) -> bool {
        let [(first, sent_before), (_, sent_after)] = &self.samples[..] else { return false };
        let sent = sent_after - sent_before;
        let mut passed_on = now.viewers.iter().zip(&first.viewers);
        sent >= LEAST_PICTURE
            && passed_on.any(|(now, first)| now.bytes.saturating_sub(first.bytes) < sent * 4 / 5)
    }
}

fn is_same_view(one: &Answer, other: &Answer) -> bool {
    let processes = |it: &Answer| Vec::from_iter(it.viewers.iter().map(|viewer| viewer.process));
    one.tmux == other.tmux && one.pane_size == other.pane_size && processes(one) == processes(other)
}

#[cfg(test)]
mod tests {
    use super::{Finding::*, *};
    use crate::tui::{capabilities::Tmux, terminal::tmux::answer::Viewer};

    /// Each step has the viewer, if there is one, what it has been sent, and what tmux was given.
    fn findings<const N: usize>(steps: [(Option<u32>, u64, u64); N]) -> [Finding; N] {
        let mut losses = Losses::default();
        steps.map(|(process, bytes, sent)| {
            let tmux = Tmux { allows_passthrough: Some(true), clients: Vec::new() };
            let viewers = Vec::from_iter(process.map(|process| Viewer { process, bytes }));
            losses.take(&Answer { tmux, pane_size: "80x24".into(), viewers }, sent)
        })
    }

    #[test]
    fn pictures_are_sent_again_once_a_change_is_over_and_someone_can_see_them() {
        let viewers = [Some(1), Some(1), Some(1), None, None, Some(2), Some(1), Some(1)];
        assert_eq!(
            findings(viewers.map(|viewer| (viewer, 0, 0))),
            [Changed, Lost, Whole, Changed, Whole, Changed, Changed, Lost]
        );
    }

    #[test]
    fn bytes_that_never_reach_the_viewer_are_a_loss_and_late_ones_are_not() {
        let after_a_move = |[at_first, later]: [u64; 2]| {
            let bytes =
                [(0, 0), (0, 0), (at_first, 9000), (later, 9010), (later, 9020), (later, 9030)];
            findings(bytes.map(|(passed_on, sent)| (Some(1), passed_on, sent)))[2..].to_vec()
        };
        assert_eq!(after_a_move([0, 9000]), [Whole; 4]);
        assert_eq!(after_a_move([50, 100]), [Whole, Lost, Lost, Whole]);
    }
}
