//! Any part, groups of them, and meters.

use super::attributes::spoken;
use super::picture::bar;
use super::text::{self, span};
use super::{controls, entry, picture, score, table};
use afterglow_page::{Group, GroupKind, Meter, Part};
use yew::{Html, html};

pub fn all(parts: &[Part]) -> Html {
    parts.iter().map(part).collect()
}

fn part(part: &Part) -> Html {
    match part {
        Part::Text(part) => text::text(part),
        Part::Row(part) => controls::row(part),
        Part::Choice(part) => controls::choice(part),
        Part::Field(part) => controls::field(part),
        Part::Entry(part) => entry::entry(part),
        Part::Meter(part) => meter(part),
        Part::Score(part) => score::score(part),
        Part::Table(part) => table::table(part),
        Part::Picture(id, part) => html! {
            <div key={id.as_str()} data-key={id.clone()} class="figure">
                {picture::at_own_size(id, part)}
            </div>
        },
        Part::Group(part) => group(part),
    }
}

fn group(group: &Group) -> Html {
    let class = match group.kind {
        GroupKind::Card => "card",
        GroupKind::GlowingCard => "card glowing",
        GroupKind::Notice => "card notice",
        GroupKind::Close => "close",
        GroupKind::Columns(_) if group.fills => "columns fills",
        GroupKind::Columns(_) => "columns",
        GroupKind::Grid(_) => "grid",
        GroupKind::Choice(_) => "list",
    };
    let style = match group.kind {
        GroupKind::Columns(count) | GroupKind::Grid(count) => format!("--columns:{count}"),
        _ => String::new(),
    };
    let name = match &group.kind {
        GroupKind::Choice(name) => spoken(name),
        _ => None,
    };
    html! {
        <div
            key={group.id.as_str()}
            data-key={group.id.clone()}
            {class}
            ~style={style}
            role={name.is_some().then_some("radiogroup")}
            aria-label={name}
        >
            {all(&group.parts)}
        </div>
    }
}

fn meter(meter: &Meter) -> Html {
    html! {
        <div
            key={meter.id.as_str()}
            data-key={meter.id.clone()}
            class="meter"
            role="img"
            aria-label={spoken(&meter.name())}
        >
            {span("label body", &meter.label)}
            {bar(meter.share)}
            {span("amount body quiet", &meter.figure)}
        </div>
    }
}
