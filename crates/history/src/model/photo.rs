//! A player's own photos. A pair names its photo by a reference on its front, and has the photo's name
//! on its back, or else the reference again. The bytes are stored apart, and once.

use super::cards::{MAX_PAIRS, Pair};
use crate::text::card::{self, PHOTO_MARK};
use crate::text::jpeg;
use crate::{Cards, Deck, name};
use sha2::{Digest, Sha256};
use std::fmt;
use std::sync::Arc;

/// The most pixels along a side of a stored photo.
pub const PHOTO_SIDE: u32 = 640;
/// The quality of a stored photo's JPEG, out of 100.
pub const PHOTO_QUALITY: u8 = 85;
/// The most photos that can be added to a deck.
pub const MAX_PHOTOS: usize = 200;
/// The largest file that a photo is made from, in megabytes.
pub const MAX_PHOTO_FILE_MB: u64 = 50;
/// The most pixels in a file that a photo is made from, in millions.
pub const MAX_PHOTO_MEGAPIXELS: u64 = 50;
/// The most bytes of a stored photo. Pure noise takes about half as many.
const MOST_BYTES: usize = 1_000_000;
/// Stands for a photo where there can only be text.
const PHOTO_SIGN: &str = "📷";
const ID_DIGITS: usize = 32;

/// Tells a photo from every other: the start of the SHA-256 of its bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PhotoId(pub u128);

/// A JPEG that keeps to the limits of a stored photo.
#[derive(Clone, Debug, PartialEq)]
pub struct Photo {
    id: PhotoId,
    jpeg: Arc<[u8]>,
}

/// The square of an upright picture that becomes a photo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    /// The square's side, as a share of the picture's shorter side.
    pub size: f32,
    /// The square's middle, as shares of the picture's width and height.
    pub middle: [f32; 2],
}

/// What a platform makes of a picture's file.
#[derive(Clone, Debug, PartialEq)]
pub struct Cut {
    /// The square, as it is to be stored.
    pub photo: Photo,
    /// The whole picture, to choose another square from. It is never stored.
    pub whole: Photo,
    /// The width and the height of the upright picture, in pixels.
    pub size: [u32; 2],
}

/// Why a file gave no photo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhotoFault {
    /// The file is no picture of a kind that can be read here, or it is cut off.
    Unreadable,
    /// The file is a HEIC, which can't be read here.
    Heic,
    /// The browser guards against fingerprinting by scrambling every picture that a page makes.
    Scrambled,
    /// The file has too many bytes or pixels.
    TooLarge,
    /// The deck has as many photos as it may have.
    TooMany,
}

impl PhotoFault {
    /// The fault of a file with this name that could not be decoded.
    pub fn of_undecoded(file: &str) -> Self {
        let file = file.to_lowercase();
        if file.ends_with(".heic") || file.ends_with(".heif") {
            Self::Heic
        } else {
            Self::Unreadable
        }
    }
}

impl PhotoId {
    /// The photo that this side of a pair stands for, unless the side is a text.
    pub fn of_side(side: &str) -> Option<Self> {
        Self::parse(side.strip_prefix(PHOTO_MARK)?)
    }

    /// Reads an id as it is displayed.
    pub fn parse(digits: &str) -> Option<Self> {
        u128::from_str_radix(digits, 16).ok().filter(|_| digits.len() == ID_DIGITS).map(Self)
    }

    /// Every photo that is named anywhere in this text.
    pub(crate) fn all_in(text: &str) -> impl Iterator<Item = Self> {
        text.split(PHOTO_MARK).skip(1).filter_map(|rest| Self::parse(rest.get(..ID_DIGITS)?))
    }

    /// The pair of this photo with a name as it was typed, which may be empty.
    pub fn pair(self, typed_name: &str) -> Pair {
        let (reference, name) = (format!("{PHOTO_MARK}{self}"), card::tidy(typed_name));
        [reference.clone(), if name::is_visible(&name) { name } else { reference }]
    }
}

impl fmt::Display for PhotoId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:0ID_DIGITS$x}", self.0)
    }
}

impl Photo {
    /// The photo with these bytes; `None` unless they are a whole JPEG within the limits.
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        if bytes.len() > MOST_BYTES
            || jpeg::longer_side(&bytes)? > PHOTO_SIDE
            || jpeg::is_cut_off(&bytes)
        {
            return None;
        }
        let id = PhotoId(u128::from_be_bytes(*Sha256::digest(&bytes).first_chunk()?));
        Some(Self { id, jpeg: bytes.into() })
    }

    /// The photo that a store has under this id; `None` if its bytes are damaged.
    pub fn from_store(id: PhotoId, bytes: Vec<u8>) -> Option<Self> {
        Self::new(bytes).filter(|photo| photo.id == id)
    }

    /// The id by which pairs name the photo.
    pub fn id(&self) -> PhotoId {
        self.id
    }

    /// The photo's bytes.
    pub fn jpeg(&self) -> &Arc<[u8]> {
        &self.jpeg
    }
}

impl Square {
    /// The largest square in the picture's middle.
    pub const USUAL: Self = Self { size: 1.0, middle: [0.5; 2] };

    /// The square's left edge, top edge and side in a picture of this width and height, which it never
    /// leaves.
    pub fn within(self, [width, height]: [u32; 2]) -> [u32; 3] {
        let shorter = width.min(height);
        let side = ((shorter as f32 * self.size).round() as u32).max(1).min(shorter);
        let start = |length: u32, middle: f32| {
            ((length as f32 * middle - side as f32 / 2.0).round() as u32).min(length - side)
        };
        [start(width, self.middle[0]), start(height, self.middle[1]), side]
    }
}

/// This pair's photo, if it has one.
pub fn photo_of([front, _]: &Pair) -> Option<PhotoId> {
    PhotoId::of_side(front)
}

/// The name of the photo in this pair, if it has been given one.
pub fn name_of_photo([front, back]: &Pair) -> Option<&str> {
    (front != back).then_some(back)
}

/// A side of a pair where there can only be text: its words, or the sign that stands for a photo.
pub fn as_text(side: &str) -> &str {
    if PhotoId::of_side(side).is_some() { PHOTO_SIGN } else { side }
}

impl Deck {
    /// Whether there is no room in the deck for this photo.
    pub fn is_too_full_for(&self, photo: PhotoId) -> bool {
        self.photos().all(|own| own != photo)
            && (self.photos().count() >= MAX_PHOTOS || self.count() >= MAX_PAIRS)
    }

    /// The deck's photos, in its order.
    pub fn photos(&self) -> impl Iterator<Item = PhotoId> {
        self.pairs().filter_map(|(_, pair)| photo_of(pair))
    }

    /// Whether any pair of the deck has a photo.
    pub fn has_photos(&self) -> bool {
        self.photos().next().is_some()
    }

    /// Whether any photo of the deck has been given a name.
    pub fn has_named_photos(&self) -> bool {
        self.pairs().any(|(_, pair)| photo_of(pair).and(name_of_photo(pair)).is_some())
    }

    /// Adds a photo with a name that may be empty, unless the deck has it. A photo that was there
    /// without a name gets this one.
    pub fn add_photo(&mut self, photo: PhotoId, name: &str, now_ms: i64) {
        let known = self.pairs().find(|(_, pair)| photo_of(pair) == Some(photo));
        match known.map(|(id, pair)| (id, name_of_photo(pair).is_some())) {
            Some((_, true)) => {}
            Some((id, false)) => self.correct(id, Some(photo.pair(name)), now_ms),
            None => self.add(&[photo.pair(name)], now_ms),
        }
    }
}

impl Cards {
    /// Whether any of these pairs has a photo.
    pub fn has_photos(&self) -> bool {
        self.pairs.iter().any(|pair| photo_of(pair).is_some())
    }
}
