//! Gives the Windows exe its icon and version information.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/icon.ico");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon("assets/icon.ico")
            .set("ProductName", "Afterglow")
            .set("FileDescription", "Afterglow")
            .set("OriginalFilename", "afterglow.exe")
            .set("LegalCopyright", "MIT OR Apache-2.0")
            .compile()?;
    }
    Ok(())
}
