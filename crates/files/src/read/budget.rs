//! What reading one file may still cost.

use crate::{MAX_CELLS, MAX_MEMBERS, MAX_UNPACKED_BYTES, Refusal};
use std::io::Read;

/// What is left of each limit. All that is packed in a file shares one budget.
pub struct Budget {
    bytes: usize,
    members: usize,
    cells: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self { bytes: MAX_UNPACKED_BYTES, members: MAX_MEMBERS, cells: MAX_CELLS }
    }
}

impl Budget {
    pub fn spend_bytes(&mut self, count: usize) -> Result<(), Refusal> {
        spend(&mut self.bytes, count, Refusal::TooMuchInside)
    }

    pub fn spend_members(&mut self, count: usize) -> Result<(), Refusal> {
        spend(&mut self.members, count, Refusal::TooManyMembers)
    }

    pub fn spend_cells(&mut self, count: usize) -> Result<(), Refusal> {
        spend(&mut self.cells, count, Refusal::TooManyCells)
    }

    /// Reads to the end, whatever size a zip claims for its file. Bytes count even if reading fails.
    pub fn read(&mut self, input: impl Read) -> Result<Vec<u8>, Refusal> {
        let mut bytes = Vec::new();
        let outcome = input.take(self.bytes as u64 + 1).read_to_end(&mut bytes);
        self.spend_bytes(bytes.len()).inspect_err(|_| self.bytes = 0)?;
        outcome?;
        Ok(bytes)
    }
}

fn spend(left: &mut usize, count: usize, refusal: Refusal) -> Result<(), Refusal> {
    *left = left.checked_sub(count).ok_or(refusal)?;
    Ok(())
}
