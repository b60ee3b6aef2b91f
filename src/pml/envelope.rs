//! What a message is matched by.

use crate::ids::Rank;

/// Separates one communicator's traffic from all other traffic.
///
/// A context is a 63-bit hash of how its communicator came about, so the members agree on it without talking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Context(u64);

impl Context {
    pub const WORLD: Self = Self(2);
    pub const SELF: Self = Self(4);

    /// A context for the `step`th thing made from this one. The mixer is SplitMix64's.
    pub fn derive(self, step: u64) -> Self {
        let mix = |mut bits: u64| {
            bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
            bits ^ bits >> 31
        };
        Self(mix(mix(self.0) ^ step.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)) & !1)
    }

    /// Whether this is the context of a [collective's message](Envelope::collective), and no communicator's.
    #[inline(always)]
    pub fn is_collective(self) -> bool {
        self.0 & 1 != 0
    }

    /// A few digits by which a reader can tell communicators apart.
    pub fn digest(self) -> u32 {
        (self.0 >> 40) as u32
    }
}

/// A message's context, source and tag; or a receive's pattern, in which source and tag may be wildcards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Envelope {
    pub context: Context,
    /// The source in the high half and the tag in the low. A half of all ones is a wildcard.
    address: u64,
}

const ANY_TAG: u64 = u32::MAX as u64;
const ANY_SOURCE: u64 = !ANY_TAG;

impl Envelope {
    #[inline(always)]
    pub fn new(context: Context, source: Rank, tag: i32) -> Self {
        Self { context, address: u64::from(source.0) << 32 | u64::from(tag as u32) }
    }

    #[inline(always)]
    pub fn pattern(context: Context, source: Option<Rank>, tag: Option<i32>) -> Self {
        Self::new(context, source.unwrap_or(Rank(u32::MAX)), tag.unwrap_or(-1))
    }

    /// A message of the communicator's `number`th collective. All that it is matched by goes into a context of its own,
    /// out of the reach of the program's wildcards. That frees the address for the sender's signature.
    #[inline(always)]
    pub fn collective(context: Context, number: u32, source: Rank, signature: u64) -> Self {
        Self {
            context: Context(context.0 ^ (u64::from(number) << 32 | u64::from(source.0 << 3 | 1))),
            address: signature,
        }
    }

    #[inline(always)]
    pub fn signature(self) -> u64 {
        self.address
    }

    #[inline(always)]
    pub fn with_any_signature(self) -> Self {
        Self { address: ANY_TAG | ANY_SOURCE, ..self }
    }

    /// The collective's number, if this looks like a message in that context from one of so many ranks.
    pub fn collective_number(self, context: Context, ranks: usize) -> Option<u32> {
        let rest = self.context.0 ^ context.0;
        (rest & 7 == 1 && (rest as u32 as usize >> 3) < ranks).then_some((rest >> 32) as u32)
    }

    #[inline(always)]
    pub fn source(self) -> Rank {
        Rank((self.address >> 32) as u32)
    }

    #[inline(always)]
    pub fn tag(self) -> i32 {
        self.address as i32
    }

    /// The four patterns that match this message. The first has no wildcard.
    #[inline(always)]
    pub fn patterns(self) -> [Self; 4] {
        [0, ANY_TAG, ANY_SOURCE, ANY_TAG | ANY_SOURCE].map(|wild| Self { address: self.address | wild, ..self })
    }

    #[inline(always)]
    pub fn accepts(self, message: Self) -> bool {
        self == message || self == message.with_any_signature() || message.patterns()[1..3].contains(&self)
    }

    #[inline(always)]
    pub fn has_wildcard(self) -> bool {
        self.tag() == -1 || self.has_any_source()
    }

    #[inline(always)]
    pub fn has_any_source(self) -> bool {
        self.source().0 == u32::MAX
    }

    /// The parts of a message that this pattern does not accept.
    pub fn differences(self, message: Self) -> Vec<&'static str> {
        let source = (!self.has_any_source() && self.source() != message.source()).then_some("source");
        let tag = (self.tag() != -1 && self.tag() != message.tag()).then_some("tag");
        [source, tag, (self.context != message.context).then_some("communicator")].into_iter().flatten().collect()
    }

    #[inline(always)]
    pub fn to_words(self) -> [u64; 2] {
        [self.context.0, self.address]
    }

    #[inline(always)]
    pub fn from_words([context, address]: [u64; 2]) -> Self {
        Self { context: Context(context), address }
    }
}
