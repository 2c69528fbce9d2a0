//! The games, and some deals with known endings.
#![allow(dead_code, reason = "each test program uses its own part")]

/// Each game's word on the command line.
pub const GAMES: [&str; 10] = [
    "freecell",
    "bakers",
    "eight-off",
    "seahaven",
    "delight",
    "aces-up",
    "klondike",
    "spider",
    "pyramid",
    "tripeaks",
];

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

/// Klondike deal 1.
pub const KLONDIKE_BOARD: &str = "\
    Talon: 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H\n\
    QH\n<7H> TS\n<5D> <9S> 5C\n<JC> <KC> <KH> 4C\n<9H> <KD> <QC> <KS> 3C\n\
    <2D> <5H> <AD> <2S> <QD> AH\n<JD> <7C> <5S> <3H> <9D> <JS> AS";

/// The same to look at, but every face-down card is in another place.
pub const KLONDIKE_TWIN: &str = "\
    Talon: 4H AC 4D 7S 3S TD 4S TH 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H\n\
    QH\n<JS> TS\n<9D> <3H> 5C\n<5S> <7C> <JD> 4C\n<QD> <2S> <AD> <5H> 3C\n\
    <KS> <2D> <QC> <KD> <9H> AH\n<KH> <KC> <JC> <9S> <5D> <7H> AS";

/// The longest cascade that Klondike can have.
pub const KLONDIKE_NINETEEN: &str = "\
    Talon: AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 7D 8D 9D TD JD QD KD\n\
    AH\n2S\n3H\n4S\n5H\n<6S> <7H> <8S> <9H> <TS> <JH> <QS> KH\n\
    <AD> <2D> <3D> <4D> <5D> <6D> KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS";

/// Win Klondike deal 1 without autoplay, drawing one card and three.
pub const KLONDIKE_WINS: [&str; 2] = [
    "6h 7h 71 72 74 D w3 53 65 6h 6h 46 D wh D w7 D D wh D w1 D wh D D D wh D D D D 3h w2 D D \
     w4 D D D D D D w1 D wh 6h 3h 73 7h wh 6h 6h 6h 56 D wh hH7 37 D D wh 2h 3h D D w1 71 27 74 \
     47 14 41 46 w6 D w5 hS6 hS7 27 D D D w6 D w7 37 D wh 1h 1h 1h 7h wh 7h wh 1h 6h 7h 1h 7h \
     6h D wh 1h 7h 1h D 7h 7h wh 61 6h 57 5h 52 5h 1h 1h 6h 2h 7h 1h 1h 7h 6h 7h",
    "6h 7h 71 72 74 D w3 53 65 6h 6h 46 wh w7 D w1 wh D D D D D D D D D D w2 D D D wh 6h w1 D D \
     D D D w1 D w6 D D D D D D w4 D D D D D w4 24 wh 7h 3h 24 52 D w4 64 6h 4h 3h 4h 3h 4h 4h \
     46 14 41 42 D w6 D wh D D w2 32 3h wh 7h 6h 6h 7h wh 75 D wh 6h wh 1h 2h 6h wh D 6h w5 wh \
     1h 1h 5h 5h 21 2h 5h 53 2h 3h 5h 1h 1h 6h 1h 1h 6h 2h 6h",
];
