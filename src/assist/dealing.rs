//! `new`, `daily` and `next`.

use std::fmt::Display;

use cardroom_protocol::Error;

use super::{Conversation, LineGame};
use crate::{
    active::Request,
    coach::Dealer,
    play::{Pick, read_day},
};

impl<G: LineGame> Conversation<'_, G> {
    pub(super) fn new_game(&mut self) -> Result<(), Error> {
        let any = Request::Pick(self.session().origin().pick().again());
        let request =
            self.numeric_argument()?.map_or(Ok(any), |word| word.parse().map(Request::Number));
        self.go_to(request)
    }

    pub(super) fn daily(&mut self) -> Result<(), Error> {
        let today = (self.services.today)().date;
        let day = self.numeric_argument()?.map_or(Ok(today), |word| read_day(&word, today));
        self.go_to(day.map(|day| Request::Pick(Pick::Daily(day))))
    }

    pub(super) fn next_deal(&mut self) -> Result<(), Error> {
        let request =
            if self.game.is_in_series() { self.game.request_for_another() } else { Request::Next };
        self.go_to(Ok::<_, Error>(request))
    }

    fn numeric_argument(&mut self) -> Result<Option<String>, Error> {
        let could_start = |first: u8| first.is_ascii_digit() || b"#+-".contains(&first);
        self.voice.hear_if(could_start, |word| Some(word.to_owned()))
    }

    fn go_to(&mut self, request: Result<Request, impl Display>) -> Result<(), Error> {
        let next = request.map_err(|why| why.to_string()).and_then(|request| {
            self.game.find_next(request, &mut Dealer::random()).map_err(|why| why.to_string())
        });
        match next {
            Ok(next) => self.game.switch_to(next),
            Err(why) => return self.voice.say(format_args!("There is no such deal: {why}.")),
        }
        self.introduce()
    }
}
