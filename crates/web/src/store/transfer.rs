//! The files that go into the history and out of it.

use super::Store;
use super::errors::problem;
use super::readers::Readers;
use super::script::{Changed, MERGES, Rows};
use crate::host::{self, File};
use afterglow_app::{Reply, Transfer};
use afterglow_history::Problem;
use afterglow_history::export::{Export, Order};
use afterglow_history::import::{Games, Import, ImportAs, Imported, Report};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;

/// How many games are exported between two chances for the page to draw.
const BATCH: usize = 200;
/// How long an import checks games between two chances for the page to draw.
const CHECKING_AT_A_TIME_MS: f64 = 100.0;

impl Store {
    /// Has the browser save an export of the games of one moment. If another tab deletes some
    /// meanwhile, it begins again.
    pub(super) async fn export(&self, order: &Order, name: String) -> Result<Transfer, Problem> {
        loop {
            let (ledger, mark) = self.read_ledger(None).await?.expect("no mark was given");
            let (mut export, games) = Export::begin(order, ledger);
            let parts = Array::of1(&Uint8Array::from(&export.header()[..]));
            for &id in export.photos() {
                let line = export.write_photo(id, self.photo_bytes(id).await?);
                parts.push(&Uint8Array::from(&line[..]));
            }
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
        let (files, readers) = (host::pick_files(true, "").await, Readers::new());
        let mut reports = Vec::new();
        for (done, file) in files.iter().enumerate() {
            let file: File = file.unchecked_into();
            let name = file.name();
            let progress = |percent: u64| {
                let of_all = (done as u64 * 100 + percent.min(100)) / u64::from(files.length());
                self.answer(Reply::Transfer(Transfer::Importing(name.clone(), of_all as u8)));
            };
            progress(0);
            let (mut report, games) = match readers.open(&file).await {
                Ok(opened) => Report::of(&name, opened),
                Err(cause) => (Report::of_failure(&name, cause), None),
            };
            if let Some(games) = games {
                report.count_games(self.merge(games, import_as, &progress).await);
            }
            reports.push(report);
        }
        if reports.is_empty() { Transfer::Cancelled } else { Transfer::Imported(reports) }
    }

    async fn merge(
        &self,
        Games { file, stream, bytes }: Games<'_>,
        import_as: ImportAs,
        progress: &dyn Fn(u64),
    ) -> Result<Imported, Problem> {
        let (before, _) = self.read_ledger(None).await?.expect("no mark was given");
        let mut import = Import::new(stream, import_as, before.without_games());
        let (rows, mut ids, mut drawn) = (Rows::default(), Vec::new(), host::now());
        while let Some(change) = import.next() {
            let change = change.map_err(|cause| cause.at(&file))?;
            rows.add(&change);
            ids.extend(change.game().map(|entry| entry.summary.id));
            if host::now() - drawn > CHECKING_AT_A_TIME_MS {
                progress(import.bytes_read() * 100 / bytes);
                host::breathe().await;
                drawn = host::now();
            }
        }
        let changed =
            self.history.put(rows.into_script(), Array::new().into()).await.map_err(problem)?;
        let mut imported = Imported { decks: import.deck_news, ..Imported::default() };
        for (id, merge) in ids.into_iter().zip(changed.unchecked_into::<Changed>().merges()) {
            imported.count(id, MERGES[merge.as_f64().unwrap_or_default() as usize]);
        }
        Ok(imported)
    }
}
