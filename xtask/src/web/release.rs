//! Ties the site's files into one release, in which each is known by its hash.

use crate::tools;
use afterglow_page::theme::{DARK, LIGHT, Palette, Rgb};
use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;

/// Files by their path within the site's folder, with their bytes.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Texts by a language's tag, and then by key.
type Messages = BTreeMap<String, BTreeMap<String, String>>;

/// The files that are not kept for offline play. Only other programs fetch them, or a browser that
/// is online anyway.
const NOT_FOR_OFFLINE: [&str; 5] =
    ["404.html", "icon-512.png", "icon-maskable.png", "preview.png", "worker.js"];

/// Fills in the blanks, and names the folder `app` after a hash of everything, so that no cache can
/// mix the files of two releases.
pub fn assemble(sources: Files, url: Option<&str>) -> Result<Files> {
    let url = url.map(|url| format!("{}/", url.trim_end_matches('/'))).unwrap_or_default();
    let everything = Vec::from_iter(sources.values().flatten().copied().chain(url.bytes()));
    let app = format!("app-{}", &tools::sha256(&everything)[..12]);
    let renamed =
        |(name, bytes): (String, _)| (name.replacen("app/", &format!("{app}/"), 1), bytes);
    let mut files = Files::from_iter(sources.into_iter().map(renamed));

    let messages = messages_without_wasm()?;
    let catalogues = files.iter().filter(|(name, _)| name.contains("/words/"));
    let for_loader = json!({
        "app": app,
        "files": BTreeMap::from_iter(catalogues.map(|(name, bytes)| (name, hash(bytes)))),
        "wasmBytes": files[&format!("{app}/afterglow.wasm.xz")].len(),
        "messages": messages,
        "lightBackground": hex(LIGHT.background),
    });
    let loader = script(&take(&mut files, "loader.js")?, &for_loader);
    let mend_link = take(&mut files, "mend-link.js")?;
    let style = cover_colours("html", &DARK)
        + &cover_colours("html.is-light", &LIGHT)
        + &take(&mut files, "all.css")?.replace("{{app}}", &app);
    let blanks = [
        ("{{url}}", url.clone()),
        ("{{id}}", app_id(&url)?),
        ("{{background}}", hex(DARK.background)),
        ("{{links}}", files.iter().filter_map(|(name, bytes)| link(name, bytes)).collect()),
        ("{{no-page}}", no_page(&messages)),
        ("{{mend-link-hash}}", hash(mend_link.as_bytes())),
        ("{{mend-link}}", mend_link),
        ("{{style-hash}}", hash(style.as_bytes())),
        ("{{style}}", style),
        ("{{loader-hash}}", hash(loader.as_bytes())),
        ("{{loader}}", loader),
    ];
    for name in ["index.html", "404.html", "manifest.webmanifest"] {
        let template = take(&mut files, name)?;
        let filled =
            blanks.iter().fold(template, |text, (blank, value)| text.replace(blank, value));
        files.insert(name.to_owned(), filled.into_bytes());
    }

    let kept = files.iter().filter(|(name, _)| !NOT_FOR_OFFLINE.contains(&name.as_str()));
    let kept = kept.map(|(name, bytes)| (name.replace("index.html", "./"), hash(bytes)));
    let for_worker = json!({ "app": app, "files": BTreeMap::from_iter(kept) });
    let worker = script(&take(&mut files, "worker.js")?, &for_worker);
    files.insert("worker.js".to_owned(), worker.into_bytes());
    Ok(files)
}

/// How many bytes a first visit in French fetches before the menu, when the server gzips them.
pub fn size_before_menu(files: &Files) -> Result<usize> {
    let is_needed = |name: &str| !NOT_FOR_OFFLINE.contains(&name) && !is_fetched_on_need(name);
    let needed = files.iter().filter(|(name, _)| is_needed(name));
    needed.map(|(_, bytes)| Ok(tools::gzip(bytes)?.len())).sum()
}

/// The CSS variables for the cover, which shows before the game has loaded and set its own.
fn cover_colours(selector: &str, palette: &Palette) -> String {
    let [background, text, quiet, accent] =
        [palette.background, palette.text, palette.quiet, palette.accent].map(hex);
    format!(
        "{selector}{{--background:{background};--text:{text};--quiet:{quiet};--accent:{accent}}}"
    )
}

fn hex(Rgb(red, green, blue): Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Whether a page in French, which has the longest words, asks for this file only when it shows a
/// deck's picture, speaks letters, reads a file or changes its language.
fn is_fetched_on_need(name: &str) -> bool {
    let is_other_language = name.contains("/words/") && !name.ends_with("/fr.txt");
    let endings = ["-decks.woff2", ".wav", "/files-worker.js", "/files_bg.wasm"];
    endings.iter().any(|ending| name.ends_with(ending)) || is_other_language
}

/// The id for the manifest: the path of the site's address, or empty if that is unknown. A browser
/// reads an id from the root of the origin, and takes an empty one to be the start page. So either
/// keeps the apps that are installed, and tells copies apart.
fn app_id(url: &str) -> Result<String> {
    if url.is_empty() {
        return Ok(String::new());
    }
    let path = url.split_once("://").and_then(|(_, rest)| rest.split_once('/'));
    Ok(format!("/{}", path.context("the site's address must begin with https:// or http://")?.1))
}

/// The `<link>` that makes a browser fetch this file at once, if it is a script or a font of the menu.
fn link(name: &str, bytes: &[u8]) -> Option<String> {
    let attributes = match name.split_once('/')?.1.rsplit_once('.')?.1 {
        _ if is_fetched_on_need(name) => return None,
        "js" => format!(r#"rel="modulepreload" integrity="{}""#, hash(bytes)),
        "woff2" => r#"rel="preload" as="font" crossorigin"#.to_owned(),
        _ => return None,
    };
    Some(format!("<link href=\"{name}\" {attributes}>\n"))
}

/// The messages that the site needs without WebAssembly: those whose keys begin with `web-`.
fn messages_without_wasm() -> Result<Messages> {
    let mut messages = Messages::new();
    for (name, bytes) in tools::files_under(&tools::root().join("crates/screens/words"))? {
        let Some(tag) = name.strip_suffix("/site.ftl") else { continue };
        let lines = str::from_utf8(&bytes)?.lines().filter(|line| line.starts_with("web-"));
        let pairs = lines.filter_map(|line| line.split_once(" = "));
        messages.insert(tag.into(), pairs.map(|(key, text)| (key.into(), text.into())).collect());
    }
    Ok(messages)
}

/// The text of `404.html`, in every language.
fn no_page(messages: &Messages) -> String {
    messages
        .iter()
        .map(|(tag, it)| format!("<p lang=\"{tag}\">{}</p>", it["web-no-page"]))
        .collect()
}

/// A script with its `RELEASE` before it, as one block: its names stay its own, and if it is cut
/// off, none of it runs.
fn script(source: &str, release: &Value) -> String {
    format!("\"use strict\"; {{\nconst RELEASE = {release};\n{source}}}\n")
}

fn take(files: &mut Files, name: &str) -> Result<String> {
    Ok(String::from_utf8(files.remove(name).with_context(|| format!("the site lacks {name}"))?)?)
}

/// The hash of these bytes, in the form that `integrity` and the Content-Security-Policy take.
fn hash(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

#[test]
fn an_apps_id_is_the_path_of_its_address() {
    assert_eq!(app_id("https://example.org/school/games/").unwrap(), "/school/games/");
    assert_eq!(app_id("https://example.org/").unwrap(), "/");
    assert!(app_id("example.org/games/").is_err());
}
