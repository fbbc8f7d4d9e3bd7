//! The history in IndexedDB, and the files that go in and out of it.

use crate::host::{self, File, History};
use afterglow_app::{Change, Reply, Request, Transfer};
use afterglow_history::export::{Exporter, Format, Selection};
use afterglow_history::import::{Imported, Reader};
use afterglow_history::{Cause, Entry, Id, Ledger, Player, Problem, Record, Summary, new_id};
use js_sys::{Array, Uint8Array};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};

/// Lower than the desktop's, since a file is held in memory until all of it has been checked.
const MAX_FILE_MB: u64 = 200;
/// How many games are checked or written between two chances for the page to draw.
const BATCH: usize = 200;
const PLACE: &str = "IndexedDB";

pub struct Store {
    history: History,
    wake: js_sys::Function,
    queue: RefCell<VecDeque<Request>>,
    is_working: Cell<bool>,
    replies: RefCell<VecDeque<Reply>>,
}

impl Store {
    pub fn new(history: History, wake: js_sys::Function) -> Self {
        Self {
            history,
            wake,
            queue: RefCell::default(),
            is_working: Cell::default(),
            replies: RefCell::default(),
        }
    }

    pub fn request(self: &Rc<Self>, request: Request) {
        let store = Rc::clone(self);
        // A file dialog may stay open for long, and saving must not wait for it.
        if matches!(request, Request::Import | Request::Export(..) | Request::SaveFile(..)) {
            return wasm_bindgen_futures::spawn_local(async move { store.serve(request).await });
        }
        self.queue.borrow_mut().push_back(request);
        if !self.is_working.replace(true) {
            wasm_bindgen_futures::spawn_local(async move {
                let next = || store.queue.borrow_mut().pop_front();
                while let Some(request) = next() {
                    store.serve(request).await;
                }
                store.is_working.set(false);
            });
        }
    }

    pub fn reply(&self) -> Option<Reply> {
        self.replies.borrow_mut().pop_front()
    }

    pub fn answer(&self, reply: Reply) {
        self.replies.borrow_mut().push_back(reply);
        // It only sets a timer.
        _ = self.wake.call0(&JsValue::NULL);
    }

    async fn serve(&self, request: Request) {
        let reply = match request {
            Request::Load => Reply::Loaded(self.load().await),
            Request::Store(change) => Reply::Stored(self.store(change).await),
            Request::Read(id) => Reply::Read(self.read(id).await),
            Request::Import => Reply::Transfer(self.import().await),
            Request::Export(format, selection, name) => {
                Reply::Transfer(match self.export(format, &selection).await {
                    Ok(parts) => download(name, &parts),
                    Err(problem) => Transfer::Failed(problem),
                })
            }
            Request::SaveFile(name, bytes) => {
                Reply::Transfer(download(name, &Array::of1(&Uint8Array::from(&bytes[..]))))
            }
            Request::WriteSettings(_) => unreachable!("settings are written at once"),
        };
        self.answer(reply);
    }

    async fn load(&self) -> Result<Ledger, Problem> {
        let loaded = self
            .history
            .load(&new_id(crate::platform::random()).to_string())
            .await
            .map_err(problem)?;
        let texts = |place| {
            Array::from(&loaded.get(place))
                .into_iter()
                .map(|text| text.as_string().unwrap_or_default())
        };
        let read = || {
            let home =
                loaded.get(0).as_string().and_then(|id| id.parse().ok()).ok_or(Cause::Damaged)?;
            let players =
                texts(1).map(|text| serde_json::from_str(&text).map_err(|_| Cause::Damaged));
            let games = texts(2).map(|text| Summary::decode(&text));
            Ok(Ledger::new(
                home,
                players.collect::<Result<_, _>>()?,
                games.collect::<Result<_, _>>()?,
            ))
        };
        read().map_err(|cause: Cause| cause.at(PLACE))
    }

    async fn store(&self, change: Change) -> Result<(), Problem> {
        let stored = match change {
            Change::Game(entry) => {
                self.history
                    .merge(&Array::of1(&game_row(&entry)), &Array::of1(&player_row(&entry.player)))
                    .await
            }
            Change::Player(player) => {
                self.history.merge(&Array::new(), &Array::of1(&player_row(&player))).await
            }
            Change::RemovePlayer(id) => self.history.remove_player(&id.to_string()).await,
        };
        stored.map(|_| ()).map_err(problem)
    }

    async fn read(&self, id: Id) -> Result<Record, Problem> {
        let body =
            self.history.bodies(vec![id.to_string()]).await.map_err(problem)?.get(0).as_string();
        body.ok_or(Cause::Missing)
            .and_then(|body| Record::from_body(&body))
            .map_err(|cause| cause.at(PLACE))
    }

    async fn export(&self, format: Format, selection: &Selection) -> Result<Array, Problem> {
        let ledger = self.load().await?;
        let mut exporter = Exporter::new(format, ledger.players().to_vec());
        if exporter.may_add_columns() {
            for game in ledger.games().iter().filter(|game| selection.includes(game)) {
                exporter.add_columns_for(game.played.setup);
            }
        }
        let parts = Array::of1(&Uint8Array::from(&exporter.header()[..]));
        for batch in ledger.games().chunks(BATCH) {
            let games = || batch.iter().filter(|game| selection.includes(game));
            let ids = games().map(|game| game.id.to_string()).collect();
            for (game, body) in games().zip(self.history.bodies(ids).await.map_err(problem)?) {
                // A game that another tab has just deleted has no body.
                let Some(body) = body.as_string() else { continue };
                let bytes = exporter.game(&body, game.practice).map_err(|cause| cause.at(PLACE))?;
                parts.push(&Uint8Array::from(&bytes[..]));
            }
        }
        Ok(parts)
    }

    async fn import(&self) -> Transfer {
        let mut results = Vec::new();
        for file in host::pick_files().await {
            let file: File = file.unchecked_into();
            results.push(self.import_file(&file).await.map(|imported| (file.name(), imported)));
        }
        if results.is_empty() { Transfer::Cancelled } else { Transfer::Imported(results) }
    }

    async fn import_file(&self, file: &File) -> Result<Imported, Problem> {
        if file.size() > MAX_FILE_MB as f64 * 1e6 {
            return Err(Cause::TooLarge(MAX_FILE_MB).at(file.name()));
        }
        let bytes =
            host::read_file(file).await.map_err(|error| cause(&error).at(file.name()))?.to_vec();
        let (mut reader, games, mut players) =
            (Reader::new(&bytes[..]), Array::new(), BTreeMap::<Id, Player>::new());
        while let Some(entry) = reader.next() {
            let entry = entry.map_err(|cause| cause.at(file.name()))?;
            if (games.push(&game_row(&entry)) as usize).is_multiple_of(BATCH) {
                let percent = reader.bytes_read() * 100 / bytes.len() as u64;
                self.answer(Reply::Transfer(Transfer::Importing(file.name(), percent as u8)));
                host::breathe().await;
            }
            if players.get(&entry.player.id).is_none_or(|known| entry.player.outranks(known)) {
                players.insert(entry.player.id, entry.player);
            }
        }
        let merged = self
            .history
            .merge(&games, &players.values().map(player_row).collect())
            .await
            .map_err(problem)?;
        let new = merged.as_f64().unwrap_or_default() as u64;
        Ok(Imported { new, known: u64::from(games.length()) - new })
    }
}

/// What a browser's exception means.
pub fn cause(error: &JsValue) -> Cause {
    let error: &js_sys::Error = error.unchecked_ref();
    match error.name().as_string().as_deref() {
        Some("QuotaExceededError") => Cause::DiskFull,
        Some("VersionError") => Cause::Newer,
        Some("NotFoundError") => Cause::Missing,
        Some("NotReadableError") => Cause::Denied,
        _ => Cause::Refused,
    }
}

fn problem(error: JsValue) -> Problem {
    cause(&error).at(PLACE)
}

fn download(name: String, parts: &Array) -> Transfer {
    host::download(&name, parts);
    Transfer::Saved(name)
}

fn game_row(Entry { summary, player, body }: &Entry) -> Array {
    [&summary.id.to_string(), &player.id.to_string(), &summary.encode(), body]
        .into_iter()
        .map(JsValue::from)
        .collect()
}

fn player_row(player: &Player) -> Array {
    let json = serde_json::to_string(player).expect("a player holds only plain values");
    Array::of2(&player.id.to_string().into(), &json.into())
}
