//! A game's board, and the pieces on it.

use super::attributes::{length, spoken};
use super::text::fitted;
use super::{parts, picture};
use afterglow_page::{Area, Board, FocusMark, Movement, Panel, Piece, Tile};
use yew::{Html, Properties, classes, component, html};

#[derive(PartialEq, Properties)]
struct ShownPiece {
    piece: Piece,
}

pub fn board(board: &Board) -> Html {
    html! {
        <div
            data-key={Board::ID}
            class="board"
            role="application"
            aria-label={spoken(&board.name)}
            tabindex="-1"
        >
            {for board.pieces.iter().map(|it| html! { <PieceView key={it.id().as_str()} piece={it.clone()} /> })}
        </div>
    }
}

/// A piece is a component, so that Yew passes it over unless it has changed. A press changes few.
#[component]
fn PieceView(ShownPiece { piece }: &ShownPiece) -> Html {
    match piece {
        Piece::Tile(piece) => tile(piece),
        Piece::Panel(piece) => panel(piece),
        Piece::Picture(id, area, piece) => html! {
            <div data-key={id.clone()} class="drawing" ~style={place(*area)}>
                {picture::filling(id, piece)}
            </div>
        },
    }
}

fn tile(tile: &Tile) -> Html {
    let focus_mark = match tile.focus_mark {
        FocusMark::Ring => "with-ring",
        FocusMark::Bar => "with-bar",
    };
    html! {
        <button
            data-key={tile.id.clone()}
            class={classes!("tile", focus_mark)}
            ~style={place(tile.area)}
            tabindex="0"
            aria-label={spoken(&tile.name)}
            aria-description={spoken(&tile.description)}
            aria-disabled={tile.is_unavailable.then_some("true")}
        >
            <span
                key={tile.movement.map(|movement| movement.begins).unwrap_or_default()}
                class={tile.movement.map(|_| "moving")}
                data-begins={tile.movement.map(|movement| movement.begins.to_string())}
                ~style={tile.movement.map(movement).unwrap_or_default()}
            >
                {picture::filling(&tile.id, &tile.picture)}
            </span>
        </button>
    }
}

fn movement(Movement { length, from, .. }: Movement) -> String {
    format!("--from:{},{};animation-duration:{length}ms", from.width, from.height)
}

fn panel(panel: &Panel) -> Html {
    html! {
        <div
            data-key={panel.id.clone()}
            class={classes!("panel", panel.stands_on_foot.then_some("on-its-foot"))}
            ~style={place(panel.area)}
        >
            {fitted(parts::all(&panel.parts))}
        </div>
    }
}

fn place(Area { left, top, width, height }: Area) -> String {
    let [left, top, width, height] = [left, top, width, height].map(length);
    format!("left:{left};top:{top};width:{width};height:{height}")
}
