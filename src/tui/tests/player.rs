use std::time::{Duration, Instant};

use ratatui::{
    buffer::Buffer,
    layout::{Position, Size},
};

use crate::{
    active::{NextGame, Services},
    coach::Dealer,
    files::Text,
    games::{self, DELIGHT, FREECELL},
    play::{Games, Kind, Session, Start},
    settings::Key,
    testing::{self, Home, Jobs, puzzles},
    tui::{
        App, Context, Setup,
        capabilities::{Capabilities, Charset, ColorDepth, Host},
        event::{Event, Gesture, Mouse, Window},
    },
};

pub fn capabilities(depth: ColorDepth) -> Capabilities {
    Capabilities {
        host: Host::Terminal,
        depth,
        no_color: false,
        charset: Charset::Unicode,
        ..Capabilities::detect()
    }
}

/// Someone at an 80×24 terminal.
pub struct Player {
    pub app: App,
    pub screen: Buffer,
    pub home: Home,
    pub jobs: Jobs,
    /// Whether searches wait to be run by the test. If not, all but proofs are done after each event.
    pub is_hasty: bool,
    now: Instant,
}

impl Player {
    /// At the menu. Animation and autoplay are off unless `config` mentions them.
    pub fn with(config: &str) -> Self {
        Self::opening(config, |_| None)
    }

    pub fn at(config: &str, kind: Kind, deal: u64) -> Self {
        Self::starting(config, testing::start(kind, deal))
    }

    pub fn starting(config: &str, start: Start) -> Self {
        Self::opening(config, |window| {
            let next = NextGame::given(Session::new(start), window).unwrap();
            Some(next)
        })
    }

    pub fn at_puzzle(config: &str, kind: Kind, number: usize) -> Self {
        Self::opening(config, |window| Some(puzzles::find(kind, puzzles::numbered(number), window)))
    }

    pub fn freecell(deal: u64) -> Self {
        Self::at("", FREECELL, deal)
    }

    pub fn delight(deal: u64) -> Self {
        Self::at("", DELIGHT, deal)
    }

    pub fn opening(config: &str, first: impl FnOnce(&Services) -> Option<NextGame>) -> Self {
        Self::among(games::ALL, config, first)
    }

    pub fn among(
        games: Games,
        config: &str,
        first: impl FnOnce(&Services) -> Option<NextGame>,
    ) -> Self {
        let mut settings = testing::settings(&Text::new("config", config)).unwrap();
        settings.animation &= config.contains("animation");
        settings.autoplay &= config.contains("autoplay");
        let home = Home::new();
        let (jobs, scheduler) = Jobs::with_scheduler();
        let services = home.window_with(scheduler);
        let first = first(&services);
        let setup = Setup {
            games,
            settings,
            services,
            capabilities: capabilities(ColorDepth::True),
            dealer: Dealer::seeded(1),
        };
        let now = Instant::now();
        let app = App::new(Context::new(setup, now), first);
        let mut player = Self { app, screen: Buffer::default(), home, jobs, is_hasty: false, now };
        player.resize(80, 24);
        player
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.update(event, self.now);
        while !self.is_hasty
            && let Some(&place) = self.jobs.quick().first()
        {
            self.jobs.run(place);
            self.app.update(Event::News, self.now);
        }
        self.screen = self.app.draw().buffer;
        self
    }

    pub fn finish_proofs(&mut self) -> &mut Self {
        self.jobs.run_all();
        self.send(Event::News)
    }

    /// Types characters. Arrows stand for their keys, `\r` for Enter, `⎋` for Esc and `⌫` for Backspace.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for character in keys.chars() {
            self.send(Event::Key(match character {
                '←' => Key::Left,
                '→' => Key::Right,
                '↑' => Key::Up,
                '↓' => Key::Down,
                '\r' => Key::Enter,
                '\t' => Key::Tab,
                '⎋' => Key::Esc,
                '⌫' => Key::Backspace,
                _ => Key::Char(character),
            }));
        }
        self
    }

    /// Types these keys again and again, until the words show.
    #[track_caller]
    pub fn press_until(&mut self, keys: &str, words: &str) -> &mut Self {
        let has_come = (0..800).any(|_| self.press(keys).text().contains(words));
        assert!(has_come, "{words:?} never came to\n{}", self.text());
        self
    }

    /// Goes from the first screen to all that a game offers.
    pub fn page_of(&mut self, kind: Kind) -> &mut Self {
        let title = format!("─ {} ─", kind.usual_name());
        let is_found = games::ALL.iter().any(|_| self.press("\t").text().contains(&title));
        assert!(is_found, "{}", self.text());
        self
    }

    /// Uses the mouse where these words first appear.
    pub fn point(&mut self, gesture: Gesture, words: &str) -> &mut Self {
        self.point_at(gesture, self.find(words))
    }

    pub fn point_at(&mut self, gesture: Gesture, at: Position) -> &mut Self {
        self.send(Event::Mouse(Mouse { gesture, at }))
    }

    pub fn click(&mut self, words: &str) -> &mut Self {
        self.click_at(self.find(words))
    }

    pub fn click_at(&mut self, at: Position) -> &mut Self {
        self.point_at(Gesture::Press, at).point_at(Gesture::Release, at)
    }

    /// How long the app would sleep, once its saves are written.
    pub fn next_frame(&mut self) -> Option<Duration> {
        self.home.flush();
        self.send(Event::Tick).app.next_frame()
    }

    /// Lets time pass, waking the app whenever it asks to be.
    pub fn wait(&mut self, mut time: Duration) -> &mut Self {
        while !time.is_zero() {
            let nap = self.next_frame().map_or(time, |frame| frame.min(time));
            self.now += nap;
            time -= nap;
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

    /// Sees these words on one row, however they are spaced.
    #[track_caller]
    pub fn reads(&mut self, words: &str) -> &mut Self {
        let squeezed = |text: &str| text.replace(' ', "");
        let text = self.text();
        assert!(squeezed(&text).contains(&squeezed(words)), "{words:?} is not in\n{text}");
        self
    }

    /// Checks the last move, by taking it back and making it again.
    #[track_caller]
    pub fn has_moved(&mut self, words: &str) -> &mut Self {
        assert_eq!(self.press("uU").message(), format!("Redo: {words}"));
        self
    }
}
