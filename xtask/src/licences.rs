//! Gathers the licences of all that a package bundles.

use crate::tools;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const INTRODUCTION: &str = "Afterglow bundles the works below. Each licence follows the works that it covers.

Rust's standard library is under MIT OR Apache-2.0. SQLite, in the desktop programs, is in the public domain.
Where a work has no licence file of its own, it is used under MIT or Apache-2.0, as it declares; those texts are
beside this file.
";

/// The works that are no crates, each with the file of its licence.
const ASSETS: [(&str, &str); 3] = [
    ("Atkinson Hyperlegible Next (OFL-1.1)", "crates/page/fonts/OFL.txt"),
    ("Twemoji (CC-BY-4.0)", "crates/page/fonts/Twemoji.txt"),
    ("xz-decompress, on the site (MIT)", "crates/web/xz-decompress-licence.txt"),
];

/// The licence files that go with these workspace packages on a target, by name.
pub fn files(packages: &[&str], target: &str) -> Result<Vec<(String, Vec<u8>)>> {
    Ok(vec![
        ("LICENSE-MIT.txt".to_owned(), tools::read("LICENSE-MIT")?),
        ("LICENSE-APACHE.txt".to_owned(), tools::read("LICENSE-APACHE")?),
        ("THIRD-PARTY.txt".to_owned(), third_party(packages, target)?.into_bytes()),
    ])
}

fn third_party(packages: &[&str], target: &str) -> Result<String> {
    let packages = packages.join(" --package ");
    let tree = format!(
        "tree --locked --package {packages} --target {target} --edges normal,no-proc-macro --prefix none"
    );
    let tree = tools::output(&mut tools::cargo(&tree))?;
    let bundled: BTreeSet<String> =
        tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect();
    let metadata = tools::output(&mut tools::cargo(&format!(
        "metadata --locked --format-version 1 --filter-platform {target}"
    )))?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut works_by_text = BTreeMap::<String, Vec<String>>::new();
    for (work, licence) in ASSETS {
        works_by_text.insert(String::from_utf8(tools::read(licence)?)?, vec![work.to_owned()]);
    }
    for package in metadata["packages"].as_array().context("cargo metadata lists no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        if !bundled.contains(&name) || package["source"].is_null() {
            continue;
        }
        let mut texts = licence_texts(
            Path::new(field("manifest_path")).parent().context("a manifest has a folder")?,
            field("license"),
        )?;
        if texts.is_empty() {
            // The Boost licence asks for no notice with compiled code.
            let needs_no_text = ["MIT", "Apache-2.0", "BSL-1.0"]
                .iter()
                .any(|known| field("license").contains(known));
            ensure!(
                needs_no_text,
                "{name} has no licence file, and its licence is {}",
                field("license")
            );
            texts.push("(no licence file)".to_owned());
        }
        let authors = package["authors"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
            .collect::<Vec<_>>();
        let work =
            format!("{name} ({}) {} {}", field("license"), field("repository"), authors.join(", "));
        texts
            .into_iter()
            .for_each(|text| works_by_text.entry(text).or_default().push(work.trim().to_owned()));
    }
    let sections = works_by_text.iter().map(|(text, works)| {
        format!("\n{}\n{}\n\n{}\n", "=".repeat(80), works.join("\n"), text.trim())
    });
    Ok(INTRODUCTION.to_owned() + &sections.collect::<String>())
}

/// The texts in a crate's folder that are named like a licence, or after one of those that it `declares`.
fn licence_texts(folder: &Path, declares: &str) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if ["LICEN", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"]
            .iter()
            .any(|start| name.starts_with(start))
            || declares.split(' ').any(|licence| name == format!("{licence}.txt").to_uppercase())
        {
            let files = match entry.file_type()?.is_dir() {
                true => {
                    tools::files_under(&entry.path())?.into_iter().map(|(_, bytes)| bytes).collect()
                }
                false => vec![fs::read(entry.path())?],
            };
            texts
                .extend(files.iter().map(|bytes| String::from_utf8_lossy(bytes).replace('\r', "")));
        }
    }
    Ok(texts)
}
