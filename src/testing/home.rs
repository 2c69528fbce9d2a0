use std::{cell::RefCell, path::PathBuf};

use tempfile::TempDir;

use crate::{
    active::Services,
    background::{Job, Scheduler},
    store::{Folders, Store},
};

/// A player's folder, on which any number of windows can be opened.
pub struct Home {
    folder: TempDir,
    stores: RefCell<Vec<Store>>,
}

impl Home {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), stores: RefCell::default() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A window whose searches are done as soon as they are asked for.
    pub fn window(&self) -> Services {
        self.window_with(Scheduler::new(Job::run))
    }

    /// It opens once the others have written what they had to.
    pub fn window_with(&self, scheduler: Scheduler) -> Services {
        self.flush();
        let mut window = Services::new(&Folders::under(self.folder.path().into()));
        window.scheduler = scheduler;
        window.today = super::today;
        self.stores.borrow_mut().push(window.store.clone());
        window
    }

    pub fn flush(&self) {
        for store in &*self.stores.borrow() {
            store.flush();
        }
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        self.flush();
    }
}
