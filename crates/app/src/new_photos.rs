//! Photos on their way from the player's files into a deck.

use crate::{PickedFile, Platform, Request};
use afterglow_history::photos::{Cut, MAX_PHOTOS, PhotoFault, Square};
use afterglow_history::{Cause, Problem};
use std::collections::VecDeque;
use std::rc::Rc;

/// The photos that are being added. The platform cuts one file at a time, so that memory stays low and
/// the work can be stopped.
pub struct NewPhotos {
    platform: Rc<dyn Platform>,
    /// The photos that are ready, in the order of their files.
    pub ready: Vec<NewPhoto>,
    /// The files that gave no photo, each with the reason.
    pub refused: Vec<Problem>,
    /// The files that have yet to be cut. The first is with the platform, if that is cutting.
    waiting: VecDeque<(PickedFile, Square)>,
    is_cutting: bool,
}

/// A photo that is not in a deck yet.
pub struct NewPhoto {
    file: PickedFile,
    /// What was made of the file.
    pub cut: Cut,
    /// The square that was chosen.
    pub square: Square,
    /// The name as it was typed, which may be empty.
    pub name: String,
}

impl NewPhotos {
    pub(crate) fn new(platform: Rc<dyn Platform>) -> Self {
        Self {
            platform,
            ready: Vec::new(),
            refused: Vec::new(),
            waiting: VecDeque::new(),
            is_cutting: false,
        }
    }

    /// How many files have yet to be cut.
    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    /// Leaves out the files that have not been cut.
    pub fn stop(&mut self) {
        self.waiting.clear();
    }

    /// Forgets every file.
    pub fn clear(&mut self) {
        self.stop();
        self.ready.clear();
        self.refused.clear();
    }

    /// Has the photo at this place cut anew from its file, if its square is another.
    pub fn choose_square(&mut self, place: usize, square: Square) {
        if let Some(photo) = self.ready.get(place).filter(|photo| photo.square != square) {
            self.waiting.push_back((photo.file.clone(), square));
            self.cut_next();
        }
    }

    /// Leaves out the photo at this place.
    pub fn remove(&mut self, place: usize) {
        let removed = self.ready.remove(place);
        self.waiting.retain(|(file, _)| *file != removed.file);
    }

    pub(crate) fn take_files(&mut self, files: Vec<PickedFile>) {
        self.refused.clear();
        for file in files {
            if self.ready.len() + self.waiting.len() >= MAX_PHOTOS {
                self.refused.push(Cause::Photo(PhotoFault::TooMany).at(file.name));
            } else if self.ready.iter().all(|photo| photo.file != file) {
                self.waiting.push_back((file, Square::USUAL));
            }
        }
        self.cut_next();
    }

    pub(crate) fn take_cut(&mut self, file: PickedFile, square: Square, cut: Result<Cut, Cause>) {
        self.is_cutting = false;
        // The answer may be for work that was stopped.
        if self.waiting.pop_front_if(|(own, wanted)| *own == file && *wanted == square).is_some() {
            let is_there = |cut: &Cut| self.ready.iter().any(|it| it.cut.photo == cut.photo);
            match (cut, self.ready.iter().position(|photo| photo.file == file)) {
                (Ok(cut), Some(place)) => {
                    (self.ready[place].cut, self.ready[place].square) = (cut, square)
                }
                (Ok(cut), None) if is_there(&cut) => {}
                (Ok(cut), None) => {
                    self.ready.push(NewPhoto { file, cut, square, name: String::new() })
                }
                (Err(cause), _) => self.refused.push(cause.at(file.name)),
            }
        }
        self.cut_next();
    }

    fn cut_next(&mut self) {
        if let Some((file, square)) = self.waiting.front().filter(|_| !self.is_cutting) {
            self.is_cutting = true;
            self.platform.request(Request::CutPhoto(file.clone(), *square));
        }
    }
}
