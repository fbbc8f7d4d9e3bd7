//! What the screen that takes a list remembers, and what can be asked of it.

use crate::parts::{Memo, Pager, Refusal};
use afterglow_app::Draft;
use afterglow_history::Id;
use afterglow_history::cards::{List, ListFault, Split};

/// The places of the title and of the list among a [`Draft`]'s fields.
pub const TITLE: usize = 0;
pub const LIST: usize = 1;

pub struct AddWords {
    /// The deck that the words go into; `None` for a new one.
    pub(super) deck: Option<Id>,
    pub(super) draft: Draft,
    /// The draft's list as it is read. The key counts the changes to the list and to its choices.
    pub(super) list: Memo<Option<Result<List, ListFault>>, u32>,
    pub(super) changes: u32,
    /// What was typed before a file took its place.
    pub(super) replaced: Option<Draft>,
    pub(super) shows_splits: bool,
    pub(super) pager: Pager,
    pub(super) refusal: Refusal<Refused>,
}

#[derive(Clone, Copy)]
pub enum Refused {
    List(ListFault),
    /// The text is a backup or a deck's file, and no list.
    Backup,
    NoPairs,
    SplitNotChosen,
    LongTitle,
}

#[derive(Clone)]
pub enum Message {
    Back,
    Title(String),
    List(String),
    /// Text was pasted while no field had the focus.
    Pasted(String),
    OpenFile,
    /// Brings back what was typed before a file was opened.
    Undo,
    OfferSplits,
    Split(Split),
    /// The button over this column was pressed.
    Column(usize),
    /// The row with this key is to be taken out, or put back.
    Switch(String),
    Turn(Pager),
    Add,
}

impl AddWords {
    /// The list, unless it was refused.
    pub(super) fn list(&self) -> Option<&List> {
        self.list.as_ref()?.as_ref().ok()
    }
}
