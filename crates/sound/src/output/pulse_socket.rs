//! Where the sound server listens. The library's own search misreads `PULSE_RUNTIME_PATH`, and
//! gives up at the first place that doesn't exist.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// The sockets to try, in order, given the environment. Servers on a network are not supported.
pub fn socket_paths(variable: impl Fn(&str) -> Option<OsString>) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    let servers = variable("PULSE_SERVER").unwrap_or_default();
    for server in servers.to_string_lossy().split_whitespace() {
        // An address may begin with its machine's id in braces.
        let address = server.split_once('}').map_or(server, |(_, address)| address);
        paths.push(PathBuf::from(address.strip_prefix("unix:").unwrap_or(address)));
    }
    if let Some(folder) = variable("PULSE_RUNTIME_PATH") {
        paths.push(Path::new(&folder).join("native"));
    }
    if let Some(folder) = variable("XDG_RUNTIME_DIR") {
        paths.push(Path::new(&folder).join("pulse/native"));
    }
    paths.retain(|path| path.is_absolute());
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_variable_names_its_socket() {
        let paths = socket_paths(|name| match name {
            "PULSE_SERVER" => Some("{id}unix:/first tcp:host /second".into()),
            "PULSE_RUNTIME_PATH" => Some("/chosen".into()),
            "XDG_RUNTIME_DIR" => Some("/usual".into()),
            _ => None,
        });
        let expected = ["/first", "/second", "/chosen/native", "/usual/pulse/native"];
        assert_eq!(paths, expected.map(PathBuf::from));
        assert!(socket_paths(|_| Some("".into())).is_empty());
    }
}
