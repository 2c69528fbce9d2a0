//! The few careful ways in which files are touched.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    str::FromStr,
    thread,
    time::Duration,
};

use crate::files::{Text, TooNew};

/// Reads one of our own files, which may outgrow the limit on those that people bring.
pub fn read(path: &Path) -> io::Result<Text> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok(Text::decode(&name, &fs::read(path)?))
}

/// Reads a small file that need not be there yet.
pub fn read_or_default<T: Default>(
    path: &Path,
    parse: fn(&Text) -> Result<T, TooNew>,
) -> Result<T, TooNew> {
    read(path).map_or_else(|_| Ok(T::default()), |text| parse(&text))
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

/// Windows refuses to replace a file while another window, or a virus scanner, is reading it.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let retries = if cfg!(windows) { 25 } else { 0 };
    for _ in 0..retries {
        match fs::rename(from, to) {
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                thread::sleep(Duration::from_millis(20))
            }
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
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

/// Changes a small file, after setting it aside if it holds anything that was not understood.
pub fn update(path: &Path, is_understood: impl Fn(&Text) -> bool, content: &str) -> io::Result<()> {
    match read(path) {
        Ok(old) if old.content() == content => return Ok(()),
        Ok(old) if !is_understood(&old) => drop(set_aside(path)?),
        _ => {}
    }
    replace(path, content)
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
    allow_missing(fs::remove_file(path))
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
