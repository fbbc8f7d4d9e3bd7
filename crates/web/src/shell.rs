//! The running program, as the page's scripts see it.

use crate::frame::{Frame, Theme, ThemeSource};
use crate::host::{Catalogues, Speaker};
use crate::html::{Root, Showing, Shown};
use crate::input::Input;
use crate::platform::Browser;
use crate::store::History;
use afterglow_app::{App, Launch};
use afterglow_page::theme::{self, USUAL_ROOM};
use afterglow_page::{Device, Event, Millis, Point, Size, Surroundings};
use afterglow_screens::{Session, Start};
use js_sys::Function;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{AppHandle, Renderer};

/// Takes events, and keeps the document in step with the screens.
#[wasm_bindgen]
pub struct Shell {
    session: Session,
    root: AppHandle<Root>,
    /// What the latest frame shows. `None` if the document must be looked over, even for an equal
    /// page.
    latest: Option<Rc<Showing>>,
    /// What the theme of the latest frame followed from.
    theme: Option<ThemeSource>,
    /// How many CSS pixels a point has.
    zoom: f32,
}

#[wasm_bindgen]
impl Shell {
    /// Shows pages in `host`. `wake` asks for a frame.
    #[wasm_bindgen(constructor)]
    pub fn new(
        host: Element,
        history: History,
        speaker: Speaker,
        catalogues: Catalogues,
        wake: Function,
        has_touch: bool,
        can_share: bool,
    ) -> Self {
        let app = App::new(Browser::new(history, speaker, wake), Launch::default());
        let surroundings = Surroundings {
            room: USUAL_ROOM,
            device: if has_touch { Device::Touch } else { Device::Mouse },
            has_reader: false,
            prefers_light: false,
            can_share,
            can_install: false,
            is_browser: true,
            is_printing: false,
        };
        let catalogues = Box::new(move |tag: &str| catalogues.text(tag));
        Self {
            session: Session::with_catalogues(app, Start::default(), surroundings, catalogues),
            root: Renderer::with_root_and_props(host, Shown { showing: None }).render(),
            latest: None,
            theme: None,
            zoom: 1.0,
        }
    }

    /// Tells the window's size in CSS pixels, and the other [`Surroundings`] that can change.
    pub fn surround(
        &mut self,
        width: f32,
        height: f32,
        prefers_light: bool,
        can_install: bool,
        is_printing: bool,
    ) {
        let surroundings = self.session.surroundings_mut();
        // Whoever has zoomed in so far that no page fits wants it large, and scrolls.
        self.zoom = theme::zoom_in(Size::new(width, height)).max(1.0);
        surroundings.room = theme::room_in(Size::new(width / self.zoom, height / self.zoom));
        surroundings.prefers_light = prefers_light;
        surroundings.can_install = can_install;
        surroundings.is_printing = is_printing;
    }

    /// Gives an input to the screens, and returns whether they used it. `at` is on the clock of
    /// `performance.now()`.
    pub fn handle(&mut self, input: Input, at: f64) -> bool {
        // The field has changed in the document, whether or not the screen takes the text.
        if matches!(input.0, Event::Edit(..)) {
            self.latest = None;
        }
        let mut event = input.0;
        if let Event::Press { at, .. } | Event::Move(_, at) | Event::Release(_, at) = &mut event {
            *at = Point::new(at.x / self.zoom, at.y / self.zoom);
        }
        self.session.handle(event, at as Millis)
    }

    /// Lets time pass, and returns a [`Frame`] as JSON. The document is still as it was.
    pub fn frame(&mut self) -> String {
        let view = self.session.view();
        let room = self.session.surroundings_mut().room;
        let mut frame = Frame::new(&view, room, self.session.take_effects());
        let theme = ThemeSource {
            palette: view.palette,
            room,
            zoom: self.zoom,
            text_scale: view.text_scale,
        };
        frame.new_theme = (self.theme.replace(theme) != Some(theme)).then(|| Theme::new(theme));
        let showing = Showing { page: view.page, screen: view.screen, visit: view.visit };
        if self.latest.as_deref() != Some(&showing) {
            self.latest = Some(Rc::new(showing));
            frame.changes_document = true;
        }
        serde_json::to_string(&frame).expect("a frame holds only plain values")
    }

    /// Changes the document to show the latest frame's page.
    pub fn show(&mut self) {
        self.root.update(Shown { showing: self.latest.clone() });
    }
}
