//! Opens a zip, at a bounded cost.

use crate::{MAX_MEMBERS, Refusal};
use std::io::{self, Read, Seek, SeekFrom};
use zip::ZipArchive;
use zip::result::ZipError;

/// How many bytes are read to find and list a zip's files. The whole list is kept in memory.
const MOST_LISTING_BYTES: usize = MAX_MEMBERS * 1000;

/// A file, or bytes in memory.
pub trait Source: Read + Seek {}

impl<T: Read + Seek> Source for T {}

pub type Archive<'a> = ZipArchive<&'a mut dyn Source>;

/// A source that ends once so many bytes have been read, wherever they lay.
struct Metered<'a> {
    source: &'a mut dyn Source,
    left: usize,
}

pub fn is_zip(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04") || start.starts_with(b"PK\x05\x06")
}

pub fn open(source: &mut dyn Source) -> Result<Archive<'_>, Refusal> {
    let mut metered = Metered { source, left: MOST_LISTING_BYTES };
    let listed = ZipArchive::new(&mut metered).map(|zip| zip.len());
    match listed {
        Ok(count) if count <= MAX_MEMBERS => Ok(ZipArchive::new(metered.source)?),
        // A zip that was cut off lacks the record with which every zip ends.
        Err(error) if metered.left > 0 || !has_end_record(metered.source)? => Err(error.into()),
        _ => Err(Refusal::TooManyMembers),
    }
}

fn has_end_record(source: &mut dyn Source) -> io::Result<bool> {
    // The record has 22 bytes, and a comment of up to 65,535 may follow it.
    let size = source.seek(SeekFrom::End(0))?;
    source.seek(SeekFrom::Start(size.saturating_sub(22 + 65_535)))?;
    let mut end = Vec::new();
    source.read_to_end(&mut end)?;
    Ok(end.windows(4).any(|bytes| bytes == b"PK\x05\x06"))
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.take(self.left as u64).read(buffer)?;
        self.left -= count;
        Ok(count)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.source.seek(place)
    }
}

impl From<ZipError> for Refusal {
    fn from(error: ZipError) -> Self {
        match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => Self::Locked,
            _ => Self::Damaged,
        }
    }
}
