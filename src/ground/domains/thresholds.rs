//! The bounds that widening tries before it gives a bound up.

const STANDING_INTS: [i64; 7] =
    [i32::MIN as i64, -1, 0, 1, i32::MAX as i64 - 1, i32::MAX as i64, i64::MAX - 1];
const STANDING_FLOATS: [f64; 8] =
    [f64::MIN, f32::MIN as f64, -1.0, -0.0, 0.0, 1.0, f32::MAX as f64, f64::MAX];

/// Sorted sets of the constants that a program compares with, and their neighbours.
#[derive(Clone, Debug)]
pub struct Thresholds {
    ints: Vec<i64>,
    floats: Vec<f64>,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self { ints: STANDING_INTS.to_vec(), floats: STANDING_FLOATS.to_vec() }
    }
}

impl Thresholds {
    pub fn add_int(&mut self, constant: i64) {
        for value in [constant.saturating_sub(1), constant, constant.saturating_add(1)] {
            if let Err(at) = self.ints.binary_search(&value) {
                self.ints.insert(at, value);
            }
        }
    }

    pub fn add_float(&mut self, constant: f64) {
        if !constant.is_finite() {
            return;
        }
        for value in [constant - 1.0, constant, constant + 1.0] {
            if let Err(at) = self.floats.binary_search_by(|known| known.total_cmp(&value)) {
                self.floats.insert(at, value);
            }
        }
    }

    pub(super) fn int_below(&self, value: i64) -> i64 {
        let end = self.ints.partition_point(|&known| known <= value);
        self.ints[..end].last().copied().unwrap_or(i64::MIN)
    }

    pub(super) fn int_above(&self, value: i64) -> i64 {
        let start = self.ints.partition_point(|&known| known < value);
        self.ints.get(start).copied().unwrap_or(i64::MAX)
    }

    pub(super) fn float_below(&self, value: f64) -> f64 {
        let end = self.floats.partition_point(|known| known.total_cmp(&value).is_le());
        self.floats[..end].last().copied().unwrap_or(f64::NEG_INFINITY)
    }

    pub(super) fn float_above(&self, value: f64) -> f64 {
        let start = self.floats.partition_point(|known| known.total_cmp(&value).is_lt());
        self.floats.get(start).copied().unwrap_or(f64::INFINITY)
    }
}
