//! Photos: reading a stored one, and having the browser cut new ones from a player's files.

use super::Store;
use super::errors::{cause, problem};
use crate::host::{self, File};
use afterglow_app::{PickedFile, Reply, Transfer};
use afterglow_history::photos::{
    Cut, MAX_PHOTO_FILE_MB, MAX_PHOTO_MEGAPIXELS, PHOTO_QUALITY, PHOTO_SIDE, Photo, PhotoFault,
    PhotoId, Square, is_cut_off,
};
use afterglow_history::{Cause, Problem};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};

const TOO_LARGE: Cause = Cause::Photo(PhotoFault::TooLarge);

impl Store {
    /// The bytes of a stored photo, which are empty if it is gone.
    pub(super) async fn photo_bytes(&self, id: PhotoId) -> Result<Vec<u8>, Problem> {
        Ok(bytes(self.history.photo(&id.to_string()).await.map_err(problem)?))
    }

    /// A file's handle is its place among all that were picked.
    pub(super) async fn pick_photos(&self) -> Reply {
        let picked = |file: JsValue| {
            let (file, mut all) = (file.unchecked_into::<File>(), self.picked.borrow_mut());
            let picked = PickedFile { name: file.name(), handle: all.len().to_string().into() };
            all.push(file);
            picked
        };
        let files = Vec::from_iter(host::pick_files(true, "image/*").await.into_iter().map(picked));
        if files.is_empty() {
            Reply::Transfer(Transfer::Cancelled)
        } else {
            Reply::PhotosPicked(files)
        }
    }

    pub(super) async fn cut_photo(
        &self,
        picked: &PickedFile,
        square: Square,
    ) -> Result<Cut, Cause> {
        let place = picked.handle.to_str().and_then(|handle| handle.parse::<usize>().ok());
        let file = self.picked.borrow()[place.ok_or(Cause::Missing)?].clone();
        if file.size() > MAX_PHOTO_FILE_MB as f64 * 1e6 {
            return Err(TOO_LARGE);
        }
        let unreadable = || Cause::Photo(PhotoFault::of_undecoded(&picked.name));
        if is_cut_off(&host::bytes_of(&file).await.map_err(|error| cause(&error))?.to_vec()) {
            return Err(unreadable());
        }
        let size = host::size_of_picture(&file).await.map_err(|_| unreadable())?;
        let size = [0, 1].map(|index| size.get_index(index));
        if u64::from(size[0]) * u64::from(size[1]) > MAX_PHOTO_MEGAPIXELS * 1_000_000 {
            return Err(TOO_LARGE);
        }
        let quality = f32::from(PHOTO_QUALITY) / 100.0;
        let jpegs = host::cut_picture(&file, square.within(size).into(), PHOTO_SIDE, quality).await;
        let jpegs = jpegs.map_err(|_| unreadable())?;
        if jpegs.length() == 0 {
            return Err(Cause::Photo(PhotoFault::Scrambled));
        }
        let [photo, whole] = [0, 1].map(|index| Photo::new(bytes(jpegs.get(index))));
        let (photo, whole) = photo.zip(whole).ok_or_else(unreadable)?;
        Ok(Cut { photo, whole, size })
    }
}

/// A JavaScript value as bytes, which are empty if the value is of another type.
fn bytes(value: JsValue) -> Vec<u8> {
    value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}
