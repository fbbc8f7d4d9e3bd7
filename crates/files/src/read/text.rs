//! Bytes as text, however they were saved.

use crate::{MAX_TEXT_BYTES, Opened, Refusal, is_json};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, Read};

/// How many bytes tell what kind a file is of.
const START_BYTES: u64 = 4096;
/// The most bytes of a text within the limit. UTF-16 takes two for a letter, and two for its mark.
const MOST_BYTES: usize = 2 * MAX_TEXT_BYTES + 2;
/// A database may leave a zero byte or two in a text. A picture or a film begins with many.
const STRAY_ZEROS: usize = 2;
/// How many bytes a legacy encoding is guessed from. Guessing is slow, and this is plenty.
const GUESSED_FROM: usize = 100_000;

/// Reads as much as tells the file's kind.
pub fn start_of(input: impl Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    input.take(START_BYTES).read_to_end(&mut start)?;
    Ok(start)
}

/// Refuses a file that begins with these bytes, unless it is a text.
pub fn check_kind(start: &[u8]) -> Result<(), Refusal> {
    if let [0xff, 0xfe, 0, 0, ..]
    | [0, 0, 0xfe, 0xff, ..]
    | [1..=0x7f, 0, 0, 0, _, _, 0, 0, ..]
    | [0, 0, 0, 1..=0x7f, 0, 0, ..] = start
    {
        return Err(Refusal::Utf32);
    }
    let text = as_unicode(start);
    let is_other =
        text.starts_with("%PDF-") || text.matches('\0').count() > STRAY_ZEROS && !is_json(&text);
    if is_other { Err(Refusal::OtherKind) } else { Ok(()) }
}

pub fn begins_like_json(start: &[u8]) -> bool {
    is_json(&as_unicode(start))
}

/// Reads one byte more than a text within the limit can have, at the most.
pub fn up_to_limit(input: impl Read) -> impl Read {
    input.take(MOST_BYTES as u64 + 1)
}

/// The text in these bytes, unless it is too large.
pub fn decode_within_limit(bytes: &[u8]) -> Result<String, Refusal> {
    let text = (bytes.len() <= MOST_BYTES).then(|| decode(bytes)).transpose()?;
    text.filter(|text| text.len() <= MAX_TEXT_BYTES).ok_or(Refusal::TextTooLarge)
}

/// The text in these bytes, which are Unicode or in a legacy encoding.
pub fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    let (text, _, has_errors) = unicode_of(bytes).decode(bytes);
    if !has_errors {
        return Ok(text.into_owned());
    }
    // JSON is always Unicode, so a guess would only spoil every name in it.
    if is_json(&text) {
        return Err(Refusal::Damaged);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let end = Encoding::ascii_valid_up_to(bytes) + GUESSED_FROM;
    detector.feed(&bytes[..end.min(bytes.len())], end >= bytes.len());
    Ok(detector.guess(None, Utf8Detection::Deny).decode(bytes).0.into_owned())
}

/// The JSON that `source` holds from its start, which has `size` bytes and begins with `start`.
pub fn long_json<'a>(start: &[u8], source: impl Read + 'a, size: u64) -> Opened<'a> {
    let encoding = unicode_of(start);
    if encoding == UTF_8 {
        return Opened::LongJson { stream: Box::new(source), bytes: size };
    }
    let stream = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(source);
    Opened::LongJson { stream: Box::new(stream), bytes: size / 2 }
}

fn as_unicode(start: &[u8]) -> String {
    unicode_of(start).decode(start).0.into_owned()
}

/// The form of Unicode that these bytes would be in. UTF-16 shows even without its mark, if the text
/// begins with an ASCII character.
fn unicode_of(start: &[u8]) -> &'static Encoding {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => UTF_16BE,
        _ => UTF_8,
    }
}
