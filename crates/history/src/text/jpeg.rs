//! What a JPEG says of itself, read without decoding it.

const START: [u8; 2] = [0xff, 0xd8];
const END: [u8; 2] = [0xff, 0xd9];
const SCAN: u8 = 0xda;

/// Whether these bytes begin as a JPEG and lack its end. Decoders fill the rest with grey, and say
/// nothing.
pub fn is_cut_off(bytes: &[u8]) -> bool {
    // The segments before the pixels may hold a thumbnail, which has an end of its own.
    let from_pixels =
        segments(bytes).find(|(kind, _)| *kind == SCAN).map_or(bytes, |(_, rest)| rest);
    bytes.starts_with(&START) && !from_pixels.windows(END.len()).any(|two| two == END)
}

/// The longer side of the picture, in pixels; `None` unless these bytes are a JPEG of one frame.
pub(crate) fn longer_side(bytes: &[u8]) -> Option<u32> {
    let is_frame = |kind| matches!(kind, 0xc0..=0xcf) && !matches!(kind, 0xc4 | 0xc8 | 0xcc);
    let mut frames = segments(bytes).filter(|(kind, _)| is_frame(*kind));
    let (Some((_, [_, _, _, a, b, c, d, ..])), None) = (frames.next(), frames.next()) else {
        return None;
    };
    Some(u16::from_be_bytes([*a, *b]).max(u16::from_be_bytes([*c, *d])).into())
}

/// The kind of each segment up to the first scan, with all the bytes that follow its marker.
fn segments(bytes: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    std::iter::successors(bytes.strip_prefix(&START).and_then(segment_at), |&(kind, rest)| {
        let length = u16::from_be_bytes(*rest.first_chunk().filter(|_| kind != SCAN)?);
        segment_at(rest.get(length.into()..)?)
    })
}

fn segment_at(bytes: &[u8]) -> Option<(u8, &[u8])> {
    match bytes {
        // Of the markers before a scan, only these are followed by a length.
        [0xff, kind @ (0xc0..=0xcf | 0xda..=0xfe), rest @ ..] => Some((*kind, rest)),
        _ => None,
    }
}
