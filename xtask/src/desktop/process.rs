//! Child processes that never outlive a play.

use crate::tools;
use anyhow::{Context, Result, ensure};
use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// A process that ends, with all that it started, when this is dropped.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        Ok(Self(
            command
                .process_group(0)
                .spawn()
                .with_context(|| format!("could not start {:?}", command.get_program()))?,
        ))
    }

    /// Sends the process and its children a signal, such as `STOP`.
    pub fn signal(&self, name: &str) -> Result<()> {
        tools::run(
            Command::new("sh").args(["-c", &format!("kill -{name} -{} 2>/dev/null", self.0.id())]),
        )
    }

    pub(super) fn quiet(command: &mut Command) -> Result<Self> {
        Self::spawn(command.stdout(Stdio::null()).stderr(Stdio::null()))
    }

    pub(super) fn with_first_line(command: &mut Command) -> Result<(Self, String)> {
        let mut process = Self::spawn(command.stdout(Stdio::piped()).stderr(Stdio::null()))?;
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().context("no output")?).read_line(&mut line)?;
        ensure!(!line.is_empty(), "{:?} did not start", command.get_program());
        Ok((process, line.trim().to_owned()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended by itself, or be stopped.
        _ = self.signal("TERM");
        _ = self.signal("CONT");
        _ = self.0.wait();
    }
}
