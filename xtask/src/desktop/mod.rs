//! A private desktop, for playing a program from outside as a person would. It has its own X
//! server, window manager, D-Bus and sound server, and touches none of the user's.

mod chromium;
mod ears;
mod picture;
mod process;
mod reader;
mod screen;
pub mod simon;
mod waiting;

pub use ears::Ears;
pub use picture::{ACCENT, Area, BUTTON, CELL, PANEL, Picture, Point};
pub use process::Process;
pub use reader::Reader;
pub use screen::{Key, Screen};
pub use waiting::{sleep, wait_closely, wait_for, wait_until};

use crate::tools;
use anyhow::{Result, ensure};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use tempfile::TempDir;

/// The window manager's settings. They have no mouse bindings, since click-to-focus drops presses
/// in a burst.
const OPENBOX: &str =
    r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/><keyboard/></openbox_config>"#;

/// Keeps the bus from starting a settings portal, if one is installed. That would ask for light
/// colours, and the plays find things by their dark ones.
const NO_PORTAL: &str = "[D-BUS Service]\nName=org.freedesktop.portal.Desktop\nExec=/bin/false\n";

pub struct Desktop {
    pub screen: Screen,
    /// The servers are ended in the order of these fields, before their folder is deleted.
    sound_server: Option<Process>,
    servers: Vec<Process>,
    display: String,
    bus: String,
    folder: TempDir,
}

/// A program with a window.
pub struct Program {
    pub process: Process,
    pub window: u32,
    pub started: Instant,
    output: [tempfile::NamedTempFile; 2],
}

/// A Debian package's program.
pub fn debian(program: &str, package: &str) -> Result<PathBuf> {
    tools::find(program, &format!("apt install {package}"))
}

impl Desktop {
    pub fn start() -> Result<Self> {
        Self::with_screen(1400, 900)
    }

    pub fn with_screen(width: i32, height: i32) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let arguments =
            format!("-displayfd 1 -screen 0 {width}x{height}x24 -nolisten tcp -noreset");
        let arguments = arguments.split(' ');
        let (xvfb, number) =
            Process::with_first_line(Command::new(debian("Xvfb", "xvfb")?).args(arguments))?;
        let display = format!(":{number}");
        let screen = Screen::connect(&display)?;
        let mut desktop = Self {
            screen,
            sound_server: None,
            servers: vec![xvfb],
            display,
            bus: String::new(),
            folder,
        };

        let services = desktop.path("dbus-1/services");
        fs::create_dir_all(&services)?;
        fs::write(services.join("org.freedesktop.portal.Desktop.service"), NO_PORTAL)?;
        let address = format!("--address=unix:path={}", desktop.path("bus").display());
        let mut dbus = desktop.command(debian("dbus-daemon", "dbus")?);
        let (dbus, bus) = Process::with_first_line(dbus.args([
            "--session",
            "--nofork",
            "--print-address",
            &address,
        ]))?;
        desktop.bus = bus;
        fs::write(desktop.path("openbox.xml"), OPENBOX)?;
        let mut openbox = desktop.command(debian("openbox", "openbox")?);
        openbox.arg("--config-file").arg(desktop.path("openbox.xml"));
        // Openbox announces itself before it is ready, and may miss a window that opens in between.
        let ready = desktop.path("openbox-is-ready");
        let openbox =
            Process::quiet(openbox.arg("--startup").arg(format!("touch '{}'", ready.display())))?;
        desktop.servers.splice(0..0, [openbox, dbus]);
        wait_until("the window manager", || Ok(ready.exists()))?;
        Ok(desktop)
    }

    /// Starts a sound server whose only device is a null sink.
    pub fn start_sound(&mut self) -> Result<()> {
        let mut server = self.command(debian("pulseaudio", "pulseaudio")?);
        server.args([
            "-n",
            "--exit-idle-time=-1",
            "-L",
            "module-null-sink rate=48000",
            "-L",
            "module-native-protocol-unix",
        ]);
        self.sound_server = Some(Process::quiet(&mut server)?);
        wait_until("the sound server", || Ok(self.path("pulse/native").exists()))
    }

    pub fn stop_sound(&mut self) {
        self.sound_server = None;
    }

    /// A path in this desktop's own folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A command that sees this desktop and nothing of the user's.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
            .env("LANG", "C.UTF-8");
        command.env("DISPLAY", &self.display).env("DBUS_SESSION_BUS_ADDRESS", &self.bus);
        command.env("HOME", self.folder.path()).env("XDG_RUNTIME_DIR", self.folder.path());
        command.env("AFTERGLOW_DATA_DIR", self.path("data")).stdin(Stdio::null());
        command
    }

    /// Starts a program, and waits for its first picture.
    pub fn launch(&self, program: &Path, arguments: &str) -> Result<Program> {
        self.launch_command(self.command(program).args(arguments.split_whitespace()))
    }

    /// Runs a command that [`Self::command`] made, and waits for its first picture.
    pub fn launch_command(&self, command: &mut Command) -> Result<Program> {
        let output = [tempfile::NamedTempFile::new()?, tempfile::NamedTempFile::new()?];
        command.stdout(output[0].reopen()?).stderr(output[1].reopen()?);
        let (before, started) = (self.screen.windows()?, Instant::now());
        let mut process = Process::spawn(command)?;
        let window = wait_for("a window", || {
            ensure!(
                process.0.try_wait()?.is_none(),
                "it ended: {}",
                fs::read_to_string(&output[1])?
            );
            Ok(self.screen.windows()?.into_iter().find(|window| !before.contains(window)))
        })?;
        wait_until("a first picture", || {
            let whole = self.screen.area(window)?;
            // Either line alone could pass between the things on a screen.
            let across = Area { top: whole.top + whole.height * 2 / 5, height: 1, ..whole };
            let down = Area { left: whole.centre().0, width: 1, ..whole };
            Ok(self.screen.picture(across)?.colours() > 1
                || self.screen.picture(down)?.colours() > 1)
        })?;
        Ok(Program { process, window, started, output })
    }

    /// Ends a program, and waits until its window has gone.
    pub fn close(&self, program: Program) -> Result<()> {
        let window = program.window;
        drop(program);
        wait_until("the window to go", || Ok(!self.screen.windows()?.contains(&window)))
    }

    /// A screenshot of a program's whole window.
    pub fn look(&self, program: &Program) -> Result<Picture> {
        self.screen.picture(self.screen.area(program.window)?)
    }

    /// Clicks the bright button, such as Start, once there is one.
    pub fn click_primary(&self, program: &Program) -> Result<()> {
        // Under the pointer it would have another colour.
        self.screen.point_at(self.screen.area(program.window)?.at(0.0, 0.5))?;
        let button =
            wait_for("a bright button", || Ok(self.look(program)?.patches(ACCENT, 30).pop()))?;
        self.screen.click(button.centre())
    }
}

impl Program {
    /// Waits for the program to end well and with nothing on standard error; returns what it printed.
    pub fn finish(mut self) -> Result<String> {
        let status = wait_for("the program to end", || Ok(self.process.0.try_wait()?))?;
        let errors = fs::read_to_string(&self.output[1])?;
        ensure!(status.success() && errors.is_empty(), "{status}: {errors}");
        Ok(fs::read_to_string(&self.output[0])?)
    }
}
