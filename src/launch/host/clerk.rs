//! Takes down a rank's testimony, and finds its source lines. Only the rank's own host is sure to have its files.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use addr2line::Loader;
use rustc_hash::FxHashMap;

use crate::bootstrap::wire;
use crate::diagnosis::{Frame, Testimony};

/// Far more than any rank says.
const MAX_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Clerk {
    /// By rank.
    unfinished: FxHashMap<usize, Vec<u8>>,
    objects: FxHashMap<OsString, Option<Loader>>,
}

impl Clerk {
    /// `None` until the last piece.
    pub fn take(&mut self, rank: usize, piece: &str) -> Result<Option<Testimony>, String> {
        let garbled = || "its testimony was garbled".to_owned();
        let (length, piece) = wire::read_piece(piece).filter(|&(length, _)| length <= MAX_BYTES).ok_or_else(garbled)?;
        let mut bytes = self.unfinished.remove(&rank).unwrap_or_default();
        bytes.extend(piece);
        if bytes.len() < length {
            self.unfinished.insert(rank, bytes);
            return Ok(None);
        }
        let mut testimony = postcard::from_bytes(&bytes).map_err(|_| garbled())?;
        if let Testimony::Waiting(account) = &mut testimony {
            account.frames = account.frames.drain(..).flat_map(|frame| self.resolve(frame)).collect();
        }
        Ok(Some(testimony))
    }

    fn resolve(&mut self, frame: Frame) -> Vec<Frame> {
        let Frame::Address(path, address) = frame else { return vec![frame] };
        let object = self.objects.entry(path.clone()).or_insert_with(|| Loader::new(&path).ok()).as_ref();
        let lines = object.map(|object| lines(object, address)).unwrap_or_default();
        if !lines.is_empty() {
            return lines;
        }
        let place = format!("{}+{address:#x}", file_name(&path));
        vec![Frame::Symbol(match object.and_then(|object| object.find_symbol(address)) {
            Some(symbol) => format!("{place} ({})", addr2line::demangle_auto(symbol.into(), None)),
            None => place,
        })]
    }
}

/// Several, if the code was inlined.
fn lines(object: &Loader, address: u64) -> Vec<Frame> {
    let Ok(mut frames) = object.find_frames(address) else { return Vec::new() };
    let places = std::iter::from_fn(|| frames.next().ok()?).filter_map(|frame| frame.location);
    places.filter_map(|at| Some(Frame::Line(format!("{}:{}", file_name(at.file?.as_ref()), at.line?)))).collect()
}

fn file_name(path: &OsStr) -> String {
    Path::new(path).file_name().unwrap_or_default().to_string_lossy().into()
}
