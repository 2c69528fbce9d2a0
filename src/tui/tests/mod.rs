//! The whole app, driven by key presses and clicks, with no terminal and no real clock.

mod coach;
mod delight;
mod freecell;
mod history;
mod looks;
mod menus;
mod mouse;
mod picture;
mod player;
mod robustness;
