//! The border with `history.js`: what it does for the store, and the rules that it asks about.

use afterglow_history::photos::{self, PhotoId};
use afterglow_history::{
    ApartInVersion2, Assumed, Change, Entry, Fact, Merge, Player, StoredGame, Summary,
};
use js_sys::{Array, Object, Reflect, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

/// Every [`Merge`]. The script knows each only by its index here.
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
    #[wasm_bindgen(method, catch)]
    pub async fn put(this: &History, rows: JsValue, assumed: JsValue) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch, js_name = removePlayer)]
    pub async fn remove_player(
        this: &History,
        id: &str,
        assumed: JsValue,
    ) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub async fn bodies(this: &History, ids: Vec<String>) -> Result<Array, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub async fn photo(this: &History, id: &str) -> Result<JsValue, JsValue>;

    /// What a load gives. Whatever was stored may be damaged, and so of any type.
    pub type Loaded;
    #[wasm_bindgen(method, getter)]
    pub fn home(this: &Loaded) -> JsValue;
    #[wasm_bindgen(method, getter)]
    pub fn mark(this: &Loaded) -> JsValue;
    #[wasm_bindgen(method, getter)]
    pub fn players(this: &Loaded) -> Array;
    #[wasm_bindgen(method, getter)]
    pub fn facts(this: &Loaded) -> Array;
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

    /// What the script returns for a change that it has made.
    pub type Changed;
    #[wasm_bindgen(method, getter, js_name = markBefore)]
    pub fn mark_before(this: &Changed) -> JsValue;
    #[wasm_bindgen(method, getter, js_name = mark)]
    pub fn mark_after(this: &Changed) -> JsValue;
    #[wasm_bindgen(method, getter)]
    pub fn merges(this: &Changed) -> Array;
}

/// What one transaction is to store.
#[derive(Default)]
pub struct Rows {
    games: Array,
    players: Array,
    facts: Array,
    photos: Array,
}

impl Rows {
    pub fn add(&self, change: &Change) {
        match change {
            Change::Game(entry) => self.games.push(&game_row(entry)),
            Change::Player(player) => {
                let row = [("id", &*player.id.to_string()), ("json", &player_json(player))];
                self.players.push(&object(&row))
            }
            Change::Fact(fact) => self.facts.push(&fact_row(fact)),
            Change::Photo(photo) => {
                let jpeg = Uint8Array::from(&photo.jpeg()[..]);
                self.photos.push(&Array::of2(&photo.id().to_string().into(), &jpeg))
            }
            Change::RemovePlayer(_) => unreachable!("a removal stores nothing"),
        };
    }

    pub fn into_script(self) -> JsValue {
        let rows = object(&[]);
        for (name, list) in [
            ("games", self.games),
            ("players", self.players),
            ("facts", self.facts),
            ("photos", self.photos),
        ] {
            _ = Reflect::set(&rows, &name.into(), &list);
        }
        rows
    }
}

fn fact_row(fact: &Fact) -> JsValue {
    let json = serde_json::to_string(fact).expect("a fact holds only plain values");
    object(&[("about", &fact.about.to_string()), ("key", &fact.key), ("json", &json)])
}

fn game_row(Entry { summary, player, body }: &Entry) -> JsValue {
    object(&[
        ("id", &summary.id.to_string()),
        ("summary", &summary.encode()),
        ("body", body),
        ("player", &player.id.to_string()),
        ("playerJson", &player_json(player)),
    ])
}

fn player_json(player: &Player) -> String {
    serde_json::to_string(player).expect("a player holds only plain values")
}

pub fn assumptions<'a>(all: impl Iterator<Item = &'a Assumed>) -> JsValue {
    let row = |Assumed { home, player }: &Assumed| {
        let player = player.map(|id| id.to_string()).unwrap_or_default();
        object(&[("home", &home.to_string()), ("player", &player)])
    };
    Array::from_iter(all.map(row)).into()
}

/// The index in `MERGES` of how a game stands to the stored one. The script asks within a
/// transaction.
#[wasm_bindgen(js_name = mergeOf)]
pub fn merge_of(summary: &str, body: &str, stored_summary: &str, stored_body: &str) -> usize {
    let summary = Summary::decode(summary).expect("this run encoded it");
    let stored = StoredGame { summary: stored_summary, body: stored_body };
    index_of(Merge::of(&summary, body, Some(stored)))
}

/// The index in `MERGES` for a game that the store lacks. Asking [`merge_of`] would copy the game.
#[wasm_bindgen(js_name = mergeOfNew)]
pub fn merge_of_new() -> usize {
    index_of(Merge::New)
}

fn index_of(merge: Merge) -> usize {
    MERGES.iter().position(|listed| *listed == merge).expect("all are listed")
}

/// [`Merge::writes_game`] for the merge with this index in `MERGES`.
#[wasm_bindgen(js_name = writesGame)]
pub fn writes_game(merge: usize) -> bool {
    MERGES[merge].writes_game()
}

/// [`Merge::takes_player`] for the merge with this index in `MERGES`.
#[wasm_bindgen(js_name = takesPlayer)]
pub fn takes_player(merge: usize) -> bool {
    MERGES[merge].takes_player()
}

/// What takes the place of a stored player, which may be no player at all; `None` if that stays. Both
/// are given as JSON.
#[wasm_bindgen(js_name = mergedPlayer)]
pub fn merged_player(player: &str, stored: &str) -> Option<String> {
    merged(player, stored, |player: &Player, stored| {
        player.outranks(stored).then(|| player.clone())
    })
}

/// What takes the place of a stored fact; `None` if that stays. Both are given as JSON.
#[wasm_bindgen(js_name = mergedFact)]
pub fn merged_fact(fact: &str, stored: &str) -> Option<String> {
    merged(fact, stored, Fact::merged_into)
}

/// Those of these photos that none of these facts names. The facts are given as JSON.
#[wasm_bindgen(js_name = unusedPhotos)]
pub fn unused_photos(ids: Vec<String>, facts: Vec<String>) -> Vec<String> {
    let ids = ids.iter().filter_map(|id| PhotoId::parse(id)).collect();
    let facts = Vec::from_iter(facts.iter().filter_map(|json| serde_json::from_str(json).ok()));
    photos::unused_photos(ids, &facts).iter().map(PhotoId::to_string).collect()
}

/// The rows that the upgrade of a history of version 2 adds, given all its summaries.
#[wasm_bindgen(js_name = factsOfVersion2)]
pub fn facts_of_version_2(home: &str, summaries: Vec<String>) -> Array {
    let mut apart = ApartInVersion2::default();
    summaries.iter().for_each(|summary| apart.note(summary));
    apart.facts(home.parse().unwrap_or_default()).iter().map(fact_row).collect()
}

fn merged<T: Serialize + DeserializeOwned>(
    new: &str,
    stored: &str,
    rule: fn(&T, &T) -> Option<T>,
) -> Option<String> {
    match serde_json::from_str(stored) {
        Ok(stored) => serde_json::to_string(&rule(&serde_json::from_str(new).ok()?, &stored)?).ok(),
        Err(_) => Some(new.to_owned()),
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

/// A JavaScript value as a string, which is empty if the value is of another type.
pub fn text(value: JsValue) -> String {
    value.as_string().unwrap_or_default()
}
