//! A challenge's link as a QR code, as large as the window allows.

use crate::art::qr_code;
use crate::parts;
use crate::screen::{Effect, Scene, Screen};
use afterglow_app::App;
use afterglow_page::theme::{self, GAP};
use afterglow_page::{Page, Part, Text, TextStyle, Tone};
use afterglow_rules::Challenge;

pub struct Projector(pub Challenge);

#[derive(Clone)]
pub struct Back;

impl Screen for Projector {
    type Message = Back;

    fn update(&mut self, _: &mut App, _: Back) -> Option<Effect> {
        Some(Effect::Back)
    }

    fn view(&self, scene: Scene) -> Page {
        let (words, room, code) = (scene.words, scene.room, self.0.code());
        let style = if room.is_narrow() { TextStyle::Heading } else { TextStyle::Large };
        let under_picture = 1.5 * theme::font_size(style, room.text_scale) + 3.0 * GAP;
        let side = (room.under_header().height - under_picture).min(theme::column_width(room.size));
        let mut column = Vec::new();
        if let Some(picture) = qr_code::picture(&scene.app.platform().shareable(code.clone()), side)
        {
            column.push(Part::Picture("qr-code".into(), picture.described(t!(words, "qr-about"))));
        }
        column.push(Text::new("code", code).style(style).tone(Tone::Accent).centred().into());
        parts::titled_page(scene, t!(words, "scan-to-play"), Back, column)
    }
}
