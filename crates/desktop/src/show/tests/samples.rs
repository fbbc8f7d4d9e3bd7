//! Pages made for the tests, and a stand-in for the screens that notes what it is told.

use super::rig::{Rig, Shown};
use crate::show::{self, Input, Shell};
use afterglow_page::theme::{Colour, DARK, USUAL_ROOM};
use afterglow_page::*;
use egui::Ui;

pub struct Sample {
    pub shell: Shell,
    pub view: View,
    /// The effects that the next frame carries out.
    pub effects: Vec<Effect>,
    events: Vec<Event>,
    pub uses_keys: bool,
}

impl Shown for Sample {
    fn frame(&mut self, ui: &mut Ui, inputs: Vec<Input>, now: Millis) -> Option<Millis> {
        let room = show::fit_to_window(ui.ctx());
        self.shell.read(ui.ctx(), inputs, &mut |event, _| {
            if let (Event::Edit(_, text), Body::Column(parts)) = (&event, &mut self.view.page.body)
                && let Some(Part::Field(field)) = parts.first_mut()
            {
                field.text = text.clone();
            }
            self.events.push(event);
            self.uses_keys
        });
        self.view.now = now;
        self.shell.show(ui, room, &self.view, std::mem::take(&mut self.effects))
    }
}

impl Rig<Sample> {
    pub fn showing(page: Page, room: Size) -> Self {
        let view = View {
            page,
            screen: "Sample",
            confirmation: None,
            visit: 1,
            addresses: Vec::new(),
            language: "en",
            palette: &DARK,
            text_scale: 1.0,
            reduced_motion: false,
            shows_focus: false,
            game: GameState::None,
            has_unsaved_work: false,
            wanted_width: USUAL_ROOM.width,
            now: 0,
            next_change: None,
        };
        let (effects, events) = (Vec::new(), Vec::new());
        let sample = Sample { shell: Shell::default(), view, effects, events, uses_keys: false };
        let mut rig = Self::new(sample, room, 1000);
        rig.events();
        rig
    }

    /// Changes the view, and shows it.
    pub fn change(&mut self, change: impl FnOnce(&mut View)) {
        change(&mut self.shown().view);
        self.send([]);
    }

    pub fn effects(&mut self, effects: impl IntoIterator<Item = Effect>) {
        self.shown().effects.extend(effects);
        self.send([]);
    }

    /// What was reported since the last call.
    pub fn events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.shown().events)
    }

    /// The keys of what was activated since the last call.
    pub fn activated(&mut self) -> Vec<Id> {
        let mut ids = Vec::new();
        for event in self.events() {
            if let Event::Activate(id, _) = event {
                ids.push(id);
            }
        }
        ids
    }
}

/// A button whose key is its text.
pub fn button(text: &str) -> Button {
    Button::new(text, text.to_owned(), ())
}

pub fn column(parts: Vec<Part>) -> Page {
    Page::new("Sample".to_owned(), Body::Column(parts))
}

/// Buttons named 0 to 39 under each other, between Back and Done.
pub fn long_page() -> Page {
    let rows = (0..40).map(|number| Row::single(button(&number.to_string())).filling().into());
    let heading = Text::new("heading", "Long");
    let header = Some(Header { back: button("Back"), heading, action: None });
    Page { header, actions: vec![button("Done")], ..column(rows.collect()) }.focused_on("Back")
}

pub fn field(kind: FieldKind) -> Part {
    Field::new("field", "Name".to_owned(), "", |_| (), button("Save")).of_kind(kind).into()
}

pub fn square(side: f32) -> Picture {
    let mut picture = Picture::new(Size::square(side));
    picture.fill(picture.area(), 8.0, Colour::ACCENT);
    picture
}

/// The tiles A and B, with the focus on the board.
pub fn board(more: Vec<Piece>) -> Page {
    let tile = |name: &str, left| {
        let area = Area::new(left, 100.0, 100.0, 100.0);
        Piece::Tile(Tile::new(name.to_owned(), name.to_owned(), area, square(100.0)))
    };
    let pieces = [tile("A", 100.0), tile("B", 220.0)].into_iter().chain(more).collect();
    let board = Board { name: "Board".to_owned(), pieces };
    Page::new("Sample".to_owned(), Body::Board(board)).focused_on(Board::ID)
}

pub fn score(sparks_from: Option<Millis>) -> Part {
    let (id, words) = ("score".to_owned(), "9".to_owned());
    Part::Score(Score { id, words, tone: Tone::Accent, size: 110.0, sparks_from })
}

pub fn table(player: &str) -> Part {
    let line = |rank: u8, player: &str, message| TableLine {
        id: format!("line-{rank}"),
        name: format!("Rank {rank}"),
        cells: vec![
            Cell::words(rank.to_string()),
            Cell::new(player.to_owned(), "1 pause".to_owned()),
            Cell { bar: Some((1.0 / f32::from(rank), Tone::Accent)), ..Cell::words("9".into()) },
        ],
        message,
    };
    let headings = ["Rang", "Spieler", "Punkte"].map(|heading| Cell::remark(heading.to_owned()));
    let widths = [ColumnWidth::OfText, ColumnWidth::Shares(3.0), ColumnWidth::Shares(2.0)];
    let columns = headings.into_iter().zip(widths).collect();
    let lines = vec![line(1, player, Some(())), line(2, "Zoë", None)];
    Part::Table(Table { id: "table".to_owned(), columns, name_column: 1, lines })
}

fn entry(title: &str, arrangement: Arrangement) -> Entry {
    let mut entry = Entry::new(title, title.to_owned(), ());
    entry.detail = "Wiederhole eine Folge.".to_owned();
    entry.note = "Rekord 9".to_owned();
    entry.pictured(square(56.0), arrangement)
}

/// One of every kind of part.
pub fn every_part() -> Page {
    let mut choice = Choice::new("speed", "Speed".to_owned());
    choice.add("slow", "Slow".to_owned(), true, ());
    choice.add("fast", "Fast".to_owned(), false, ());
    let mut tabs = Choice::tabs("tabs", "Tabs".to_owned());
    tabs.add("figures", "Figures".to_owned(), true, ());
    let (id, label, figure) = ("meter".to_owned(), "Length 3".to_owned(), "75%".to_owned());
    let title = Text::new("title", "Title").style(TextStyle::Title);
    let daily = Entry { action: Some(button("Next")), ..entry("Daily", Arrangement::After) };
    let large = Entry { is_large: true, ..entry("Large", Arrangement::Above) };
    let player = Entry::line("player", "Zoë".to_owned(), "3 games".to_owned(), ());
    let guest = Entry::line("guest", "Guest".to_owned(), "1 game".to_owned(), ());
    let remarks = vec![
        Text::new("heading", "Heading").heading().into(),
        Text::new("remark", "Remark").small().into(),
    ];
    let mut page = column(vec![
        field(FieldKind::Line),
        Row::new("row", vec![button("One"), button("Two")]).led_by(vec![title]).into(),
        score(Some(0)),
        daily.into(),
        Part::group(
            "columns",
            GroupKind::Columns(2),
            vec![large.into(), entry("Small", Arrangement::Above).into()],
        ),
        entry("Before", Arrangement::Before).into(),
        tabs.into(),
        Part::card("card", vec![choice.into(), Meter { id, label, share: 0.75, figure }.into()]),
        Part::group(
            "notice",
            GroupKind::Notice,
            vec![Part::group("close", GroupKind::Close, remarks)],
        ),
        Part::group("glowing", GroupKind::GlowingCard, vec![guest.into()]),
        Part::group(
            "players",
            GroupKind::Choice("Players".to_owned()),
            vec![player.chosen(true).into()],
        ),
        Part::group("grid", GroupKind::Grid(7), vec![entry("Day", Arrangement::Alone).into()]),
        Part::Picture("chart".to_owned(), square(400.0).described("A chart".to_owned())),
        table("Maximiliane Musterfrau"),
    ]);
    let heading = Text::new("header", "Everything").quiet();
    page.header = Some(Header { back: button("Back"), heading, action: Some(button("Pause")) });
    page.actions = vec![button("Play again").bright(), button("Share")];
    page.unseen = vec![Text::new("status", "Game over")];
    page
}
