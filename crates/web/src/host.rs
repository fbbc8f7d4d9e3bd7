//! The border with the page's scripts: what they provide, and the small things that they ask.

use afterglow_sound::{Cue, RAMP_SECONDS};
use js_sys::{Array, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub fn now() -> f64;
    #[wasm_bindgen(js_name = utcOffset)]
    pub fn utc_offset(unix_ms: f64) -> i32;
    #[wasm_bindgen(js_name = timeZone)]
    pub fn time_zone() -> Option<String>;
    #[wasm_bindgen(js_name = installsApart)]
    pub fn installs_apart() -> bool;
    #[wasm_bindgen(js_name = fillRandom)]
    pub fn fill_random(bytes: &mut [u8]);
    pub fn languages() -> Vec<String>;
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
    #[wasm_bindgen(js_name = canVibrate)]
    pub fn can_vibrate() -> bool;
    pub fn vibrate(pattern: &[u32]);
    #[wasm_bindgen(js_name = canSpeak)]
    pub fn can_speak(language: &str) -> bool;
    pub fn speak(texts: Vec<String>, languages: Vec<String>);
    #[wasm_bindgen(js_name = textWidth)]
    pub fn text_width(text: &str) -> f32;
    #[wasm_bindgen(js_name = countLines)]
    pub fn count_lines(text: &str, language: &str, width: f32) -> usize;
    #[wasm_bindgen(js_name = longestWord)]
    pub fn longest_word(text: &str, language: &str) -> f32;
    #[wasm_bindgen(js_name = linkTo)]
    pub fn link_to(code: &str) -> String;
    #[wasm_bindgen(catch, js_name = readSettings)]
    pub fn read_settings() -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeSettings)]
    pub fn write_settings(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = setSettingsAside)]
    pub fn set_settings_aside() -> Result<(), JsValue>;
    pub async fn breathe();
    #[wasm_bindgen(js_name = pickFiles)]
    pub async fn pick_files(several: bool, accept: &str) -> Array;
    #[wasm_bindgen(js_name = photoAddress)]
    pub fn photo_address(key: &str, jpeg: &[u8]) -> String;
    #[wasm_bindgen(js_name = preparePhoto)]
    pub fn prepare_photo(key: &str, jpeg: &[u8]);
    #[wasm_bindgen(catch, js_name = sizeOfPicture)]
    pub async fn size_of_picture(file: &File) -> Result<Uint32Array, JsValue>;
    #[wasm_bindgen(catch, js_name = cutPicture)]
    pub async fn cut_picture(
        file: &File,
        square: Vec<u32>,
        longest: u32,
        quality: f32,
    ) -> Result<Array, JsValue>;
    #[wasm_bindgen(catch, js_name = bytesOf)]
    pub async fn bytes_of(file: &File) -> Result<Uint8Array, JsValue>;
    pub fn download(name: &str, parts: &Array);

    /// The browser's `File`.
    #[derive(Clone)]
    pub type File;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &File) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn size(this: &File) -> f64;
}

#[wasm_bindgen]
extern "C" {
    /// The script that fetches each language's words.
    pub type Catalogues;
    #[wasm_bindgen(method)]
    pub fn text(this: &Catalogues, tag: &str) -> Option<String>;

    /// The script that plays sound through Web Audio.
    pub type Speaker;
    #[wasm_bindgen(method)]
    pub fn tone(this: &Speaker, square: usize, sounds: bool);
    #[wasm_bindgen(method)]
    pub fn cue(this: &Speaker, cue: Option<u8>);
    #[wasm_bindgen(method, js_name = fetchLetters)]
    pub fn fetch_letters(this: &Speaker);
    #[wasm_bindgen(method)]
    pub fn letters(this: &Speaker) -> String;
    #[wasm_bindgen(method)]
    pub fn letter(this: &Speaker, letter: Option<usize>);
    #[wasm_bindgen(method)]
    pub fn gain(this: &Speaker, gain: f32);
    #[wasm_bindgen(method)]
    pub fn works(this: &Speaker) -> bool;
}

/// Unpredictable bits.
pub fn random() -> u128 {
    let mut bytes = [0; 16];
    fill_random(&mut bytes);
    u128::from_le_bytes(bytes)
}

/// One second of a square's tone, to loop.
#[wasm_bindgen(js_name = toneSamples)]
pub fn tone_samples(square: usize, rate: u32) -> Vec<f32> {
    afterglow_sound::tone_loop(square, rate)
}

/// The samples of the cue with this index in `Cue::ALL`.
#[wasm_bindgen(js_name = cueSamples)]
pub fn cue_samples(cue: usize, rate: u32) -> Vec<f32> {
    Cue::ALL[cue].render(rate)
}

/// How long a sound takes to start or stop.
#[wasm_bindgen(js_name = rampSeconds)]
pub fn ramp_seconds() -> f32 {
    RAMP_SECONDS
}
