//! Makes a photo of the picture in a file.

use afterglow_history::Cause;
use afterglow_history::photos::{
    Cut, MAX_PHOTO_FILE_MB, MAX_PHOTO_MEGAPIXELS, PHOTO_QUALITY, PHOTO_SIDE, Photo, PhotoFault,
    Square, is_cut_off,
};
use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x3;
use fast_image_resize::{ResizeOptions, Resizer};
use image::codecs::jpeg::JpegEncoder;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageReader, ImageResult, Limits, Pixel, RgbImage, Rgba,
};
use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

const MOST_PIXELS: u64 = MAX_PHOTO_MEGAPIXELS * 1_000_000;
/// The most bytes of a decoded picture: four to a pixel.
const MOST_DECODED: u64 = 4 * MOST_PIXELS;
/// A picture with a longer side is shrunk at once, since every further step copies it.
const LONGEST_WORKED_ON: u32 = 4096;
const TOO_LARGE: Cause = Cause::Photo(PhotoFault::TooLarge);

/// Whether this file is named or begins as a picture does. A pipe is not looked into.
pub fn is_picture(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut start = [0; 16];
    ["jpg", "jpeg", "png", "webp", "heic", "heif"].contains(&&*ending)
        || path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && image::guess_format(&start).is_ok_and(|format| format.reading_enabled())
}

/// Turns the picture in this file upright, and makes a photo of one square of it.
pub fn cut(path: &Path, square: Square) -> Result<Cut, Cause> {
    let (mut bytes, most) = (Vec::new(), MAX_PHOTO_FILE_MB * 1_000_000);
    if File::open(path)?.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(TOO_LARGE);
    }
    let unreadable = || Cause::Photo(PhotoFault::of_undecoded(&path.to_string_lossy()));
    if is_cut_off(&bytes) {
        return Err(unreadable());
    }
    let picture = match upright(bytes) {
        Ok(Some(picture)) => on_white(picture),
        Ok(None) | Err(ImageError::Limits(_)) => return Err(TOO_LARGE),
        Err(_) => return Err(unreadable()),
    };
    let size = [picture.width(), picture.height()];
    let [left, top, side] = square.within(size);
    let longest = size[0].max(size[1]);
    let whole_size = size.map(|length| (length * longest.min(PHOTO_SIDE)).div_ceil(longest));
    let photo = photo_of(&picture, [left, top, side, side], [side.min(PHOTO_SIDE); 2]);
    let whole = photo_of(&picture, [0, 0, size[0], size[1]], whole_size);
    let (photo, whole) = photo.zip(whole).ok_or_else(unreadable)?;
    Ok(Cut { photo, whole, size })
}

/// The picture in these bytes; `None` if it claims too many pixels.
fn upright(bytes: Vec<u8>) -> ImageResult<Option<DynamicImage>> {
    let (mut reader, mut limits) =
        (ImageReader::new(Cursor::new(bytes)).with_guessed_format()?, Limits::default());
    limits.max_alloc = Some(MOST_DECODED);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS || decoder.total_bytes() > MOST_DECODED {
        return Ok(None);
    }
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if width.max(height) > LONGEST_WORKED_ON {
        picture = picture.thumbnail(LONGEST_WORKED_ON, LONGEST_WORKED_ON);
    }
    picture.apply_orientation(orientation);
    Ok(Some(picture))
}

/// A JPEG has no transparency.
fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.has_alpha() {
        return picture.into_rgb8();
    }
    let mut pixels = picture.into_rgba8();
    for pixel in pixels.pixels_mut() {
        let own = std::mem::replace(pixel, Rgba([u8::MAX; 4]));
        pixel.blend(&own);
    }
    DynamicImage::from(pixels).into_rgb8()
}

/// A part of the picture, given by its left, top, width and height, at a new size. Only the pixels
/// are written, so no place, date or other metadata is kept.
fn photo_of(picture: &RgbImage, part: [u32; 4], [width, height]: [u32; 2]) -> Option<Photo> {
    let source =
        TypedImageRef::<U8x3>::from_buffer(picture.width(), picture.height(), picture).ok()?;
    let mut resized = RgbImage::new(width, height);
    let mut target = TypedImage::from_buffer(width, height, &mut resized).ok()?;
    let [left, top, across, down] = part.map(f64::from);
    let options = ResizeOptions::new().crop(left, top, across, down);
    Resizer::new().resize_typed(&source, &mut target, &options).ok()?;
    let mut bytes = Vec::new();
    resized.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, PHOTO_QUALITY)).ok()?;
    Photo::new(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::{ImageEncoder, ImageFormat, Rgb, RgbaImage};

    fn cut_of(name: &str, bytes: &[u8], square: Square) -> Result<Cut, Cause> {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(name), bytes).unwrap();
        cut(&folder.path().join(name), square)
    }

    fn pixels(cut: &Cut) -> RgbImage {
        image::load_from_memory(cut.photo.jpeg()).unwrap().into_rgb8()
    }

    /// A black JPEG of 96 by 64 pixels, whose top left quarter is white as it is stored.
    fn jpeg(orientation: u8) -> Vec<u8> {
        let picture =
            RgbImage::from_fn(96, 64, |x, y| Rgb([if x < 48 && y < 32 { 255 } else { 0 }; 3]));
        let exif = [
            b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0",
            &[orientation][..],
            &[0; 7],
            b"a place",
        ];
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder.set_exif_metadata(exif.concat()).unwrap();
        picture.write_with_encoder(encoder).unwrap();
        bytes
    }

    #[test]
    fn every_orientation_is_turned_upright_and_no_metadata_is_kept() {
        let white_corners =
            [(8, 8), (56, 8), (56, 56), (8, 56), (8, 8), (56, 8), (56, 56), (8, 56)];
        for (orientation, white) in (1..).zip(white_corners) {
            let cut = cut_of("a.jpg", &jpeg(orientation), Square::USUAL).unwrap();
            assert_eq!(cut.size, if orientation < 5 { [96, 64] } else { [64, 96] });
            for &(x, y) in &white_corners[..4] {
                assert_eq!(pixels(&cut)[(x, y)][0] > 128, (x, y) == white, "{orientation}");
            }
            assert!(!cut.photo.jpeg().windows(4).any(|four| four == b"Exif" || four == b"plac"));
        }
    }

    #[test]
    fn only_the_chosen_square_is_kept() {
        let photo =
            pixels(&cut_of("a.jpg", &jpeg(1), Square { size: 0.25, middle: [0.0; 2] }).unwrap());
        assert!(photo.dimensions() == (16, 16) && photo.pixels().all(|pixel| pixel[0] > 240));
    }

    #[test]
    fn a_picture_of_any_shape_is_shrunk_and_never_enlarged() {
        for (size, side, whole) in
            [((1, 1), 1, (1, 1)), ((5000, 1), 1, (640, 1)), ((700, 1400), 640, (320, 640))]
        {
            let mut bytes = Cursor::new(Vec::new());
            RgbImage::new(size.0, size.1).write_to(&mut bytes, ImageFormat::Png).unwrap();
            let cut = cut_of("a.png", bytes.get_ref(), Square::USUAL).unwrap();
            assert_eq!(pixels(&cut).dimensions(), (side, side));
            let shown = image::load_from_memory(cut.whole.jpeg()).unwrap();
            assert_eq!((shown.width(), shown.height()), whole);
        }
    }

    #[test]
    fn what_is_transparent_becomes_white() {
        for format in [ImageFormat::Png, ImageFormat::WebP] {
            let mut bytes = Cursor::new(Vec::new());
            RgbaImage::new(20, 30).write_to(&mut bytes, format).unwrap();
            let cut = cut_of("no ending", bytes.get_ref(), Square::USUAL).unwrap();
            assert!(pixels(&cut).pixels().all(|pixel| pixel[1] > 250));
            let half = &bytes.get_ref()[..bytes.get_ref().len() / 2];
            assert_eq!(
                cut_of("half", half, Square::USUAL),
                Err(Cause::Photo(PhotoFault::Unreadable))
            );
        }
    }

    #[test]
    fn a_file_that_gives_no_photo_is_refused_with_its_fault() {
        let (whole, mut enormous) = (jpeg(1), jpeg(1));
        let frame = whole.windows(2).position(|two| two == [0xff, 0xc0]).unwrap();
        enormous[frame + 5..frame + 9].fill(0xf0);
        for (name, bytes, fault) in [
            ("list.jpg", &b"dog = chien"[..], PhotoFault::Unreadable),
            ("empty.png", b"", PhotoFault::Unreadable),
            ("cut.jpg", &whole[..whole.len() - 20], PhotoFault::Unreadable),
            ("phone.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0", PhotoFault::Heic),
            ("enormous.jpg", &enormous, PhotoFault::TooLarge),
        ] {
            assert_eq!(cut_of(name, bytes, Square::USUAL), Err(Cause::Photo(fault)), "{name}");
        }
    }
}
