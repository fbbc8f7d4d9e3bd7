//! Windows and macOS: the system's default output, through cpal.

use crate::speaker::{IDLE, Message, Spell};
use crate::{Sound, Synth};
use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use std::error::Error;
use std::sync::mpsc;

pub(crate) fn play(spell: Spell) -> Result<(), Box<dyn Error>> {
    let device = cpal::default_host().default_output_device().ok_or("no sound device")?;
    let config: cpal::StreamConfig = device.default_output_config()?.into();
    let channels = usize::from(config.channels);
    let mut synth = Synth::new(config.sample_rate);
    synth.apply(Sound::Gain(*spell.gain));
    synth.apply(spell.first);
    let (to_synth, commands) = mpsc::channel();
    let sender = spell.sender.clone();
    let stream = device.build_output_stream(
        config,
        move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            commands.try_iter().for_each(|sound| synth.apply(sound));
            samples.chunks_mut(channels).for_each(|frame| frame.fill(synth.next_sample()));
        },
        move |error: cpal::Error| {
            if !matches!(
                error.kind(),
                ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied
            ) {
                // Sending fails only when the program is ending.
                _ = sender.send(Message::Lost);
            }
        },
        None,
    )?;
    stream.play()?;
    (spell.opened)();
    while let Ok(message) = spell.receiver.recv_timeout(IDLE) {
        let Message::Sound(sound) = message else { return Err("the sound device has gone".into()) };
        if let Sound::Gain(gain) = sound {
            *spell.gain = gain;
        }
        to_synth.send(sound)?;
    }
    Ok(())
}
