//! A line to type in.

use crate::{Button, Id, TextLanguage};
use std::fmt;
use std::rc::Rc;

/// A labelled place for text, as a rule with the button that submits it beside or under it.
#[derive(Clone)]
pub struct Field<M = ()> {
    /// The field's key.
    pub id: Id,
    /// The words above the field, which are also its name for a screen reader.
    pub label: String,
    /// What has been typed. A shell reports each change as [`Event::Edit`](crate::Event::Edit).
    pub text: String,
    /// The language of `text`, which is unknown unless a screen names it.
    pub language: TextLanguage,
    /// What the field is for.
    pub kind: FieldKind,
    /// The button that stands with the field, and submits it.
    pub submit: Option<Button<M>>,
    /// The key of the button that Enter activates in a field of one line, except while an input method
    /// is composing.
    pub on_enter: Option<Id>,
    on_edit: Rc<dyn Fn(String) -> M>,
}

/// What a field is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldKind {
    /// One line of text. A shell sets no limit: the screen refuses in words what is too long.
    Line,
    /// The answer to a question, whose label only a screen reader gets. A phone's keyboard offers no
    /// capitals or words of its own, and stays up while buttons are pressed.
    Answer,
    /// A number, for which a phone offers its keyboard of digits.
    Number,
    /// Pasted text of any length, of which four lines show.
    Lines,
    /// A list that is edited, of which eight lines show.
    List,
}

impl FieldKind {
    /// How many lines of text a field of this kind shows.
    pub fn lines(self) -> u8 {
        match self {
            Self::Line | Self::Answer | Self::Number => 1,
            Self::Lines => 4,
            Self::List => 8,
        }
    }
}

impl<M: 'static> Field<M> {
    /// A field whose changes become messages through `on_edit`.
    pub fn new(
        id: impl Into<Id>,
        label: String,
        text: &str,
        on_edit: impl Fn(String) -> M + 'static,
        submit: impl Into<Option<Button<M>>>,
    ) -> Self {
        let (id, submit, on_edit) = (id.into(), submit.into(), Rc::new(on_edit));
        let (text, language) = (text.to_owned(), TextLanguage::Unknown);
        let on_enter = submit.as_ref().map(|button: &Button<M>| button.id.clone());
        Self { id, label, text, language, kind: FieldKind::Line, submit, on_enter, on_edit }
    }

    /// Makes this a field of the given kind, instead of one for a line of text.
    pub fn of_kind(self, kind: FieldKind) -> Self {
        Self { kind, ..self }
    }

    /// Lets Enter activate the button with this key, which stands elsewhere on the page.
    pub fn submitted_by(self, button: impl Into<Id>) -> Self {
        Self { on_enter: Some(button.into()), ..self }
    }

    /// Says which language the field's text is in.
    pub fn in_language(self, language: TextLanguage) -> Self {
        Self { language, ..self }
    }

    /// The message which says that the field now holds this text.
    pub fn edited(&self, text: String) -> M {
        (self.on_edit)(text)
    }

    pub(crate) fn map<N: 'static>(self, wrap: fn(M) -> N) -> Field<N> {
        let Self { id, label, text, language, kind, submit, on_enter, on_edit } = self;
        let (submit, on_edit) =
            (submit.map(|it| it.map(wrap)), Rc::new(move |text| wrap(on_edit(text))));
        Field { id, label, text, language, kind, submit, on_enter, on_edit }
    }
}

/// Fields are equal when they look the same. Functions can't be compared.
impl<M: PartialEq> PartialEq for Field<M> {
    fn eq(&self, other: &Self) -> bool {
        let (Self { id, label, text, language, kind, submit, .. }, it) = (self, other);
        (id, label, text, language, kind, submit)
            == (&it.id, &it.label, &it.text, &it.language, &it.kind, &it.submit)
            && self.on_enter == it.on_enter
    }
}

impl<M> fmt::Debug for Field<M> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Field").field("id", &self.id).field("text", &self.text).finish()
    }
}
