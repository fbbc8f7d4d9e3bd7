//! Texts without their tags and entities.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

/// So many letters and digits in a row are data, such as a link's, and no part of the markup.
const SHORTEST_DATA: usize = 40;
/// The tags that part the words around them.
const BREAKS: [&[u8]; 7] = [b"br", b"div", b"p", b"li", b"td", b"tr", b"hr"];
/// The tags whose content is not shown.
const UNSHOWN: [&[u8]; 2] = [b"style", b"script"];

/// Any text without what would be markup in HTML or XML. A tab stands for that, and every line keeps
/// its number. Markup that holds data stays, since it is a link or only looks like a tag.
pub fn without_markup(text: &str) -> String {
    if !text.contains(['<', '&']) {
        return text.to_owned();
    }
    let (mut plain, mut passed) = (String::new(), 0);
    tokenise(text, &mut |event, span| {
        if let CallbackEvent::String { value } = event {
            add_markup(&mut plain, text.get(passed..span.start).unwrap_or_default());
            plain += &String::from_utf8_lossy(value);
            passed = span.end;
        }
    });
    add_markup(&mut plain, text.get(passed..).unwrap_or_default());
    plain
}

fn add_markup(plain: &mut String, markup: &str) {
    let mut runs = markup.split(|c: char| !c.is_ascii_alphanumeric());
    if runs.any(|run| run.len() >= SHORTEST_DATA) {
        *plain += markup;
    } else if !markup.is_empty() {
        plain.push('\t');
        plain.extend(markup.matches('\n'));
    }
}

/// The words that a browser would show for this HTML.
pub fn words_of(html: &str) -> String {
    let (mut words, mut is_shown) = (String::new(), true);
    tokenise(html, &mut |event, _| match event {
        CallbackEvent::String { value } if is_shown => words += &String::from_utf8_lossy(value),
        CallbackEvent::OpenStartTag { name } if UNSHOWN.contains(&name) => is_shown = false,
        CallbackEvent::EndTag { name } if UNSHOWN.contains(&name) => is_shown = true,
        CallbackEvent::OpenStartTag { name } | CallbackEvent::EndTag { name }
            if BREAKS.contains(&name) =>
        {
            words.push(' ');
        }
        _ => {}
    });
    words
}

fn tokenise(html: &str, hear: &mut dyn FnMut(CallbackEvent<'_>, Span<usize>)) {
    let emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| {
        hear(event, span);
        None::<()>
    });
    Tokenizer::new_with_emitter(html, emitter).for_each(drop);
}
