//! Games with known endings.
#![allow(dead_code, reason = "each test program uses its own part")]

/// Wins FreeCell deal 1 without autoplay. Each `v1` splits a run of two.
pub const FREECELL_WIN: &str = "\
    6a 6b 6h 6h bh 7c 7d 7b 7h 3h d6 86 8d 83 8h 8h 81 c8 d8 5c 5d 5h 1h 4h d2 5d 5h 18 13 58 \
    15 1h 1h 5h 47 45 d4 54 61 6h 2h 2d 25 26 2h ch d6 2c 2d 2h ah bh 8h 3h 7a 7b 7h 82v1 8h 8h \
    6h 1h 37v1 3h 3h 38 3h 6h 36 3h 4h 1h 43 4h bh 4b 4h 2h 7h 5h 6h 8h 4h 1h 3h ah 1a 1h bh dh \
    ah ch";

/// Wins it as a catalogue would: with autoplay, and the longest run to an empty cascade.
pub const CATALOGUE_WIN: &str = "\
    1a 1b 31 32 63 63 4c 6d a6 8a 87 57 82 b2 5b 18 15 85 8h 81 86 16 18 48 a1 18 b1 21 24 6a \
    6h 36 72 3b 73 b7 38 28 43 13 5b 5h 14 d1 71 7d 5a 7b c7 2c 58 25 23 d3 45 4d 42 a2 4a 47 \
    d4 37 3h 35 34 c3 31 23 2c";

/// Wins Idiot's Delight deal 4.
pub const DELIGHT_WIN: &str = "\
    D S4 D S2 S1 S1 R23 S3 D S4 S3 S3 D S2 D S2 S1 S1 D S3 S4 S4 S2 S4 R12 R23 D S4 S2 R14 D \
    S4 S3 S3 R12 D S2 S1 S1 D S4 S4 S1 R13 D S2 D S4 S2 S4 S3 R13 R34 S1 R23";

/// Loses FreeCell deal 1, with moves still to make.
pub const FREECELL_LOSS: &str = "1a 1b 1c 1d";

/// Builds a cascade of 19 cards in FreeCell deal 61, without autoplay.
pub const NINETEEN_CARDS: &str = "67 64 54 86 8a 84 74 64 24 27 24 64 54 6b 64";

/// The full-screen keys that make these moves.
pub fn keys(moves: &str) -> String {
    let keys = moves.split(' ').map(|word| match word.split_at(1) {
        ("D", _) => "d".to_owned(),
        ("S", stack) => stack.repeat(2),
        ("R", stacks) => stacks.to_owned(),
        (from, rest) if rest.ends_with("v1") => format!("{from}-{}", &rest[..1]),
        _ => word.to_owned(),
    });
    keys.collect()
}

/// Nine moves win it: the king of spades aside, and then eight cards home.
pub const ENDGAME: &str =
    "Foundations: H-J C-J D-J S-J\n: QS KS\n: KH QH\n: KC QC\n: KD QD\n:\n:\n:\n:\n";
