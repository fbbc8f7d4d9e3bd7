//! Photos as a shape, and the pixels of those that were shown lately.

use super::primitive::SharedPixels;
use afterglow_history::photos::PHOTO_SIDE;
use egui::mutex::Mutex;
use egui::{Context, Id, PaintCallback, Rect, Shape};
use image::{DynamicImage, ImageFormat, ImageReader, Limits};
use std::collections::VecDeque;
use std::io::Cursor;
use std::sync::{Arc, OnceLock};
use vello_cpu::Pixmap;

/// So many photos are kept decoded, at about 2 MB each. A window shows fewer at once.
const MOST_KEPT: usize = 64;
/// How many sizes of a photo are kept, each half as wide as the one before.
const SIZES: usize = 4;

/// A photo's pixels in each size, the largest first. There are none if it can't be decoded.
type Sizes = Arc<OnceLock<Vec<SharedPixels>>>;

/// The photos that were shown lately, the latest first.
#[derive(Clone, Default)]
pub struct DecodedPhotos(Arc<Mutex<VecDeque<(u128, Sizes)>>>);

/// A photo in its place. Give it to [`egui::Painter::add`], like any shape.
pub struct PlacedPhoto {
    pub pixels: SharedPixels,
    /// Where the whole photo lies.
    pub whole: Rect,
    /// The part of that which shows.
    pub rect: Rect,
    pub corner_radius: f32,
}

impl DecodedPhotos {
    /// The photos of this context's window.
    pub fn of(ctx: &Context) -> Self {
        ctx.data_mut(|data| data.get_temp_mut_or_default::<Self>(Id::NULL).clone())
    }

    /// Decodes a photo on another thread, unless that has been done.
    pub fn prepare(&self, key: u128, jpeg: &Arc<[u8]>) {
        if let (sizes, true) = self.entry(key) {
            let jpeg = Arc::clone(jpeg);
            std::thread::spawn(move || _ = sizes.get_or_init(|| decoded(&jpeg)));
        }
    }

    /// The smallest size of a photo that is as high as this many pixels, or else its largest.
    pub fn pixels(&self, key: u128, jpeg: &[u8], height: f32) -> Option<SharedPixels> {
        let (sizes, _) = self.entry(key);
        let sizes = sizes.get_or_init(|| decoded(jpeg));
        sizes
            .iter()
            .rfind(|pixels| f32::from(pixels.0.height()) >= height)
            .or(sizes.first())
            .cloned()
    }

    /// The place of a photo's pixels, and whether it is new.
    fn entry(&self, key: u128) -> (Sizes, bool) {
        let mut kept = self.0.lock();
        let known =
            kept.iter().position(|(own, _)| *own == key).and_then(|place| kept.remove(place));
        let is_new = known.is_none();
        let (_, sizes) = known.unwrap_or_default();
        kept.push_front((key, Arc::clone(&sizes)));
        kept.truncate(MOST_KEPT);
        (sizes, is_new)
    }
}

impl From<PlacedPhoto> for Shape {
    fn from(photo: PlacedPhoto) -> Self {
        Self::Callback(PaintCallback { rect: photo.rect, callback: Arc::new(photo) })
    }
}

fn decoded(jpeg: &[u8]) -> Vec<SharedPixels> {
    let (mut reader, mut limits) =
        (ImageReader::with_format(Cursor::new(jpeg), ImageFormat::Jpeg), Limits::default());
    (limits.max_image_width, limits.max_image_height) = (Some(PHOTO_SIDE), Some(PHOTO_SIDE));
    reader.limits(limits);
    let halved = |it: &DynamicImage| {
        Some(it.thumbnail_exact(it.width().div_ceil(2), it.height().div_ceil(2)))
    };
    std::iter::successors(reader.decode().ok(), halved).take(SIZES).map(blue_first).collect()
}

/// The brush takes every colour with red and blue exchanged.
fn blue_first(picture: DynamicImage) -> SharedPixels {
    let mut pixmap = Pixmap::new(picture.width() as u16, picture.height() as u16);
    let (targets, _) = pixmap.data_as_u8_slice_mut().as_chunks_mut();
    for (target, &[red, green, blue]) in targets.iter_mut().zip(picture.into_rgb8().as_chunks().0) {
        *target = [blue, green, red, u8::MAX];
    }
    SharedPixels(Arc::new(pixmap))
}
