//! Settings.

use crate::Words;
use crate::parts::{gentle, reminder, titled_page};
use crate::screen::{Effect, Scene, Screen};
use crate::words::LANGUAGES;
use afterglow_app::{App, Cue, Sound, TEXT_SIZES, Theme, Vibration};
use afterglow_page::{Button, Choice, Page, Part, Row, TextLanguage, Tone};

const VOLUMES: [u8; 5] = [20, 40, 60, 80, 100];

pub struct SettingsScreen;

#[derive(Clone)]
pub enum Message {
    Back,
    Gentle(bool),
    Muted(bool),
    Volume(u8),
    Theme(Theme),
    TextSize(u8),
    ReducedMotion(bool),
    Vibration(bool),
    /// Chooses the language with this tag; `None` follows the system.
    Language(Option<&'static str>),
    Remind(String),
    Install,
}

impl Screen for SettingsScreen {
    type Message = Message;

    fn update(&mut self, app: &mut App, message: Message) -> Option<Effect> {
        match message {
            Message::Back => return Some(Effect::Back),
            Message::Install => return Some(Effect::Install),
            Message::Gentle(is_on) => app.switch_gentle(is_on),
            Message::Remind(title) => reminder::save(app, title),
            Message::Muted(muted) => {
                app.settings.change(|settings| settings.muted = muted);
                app.platform.sound(Sound::Cue(Cue::Right));
            }
            Message::Volume(volume) => {
                app.settings.change(|settings| {
                    settings.volume = volume;
                    settings.muted = false;
                });
                app.platform.sound(Sound::Cue(Cue::Right));
            }
            Message::Theme(theme) => app.settings.change(|settings| settings.theme = theme),
            Message::TextSize(size) => app.settings.change(|settings| settings.text_size = size),
            Message::ReducedMotion(reduced) => {
                app.settings.change(|settings| settings.reduced_motion = Some(reduced));
            }
            Message::Vibration(vibrates) => {
                app.settings.change(|settings| settings.vibration = Some(vibrates));
                app.settings.vibrate(Vibration::Success);
            }
            Message::Language(tag) => {
                app.settings.change(|settings| settings.language = tag.map(str::to_owned));
            }
        }
        None
    }

    fn view(&self, scene: Scene) -> Page<Message> {
        let words = scene.words;
        let reminder = offer(words, "reminder", reminder::button(scene, Message::Remind));
        let mut cards = vec![
            sound_card(scene),
            display_card(scene),
            gentle::switch(scene, Message::Gentle),
            reminder,
        ];
        if scene.can_install {
            cards.push(offer(words, "install", words.button("install", Message::Install)));
        }
        titled_page(scene, t!(words, "settings"), Message::Back, cards)
    }
}

fn sound_card(Scene { app, words, .. }: Scene) -> Part<Message> {
    let settings = &app.settings;
    let mut card = vec![
        switch(words, "sound", !settings.muted, |is_on| Message::Muted(!is_on)),
        percents(words, "volume", &VOLUMES, settings.volume, Message::Volume),
    ];
    if app.platform.can_vibrate() {
        card.push(switch(words, "vibration", settings.vibrates(), Message::Vibration));
    }
    if !app.platform.sound_works() {
        card.push(words.text("no-sound-device").tone(Tone::Wrong).announced().into());
    }
    Part::card("hearing", card)
}

/// A choice of On and Off.
fn switch(words: &Words, key: &str, is_on: bool, set: fn(bool) -> Message) -> Part<Message> {
    let mut choice = Choice::new(key, t!(words, key));
    for (key, value) in [("on", true), ("off", false)] {
        choice.add(key, t!(words, key), is_on == value, set(value));
    }
    choice.into()
}

fn display_card(Scene { app, words, .. }: Scene) -> Part<Message> {
    let settings = &app.settings;
    let mut theme = Choice::new("theme", t!(words, "theme"));
    for (offered, key) in
        [(Theme::System, "system"), (Theme::Dark, "dark"), (Theme::Light, "light")]
    {
        let text = t!(words, &format!("theme-{key}"));
        theme.add(key, text, settings.theme == offered, Message::Theme(offered));
    }

    let mut motion = Choice::new("motion", t!(words, "motion"));
    for (key, is_reduced) in [("full", false), ("reduced", true)] {
        let (text, message) =
            (t!(words, &format!("motion-{key}")), Message::ReducedMotion(is_reduced));
        motion.add(key, text, settings.reduces_motion() == is_reduced, message);
    }

    let chosen = settings.language.as_deref();
    let mut language = Choice::new("language", t!(words, "language"));
    language.add("system", t!(words, "language-system"), chosen.is_none(), Message::Language(None));
    for offered in LANGUAGES {
        let tag = Some(offered.tag);
        let id = format!("language-{}", offered.tag);
        let button = Button::new(id, offered.name.to_owned(), Message::Language(tag));
        language.options.push(
            button.chosen(chosen == tag).in_language(TextLanguage::Named(offered.tag.to_owned())),
        );
    }
    let text_size =
        percents(words, "text-size", &TEXT_SIZES, settings.text_size, Message::TextSize);
    let mut card = vec![text_size, motion.into(), language.into(), theme.into()];
    if LANGUAGES.iter().any(|offered| chosen == Some(offered.tag) && offered.tag != words.tag()) {
        card.insert(3, words.text("language-missing").tone(Tone::Wrong).announced().into());
    }
    Part::card("display", card)
}

/// A card with this button, after the sentence that says what it is for.
fn offer(words: &Words, key: &str, button: Button<Message>) -> Part<Message> {
    let about = words.text(&format!("{key}-about")).quiet();
    Part::card(format!("{key}-card"), vec![Row::single(button).led_by(vec![about]).into()])
}

fn percents(
    words: &Words,
    key: &str,
    values: &[u8],
    chosen: u8,
    choose: fn(u8) -> Message,
) -> Part<Message> {
    let mut choice = Choice::new(key, t!(words, key));
    for &value in values {
        let text = t!(words, "percent", n = value);
        choice.add(&value.to_string(), text, value == chosen, choose(value));
    }
    choice.into()
}
