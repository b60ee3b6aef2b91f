//! The PMI-1 wire format, for both ends: each message is one line of `name=value` fields.

use std::str::FromStr;

use crate::error::{Attempt, Class, Error, Result};
use crate::ids::Process;

/// The limits that every known server grants.
pub const MAX_KEY: usize = 63;
pub const MAX_VALUE: usize = 1023;
/// Room for a key, a value, the store's name and the field names.
pub const MAX_LINE: usize = 2048;

/// The key under which a launcher tells which ranks share a host.
pub const MAPPING_KEY: &str = "PMI_process_mapping";
/// Where `rmpirun` publishes, in rank 0's name, a mapping that is too long for one value.
pub const LONG_MAPPING_KEY: &str = "rmpi-mapping";

/// Bytes per stored value. In hexadecimal, a `put` then fits the one read of 1024 bytes that Slurm gives it.
const PIECE: usize = 256;

/// One request or reply.
#[derive(Debug, PartialEq, Eq)]
pub struct Message(String);

impl From<String> for Message {
    fn from(line: String) -> Self {
        Self(line)
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.0
    }
}

impl Message {
    pub fn field(&self, name: &str) -> Option<&str> {
        self.0.split_ascii_whitespace().find_map(|field| field.strip_prefix(name)?.strip_prefix('='))
    }

    pub fn require<T: FromStr>(&self, name: &str) -> Result<T> {
        let value = self.field(name).and_then(|value| value.parse().ok());
        value.ok_or_else(|| Error::new(Class::Other, format_args!("the PMI message {:?} has no valid {name}", self.0)))
    }

    pub fn command(&self) -> &str {
        self.field("cmd").unwrap_or_default()
    }

    /// Servers leave `rc` out of replies that cannot fail.
    pub fn succeeded(&self) -> bool {
        self.field("rc").is_none_or(|code| code == "0")
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

/// Cuts a byte stream into messages.
#[derive(Default)]
pub struct Decoder {
    pending: Vec<u8>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) {
        self.pending.extend_from_slice(bytes);
    }

    /// The next message, once all of it has arrived.
    pub fn take(&mut self) -> Result<Option<Message>> {
        match self.pending.iter().take(MAX_LINE).position(|&byte| byte == b'\n') {
            Some(end) => {
                let line = String::from_utf8_lossy(&self.pending[..end]).into_owned();
                self.pending.drain(..=end);
                Ok(Some(Message(line)))
            }
            None if self.pending.len() < MAX_LINE => Ok(None),
            None => Err(Error::new(Class::Other, format_args!("a PMI message is longer than {MAX_LINE} bytes"))),
        }
    }
}

/// Cuts any bytes into values of the form `LENGTH:HEX`, where `LENGTH` is that of the whole.
pub fn pieces(value: &[u8]) -> impl Iterator<Item = String> {
    let pieces = value.chunks(PIECE).chain(value.is_empty().then_some(value));
    pieces.map(|piece| format!("{}:{}", value.len(), hex::encode(piece)))
}

pub fn piece_key(owner: Process, key: &str, index: usize) -> Result<String> {
    let piece = format!("{key}.{}.{index}", owner.0);
    if piece.len() <= MAX_KEY && key.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'=') {
        return Ok(piece);
    }
    Err(Error::new(Class::Intern, format_args!("{key:?} is not a valid PMI key")))
}

/// The value that `owner` has published, from the pieces that `get` finds by their keys.
pub fn join_pieces(owner: Process, key: &str, get: impl Fn(&str) -> Result<String>) -> Result<Vec<u8>> {
    let mut value = Vec::new();
    for index in 0.. {
        let text = get(&piece_key(owner, key, index)?)?;
        let (length, piece) = read_piece(&text).ok_or("it is malformed").trying_to(&format!("read {key}"))?;
        value.extend(piece);
        if value.len() >= length {
            break;
        }
    }
    Ok(value)
}

/// The length of the whole, and this piece. Only an empty whole has an empty piece.
pub fn read_piece(text: &str) -> Option<(usize, Vec<u8>)> {
    let (length, digits) = text.split_once(':')?;
    Some((length.parse().ok()?, hex::decode(digits).ok()?)).filter(|&(length, _)| length == 0 || !digits.is_empty())
}

/// The exit status for an abort code. A failure never wraps around to success.
pub fn exit_status(code: i32) -> u8 {
    if code != 0 && code as u8 == 0 { 1 } else { code as u8 }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::simulation::seeded(256))]

        #[test]
        fn fields_survive_any_fragmentation(
            messages in prop::collection::vec(prop::collection::btree_map("[a-c]{1,3}", "[!-~]{0,40}", 0..6), 0..6),
            fragment in 1..100usize,
        ) {
            let mut stream = String::new();
            for fields in &messages {
                stream.extend(fields.iter().map(|(name, value)| format!("{name}={value} ")));
                stream.push('\n');
            }
            let (mut decoder, mut decoded) = (Decoder::default(), Vec::new());
            for bytes in stream.as_bytes().chunks(fragment) {
                decoder.feed(bytes);
                decoded.extend(std::iter::from_fn(|| decoder.take().unwrap()));
            }
            prop_assert_eq!(decoded.len(), messages.len());
            for (message, fields) in decoded.iter().zip(&messages) {
                for name in fields.keys().map(String::as_str).chain(["a", "ab"]) {
                    prop_assert_eq!(message.field(name), fields.get(name).map(String::as_str));
                }
            }
        }

        #[test]
        fn garbage_is_split_at_every_newline(bytes in prop::collection::vec(any::<u8>(), 0..MAX_LINE)) {
            let mut decoder = Decoder::default();
            decoder.feed(&bytes);
            let rejected = std::iter::from_fn(|| decoder.take().unwrap()).filter(|m| m.require::<u32>("size").is_err());
            prop_assert_eq!(rejected.count(), bytes.iter().filter(|&&byte| byte == b'\n').count());
        }
    }

    #[test]
    fn an_endless_line_is_an_error() {
        let mut decoder = Decoder::default();
        decoder.feed(&[b'x'; MAX_LINE]);
        assert!(decoder.take().is_err());
    }

    #[test]
    fn only_zero_aborts_with_success() {
        assert_eq!([0, 7, 256, -1].map(exit_status), [0, 7, 1, 255]);
    }
}
