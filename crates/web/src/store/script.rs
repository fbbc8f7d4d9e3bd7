//! The border with `history.js`: what it does for the store, and the rules that it asks about.

use afterglow_history::{Assumed, Entry, Merge, Player, StoredGame, Summary};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

/// The script knows a verdict only by its place here.
pub const MERGES: [Merge; 5] =
    [Merge::New, Merge::Continues, Merge::Mends, Merge::Known, Merge::Differs];

#[wasm_bindgen]
extern "C" {
    /// The history in IndexedDB.
    pub type History;
    #[wasm_bindgen(method, js_name = isLasting)]
    pub fn is_lasting(this: &History) -> bool;
    #[wasm_bindgen(method, js_name = takeNews)]
    pub fn take_news(this: &History) -> bool;
    #[wasm_bindgen(method, catch)]
    pub async fn load(
        this: &History,
        new_home: &str,
        known_mark: Option<String>,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = putGames)]
    pub async fn put_games(
        this: &History,
        rows: &Array,
        assumed: JsValue,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = putPlayer)]
    pub async fn put_player(
        this: &History,
        id: &str,
        json: &str,
        assumed: JsValue,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = removePlayer)]
    pub async fn remove_player(
        this: &History,
        id: &str,
        assumed: JsValue,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub async fn bodies(this: &History, ids: Vec<String>) -> Result<Array, JsValue>;

    /// What a load gives. Whatever was stored may be damaged, and so of any type.
    pub type Loaded;
    #[wasm_bindgen(method, getter)]
    pub fn home(this: &Loaded) -> JsValue;
    #[wasm_bindgen(method, getter)]
    pub fn mark(this: &Loaded) -> JsValue;
    #[wasm_bindgen(method, getter)]
    pub fn players(this: &Loaded) -> Array;
    #[wasm_bindgen(method, getter)]
    pub fn ids(this: &Loaded) -> Array;
    #[wasm_bindgen(method, getter)]
    pub fn games(this: &Loaded) -> Array;

    /// One of [`Loaded::games`].
    pub type Game;
    #[wasm_bindgen(method, getter, catch)]
    pub fn player(this: &Game) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, getter, catch)]
    pub fn summary(this: &Game) -> Result<JsValue, JsValue>;

    /// What a change gives that was made.
    pub type Changed;
    #[wasm_bindgen(method, getter, js_name = markBefore)]
    pub fn mark_before(this: &Changed) -> JsValue;
    #[wasm_bindgen(method, getter, js_name = mark)]
    pub fn mark_after(this: &Changed) -> JsValue;
    #[wasm_bindgen(method, getter)]
    pub fn merges(this: &Changed) -> Array;
}

pub fn game_row(Entry { summary, player, body }: &Entry) -> JsValue {
    object(&[
        ("id", &summary.id.to_string()),
        ("summary", &summary.encode()),
        ("body", body),
        ("player", &player.id.to_string()),
        ("playerJson", &player_json(player)),
    ])
}

pub fn player_json(player: &Player) -> String {
    serde_json::to_string(player).expect("a player holds only plain values")
}

pub fn assumption(Assumed { home, player }: Assumed) -> JsValue {
    let player = player.map(|id| id.to_string()).unwrap_or_default();
    object(&[("home", &home.to_string()), ("player", &player)])
}

/// How a game stands to the stored one. Asked within a transaction.
#[wasm_bindgen(js_name = mergeOf)]
pub fn merge_of(
    summary: &str,
    body: &str,
    stored_summary: Option<String>,
    stored_body: Option<String>,
) -> usize {
    let summary = Summary::decode(summary).expect("this run encoded it");
    let stored = match (&stored_summary, &stored_body) {
        (Some(summary), Some(body)) => Some(StoredGame { summary, body }),
        _ => None,
    };
    let merge = Merge::of(&summary, body, stored);
    MERGES.iter().position(|listed| *listed == merge).expect("all are listed")
}

/// As [`Merge::writes_game`].
#[wasm_bindgen(js_name = writesGame)]
pub fn writes_game(merge: usize) -> bool {
    MERGES[merge].writes_game()
}

/// As [`Merge::takes_player`].
#[wasm_bindgen(js_name = takesPlayer)]
pub fn takes_player(merge: usize) -> bool {
    MERGES[merge].takes_player()
}

/// Whether a player's name replaces what is stored, which may be no player at all.
#[wasm_bindgen]
pub fn outranks(player: &str, stored: &str) -> bool {
    let read = serde_json::from_str::<Player>;
    match (read(player), read(stored)) {
        (Ok(player), Ok(stored)) => player.outranks(&stored),
        (player, _) => player.is_ok(),
    }
}

fn object(fields: &[(&str, &str)]) -> JsValue {
    let object = Object::new();
    for &(name, value) in fields {
        // A plain new object refuses no field.
        _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object.into()
}
