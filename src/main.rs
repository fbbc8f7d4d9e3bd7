//! The `afterglow` program: its command line, and the desktop that the screens run on.

// A double click must open no console.
#![windows_subsystem = "windows"]

mod cli;
mod commands;
mod console;
mod files;
mod platform;
mod stats;
mod window;

use cli::Task;
use std::process::ExitCode;

fn main() -> ExitCode {
    let console = console::Console::attach();
    let result = match cli::parse() {
        Task::Window(start, launch) => window::run(start, launch, console),
        Task::Stats { player, json } => commands::stats(player.as_deref(), json),
        Task::Export { player, options } => commands::export(player.as_deref(), &options),
        Task::Import(files) => commands::import(&files),
    };
    result.map_or_else(|message| console.fail(&message), |()| ExitCode::SUCCESS)
}
