//! The player's date.

use std::{env, time::Duration};

use cardroom_cards::Quoted;
use jiff::{Timestamp, tz::TimeZone};

use crate::progress::Today;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("TZ is {}, which is no time zone known here, so dates are in UTC.", Quoted(.0))]
pub struct UnknownZone(String);

/// A system that sets no zone is in UTC.
pub fn local_zone() -> Result<TimeZone, UnknownZone> {
    TimeZone::try_system().or_else(|_| match env::var("TZ") {
        Ok(name) => zone_in_a_subfolder(&name).ok_or(UnknownZone(name)),
        Err(_) => Ok(TimeZone::UTC),
    })
}

/// The C library also finds each zone under `posix/` and `right/`, which jiff passes over.
fn zone_in_a_subfolder(name: &str) -> Option<TimeZone> {
    let (folder, zone) = name.trim_start_matches(':').split_once('/')?;
    TimeZone::get(zone).ok().filter(|_| matches!(folder, "posix" | "right"))
}

pub fn today() -> Today {
    let now = Timestamp::now().to_zoned(local_zone().unwrap_or(TimeZone::UTC));
    let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
    let left = midnight.map(|midnight| now.duration_until(&midnight).unsigned_abs());
    Today { date: now.date(), zone: now.time_zone().clone(), left: left.unwrap_or(Duration::MAX) }
}
