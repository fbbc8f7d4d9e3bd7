//! Builds the site: static files that work from any sub-path.

use crate::tools::{self, root};
use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};
use std::fs;
use std::path::PathBuf;

pub const TARGET: &str = "wasm32-unknown-unknown";
/// The most that a first visit may download, gzipped.
const LARGEST_VISIT: usize = 1_000_000;

/// Returns the site's folder.
pub fn build() -> Result<PathBuf> {
    let compiled = tools::build_for(TARGET, "afterglow-web", "web")?.join("afterglow_web.wasm");
    let (glue, site) =
        (tools::target_folder().join("web/glue"), tools::target_folder().join("web/site"));
    let mut bindgen =
        tools::cargo("run --quiet --locked --package xtask --features bindgen --bin bindgen");
    tools::run(bindgen.arg(compiled).arg(&glue))?;
    let wasm = fs::read(glue.join("afterglow_bg.wasm"))?;
    let constants = format!(
        "export const WASM_BYTES = {};\nexport const WORDS = {};\n",
        wasm.len(),
        page_words()?
    );
    let mut files = tools::files_under(&root().join("crates/web/page"))?;
    files.retain(|(name, _)| !name.ends_with(".d.ts"));
    files.extend([
        ("app/afterglow_bg.wasm".to_owned(), wasm),
        ("app/afterglow.js".to_owned(), fs::read(glue.join("afterglow.js"))?),
        ("app/build.js".to_owned(), constants.into_bytes()),
        ("icon-192.png".to_owned(), tools::read("assets/icon-192.png")?),
        ("icon-512.png".to_owned(), tools::read("assets/icon-512.png")?),
    ]);

    // With the release's hash in their folder's name, no cache can mix files of two releases.
    let app = format!(
        "app-{}",
        &tools::sha256(&files.iter().flat_map(|(_, bytes)| bytes.clone()).collect::<Vec<_>>())
            [..12]
    );
    files.iter_mut().for_each(|(name, _)| *name = name.replace("app/", &format!("{app}/")));
    let cached = files
        .iter()
        .map(|(name, _)| if name == "index.html" { "./" } else { name })
        .filter(|name| *name != "worker.js");
    let cached = cached.collect::<Vec<_>>().join(" ");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    fs::create_dir_all(site.join(&app))?;
    let mut visit = 0;
    for (name, mut bytes) in files {
        if name == "index.html" || name == "worker.js" {
            bytes = String::from_utf8(bytes)?
                .replace("{{app}}", &app)
                .replace("{{files}}", &cached)
                .into_bytes();
        }
        visit += tools::gzip(&bytes)?.len();
        fs::write(site.join(name), bytes)?;
    }
    println!("{}: a first visit is {} KB gzipped", site.display(), visit / 1000);
    if visit > LARGEST_VISIT {
        // Compilers differ by a few percent, which should not keep anyone from playing.
        let complaint = format!("a first visit may be at most {} KB", LARGEST_VISIT / 1000);
        ensure!(std::env::var_os("CI").is_none(), complaint);
        eprintln!("warning: {complaint}");
    }
    Ok(site)
}

/// The messages that the page needs before, or without, WebAssembly.
fn page_words() -> Result<Value> {
    let mut languages = Map::new();
    for (name, bytes) in tools::files_under(&root().join("crates/ui/words"))? {
        let catalogue = String::from_utf8(bytes)?;
        let messages = catalogue
            .lines()
            .filter(|line| line.starts_with("web-"))
            .filter_map(|line| line.split_once(" = "));
        let tag = name.strip_suffix(".ftl").context("a catalogue's name ends in .ftl")?;
        languages.insert(tag.to_owned(), messages.collect());
    }
    Ok(languages.into())
}
