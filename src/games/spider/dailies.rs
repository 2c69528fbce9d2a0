//! A beam proves no deal impossible, so the dailies pass over those that it did not win.

use cardroom_spider::Suits;

/// Of the deals that the days from 2020 to 2099 come to, those that `solve` left unknown in release
/// 1.3.0. They must never change, even if a later solver wins some.
pub const fn not_won(suits: Suits) -> &'static [u64] {
    match suits {
        Suits::One => &[],
        Suits::Two => &[65960, 704132],
        Suits::Four => &[],
    }
}
