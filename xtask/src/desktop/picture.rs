//! Finding things in a screenshot by their colour.

/// The colour of the button that a screen suggests.
pub const ACCENT: u32 = 0xffd27a;
/// The colour of any other button.
pub const BUTTON: u32 = 0x2c3148;
/// The colour of a card or an entry.
pub const PANEL: u32 = 0x1f2333;
/// The colour of a cell of Shapes.
pub const CELL: u32 = 0xf4efe4;

/// A pixel's distances from the screen's left and top edges.
pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

#[derive(PartialEq)]
pub struct Picture {
    pub area: Area,
    /// Blue, green, red and a spare byte, row by row.
    bytes: Vec<u8>,
}

impl Area {
    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of the width and the height.
    pub fn at(self, across: f32, down: f32) -> Point {
        (
            self.left + (self.width as f32 * across) as i32,
            self.top + (self.height as f32 * down) as i32,
        )
    }
}

impl Picture {
    pub fn new(area: Area, bytes: Vec<u8>) -> Self {
        Self { area, bytes }
    }

    /// The colour, as `0xrrggbb`.
    pub fn at(&self, (x, y): Point) -> u32 {
        self.colour(((y - self.area.top) * self.area.width + x - self.area.left) as usize)
    }

    /// How many different colours there are.
    pub fn colours(&self) -> usize {
        (0..self.bytes.len() / 4)
            .map(|index| self.colour(index))
            .collect::<std::collections::BTreeSet<_>>()
            .len()
    }

    /// The bounds of each solid patch of this colour that is at least `side` each way, in reading
    /// order. A mere outline is no patch.
    pub fn patches(&self, colour: u32, side: i32) -> Vec<Area> {
        let width = self.area.width;
        let mut unseen: Vec<bool> =
            (0..self.bytes.len() / 4).map(|index| self.colour(index) == colour).collect();
        let mut patches = Vec::new();
        for first in 0..unseen.len() {
            if !std::mem::take(&mut unseen[first]) {
                continue;
            }
            let (mut left, mut right, top, mut bottom, mut filled) =
                (width, 0, first as i32 / width, 0, 0);
            let mut pending = vec![first as i32];
            while let Some(index) = pending.pop() {
                (left, right, bottom) =
                    (left.min(index % width), right.max(index % width), bottom.max(index / width));
                filled += 1;
                let neighbours = [index - 1, index + 1, index - width, index + width].into_iter();
                pending.extend(
                    neighbours
                        .filter(|&next| unseen.get_mut(next as usize).is_some_and(std::mem::take)),
                );
            }
            let patch = Area {
                left: self.area.left + left,
                top: self.area.top + top,
                width: right - left + 1,
                height: bottom - top + 1,
            };
            if patch.width.min(patch.height) >= side && 2 * filled > patch.width * patch.height {
                patches.push(patch);
            }
        }
        patches
    }

    fn colour(&self, index: usize) -> u32 {
        u32::from_le_bytes([
            self.bytes[4 * index],
            self.bytes[4 * index + 1],
            self.bytes[4 * index + 2],
            0,
        ])
    }
}
