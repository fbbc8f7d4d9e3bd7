//! The files that go into the history and out of it.

use super::Store;
use super::errors::{cause, problem};
use super::script::{Changed, MERGES, Rows};
use super::texts::{MAX_FILE_MB, text_of_results};
use crate::host::{self, File};
use afterglow_app::{Reply, Transfer};
use afterglow_history::export::{Export, Order};
use afterglow_history::import::{Import, ImportAs, Imported};
use afterglow_history::{Cause, Problem};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

/// How many games are checked or written between two chances for the page to draw.
const BATCH: usize = 200;

impl Store {
    /// Has the browser save an export of the games of one moment. If another tab deletes some
    /// meanwhile, it begins again.
    pub(super) async fn export(&self, order: &Order, name: String) -> Result<Transfer, Problem> {
        loop {
            let (ledger, mark) = self.read_ledger(None).await?.expect("no mark was given");
            let (mut export, games) = Export::begin(order, ledger);
            let parts = Array::of1(&Uint8Array::from(&export.header()[..]));
            for batch in games.chunks(BATCH) {
                let ids = batch.iter().map(|game| game.id.to_string()).collect();
                let mut bytes = Vec::new();
                for (game, body) in
                    batch.iter().zip(self.history.bodies(ids).await.map_err(problem)?)
                {
                    bytes.extend(export.write(game, &body.as_string().unwrap_or_default()));
                }
                parts.push(&Uint8Array::from(&bytes[..]));
            }
            let left_out = export.finish();
            if !left_out.is_empty()
                && self.read_ledger(Some(mark.clone())).await?.is_some_and(|(_, now)| now != mark)
            {
                continue;
            }
            host::download(&name, &parts);
            return Ok(Transfer::exported(name, left_out));
        }
    }

    pub(super) async fn import(&self, import_as: ImportAs) -> Transfer {
        let (mut files, mut texts) = (Vec::new(), Vec::new());
        for file in host::pick_files(true).await {
            let file: File = file.unchecked_into();
            let text = if import_as == ImportAs::Results {
                text_of_results(&file).await
            } else {
                Ok(None)
            };
            match text {
                Ok(Some(text)) => texts.push((file.name(), text)),
                Ok(None) => {
                    files.push(self.import_file(&file, import_as).await.map(|it| (file.name(), it)))
                }
                Err(error) => files.push(Err(cause(&error).at(file.name()))),
            }
        }
        if files.is_empty() && texts.is_empty() {
            return Transfer::Cancelled;
        }
        Transfer::Imported(files, texts)
    }

    async fn import_file(&self, file: &File, import_as: ImportAs) -> Result<Imported, Problem> {
        if file.size() > MAX_FILE_MB as f64 * 1e6 {
            return Err(Cause::TooLarge(MAX_FILE_MB).at(file.name()));
        }
        let bytes = host::read_start(file, file.size() as usize)
            .await
            .map_err(|error| cause(&error).at(file.name()))?
            .to_vec();
        let (before, _) = self.read_ledger(None).await?.expect("no mark was given");
        let mut import = Import::new(&bytes[..], import_as, before.without_games());
        let (rows, mut ids) = (Rows::default(), Vec::new());
        while let Some(change) = import.next() {
            let change = change.map_err(|cause| cause.at(file.name()))?;
            rows.add(&change);
            let Some(entry) = change.game() else { continue };
            ids.push(entry.summary.id);
            if ids.len().is_multiple_of(BATCH) {
                let percent = import.bytes_read() * 100 / bytes.len() as u64;
                self.answer(Reply::Transfer(Transfer::Importing(file.name(), percent as u8)));
                host::breathe().await;
            }
        }
        let changed =
            self.history.put(rows.into_script(), JsValue::UNDEFINED).await.map_err(problem)?;
        let mut imported = Imported { decks: import.deck_news, ..Imported::default() };
        for (id, merge) in ids.into_iter().zip(changed.unchecked_into::<Changed>().merges()) {
            imported.count(id, MERGES[merge.as_f64().unwrap_or_default() as usize]);
        }
        Ok(imported)
    }
}
