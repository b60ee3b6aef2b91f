//! Random datatypes, each with its type map written out as the standard defines it.

use crate::datatype::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub struct TypeMap {
    /// The displacement and the size of each basic element.
    pub entries: Vec<(isize, usize)>,
    /// Bounds set by markers.
    marks: Option<(isize, isize)>,
    /// Bounds of the data, with the padding of structs.
    natural: Option<(isize, isize)>,
    alignment: usize,
}

impl TypeMap {
    pub fn bounds(&self) -> (isize, isize) {
        self.marks.or(self.natural).unwrap_or((0, 0))
    }

    pub fn extent(&self) -> isize {
        self.bounds().1 - self.bounds().0
    }

    /// The address of every packed byte.
    pub fn addresses(&self) -> Vec<isize> {
        self.entries.iter().flat_map(|&(at, size)| at..at + size as isize).collect()
    }

    pub fn blocks<'a>(blocks: impl IntoIterator<Item = (usize, isize, &'a TypeMap)>) -> TypeMap {
        let mut all = TypeMap::default();
        for (length, displacement, map) in blocks {
            for at in (0..length as isize).map(|i| displacement + i * map.extent()) {
                let widen = |old: Option<(isize, isize)>, new: Option<(isize, isize)>| {
                    let new = new.map(|(lower, upper)| (lower + at, upper + at));
                    old.into_iter().chain(new).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
                };
                all.entries.extend(map.entries.iter().map(|&(offset, size)| (at + offset, size)));
                all.marks = widen(all.marks, map.marks);
                all.natural = widen(all.natural, map.natural);
                all.alignment = all.alignment.max(map.alignment);
            }
        }
        all
    }

    fn padded(mut self) -> TypeMap {
        while self.marks.is_none() && self.extent() % self.alignment.max(1) as isize != 0 {
            self.natural.as_mut().unwrap().1 += 1;
        }
        self
    }

    /// The elements of an array whose every index passes `chosen(dimension, index)`.
    fn array(&self, sizes: &[usize], order: Order, chosen: impl Fn(usize, usize) -> bool) -> TypeMap {
        let mut fastest_first: Vec<_> = sizes.iter().copied().enumerate().collect();
        if order == Order::C {
            fastest_first.reverse();
        }
        let total: usize = sizes.iter().product();
        let is_chosen = |&(mut rest): &usize| {
            fastest_first.iter().all(|&(dimension, size)| {
                let index = rest % size;
                rest /= size;
                chosen(dimension, index)
            })
        };
        let map = TypeMap::blocks((0..total).filter(is_chosen).map(|i| (1, i as isize * self.extent(), self)));
        TypeMap { marks: Some((0, total as isize * self.extent())), ..map }
    }
}

pub type Sample = (Arc<Datatype>, TypeMap);

fn leaf() -> impl Strategy<Value = Sample> {
    let leaves = vec![
        (Basic::Char, vec![(0, 1)], 1, 1),
        (Basic::Short, vec![(0, 2)], 2, 2),
        (Basic::Int, vec![(0, 4)], 4, 4),
        (Basic::Double, vec![(0, 8)], 8, 8),
        (Basic::CFloatComplex, vec![(0, 8)], 8, 4),
        (Basic::ShortInt, vec![(0, 2), (4, 4)], 8, 4),
        (Basic::DoubleInt, vec![(0, 8), (8, 4)], 16, 8),
        (Basic::LongDoubleInt, vec![(0, 16), (16, 4)], 32, 16),
    ];
    select(leaves).prop_map(|(basic, entries, extent, alignment)| {
        (Datatype::predefined(basic), TypeMap { entries, marks: None, natural: Some((0, extent)), alignment })
    })
}

fn spread() -> impl Strategy<Value = Spread> {
    (1..8usize, 1..4usize, 0..5, 1..4usize).prop_map(|(size, processes, kind, length)| {
        use Distribution::*;
        let covering = size.div_ceil(processes) + length - 1;
        let distribution =
            [Whole, Block(None), Block(Some(covering)), Cyclic(None), Cyclic(Some(length))][kind as usize];
        Spread { size, processes, distribution }
    })
}

fn owner(Spread { size, processes, distribution }: Spread, index: usize) -> usize {
    match distribution {
        Distribution::Whole => 0,
        Distribution::Block(length) => index / length.unwrap_or(size.div_ceil(processes)),
        Distribution::Cyclic(length) => index / length.unwrap_or(1) % processes,
    }
}

fn derived(old: BoxedStrategy<Sample>) -> impl Strategy<Value = Sample> {
    let old = old.prop_filter("small enough to write out", |(_, map)| map.entries.len() < 300);
    let order = || select(vec![Order::C, Order::Fortran]);
    let dimension = (0..3usize, 0..4usize, 0..3usize);
    prop_oneof![
        (old.clone(), 0..40usize).prop_map(|((t, m), n)| (t.contiguous(n).unwrap(), TypeMap::blocks([(n, 0, &m)]))),
        (old.clone(), 0..12usize, 0..4usize, -5..6isize).prop_map(|((t, m), count, length, stride)| {
            let blocks = (0..count as isize).map(|i| (length, i * stride * m.extent(), &m));
            (t.vector(count, length, stride).unwrap(), TypeMap::blocks(blocks))
        }),
        (old.clone(), 0..6usize, 0..4usize, -70..70isize).prop_map(|((t, m), count, length, stride)| {
            let blocks = (0..count as isize).map(|i| (length, i * stride, &m));
            (t.hvector(count, length, stride).unwrap(), TypeMap::blocks(blocks))
        }),
        (old.clone(), vec((0..4usize, -300..300isize), 0..30), any::<bool>()).prop_map(|((t, m), mut blocks, even)| {
            blocks.iter_mut().filter(|_| even).for_each(|block| block.0 = 2);
            let map = TypeMap::blocks(blocks.iter().map(|&(length, at)| (length, at * m.extent(), &m)));
            (t.indexed(blocks).unwrap(), map)
        }),
        vec((0..4usize, -99..99isize, old.clone()), 0..5).prop_map(|members| {
            let map = TypeMap::blocks(members.iter().map(|(length, at, old)| (*length, *at, &old.1))).padded();
            (Datatype::structure(members.iter().map(|(length, at, old)| (*length, *at, &*old.0))).unwrap(), map)
        }),
        (old.clone(), -20..20isize, -40..300isize).prop_map(|((t, m), lower, extent)| {
            (t.resized(lower, extent).unwrap(), TypeMap { marks: Some((lower, lower + extent)), ..m })
        }),
        (old.clone(), vec(dimension, 1..4), order()).prop_map(|((t, m), cuts, order)| {
            let cut = |&(start, length, after)| Dimension { size: 1.max(start + length + after), start, length };
            let cuts: Vec<_> = cuts.iter().map(cut).collect();
            let sizes: Vec<_> = cuts.iter().map(|cut| cut.size).collect();
            let map = m.array(&sizes, order, |d, i| (cuts[d].start..cuts[d].start + cuts[d].length).contains(&i));
            (t.subarray(&cuts, order).unwrap(), map)
        }),
        (old, vec(spread(), 1..4), order(), 0..27usize).prop_map(|((t, m), spreads, order, rank)| {
            let grid = |from: usize| spreads[from..].iter().map(|spread| spread.processes).product::<usize>();
            let rank = rank % grid(0);
            let sizes: Vec<_> = spreads.iter().map(|spread| spread.size).collect();
            let map = m.array(&sizes, order, |d, i| owner(spreads[d], i) == rank % grid(d) / grid(d + 1));
            (t.darray(grid(0), rank, &spreads, order).unwrap(), map)
        }),
    ]
}

pub fn sample() -> impl Strategy<Value = Sample> {
    leaf().prop_recursive(3, 64, 2, derived)
}
