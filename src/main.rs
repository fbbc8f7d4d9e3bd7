//! The `afterglow` program: it reads the command line, and opens the window or runs a command.

// A double click must open no console.
#![windows_subsystem = "windows"]

mod cli;
mod commands;
mod console;
mod decks;
mod import;
mod output;
mod stats;

use afterglow_app::Launch;
use afterglow_desktop::files;
use afterglow_screens::Start;
use cli::Task;
use console::Console;
use std::process::ExitCode;

fn main() -> ExitCode {
    let console = Console::attach();
    let result = match cli::parse() {
        Task::Window(start, launch) => play(start, launch, console),
        Task::Stats { player, json } => commands::stats(player.as_deref(), json),
        Task::Export { player, options } => commands::export(player.as_deref(), &options),
        Task::Import(files) => import::run(&files),
        Task::Deck(command) => decks::run(command),
    };
    result.map_or_else(|message| console.fail(&message), |()| ExitCode::SUCCESS)
}

fn play(start: Start, launch: Launch, console: Console) -> Result<(), String> {
    let report = move |message: &str| _ = console.fail(message);
    match afterglow_desktop::play(start, launch, report)? {
        Some(line) => commands::print(&line),
        None => Ok(()),
    }
}
