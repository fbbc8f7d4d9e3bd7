//! The packages that players download.

use crate::{licences, mac_app, tools, web};
use anyhow::{Result, ensure};
use std::env::consts::{ARCH, OS};
use std::fs;
use std::io::{Cursor, Write};

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Package {
    Linux,
    Windows,
    Macos,
    Web,
}

type Files = Vec<(String, Vec<u8>)>;

pub fn run(packages: &[Package]) -> Result<()> {
    let possible: &[Package] = match OS {
        "linux" => &[Package::Linux, Package::Windows, Package::Web],
        "macos" => &[Package::Macos, Package::Web],
        _ => &[Package::Windows, Package::Web],
    };
    ensure!(
        packages.iter().all(|package| possible.contains(package)),
        "that package must be built on its own system"
    );
    let folder = tools::root().join("dist");
    fs::create_dir_all(&folder)?;
    for &package in if packages.is_empty() { possible } else { packages } {
        let (name, archive) = build(package)?;
        fs::write(
            folder.join(format!("{name}.sha256")),
            format!("{}  {name}\n", tools::sha256(&archive)),
        )?;
        fs::write(folder.join(&name), &archive)?;
        println!("dist/{name}: {:.1} MB", archive.len() as f64 / 1e6);
    }
    Ok(())
}

/// Builds a package, and returns its archive's name and bytes.
fn build(package: Package) -> Result<(String, Vec<u8>)> {
    let name = |platform: &str| format!("afterglow-{VERSION}-{platform}");
    Ok(match package {
        Package::Linux => {
            let mut files =
                program_with_licences("afterglow", &format!("{ARCH}-unknown-linux-gnu"))?;
            files.push(("afterglow.desktop".to_owned(), tools::read("assets/afterglow.desktop")?));
            files.push(("afterglow.png".to_owned(), tools::read("assets/icon-512.png")?));
            let name = name(&format!("linux-{ARCH}"));
            (format!("{name}.tar.gz"), tar_gz(&name, files)?)
        }
        Package::Windows => {
            if OS != "windows" {
                tools::find("x86_64-w64-mingw32-gcc", "apt install gcc-mingw-w64-x86-64")?;
            }
            let tools = if cfg!(target_env = "msvc") { "msvc" } else { "gnu" };
            let files =
                program_with_licences("afterglow.exe", &format!("x86_64-pc-windows-{tools}"))?;
            (name("windows-x86_64.zip"), zip(files)?)
        }
        Package::Macos => (name("macos.zip"), mac_app::build(VERSION)?),
        Package::Web => {
            let site = web::build(web::Build::Release, None)?;
            (name("web.zip"), zip(tools::files_under(&site)?)?)
        }
    })
}

fn program_with_licences(program: &str, target: &str) -> Result<Files> {
    let built = tools::build_for(target, "afterglow", "dist")?.join(program);
    let mut files = vec![(program.to_owned(), fs::read(built)?)];
    files.extend(licences::files(&["afterglow"], target)?);
    Ok(files)
}

fn tar_gz(folder: &str, files: Files) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if name == "afterglow" { 0o755 } else { 0o644 });
        header.set_mtime(std::time::UNIX_EPOCH.elapsed()?.as_secs());
        archive.append_data(&mut header, format!("{folder}/{name}"), &bytes[..])?;
    }
    tools::gzip(&archive.into_inner()?)
}

/// A zip of these files. It has no folder inside, since Windows makes one when it unpacks.
fn zip(files: Files) -> Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(
            name,
            zip::write::SimpleFileOptions::default()
                .compression_method(zip::CompressionMethod::Deflated),
        )?;
        archive.write_all(&bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
