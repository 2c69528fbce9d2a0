//! The whole app, driven by key presses and clicks, with no terminal and no real clock.

mod clock;
mod coach;
mod delight;
mod every_place;
mod fake_terminal;
mod figures;
mod first_screen;
mod freecell;
mod friend;
mod history;
mod keys;
mod klondike;
mod lessons;
mod looks;
mod menus;
mod mouse;
mod one_click;
#[cfg(unix)]
mod painting;
mod pictures;
mod player;
mod progress;
mod puzzles;
mod random_input;
mod readme;
mod relatives;
mod robustness;
mod rows;
mod scores;
mod spider;
mod today;
mod waiting;
