//! Buttons, rows, choices and fields.

use super::attributes::{lang, spoken};
use super::text::{self, signed, words, words_in};
use afterglow_page::{Align, Button, Choice, Field, FieldKind, Row};
use yew::{Html, classes, html};

pub fn button(button: &Button) -> Html {
    let is_named_by_text = button.name == button.text;
    let class = classes!(
        "button",
        button.is_bright.then_some("bright"),
        button.is_answer.then_some("answer"),
        button.is_right.then_some("is-right"),
    );
    html! {
        <button
            key={button.id.as_str()}
            data-key={button.id.clone()}
            {class}
            tabindex="0"
            lang={button.language.tag().filter(|_| is_named_by_text).map(str::to_owned)}
            role={button.is_chosen.map(|_| "radio")}
            aria-checked={button.is_chosen.map(|is_chosen| is_chosen.to_string())}
            aria-label={spoken(&button.name).filter(|_| !is_named_by_text)}
            aria-disabled={button.is_unavailable.then_some("true")}
        >
            {signed(&button.id, button.sign.as_deref(), words_in(&button.text, &button.language))}
        </button>
    }
}

pub fn buttons(buttons: &[Button]) -> Html {
    buttons.iter().map(button).collect()
}

pub fn row(row: &Row) -> Html {
    let align = match row.align {
        Align::Start => "at-the-start",
        Align::Centre => "in-the-centre",
        Align::Fill => "filling",
    };
    html! {
        <div key={row.id.as_str()} data-key={row.id.clone()} class={classes!("row", align)}>
            if !row.lead.is_empty() {
                <div class="lead">{for row.lead.iter().map(text::text)}</div>
            }
            if !row.buttons.is_empty() {
                <div class="buttons">{buttons(&row.buttons)}</div>
            }
        </div>
    }
}

pub fn choice(choice: &Choice) -> Html {
    html! {
        <div
            key={choice.id.as_str()}
            data-key={choice.id.clone()}
            class="choice filling"
            role="radiogroup"
            aria-label={spoken(&choice.label)}
        >
            if !choice.is_tabs && !choice.label.is_empty() {
                <span class="body quiet" aria-hidden="true">{words(&choice.label)}</span>
            }
            <div class="buttons">{buttons(&choice.options)}</div>
        </div>
    }
}

pub fn field(field: &Field) -> Html {
    let (id, is_answer) = (format!("field-{}", field.id), field.kind == FieldKind::Answer);
    // An unknown language is left unsaid, or a reader would take the label to be in it too.
    let lang = Some(lang(&field.text, &field.language)).filter(|tag| !tag.is_empty());
    let input = if field.kind.lines() > 1 {
        html! {
            <textarea
                id={id.clone()}
                data-key={field.id.clone()}
                rows={field.kind.lines().to_string()}
                autocapitalize="off"
                autocorrect="off"
                spellcheck="false"
                dir="auto"
                {lang}
                value={field.text.clone()}
            />
        }
    } else {
        html! {
            <input
                id={id.clone()}
                data-key={field.id.clone()}
                data-submit={field.on_enter.clone()}
                inputmode={(field.kind == FieldKind::Number).then_some("numeric")}
                enterkeyhint={if is_answer { "go" } else { "done" }}
                autocapitalize={is_answer.then_some("off")}
                data-keeps-focus={is_answer.then_some("")}
                autocomplete="off"
                autocorrect="off"
                spellcheck="false"
                dir="auto"
                {lang}
                value={field.text.clone()}
            />
        }
    };
    // Yew matches children from the last. If their number changed, the input would be made anew.
    let submit = field.submit.as_ref().map(button).unwrap_or_default();
    html! {
        <div key={field.id.as_str()} class="field">
            <label for={id} class={if is_answer { "unseen" } else { "body quiet" }}>{words(&field.label)}</label>
            {input}
            {submit}
        </div>
    }
}
