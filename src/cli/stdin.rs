//! Standard input that leaves alone whatever follows a game, for the next program to read.

use std::io::BufRead;

#[cfg(not(unix))]
pub fn with_input<T>(read: impl FnOnce(&mut dyn BufRead) -> T) -> T {
    read(&mut std::io::stdin().lock())
}

#[cfg(unix)]
pub fn with_input<T>(read: impl FnOnce(&mut dyn BufRead) -> T) -> T {
    use std::{
        fs::File,
        io::{self, BufReader, Seek, SeekFrom},
        os::fd::AsFd,
    };

    let Ok(mut file) = io::stdin().as_fd().try_clone_to_owned().map(File::from) else {
        return read(&mut io::empty());
    };
    // A file can be wound back over what was read ahead. A pipe cannot, so is read byte by byte,
    // as a shell does. The rest of a line typed at a terminal is not meant for the shell.
    let may_read_ahead = file.stream_position().is_ok() || io::IsTerminal::is_terminal(&file);
    let mut input = BufReader::with_capacity(if may_read_ahead { 1 << 16 } else { 1 }, file);
    let outcome = read(&mut input);
    let unread = input.buffer().len() as i64;
    let _ = input.into_inner().seek(SeekFrom::Current(-unread));
    outcome
}
