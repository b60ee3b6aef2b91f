//! Hints: keys with values, in the order in which the keys were first set.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

/// Keys and values are bytes, since programs may use any encoding.
#[derive(Clone, Debug, Default)]
pub struct Info(IndexMap<Box<[u8]>, Box<[u8]>, FxBuildHasher>);

impl Info {
    pub fn set(&mut self, key: impl AsRef<[u8]>, value: impl AsRef<[u8]>) {
        self.0.insert(key.as_ref().into(), value.as_ref().into());
    }

    pub fn get(&self, key: impl AsRef<[u8]>) -> Option<&[u8]> {
        self.0.get(key.as_ref()).map(AsRef::as_ref)
    }

    /// Whether the key was there.
    pub fn remove(&mut self, key: impl AsRef<[u8]>) -> bool {
        self.0.shift_remove(key.as_ref()).is_some()
    }

    pub fn key_count(&self) -> usize {
        self.0.len()
    }

    pub fn key_at(&self, position: usize) -> Option<&[u8]> {
        self.0.get_index(position).map(|(key, _)| key.as_ref())
    }
}
