//! A round of Learn in the real window, by a screen reader and the keyboard.

use crate::desktop::{Desktop, Key, Reader, wait_until};
use crate::tools;
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;

pub fn by_keys(desktop: &mut Desktop, binary: &Path) -> Result<()> {
    let list = desktop.path("Sounds.txt");
    fs::write(&list, "laugh = haha\n")?;
    tools::run(desktop.command(binary).args(["deck", "add"]).arg(&list))?;
    let reader = Reader::start(desktop)?;
    let program = desktop.launch(binary, "learn Sounds")?;
    let await_name =
        |name: &str| wait_until(name, || Ok(reader.names().iter().any(|it| it == name)));

    await_name("Question: laugh")?;
    desktop.screen.tap(Key::ENTER)?;
    await_name("Your answer")?;
    ensure!(!reader.names().concat().contains("haha"), "the answer is in the tree");
    for key in [Key::H, Key::A, Key::H, Key::A, Key::ENTER] {
        desktop.screen.tap(key)?;
    }
    reader.listen_until("Correct")?;
    await_name("new pair met")?;
    desktop.close(program)?;
    Ok(())
}
