//! The X server: its pixels, its pointer and its keyboard.

use super::{Area, Picture, Point};
use anyhow::{Context, Result};
use x11rb::connection::Connection;
use x11rb::protocol::damage::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{self, AtomEnum, ConnectionExt as _, ImageFormat};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

pub struct Screen {
    x: RustConnection,
    root: u32,
}

/// A key by its place on the keyboard, whatever the layout.
#[derive(Clone, Copy)]
pub struct Key(u8);

impl Key {
    pub const ESCAPE: Self = Self(9);
    pub const ENTER: Self = Self(36);
    pub const SPACE: Self = Self(65);
    pub const LEFT: Self = Self(113);
    pub const A: Self = Self(38);
    pub const C: Self = Self(54);
    pub const H: Self = Self(43);
    pub const F11: Self = Self(95);

    /// The key of a digit from 1 to 9 in the top row.
    pub fn digit(digit: usize) -> Self {
        Self(9 + digit as u8)
    }

    /// The key of a digit from 1 to 6 on the keypad.
    pub fn keypad(digit: usize) -> Self {
        Self([87, 88, 89, 83, 84, 85][digit - 1])
    }
}

impl Screen {
    pub fn connect(display: &str) -> Result<Self> {
        let (x, number) = x11rb::connect(Some(display))?;
        let root = x.setup().roots[number].root;
        Ok(Self { x, root })
    }

    pub fn windows(&self) -> Result<Vec<u32>> {
        self.root_property("_NET_CLIENT_LIST")
    }

    /// Where a window's inside is on the screen.
    pub fn area(&self, window: u32) -> Result<Area> {
        let size = self.x.get_geometry(window)?.reply()?;
        let corner = self.x.translate_coordinates(window, self.root, 0, 0)?.reply()?;
        Ok(Area {
            left: corner.dst_x.into(),
            top: corner.dst_y.into(),
            width: size.width.into(),
            height: size.height.into(),
        })
    }

    pub fn picture(&self, area: Area) -> Result<Picture> {
        let (left, top, width, height) =
            (area.left as i16, area.top as i16, area.width as u16, area.height as u16);
        let image = self
            .x
            .get_image(ImageFormat::Z_PIXMAP, self.root, left, top, width, height, !0)?
            .reply();
        Ok(Picture::new(area, image.with_context(|| format!("reading {area:?}"))?.data))
    }

    pub fn pixel(&self, point: Point) -> Result<u32> {
        Ok(self.picture(Area { left: point.0, top: point.1, width: 1, height: 1 })?.at(point))
    }

    pub fn point_at(&self, (x, y): Point) -> Result<()> {
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, (x, y))
    }

    /// The primary button goes down or up.
    pub fn button(&self, down: bool) -> Result<()> {
        self.fake(
            if down { xproto::BUTTON_PRESS_EVENT } else { xproto::BUTTON_RELEASE_EVENT },
            1,
            (0, 0),
        )
    }

    pub fn click(&self, point: Point) -> Result<()> {
        self.point_at(point)?;
        self.button(true)?;
        self.button(false)
    }

    pub fn key(&self, key: Key, down: bool) -> Result<()> {
        self.fake(
            if down { xproto::KEY_PRESS_EVENT } else { xproto::KEY_RELEASE_EVENT },
            key.0,
            (0, 0),
        )
    }

    pub fn tap(&self, key: Key) -> Result<()> {
        self.key(key, true)?;
        self.key(key, false)
    }

    /// Resizes a window, as a player does who drags its corner.
    pub fn resize(&self, window: u32, width: u32, height: u32) -> Result<()> {
        Ok(self
            .x
            .configure_window(
                window,
                &xproto::ConfigureWindowAux::new().width(width).height(height),
            )?
            .check()?)
    }

    /// Minimises a window, as its title bar's button does.
    pub fn minimise(&self, window: u32) -> Result<()> {
        const ICONIC: u32 = 3;
        self.ask_manager(window, "WM_CHANGE_STATE", ICONIC)
    }

    /// Brings a minimised window back, as the task bar does.
    pub fn restore(&self, window: u32) -> Result<()> {
        const FROM_A_TASK_BAR: u32 = 2;
        self.ask_manager(window, "_NET_ACTIVE_WINDOW", FROM_A_TASK_BAR)
    }

    /// Asks a window to close, as its title bar's cross does.
    pub fn ask_to_close(&self, window: u32) -> Result<()> {
        self.ask_manager(window, "_NET_CLOSE_WINDOW", x11rb::CURRENT_TIME)
    }

    /// Takes the keyboard's focus from every window.
    pub fn unfocus(&self) -> Result<()> {
        Ok(self
            .x
            .set_input_focus(xproto::InputFocus::NONE, self.root, x11rb::CURRENT_TIME)?
            .check()?)
    }

    /// How often a window is drawn on while `meanwhile` runs.
    pub fn count_draws(&self, window: u32, meanwhile: impl FnOnce()) -> Result<usize> {
        self.x.damage_query_version(1, 1)?.reply()?;
        let watch = self.x.generate_id()?;
        self.x.damage_create(watch, window, damage::ReportLevel::RAW_RECTANGLES)?.check()?;
        let reports = || -> Result<usize> {
            self.x.get_input_focus()?.reply()?;
            Ok(std::iter::from_fn(|| self.x.poll_for_event().ok()?).count())
        };
        // A new watch reports the whole window once.
        reports()?;
        meanwhile();
        let count = reports();
        self.x.damage_destroy(watch)?.check()?;
        count
    }

    fn ask_manager(&self, window: u32, request: &str, argument: u32) -> Result<()> {
        let atom = self.x.intern_atom(false, request.as_bytes())?.reply()?.atom;
        let event = xproto::ClientMessageEvent::new(32, window, atom, [argument, 0, 0, 0, 0]);
        let mask = xproto::EventMask::SUBSTRUCTURE_REDIRECT;
        Ok(self.x.send_event(false, self.root, mask, event)?.check()?)
    }

    fn fake(&self, event: u8, detail: u8, (x, y): Point) -> Result<()> {
        Ok(self.x.xtest_fake_input(event, detail, 0, self.root, x as i16, y as i16, 0)?.check()?)
    }

    fn root_property(&self, name: &str) -> Result<Vec<u32>> {
        let atom = self.x.intern_atom(false, name.as_bytes())?.reply()?.atom;
        let reply =
            self.x.get_property(false, self.root, atom, AtomEnum::WINDOW, 0, 64)?.reply()?;
        Ok(reply.value32().into_iter().flatten().collect())
    }
}
