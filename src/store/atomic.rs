use std::{
    fs,
    io::{self, Write},
    path::Path,
};

/// Replaces a file whole. After a crash or a full disk it holds the old content or the new.
pub fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    // Follow a link, as dotfile managers make, instead of replacing it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().prefix(".draft-").tempfile_in(folder)?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(content)?;
    draft.as_file().sync_data()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}
