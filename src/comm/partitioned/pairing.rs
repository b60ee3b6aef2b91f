//! Which partitioned send goes with which receive.
//!
//! Ends with the same peer and tag pair up in the order in which they were made, whether they are used or not. A send
//! that first starts gives notice of that, and of the sends that were freed unused. So only the receiver sees both
//! sides. Where an end that has started faces one that was freed unused, it takes the next.

use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate<T> {
    Open,
    Freed,
    Started(T),
}

/// One side's ends that have no partner yet, by their numbers.
pub struct Ends<T> {
    made: usize,
    unpaired: VecDeque<(usize, Fate<T>)>,
}

impl<T> Default for Ends<T> {
    fn default() -> Self {
        Self { made: 0, unpaired: VecDeque::new() }
    }
}

impl<T> Ends<T> {
    pub fn add(&mut self) -> usize {
        self.unpaired.push_back((self.made, Fate::Open));
        self.made += 1;
        self.made - 1
    }

    /// Each end's fate is decided once. Its number shows that the ones before it exist.
    pub fn decide(&mut self, number: usize, fate: Fate<T>) {
        while self.made <= number {
            self.add();
        }
        let at = self.unpaired.partition_point(|&(earlier, _)| earlier < number);
        self.unpaired[at].1 = fate;
    }

    pub fn has_started_end(&self) -> bool {
        self.unpaired.iter().any(|(_, fate)| matches!(fate, Fate::Started(_)))
    }
}

/// Takes out the next two ends that are known to belong together.
pub fn next_pair<S, R>(sends: &mut Ends<S>, receives: &mut Ends<R>) -> Option<(S, R)> {
    let (sends, receives, mut at) = (&mut sends.unpaired, &mut receives.unpaired, 0);
    loop {
        match (&sends.get(at)?.1, &receives.get(at)?.1) {
            (Fate::Open, _) | (_, Fate::Open) => at += 1,
            (Fate::Freed, Fate::Started(_)) => drop(sends.remove(at)),
            (Fate::Started(_), Fate::Freed) => drop(receives.remove(at)),
            _ => {
                if let (Fate::Started(send), Fate::Started(receive)) = (sends.remove(at)?.1, receives.remove(at)?.1) {
                    return Some((send, receive));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// An event is a side, an end's number, and whether that end starts or is freed.
    fn pairs(events: impl IntoIterator<Item = (usize, usize, bool)>) -> Vec<(usize, usize)> {
        let (mut sides, mut pairs) = ([Ends::default(), Ends::default()], Vec::new());
        for (side, number, starts) in events {
            sides[side].decide(number, if starts { Fate::Started(number) } else { Fate::Freed });
            let [sends, receives] = &mut sides;
            pairs.extend(std::iter::from_fn(|| next_pair(sends, receives)));
        }
        pairs.sort();
        pairs
    }

    #[test]
    fn a_correct_program_pairs_by_number_in_any_order() {
        for seed in 0..500 {
            let mut random = fastrand::Rng::with_seed(seed);
            let used: Vec<_> = (0..8).map(|_| random.bool()).collect();
            let mut events: Vec<_> = (0..16).map(|event| (event % 2, event / 2, used[event / 2])).collect();
            // An unused end may also stay open for ever.
            events.retain(|&(_, _, starts)| starts || random.bool());
            random.shuffle(&mut events);
            let expected: Vec<_> = (0..8).filter(|&number| used[number]).map(|number| (number, number)).collect();
            assert_eq!(pairs(events), expected, "seed {seed}");
        }
    }

    #[test]
    fn an_end_freed_on_one_side_is_passed_over() {
        for seed in 0..500 {
            let mut random = fastrand::Rng::with_seed(seed);
            let (used, mut next) = ([(); 2].map(|()| [(); 8].map(|()| random.bool())), [0, 0]);
            let mut turns = [[0; 8], [1; 8]].concat();
            random.shuffle(&mut turns);
            let events = turns.into_iter().map(|side: usize| {
                next[side] += 1;
                (side, next[side] - 1, used[side][next[side] - 1])
            });
            let [sends, receives] = used.map(|used| (0..8).filter(move |&number| used[number]));
            assert_eq!(pairs(events), sends.zip(receives).collect::<Vec<_>>(), "seed {seed}");
        }
    }
}
