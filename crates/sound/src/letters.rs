//! N-back's spoken letters.
//!
//! The clips are machine-spoken by Piper's `en_US-ljspeech-medium`, which was
//! trained on the public-domain LJ Speech recordings. Whisper small hears each as its letter, and Whisper
//! base took a lone K for "okay" once. No person has listened. With piper-tts 1.8.0 and SoX 14.4.2:
//!
//! ```sh
//! mkdir -p out
//! while read -r letter phonemes length gain extra; do
//!   echo "[[$phonemes]]" | piper -m en_US-ljspeech-medium.onnx -f raw.wav \
//!     --noise-scale 0 --noise-w-scale 0 --length-scale "$length"
//!   sox -D raw.wav "out/$letter.wav" gain -6 highpass 70 rate 12000 norm -6 \
//!     silence 1 1s -42d reverse silence 1 0.005 -46d fade h 0.015 reverse \
//!     $extra fade h 0.003 gain "$gain"
//! done <<EOF
//! c sˈiː 1.2 -2.0
//! h ˈeɪtʃ 1.2 -0.9
//! k kˈeɪ 1.5 -1.1 compand 0,0.02 -60,-60,-34,-24,-6,-6 0 -90 0.002
//! l ˈɛːl, 1.3 1.7
//! q kjˈuː 1.2 -1.7
//! r ˈɑːɹ 1.2 -0.2
//! s ˈɛss. 1.1 2.9
//! t tˈiː 1.2 -2.2
//! EOF
//! ```

use std::f32::consts::PI;

/// The length of a clip's WAV header. After it come 16-bit samples.
const HEADER_BYTES: usize = 44;
const CLIP_RATE: f32 = 12_000.0;
const CLIPS: [&[u8]; 8] = [
    include_bytes!("../letters/c.wav"),
    include_bytes!("../letters/h.wav"),
    include_bytes!("../letters/k.wav"),
    include_bytes!("../letters/l.wav"),
    include_bytes!("../letters/q.wav"),
    include_bytes!("../letters/r.wav"),
    include_bytes!("../letters/s.wav"),
    include_bytes!("../letters/t.wav"),
];
/// How many samples on each side are weighed in resampling. A straight line between two would hiss.
const REACH: usize = 4;

/// The letter's sound at this moment, by Lanczos's interpolation; `None` once it is over.
pub fn sample(letter: usize, seconds: f32) -> Option<f32> {
    let (samples, at) = (samples(letter), seconds * CLIP_RATE);
    let first = (at as usize + 1).saturating_sub(REACH);
    let sinc = |x: f32| if x == 0.0 { 1.0 } else { (PI * x).sin() / (PI * x) };
    let weighed = |(place, &bytes): (usize, &[u8; 2])| {
        let distance = at - place as f32;
        level(bytes) * sinc(distance) * sinc(distance / REACH as f32)
    };
    let near = samples.iter().enumerate().take(at as usize + 1 + REACH).skip(first);
    (first < samples.len()).then(|| near.map(weighed).sum())
}

fn samples(letter: usize) -> &'static [[u8; 2]] {
    CLIPS[letter][HEADER_BYTES..].as_chunks().0
}

fn level(bytes: [u8; 2]) -> f32 {
    f32::from(i16::from_le_bytes(bytes)) / 32_768.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clips_are_small_prompt_and_equally_loud() {
        assert!(CLIPS.concat().len() < 100_000);
        for (letter, clip) in CLIPS.into_iter().enumerate() {
            assert_eq!(
                (&clip[24..28], &clip[36..40]),
                (&12_000_u32.to_le_bytes()[..], &b"data"[..])
            );
            let played = Vec::from_iter((0..).map_while(|it| sample(letter, it as f32 / 48_000.0)));
            assert!((played[4000] - level(samples(letter)[1000])).abs() < 0.001);
            assert!(played[..240].iter().any(|it| it.abs() > 0.003), "{letter} within 5 ms");
            let powers =
                played.chunks(960).map(|part| part.iter().map(|it| it * it).sum::<f32>() / 960.0);
            // The vowel: what is within 6 dB of the loudest 20 ms.
            let loudest = powers.clone().fold(0.0, f32::max);
            let voiced = Vec::from_iter(powers.filter(|&power| power > loudest / 4.0));
            let decibels = 10.0 * (voiced.iter().sum::<f32>() / voiced.len() as f32).log10();
            assert!((decibels + 17.5).abs() < 1.5, "{letter}: {decibels}");
        }
    }
}
