//! What a terminal ends up showing, once it has decoded all that was sent.

use std::time::Duration;

use cardroom_cards::Card;
use ratatui::layout::{Position, Size};

use super::{
    fake_terminal::{CELL, FakeTerminal},
    player::Player,
};
use crate::{
    games::{DELIGHT, FREECELL, PYRAMID},
    testing::games::{FREECELL_WIN, NINETEEN_CARDS, keys},
    tui::{
        capabilities::{Name, Protocol, Reply, Rgb},
        event::{Event, Gesture, Mouse},
        terminal::Display,
        widgets::{Sprite, SpriteKind},
    },
};

const KITTY: &str = "graphics = 'kitty'";
const PROTOCOLS: [Protocol; 3] = [Protocol::Kitty, Protocol::Sixel, Protocol::Placeholders];

/// A player, and the terminal that is kept up to date for them.
pub struct Viewer {
    pub player: Player,
    display: Display,
    pub terminal: FakeTerminal,
}

impl Viewer {
    pub fn new(mut player: Player, width: u16, height: u16) -> Self {
        player.resize(width, height);
        let terminal = FakeTerminal::new(Size::new(width, height));
        let mut viewer = Self { player, display: Display::default(), terminal };
        viewer.look();
        viewer
    }

    fn freecell(protocol: Protocol, deal: u64) -> Self {
        let config = if protocol == Protocol::Sixel { "graphics = 'sixel'" } else { KITTY };
        let mut player = Player::at(config, FREECELL, deal);
        if protocol == Protocol::Placeholders {
            player.send(Event::Reply(Reply::Name(Name::parse("tmux 3.4").unwrap())));
        }
        Self::new(player, 100, 30)
    }

    /// Sends a frame, and says how many bytes it took.
    fn look(&mut self) -> usize {
        let output = self.display.show(self.player.app.draw()) + &self.display.preload();
        self.terminal.take(&output);
        output.len()
    }

    pub fn press(&mut self, keys: &str) -> usize {
        self.player.press(keys);
        self.look()
    }

    fn sprite(&self, name: &str) -> Sprite {
        let wanted: Card = name.parse().unwrap();
        let mut sprites = self.player.app.draw().sprites.into_iter();
        sprites
            .rfind(|it| matches!(it.kind, SpriteKind::Card { card, .. } if card == wanted))
            .unwrap()
    }

    /// Nothing is left over or missing: a terminal that got only this frame would show the same.
    #[track_caller]
    fn assert_is_whole(&self, after: &str) {
        let mut fresh = FakeTerminal::new(self.player.screen.area.as_size());
        fresh.take(&Display::default().show(self.player.app.draw()));
        assert!(self.terminal.pixels() == fresh.pixels(), "after {after}");
    }

    #[track_caller]
    fn assert_text_is_clear(&self, after: &str) {
        let shown = self.terminal.pixels();
        let bare = self.terminal.backgrounds();
        for at in self.player.app.draw().covers.iter().flat_map(|cover| cover.positions()) {
            let is_bare = self.terminal.pixels_of(at.x, at.y).all(|it| shown[it] == bare[it]);
            assert!(is_bare, "{at} after {after}");
            let written = self.terminal.text.screen().cell(at.y, at.x).unwrap().contents();
            let drawn = self.player.screen[at].symbol();
            assert_eq!(written.trim(), drawn.trim(), "{at} after {after}");
        }
    }
}

fn distance(one: Rgb, other: Rgb) -> u8 {
    one.iter().zip(other).map(|(one, other)| one.abs_diff(other)).max().unwrap()
}

#[test]
fn nothing_is_left_behind_or_covers_text_whatever_happens() {
    let winning = keys(FREECELL_WIN);
    let losing = format!("{} {}", "d".repeat(12), "sr".repeat(12));
    let script = format!("1 a →↑ 12 u/k ? ⎋m o → ⎋⎋VV ⎋ {winning} ⎋ um6g2\r {losing}");
    for protocol in PROTOCOLS {
        let mut viewer = Viewer::freecell(protocol, 1);
        for keys in script.split(' ') {
            viewer.press(keys);
            viewer.assert_is_whole(keys);
            viewer.assert_text_is_clear(keys);
        }
        let last_words = viewer.display.close();
        viewer.terminal.take(&last_words);
        assert!(viewer.terminal.images.is_empty() && viewer.terminal.placements.is_empty());
    }
}

#[test]
fn every_protocol_shows_the_same_table() {
    let [kitty, sixel, placeholders] = PROTOCOLS.map(|protocol| {
        let mut viewer = Viewer::freecell(protocol, 21);
        viewer.press("1a3b");
        viewer.terminal.pixels()
    });
    for (other, near) in [(sixel, 40), (placeholders, 20)] {
        let unlike = kitty.iter().zip(&other).filter(|&(&one, &other)| distance(one, other) > near);
        let unlike = unlike.count();
        assert!(unlike * 200 < kitty.len(), "{unlike} pixels of {}", kitty.len());
        // Below the cards, where a picture's felt meets the text's.
        assert_eq!(kitty[kitty.len() * 9 / 10], other[other.len() * 9 / 10]);
    }
}

#[test]
fn a_terminal_that_attaches_to_tmux_gets_the_pictures_that_are_in_use() {
    let mut viewer = Viewer::freecell(Protocol::Placeholders, 1);
    viewer.press("1a");
    viewer.press("2b3");
    let (shown, kept) = (viewer.terminal.pixels(), std::mem::take(&mut viewer.terminal.images));
    assert!(viewer.terminal.pixels() != shown);
    viewer.terminal.take(&viewer.display.resend());
    assert!(viewer.terminal.pixels() == shown && viewer.terminal.images == kept);
}

#[test]
fn even_the_thinnest_strip_shows_its_rank_and_suit_in_their_colour() {
    for (width, height) in [(80, 24), (120, 35), (160, 30)] {
        let mut viewer = Viewer::new(Player::at(KITTY, FREECELL, 61), width, height);
        viewer.press(&keys(NINETEEN_CARDS));
        let pixels = viewer.terminal.pixels();
        for card in Card::all() {
            let Sprite { size, place, .. } = viewer.sprite(&card.to_string());
            let is_red = card.color() == cardroom_cards::Color::Red;
            let ink = if is_red { [0xc8, 0x1e, 0x2b] } else { [0x1b, 0x1d, 0x24] };
            let left = (place.x * f32::from(CELL.width)) as usize;
            let top = (place.y * f32::from(CELL.height)) as usize;
            let third = usize::from(size.width * CELL.width) / 3;
            for side in [left, left + 2 * third] {
                let rows = (top..top + usize::from(CELL.height))
                    .map(|y| &pixels[y * viewer.terminal.width() + side..][..third]);
                let inked = rows.flatten().filter(|&&pixel| distance(pixel, ink) < 40).count();
                assert!(inked >= 15, "{card} at {width}×{height} has {inked}");
            }
        }
    }
}

#[test]
fn every_card_of_every_theme_has_a_picture_of_its_own() {
    for theme in ["felt", "terminal", "high-contrast", "four-color"] {
        let config = format!("theme = '{theme}'\n{KITTY}");
        let viewer = Viewer::new(Player::at(&config, DELIGHT, 1), 80, 24);
        let images: Vec<_> = viewer.terminal.images.values().collect();
        assert!(images.len() > 53);
        assert!(images.iter().enumerate().all(|(index, image)| !images[..index].contains(image)));
    }
}

#[test]
fn faces_are_sent_ahead_only_for_a_table_that_has_cards_to_turn_up() {
    let sends_ahead = |player: &Player| {
        let mut display = Display::default();
        display.show(player.app.draw());
        !display.preload().is_empty()
    };
    assert!(sends_ahead(&Player::at(KITTY, PYRAMID, 1)));
    assert!(!sends_ahead(Player::at(KITTY, FREECELL, 1).press("P")));
    assert!(!sends_ahead(Player::at(KITTY, DELIGHT, 1).press("o")));
}

#[test]
fn a_move_sends_only_what_changed_and_an_idle_frame_nothing() {
    for (protocol, most) in PROTOCOLS.into_iter().zip([1500, 30_000, 30_000]) {
        let mut viewer = Viewer::freecell(protocol, 1);
        viewer.press("1");
        viewer.press("a");
        viewer.press("2");
        let sent = viewer.press("b");
        assert!((1..most).contains(&sent), "{sent}");
        assert_eq!(viewer.look(), 0);
    }
}

#[test]
fn a_click_finds_the_card_that_is_pictured_there() {
    let mut viewer = Viewer::new(Player::at(KITTY, FREECELL, 1), 160, 50);
    for (card, answer) in [("KD", "K♦ is covered"), ("6D", "6♦ is covered"), ("6S", "Holding 6♠")]
    {
        let place = viewer.sprite(card).place;
        let at = Position::new(place.x as u16 + 1, (place.y + 0.5) as u16);
        viewer.player.click_at(at).hears(answer);
    }
}

#[test]
fn in_kitty_the_deal_a_move_its_undo_and_a_drag_all_glide() {
    let mut viewer =
        Viewer::new(Player::at("graphics = 'kitty'\nanimation = true", FREECELL, 1), 100, 30);
    viewer.press("R");
    let path = |viewer: &mut Viewer, card: &str| {
        let mut places = Vec::new();
        while let Some(wait) = viewer.player.next_frame().filter(|wait| wait.as_millis() <= 16) {
            viewer.player.wait(wait);
            viewer.look();
            let kind = SpriteKind::card(card.parse().unwrap());
            let sprites = viewer.player.app.draw().sprites;
            places.push(sprites.iter().rfind(|it| it.kind == kind).map(|it| it.place.y));
        }
        viewer.assert_is_whole(card);
        places.dedup();
        places.len()
    };
    assert!(path(&mut viewer, "6S") > 10);
    for keys in ["1a", "u"] {
        viewer.press(keys);
        assert!(path(&mut viewer, "6S") > 10, "{keys}");
    }
    let start = viewer.sprite("6S").place;
    for (gesture, right) in [(Gesture::Press, 2), (Gesture::Drag, 32)] {
        viewer.player.send(Event::Mouse(Mouse {
            gesture,
            at: Position::new(start.x as u16 + right, start.y as u16 + 2),
        }));
    }
    viewer.player.wait(Duration::from_millis(15));
    assert!((start.x + 5.0..start.x + 25.0).contains(&viewer.sprite("6S").place.x));
    viewer.player.wait(Duration::from_millis(500));
    assert_eq!(viewer.sprite("6S").place.x, start.x + 30.0);
}

#[test]
fn the_settings_screen_turns_pictures_on_and_off() {
    let mut viewer = Viewer::new(Player::with(""), 80, 24);
    viewer.press("o↓↓↓→→");
    assert!(!viewer.terminal.placements.is_empty());
    viewer.press("←");
    assert!(viewer.terminal.images.is_empty() && viewer.player.text().contains("7♠"));
}
