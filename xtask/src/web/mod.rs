//! Builds the site: static files that work from any sub-path.

mod release;
mod squeeze;

use crate::licences;
use crate::tools::{self, root};
use anyhow::{Context, Result};
use release::Files;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const TARGET: &str = "wasm32-unknown-unknown";
/// The package of each WebAssembly module, and the name that it has on the site.
const MODULES: [(&str, &str); 2] =
    [("afterglow-web", "afterglow"), ("afterglow-web-files", "files")];
/// The pictures in `assets` that the site needs.
const PICTURES: [&str; 4] = ["icon-192.png", "icon-512.png", "icon-maskable.png", "preview.png"];

/// How much care goes into a build.
#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// For publishing: small and fast, and with the licences.
    Release,
    /// For trying a change: not optimised.
    Quick,
}

/// Builds the site, and returns its folder. `url` is where it will be published, if that is known.
pub fn build(build: Build, url: Option<&str>) -> Result<PathBuf> {
    let files = release::assemble(sources(build)?, url)?;
    let site = folder();
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    write(&site, files.clone())?;
    if build == Build::Quick {
        println!("{}: not optimised, so not for publishing", site.display());
        return Ok(site);
    }
    write(&site, licences::files(&MODULES.map(|(package, _)| package), TARGET)?)?;
    let size = release::size_before_menu(&files)?;
    println!("{}: {} KB gzipped are fetched before the menu", site.display(), size / 1000);
    Ok(site)
}

/// The site as it was last built, or else a quick build.
#[cfg(target_os = "linux")]
pub fn build_unless_there() -> Result<PathBuf> {
    if folder().exists() { Ok(folder()) } else { build(Build::Quick, None) }
}

fn folder() -> PathBuf {
    tools::target_folder().join("web/site")
}

/// Compiles the site's Rust, and returns the folder that holds the WebAssembly files and their
/// JavaScript glue.
fn compile(build: Build) -> Result<PathBuf> {
    let profile = if build == Build::Quick { "dev" } else { "web" };
    let glue = tools::target_folder().join("web/glue");
    // One at a time, since Cargo would otherwise give the main module the readers' features.
    for (package, name) in MODULES {
        let compiled = tools::build_for(TARGET, package, profile)?
            .join(format!("{}.wasm", package.replace('-', "_")));
        let mut bindgen =
            tools::cargo("run --quiet --locked --package xtask --features bindgen --bin bindgen");
        tools::run(bindgen.arg(compiled).arg(&glue).arg(name))?;
    }
    Ok(glue)
}

/// Node.js, once the site's npm packages are installed.
fn node_with_packages() -> Result<PathBuf> {
    let web = root().join("crates/web");
    let node = tools::find("node", "Node.js 20 or later, from nodejs.org")?;
    let changed = |name| fs::metadata(web.join(name)).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        tools::run(Command::new(npm).current_dir(&web).args(["ci", "--no-audit", "--no-fund"]))?;
    }
    Ok(node)
}

/// The scripts and style sheets, joined by esbuild.
fn bundle(node: &Path, glue: &Path, build: Build) -> Result<Files> {
    let (web, out) = (root().join("crates/web"), tempfile::tempdir()?);
    let mut bundler = Command::new(node);
    bundler.current_dir(web).arg("bundle.js").arg(glue).arg(out.path());
    tools::run(bundler.args((build == Build::Release).then_some("--minify")))?;
    Ok(Files::from_iter(tools::files_under(out.path())?))
}

/// All that the site is made of, with blanks such as `{{url}}` not yet filled in.
fn sources(build: Build) -> Result<Files> {
    let (glue, node) = (compile(build)?, node_with_packages()?);
    let mut files = Files::from_iter(tools::files_under(&root().join("crates/web/page"))?);
    files.retain(|name, _| ![".css", ".js", ".ts"].iter().any(|ending| name.ends_with(ending)));
    let module = |name: &str| match build {
        Build::Release => squeeze::reordered(&node, &glue.join(name)),
        Build::Quick => Ok(fs::read(glue.join(name))?),
    };
    files.insert(
        "app/afterglow.wasm.xz".to_owned(),
        squeeze::xz(&module("afterglow_bg.wasm")?, build)?,
    );
    files.insert("app/files_bg.wasm".to_owned(), module("files_bg.wasm")?);
    for (name, bytes) in bundle(&node, &glue, build)? {
        let folder =
            if ["main.js", "files-worker.js"].contains(&name.as_str()) { "app/" } else { "" };
        files.insert(format!("{folder}{name}"), bytes);
    }
    for (name, clip) in tools::files_under(&root().join("crates/sound/letters"))? {
        files.insert(format!("app/letters/{name}"), clip);
    }
    for name in PICTURES {
        files.insert(name.to_owned(), tools::read(&format!("assets/{name}"))?);
    }
    for (name, topic) in tools::files_under(&root().join("crates/screens/words"))? {
        if let Some((tag, _)) = name.split_once('/').filter(|_| name.ends_with(".ftl")) {
            let catalogue = files.entry(format!("app/words/{tag}.txt")).or_default();
            catalogue.extend(topic.into_iter().chain([b'\n']));
        }
    }
    Ok(files)
}

/// Writes files into a folder, and makes the folders that they need.
pub fn write(site: &Path, files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Result<()> {
    for (name, bytes) in files {
        let path = site.join(name);
        fs::create_dir_all(path.parent().context("a file is in a folder")?)?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
