//! A round of Learn in the real window, by a screen reader and the keyboard.

use crate::desktop::{Desktop, Key, Reader, sleep, wait_until};
use crate::tools;
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;

pub fn by_keys(desktop: &mut Desktop, binary: &Path) -> Result<()> {
    let list = desktop.path("Sounds.txt");
    fs::write(&list, "laugh = háha\n")?;
    tools::run(desktop.command(binary).args(["deck", "add"]).arg(&list))?;
    let reader = Reader::start(desktop)?;
    let program = desktop.launch(binary, "learn Sounds")?;
    let await_name =
        |name: &str| wait_until(name, || Ok(reader.names().iter().any(|it| it == name)));

    await_name("Question: laugh")?;
    desktop.screen.tap(Key::ENTER)?;
    await_name("Your answer")?;
    ensure!(!reader.names().concat().contains("háha"), "the answer is in the tree");
    for key in [Key::H, Key::H, Key::A, Key::LEFT, Key::LEFT] {
        desktop.screen.tap(key)?;
    }
    // The keys and the reader's press come by different ways, and must arrive in order.
    sleep(300);
    reader.activate("á")?;
    sleep(300);
    desktop.screen.tap(Key::ENTER)?;
    reader.listen_until("Correct")?;
    await_name("new pair met")?;
    desktop.close(program)?;
    Ok(())
}
