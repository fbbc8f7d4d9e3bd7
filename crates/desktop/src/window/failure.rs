//! Says why there is no window, and what to do about it.

use std::fmt::Display;
use std::panic::{self, PanicHookInfo};

const NEEDS: &str = "Afterglow needs a desktop. On Linux, start it from a graphical session \
    (DISPLAY or WAYLAND_DISPLAY set), with libxkbcommon-x11 installed for X11.";
const LONGEST_REASON: usize = 160;

type PanicHook = Box<dyn Fn(&PanicHookInfo) + Send + Sync>;

/// While this lives, a panic of the main thread is reported as a window that could not be opened.
pub struct ExplainedPanics {
    usual_hook: Option<PanicHook>,
}

impl ExplainedPanics {
    pub fn begin(report: impl Fn(&str) + Send + Sync + 'static) -> Self {
        let usual_hook = Some(panic::take_hook());
        panic::set_hook(Box::new(move |panic| {
            if std::thread::current().name() == Some("main") {
                let reason = reason(panic.payload_as_str().unwrap_or_default());
                report(&format!("the window could not be opened ({reason}).\n{NEEDS}"));
                std::process::exit(1);
            }
        }));
        Self { usual_hook }
    }
}

impl Drop for ExplainedPanics {
    fn drop(&mut self) {
        if let Some(hook) = self.usual_hook.take() {
            panic::set_hook(hook);
        }
    }
}

pub fn no_display(error: &dyn Display) -> String {
    format!("no display could be opened ({}).\n{NEEDS}", reason(&error.to_string()))
}

pub fn lost_display(error: &dyn Display) -> String {
    format!("the window could no longer be shown ({}).", reason(&error.to_string()))
}

/// The first line of an error, without the source file that winit puts before it.
fn reason(error: &str) -> String {
    let mut reason = error;
    if let Some((_, after_file)) = error.rsplit_once(".rs:")
        && let Some((_, after_line_number)) = after_file.split_once(": ")
    {
        reason = after_line_number;
    }
    let first_line = reason.lines().next().unwrap_or_default();
    first_line.trim_end_matches('.').chars().take(LONGEST_REASON).collect()
}
