//! What a control sends.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

/// A value of a screen's own type of message, which only that screen reads again.
///
/// Parts could be generic over that type instead, but then the site would download all their code
/// once for each screen.
#[derive(Clone)]
pub struct AnyMessage(Rc<dyn Any>);

impl AnyMessage {
    /// Hides a message's type.
    pub fn new(message: impl Any) -> Self {
        Self(Rc::new(message))
    }

    /// The message, if it is of this type.
    pub fn get<M: Any + Clone>(&self) -> Option<M> {
        self.0.downcast_ref().cloned()
    }
}

/// Messages don't show, so they make no two pages differ.
impl PartialEq for AnyMessage {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for AnyMessage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("AnyMessage")
    }
}

/// Puts the messages of a piece of a screen into one of the screen's own.
#[derive(Clone)]
pub(crate) struct Wrapper(Rc<dyn Fn(&mut AnyMessage)>);

impl Wrapper {
    /// A message of any other type than `M` is a mistake. It stays as it is, for the check of
    /// its page to find.
    pub fn new<M: Any + Clone, N: Any>(wrap: fn(M) -> N) -> Self {
        Self(Rc::new(move |message| {
            if let Some(inner) = message.get() {
                *message = AnyMessage::new(wrap(inner));
            }
        }))
    }

    pub fn wrap(&self, message: &mut AnyMessage) {
        (self.0)(message);
    }
}
