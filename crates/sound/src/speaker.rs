//! A thread that owns the sound device, so that the window never waits for it.

use crate::Sound;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// An open device keeps the hardware awake, so it is closed after this much quiet.
pub(crate) const IDLE: Duration = Duration::from_secs(60);
/// After a failure, tones don't try the device again sooner than this.
const RETRY: Duration = Duration::from_secs(2);

/// The desktop's sound output. Without a device it swallows every command, and says nothing.
pub struct Speaker {
    sender: Sender<Message>,
    failed: Arc<AtomicBool>,
}

/// What the sound thread waits for.
pub(crate) enum Message {
    Sound(Sound),
    /// The device has room for this many more bytes.
    #[cfg(target_os = "linux")]
    Room(usize),
    /// The device has gone.
    Lost,
}

/// What an output needs for one spell with the device open.
pub(crate) struct Spell<'a> {
    pub sender: &'a Sender<Message>,
    pub receiver: &'a Receiver<Message>,
    /// The command that began the spell.
    pub first: Sound,
    /// Kept up to date for the next spell.
    pub gain: &'a mut f32,
    /// To be called once the device is open.
    pub opened: &'a dyn Fn(),
}

impl Speaker {
    /// Returns at once. `on_change` is called when [`Self::works`] changes.
    pub fn new(on_change: impl Fn() + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let failed = Arc::new(AtomicBool::new(false));
        let speaker = Self { sender: sender.clone(), failed: Arc::clone(&failed) };
        let report = move |has_failed| {
            if failed.swap(has_failed, Ordering::Relaxed) != has_failed {
                on_change();
            }
        };
        std::thread::spawn(move || run(&sender, &receiver, &report));
        speaker
    }

    /// Passes a command on without waiting.
    pub fn play(&self, sound: Sound) {
        if self.sender.send(Message::Sound(sound)).is_err() {
            self.failed.store(true, Ordering::Relaxed);
        }
    }

    /// False once there has proved to be no device, until one opens.
    pub fn works(&self) -> bool {
        !self.failed.load(Ordering::Relaxed)
    }
}

fn run(sender: &Sender<Message>, receiver: &Receiver<Message>, report: &dyn Fn(bool)) {
    let (mut gain, mut failed_at) = (1.0, None::<Instant>);
    for message in receiver {
        match message {
            Message::Sound(Sound::Gain(new)) => gain = new,
            Message::Sound(Sound::Silence) => {}
            Message::Sound(first)
                if first == Sound::Prepare || failed_at.is_none_or(|at| at.elapsed() > RETRY) =>
            {
                let failed = play(Spell {
                    sender,
                    receiver,
                    first,
                    gain: &mut gain,
                    opened: &|| report(false),
                })
                .is_err();
                failed_at = failed.then(Instant::now);
                report(failed);
            }
            _ => {}
        }
    }
}

/// Plays until [`IDLE`] has passed, or the device fails.
fn play(spell: Spell) -> Result<(), Box<dyn std::error::Error>> {
    cfg_select! {
        any(windows, target_os = "macos", target_os = "linux") => crate::device::play(spell),
        _ => Err("no sound output is written for this system".into()),
    }
}
