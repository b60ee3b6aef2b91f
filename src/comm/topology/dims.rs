//! The most nearly cubic grid for a number of ranks.

/// `count` factors of `product`, largest first, with the least difference between the first and the last. Among
/// equals the one whose small factors are larger wins. Both arguments are positive.
pub fn balanced_factors(product: u32, count: usize) -> Vec<u32> {
    let small = (1..=product.isqrt()).filter(|&divisor| product.is_multiple_of(divisor));
    let mut divisors: Vec<_> = small.flat_map(|divisor| [divisor, product / divisor]).collect();
    divisors.sort_unstable();
    divisors.dedup();
    let (mut primes, mut rest) = (Vec::new(), product);
    for &divisor in &divisors[1..] {
        while rest.is_multiple_of(divisor) {
            primes.insert(0, divisor);
            rest /= divisor;
        }
    }
    let mut factors = primes.clone();
    if count < primes.len() {
        let mut search = Search { divisors, primes, chosen: Vec::new(), best: Vec::new(), spread: u32::MAX };
        search.extend(product, count as u32);
        factors = search.best;
    }
    factors.resize(count, 1);
    factors
}

struct Search {
    /// Ascending.
    divisors: Vec<u32>,
    /// Descending.
    primes: Vec<u32>,
    chosen: Vec<u32>,
    best: Vec<u32>,
    spread: u32,
}

impl Search {
    /// Tries the ways to split `rest` into `count` more factors that could match the best so far.
    fn extend(&mut self, rest: u32, count: u32) {
        if count == 0 {
            let spread = self.chosen[0] - self.chosen[self.chosen.len() - 1];
            if spread < self.spread || self.chosen.iter().rev().gt(self.best.iter().rev()) {
                (self.best, self.spread) = (self.chosen.clone(), spread);
            }
            return;
        }
        let power = |base: u32, exponent| u64::from(base).saturating_pow(exponent);
        let prime = self.primes.iter().copied().find(|&prime| rest.is_multiple_of(prime)).unwrap_or(1);
        let least = self.divisors.partition_point(|&factor| factor < prime || power(factor, count) < rest.into());
        for index in least..self.divisors.len() {
            let factor = self.divisors[index];
            // What the smallest factor has to reach.
            let floor = self.chosen.first().unwrap_or(&factor).saturating_sub(self.spread);
            if factor > *self.chosen.last().unwrap_or(&rest) || power(floor, count - 1) > (rest / factor).into() {
                break;
            }
            if factor >= floor && rest.is_multiple_of(factor) {
                self.chosen.push(factor);
                self.extend(rest / factor, count - 1);
                self.chosen.pop();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all_splits(product: u32, count: usize, limit: u32) -> Vec<Vec<u32>> {
        if count == 0 {
            return vec![vec![]; usize::from(product == 1)];
        }
        let firsts = (1..=limit.min(product)).filter(|&first| product.is_multiple_of(first));
        let led_by = |first| all_splits(product / first, count - 1, first).into_iter().map(move |rest| (first, rest));
        firsts.flat_map(led_by).map(|(first, rest)| [vec![first], rest].concat()).collect()
    }

    #[test]
    fn agrees_with_trying_everything() {
        for (product, count) in (1..=6500).flat_map(|product| (1..=6).map(move |count| (product, count))) {
            let merit =
                |split: &Vec<u32>| (split[0] - split[count - 1], split.iter().rev().map(|&it| !it).collect::<Vec<_>>());
            let best = all_splits(product, count, product).into_iter().min_by_key(merit);
            assert_eq!(Some(balanced_factors(product, count)), best);
        }
    }

    #[test]
    fn splits_the_hardest_numbers() {
        for product in [2_095_133_040, 1_816_214_400, 1 << 30, i32::MAX as u32, 101 * 17_297_280] {
            for count in 1..40 {
                let factors = balanced_factors(product, count);
                assert!(factors.is_sorted_by(|a, b| a >= b) && factors.len() == count);
                assert_eq!(factors.iter().product::<u32>(), product);
            }
        }
    }
}
