//! What the network is told of a position: a group of facts for each cascade, and one for the table.

use cardroom_cards::Suit;
use cardroom_spider::{CASCADES, RUNS, Spider};
use cardroom_table::Game;

use super::outline::{Outline, Set};
use crate::{
    bits::{bits, count},
    network::{self, Fact, Kind},
    spider::{
        board::Board,
        cascade::{Cascades, Footing, Id, KING, Run},
    },
};

// Each kind's parts are named in the order of their sizes. A sequence is cards that run down in
// rank, whatever their suits.

/// Suits, deals left. Every group has it.
const SETTING: Kind<2> = Kind::first([3, 6]);

/// Hidden cards, sequences, links between suits.
const SHAPE: Kind<3> = SETTING.then([7, 6, 6]);
/// Of the top run: its low rank, its length.
const TOP: Kind<2> = SHAPE.then([13, 13]);
/// Of each sequence: its high rank, its footing, how many sequences lie on it.
const HEAD: Kind<3> = TOP.then([13, 3, 3]);
/// Of each sequence: its runs, half its cards, how many sequences lie on it.
const SEQUENCE: Kind<3> = HEAD.then([6, 7, 3]);
/// Of each break: the rank above it, the rank below it.
const BREAK: Kind<2> = SEQUENCE.then([13, 13]);
/// Of each link between suits: the rank below it, whether a sequence lies on it.
const LINK: Kind<2> = BREAK.then([13, 2]);
/// Of each run: its length, whether it starts with a king, how many sequences lie on it.
const RUN: Kind<3> = LINK.then([13, 2, 3]);

/// Empty cascades, deals left.
const GAPS: Kind<2> = RUN.then([6, 6]);
/// Runs made, deals left.
const MADE: Kind<2> = GAPS.then([RUNS, 6]);
/// Half the face-down cards.
const FACE_DOWN: Kind<1> = MADE.then([23]);
/// By footing: the top runs that have a card to go on, and the longer sequences that have.
const MOVABLE: Kind<3> = FACE_DOWN.then([3, 4, 3]);
/// Top runs that have a card of their own suit to go on, and those that could cross to another.
const JOINS: Kind<2> = MOVABLE.then([4, 5]);
/// Different ranks on top, whether a card is turning up.
const TOPS: Kind<2> = JOINS.then([CASCADES + 1, 2]);
/// The tenths of the unseen cards that would go on a top card, whether one is turning up.
const WELCOME: Kind<2> = TOPS.then([10, 2]);
/// The tenths of them that a top sequence would go on, whether one is turning up.
const WANTED: Kind<2> = WELCOME.then([10, 2]);
/// Face-up cards for which there are too few of the next rank.
const SURPLUS: Kind<1> = WANTED.then([20]);
/// Of the suit that is nearest to a run: its ranks that are face up nowhere, and in no top sequence.
const NEAREST: Kind<2> = SURPLUS.then([4, 9]);
/// Suits of which every rank is face up.
const WHOLE_SUITS: Kind<1> = NEAREST.then([4]);
/// Top sequences that could go on a card under another, and sequences under one that could go on a top.
const BENEATH: Kind<2> = WHOLE_SUITS.then([5, 5]);
/// Runs in the top sequences that would join another there, empty cascades.
const MENDABLE: Kind<2> = BENEATH.then([8, 3]);

/// What follows a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    PlayingOn,
    Dealing,
}

/// What stays the same until another card is seen.
pub struct Setting {
    fact: Fact,
    deals_left: usize,
    /// How many cards of each rank are hidden.
    unseen: [usize; KING as usize + 2],
}

impl Setting {
    pub fn of(game: &Spider) -> Self {
        let deals_left = game.view().deals_left();
        let mut unseen = [0; _];
        for card in game.view().unseen() {
            unseen[usize::from(card.rank().value())] += 1;
        }
        Self { fact: SETTING.of([game.suits() as usize / 2, deals_left]), deals_left, unseen }
    }

    /// The network has each stage for each number of deals left.
    pub const fn number_of(&self, stage: Stage) -> usize {
        2 * self.deals_left + stage as usize
    }

    /// Replaces `facts` with those of a cascade.
    pub fn describe_cascade(&self, id: Id, all: &Cascades, facts: &mut Vec<Fact>) {
        facts.clear();
        let rank = |rank: u8| usize::from(rank - 1);
        let (mut depth, mut links) = (0, 0);
        let (mut runs, mut cards) = (0, 0);
        for it in all.runs(id) {
            let (run, len) = (it.run, usize::from(it.run.len));
            facts.push(RUN.of([len, (run.high() == KING).into(), depth]));
            cards += len;
            if it.footing == Footing::Link {
                facts.push(LINK.of([rank(run.needs()), depth]));
                (runs, links) = (runs + 1, links + 1);
                continue;
            } else if it.footing == Footing::Break {
                facts.push(BREAK.of([rank(run.high()), rank(all[it.under].run.low)]));
            }
            facts.push(HEAD.of([rank(run.high()), it.footing as usize, depth]));
            facts.push(SEQUENCE.of([runs, cards / 2, depth]));
            (depth, runs, cards) = (depth + 1, 0, 0);
        }
        let top = all[id].run;
        if depth > 0 {
            facts.push(TOP.of([rank(top.low), top.len.into()]));
        }
        let hidden = usize::from(all[id].face_down) + usize::from(top == Run::UNKNOWN);
        facts.extend([self.fact, SHAPE.of([hidden, depth, links])]);
    }

    pub fn describe_table(&self, outlines: [&Outline; CASCADES]) -> [Fact; 16] {
        let union = |part: fn(&Outline) -> Set| outlines.iter().fold(0, |all, it| all | part(it));
        let sum = |part: fn(&Outline) -> u8| outlines.iter().map(|it| usize::from(part(it))).sum();
        let (tops, top_cards) = (union(|it| it.top), union(|it| it.top_card));
        let (face_up, in_reach) = (union(|it| it.face_up), union(|it| it.in_reach));

        let mut movable = [[0; 2]; 3];
        let (mut joins, mut crossings) = (0, 0);
        for it in outlines {
            movable[it.footing][usize::from(it.has_links)] += usize::from(it.needs & tops != 0);
            joins += usize::from(it.joins & top_cards != 0);
            crossings += usize::from(it.crosses & tops != 0);
        }
        let movable =
            |footing: usize| MOVABLE.of([footing, movable[footing][0], movable[footing][1]]);

        let unseen: usize = self.unseen.iter().sum();
        let tenths = |ranks: Set| {
            10 * bits(ranks).map(|rank| self.unseen[usize::from(rank)]).sum::<usize>()
                / unseen.max(1)
        };
        let surplus = self.unseen[1..=KING.into()].windows(2).map(|it| it[1].saturating_sub(it[0]));
        let lacking: [_; Suit::ALL.len()] = std::array::from_fn(|suit| {
            [face_up, in_reach]
                .map(|cards| usize::from(KING) - count(cards >> (16 * suit) & 0xffff))
        });

        let (gaps, needs) = (sum(|it| (it.size == 0).into()), union(|it| it.needs));
        let turning: usize = sum(|it| it.is_turning.into());
        let cards_left = sum(|it| it.size) + CASCADES * self.deals_left;
        [
            self.fact,
            GAPS.of([gaps, self.deals_left]),
            MADE.of([RUNS - cards_left / usize::from(KING), self.deals_left]),
            FACE_DOWN.of([sum(|it| it.face_down).div_ceil(2)]),
            movable(0),
            movable(1),
            movable(2),
            JOINS.of([joins, crossings]),
            TOPS.of([count(tops), turning]),
            WELCOME.of([tenths(tops >> 1), turning]),
            WANTED.of([tenths(needs), turning]),
            SURPLUS.of([surplus.sum()]),
            NEAREST.of(lacking.into_iter().min().unwrap_or_default()),
            WHOLE_SUITS.of([lacking.iter().filter(|it| it[0] == 0).count()]),
            BENEATH.of([
                count(needs & union(|it| it.beneath)),
                count(union(|it| it.next_needs) & tops),
            ]),
            MENDABLE.of([count(union(|it| it.run_joins) & union(|it| it.run_ends)), gaps]),
        ]
    }
}

/// All the facts of a position, to learn from. A search keeps each cascade's finding instead.
#[derive(Clone)]
pub struct Survey {
    stage: usize,
    groups: Vec<Vec<Fact>>,
}

impl Survey {
    pub fn of(board: &Board, stage: Stage, setting: &Setting, all: &Cascades) -> Self {
        let cascades = board.cascades.map(|id| {
            let mut facts = Vec::new();
            setting.describe_cascade(id, all, &mut facts);
            facts
        });
        let table =
            setting.describe_table(board.cascades.map(|id| Outline::of(id, all)).each_ref());
        let groups = cascades.into_iter().chain([table.to_vec()]).collect();
        Self { stage: setting.number_of(stage), groups }
    }
}

impl network::Survey for Survey {
    const FACTS: usize = MENDABLE.end();

    fn stage(&self) -> usize {
        self.stage
    }

    fn for_each_group(&self, mut visit: impl FnMut(&[Fact])) {
        for group in &self.groups {
            visit(group);
        }
    }
}
