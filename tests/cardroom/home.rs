use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
    thread,
};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_cardroom");

/// A folder that is both the program's working folder and its `CARDROOM_HOME`.
pub struct Home(tempfile::TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(args.split_whitespace()).current_dir(self.path());
        command.env("CARDROOM_HOME", self.path()).env("LC_ALL", "C.UTF-8");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Outcome {
        let mut child = self.command(args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.as_ref().to_vec();
        // The program is free to stop reading early.
        thread::spawn(move || stdin.write_all(&input));
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().unwrap();
        Outcome { status, out: text(output.stdout), err: text(output.stderr) }
    }

    /// Starts the program in an 80×24 terminal. A word such as `LANG=C` sets a variable.
    #[cfg(unix)]
    pub fn terminal(&self, args: &str) -> crate::pty::Pty {
        self.terminal_of((80, 24), crate::pty::PLAIN, args)
    }

    #[cfg(unix)]
    pub fn terminal_of(
        &self,
        size: (u16, u16),
        answers: crate::pty::Answers,
        args: &str,
    ) -> crate::pty::Pty {
        let mut command = crate::pty::command(PROGRAM, self.path());
        for word in args.split_whitespace() {
            match word.split_once('=') {
                Some((name, value)) => command.env(name, value),
                None => command.arg(word),
            }
        }
        crate::pty::Pty::answering(command, size, answers)
    }
}
