//! A line to type in.

use crate::{Button, Id};
use std::fmt;
use std::rc::Rc;

/// A labelled line of text, with the button that submits it beside or under it.
#[derive(Clone)]
pub struct Field<M = ()> {
    /// Its key.
    pub id: Id,
    /// Stands above it, and is its name.
    pub label: String,
    /// What has been typed. A shell reports each change as [`Event::Edit`](crate::Event::Edit).
    pub text: String,
    /// Whether a phone should offer its keyboard of digits.
    pub takes_number: bool,
    /// Enter in the field activates this too, except while an input method is composing.
    pub submit: Button<M>,
    on_edit: Rc<dyn Fn(String) -> M>,
}

impl Field {
    /// Longer than any name, and than any link to a challenge. A shell takes no more characters.
    pub const LONGEST: usize = 2000;
}

impl<M: 'static> Field<M> {
    /// A field whose changes become messages through `on_edit`.
    pub fn new(
        id: impl Into<Id>,
        label: String,
        text: &str,
        on_edit: fn(String) -> M,
        submit: Button<M>,
    ) -> Self {
        let (id, text, on_edit) = (id.into(), text.to_owned(), Rc::new(on_edit));
        Self { id, label, text, takes_number: false, submit, on_edit }
    }

    /// For a number.
    pub fn numeric(self) -> Self {
        Self { takes_number: true, ..self }
    }

    /// The message which says that the field now holds this text.
    pub fn edited(&self, text: String) -> M {
        (self.on_edit)(text)
    }

    pub(crate) fn map<N: 'static>(self, wrap: fn(M) -> N) -> Field<N> {
        let Self { id, label, text, takes_number, submit, on_edit } = self;
        let on_edit = Rc::new(move |text| wrap(on_edit(text)));
        Field { id, label, text, takes_number, submit: submit.map(wrap), on_edit }
    }
}

/// Fields are equal when they look the same. Functions can't be compared.
impl<M: PartialEq> PartialEq for Field<M> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
            && self.label == other.label
            && self.text == other.text
            && self.takes_number == other.takes_number
            && self.submit == other.submit
    }
}

impl<M> fmt::Debug for Field<M> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Field").field("id", &self.id).field("text", &self.text).finish()
    }
}
