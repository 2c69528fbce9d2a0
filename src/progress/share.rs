use crate::play::{
    Baseline, Outcome, Score, Session,
    wording::{capitalized, clock, count},
};

/// A game in a few lines to pass on. It has no moves, so it spoils nothing.
pub fn summary(game: &Session, baseline: Option<Baseline>) -> String {
    let score @ Score { kind, outcome, deal, table, moves, time, cards_left, help, .. } =
        game.score();
    let left = count(cards_left, "card");
    let result = match outcome {
        Outcome::Won => "Won in".to_owned(),
        Outcome::Lost => format!("Lost with {left} left, after"),
        Outcome::Unfinished => format!("Unfinished with {left} left, after"),
    };
    let flags = table.flags();
    // By its number, a daily deal would earn no mark on the calendar.
    let daily = score.daily().map(|date| format!("--daily={date}"));
    let which = daily.or(deal.map(|deal| format!("--deal {deal}")));
    let call = which.map(|which| format!("cardroom {} {which}{flags}\n", kind.word));
    let title = format!("{kind}, {}", score.start_in_full());
    let beside = baseline.map(|it| format!("; {}", it.phrase(&score))).unwrap_or_default();
    // Few games for a bank are won, so the score is their result.
    let points = score.points.filter(|_| score.options().is_banked());
    let points = points.map(|it| format!("; score {it}")).unwrap_or_default();
    let result = format!("{result} {} and {}{points}{beside}", clock(time), count(moves, "move"));
    [title, result, capitalized(&help.phrase()), call.unwrap_or_default()].join("\n")
}
