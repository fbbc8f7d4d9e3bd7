//! Times and memory, as every benchmark measures them.

use crate::desktop::Process;
use anyhow::{Context, Result};
use std::time::Instant;

/// Measurements in milliseconds.
#[derive(Default)]
pub struct Samples(pub Vec<f64>);

impl Samples {
    pub fn quantile(&self, share: f64) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[((sorted.len() as f64 * share).ceil() as usize).clamp(1, sorted.len()) - 1]
    }

    pub fn median(&self) -> f64 {
        self.quantile(0.5)
    }
}

impl FromIterator<f64> for Samples {
    fn from_iter<I: IntoIterator<Item = f64>>(times: I) -> Self {
        Self(Vec::from_iter(times))
    }
}

impl std::fmt::Display for Samples {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(
            f,
            "median {:.2} ms, 95th percentile {:.2} ms (n = {})",
            self.median(),
            self.quantile(0.95),
            self.0.len()
        )
    }
}

/// The time between two moments, which is negative if `to` came first.
pub fn milliseconds(from: Instant, to: Instant) -> f64 {
    1000.0
        * (to.saturating_duration_since(from).as_secs_f64()
            - from.saturating_duration_since(to).as_secs_f64())
}

/// A figure of `/proc/PID/status`, such as `VmRSS`, in megabytes.
pub fn megabytes(process: &Process, field: &str) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.0.id()))?;
    let kibibytes = status
        .lines()
        .find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1))
        .context("no such figure")?;
    Ok(kibibytes.parse::<f64>()? * 1024.0 / 1e6)
}
