//! The objects that a program has made, by handle.

use crate::capi::prelude::*;
use slab::Slab;
use std::cell::UnsafeCell;
use std::marker::PhantomData;
use std::rc::Rc;

/// A look-up changes no counter and no flag. Objects do not move when the table grows.
pub struct Table<H, T> {
    // No method runs foreign code, such as an object's destructor, while it holds a reference to the slab.
    objects: UnsafeCell<Slab<Rc<T>>>,
    kind: PhantomData<H>,
}

impl<H, T> Default for Table<H, T> {
    fn default() -> Self {
        Self { objects: UnsafeCell::default(), kind: PhantomData }
    }
}

/// The handle for a table's next entry.
pub fn handle_at<H: Handle>(index: usize) -> Result<H> {
    if index >= H::CAPACITY as usize {
        return Err(Error::new(Class::NoMem, format_args!("all {index} {} handles are in use", H::NOUN)));
    }
    Ok(H::from_index(index as u32))
}

impl<H: Handle, T> Table<H, T> {
    pub fn insert(&self, object: T) -> Result<H> {
        let handle = handle_at(self.slab().vacant_key())?;
        // SAFETY: references handed out point into the objects, never into the slab.
        unsafe { &mut *self.objects.get() }.insert(Rc::new(object));
        Ok(handle)
    }

    /// `name` is the argument that held the handle.
    #[inline]
    pub fn get(&self, name: &str, handle: H) -> Result<&T> {
        self.entry(name, handle).map(Rc::as_ref)
    }

    /// For a caller that runs a callback of the program's, which may free the handle.
    pub fn share(&self, name: &str, handle: H) -> Result<Rc<T>> {
        self.entry(name, handle).cloned()
    }

    /// # Safety
    /// No reference to this object that came from [`Self::get`] may be used afterwards.
    pub unsafe fn remove(&self, name: &str, handle: H) -> Result<Rc<T>> {
        // SAFETY: references handed out point into the objects, never into the slab.
        let objects = unsafe { &mut *self.objects.get() };
        handle.index().and_then(|index| objects.try_remove(index as usize)).ok_or_else(|| invalid_handle(name, handle))
    }

    pub fn handles(&self) -> Vec<H> {
        self.slab().iter().map(|(index, _)| H::from_index(index as u32)).collect()
    }

    #[inline]
    fn entry(&self, name: &str, handle: H) -> Result<&Rc<T>> {
        handle.index().and_then(|index| self.slab().get(index as usize)).ok_or_else(|| invalid_handle(name, handle))
    }

    #[inline]
    fn slab(&self) -> &Slab<Rc<T>> {
        // SAFETY: only `insert` and `remove` change the slab, and neither is running.
        unsafe { &*self.objects.get() }
    }
}
