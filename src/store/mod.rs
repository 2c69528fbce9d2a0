//! Everything that is kept on disk.

mod atomic;
mod config;
mod folders;

pub use config::ConfigFile;
pub use folders::Folders;
