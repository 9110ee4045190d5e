//! Timing shared by the benchmarks.

use std::time::Instant;

#[derive(Default)]
pub struct Times(Vec<f64>);

impl Times {
    pub fn time<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = std::hint::black_box(work());
        self.0.push(start.elapsed().as_secs_f64() * 1000.0);
        result
    }

    pub fn report(mut self, name: &str) {
        self.0.sort_by(f64::total_cmp);
        let [median, p99, worst] =
            [50, 99, 100].map(|percent| self.0[(self.0.len() * percent).div_ceil(100) - 1]);
        println!(
            "{name:<44} median {median:7.2} ms   p99 {p99:7.2} ms   worst {worst:7.2} ms   of {}",
            self.0.len()
        );
    }
}
