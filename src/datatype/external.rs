//! The standard's `external32` format: big-endian numbers of fixed sizes, with no padding.

use super::signature::Signature;
use super::{Basic, Buffer, Datatype, Family, Scalar};
use rustc_apfloat::ieee::{Quad, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert};

/// The packed bytes that are converted at a time.
const BATCH_BYTES: usize = 8192;

/// One number of a predefined type, and its size in the format.
#[derive(Clone, Copy)]
struct Field {
    native: Scalar,
    size: usize,
    signed: bool,
}

impl Basic {
    fn fields(self) -> impl Iterator<Item = Field> + Clone {
        let same = |native: Scalar| Field { native, size: native.size(), signed: false };
        let long = Field { native: Scalar::I64, size: 4, signed: true };
        let (first, second) = match (self, self.family()) {
            (Basic::Long, _) => (long, None),
            (Basic::UnsignedLong, _) => (Field { signed: false, ..long }, None),
            (Basic::LongInt, _) => (long, Some(same(Scalar::I32))),
            (Basic::Wchar, _) => (Field { size: 2, ..same(Scalar::I32) }, None),
            (_, Family::Byte) => (same(Scalar::U8), None),
            (_, Family::Complex(part)) => (same(part), Some(same(part))),
            (_, Family::Pair(value, index)) => (same(value), Some(same(index))),
            (_, Family::Integer(one) | Family::Real(one) | Family::Logical(one) | Family::Opaque(one)) => {
                (same(one), None)
            }
        };
        [first].into_iter().chain(second)
    }

    pub fn external_size(self) -> usize {
        self.fields().map(|field| field.size).sum()
    }
}

impl Field {
    /// An integer that does not fit keeps its low bytes, as the standard says.
    fn encode(self, native: &[u8], external: &mut [u8]) {
        let mut bytes = [0; 16];
        bytes[..native.len()].copy_from_slice(native);
        let mut bits = u128::from_le_bytes(bytes);
        if self.native == Scalar::F80 {
            let quad: Quad = X87DoubleExtended::from_bits(bits & ((1 << 80) - 1)).convert(&mut false).value;
            bits = quad.to_bits();
        }
        external.copy_from_slice(&bits.to_be_bytes()[16 - self.size..]);
    }

    fn decode(self, external: &[u8], native: &mut [u8]) {
        let mut bytes = [if self.signed && external[0] >= 0x80 { 0xff } else { 0 }; 16];
        bytes[16 - self.size..].copy_from_slice(external);
        let mut bits = u128::from_be_bytes(bytes);
        if self.native == Scalar::F80 {
            let extended: X87DoubleExtended = Quad::from_bits(bits).convert(&mut false).value;
            bits = extended.to_bits();
        }
        native.copy_from_slice(&bits.to_le_bytes()[..native.len()]);
    }

    /// The width of the words that need only their bytes reversed, if `basic` is made of such.
    fn swapped_width(basic: Basic) -> Option<usize> {
        let width = basic.fields().next()?.size;
        let is_word = |field: Field| field.size == width && field.native.size() == width && field.native != Scalar::F80;
        basic.fields().all(is_word).then_some(width)
    }
}

/// Converts whole values of `basic` from one form to the other.
fn convert<const ENCODE: bool>(basic: Basic, mut from: &[u8], mut to: &mut [u8]) {
    fn swap<const WIDTH: usize>(from: &[u8], to: &mut [u8]) {
        to.copy_from_slice(from);
        to.as_chunks_mut::<WIDTH>().0.iter_mut().for_each(|word| word.reverse());
    }
    match Field::swapped_width(basic) {
        Some(1) => swap::<1>(from, to),
        Some(2) => swap::<2>(from, to),
        Some(4) => swap::<4>(from, to),
        Some(8) => swap::<8>(from, to),
        _ => {
            for field in basic.fields().cycle() {
                let (read, written) =
                    if ENCODE { (field.native.size(), field.size) } else { (field.size, field.native.size()) };
                let (Some(from), Some(to)) = (from.split_off(..read), to.split_off_mut(..written)) else { return };
                if ENCODE { field.encode(from, to) } else { field.decode(from, to) }
            }
        }
    }
}

impl Signature {
    /// Visits the stretches of one predefined type each, as their type and count, in whole periods of `bytes`.
    fn stretches(&self, bytes: usize, visit: &mut impl FnMut(Basic, usize)) {
        match self {
            Self::Empty => {}
            Self::Uniform(basic) => visit(*basic, bytes / basic.size()),
            Self::Mixed { period, stretches } => {
                for _ in 0..bytes / period.bytes {
                    stretches.iter().for_each(|(length, signature)| signature.stretches(length.bytes, visit));
                }
            }
        }
    }

    /// The sum of `size_of` over the values in whole periods of `bytes`.
    fn total(&self, bytes: usize, size_of: &mut impl FnMut(Basic) -> usize) -> usize {
        match self {
            Self::Empty => 0,
            Self::Uniform(basic) => size_of(*basic).saturating_mul(bytes / basic.size()),
            Self::Mixed { period, stretches } => {
                let sizes = stretches.iter().map(|(length, signature)| signature.total(length.bytes, size_of));
                sizes.fold(0, usize::saturating_add).saturating_mul(bytes / period.bytes)
            }
        }
    }
}

impl Datatype {
    /// The sum of `size_of` over the predefined values in one element. It saturates.
    pub fn sum_over_values(&self, mut size_of: impl FnMut(Basic) -> usize) -> usize {
        self.signature.total(self.size(), &mut size_of)
    }

    /// The predefined types that it is made of.
    pub fn basics(&self) -> Vec<Basic> {
        let mut found = Vec::new();
        self.sum_over_values(|basic| {
            found.extend((!found.contains(&basic)).then_some(basic));
            0
        });
        found
    }

    /// Of `bytes` of whole elements, the leading values that fit in `room`: their number and their native bytes.
    pub fn values_in(&self, bytes: usize, mut room: usize, size_of: impl Fn(Basic) -> usize) -> (usize, usize) {
        let (mut values, mut native) = (0, 0);
        self.signature.stretches(bytes, &mut |basic, count| {
            let fitting = count.min(room / size_of(basic));
            room = if fitting < count { 0 } else { room - count * size_of(basic) };
            (values, native) = (values + fitting, native + fitting * basic.size());
        });
        (values, native)
    }

    /// Fills `external` with `data`, which holds elements of this type.
    pub fn pack_external(&self, data: &Buffer, external: &mut [u8]) {
        self.in_batches(data, external.len(), |basic, at, native, range| {
            data.pack(at, native);
            convert::<true>(basic, native, &mut external[range]);
        });
    }

    /// Stores the whole values in `external` at the start of `data`, and returns their native bytes.
    pub fn unpack_external(&self, external: &[u8], data: &Buffer) -> usize {
        self.in_batches(data, external.len(), |basic, at, native, range| {
            convert::<false>(basic, &external[range], native);
            data.unpack(at, native);
        })
    }

    /// Gives `work` each batch that fits in `room` external bytes: its type, its place in `data`, memory for it, and
    /// its place in the external form. Returns the native bytes of all.
    fn in_batches(
        &self,
        data: &Buffer,
        mut room: usize,
        mut work: impl FnMut(Basic, usize, &mut [u8], std::ops::Range<usize>),
    ) -> usize {
        let (mut memory, mut native, mut external) = ([0; BATCH_BYTES], 0, 0);
        self.signature.stretches(data.len(), &mut |basic, count| {
            let (size, external_size) = (basic.size(), basic.external_size());
            let mut left = count.min(room / external_size);
            room = if left < count { 0 } else { room - count * external_size };
            while left > 0 {
                let batch = left.min(BATCH_BYTES / size);
                work(basic, native, &mut memory[..batch * size], external..external + batch * external_size);
                (left, native, external) = (left - batch, native + batch * size, external + batch * external_size);
            }
        });
        native
    }
}
