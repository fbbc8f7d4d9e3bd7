//! The strip above a match's board: a card for each player, lit for the one whose turn it is.

use super::names;
use crate::Words;
use crate::art::marks;
use crate::screen::{Room, Scene};
use afterglow_page::theme::{self, Colour};
use afterglow_page::{
    Anchor, Area, Label, Mark, Outline, Picture, Piece, Point, Size, TextStyle, Tone,
};
use afterglow_rules::together::{Seat, Standings};

const WIDEST_CARD: f32 = 220.0;
const PADDING: f32 = 5.0;

pub fn pieces<M: 'static>(
    scene: Scene,
    strip: Area,
    standings: &Standings,
    given: &[String],
) -> Vec<Piece<M>> {
    let (words, room) = (scene.words, scene.room);
    let (count, gap) = (standings.seats.len() as f32, theme::gap(room.size) - 4.0);
    let width = ((strip.width + gap) / count - gap).min(WIDEST_CARD).floor();
    let left = (strip.centre().x - (count * (width + gap) - gap) / 2.0).round();

    let mut pieces = Vec::new();
    for (player, name) in names::all(words, given).into_iter().enumerate() {
        let card = Card {
            name,
            short_name: given[player].is_empty().then(|| t!(words, "player-short", n = player + 1)),
            seat: standings.seats[player],
            has_turn: player == standings.current,
            is_gentle: scene.app.is_gentle(),
        };
        let left = left + player as f32 * (width + gap);
        let area = Area::new(left, strip.top, width, strip.height);
        let picture = card.picture(area.size(), room).described(card.description(words));
        pieces.push(Piece::Picture(format!("player-{}", player + 1), area, picture));
    }
    pieces
}

struct Card {
    name: String,
    /// For a player who gave no name: what stands for "Player 2" where that doesn't fit.
    short_name: Option<String>,
    seat: Seat,
    has_turn: bool,
    is_gentle: bool,
}

impl Card {
    fn description(&self, words: &Words) -> String {
        if self.is_gentle {
            return self.name.clone();
        }
        let key = if self.seat.is_out {
            "seat-out"
        } else if self.has_turn {
            "seat-playing"
        } else {
            "seat-waiting"
        };
        t!(words, key, name = self.name.clone(), score = self.seat.score)
    }

    /// The turn shows in an outline, and being out in a cross, so that neither rests on colour.
    /// In Gentle there is only the name.
    fn picture(&self, size: Size, room: Room) -> Picture {
        let mut picture = Picture::new(size);
        let (area, radius) = (picture.area(), theme::RADIUS);
        if self.has_turn {
            picture.marks.push(Mark::Halo { area, radius, reach: 4.0, colour: Colour::ACCENT });
        }
        picture.fill(area, radius, if self.has_turn { Colour::Raised } else { Colour::Panel });
        let (mut name_colour, mut score_colour) = (Colour::QUIET, Colour::QUIET);
        if self.has_turn {
            picture.frame(area, radius, Outline::new(2.5, Colour::ACCENT));
            (name_colour, score_colour) = (Colour::Tone(Tone::Plain), Colour::ACCENT);
        }

        let mut places = Places::new(area, room);
        if self.is_gentle {
            places.name.y = area.centre().y;
        }
        let name = Label::new(self.name.clone(), places.name, places.name_font, name_colour).bold();
        picture
            .label(name.anchored(places.anchor).within(places.name_width, self.short_name.clone()));
        if self.is_gentle {
            return picture;
        }
        let score = self.seat.score.to_string();
        picture.label(Label::new(score, places.score, places.score_font, score_colour).bold());
        let centre = places.score.moved(-places.score_font, 0.0);
        if self.seat.is_out {
            marks::cross(&mut picture, centre, places.score_font * 0.22, Colour::Tone(Tone::Wrong));
        }
        picture
    }
}

/// Where a card has its name and its score.
struct Places {
    name: Point,
    anchor: Anchor,
    name_width: f32,
    name_font: f32,
    score: Point,
    score_font: f32,
}

impl Places {
    fn new(card: Area, room: Room) -> Self {
        let centre = card.centre();
        let font = theme::font_size(TextStyle::Strong, room.text_scale);
        if card.height < theme::TARGET {
            let score_font = (card.height * 0.6).floor();
            return Self {
                name: Point::new(2.0 * PADDING, centre.y),
                anchor: Anchor::Start,
                name_width: card.width - 2.0 * PADDING - 2.4 * score_font,
                name_font: font.min(score_font),
                score: Point::new(card.right() - score_font, centre.y),
                score_font,
            };
        }
        Self {
            name: Point::new(centre.x, card.height * 0.3),
            anchor: Anchor::Middle,
            name_width: card.width - 2.0 * PADDING,
            name_font: font.min((card.height * 0.34).floor()),
            score: Point::new(centre.x, card.height * 0.7),
            score_font: (card.height * 0.42).floor(),
        }
    }
}
