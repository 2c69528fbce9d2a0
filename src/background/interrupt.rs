//! Last words, for when the system asks the program to end.

/// Has another thread do this before a signal ends the program.
///
/// It must be called before any other thread starts, so that they all leave the signals to that one.
#[cfg(unix)]
pub fn before_interrupt(last_words: impl Fn() + Send + 'static) {
    use nix::sys::signal::{SigSet, Signal::*, raise};

    // They are waited for, not handled, so each keeps its effect: none, under `nohup`.
    let signals = SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM]);
    let listen = move || -> nix::Result<()> {
        loop {
            let signal = signals.wait()?;
            last_words();
            signals.thread_unblock()?;
            raise(signal)?;
            signals.thread_block()?;
        }
    };
    let _ = signals.thread_block();
    if super::new_thread().and_then(|thread| thread.spawn(listen).ok()).is_none() {
        let _ = signals.thread_unblock();
    }
}

/// Has another thread do this before Ctrl+C, Ctrl+Break or closing the window ends the program.
///
/// Windows ends it as soon as the handler for a close returns. Only tokio's waits.
#[cfg(windows)]
pub fn before_interrupt(last_words: impl Fn() + Send + 'static) {
    use std::{future::poll_fn, task::Poll};

    use tokio::{runtime, signal::windows};

    /// `STATUS_CONTROL_C_EXIT`, as the default handler gives.
    const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

    let listen = move || -> std::io::Result<()> {
        let runtime = runtime::Builder::new_current_thread().enable_io().build()?;
        let _context = runtime.enter();
        let mut ctrl_c = windows::ctrl_c()?;
        let mut ctrl_break = windows::ctrl_break()?;
        let mut close = windows::ctrl_close()?;
        runtime.block_on(poll_fn(|task| {
            let polls = [ctrl_c.poll_recv(task), ctrl_break.poll_recv(task), close.poll_recv(task)];
            if polls.iter().any(Poll::is_ready) { Poll::Ready(()) } else { Poll::Pending }
        }));
        last_words();
        std::process::exit(INTERRUPTED)
    };
    let _ = super::new_thread().map(|thread| thread.spawn(listen));
}
