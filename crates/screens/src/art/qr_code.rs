//! A link as a QR code.

use afterglow_page::theme::{Colour, Rgb};
use afterglow_page::{Area, Picture, Size};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// The key of a QR code on a page.
pub const KEY: &str = "qr-code";
/// The white border that a camera needs, in modules.
const QUIET_ZONE: i32 = 4;
/// The most modules along a side of a code. That many hold some 1,750 characters of a link.
const MOST_MODULES: i32 = 117;
/// Dark modules overlap by this many points, so that no seam shows between them.
const OVERLAP: f32 = 0.5;
// Cameras look for dark on light, so these hold in every theme.
const DARK: Colour = Colour::Own(Rgb::hex(0x000000));
const LIGHT: Colour = Colour::Own(Rgb::hex(0xffffff));

/// The link's QR code, as a square of at most this side. `None` if the link is too long to be
/// scanned across a room.
pub fn picture(link: &str, largest_side: f32) -> Option<Picture> {
    // A link ends with its cards in capitals and digits. On their own, those take a third less room.
    let (start, last_value) = link.split_at(link.rfind('=').map_or(0, |sign| sign + 1));
    let segments = [start, last_value].map(QrSegment::make_segments).concat();
    let code = QrCode::encode_segments(&segments, QrCodeEcc::Low)
        .ok()
        .filter(|code| code.size() <= MOST_MODULES)?;
    let modules = (code.size() + 2 * QUIET_ZONE) as f32;
    let module = (largest_side / modules).floor().max(2.0);
    let mut picture = Picture::new(Size::new(module * modules, module * modules));
    picture.fill(picture.area(), module, LIGHT);
    let position = |number: i32| (number + QUIET_ZONE) as f32 * module;
    for row in 0..code.size() {
        let mut column = 0;
        while column < code.size() {
            let dark = (column..).take_while(|&next| code.get_module(next, row)).count() as i32;
            if dark > 0 {
                let width = dark as f32 * module;
                let area = Area::new(position(column), position(row), width, module + OVERLAP);
                picture.fill(area, 0.0, DARK);
            }
            column += dark + 1;
        }
    }
    Some(picture)
}

#[cfg(test)]
mod tests {
    use super::*;
    use afterglow_page::Mark;

    #[test]
    fn every_module_is_drawn_in_its_place() {
        let link = "https://example.org/afterglow/#856ZQ-1T876-DBWH3";
        let code = QrCode::encode_text(link, QrCodeEcc::Low).unwrap();
        let picture = picture(link, 10.0 * (code.size() + 8) as f32 + 9.0).unwrap();
        for row in -4..code.size() + 4 {
            for column in -4..code.size() + 4 {
                let (x, y) = ((column * 10 + 45) as f32, (row * 10 + 45) as f32);
                let is_dark = picture.marks.iter().any(|mark| {
                    matches!(mark, Mark::Rectangle { area, fill: Some(DARK), .. }
                        if (area.left..area.right()).contains(&x)
                            && (area.top..area.bottom()).contains(&y))
                });
                assert_eq!(is_dark, code.get_module(column, row), "{row}, {column}");
            }
        }
    }
}
