use super::Page;
use crate::{
    active::Request,
    play::{Kind, TableId},
    progress::Which,
    settings::Action,
};

/// Where a screen asks to go.
#[derive(Clone, Copy)]
pub enum Route {
    /// Nowhere: the screen has dealt with the key itself.
    Stay,
    Menu,
    Help,
    Settings,
    /// To what lies under help, the settings or the records.
    Back,
    Records(Page),
    /// To a game in this window, as it was left.
    Return(Kind),
    /// To another game, once it has been found.
    Play(Kind, Request, AskedFrom),
    /// To something on today's list, once that has been read.
    Today(Which),
    Quit,
}

impl Route {
    /// Where an action leads from any screen that has no other use for it, if it leads away.
    pub fn of(action: Action) -> Option<Self> {
        match action {
            Action::Menu | Action::Today => Some(Self::Menu),
            Action::Help => Some(Self::Help),
            Action::Settings => Some(Self::Settings),
            Action::Quit => Some(Self::Quit),
            _ => Page::opened_by(action).map(Self::Records),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AskedFrom {
    /// From the game in play, whose table the next is on.
    Table,
    /// From the menu or the records, for this table.
    Menu(TableId),
}
