mod model;

use super::*;
use crate::error::Class;
use model::{TypeMap, sample};
use proptest::prelude::*;
use std::ptr::null_mut;
use std::sync::Arc;

fn noise(len: usize, seed: usize) -> Vec<u8> {
    (0..len).map(|i| ((i + seed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as u8).collect()
}

/// Packs, unpacks and copies `count` elements in fragments, and compares with a byte-by-byte copy.
fn check_copies(datatype: &Arc<Datatype>, count: usize, addresses: &[isize], fragment: usize) {
    let lowest = addresses.iter().min().unwrap_or(&0) - 64;
    let places: Vec<_> = addresses.iter().map(|at| (at - lowest) as usize).collect();
    let mut source = noise(places.iter().max().unwrap_or(&0) + 64, 1);
    // SAFETY: each memory is as long as `source`, which covers the addresses.
    let view =
        |memory: &mut [u8]| unsafe { Buffer::new(memory.as_mut_ptr().wrapping_offset(-lowest), count, datatype) };
    let stream: Vec<_> = places.iter().map(|&at| source[at]).collect();
    let [mut expected, mut unpacked, mut copied] = [(); 3].map(|()| noise(source.len(), 1 << 30));
    places.iter().for_each(|&at| expected[at] = source[at]);

    let (from, to) = (view(&mut source), view(&mut unpacked));
    assert_eq!(from.len(), stream.len());
    for (index, bytes) in stream.chunks(fragment).enumerate().rev() {
        let mut packed = vec![0xee; bytes.len() + 32];
        from.slice(index, from.len() - index).pack(index * (fragment - 1), &mut packed[..bytes.len()]);
        assert!(packed == [bytes, &[0xee; 32]].concat());
        to.unpack(index * fragment, bytes);
    }
    view(&mut copied).copy_from(&from);
    assert!(unpacked == expected && copied == expected);
}

proptest! {
    #![proptest_config(crate::simulation::seeded(1500))]

    #[test]
    fn stripes_follow_the_type_map((datatype, map) in sample(), from in 0..99usize, to in 0..99usize) {
        let once = map.addresses();
        let all: Vec<_> = (0..3).flat_map(|copy| once.iter().map(move |at| (copy, at))).map(|(copy, at)| at + copy * map.extent()).collect();
        let range = all.len() * from.min(to) / 98..all.len() * from.max(to) / 98;
        let mut found = Vec::new();
        datatype.stripes(range.clone(), |stripe| {
            found.extend(stripe.offsets().flat_map(|at| at..at + stripe.len as isize));
            Ok(())
        }).unwrap();
        prop_assert_eq!(&found, &all[range]);
        prop_assert_eq!(datatype.course().direction == Direction::Ascending, once.is_sorted_by(|a, b| a < b));
    }

    #[test]
    fn sizes_and_bounds_follow_the_type_map((datatype, map) in sample()) {
        let addresses = map.addresses();
        let data = addresses.iter().min().zip(addresses.iter().max()).map_or((0, 0), |(a, b)| (*a, b + 1 - a));
        prop_assert_eq!(datatype.size(), addresses.len());
        prop_assert_eq!((datatype.lower_bound(), datatype.upper_bound()), map.bounds());
        prop_assert_eq!((datatype.true_lower_bound(), datatype.true_extent()), data);
    }

    #[test]
    fn a_decoded_datatype_touches_the_same_bytes((datatype, map) in sample(), count in 1..4usize) {
        const ORIGIN: isize = 1 << 40;
        if datatype.size() == 0 {
            return Ok(());
        }
        prop_assume!(datatype.true_extent() + map.extent().abs() < 1 << 22);
        let decoded = Arc::new(Datatype::decode(datatype.encode().into_iter()).unwrap());
        let addresses = TypeMap::blocks([(count, 0, &map)]).addresses();
        check_copies(&decoded, count, &addresses, 100);

        let expected: Vec<_> = addresses.iter().map(|at| (ORIGIN + at) as usize).collect();
        let span = Some(*expected.iter().min().unwrap()..expected.iter().max().unwrap() + 1);
        prop_assert_eq!([datatype.span(ORIGIN, count), decoded.span(ORIGIN, count)], [span.clone(), span]);
        let visited = std::cell::RefCell::new(Vec::new());
        decoded.all_runs(ORIGIN as usize, count, &|run| {
            visited.borrow_mut().extend(run);
            true
        });
        prop_assert_eq!(visited.take(), expected);
    }

    #[test]
    fn elements_are_counted_at_every_boundary((datatype, map) in sample()) {
        let mut bytes = 0;
        for (elements, &(_, size)) in map.entries.iter().chain(&map.entries).enumerate().take(500) {
            prop_assert_eq!((datatype.elements_in(bytes), datatype.bytes_of(elements)), (Some(elements), Some(bytes)));
            prop_assert!(size == 1 || datatype.elements_in(bytes + 1).is_none());
            bytes += size;
        }
    }

    #[test]
    fn fragments_follow_the_type_map(
        (datatype, map) in sample(),
        count in prop_oneof![0..4usize, 4..400usize],
        fragment in prop_oneof![1..40usize, 40..40_000usize],
    ) {
        let count = count.min(1 + 20_000 / datatype.size().max(map.extent().unsigned_abs() / 50).max(1));
        prop_assume!(datatype.true_extent() + map.extent().abs() < 1 << 22);
        check_copies(&datatype, count, &TypeMap::blocks([(count, 0, &map)]).addresses(), fragment);
    }
}

#[test]
fn blocks_of_every_length_keep_their_gaps() {
    let byte = Datatype::predefined(Basic::Byte);
    for length in 1..300 {
        let starts = [0, 1, 2, 3, 4, 5, 6].map(|block| block * (length as isize + 1));
        let shuffled = [3, 0, 6, 1, 5, 2, 4].map(|block| starts[block]);
        for starts in [starts, shuffled] {
            let addresses: Vec<_> = starts.iter().flat_map(|&at| at..at + length as isize).collect();
            check_copies(&byte.indexed(starts.map(|at| (length, at))).unwrap(), 1, &addresses, 4096);
        }
    }
}

#[test]
fn empty_pieces_leave_no_trace() {
    let (int, double) = (Datatype::predefined(Basic::Int), Datatype::predefined(Basic::Double));
    let nothing = int.indexed([(0, 5)]).unwrap();
    assert_eq!((nothing.size(), nothing.lower_bound(), nothing.extent()), (0, 0, 0));
    let one = Datatype::structure([(0, -80, &*double), (1, 8, &*int), (3, 64, &*nothing)]).unwrap();
    assert_eq!((one.size(), one.lower_bound(), one.extent(), one.basic()), (4, 8, 4, Some(Basic::Int)));
}

#[test]
fn markers_outrank_data() {
    let (lower, int, upper) = (Datatype::lower_marker(), Datatype::predefined(Basic::Int), Datatype::upper_marker());
    let marked = Datatype::structure([(1, -3, &*lower), (1, 0, &*int), (1, 6, &*upper)]).unwrap();
    let two = marked.contiguous(2).unwrap();
    assert_eq!((two.size(), two.lower_bound(), two.upper_bound()), (8, -3, 15));
    let only_upper = Datatype::structure([(2, 4, &*int), (1, 7, &*upper)]).unwrap();
    assert_eq!((only_upper.lower_bound(), only_upper.upper_bound()), (4, 7));
}

#[test]
fn absolute_addresses_need_no_base() {
    let (a, b, mut packed) = (7u8, Box::new(9u8), [0; 2]);
    let addresses = [&raw const a, &raw const *b].map(|at| (1, at as isize));
    let datatype = Datatype::predefined(Basic::Byte).hindexed(addresses).unwrap();
    // SAFETY: both bytes are alive, and only read.
    unsafe { Buffer::new(null_mut(), 1, &datatype) }.pack(0, &mut packed);
    assert_eq!(packed, [7, 9]);
}

#[test]
fn huge_types_are_cheap_until_they_overflow() {
    let (mut value, mut packed) = (*b"abcd", [0; 4]);
    let repeats = Datatype::predefined(Basic::Int).vector(1 << 30, 1, 0).unwrap().vector(1 << 30, 1, 0).unwrap();
    // SAFETY: every element lies at the same place.
    unsafe { Buffer::new(value.as_mut_ptr(), 1, &repeats) }.pack((1 << 62) - 6, &mut packed);
    assert_eq!((&packed, repeats.elements_in(1 << 62)), (b"cdab", Some(1 << 60)));
    for overflow in [repeats.contiguous(2), repeats.resized(1, isize::MAX), repeats.hindexed([(1, isize::MAX)])] {
        assert_eq!(overflow.unwrap_err().class(), Class::Arg);
    }
}
