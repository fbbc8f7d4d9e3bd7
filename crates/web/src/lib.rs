//! Afterglow in the browser.
