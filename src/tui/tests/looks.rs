use std::{collections::HashSet, time::Duration};

use cardroom_cards::{Card, Rank, Suit};
use ratatui::{
    buffer::Cell,
    layout::Rect,
    style::{Color, Modifier},
};
use strum::VariantArray;

use super::{
    pictures::Viewer,
    player::{Player, capabilities},
};
use crate::{
    games::{FREECELL, KLONDIKE},
    play::{Kind, Start},
    settings::{BackName, FeltName, Settings, ThemeName},
    testing::{
        self,
        games::{FREECELL_WIN, keys},
    },
    tui::{
        capabilities::{Capabilities, ColorDepth, Host},
        theme::{CardStyle, LARGE_INDEX, Resolution, Role, Theme},
        widgets::{Mark, Scene, Sprite, SpriteKind},
    },
};

fn theme(name: ThemeName, depth: ColorDepth) -> Theme {
    let mut settings = Settings::default();
    settings.theme = name;
    Theme::new(&settings, &capabilities(depth))
}

fn rows(card: Card, area: Rect, theme: &Theme) -> Vec<String> {
    let mut scene = Scene::new(area.as_size(), theme);
    scene.lay(Sprite::filling(area, SpriteKind::card(card)), theme);
    let buffer = scene.buffer;
    area.rows().map(|row| row.positions().map(|at| buffer[at].symbol()).collect()).collect()
}

#[test]
fn a_card_is_drawn_as_one() {
    let theme = theme(ThemeName::Terminal, ColorDepth::Sixteen);
    assert_eq!(
        rows(Card::new(Rank::Seven, Suit::Hearts), Rect::new(0, 0, 9, 7), &theme),
        ["╭7♥ ────╮", "│ ♥   ♥ │", "│   ♥   │", "│ ♥   ♥ │", "│       │", "│ ♥   ♥ │", "╰────7♥ ╯"]
    );
}

#[test]
fn a_number_card_shows_its_rank_in_pips_or_else_in_blocks() {
    let theme = theme(ThemeName::Felt, ColorDepth::True);
    for size in Resolution::Cells.card_sizes().into_iter().filter(|size| size.width > 5) {
        for &rank in &Rank::ALL[1..10] {
            let area = Rect::new(0, 0, size.width, size.height);
            let drawn = rows(Card::new(rank, Suit::Clubs), area, &theme);
            let pips = drawn.concat().replace(&format!("{rank}♣"), "").matches('♣').count();
            let is_large = size.width >= LARGE_INDEX.width;
            assert_eq!(pips, if is_large { 0 } else { rank.value().into() }, "{rank} at {size}");
            assert_eq!(drawn[0].contains('▄'), is_large, "{rank} at {size}");
        }
    }
}

#[test]
fn no_two_cards_are_the_same_picture_even_without_their_letters() {
    let theme = theme(ThemeName::Felt, ColorDepth::True);
    for size in Resolution::Cells.card_sizes().into_iter().filter(|size| size.width > 5) {
        let is_drawn = |card: &Card| size.width >= LARGE_INDEX.width || card.rank() > Rank::Ten;
        let pictures = Card::all().filter(is_drawn).map(|card| {
            let mut scene = Scene::new(size, &theme);
            scene.lay(Sprite::filling(size.into(), SpriteKind::card(card)), &theme);
            let is_block =
                |cell: &Cell| cell.symbol().starts_with(|symbol| ('▀'..='▟').contains(&symbol));
            let cells = scene.buffer.content.into_iter();
            Vec::from_iter(cells.map(|cell| (cell.bg, is_block(&cell).then_some(cell))))
        });
        let pictures: Vec<_> = pictures.collect();
        for (index, picture) in pictures.iter().enumerate() {
            assert!(!pictures[..index].contains(picture), "number {index} at {size}");
        }
    }
}

#[test]
fn every_covered_card_has_an_edge_at_every_size() {
    for (width, height) in [(80, 24), (120, 35), (200, 55)] {
        for config in ["", "theme = 'high-contrast'"] {
            let mut player = Player::at(config, FREECELL, 1);
            player.resize(width, height);
            // The first cascade, from its deepest card.
            let names = ["J♦", "K♦", "2♠", "4♣", "3♠", "6♦", "6♠"].map(|name| player.find(name));
            for pair in names.windows(2) {
                let [upper, lower] = [pair[0], pair[1]];
                let rows = Rect::new(upper.x - 1, upper.y, 5, lower.y - upper.y);
                let is_ruled = rows.positions().any(|at| player.screen[at].symbol() == "▁");
                let is_shaded = player.screen[upper].bg != player.screen[lower].bg;
                assert!(is_ruled || is_shaded, "{}", player.text());
            }
        }
    }
}

#[test]
fn a_card_survives_any_area() {
    let theme = theme(ThemeName::Felt, ColorDepth::True);
    for (width, height) in (0..24).flat_map(|width| (0..16).map(move |height| (width, height))) {
        let drawn =
            rows(Card::new(Rank::King, Suit::Clubs), Rect::new(0, 0, width, height), &theme);
        assert_eq!(drawn.concat().contains("K♣"), width >= 5 && height > 0);
    }
}

/// The WCAG contrast ratio.
fn contrast(one: Color, other: Color) -> f64 {
    let [one, other] = [one, other].map(|color| {
        let Color::Rgb(red, green, blue) = color else { panic!("{color} is not true colour") };
        let linear = |part: u8| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    });
    one.max(other) / one.min(other)
}

#[test]
fn every_theme_is_readable_at_every_depth() {
    use Role::*;
    let inks = [Spades, Hearts, Diamonds, Clubs, Mark]
        .map(|ink| [Face, Shade, DeepShade, Held, Target, Hint].map(|on| (ink, on)));
    let words = [Text, Quiet, Accent, Good, Bad].map(|ink| [(ink, Panel), (ink, Bar)]);
    let pairs =
        [inks.as_flattened(), words.as_flattened(), &[(Label, Felt), (Pointer, Felt)]].concat();
    for &name in ThemeName::VARIANTS {
        for depth in [ColorDepth::Sixteen, ColorDepth::Indexed, ColorDepth::True] {
            let theme = theme(name, depth);
            for &(ink, ground) in &pairs {
                let (fg, bg) = (theme[ink], theme[ground]);
                let is_readable = match (theme.cards, depth) {
                    // The terminal's background may be light or dark.
                    (CardStyle::Outline, _) => ![
                        Color::White,
                        Color::Gray,
                        Color::Yellow,
                        Color::LightYellow,
                        Color::Black,
                    ]
                    .contains(&fg),
                    (CardStyle::Solid, ColorDepth::True) => contrast(fg, bg) >= 3.0,
                    (CardStyle::Solid, _) => fg != bg && fg != Color::Reset && bg != Color::Reset,
                };
                assert!(is_readable, "{name:?} at {depth:?}: {ink:?} on {ground:?}");
            }
        }
    }
}

#[test]
fn a_cards_name_is_bold_only_where_that_cannot_turn_black_to_grey() {
    let is_bold = |host, depth| {
        let theme = Theme::new(&Settings::default(), &Capabilities { host, ..capabilities(depth) });
        theme.card_ink(Suit::Spades).add_modifier.contains(Modifier::BOLD)
    };
    assert!(is_bold(Host::Terminal, ColorDepth::Indexed));
    assert!(!is_bold(Host::Terminal, ColorDepth::Sixteen));
    assert!(!is_bold(Host::GnuScreen, ColorDepth::Indexed));
}

#[test]
fn marks_differ_by_character_in_ascii_too() {
    let mut player = Player::with("ascii = true");
    player.press("?→→→");
    let places = Mark::VARIANTS.iter().map(|mark| player.find(mark.meaning()));
    let mut symbols: Vec<_> = places.map(|at| player.screen[(at.x - 3, at.y)].symbol()).collect();
    symbols.sort();
    symbols.dedup();
    assert!(symbols.len() == Mark::VARIANTS.len() && !symbols.contains(&"?"), "{symbols:?}");
}

#[test]
fn a_suit_symbol_always_has_a_space_after_it() {
    for config in ["", "theme = 'terminal'", "color = 'never'"] {
        for (width, height) in [(50, 16), (80, 24), (120, 35), (200, 55)] {
            let mut player = Player::at(config, FREECELL, 1);
            for keys in ["12", "6a6b6h6", "?", "⎋m6sdd4", "?"] {
                let text = player.resize(width, height).press(keys).text();
                let mut after_suits = text.split(['♠', '♥', '♦', '♣']).skip(1);
                assert!(after_suits.all(|rest| rest.starts_with([' ', '\n'])), "{text}");
            }
        }
    }
}

#[test]
fn autoplayed_cards_travel_home_and_a_key_cuts_that_short() {
    let mut player = Player::at("animation = true\nautoplay = true", FREECELL, 1);
    let dealt = player.find("A♣");
    player.press("6a6b").sees("moves 5");
    assert_eq!(player.find("A♣"), dealt);
    assert!((2..dealt.y).contains(&player.wait(Duration::from_millis(210)).find("A♣").y));
    player.press("1c").sees("moves 6").wait(Duration::from_secs(1));
    assert!(player.next_frame() > Some(Duration::from_millis(100)));
}

#[test]
fn a_win_is_celebrated_and_then_the_table_rests() {
    let mut player = Player::at("animation = true", FREECELL, 1);
    let early =
        player.press(&keys(FREECELL_WIN)).sees("You win").wait(Duration::from_secs(1)).text();
    assert_ne!(player.wait(Duration::from_secs(1)).text(), early);
    assert_eq!(player.wait(Duration::from_secs(8)).next_frame(), None);
}

#[test]
fn an_empty_cascade_shows_a_king_only_where_no_other_card_may_start_it() {
    let shows_a_king = |kind: Kind, cascades: usize| {
        let board = "Foundations: S-K H-K D-K C-J\nQC\nKC".to_owned() + &"\n:".repeat(cascades - 2);
        let start = Start::from_board(testing::board(kind.standard(), &board));
        Player::starting("", start).text().contains("│  K  │")
    };
    assert!(shows_a_king(KLONDIKE, 7) && !shows_a_king(FREECELL, 8));
}

#[test]
fn a_clear_row_parts_a_long_cascade_from_the_message_line() {
    let mut player = Player::at("", FREECELL, 61);
    for mv in "67 64 54 86 8a 84 74 64 24 27 24 64 54 6b".split(' ') {
        assert_eq!(player.press(mv).row(21).trim(), "", "{}", player.text());
    }
}

#[test]
fn each_back_and_each_felt_looks_different_in_cells_and_in_pictures() {
    let backs = BackName::VARIANTS.iter().map(|back| format!("back = '{back}'"));
    let felts = FeltName::VARIANTS[2..].iter().map(|felt| format!("felt = '{felt}'"));
    let configs = Vec::from_iter(backs.chain(felts));
    let in_cells = |config: &String| Player::with(config).press("o").screen[(50, 4)].clone();
    let in_pictures = |config: &String| {
        let mut viewer =
            Viewer::new(Player::with(&format!("{config}\ngraphics = 'kitty'")), 80, 24);
        viewer.press("o");
        viewer.terminal.over(vec![[0; 3]; 80 * 24 * 200])
    };
    let pictures =
        HashSet::<_>::from_iter(configs[..BackName::VARIANTS.len()].iter().map(in_pictures));
    assert_eq!(pictures.len(), BackName::VARIANTS.len());
    let felt = |config: &String| Player::with(config).screen[(0, 1)].bg;
    let cells = HashSet::<_>::from_iter(configs.iter().map(|it| (in_cells(it), felt(it))));
    assert_eq!(cells.len(), configs.len());
}
