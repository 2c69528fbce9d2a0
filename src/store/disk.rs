//! The few careful ways in which files are touched.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    str::FromStr,
    thread,
    time::Duration,
};

use crate::files::Text;

/// Reads one of our own files, which may outgrow the limit on those that people bring.
pub fn read(path: &Path) -> io::Result<Text> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok(Text::decode(&name, &fs::read(path)?))
}

/// Replaces a file whole. After a crash or a full disk it holds the old content or the new.
pub fn replace(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    // Follow a link, as dotfile managers make, instead of replacing it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    make_folder_for(&path)?;
    let draft = path.with_extension("draft");
    let written = File::create(&draft).and_then(|mut file| {
        if let Ok(old) = fs::metadata(&path) {
            if_supported(file.set_permissions(old.permissions()))?;
        }
        file.write_all(content.as_ref())?;
        sync(&file)?;
        rename(&draft, &path)
    });
    written.inspect_err(|_| drop(fs::remove_file(&draft)))
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    once_let_go(|| fs::rename(from, to))
}

/// Windows refuses to move or delete a file while another window, or a virus scanner, is reading it.
fn once_let_go(work: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    retry_while_held(if cfg!(windows) { 25 } else { 0 }, work)
}

fn retry_while_held(retries: usize, mut work: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 0..retries {
        match work() {
            Err(error) if is_held_on_windows(&error) => thread::sleep(Duration::from_millis(20)),
            outcome => return outcome,
        }
    }
    work()
}

fn is_held_on_windows(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

/// Waits until what was written is on the disk, as far as the file system can say.
pub fn sync(file: &File) -> io::Result<()> {
    if_supported(file.sync_data())
}

/// A network share may lack a safeguard, and saving is better done without it than not at all.
fn if_supported(outcome: io::Result<()>) -> io::Result<()> {
    // The standard library has no kind for these: macOS's ENOTSUP, and Windows's
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(unix)]
    let codes = [rustix::io::Errno::NOTSUP.raw_os_error()];
    #[cfg(not(unix))]
    let codes = [1, 50];
    let is_unsupported = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
            || error.raw_os_error().is_some_and(|code| codes.contains(&code))
    };
    outcome.or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Sets a damaged file aside, puts its good part in its place, and says where the whole of it went.
pub fn mend(path: &Path, good_part: &str) -> io::Result<PathBuf> {
    let aside = set_aside(path)?;
    replace(path, good_part).inspect_err(|_| drop(fs::remove_file(&aside)))?;
    Ok(aside)
}

/// Copies a damaged file to a name that nothing else has, and returns that name.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).expect("numbers do not run out");
    fs::copy(path, &aside).inspect_err(|_| drop(fs::remove_file(&aside)))?;
    Ok(aside)
}

/// The file to lock for `path`. That is replaced at each save, so it cannot hold a lock itself.
pub fn lock_file(path: &Path) -> io::Result<File> {
    make_folder_for(path)?;
    File::options().create(true).write(true).truncate(false).open(path.with_extension("lock"))
}

/// Waits its turn at a file that all windows share. Where locks do not work, as on some NFS, it
/// goes ahead without one.
pub fn take_turn(path: &Path) -> io::Result<File> {
    lock_file(path).inspect(|lock| drop(lock.lock()))
}

/// What the `.txt` files in a folder are named, of those whose names can be read.
pub fn names_in<T: FromStr>(folder: &Path) -> impl Iterator<Item = T> + use<T> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.strip_suffix(".txt")?.parse().ok())
}

/// Removes a file, if it is there.
pub fn remove(path: &Path) -> io::Result<()> {
    allow_missing(once_let_go(|| fs::remove_file(path)))
}

pub fn allow_missing(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other,
    }
}

pub fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Unix never holds a file, so only Windows can fail this.
    #[cfg(windows)]
    #[test]
    fn a_file_is_replaced_though_someone_has_it_open_for_a_moment() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.txt");
        fs::write(&path, "old").unwrap();
        let reader = File::open(&path).unwrap();
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(50));
            drop(reader);
        });
        replace(&path, "new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    }

    /// The error that is left after three retries of work that first fails in these ways.
    fn error_after(codes: &[i32]) -> Option<i32> {
        let mut errors = codes.iter().map(|&code| io::Error::from_raw_os_error(code));
        retry_while_held(3, || errors.next().map_or(Ok(()), Err)).err()?.raw_os_error()
    }

    #[test]
    fn a_file_that_windows_says_is_held_is_waited_for_but_not_for_ever() {
        assert_eq!(error_after(&[5, 32, 33]), None);
        assert_eq!(error_after(&[32, 32, 32, 33]), Some(33));
    }

    #[test]
    fn no_other_failure_is_tried_again() {
        let (no_such_file, full_disk) = (2, 112);
        assert_eq!(error_after(&[no_such_file]), Some(no_such_file));
        assert_eq!(error_after(&[32, full_disk]), Some(full_disk));
    }

    #[cfg(unix)]
    #[test]
    fn a_sync_that_is_not_supported_is_no_failure_and_any_other_is() {
        use rustix::io::Errno;
        let answer = |errno: Errno| if_supported(Err(errno.into())).is_ok();
        let unsupported = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL];
        assert_eq!(unsupported.map(answer), [true; 4]);
        assert_eq!([Errno::IO, Errno::NOSPC, Errno::DQUOT].map(answer), [false; 3]);
    }
}
