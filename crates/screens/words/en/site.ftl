# Shown before the game has loaded. These must stay on one line, with no variables.

web-loading = Loading…
web-no-wasm = This browser can’t run Afterglow, because WebAssembly is missing or switched off. Try a current browser.
web-failed = Afterglow could not be loaded. Check the connection, and reload the page.
web-stopped = Afterglow has stopped. Your games are kept. Reload the page to go on.
