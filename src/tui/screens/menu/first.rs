//! The first screen: what is waiting today, and then each game, one key or click away.

use super::{Focus, MenuScreen, offer::Entry};
use crate::{
    active::Request,
    play::{Billing, Kind, Options, Summary, wording::capitalized},
    progress::{Agenda, Todo, Which},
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
    Today(Todo),
    Game(Kind),
    Table(Options),
    /// The way to all that a game offers.
    More(Kind),
}

impl Item {
    pub const fn kind(self) -> Kind {
        match self {
            Self::Today(todo) => todo.kind(),
            Self::Game(kind) | Self::More(kind) => kind,
            Self::Table(table) => table.kind(),
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Today(_) | Self::Game(_) => self.kind().usual_name().to_owned(),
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
    pub agenda: Agenda,
    pub games: Vec<Vec<Item>>,
    pub relatives: Vec<Vec<Item>>,
}

impl Rows {
    fn of(agenda: Agenda, context: &Context) -> Self {
        let width = Self::width(context);
        let (relatives, games): (Vec<Kind>, Vec<Kind>) =
            context.games.iter().partition(|kind| kind.billing == Billing::Relative);
        let relatives = Vec::from_iter(relatives.into_iter().map(Item::Game));
        let in_a_row = usize::from(width / RELATIVE_WIDTH);
        Self {
            agenda,
            games: games.into_iter().map(|kind| row_of(kind, width)).collect(),
            relatives: relatives.chunks(in_a_row).map(Vec::from).collect(),
        }
    }

    /// Inside the panel.
    pub fn width(context: &Context) -> u16 {
        context.body().width.min(84) - 4
    }

    /// From the top. None is empty.
    fn all(&self) -> Vec<Vec<Item>> {
        let today = self.agenda.items.iter().map(|item| vec![Item::Today(item.todo)]);
        today.chain(self.games.iter().chain(&self.relatives).cloned()).collect()
    }

    pub fn items(&self) -> Vec<Item> {
        self.all().concat()
    }

    fn beside(&self, item: Item, step: Step) -> Item {
        self.all()
            .into_iter()
            .find(|row| row.contains(&item))
            .map_or(item, |row| step.among(&row, item))
    }

    /// The start of the next row, or its end from the end of this one.
    fn below(&self, item: Item, step: Step) -> Item {
        let rows = self.all();
        let here = rows.iter().position(|row| row.contains(&item)).unwrap_or_default();
        match (item, &rows[step.around(here, rows.len())][..]) {
            (Item::More(_), [.., more @ Item::More(_)]) => *more,
            (_, row) => row[0],
        }
    }
}

/// A narrow window has no room for an item's note beside it, so it is told here too.
fn about_todo(todo: Todo, agenda: &Agenda) -> String {
    let item = agenda.items.iter().find(|item| item.todo == todo);
    let note = item.map(|item| capitalized(&item.note)).unwrap_or_default();
    let purpose = match todo {
        Todo::CarryOn(_) => "Carry on where you left off.",
        Todo::Daily(_, date) if date < agenda.date => "Finish it by midnight.",
        Todo::Daily(..) => "A winnable deal, the same for everyone.",
        Todo::Result(..) => "Open it again, to review or share.",
        Todo::Puzzle(_) => "Today's puzzle, the same for everyone.",
    };
    format!("{note}. {purpose}")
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
    pub(super) fn rows(&self, context: &Context) -> Rows {
        let dailies = self.dailies.clone().unwrap_or_else(|| Agenda::empty(context.today().date));
        Rows::of(context.agenda(dailies), context)
    }

    /// Where the pointer starts. It is never on a daily, so that Enter does the same before those
    /// have been read as after.
    pub(super) fn first_item(&self, context: &Context) -> Item {
        let mut items = self.rows(context).items();
        items.retain(|item| matches!(item, Item::Today(Todo::CarryOn(_)) | Item::Game(_)));
        *items.iter().find(|item| Some(item.kind()) == self.came_from).unwrap_or(&items[0])
    }

    /// Goes to what has this place in today's list.
    fn open_place(&mut self, place: usize, context: &mut Context) {
        if self.reading_dailies.is_some() {
            context.go(Route::Today(Which::Place(place)));
        } else if let Some(item) = self.rows(context).agenda.items.get(place) {
            self.open(Item::Today(item.todo), context);
        }
    }

    pub(super) fn point_to(&mut self, item: Item) {
        self.game = self.offers.iter().position(|it| it.game == item.kind()).unwrap_or_default();
        self.focus = Focus::First(item);
    }

    pub(super) fn act_on_first(&mut self, action: Action, item: Item, context: &mut Context) {
        let rows = self.rows(context);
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
            _ => match action.open() {
                Some(place) => self.open_place(place, context),
                None => self.take_shortcut(action, context),
            },
        }
    }

    /// A game that is over is not worth coming back to unasked, so another is dealt.
    pub(super) fn open(&mut self, item: Item, context: &mut Context) {
        self.point_to(item);
        let goes_on = |game: Option<&Summary>| game.is_some_and(|it| !it.score.is_over());
        match item {
            Item::Today(todo) => context.take_up(todo),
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

    pub(super) fn about_item(&self, item: Item, context: &Context) -> String {
        match item {
            Item::Today(todo) => about_todo(todo, &self.rows(context).agenda),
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
