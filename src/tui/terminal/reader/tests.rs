use proptest::{prelude::*, sample::select};
use ratatui::layout::{Position, Size};

use super::*;
use crate::{
    testing,
    tui::{
        capabilities::{Name, Reply},
        event::{Gesture, Mouse},
    },
};

const KEYS: [(&str, Key); 17] = [
    ("1", Key::Char('1')),
    ("a", Key::Char('a')),
    ("c", Key::Char('c')),
    ("q", Key::Char('q')),
    ("M", Key::Char('M')),
    ("[", Key::Char('[')),
    ("♥", Key::Char('♥')),
    ("\r", Key::Enter),
    ("\x7f", Key::Backspace),
    ("\x12", Key::Ctrl('r')),
    ("\x1b[A", Key::Up),
    ("\x1bOD", Key::Left),
    ("\x1b[1;5C", Key::Right),
    ("\x1b[6~", Key::PageDown),
    ("\x1b[24~", Key::Function(12)),
    ("\x1b[[B", Key::Function(2)),
    ("\x1bOR", Key::Function(3)),
];

const NO_KEYS: [&[u8]; 23] = [
    b"\x1b[<35;11;10M",
    b"\x1b[<0;1;1m",
    b"\x1b[M 1a",
    b"\x1b[MC\xc8\x9b",
    b"\x1b[35;11;10M",
    b"\x1b[?62;4;22c",
    b"\x1b[>41;379;0c",
    b"\x1b[6;20;10t",
    b"\x1b[2;4R",
    b"\x1b[0n",
    b"\x1b[?2026;2$y",
    b"\x1b[?1;0;256S",
    b"\x1b[113;1:3u",
    b"\x1b[E",
    b"\x1b[I",
    b"\x1b[O",
    b"\x1b[2$",
    b"\x1b_Gi=31;OK\x1b\\",
    b"\x1bP>|kitty(0.26.5)\x1b\\",
    b"\x1bP1$r0;48:2::1:2:3m\x1b\\",
    b"\x1b]11;rgb:1a1a/2b2b/3c3c\x07",
    b"\x1b]10;rgb:ffff/0000/0000\x1b\\",
    "\x1b]2;a title with ✜ and ™ in it\x1b\\".as_bytes(),
];

/// Bytes that mean something together, and the keys that they are.
fn pieces() -> impl Strategy<Value = Vec<(Vec<u8>, Vec<Key>)>> {
    let key = select(&KEYS[..]).prop_map(|(bytes, key)| (bytes.into(), vec![key]));
    let other = select(&NO_KEYS[..]).prop_map(|bytes| (bytes.to_vec(), vec![]));
    let after_esc =
        select(&NO_KEYS[..]).prop_map(|bytes| ([&[ESC], bytes].concat(), vec![Key::Esc]));
    let pasted = Just((b"\x1b[200~1a\x1b[A\rq\x1b[201~".to_vec(), vec![]));
    prop::collection::vec(prop_oneof![4 => key, 4 => other, 1 => after_esc, 1 => pasted], 0..12)
}

/// What a reader makes of some bursts, with a silence of so many milliseconds after each.
fn events<B: AsRef<[u8]>>(bursts: impl IntoIterator<Item = (B, u64)>) -> Vec<Event> {
    let mut reader = Reader::new();
    let mut events = Vec::new();
    for (burst, silence) in bursts {
        events.extend(reader.read(burst.as_ref()));
        let mut silence = Duration::from_millis(silence);
        while let Some(rest) = reader.timeout().and_then(|timeout| silence.checked_sub(timeout)) {
            events.extend(reader.pause());
            silence = rest;
        }
    }
    events
}

fn keys<B: AsRef<[u8]>>(bursts: impl IntoIterator<Item = (B, u64)>) -> Vec<Key> {
    let key = |event| if let Event::Key(key) = event { Some(key) } else { None };
    events(bursts).into_iter().filter_map(key).collect()
}

fn typed(text: &str) -> Vec<Key> {
    text.chars()
        .map(|character| if character == '⎋' { Key::Esc } else { Key::Char(character) })
        .collect()
}

proptest! {
    #![proptest_config(testing::seeded(2000))]

    #[test]
    fn any_mix_cut_anywhere_yields_just_the_keys(pieces in pieces(), gaps in prop::collection::vec(0..40_u64, 1..9)) {
        let (bytes, expected): (Vec<_>, Vec<_>) = pieces.into_iter().unzip();
        let bursts = bytes.concat().into_iter().map(|byte| [byte]).zip(gaps.into_iter().cycle());
        prop_assert_eq!(keys(bursts), expected.concat());
    }

    /// An Esc that is left alone for long cannot be told from the key, but all that it does is cancel.
    #[test]
    fn long_pauses_anywhere_add_no_key_but_esc(
        pieces in pieces(),
        gaps in prop::collection::vec(select(vec![0, 0, 60, 900]), 1..9),
    ) {
        let (bytes, expected): (Vec<_>, Vec<_>) = pieces.into_iter().unzip();
        let bursts = bytes.concat().into_iter().map(|byte| [byte]).zip(gaps.into_iter().cycle());
        let others = |keys: Vec<Key>| Vec::from_iter(keys.into_iter().filter(|&key| key != Key::Esc));
        prop_assert_eq!(others(keys(bursts)), others(expected.concat()));
    }

    #[test]
    fn after_any_bytes_and_a_silence_keys_are_read_again(
        noise in prop::collection::vec(prop_oneof![any::<u8>(), select(&b"\x1b\x1b[]P_O;;0123<M~"[..])], 0..90),
    ) {
        let read = keys([(&noise[..], 60_000), (b"1a", 0)]);
        prop_assert!(read.ends_with(&typed("1a")), "{:?}", read);
    }
}

#[test]
fn keys_that_look_like_the_start_of_a_sequence_are_still_keys() {
    assert_eq!(keys([("\x1b", 60)]), typed("⎋"));
    assert_eq!(keys([("\x1b2a\x1b\x1b", 60)]), typed("⎋2a⎋⎋"));
    for start in ["[", "]", "P", "_", "O", "X"] {
        let alt = format!("\x1b{start}");
        assert_eq!(keys([(&alt[..], 200), ("1", 200), ("a", 0)]), typed(&format!("{start}1a")));
        assert_eq!(keys([("\x1b", 200), (start, 2000)]), typed(&format!("⎋{start}")));
    }
}

#[test]
fn a_sequence_that_never_ends_gives_way_to_ctrl_c() {
    assert_eq!(keys([("\x1b_Gi=31;", 200), ("\x03", 0)]), [Key::Ctrl('c')]);
}

#[test]
fn replies_and_reports_arrive_as_events() {
    let mouse = |gesture| Event::Mouse(Mouse { gesture, at: Position::new(4, 8) });
    for (bytes, event) in [
        ("\x1bP>|XTerm(379)\x1b\\", Event::Reply(Reply::Name(Name::parse("XTerm 379").unwrap()))),
        ("\x1b_Gi=31;OK\x1b\\", Event::Reply(Reply::KittyGraphics)),
        ("\x1b[6;20;10t", Event::Reply(Reply::CellSize(Size::new(10, 20)))),
        ("\x1b[?1;0;16S", Event::Reply(Reply::SixelColors(16))),
        ("\x1b]11;rgb:1a1a/2b2b/3c3c\x07", Event::Reply(Reply::Background([0x1a, 0x2b, 0x3c]))),
        ("\x1b[2;7R", Event::Reply(Reply::Cursor(Position::new(6, 1)))),
        ("\x1b[?62;4;22c", Event::Reply(Reply::Attributes { has_sixel: true })),
        ("\x1b[?4;6c", Event::Reply(Reply::Attributes { has_sixel: false })),
        ("\x1b[<0;5;9M", mouse(Gesture::Press)),
        ("\x1b[<48;5;9M", mouse(Gesture::Drag)),
        ("\x1b[<0;5;9m", mouse(Gesture::Release)),
        ("\x1b[M\"%)", mouse(Gesture::RightPress)),
        ("\x1b[32;5;9M", mouse(Gesture::Press)),
        ("\x1b[35;5;9M", mouse(Gesture::Release)),
        ("\x1b[200~1a\r2b\x1b[201~", Event::Paste("1a\r2b".into())),
    ] {
        assert_eq!(events([(bytes, 0)]), [event]);
    }
    assert_eq!(events([("\x1b_Gi=31;ENOTSUPPORTED\x1b\\\x1b[<35;1;1M\x1b[<0;0;0M", 0)]), []);
    assert_eq!(events([("\x1b[67;5;9M\x1b[MC%)", 0)]), [], "motion in the older encodings");
}

#[test]
fn an_endless_paste_is_cut_just_past_the_limit() {
    let paste = [PASTE_START, &vec![b'x'; 3 << 20], PASTE_END].concat();
    assert_eq!(events([(paste, 0)]), [Event::Paste("x".repeat(LONGEST_PASTE))]);
}
