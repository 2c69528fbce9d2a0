//! The deals that were found ahead of being asked for. A file of them is written as the series is.

use cardroom_cards::DealNumber;

use super::{Effect, SmallFile, Store};
use crate::{
    files::Series,
    play::{Options, Pick},
};

impl Store {
    fn file_of_ready_deals(&self, table: Options, pick: Pick) -> SmallFile<Series> {
        let kind = table.kind();
        let path = self.path(kind, &format!("ready-{}.txt", pick.word()));
        SmallFile::new(path, move |text| Series::read(text, kind), &self.writer)
    }

    pub fn ready_deal(&self, table: Options, pick: Pick) -> Option<DealNumber> {
        self.flush();
        self.file_of_ready_deals(table, pick).read().ok()?.0.remove(&table.id())
    }

    /// Keeps a deal, or with none forgets the one that was kept.
    pub fn set_ready_deal(&self, table: Options, pick: Pick, number: Option<DealNumber>) {
        self.file_of_ready_deals(table, pick).change(Effect::Amends, move |Series(deals)| {
            deals.remove(&table.id());
            deals.extend(number.map(|number| (table.id(), number)));
        });
    }
}
