//! A class's results and a long history, imported by the program and by the site.

use super::browser::script;
use super::history::cost;
use crate::desktop::Desktop;
use crate::{tools, web};
use anyhow::Result;
use std::fs::{self, File};
use std::path::Path;

/// Each file's name, the example that prints it, and how many games it holds.
const FILES: [(&str, &str, usize); 2] =
    [("chat.txt", "results", 500), ("games.jsonl", "sample", 10_000)];
const RUNS: usize = 3;

pub fn measure(desktop: &Desktop, binary: &Path) -> Result<()> {
    web::build(web::Build::Release, None)?;
    for (name, example, count) in FILES {
        let (file, data) = (desktop.path(name), desktop.path("data"));
        let print = format!(
            "run --quiet --release --package afterglow-history --example {example} {count}"
        );
        tools::run(tools::cargo(&print).stdout(File::create(&file)?))?;
        println!("{name}, with {count} games");
        for _ in 0..RUNS {
            cost("the program", desktop.command(binary).arg("import").arg(&file))?;
            fs::remove_dir_all(&data)?;
        }
        tools::run(script("imports.js")?.arg(&file).args([count, RUNS].map(|it| it.to_string())))?;
    }
    Ok(())
}
