//! Gets the painter's pixels onto the screen.

use crate::paint::{Area, Frame, Painter};
use softbuffer::{SoftBufferError, Surface};
use std::num::NonZeroU32;
use std::rc::Rc;
use winit::window::Window;

pub struct Canvas {
    surface: Surface<Rc<Window>, Rc<Window>>,
    painter: Painter,
    /// Whether the system has lost what the window showed, and needs all of it again.
    is_exposed: bool,
}

impl Canvas {
    pub fn new(window: &Rc<Window>) -> Result<Self, SoftBufferError> {
        let display = softbuffer::Context::new(Rc::clone(window))?;
        let surface = Surface::new(&display, Rc::clone(window))?;
        Ok(Self { surface, painter: Painter::default(), is_exposed: true })
    }

    pub fn expose(&mut self) {
        self.is_exposed = true;
    }

    /// Sends the system what has changed, and nothing if nothing has.
    pub fn show(&mut self, frame: &Frame) -> Result<(), SoftBufferError> {
        let (Some(width), Some(height)) = (non_zero(frame.width), non_zero(frame.height)) else {
            return Ok(());
        };
        self.painter.set_frame(frame);
        if !self.is_exposed && !self.painter.has_changes() {
            return Ok(());
        }
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        let age = buffer.age();
        let changed = self.painter.paint(&mut buffer, age);
        if std::mem::take(&mut self.is_exposed) {
            buffer.present()
        } else {
            buffer.present_with_damage(&Vec::from_iter(changed.into_iter().filter_map(damage)))
        }
    }
}

fn damage(area: Area) -> Option<softbuffer::Rect> {
    Some(softbuffer::Rect {
        x: area.left.into(),
        y: area.top.into(),
        width: non_zero(area.width)?,
        height: non_zero(area.height)?,
    })
}

fn non_zero(length: u16) -> Option<NonZeroU32> {
    NonZeroU32::new(length.into())
}
