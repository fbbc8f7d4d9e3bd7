//! Buttons: alone, in a row, and as a choice.

use crate::{Id, Picture, Text, TextLanguage};

/// A button, which sends its message when activated. It grows taller if its text must wrap.
#[derive(Clone, Debug, PartialEq)]
pub struct Button<M = ()> {
    /// The button's key.
    pub id: Id,
    /// The words on the button.
    pub text: String,
    /// What a screen reader calls the button; as a rule its text.
    pub name: String,
    /// The language of `text`.
    pub language: TextLanguage,
    /// Whether this is the page's one bright button.
    pub is_bright: bool,
    /// Whether the button is an answer to choose, which is higher and has a heading's size of text.
    pub is_answer: bool,
    /// Whether the button has turned out to be the right answer. Its ground is then in the right tone,
    /// and its text in the background's colour.
    pub is_right: bool,
    /// For a button of a choice, whether it is the chosen one. If set, it is a radio button.
    pub is_chosen: Option<bool>,
    /// Whether the button only keeps its place, since there is nothing for it to do now. It is
    /// dimmed, and its message must change nothing.
    pub is_unavailable: bool,
    /// A square picture before the text, which says the same to someone who can't read.
    pub sign: Option<Box<Picture>>,
    /// What the button sends when it is activated.
    pub message: M,
}

impl<M> Button<M> {
    /// An ordinary button.
    pub fn new(id: impl Into<Id>, text: String, message: M) -> Self {
        Self {
            id: id.into(),
            name: text.clone(),
            text,
            language: TextLanguage::OfPage,
            is_bright: false,
            is_answer: false,
            is_right: false,
            is_chosen: None,
            is_unavailable: false,
            sign: None,
            message,
        }
    }

    /// Makes this the page's bright button.
    pub fn bright(self) -> Self {
        Self { is_bright: true, ..self }
    }

    /// Gives the button a name for screen readers that is not its text.
    pub fn named(self, name: String) -> Self {
        Self { name, ..self }
    }

    /// Says which language the button's text is in.
    pub fn in_language(self, language: TextLanguage) -> Self {
        Self { language, ..self }
    }

    /// Makes this a radio button, which is chosen or not.
    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen: Some(is_chosen), ..self }
    }

    /// This button with its message wrapped in another.
    pub fn map<N>(self, wrap: fn(M) -> N) -> Button<N> {
        Button {
            id: self.id,
            text: self.text,
            name: self.name,
            language: self.language,
            is_bright: self.is_bright,
            is_answer: self.is_answer,
            is_right: self.is_right,
            is_chosen: self.is_chosen,
            is_unavailable: self.is_unavailable,
            sign: self.sign,
            message: wrap(self.message),
        }
    }

    /// These buttons with their messages wrapped in others.
    pub fn map_all<N>(buttons: Vec<Self>, wrap: fn(M) -> N) -> Vec<Button<N>> {
        buttons.into_iter().map(|button| button.map(wrap)).collect()
    }
}

/// Buttons side by side, on several lines if they must.
#[derive(Clone, Debug, PartialEq)]
pub struct Row<M = ()> {
    /// The row's key.
    pub id: Id,
    /// Texts at the start of the row, close under each other. If there are any, the buttons stand
    /// at the end, or under them if there is no room.
    pub lead: Vec<Text>,
    /// The row's buttons, in reading order.
    pub buttons: Vec<Button<M>>,
    /// Where the buttons stand on their line.
    pub align: Align,
}

/// Where the buttons of a row stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// The buttons stand at the start of the line.
    Start,
    /// The buttons stand in the middle of the line.
    Centre,
    /// Buttons stretch to fill the line: the bright one if there is one, and else all alike.
    Fill,
}

impl<M> Row<M> {
    /// A row with these buttons at the start of its line.
    pub fn new(id: impl Into<Id>, buttons: Vec<Button<M>>) -> Self {
        Self { id: id.into(), lead: Vec::new(), buttons, align: Align::Start }
    }

    /// One button on a line of its own.
    pub fn single(button: Button<M>) -> Self {
        Self::new(format!("{}-row", button.id), vec![button])
    }

    /// Puts the row's buttons in the middle of the line.
    pub fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    /// Stretches the row's buttons to fill the line.
    pub fn filling(self) -> Self {
        Self { align: Align::Fill, ..self }
    }

    /// Puts these texts before the row's buttons.
    pub fn led_by(self, lead: Vec<Text>) -> Self {
        Self { lead, ..self }
    }
}

/// A choice of one among several: a radio group whose buttons fill their lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice<M = ()> {
    /// The choice's key.
    pub id: Id,
    /// Names what is being chosen. It stands beside the buttons, or above them if there is no room.
    pub label: String,
    /// Whether the choice looks like tabs, which show no label. To a screen reader they are radio
    /// buttons too, as the docs promise.
    pub is_tabs: bool,
    /// The buttons to choose from, each with [`Button::is_chosen`] set.
    pub options: Vec<Button<M>>,
}

impl<M> Choice<M> {
    /// A choice with no options yet.
    pub fn new(id: impl Into<Id>, label: String) -> Self {
        Self { id: id.into(), label, is_tabs: false, options: Vec::new() }
    }

    /// Tabs, with no options yet.
    pub fn tabs(id: impl Into<Id>, label: String) -> Self {
        Self { is_tabs: true, ..Self::new(id, label) }
    }

    /// Adds an option, whose `key` need only be unique within this choice.
    pub fn add(&mut self, key: &str, text: String, is_chosen: bool, message: M) {
        let id = format!("{}-{key}", self.id);
        self.options.push(Button::new(id, text, message).chosen(is_chosen));
    }
}
