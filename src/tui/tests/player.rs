use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    time::{Duration, Instant},
};

use ratatui::{
    buffer::Buffer,
    layout::{Position, Size},
};

use crate::{
    coach::Dealer,
    files::Text,
    games::{self, DELIGHT, FREECELL},
    play::Start,
    settings::Key,
    store::{ConfigFile, Folders, Store},
    testing,
    tui::{
        Abilities, App, Context, Host, Opening, ScreenGame, Setup, Signs,
        event::{Bell, Event, Gesture, Mouse, Window},
        terminal::ColorDepth,
    },
};

pub fn abilities(depth: ColorDepth) -> Abilities {
    Abilities {
        host: Host::Terminal,
        depth,
        no_color: false,
        signs: Signs::Unicode,
        ..Abilities::detect()
    }
}

/// Someone at an 80×24 terminal.
pub struct Player {
    pub app: App,
    pub screen: Buffer,
    store: Store,
    pub home: tempfile::TempDir,
    now: Instant,
    news: Receiver<Event>,
    bell: Bell,
    /// How many hold the bell while no search does.
    idle_ringers: usize,
}

impl Player {
    /// At the menu. Animation and autoplay are off unless `config` mentions them.
    pub fn with(config: &str) -> Self {
        Self::opening(config, None)
    }

    pub fn at<G: ScreenGame>(config: &str, start: Start<G>) -> Self {
        Self::opening(config, Some(Opening::of_start(start)))
    }

    pub fn freecell(deal: u64) -> Self {
        Self::at("", testing::start(FREECELL, deal))
    }

    pub fn delight(deal: u64) -> Self {
        Self::at("", testing::start(DELIGHT, deal))
    }

    fn opening(config: &str, opening: Option<Opening>) -> Self {
        let mut settings = testing::settings(&Text::new("config", config)).unwrap();
        settings.animation &= config.contains("animation");
        settings.autoplay &= config.contains("autoplay");
        let (home, now) = (tempfile::tempdir().unwrap(), Instant::now());
        let folders = Folders::under(home.path().into());
        let store = Store::new(&folders);
        let setup = Setup {
            games: games::ALL.iter().map(|&game| game as _).collect(),
            settings,
            config: ConfigFile::new(&folders),
            store: store.clone(),
            abilities: abilities(ColorDepth::True),
            dealer: Dealer::seeded(1),
            today: testing::today,
        };
        let (sender, news) = mpsc::sync_channel(64);
        let bell = Bell(Arc::new(sender));
        let context = Context::new(setup, bell.clone(), now);
        let idle_ringers = Arc::strong_count(&bell.0);
        let app = App::new(context, opening);
        let mut player =
            Self { app, screen: Buffer::default(), store, home, now, news, bell, idle_ringers };
        player.resize(80, 24);
        player
    }

    /// Budgets are counted in work, so waiting for every answer makes each run the same.
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.update(event, self.now);
        loop {
            let is_idle = Arc::strong_count(&self.bell.0) == self.idle_ringers;
            match self.news.try_recv() {
                Ok(news) => drop(self.app.update(news, self.now)),
                Err(_) if is_idle => break,
                Err(_) => std::thread::yield_now(),
            }
        }
        self.screen = self.app.draw().buffer;
        self
    }

    /// Types characters. Arrows stand for their keys, `\r` for Enter, `⎋` for Esc and `⌫` for Backspace.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for sign in keys.chars() {
            self.send(Event::Key(match sign {
                '←' => Key::Left,
                '→' => Key::Right,
                '↑' => Key::Up,
                '↓' => Key::Down,
                '\r' => Key::Enter,
                '\t' => Key::Tab,
                '⎋' => Key::Esc,
                '⌫' => Key::Backspace,
                _ => Key::Char(sign),
            }));
        }
        self
    }

    /// Uses the mouse where these words first appear.
    pub fn point(&mut self, gesture: Gesture, words: &str) -> &mut Self {
        self.send(Event::Mouse(Mouse { gesture, at: self.find(words) }))
    }

    pub fn click(&mut self, words: &str) -> &mut Self {
        self.click_at(self.find(words))
    }

    pub fn click_at(&mut self, at: Position) -> &mut Self {
        self.send(Event::Mouse(Mouse { gesture: Gesture::Press, at }));
        self.send(Event::Mouse(Mouse { gesture: Gesture::Release, at }))
    }

    /// How long the app would sleep, once its saves are written.
    pub fn next_frame(&mut self) -> Option<Duration> {
        self.store.flush();
        self.send(Event::Tick).app.next_frame()
    }

    /// Lets time pass, waking the app whenever it asks to be.
    pub fn wait(&mut self, mut time: Duration) -> &mut Self {
        while !time.is_zero() {
            let nap = self.next_frame().map_or(time, |frame| frame.min(time));
            (self.now, time) = (self.now + nap, time - nap);
            self.send(Event::Tick);
        }
        self
    }

    /// Lets time pass while the process is stopped.
    pub fn sleep(&mut self, time: Duration) -> &mut Self {
        self.now += time;
        self.send(Event::Tick)
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize(Window { size: Size::new(width, height), cell: None }))
    }

    pub fn row(&self, y: u16) -> String {
        let cells = (0..self.screen.area.width).map(|x| self.screen[(x, y)].symbol());
        cells.collect::<String>().trim_end().to_owned()
    }

    pub fn text(&self) -> String {
        (0..self.screen.area.height).map(|y| self.row(y) + "\n").collect()
    }

    /// The message line, with single spaces.
    pub fn message(&self) -> String {
        self.row(self.screen.area.height - 2).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn find(&self, words: &str) -> Position {
        let found = (0..self.screen.area.height).find_map(|y| {
            let row = self.row(y);
            row.find(words).map(|start| Position::new(row[..start].chars().count() as u16, y))
        });
        found.unwrap_or_else(|| panic!("{words:?} is not in\n{}", self.text()))
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.find(words);
        self
    }

    #[track_caller]
    pub fn misses(&mut self, words: &str) -> &mut Self {
        assert!(!self.text().contains(words), "{words:?} is in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn hears(&mut self, words: &str) -> &mut Self {
        assert!(self.message().contains(words), "{words:?} is not the message of\n{}", self.text());
        self
    }

    /// Checks the last move, by taking it back and making it again.
    #[track_caller]
    pub fn has_moved(&mut self, words: &str) -> &mut Self {
        assert_eq!(self.press("uU").message(), format!("Redo: {words}"));
        self
    }
}
