//! Builds the site: static files that work from any sub-path.

use crate::licences;
use crate::tools::{self, root};
use afterglow_page::theme::{DARK, Rgb};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// The most that a first visit may download, gzipped.
const LARGEST_VISIT: usize = 500_000;
/// In `crates/web/page/style`. A later one overrules an earlier one.
const STYLE_SHEETS: [&str; 10] = [
    "document",
    "page",
    "text",
    "controls",
    "groups",
    "entry",
    "table",
    "score",
    "board",
    "forced-colours",
];
/// Only a browser that is installing the site fetches it.
const LARGE_ICON: &str = "icon-512.png";
/// Ends the names of the fonts that are fetched only for a name with letters beyond Latin-1.
const WHOLE_FONT: &str = "-whole.woff2";

/// How much care goes into a build.
#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// For publishing: small and fast, and with the licences.
    Release,
    /// For trying a change: not optimised.
    Quick,
}

/// Names from the site's folder, with their bytes.
type Files = Vec<(String, Vec<u8>)>;

/// Returns the site's folder.
pub fn build(build: Build) -> Result<PathBuf> {
    let files = release(sources(&compile(build)?)?)?;
    let site = tools::target_folder().join("web/site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    write(&site, &files)?;
    if build == Build::Quick {
        println!("{}: not optimised, so not for publishing", site.display());
        return Ok(site);
    }
    write(&site, &licences::files("afterglow-web", TARGET)?)?;
    let visit = first_visit(&files)?;
    println!("{}: a first visit is {} KB gzipped", site.display(), visit / 1000);
    if visit > LARGEST_VISIT {
        // Compilers differ by a few percent, which should not keep anyone from playing.
        let complaint = format!("a first visit may be at most {} KB", LARGEST_VISIT / 1000);
        ensure!(std::env::var_os("CI").is_none(), complaint);
        eprintln!("warning: {complaint}");
    }
    Ok(site)
}

/// Returns the folder that holds the WebAssembly file and its JavaScript glue.
fn compile(build: Build) -> Result<PathBuf> {
    let profile = if build == Build::Quick { "dev" } else { "web" };
    let compiled = tools::build_for(TARGET, "afterglow-web", profile)?.join("afterglow_web.wasm");
    let glue = tools::target_folder().join("web/glue");
    let mut bindgen =
        tools::cargo("run --quiet --locked --package xtask --features bindgen --bin bindgen");
    bindgen.arg(compiled).arg(&glue);
    if build == Build::Release {
        bindgen.arg("--small");
    }
    tools::run(&mut bindgen)?;
    Ok(glue)
}

/// All that a browser fetches, with blanks such as `{{app}}` not yet filled in.
fn sources(glue: &Path) -> Result<Files> {
    let wasm = fs::read(glue.join("afterglow_bg.wasm"))?;
    let constants = format!(
        "export const WASM_BYTES = {};\nexport const WORDS = {};\n",
        wasm.len(),
        page_words()?
    );
    let mut files = tools::files_under(&root().join("crates/web/page"))?;
    files.retain(|(name, _)| !name.ends_with(".d.ts") && !name.starts_with("style/"));
    files.extend([
        ("app/afterglow_bg.wasm".to_owned(), wasm),
        ("app/afterglow.js".to_owned(), fs::read(glue.join("afterglow.js"))?),
        ("app/build.js".to_owned(), constants.into_bytes()),
        ("app/style.css".to_owned(), style_sheet()?),
        ("icon-192.png".to_owned(), tools::read("assets/icon-192.png")?),
        (LARGE_ICON.to_owned(), tools::read("assets/icon-512.png")?),
    ]);
    for (name, bytes) in &mut files {
        if name.ends_with(".js") || name.ends_with(".css") {
            *bytes = without_comments(str::from_utf8(bytes)?).into_bytes();
        }
    }
    Ok(files)
}

/// Leaves out indentation, and the lines that hold nothing but a comment. They would be a third of
/// the scripts' download. None of these files has a string of several lines.
fn without_comments(source: &str) -> String {
    let mut kept = String::new();
    let mut is_in_comment = false;
    for line in source.lines().map(str::trim) {
        let mut code = line;
        if is_in_comment || line.starts_with("/*") {
            is_in_comment = !line.contains("*/");
            code = line.split_once("*/").map_or("", |(_, after)| after);
        }
        if !code.is_empty() && !code.starts_with("//") {
            kept += code;
            kept.push('\n');
        }
    }
    kept
}

/// Fills in the blanks, and names the folder `app` after a hash of everything, so that no cache
/// can mix the files of two releases.
fn release(mut files: Files) -> Result<Files> {
    let everything: Vec<u8> = files.iter().flat_map(|(_, bytes)| bytes).copied().collect();
    let app = format!("app-{}", &tools::sha256(&everything)[..12]);
    let mut cached = Vec::new();
    // Otherwise the browser would learn of each script only from the one before.
    let mut preloads = String::new();
    for (name, _) in &mut files {
        *name = name.replace("app/", &format!("{app}/"));
        match name.as_str() {
            "worker.js" => continue,
            rare if is_rarely_fetched(rare) => continue,
            "index.html" => cached.push("./".to_owned()),
            _ => cached.push(name.clone()),
        }
        if name.ends_with(".js") {
            preloads += &format!(r#"<link rel="modulepreload" href="{name}">"#);
        }
    }
    for (name, bytes) in &mut files {
        if ["index.html", "manifest.webmanifest", "worker.js"].contains(&name.as_str()) {
            *bytes = str::from_utf8(bytes)?
                .replace("{{app}}", &app)
                .replace("{{files}}", &cached.join(" "))
                .replace("{{preloads}}", &preloads)
                .replace("{{background}}", &hex(DARK.background))
                .into_bytes();
        }
    }
    Ok(files)
}

fn style_sheet() -> Result<Vec<u8>> {
    // For what shows before the game has loaded and set its own.
    let [background, text, quiet, accent] =
        [DARK.background, DARK.text, DARK.quiet, DARK.accent].map(hex);
    let variables = format!(
        ":root {{ --background: {background}; --text: {text}; --quiet: {quiet}; --accent: {accent} }}\n"
    );
    let mut joined = variables.into_bytes();
    for name in STYLE_SHEETS {
        joined.extend(tools::read(&format!("crates/web/page/style/{name}.css"))?);
    }
    Ok(joined)
}

fn hex(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The messages that the page needs before, or without, WebAssembly, as JSON.
fn page_words() -> Result<String> {
    let mut languages = BTreeMap::<String, BTreeMap<String, String>>::new();
    for (name, bytes) in tools::files_under(&root().join("crates/screens/words"))? {
        let (tag, _) = name.split_once('/').context("a catalogue is in its language's folder")?;
        let messages = languages.entry(tag.to_owned()).or_default();
        for line in str::from_utf8(&bytes)?.lines().filter(|line| line.starts_with("web-")) {
            let (key, words) = line.split_once(" = ").context("a web message has one line")?;
            messages.insert(key.to_owned(), words.to_owned());
        }
    }
    Ok(serde_json::to_string(&languages)?)
}

/// Writes files into a folder, and makes the folders that they need.
pub fn write(site: &Path, files: &Files) -> Result<()> {
    for (name, bytes) in files {
        let path = site.join(name);
        fs::create_dir_all(path.parent().context("a file is in a folder")?)?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// Such a file is no part of a first visit, and the games play offline without it.
fn is_rarely_fetched(name: &str) -> bool {
    name == LARGE_ICON || name.ends_with(WHOLE_FONT)
}

/// In bytes, with all that the service worker fetches for playing offline.
fn first_visit(files: &Files) -> Result<usize> {
    let mut size = 0;
    for (name, bytes) in files {
        if !is_rarely_fetched(name) {
            size += tools::gzip(bytes)?.len();
        }
    }
    Ok(size)
}

#[test]
fn only_whole_comments_are_left_out() {
    let source = "// a\n/**\n * b\n */\n  go('http://c');\n*,\n/** d */ (e).f();\n";
    assert_eq!(without_comments(source), "go('http://c');\n*,\n (e).f();\n");
}
