//! Names in other scripts, judged by their pixels. The system needs Noto's fonts.

use super::check::same;
use crate::desktop::{BUTTON, Desktop, sleep, wait_for};
use anyhow::{Result, ensure};
use std::path::Path;

/// A button's round corners end this far in.
const CORNER: i32 = 12;

pub fn scripts(desktop: &mut Desktop, binary: &Path) -> Result<()> {
    let ink = |name| ink_of(desktop, binary, name);
    // Arabic letters that were not joined would be four shapes with gaps between them.
    same(ink("محمد")?.split(|&column| column == 0).count(), 1)?;
    // The र of the first name is only a stroke within its प, and takes no width.
    let (conjunct, plain) = (ink("प्रिया")?, ink("पिया")?);
    ensure!(conjunct != plain && conjunct.len().abs_diff(plain.len()) <= 2, "प्रिया is not shaped");
    // Missing glyphs would all look alike.
    ensure!(ink("李小")? != ink("王明")?, "Chinese names are not drawn");
    // The second has a tone mark more, which must not be lost in the vowel under it.
    let weight = |columns: Vec<usize>| columns.iter().sum::<usize>();
    ensure!(weight(ink("ที่")?) > weight(ink("ที")?) + 3, "a Thai tone mark is not seen");
    // An exclamation mark is narrow, and ends a Hebrew name on its left.
    let first_sign = ink("שרה!")?.iter().position(|&column| column == 0);
    ensure!(first_sign.is_some_and(|width| width <= 6), "Hebrew does not run from the right");
    Ok(())
}

/// How many pixels of each column are inked, from a name's first stroke to its last.
fn ink_of(desktop: &Desktop, binary: &Path, name: &str) -> Result<Vec<usize>> {
    let program = desktop.launch(binary, &format!("--player {name}"))?;
    // The name comes with the history, after the first picture.
    sleep(1500);
    let (picture, button) = wait_for("the player's button", || {
        let picture = desktop.look(&program)?;
        let button = picture.patches(BUTTON, 30).first().copied();
        Ok(button.map(|button| (picture, button)))
    })?;
    desktop.close(program)?;
    let mut columns = Vec::new();
    for x in button.left + CORNER..button.left + button.width - CORNER {
        let rows = button.top + 1..button.top + button.height - 1;
        columns.push(rows.filter(|&y| picture.at((x, y)) != BUTTON).count());
    }
    let first = columns.iter().position(|&column| column > 0).unwrap_or(0);
    let last = columns.iter().rposition(|&column| column > 0).unwrap_or(0);
    Ok(columns[first..=last].to_vec())
}
