//! Lines of cells under headings.

use super::attributes::{length, spoken};
use super::picture::{self, bar};
use super::text::{span, words_in};
use crate::variables::{style_name, tone_name};
use afterglow_page::{Cell, ColumnWidth, Table, TableLine};
use yew::{Html, classes, html};

pub fn table(table: &Table) -> Html {
    let tracks = table.columns.iter().map(|(_, width)| match width {
        ColumnWidth::OfText => " var(--track-of-text)".to_owned(),
        ColumnWidth::Shares(shares) => format!(" minmax(0,{shares}fr)"),
    });
    let style = format!("--tracks:{}", String::from_iter(tracks));
    let headings = table.columns.iter().map(|(heading, width)| {
        html! { <th role="columnheader" class={class_of(*width)}>{cell(heading, None)}</th> }
    });
    // Safari forgets that these are a table's parts once they are laid out as a grid.
    html! {
        <table key={table.id.as_str()} data-key={table.id.clone()} role="table" ~style={style}>
            if table.has_headings() {
                <thead role="rowgroup"><tr role="row">{for headings}</tr></thead>
            }
            <tbody role="rowgroup">{for table.lines.iter().map(|one| line(table, one))}</tbody>
        </table>
    }
}

fn line(table: &Table, line: &TableLine) -> Html {
    let is_button = line.message.is_some();
    let cells = line.cells.iter().enumerate().map(|(index, one)| {
        let is_name = index == table.name_column;
        html! {
            <td role={if is_name { "rowheader" } else { "cell" }} class={class_of(table.columns[index].1)}>
                {cell(one, (is_name && is_button).then_some(line))}
            </td>
        }
    });
    html! {
        <tr
            key={line.id.as_str()}
            data-key={(!is_button).then(|| line.id.clone())}
            role="row"
            aria-label={spoken(&line.name).filter(|_| !is_button)}
        >
            {for cells}
        </tr>
    }
}

fn class_of(width: ColumnWidth) -> Option<&'static str> {
    (width == ColumnWidth::OfText).then_some("of-text")
}

/// With `button_of`, the cell's words are that line's button.
fn cell(cell: &Cell, button_of: Option<&TableLine>) -> Html {
    let class = classes!(style_name(cell.style), tone_name(cell.tone));
    let texts = html! {
        <span class="cell">
            <span {class} translate="no">
                if let Some(line) = button_of {
                    <button data-key={line.id.clone()} tabindex="0" aria-label={spoken(&line.name)}>
                        {words_in(&cell.words, &cell.language)}
                    </button>
                } else {
                    {words_in(&cell.words, &cell.language)}
                }
            </span>
            {span("small quiet", &cell.remark)}
        </span>
    };
    if let Some(sign) = &cell.sign {
        let style = cell.thumbnail().map(|it| format!("--sign:{}", length(it.size.width)));
        let sign = picture::filling("sign", sign);
        return html! { <span class="beside-sign" ~style={style.unwrap_or_default()}>{sign}{texts}</span> };
    }
    match cell.bar {
        Some((share, tone)) => {
            html! { <span class={classes!("beside-bar", tone_name(tone))}>{texts}{bar(share)}</span> }
        }
        None => texts,
    }
}
