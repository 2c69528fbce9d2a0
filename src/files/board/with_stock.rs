//! A fresh deal that has a stock, as people write it. Its shape says which cards are face down and
//! which are the stock, so it needs neither brackets nor labels.

use cardroom_table::{Facing, Pile};

use super::{
    Fresh, Holds, Piles,
    labels::foundation,
    lines::{is_bracketed, unknown_label},
};
use crate::files::{FileError, Line};

pub struct FreshDeal<'a> {
    fresh: Fresh<'a>,
    /// The cascades' lines, each with the cascade of each of its cards.
    dealt: Vec<(Line<'a>, Vec<Pile>)>,
    /// It may be wrapped.
    stock: Vec<Line<'a>>,
}

type Labelled<'a> = (Holds, Line<'a>);

impl<'a> FreshDeal<'a> {
    /// If the lines are the deal's cascades or its rows, with a stock above or below them and
    /// nothing else.
    pub fn find(lines: &[Labelled<'a>], fresh: Fresh<'a>) -> Option<Self> {
        let view = fresh.0.view();
        let lines = Vec::from_iter(lines.iter().copied().filter(|&line| !says_nothing(line)));
        let cascades = Vec::from_iter(fresh.cascade_piles().map(|it| vec![it; view.size(it)]));
        let row = |depth| Vec::from_iter(fresh.cascade_piles().filter(|&it| view.size(it) > depth));
        let rows = Vec::from_iter((0..).map(row).take_while(|row| !row.is_empty()));
        [cascades, rows].iter().filter(|_| fresh.has_a_stock()).find_map(|shape| {
            let (above, last) = lines.split_at(lines.len().checked_sub(shape.len())?);
            let (first, below) = lines.split_at(shape.len());
            Self::of(last, above, shape, fresh).or_else(|| Self::of(first, below, shape, fresh))
        })
    }

    fn of(
        dealt: &[Labelled<'a>],
        stock: &[Labelled<'a>],
        shape: &[Vec<Pile>],
        fresh: Fresh<'a>,
    ) -> Option<Self> {
        let fits = |(&(holds, line), piles): (&Labelled, &Vec<Pile>)| {
            let is_one_cascade = piles.iter().all(|&pile| pile == piles[0]);
            let is_rightly_labelled = match holds {
                Holds::Cascade(number) => {
                    is_one_cascade && number.is_none_or(|it| it == piles[0].number())
                }
                _ => holds == Holds::Cards,
            };
            is_rightly_labelled && line.words().count() == piles.len()
        };
        let ((first, _), wrapped) = stock.split_first()?;
        let is_a_stock = matches!(first, Holds::Cards | Holds::Stock)
            && wrapped.iter().all(|&(holds, _)| holds == Holds::Cards)
            && stock.iter().all(|&(_, line)| unknown_label(line).is_none());
        (is_a_stock && dealt.iter().zip(shape).all(fits)).then(|| Self {
            fresh,
            dealt: dealt.iter().map(|&(_, line)| line).zip(shape.iter().cloned()).collect(),
            stock: stock.iter().map(|&(_, line)| line).collect(),
        })
    }

    pub fn read(&self) -> Result<Piles<'a>, FileError> {
        let mut piles = Piles::new(self.fresh);
        let mut cascades = vec![Vec::new(); self.fresh.cascades()];
        // Whoever has marked some cards as face down has marked them all.
        let is_marked = self.dealt.iter().any(|(line, _)| line.words().any(is_bracketed));
        for (line, its_cascades) in &self.dealt {
            for (word, &pile) in line.words().zip(its_cascades) {
                let cascade = &mut cascades[pile.index()];
                let (card, facing) = piles.read_card(word, *line)?;
                let is_hidden = cascade.len() < self.fresh.0.view().count_hidden(pile);
                cascade.push((card, if is_hidden && !is_marked { Facing::Hidden } else { facing }));
            }
        }
        for cascade in cascades {
            piles.add_cascade(self.dealt[0].0, cascade);
        }
        for &line in &self.stock {
            piles.read_stock(line)?;
        }
        Ok(piles)
    }
}

/// `Rows:`, and the lines for a waste or foundations that are empty.
fn says_nothing((holds, line): Labelled) -> bool {
    matches!(holds, Holds::Rows | Holds::Waste | Holds::Foundations)
        && line.words().all(|word| foundation(word) == Some(None))
}
