//! What a transport carries: a header that it does not interpret, and a payload.

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Header {
    pub kind: u8,
    pub words: [u64; 2],
}
