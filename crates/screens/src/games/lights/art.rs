//! The cells of Lights, on the board and in small pictures.

use crate::art::{marks, objects};
use crate::parts::cell_grid;
use afterglow_page::theme::{Colour, DARK, Rgb};
use afterglow_page::{Area, Mark, Outline, Picture};
use afterglow_rules::games::lights::Light;

const LIT: Rgb = Rgb::hex(0x86ccff);
/// The inside of a light that was not picked, which has a lit frame.
const MISSED: Rgb = Rgb::hex(0x1c558f);

/// Draws a cell of the board. In a gentle game a slip has a plain frame, and no cross.
pub fn cell(picture: &mut Picture, light: Light, is_gentle: bool) {
    let area = picture.area();
    let radius = objects::tile_radius(area);
    match light {
        Light::Lit => {
            let reach = (area.width * 0.12).min(12.0);
            picture.marks.push(Mark::Halo { area, radius, reach, colour: Colour::Own(LIT) });
            plain_cell(picture, area, light);
        }
        Light::Missed => plain_cell(picture, area, light),
        Light::Dark | Light::Slip => objects::dark_tile(picture, area),
    }
    match light {
        Light::Slip if is_gentle => {
            picture.frame(area, radius, Outline::new(3.0, Colour::Own(DARK.quiet)))
        }
        Light::Slip => objects::mark_wrong(picture, area),
        _ => {}
    }
}

/// Draws a whole grid of `side` rows and columns within this area.
pub fn small_grid(picture: &mut Picture, area: Area, side: usize, light: &dyn Fn(usize) -> Light) {
    let squares = crate::art::Squares { gap_share: 0.2, ..cell_grid::squares(side, side) };
    for (cell, place) in squares.within(area).into_iter().enumerate() {
        plain_cell(picture, place, light(cell));
    }
}

fn plain_cell(picture: &mut Picture, area: Area, light: Light) {
    let radius = objects::tile_radius(area).max(2.0);
    let fill = match light {
        Light::Lit => LIT,
        Light::Missed => MISSED,
        Light::Dark | Light::Slip => DARK.hovered,
    };
    picture.fill(area, radius, Colour::Own(fill));
    if light == Light::Missed {
        picture.frame(area, radius, Outline::new((area.width * 0.08).max(1.5), Colour::Own(LIT)));
    } else if light == Light::Slip {
        marks::cross(picture, area.centre(), area.width * 0.25, Colour::Own(DARK.wrong));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_light_can_be_seen_without_colour() {
        for dark in [DARK.raised, DARK.hovered, MISSED] {
            assert!(LIT.contrast(dark) >= 4.0, "{dark:?}");
        }
    }
}
