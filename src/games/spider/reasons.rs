//! What a move is for: the next thing that its line achieves. No reason looks past a card that
//! turns up or a deal, so none can give a hidden card away.

use cardroom_cards::{Card, Suit};
use cardroom_solver::Sight;
use cardroom_spider::{Spider, Suits};
use cardroom_table::{Game, Move, Pile, Role};

use crate::play::{Contrast, Hint, Remark, wording::count_in_words};

/// Something that a move achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    /// It puts a card in an empty cascade.
    Fill(Pile),
    Join(Suit),
    Clear(Pile),
    TurnUp(Pile),
    Complete(Suit),
    Win,
    Deal,
}

fn cascades(game: &Spider) -> impl Iterator<Item = Pile> + use<> {
    game.view().piles_of(Role::Cascade)
}

impl Aim {
    fn of(game: &Spider, mv: Move) -> Option<Self> {
        let Move::Carry { from, to, .. } = mv else { return Some(Self::Deal) };
        let next = game.after(mv);
        let (before, after) = (game.view(), next.view());
        let suit = before.top(from)?.suit();
        if next.is_won() {
            Some(Self::Win)
        } else if after.runs_made() > before.runs_made() {
            Some(Self::Complete(suit))
        } else if after.count_hidden(from) < before.count_hidden(from) {
            Some(Self::TurnUp(from))
        } else if after.is_empty(from) && !before.is_empty(to) {
            Some(Self::Clear(from))
        } else if next.run_length(to) > game.run_length(from) {
            Some(Self::Join(suit))
        } else {
            before.is_empty(to).then_some(Self::Fill(to))
        }
    }

    const fn ends_a_stage(self) -> bool {
        !matches!(self, Self::Fill(_) | Self::Join(_))
    }

    /// As an order, such as `clear cascade 4`, with its verb apart.
    fn words(self, game: &Spider) -> (&'static str, String) {
        let is_plain = game.suits() == Suits::One;
        match self {
            Self::Fill(pile) => ("fill", format!("cascade {}", pile.number())),
            Self::Join(_) if is_plain => ("build", "a longer run".to_owned()),
            Self::Join(suit) => ("join", format!("the {}", suit.name())),
            Self::Clear(pile) => ("clear", format!("cascade {}", pile.number())),
            Self::TurnUp(pile) => ("turn", format!("up a card in cascade {}", pile.number())),
            Self::Complete(_) if is_plain => ("complete", "a run".to_owned()),
            Self::Complete(suit) => ("complete", format!("a run of {}", suit.name())),
            Self::Win => ("win", "the game".to_owned()),
            Self::Deal => ("deal", "ten more cards".to_owned()),
        }
    }
}

/// A stretch of a line that ends by achieving something.
struct Stage {
    aim: Aim,
    moves: usize,
    is_before_a_deal: bool,
}

/// The first stage of a round, given what each of its moves achieves.
///
/// It goes as far as the first run completed, card turned up or cascade cleared, and failing those
/// the last of the first suit that is joined.
fn first_stage(aims: &[Option<Aim>]) -> Stage {
    let is_before_a_deal = aims.last() == Some(&Some(Aim::Deal));
    let carries = &aims[..aims.len() - usize::from(is_before_a_deal)];
    let placed = || (1..).zip(carries).filter_map(|(moves, aim)| Some((moves, (*aim)?)));
    let is_a_join = |&(_, aim): &(usize, Aim)| matches!(aim, Aim::Join(_));
    let found = placed().find(|&(_, aim)| aim.ends_a_stage()).or_else(|| {
        let (_, first) = placed().find(is_a_join)?;
        placed().filter(is_a_join).take_while(|&(_, aim)| aim == first).last()
    });
    let (moves, aim) = found.or_else(|| placed().last()).unwrap_or((aims.len(), Aim::Deal));
    Stage { aim, moves, is_before_a_deal }
}

/// Each of some moves, with the position before it and the stage that starts there.
fn stages(start: &Spider, moves: &[Move]) -> Vec<(Spider, Move, Stage)> {
    let steps = start.with_positions(moves);
    let rounds = steps.chunk_by(|(one, _), (next, _)| one.view().hidden() == next.view().hidden());
    let staged = rounds.flat_map(|round| {
        let aims = Vec::from_iter(round.iter().map(|(game, mv)| Aim::of(game, *mv)));
        (0..)
            .zip(round)
            .map(move |(made, (game, mv))| (game.clone(), *mv, first_stage(&aims[made..])))
    });
    staged.collect()
}

pub fn hints(start: &Spider, moves: &[Move], sight: Sight) -> Vec<Hint> {
    let hints = stages(start, moves).into_iter().map(|(game, mv, stage)| {
        let (verb, rest) = stage.aim.words(&game);
        let aim = match stage.aim {
            _ if mv == Move::Deal && sight == Sight::AsSeen => {
                return Hint::new(mv, Remark::plain(time_to_deal(&game)));
            }
            Aim::Deal if mv != Move::Deal => {
                return Hint::new(mv, Remark::plain("tidy up before you deal"));
            }
            Aim::Fill(_) if stage.is_before_a_deal => {
                format!("{verb} {rest}, so that you can deal")
            }
            _ if stage.is_before_a_deal && mv != Move::Deal => {
                format!("{verb} {rest} before you deal")
            }
            _ => format!("{verb} {rest}"),
        };
        match stage.moves {
            1 => Hint::new(mv, Remark::plain(aim)),
            moves => Hint::in_plan(mv, Remark::plain(aim), moves),
        }
    });
    hints.collect()
}

fn time_to_deal(game: &Spider) -> &'static str {
    if game.legal_moves() == [Move::Deal] {
        "time to deal: no card can move"
    } else {
        "time to deal: nothing better is in sight"
    }
}

/// Sets a move beside a better line.
pub fn contrast(game: &Spider, played: Move, better: &[Move]) -> Contrast {
    let (_, _, Stage { aim, moves, .. }) = stages(game, better).swap_remove(0);
    let (verb, rest) = aim.words(game);
    let gain = match moves {
        1 => format!("{verb}s {rest}"),
        _ if aim == Aim::Deal => "tidies up before the deal".to_owned(),
        _ => format!("{verb}s {rest} in {}", count_in_words(moves, "move")),
    };
    Contrast { harm: harm(game, played).map(Remark::plain), better: better[0], gain }
}

/// What a move gives up, if that is plain.
fn harm(game: &Spider, mv: Move) -> Option<String> {
    let view = game.view();
    let Move::Carry { to, .. } = mv else {
        return Some("It covers every cascade too soon.".to_owned());
    };
    let card = view.cards_moved(mv)[0];
    let is_the_only = |onto: Card| {
        let has_its_rank = |&pile: &Pile| view.top(pile).is_some_and(|it| it.rank() == onto.rank());
        cascades(game).filter(has_its_rank).count() == 1
    };
    Some(match view.top(to) {
        None if view.count_empty(Role::Cascade) == 1 => {
            "It fills the last empty cascade.".to_owned()
        }
        None => "It fills an empty cascade.".to_owned(),
        Some(onto) if onto.suit() != card.suit() => {
            format!("It covers {onto} with another suit, so they can't move together.")
        }
        Some(onto) if is_the_only(onto) => format!("It uses up the only {}.", onto.rank().name()),
        Some(_) => return None,
    })
}
