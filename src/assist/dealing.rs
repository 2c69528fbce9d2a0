//! `new`, `daily` and `next`.

use std::{
    fmt::Display,
    io::{BufRead, Write},
};

use cardroom_protocol::Error;
use cardroom_solver::Cancel;

use super::{Conversation, LineGame};
use crate::{
    coach::Dealer,
    play::Pick,
    wish::{Wish, read_day},
};

impl<G: LineGame, R: BufRead, W: Write> Conversation<'_, G, R, W> {
    pub(super) fn new_game(&mut self) -> Result<(), Error> {
        let any = Wish::Pick(self.game.origin().pick().again());
        let wish = self.numeric_argument()?.map_or(Ok(any), |word| word.parse().map(Wish::Number));
        self.grant(wish)
    }

    pub(super) fn daily(&mut self) -> Result<(), Error> {
        let today = (self.today)().date;
        let day = self.numeric_argument()?.map_or(Ok(today), |word| read_day(&word, today));
        self.grant(day.map(|day| Wish::Pick(Pick::Daily(day))))
    }

    pub(super) fn next_deal(&mut self) -> Result<(), Error> {
        let wish = if self.game.is_in_series() { self.game.wish_for_another() } else { Wish::Next };
        self.grant(Ok::<_, Error>(wish))
    }

    fn numeric_argument(&mut self) -> Result<Option<String>, Error> {
        let could_start = |first: u8| first.is_ascii_digit() || b"#+-".contains(&first);
        self.voice.hear_if(could_start, |word| Some(word.to_owned()))
    }

    fn grant(&mut self, wish: Result<Wish, impl Display>) -> Result<(), Error> {
        let (table, store) = (self.game.position().table(), self.game.store());
        let choice = wish.map_err(|why| why.to_string()).and_then(|wish| {
            wish.grant(table, store, &mut Dealer::random(), &Cancel::default())
                .map_err(|why| why.to_string())
        });
        match choice {
            Ok(choice) => self.game.switch_to(choice),
            Err(why) => return self.voice.say(format_args!("There is no such deal: {why}.")),
        }
        self.introduce()
    }
}
