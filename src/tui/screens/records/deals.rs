use cardroom_cards::DealNumber;

use super::grid::{self, Grid};
use crate::{
    active::Request,
    background::{Purpose, Task, Wait},
    play::{Kind, Start, TableId, deal_after},
    progress::{DealRecord, Deals, Ledger},
    settings::{Action, Key},
    tui::{
        screens::{Bars, Context, Screen, deal_prompt::DealPrompt},
        widgets::{Badge, Button, Hit, Scene, Tile, Tiles, Tone},
    },
};

const COLUMNS: u16 = 10;
const PAGE: usize = 100;

/// The deals of one table, a hundred to a page.
pub struct Map {
    game: Kind,
    table: TableId,
    deals: Deals,
    chosen: DealNumber,
    prompt: Option<DealPrompt>,
    /// The first deal of a page, and the search for those on it that cannot be won.
    search: Option<(DealNumber, Task<Vec<DealNumber>>)>,
    impossible: Vec<DealNumber>,
}

impl Map {
    pub fn new(ledger: &Ledger, table: TableId) -> Self {
        Self {
            game: ledger.kind,
            table,
            deals: Deals::of(ledger, table),
            chosen: ledger.place_in_series(table),
            prompt: None,
            search: None,
            impossible: Vec::new(),
        }
    }

    fn find_impossible(&self, context: &Context) -> Task<Vec<DealNumber>> {
        let options = self.game.options_of(self.table);
        let mut page = self.page();
        page.retain(|&number| !self.deals.is_won(number));
        context.services.start(Purpose::Unasked, move |cancel| {
            let wanted = page.iter().copied().take_while(|_| !cancel.is_cancelled());
            wanted
                .filter(|&number| Start::numbered(options, number).position.is_proved_lost(cancel))
                .collect()
        })
    }

    /// The chosen deal's place on its page.
    fn place(&self) -> usize {
        ((self.chosen.get() - 1) % PAGE as u64) as usize
    }

    fn page(&self) -> Vec<DealNumber> {
        (0..PAGE)
            .filter_map(|place| deal_after(self.chosen, place as i64 - self.place() as i64))
            .collect()
    }

    fn move_by(&mut self, distance: i64) {
        self.chosen = deal_after(self.chosen, distance).unwrap_or(self.chosen);
    }

    fn badge(&self, number: DealNumber) -> Badge {
        match self.deals.get(number) {
            Some(record) if record.best.is_won_unaided() => Badge::Star,
            Some(record) if record.best.is_won() => Badge::Won,
            _ if self.deals.is_in_play(number) => Badge::Tried,
            Some(record) if record.is_impossible => Badge::Impossible,
            _ if self.impossible.contains(&number) => Badge::Impossible,
            Some(_) => Badge::Tried,
            None => Badge::New,
        }
    }

    fn answer(&mut self, key: Key, context: &mut Context) {
        self.chosen = DealPrompt::answer(&mut self.prompt, key, context).unwrap_or(self.chosen);
    }
}

impl Screen for Map {
    fn is_asking(&self) -> bool {
        self.prompt.is_some()
    }

    fn take_key(&mut self, key: Key, context: &mut Context) -> bool {
        if self.is_asking() {
            self.answer(key, context);
            return true;
        }
        grid::turn(key, context).map(|step| self.move_by(step.by(PAGE as i64))).is_some()
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            _ if self.is_asking() => self.answer(DealPrompt::key_for(action), context),
            Action::Select => context.ask_for(self.game, Request::Visit(self.chosen), self.table),
            Action::GoTo => self.prompt = Some(DealPrompt::FOR_A_DEAL),
            _ => self.move_by(grid::distance(action, COLUMNS).unwrap_or_default()),
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) {
        self.prompt = None;
        match hit {
            Hit::Adjust(_, step) => self.move_by(step.by(PAGE as i64)),
            Hit::Item(place) if place == self.place() => self.act(Action::Select, context),
            Hit::Item(place) => self.chosen = self.page()[place],
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        if let Some(prompt) = &mut self.prompt {
            prompt.paste(text);
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        let first = self.page()[0];
        if self.search.as_ref().is_none_or(|(page, _)| *page != first) {
            self.search = Some((first, self.find_impossible(context)));
        }
        let found = self.search.as_mut().and_then(|(_, search)| search.answer(Wait::No));
        self.impossible = found.cloned().unwrap_or_default();
    }

    fn bars(&self, _: &Context) -> Bars {
        if let Some(prompt) = &self.prompt {
            return Bars::new("Deals", prompt.question(false), DealPrompt::BUTTONS.into());
        }
        let record = self.deals.get(self.chosen);
        let told = match (self.badge(self.chosen), record) {
            _ if self.deals.is_in_play(self.chosen) => {
                format!("In progress. {}", record.map(DealRecord::reminder).unwrap_or_default())
            }
            (Badge::Impossible, _) => "It is proved impossible.".to_owned(),
            (_, Some(record)) => record.sentence(),
            (_, None) => "Not played yet.".to_owned(),
        };
        let buttons = vec![
            Button::Does(Action::Select, "play"),
            Button::Does(Action::GoTo, "go to"),
            Button::Tells("{previous-deal} {next-deal}", "turn"),
        ];
        Bars::new("Deals", Tone::Plain.says(format!("Deal {}. {told}", self.chosen)), buttons)
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        let page = self.page();
        let tiles: Vec<_> =
            page.iter().map(|&number| Some(Tile::new(number.get(), self.badge(number)))).collect();
        let won = page.iter().filter(|&&number| self.deals.is_won(number)).count();
        let table = self.table.describe();
        let table = table.map(|table| format!(", with {table}")).unwrap_or_default();
        let theme = &context.theme;
        Grid {
            title: &format!("{} to {}", page[0], page[page.len() - 1]),
            stats: &format!("{won} won here, {} in all{table}", self.deals.won()),
            names: &[],
            tiles: Tiles { tiles: &tiles, columns: COLUMNS, chosen: self.place(), theme },
            legend: &[&[
                (Badge::Star, "won"),
                (Badge::Won, "won with help"),
                (Badge::Tried, "tried"),
                (Badge::Impossible, "impossible"),
            ]],
        }
        .draw(scene, context);
    }
}
