//! What can be seen of tmux's terminals without asking it.

use std::{
    env,
    ffi::OsString,
    fs::{self, Permissions},
};

/// They differ from earlier ones if a terminal may have come or gone.
#[derive(Default, PartialEq, Eq)]
pub struct Clues {
    /// tmux makes its socket executable while any terminal is attached.
    socket: Option<Permissions>,
    /// The server has a file open for each terminal. Only Linux lists them.
    open_files: Vec<OsString>,
}

impl Clues {
    pub fn now() -> Self {
        let variable = env::var("TMUX").unwrap_or_default();
        let fields = Vec::from_iter(variable.rsplitn(3, ','));
        let [_session, server, socket] = fields[..] else { return Self::default() };
        let open_files = fs::read_dir(format!("/proc/{server}/fd")).into_iter().flatten().flatten();
        Self {
            socket: fs::metadata(socket).ok().map(|socket| socket.permissions()),
            open_files: open_files.map(|file| file.file_name()).collect(),
        }
    }
}
