//! The whole app, driven by key presses and clicks, with no terminal and no real clock.

mod coach;
mod delight;
#[cfg(unix)]
mod fake_terminal;
mod freecell;
mod history;
mod keys;
mod looks;
mod menus;
mod mouse;
#[cfg(unix)]
mod pictures;
mod player;
#[cfg(unix)]
mod progress;
mod readme;
mod relatives;
mod robustness;
mod waiting;
