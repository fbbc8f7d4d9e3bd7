//! A panel that is one button.

use super::attributes::spoken;
use super::text::{span, words_in};
use super::{controls, picture};
use afterglow_page::{Arrangement, Entry};
use yew::{Html, classes, html};

pub fn entry(entry: &Entry) -> Html {
    let arrangement = match entry.arrangement {
        Arrangement::Alone => "alone",
        _ if entry.picture.is_none() => "picture-before",
        Arrangement::Above => "picture-above",
        Arrangement::Across => "picture-across",
        Arrangement::Before => "picture-before",
        Arrangement::After => "picture-after",
    };
    let class = classes!(
        "entry",
        arrangement,
        entry.is_large.then_some("is-large"),
        (entry.is_chosen == Some(true)).then_some("is-chosen"),
    );
    html! {
        <div key={entry.id.as_str()} {class}>
            {face(entry)}
            {entry.action.as_ref().map(controls::button)}
        </div>
    }
}

/// All of the entry but its action.
fn face(entry: &Entry) -> Html {
    let has_words = entry.arrangement != Arrangement::Alone
        && [&entry.title, &entry.note, &entry.detail].iter().any(|words| !words.is_empty());
    let title_class = if entry.is_large { "name heading" } else { "name strong" };
    let detail_class = if entry.is_large { "detail body quiet" } else { "detail small quiet" };
    html! {
        <button
            data-key={entry.id.clone()}
            class="face"
            tabindex="0"
            role={entry.is_chosen.map(|_| "radio")}
            aria-checked={entry.is_chosen.map(|is| is.to_string())}
            lang={entry.language.tag().filter(|_| entry.name == entry.title).map(str::to_owned)}
            aria-label={spoken(&entry.name)}
            aria-description={spoken(&entry.description)}
        >
            if let Some(art) = &entry.picture {
                <span class="figure">{picture::at_own_size(&entry.id, art)}</span>
            }
            if has_words {
                <span class="wording">
                    if !entry.title.is_empty() {
                        <span class={title_class}>{words_in(&entry.title, &entry.language)}</span>
                    }
                    {span("note strong accent", &entry.note)}
                    {span(detail_class, &entry.detail)}
                </span>
                {span("heading accent", &entry.score)}
            }
        </button>
    }
}
