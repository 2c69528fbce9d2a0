use cardroom_cards::{Card, Game, Rank, Suit};

use crate::{FreeCell, IllegalMove, Move, MoveRule, Pile};

impl FreeCell {
    pub(crate) fn builds(&self, card: Card, onto: Card) -> bool {
        self.table().family().builds(card, onto)
    }

    /// How many cards on top of a pile are built one on another.
    pub fn run_length(&self, pile: Pile) -> usize {
        let cards = self.pile(pile);
        let links = cards.windows(2).rev().take_while(|pair| self.builds(pair[1], pair[0])).count();
        cards.len().min(links + 1)
    }

    /// The most cards that may move at once onto a card, up to a whole run of 13.
    pub fn run_limit(&self) -> usize {
        self.limit_sparing(None)
    }

    /// The most cards that may move at once onto a cascade, which is no help if it is empty.
    pub fn run_limit_to(&self, to: Pile) -> usize {
        self.limit_sparing(Some(to))
    }

    fn limit_sparing(&self, spared: Option<Pile>) -> usize {
        let table = self.table();
        if table.rule() == MoveRule::SingleCard {
            return 1;
        }
        let opens = self.empty(table.open_piles()).count();
        if table.family().needs_kings() {
            return (opens + 1).min(Rank::ALL.len());
        }
        // Four doublings pass the longest run there is; more could overflow.
        let doublings = self.empty(table.cascade_piles()).filter(|&it| Some(it) != spared).take(4);
        ((opens + 1) << doublings.count()).min(Rank::ALL.len())
    }

    /// The piles that cards can leave, opens first.
    pub(crate) fn sources(&self) -> impl Iterator<Item = Pile> {
        let piles = self.table().open_piles().chain(self.table().cascade_piles());
        piles.filter(|&pile| !self.pile(pile).is_empty())
    }

    pub(crate) fn check_exists(&self, pile: Pile) -> Result<(), IllegalMove> {
        let table = self.table();
        table.index_of(pile).map(drop).ok_or(IllegalMove::NoSuchPile { pile, table })
    }

    /// The top card of a pile, if it may be picked up.
    pub fn check_source(&self, from: Pile) -> Result<Card, IllegalMove> {
        self.check_exists(from)?;
        match (from, self.top(from)) {
            (_, None) => Err(IllegalMove::EmptyPile(from)),
            (Pile::Foundation(_), Some(card)) => Err(IllegalMove::LeavesFoundation(card)),
            (_, Some(card)) => Ok(card),
        }
    }

    fn check_run(&self, run: &[Card], to: Pile) -> Result<(), IllegalMove> {
        let card = run[0];
        let count = run.len();
        if self.table().rule() == MoveRule::SingleCard {
            return Err(IllegalMove::SingleCardOnly(card));
        }
        if !matches!(to, Pile::Cascade(_)) {
            return Err(IllegalMove::RunOffCascades(card));
        }
        if let Some(pair) = run.windows(2).find(|pair| !self.builds(pair[1], pair[0])) {
            return Err(IllegalMove::NotARun { card, cover: pair[1] });
        }
        self.check_landing(card, to)?;
        let limit = self.run_limit_to(to);
        if count > limit {
            return Err(IllegalMove::RunTooLong { card, count, limit });
        }
        Ok(())
    }

    fn check_landing(&self, card: Card, to: Pile) -> Result<(), IllegalMove> {
        let family = self.table().family();
        let follows =
            |onto: Card| onto.suit() == card.suit() && onto.rank().above() == Some(card.rank());
        match (to, self.top(to)) {
            (Pile::Cascade(_), Some(onto)) if !self.builds(card, onto) => {
                Err(if family.builds_in_suit() {
                    IllegalMove::NotInSuit { card, onto }
                } else {
                    IllegalMove::DoesNotBuild { card, onto }
                })
            }
            (Pile::Cascade(_), None) if !family.starts_cascade(card) => {
                Err(IllegalMove::NotAKing(card))
            }
            (Pile::Open(_), Some(holder)) => Err(IllegalMove::OpenTaken { card, holder }),
            (Pile::Foundation(_), None) if card.rank() != Rank::Ace => {
                Err(IllegalMove::NotAnAce(card))
            }
            (Pile::Foundation(_), Some(onto)) if !follows(onto) => {
                Err(IllegalMove::DoesNotFollow { card, onto })
            }
            _ => Ok(()),
        }
    }

    /// Whether no card could still need to lie on `card`. Aces never do: they just go home.
    fn is_unneeded(&self, card: Card) -> bool {
        let others = Suit::ALL.into_iter().filter(|suit| suit.color() != card.color());
        self.table().family().builds_in_suit()
            || card.rank() <= Rank::Two
            || others.filter_map(|suit| self.next_for_home(suit)).all(|it| it.rank() >= card.rank())
    }
}

impl Game for FreeCell {
    type Move = Move;
    type IllegalMove = IllegalMove;

    fn check(&self, Move { from, to, count }: Move) -> Result<(), IllegalMove> {
        self.check_source(from)?;
        self.check_exists(to)?;
        let cards = self.pile(from);
        if !(1..=cards.len()).contains(&count) {
            return Err(IllegalMove::NoSuchCard { pile: from, held: cards.len() });
        }
        match &cards[cards.len() - count..] {
            run if from == to => Err(IllegalMove::SamePile(run[0])),
            &[card] => self.check_landing(card, to),
            run => self.check_run(run, to),
        }
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.carry(mv);
        Ok(())
    }

    fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for from in self.sources() {
            let run = self.pile(from).iter().rev().take(self.run_length(from));
            for (count, &card) in (1..).zip(run) {
                let has_room =
                    |to| matches!(to, Pile::Cascade(_)) && count <= self.run_limit_to(to);
                let targets = self.table().piles().filter(|&to| {
                    to != from
                        && self.check_landing(card, to).is_ok()
                        && (count == 1 || has_room(to))
                });
                moves.extend(targets.map(|to| Move { from, to, count }));
            }
        }
        moves
    }

    fn is_won(&self) -> bool {
        Pile::FOUNDATIONS.iter().all(|&pile| self.pile(pile).len() == Rank::ALL.len())
    }

    /// Sends home an ace, a two, or a card whose possible guests are all home.
    fn automatic_move(&self) -> Option<Move> {
        self.home_moves().find(|mv| self.top(mv.from).is_some_and(|card| self.is_unneeded(card)))
    }
}
