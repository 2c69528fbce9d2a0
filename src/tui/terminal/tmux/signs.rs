//! What can be seen of tmux's terminals without asking it.

use std::{
    env,
    fs::{self, Permissions},
};

use super::answer::Viewer;
use crate::tui::terminal::system;

pub struct Signs {
    /// tmux makes its socket executable while any terminal is attached.
    socket: Option<Permissions>,
    /// A client's process ends when its terminal is detached.
    viewers: Vec<Viewer>,
}

impl Signs {
    pub fn now() -> Self {
        Self { socket: permissions_of_socket(), viewers: Vec::new() }
    }

    /// One that cannot be seen from here, as from a container, gives no sign.
    pub fn follow(&mut self, viewers: &[Viewer]) {
        self.viewers =
            viewers.iter().copied().filter(|it| system::is_running(it.process)).collect();
    }

    pub fn have_changed(&self) -> bool {
        self.socket != permissions_of_socket()
            || self.viewers.iter().any(|viewer| !system::is_running(viewer.process))
    }
}

/// `$TMUX` is its path, then the server's process and the session, with commas between.
fn permissions_of_socket() -> Option<Permissions> {
    let variable = env::var("TMUX").ok()?;
    let path = variable.rsplitn(3, ',').last()?;
    Some(fs::metadata(path).ok()?.permissions())
}
