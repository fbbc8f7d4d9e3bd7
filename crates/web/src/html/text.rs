//! Paragraphs, headings, and the words inside anything else.

use super::attributes::lang;
use super::picture;
use crate::variables::{style_name, tone_name};
use afterglow_page::{Picture, Text, TextLanguage, TextStyle, isolation};
use yew::{Html, classes, html};

pub fn text(text: &Text) -> Html {
    let tag = match text.style {
        TextStyle::Title => "h1",
        TextStyle::Heading => "h2",
        TextStyle::Small | TextStyle::Body | TextStyle::Strong | TextStyle::Large => "p",
    };
    with_tag(tag, text)
}

pub fn with_tag(tag: &'static str, text: &Text) -> Html {
    let class = classes!(
        style_name(text.style),
        tone_name(text.tone),
        text.is_centred.then_some("centred")
    );
    let words = if text.marked.is_empty() {
        words_in(&text.words, &text.language)
    } else {
        marked_words(text)
    };
    html! {
        <@{tag} key={text.id.as_str()} data-key={text.id.clone()} {class}>{signed(&text.id, text.sign.as_deref(), words)}</@>
    }
}

/// A player's own text, with its marked letters underlined.
fn marked_words(Text { words, language, marked, .. }: &Text) -> Html {
    let (mut stretches, mut end) = (Vec::new(), 0);
    for range in marked {
        stretches.push(Html::from(&words[end..range.start]));
        stretches.push(html! { <u>{&words[range.clone()]}</u> });
        end = range.end;
    }
    html! {
        <span key={words.as_str()} class="words">
            <bdi lang={lang(words, language)} translate="no">{for stretches}{&words[end..]}</bdi>
        </span>
    }
}

/// Words after their sign, if they have one.
pub fn signed(id: &str, sign: Option<&Picture>, words: Html) -> Html {
    match sign {
        Some(sign) => {
            html! { <span class="signed">{picture::filling(id, sign)}{words}</span> }
        }
        None => words,
    }
}

/// Words in the page's language.
pub fn words(words: &str) -> Html {
    words_in(words, &TextLanguage::OfPage)
}

/// All text outside pictures reaches the document through here, as text nodes.
///
/// A browser that translates the page swaps text nodes for its own, and changes to ours would be
/// lost. So the words are their element's key: other words get a new element.
pub fn words_in(words: &str, language: &TextLanguage) -> Html {
    let own = |text: &str| {
        html! { <bdi lang={lang(text, language)} translate="no">{isolation::plain(text)}</bdi> }
    };
    let contents = if *language == TextLanguage::OfPage {
        let marked = isolation::isolated(words);
        let stretches = isolation::stretches(&marked);
        stretches.map(|(text, is_own)| if is_own { own(text) } else { text.into() }).collect()
    } else {
        own(words)
    };
    html! { <span key={words} class="words">{contents}</span> }
}

/// Words in an element of this class, or nothing if there are none.
pub fn span(class: &'static str, text: &str) -> Html {
    if text.is_empty() {
        return Html::default();
    }
    html! { <span {class}>{words(text)}</span> }
}

/// A box in which `page/app/fit.js` shrinks the text until it fits.
pub fn fitted(contents: Html) -> Html {
    html! { <div class="fitted"><div>{contents}</div></div> }
}
