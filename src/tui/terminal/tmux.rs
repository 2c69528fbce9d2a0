//! A thread that keeps asking tmux who is looking. It tells a pane nothing when a terminal attaches.

use std::{
    env, io,
    process::{Command, Stdio},
    sync::mpsc::{self, RecvTimeoutError, Sender, SyncSender},
    thread,
    time::Duration,
};

use ratatui::layout::Size;

use super::system;
use crate::tui::{
    abilities::{Client, Name, NoPictures, Reply, Tmux},
    event::Event,
};

/// A terminal that attaches has none of the pictures, and waits this long for them.
const OFTEN: Duration = Duration::from_millis(500);
/// Characters show in any terminal, so a change can wait.
const SELDOM: Duration = Duration::from_secs(5);

/// The last field of each is not read. It is there to change when pictures may have been lost.
const PANE: &str = "#{pane_tty}|#{allow-passthrough}|#{window_id}|\
    #{pane_width},#{pane_height},#{pane_in_mode},#{window_zoomed_flag}";
const CLIENT: &str = "#{W:#{window_id} }|#{client_cell_width}|#{client_cell_height}|#{client_utf8}|\
    #{client_termfeatures}|#{client_termname}|#{client_termtype}|#{client_pid},#{window_id}";

/// The thread ends when this is dropped.
pub struct Watcher(Sender<()>);

impl Watcher {
    /// Waits so long for the first answer. Outside tmux there is nothing to watch.
    pub fn start(events: SyncSender<Event>, patience: Duration) -> io::Result<Option<Self>> {
        let Ok(pane) = env::var("TMUX_PANE") else { return Ok(None) };
        let (poke, pokes) = mpsc::channel();
        let (tell, answers) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || {
            let mut watch = Watch::default();
            loop {
                let (event, pause) = watch.take(ask(&pane));
                let _ = event.map(|event| events.send(event));
                let _ = tell.try_send(());
                if pokes.recv_timeout(pause) == Err(RecvTimeoutError::Disconnected) {
                    break;
                }
                pokes.try_iter().for_each(drop);
            }
        })?;
        let _ = answers.recv_timeout(patience);
        Ok(Some(Self(poke)))
    }

    pub fn ask_now(&self) {
        let _ = self.0.send(());
    }
}

/// What tmux said, and what that means.
type Answer = (String, Tmux);

#[derive(Default)]
struct Watch {
    last_said: String,
    has_changed: bool,
}

impl Watch {
    /// The event that an answer calls for, and the pause before the next question.
    fn take(&mut self, answer: Option<Answer>) -> (Option<Event>, Duration) {
        let Some((said, tmux)) = answer else { return (None, SELDOM) };
        let is_urgent = matches!(tmux.protocol(), Ok(_) | Err(NoPictures::Detached));
        let had_changed = std::mem::replace(&mut self.has_changed, said != self.last_said);
        self.last_said = said;
        let event = if self.has_changed {
            Some(Event::Reply(Reply::Tmux(tmux)))
        } else {
            // tmux drops pictures while their pane is out of view, and while it redraws after a change.
            had_changed.then_some(Event::PicturesLost)
        };
        // A terminal that has just attached may not have given its name yet.
        (event, if is_urgent || self.has_changed { OFTEN } else { SELDOM })
    }
}

fn ask(pane: &str) -> Option<Answer> {
    let mut command = Command::new("tmux");
    command.args(["display-message", "-p", "-t", pane, PANE, ";", "list-clients", "-F", CLIENT]);
    let said = String::from_utf8(command.stdin(Stdio::null()).output().ok()?.stdout).ok()?;
    let (device, tmux) = read(&said)?;
    // A terminal that was started from a pane inherits its variables, and is not in it.
    system::is_this_terminal(device.as_ref()).ok()?.then_some(())?;
    Some((said, tmux))
}

/// The pane's device, and the rest.
fn read(said: &str) -> Option<(&str, Tmux)> {
    let mut lines = said.lines().map(|line| line.split('|').collect::<Vec<_>>());
    let [device, passthrough, window, ..] = lines.next()?[..] else { return None };
    let clients = lines.filter_map(|fields| {
        let [windows, width, height, utf8, features, term, name, ..] = fields[..] else {
            return None;
        };
        windows.split(' ').any(|it| it == window).then(|| Client {
            name: Name::parse(name),
            cell: Size::new(width.parse().unwrap_or(0), height.parse().unwrap_or(0)),
            // tmux lists no feature for a terminal whose own description has the codes.
            has_true_color: features.contains("RGB")
                || matches!(term, "xterm-kitty" | "xterm-ghostty"),
            has_utf8: utf8 == "1",
        })
    });
    let allows_passthrough = match passthrough {
        "" => None,
        "0" | "off" => Some(false),
        _ => Some(true),
    };
    Some((device, Tmux { allows_passthrough, clients: clients.collect() }))
}

#[cfg(test)]
mod tests {
    use super::*;

    const KITTY: &str = "@1 @10 |9|18|1|title|xterm-kitty|kitty(0.28.1)|70,@1";

    fn answer(passthrough: &str, clients: &[&str]) -> Option<Answer> {
        let said = format!("/dev/pts/3|{passthrough}|@1|80,24,0,0\n{}", clients.join("\n"));
        Some((said.clone(), read(&said)?.1))
    }

    #[test]
    fn the_option_is_read_as_each_version_gives_it() {
        let allows = |given| answer(given, &[]).unwrap().1.allows_passthrough;
        assert_eq!(["1", "on", "all"].map(allows), [Some(true); 3]);
        assert_eq!(["0", "off", ""].map(allows), [Some(false), Some(false), None]);
        assert_eq!(read(""), None);
    }

    #[test]
    fn only_clients_that_can_show_the_pane_count() {
        let elsewhere = "@10 |0|0|1|RGB|foot|foot(1.13.1)|71,@10";
        let name = Name::parse("kitty(0.28.1)");
        assert_eq!(
            answer("on", &[elsewhere, KITTY]).unwrap().1.clients,
            [Client { name, cell: Size::new(9, 18), has_true_color: true, has_utf8: true }]
        );
    }

    #[test]
    fn pictures_are_sent_again_once_a_change_is_over() {
        let mut watch = Watch::default();
        let another = KITTY.replace("|70,", "|71,");
        let events = [KITTY, KITTY, KITTY, &another, KITTY, KITTY].map(|client| {
            match watch.take(answer("on", &[client])).0 {
                Some(Event::PicturesLost) => "again",
                Some(_) => "news",
                None => "",
            }
        });
        assert_eq!(events, ["news", "again", "", "news", "news", "again"]);
    }
}
