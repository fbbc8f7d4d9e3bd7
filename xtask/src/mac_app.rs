//! `Afterglow.app`, for Apple silicon and Intel, made with macOS's own tools.

use crate::{licences, tools, web};
use anyhow::Result;
use std::fs;
use std::process::Command;

const TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

/// Builds the app, and returns the bytes of its zip.
pub fn build(version: &str) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    let (app, zip) = (folder.path().join("Afterglow.app"), folder.path().join("app.zip"));
    let (contents, resources) = (app.join("Contents"), app.join("Contents/Resources"));
    let list =
        String::from_utf8(tools::read("assets/Info.plist")?)?.replace("{{version}}", version);
    web::write(&contents, [("Info.plist".to_owned(), list.into_bytes())])?;
    web::write(&resources, licences::files(&["afterglow"], TARGETS[0])?)?;
    fs::create_dir(contents.join("MacOS"))?;

    let mut lipo = Command::new("lipo");
    lipo.args(["-create", "-output"]).arg(contents.join("MacOS/afterglow"));
    for target in TARGETS {
        lipo.arg(tools::build_for(target, "afterglow", "dist")?.join("afterglow"));
    }
    tools::run(&mut lipo)?;
    let mut icon = Command::new("sips");
    icon.args(["-s", "format", "icns"]).arg(tools::root().join("assets/icon-512.png"));
    tools::run(icon.arg("--out").arg(resources.join("afterglow.icns")))?;
    // Without a seal over the whole bundle, macOS calls it damaged and offers no Open Anyway.
    tools::run(Command::new("codesign").args(["--force", "--sign", "-"]).arg(&app))?;
    tools::run(Command::new("ditto").args(["-c", "-k", "--keepParent"]).arg(&app).arg(&zip))?;
    Ok(fs::read(zip)?)
}
