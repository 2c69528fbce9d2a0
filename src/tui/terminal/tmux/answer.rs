//! What tmux's own command says of this pane and its clients.

use std::process::{Command, Stdio};

use ratatui::layout::Size;

use crate::tui::{
    capabilities::{Client, Name, Tmux},
    terminal::system,
};

const PANE: &str = "#{pane_tty}|#{allow-passthrough}|#{window_id}|#{pane_width}x#{pane_height}|\
    #{pane_in_mode}|#{window_zoomed_flag}|#{pane_active}";
const CLIENT: &str = "#{client_pid}|#{client_written}|#{window_id}|#{W:#{window_id} }|\
    #{client_cell_width}|#{client_cell_height}|#{client_utf8}|#{client_termfeatures}|\
    #{client_termname}|#{client_termtype}";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub tmux: Tmux,
    /// Only ever compared, so it is kept as tmux gives it.
    pub pane_size: String,
    /// The clients that have the pane in view.
    pub viewers: Vec<Viewer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewer {
    pub process: u32,
    /// All that tmux has ever sent it.
    pub bytes: u64,
}

impl Answer {
    pub fn ask(pane: &str) -> Option<Self> {
        let mut command = Command::new("tmux");
        command.args([
            "display-message",
            "-p",
            "-t",
            pane,
            PANE,
            ";",
            "list-clients",
            "-F",
            CLIENT,
        ]);
        let said = String::from_utf8(command.stdin(Stdio::null()).output().ok()?.stdout).ok()?;
        let (device, _) = said.split_once('|')?;
        // A terminal that was started from a pane inherits its variables, and is not in it.
        let is_ours = system::is_this_terminal(device.as_ref()).ok()?;
        Self::read(&said).filter(|_| is_ours)
    }

    fn read(said: &str) -> Option<Self> {
        let mut lines = said.lines().map(|line| line.split('|').collect::<Vec<_>>());
        let [_, passthrough, window, size, modes, zoomed, active] = lines.next()?[..] else {
            return None;
        };
        let allows_passthrough = match passthrough {
            "" => None,
            "0" | "off" => Some(false),
            _ => Some(true),
        };
        let is_covered = modes != "0" || (zoomed == "1" && active != "1");
        let mut clients = Vec::new();
        let mut viewers = Vec::new();
        for fields in lines {
            let [process, bytes, showing, windows, ref terminal @ ..] = fields[..] else {
                continue;
            };
            if windows.split(' ').any(|it| it == window) {
                clients.push(read_client(terminal)?);
            }
            if showing == window && !is_covered {
                viewers.push(Viewer { process: process.parse().ok()?, bytes: bytes.parse().ok()? });
            }
        }
        let tmux = Tmux { allows_passthrough, clients };
        Some(Self { tmux, pane_size: size.to_owned(), viewers })
    }
}

fn read_client(fields: &[&str]) -> Option<Client> {
    let [width, height, utf8, features, term, name, ..] = *fields else { return None };
    Some(Client {
        name: Name::parse(name),
        cell: Size::new(width.parse().unwrap_or(0), height.parse().unwrap_or(0)),
        // tmux lists no feature for a terminal whose own description has the codes.
        has_true_color: features.contains("RGB") || matches!(term, "xterm-kitty" | "xterm-ghostty"),
        has_utf8: utf8 == "1",
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const KITTY: &str = "70|900|@1|@1 @10 |9|18|1|title|xterm-kitty|kitty(0.28.1)";

    fn answer(pane: &str, clients: &[&str]) -> Answer {
        Answer::read(&format!("/dev/pts/3|{pane}\n{}", clients.join("\n"))).unwrap()
    }

    #[test]
    fn the_option_is_read_as_each_version_gives_it() {
        let allows =
            |given| answer(&format!("{given}|@1|80x24|0|0|1"), &[]).tmux.allows_passthrough;
        assert_eq!(["1", "on", "all"].map(allows), [Some(true); 3]);
        assert_eq!(["0", "off", ""].map(allows), [Some(false), Some(false), None]);
        assert_eq!(Answer::read(""), None);
    }

    #[test]
    fn only_clients_that_can_show_the_pane_count() {
        let elsewhere = "71|5|@10|@10 |0|0|1|RGB|foot|foot(1.13.1)";
        let answer = answer("on|@1|80x24|0|0|1", &[elsewhere, KITTY]);
        let (name, cell) = (Name::parse("kitty(0.28.1)"), Size::new(9, 18));
        assert_eq!(
            answer.tmux.clients,
            [Client { name, cell, has_true_color: true, has_utf8: true }]
        );
        assert_eq!(answer.viewers, [Viewer { process: 70, bytes: 900 }]);
    }

    #[test]
    fn a_pane_is_out_of_view_in_another_window_in_copy_mode_or_behind_a_zoomed_one() {
        for pane in ["on|@10|80x24|0|0|1", "on|@1|80x24|1|0|1", "on|@1|80x24|0|1|0"] {
            let answer = answer(pane, &[KITTY]);
            assert_eq!((answer.tmux.clients.len(), answer.viewers.len()), (1, 0), "{pane}");
        }
    }
}
