/// SplitMix64. Puzzle links hold a seed, so the sequence must never change with a dependency.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(seed)
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        low + ((mixed ^ (mixed >> 31)) % (u64::from(high - low) + 1)) as u32
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.between(0, last as u32) as usize);
        }
    }

    /// `count` different numbers from 1 to `high`, in rising order.
    pub fn rising(&mut self, count: u32, high: u32) -> Vec<u32> {
        let mut slack: Vec<u32> = (0..count).map(|_| self.between(0, high - count)).collect();
        slack.sort_unstable();
        slack.iter().zip(1..).map(|(slack, rank)| slack + rank).collect()
    }
}
