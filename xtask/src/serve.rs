//! Serves a folder on loopback.

use anyhow::{Result, anyhow};
use std::path::PathBuf;
use tiny_http::{Header, Response};

pub struct Server {
    folder: PathBuf,
    listener: tiny_http::Server,
}

impl Server {
    /// Listens on this port of loopback. Port 0 takes any that is free.
    pub fn bind(folder: PathBuf, port: u16) -> Result<Self> {
        let listener = tiny_http::Server::http(("127.0.0.1", port));
        Ok(Self {
            folder,
            listener: listener
                .map_err(|error| anyhow!("port {port}: {error}. Choose another with --port."))?,
        })
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.listener.server_addr())
    }

    /// Answers requests until the program ends.
    pub fn run(self) {
        for request in self.listener.incoming_requests() {
            let response = self
                .file(request.url())
                .or_else(|| Some(self.file("404.html")?.with_status_code(404)));
            // The browser may have stopped listening.
            _ = response.map(|response| request.respond(response));
        }
    }

    fn file(&self, url: &str) -> Option<Response<std::io::Cursor<Vec<u8>>>> {
        let name = url.split('?').next()?.trim_start_matches('/');
        let path = self
            .folder
            .join(if name.is_empty() { "index.html" } else { name })
            .canonicalize()
            .ok()?;
        let kind = match path
            .strip_prefix(self.folder.canonicalize().ok()?)
            .ok()?
            .extension()?
            .to_str()?
        {
            "css" => "text/css",
            "html" => "text/html; charset=utf-8",
            "js" => "text/javascript",
            "png" => "image/png",
            "wasm" => "application/wasm",
            "webmanifest" => "application/manifest+json",
            "wav" => "audio/wav",
            "woff2" => "font/woff2",
            "xz" => "application/x-xz",
            _ => "text/plain; charset=utf-8",
        };
        Some(
            Response::from_data(std::fs::read(path).ok()?)
                .with_header(Header::from_bytes("Content-Type", kind).ok()?),
        )
    }
}
