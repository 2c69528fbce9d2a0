use std::{env, path::PathBuf};

use anyhow::Context;
use etcetera::BaseStrategy;

/// Where the player's files live. Neither folder need exist yet.
#[derive(Clone, Debug)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// `$CARDROOM_HOME`, or else the platform's usual folders.
    pub fn find() -> anyhow::Result<Self> {
        if let Some(home) = env::var_os("CARDROOM_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::under(home.into()));
        }
        let usual = etcetera::base_strategy::choose_native_strategy()
            .context("there is no home folder: set CARDROOM_HOME")?;
        Ok(Self {
            config: usual.config_dir().join("cardroom"),
            data: usual.data_dir().join("cardroom"),
        })
    }

    pub fn under(home: PathBuf) -> Self {
        Self { config: home.clone(), data: home }
    }
}
