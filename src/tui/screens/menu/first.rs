//! The first screen: what can be carried on with, and then each game, one key or click away.

use super::{
    Focus, MenuScreen,
    offer::{Entry, about_carrying_on},
};
use crate::{
    active::Request,
    play::{Billing, Kind, Options, Summary, TableId},
    settings::Action,
    tui::{
        screens::{Context, Route},
        widgets::{Step, width_of},
    },
};

/// The columns from the start of a row to its second item.
pub const NAME_WIDTH: u16 = 22;
/// Those of a relative's key and name, on average.
const RELATIVE_WIDTH: u16 = 18;

/// Something to choose there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    CarryOn(Kind, TableId),
    Game(Kind),
    Table(Options),
    /// The way to all that a game offers.
    More(Kind),
}

impl Item {
    pub const fn kind(self) -> Kind {
        match self {
            Self::CarryOn(kind, _) | Self::Game(kind) | Self::More(kind) => kind,
            Self::Table(table) => table.kind(),
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::CarryOn(kind, table) => match table.or_standard().describe() {
                Some(table) => format!("[{}, {table}]", kind.usual_name()),
                None => format!("[{}]", kind.usual_name()),
            },
            Self::Game(kind) => kind.usual_name().to_owned(),
            Self::Table(table) => format!("[{}]", table.id().describe().unwrap_or(table.brief())),
            Self::More(_) => "more ›".to_owned(),
        }
    }

    /// With the column before it, for the pointer.
    pub fn width(self) -> u16 {
        1 + width_of(&self.label())
    }
}

/// The rows that there are, in a window of its width.
pub struct Rows {
    pub carry_on: Vec<Item>,
    pub games: Vec<Vec<Item>>,
    pub relatives: Vec<Vec<Item>>,
}

impl Rows {
    pub fn of(context: &Context) -> Self {
        let width = Self::width(context);
        let (relatives, games): (Vec<Kind>, Vec<Kind>) =
            context.games.iter().partition(|kind| kind.billing == Billing::Relative);
        let relatives = Vec::from_iter(relatives.into_iter().map(Item::Game));
        let in_a_row = usize::from(width / RELATIVE_WIDTH);
        Self {
            carry_on: as_many_as_fit(in_progress(context), width - NAME_WIDTH),
            games: games.into_iter().map(|kind| row_of(kind, width)).collect(),
            relatives: relatives.chunks(in_a_row).map(Vec::from).collect(),
        }
    }

    /// Inside the panel.
    pub fn width(context: &Context) -> u16 {
        context.body().width.min(84) - 4
    }

    /// From the top. None is empty.
    pub fn all(&self) -> Vec<&[Item]> {
        let rows = [&self.carry_on].into_iter().chain(&self.games).chain(&self.relatives);
        rows.map(Vec::as_slice).filter(|row| !row.is_empty()).collect()
    }

    pub fn items(&self) -> Vec<Item> {
        self.all().concat()
    }

    fn beside(&self, item: Item, step: Step) -> Item {
        self.all()
            .into_iter()
            .find(|row| row.contains(&item))
            .map_or(item, |row| step.among(row, item))
    }

    /// The start of the next row, or its end from the end of this one.
    fn below(&self, item: Item, step: Step) -> Item {
        let rows = self.all();
        let here = rows.iter().position(|row| row.contains(&item)).unwrap_or_default();
        match (item, rows[step.around(here, rows.len())]) {
            (Item::More(_), [.., more @ Item::More(_)]) => *more,
            (_, row) => row[0],
        }
    }
}

/// The latest game in progress on each table.
fn in_progress(context: &Context) -> impl Iterator<Item = Item> {
    let is_the_latest = |&game: &&Summary| {
        let latest = context.unfinished_at(game.score.kind, game.score.table);
        latest.is_some_and(|latest| std::ptr::eq(latest, game))
    };
    let games = context.unfinished.iter().filter(is_the_latest).filter(|it| it.is_in_progress);
    games.map(|game| Item::CarryOn(game.score.kind, game.score.table))
}

fn row_of(kind: Kind, width: u16) -> Vec<Item> {
    let tables = kind.main_tables().into_iter().filter(|_| kind.billing == Billing::Tables);
    let more = Item::More(kind);
    let mut tables = as_many_as_fit(tables.map(Item::Table), width - NAME_WIDTH - more.width());
    // One is no choice.
    if tables.len() == 1 {
        tables.clear();
    }
    [vec![Item::Game(kind)], tables, vec![more]].concat()
}

fn as_many_as_fit(items: impl Iterator<Item = Item>, room: u16) -> Vec<Item> {
    let mut used = 0;
    let fits = |item: &Item| {
        used += item.width();
        used <= room
    };
    items.take_while(fits).collect()
}

impl MenuScreen {
    pub(super) fn point_to(&mut self, item: Item) {
        self.game = self.offers.iter().position(|it| it.game == item.kind()).unwrap_or_default();
        self.focus = Focus::First(item);
    }

    pub(super) fn act_on_first(&mut self, action: Action, item: Item, context: &mut Context) {
        let rows = Rows::of(context);
        match action {
            Action::Up => self.point_to(rows.below(item, Step::Back)),
            Action::Down => self.point_to(rows.below(item, Step::Forward)),
            Action::Left => self.point_to(rows.beside(item, Step::Back)),
            Action::Right => self.point_to(rows.beside(item, Step::Forward)),
            Action::Select => self.open(item, context),
            Action::NextPage => self.open(Item::More(item.kind()), context),
            Action::Cancel | Action::Menu => {
                context.go(self.came_from.map_or(Route::Stay, Route::Return))
            }
            _ => self.take_shortcut(action, context),
        }
    }

    /// A game that is over is not worth coming back to unasked, so another is dealt.
    pub(super) fn open(&mut self, item: Item, context: &mut Context) {
        self.point_to(item);
        let goes_on = |game: Option<&Summary>| game.is_some_and(|it| !it.score.is_over());
        match item {
            Item::CarryOn(kind, table) => context.play(kind, Request::ResumeOnTable, table),
            Item::Game(kind) if goes_on(context.unfinished(kind)) => {
                self.choose(Entry::Continue, context)
            }
            Item::Game(_) => self.choose(Entry::New, context),
            Item::Table(table) if goes_on(context.unfinished_at(table.kind(), table.id())) => {
                context.play(table.kind(), Request::ResumeOnTable, table.id())
            }
            Item::Table(table) => {
                self.offers[self.game].set_table(table);
                self.choose(Entry::New, context);
            }
            Item::More(_) => self.turn_to(self.game, Focus::Front, context),
        }
    }

    pub(super) fn about_item(item: Item, context: &Context) -> String {
        match item {
            Item::CarryOn(kind, table) => {
                about_carrying_on(context.unfinished_at(kind, table), context)
            }
            Item::Game(kind) => kind.blurb.to_owned(),
            Item::Table(table) => table.stated().last().map_or("", |(it, _)| it.about).to_owned(),
            Item::More(kind) => {
                format!(
                    "All of {}: its daily deal, lessons, difficulty and more.",
                    kind.usual_name()
                )
            }
        }
    }
}
