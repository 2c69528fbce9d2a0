use cardroom_table::Status;

use super::*;
use crate::{
    background::Wait,
    games::KLONDIKE,
    play::{Points, Start},
    testing::{self, Home},
};

#[test]
fn a_loss_from_before_a_fresh_start_stays_out_when_it_is_undone_and_redone() {
    let home = Home::new();
    let window = home.window();
    let table = testing::table(KLONDIKE, "draw-1-vegas");
    let mut game = testing::begin_at(Start::numbered(table, 1.try_into().unwrap()), &window);
    while game.position().status() == Status::Playing {
        let hint = game.hint(Autoplay::On, Wait::UntilDone).unwrap();
        game.play(&[hint.map_or(Move::Deal, |it| it.mv)], Autoplay::On).unwrap();
    }
    assert!(!game.position().is_won());
    window.finish();
    // The log tells time by the second.
    let log = std::fs::read_to_string(home.path("results.txt")).unwrap();
    let when = window.ledger(KLONDIKE).games().next().unwrap().when;
    let earlier = log.replace(&when.strftime("%F").to_string(), "2026-01-01");
    std::fs::write(home.path("results.txt"), earlier).unwrap();
    let start = crate::play::FreshStart::new("2026-01-03T00:00:00Z".parse().unwrap(), [].iter());
    window.store.add_fresh_start(KLONDIKE, start);

    game.undo();
    game.pass_time(Duration::from_secs(5));
    game.redo();
    assert_eq!(game.bank(Wait::UntilDone), Some(Points(0)));
    assert_eq!(window.ledger(KLONDIKE).bank(), Points(0));
}
