//! The history in IndexedDB.

mod errors;
mod photos;
mod readers;
mod script;
mod transfer;

pub use errors::{PLACE, problem};
pub use script::History;

use crate::host;
use afterglow_app::{Change, Reply, Request, Transfer};
use afterglow_history::photos::Photo;
use afterglow_history::{
    Assumed, Cause, Id, Ledger, Problem, Record, Summary, Unreadable, Written, new_id,
};
use js_sys::{Array, Uint8Array};
use script::{Changed, Game, Loaded, Rows, text};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};

pub struct Store {
    history: History,
    wake: js_sys::Function,
    /// The history's mark when the app last knew all of it. Every change leaves a new mark.
    known_mark: RefCell<Option<String>>,
    replies: RefCell<VecDeque<Reply>>,
    /// The files that were picked as photos.
    picked: RefCell<Vec<host::File>>,
}

impl Store {
    pub fn new(history: History, wake: js_sys::Function) -> Self {
        Self {
            history,
            wake,
            known_mark: RefCell::default(),
            replies: RefCell::default(),
            picked: RefCell::default(),
        }
    }

    /// Begins to serve a request. The app sends one load or write at a time, so nothing needs a
    /// queue here.
    pub fn request(self: &Rc<Self>, request: Request) {
        let store = Rc::clone(self);
        wasm_bindgen_futures::spawn_local(async move { store.answer(store.serve(request).await) });
    }

    pub fn reply(&self) -> Option<Reply> {
        if self.history.take_news() {
            return Some(Reply::ChangedElsewhere);
        }
        self.replies.borrow_mut().pop_front()
    }

    pub fn answer(&self, reply: Reply) {
        self.replies.borrow_mut().push_back(reply);
        // `wake` only sets a timer, so it can't fail or call back into Rust.
        _ = self.wake.call0(&JsValue::NULL);
    }

    pub fn is_lasting(&self) -> bool {
        self.history.is_lasting()
    }

    async fn serve(&self, request: Request) -> Reply {
        match request {
            Request::Load => self.load().await,
            Request::Store(changes) => Reply::Stored(self.store(changes).await),
            Request::Read(id) => Reply::Read(self.read(id).await),
            Request::ReadPhoto(id) => Reply::PhotoRead(Photo::from_store(
                id,
                self.photo_bytes(id).await.unwrap_or_default(),
            )),
            Request::PickPhotos => self.pick_photos().await,
            Request::CutPhoto(file, square) => {
                let cut = self.cut_photo(&file, square).await;
                Reply::PhotoCut(file, square, cut)
            }
            Request::Import(import_as) => Reply::Transfer(self.import(import_as).await),
            Request::OpenList => Reply::Transfer(readers::open_list().await),
            Request::ReadList(name, text) => {
                Reply::Transfer(readers::read_list(name, text.as_bytes().into()).await)
            }
            Request::Export(order, name) => {
                Reply::Transfer(self.export(&order, name).await.unwrap_or_else(Transfer::Failed))
            }
            Request::SaveFile(name, bytes) => {
                host::download(&name, &Array::of1(&Uint8Array::from(&bytes[..])));
                Reply::Transfer(Transfer::Saved(name))
            }
            Request::ChangeSettings(_) => unreachable!("settings are written at once"),
        }
    }

    async fn load(&self) -> Reply {
        let known_mark = self.known_mark.borrow().clone();
        match self.read_ledger(known_mark).await {
            Ok(None) => Reply::Unchanged,
            Ok(Some((ledger, mark))) => {
                self.known_mark.replace(Some(mark));
                Reply::Loaded(Ok(Box::new(ledger)))
            }
            Err(problem) => Reply::Loaded(Err(problem)),
        }
    }

    /// The history with its mark; `None` if that is still `known_mark`.
    async fn read_ledger(
        &self,
        known_mark: Option<String>,
    ) -> Result<Option<(Ledger, String)>, Problem> {
        let new_home = new_id(host::random()).to_string();
        let loaded = self.history.load(&new_home, known_mark).await.map_err(problem)?;
        if loaded.is_null() {
            return Ok(None);
        }
        let loaded: Loaded = loaded.unchecked_into();
        let home = text(loaded.home()).parse().map_err(|_| Cause::Damaged.at(PLACE))?;
        // The ledger makes up an unnamed player for the games of one who can't be read.
        let players = loaded.players().into_iter();
        let players = players.filter_map(|json| serde_json::from_str(&text(json)).ok()).collect();
        let facts = loaded.facts().into_iter();
        let facts = facts.filter_map(|json| serde_json::from_str(&text(json)).ok()).collect();
        let (mut games, mut unreadable) = (Vec::new(), Vec::new());
        for (place, game) in loaded.games().into_iter().enumerate() {
            let game: Game = game.unchecked_into();
            let id = text(loaded.ids().get(place as u32)).parse().unwrap_or_default();
            let stored = text(game.summary().unwrap_or_default());
            let summary = match Summary::read_stored(id, &stored).transpose() {
                Some(read) => read,
                None => Summary::from_body(id, &self.body(id).await?.unwrap_or_default()),
            };
            match summary {
                Ok(summary) => games.push(summary),
                Err(cause) => {
                    let player =
                        text(game.player().unwrap_or_default()).parse().unwrap_or_default();
                    unreadable.push(Unreadable::new(id, player, &cause));
                }
            }
        }
        let ledger = Ledger::new(home, players, facts, games).with_unreadable(unreadable);
        Ok(Some((ledger, text(loaded.mark()))))
    }

    async fn store(&self, changes: Vec<(Change, Assumed)>) -> Result<Written, Problem> {
        let assumed = script::assumptions(changes.iter().map(|(_, assumed)| assumed));
        let changed = match &changes[..] {
            [(Change::RemovePlayer(id), _)] => {
                self.history.remove_player(&id.to_string(), assumed).await
            }
            changes => {
                let rows = Rows::default();
                changes.iter().for_each(|(change, _)| rows.add(change));
                self.history.put(rows.into_script(), assumed).await
            }
        };
        let changed = changed.map_err(problem)?;
        if changed.is_null() {
            self.known_mark.take();
            return Ok(Written::Outdated);
        }
        let changed: Changed = changed.unchecked_into();
        if *self.known_mark.borrow() == Some(text(changed.mark_before())) {
            self.known_mark.replace(Some(text(changed.mark_after())));
        }
        Ok(Written::Done)
    }

    async fn read(&self, id: Id) -> Result<Record, Problem> {
        let body = self.body(id).await?.unwrap_or_default();
        Record::from_store(id, &body).map_err(|cause| cause.at(PLACE))
    }

    async fn body(&self, id: Id) -> Result<Option<String>, Problem> {
        Ok(self.history.bodies(vec![id.to_string()]).await.map_err(problem)?.get(0).as_string())
    }
}
