//! Attributes that programs cache on objects of any kind, and their keys.
//!
//! Callbacks may call MPI, so no borrow is held while one runs.

use super::language::{AttributeValue, Language};
use crate::capi::base::entry::call_back;
use crate::capi::prelude::*;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::mem::transmute;
use std::rc::Rc;

/// No ABI has a predefined key in this range. Numbers are never reused: attributes outlive a freed key.
const NUMBERS: std::ops::Range<c_int> = 1024..0x2400_0000;

struct Keyval<H> {
    copy: Option<CopyAttribute<H>>,
    delete: Option<DeleteAttribute<H>>,
    extra_state: *mut c_void,
}

type FortranCopy = unsafe extern "C" fn(&MPI_Fint, &c_int, &MPI_Aint, &MPI_Aint, &mut MPI_Aint, &mut c_int, &mut c_int);
type FortranDelete = unsafe extern "C" fn(&MPI_Fint, &c_int, &MPI_Aint, &MPI_Aint, &mut c_int);

impl<H: Handle> Keyval<H> {
    /// The value for a duplicate of `owner`, if it gets one.
    fn copy(&self, owner: H, number: c_int, value: &AttributeValue) -> Result<Option<AttributeValue>> {
        let Some(copy) = self.copy else { return Ok(None) };
        let (mut copied, mut keep, mut code) = (0, 0, MPI_SUCCESS);
        let language = Language::of(copy as _);
        // SAFETY: the program registered this function for this call, in this language.
        call_back(|| unsafe {
            if language == Language::C {
                code = copy(owner, number, self.extra_state, value.pointer(), (&raw mut copied).cast(), &mut keep);
            } else {
                let (copy, state) = (transmute::<CopyAttribute<H>, FortranCopy>(copy), self.extra_state as MPI_Aint);
                copy(&owner.to_fortran(), &number, &state, &value.for_fortran(), &mut copied, &mut keep, &mut code);
            }
        });
        succeeded("copy", number, code)?;
        Ok((keep != 0).then(|| match language {
            Language::C => AttributeValue::from_pointer(copied as *mut c_void),
            Language::Fortran => AttributeValue::integer(copied),
            Language::LegacyFortran => AttributeValue::integer((copied as c_int).into()),
        }))
    }

    fn delete(&self, owner: H, number: c_int, value: &AttributeValue) -> Result<()> {
        let Some(delete) = self.delete else { return Ok(()) };
        let mut code = MPI_SUCCESS;
        // SAFETY: the program registered this function for this call, in this language.
        call_back(|| unsafe {
            if Language::of(delete as _) == Language::C {
                code = delete(owner, number, value.pointer(), self.extra_state);
            } else {
                let delete = transmute::<DeleteAttribute<H>, FortranDelete>(delete);
                delete(&owner.to_fortran(), &number, &value.for_fortran(), &(self.extra_state as MPI_Aint), &mut code);
            }
        });
        succeeded("delete", number, code)
    }
}

/// The live keys of all kinds of object.
#[derive(Default)]
pub struct Keyvals {
    created: Cell<c_int>,
    live: RefCell<FxHashMap<c_int, Rc<dyn Any>>>,
}

impl Keyvals {
    pub fn create<H: Handle>(
        &self,
        copy: Option<CopyAttribute<H>>,
        delete: Option<DeleteAttribute<H>>,
        keyval: Out<c_int>,
        extra_state: *mut c_void,
    ) -> Result<()> {
        let number = NUMBERS.start + self.created.get();
        if !NUMBERS.contains(&number) {
            return Err(Error::new(Class::NoMem, "every attribute key has been used"));
        }
        keyval.set("keyval", number)?;
        self.created.update(|created| created + 1);
        self.live.borrow_mut().insert(number, Rc::new(Keyval { copy: copy.map(callable), delete, extra_state }));
        Ok(())
    }

    pub fn free<H: Handle>(&self, keyval: InOut<c_int>) -> Result<()> {
        let keyval = keyval.cell("keyval")?;
        self.get::<H>(keyval.get())?;
        self.live.borrow_mut().remove(&keyval.replace(MPI_KEYVAL_INVALID));
        Ok(())
    }

    fn get<H: Handle>(&self, number: c_int) -> Result<Rc<Keyval<H>>> {
        self.live.borrow().get(&number).and_then(|keyval| keyval.clone().downcast().ok()).ok_or_else(|| {
            invalid(Class::Keyval, "keyval", number, format_args!("is no live {} key of the program's", H::NOUN))
        })
    }
}

#[derive(Clone)]
struct Attribute<H> {
    keyval: Rc<Keyval<H>>,
    value: AttributeValue,
}

/// One object's attributes, oldest first. `owner` is always that object's handle.
pub struct Attributes<H>(RefCell<IndexMap<c_int, Attribute<H>, FxBuildHasher>>);

impl<H> Default for Attributes<H> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<H: Handle> Attributes<H> {
    pub fn set(&self, keyvals: &Keyvals, owner: H, number: c_int, value: *mut c_void) -> Result<()> {
        let (keyval, value) = (self.keyval(keyvals, number)?, AttributeValue::from_pointer(value));
        self.remove(owner, number)?;
        self.0.borrow_mut().insert(number, Attribute { keyval, value });
        Ok(())
    }

    pub fn get(&self, keyvals: &Keyvals, number: c_int) -> Result<Option<*mut c_void>> {
        self.keyval(keyvals, number)?;
        Ok(self.attribute(number).map(|attribute| attribute.value.pointer()))
    }

    pub fn delete(&self, keyvals: &Keyvals, owner: H, number: c_int) -> Result<()> {
        self.keyval(keyvals, number)?;
        self.remove(owner, number)
    }

    /// Deletes all, newest first. If a callback fails, its attribute and the older ones stay.
    pub fn clear(&self, owner: H) -> Result<()> {
        let newest = || self.0.borrow().last().map(|(&number, _)| number);
        while let Some(number) = newest() {
            self.remove(owner, number)?;
        }
        Ok(())
    }

    /// Gives a duplicate of `owner` what the copy callbacks choose to give it.
    pub fn copy_to(&self, owner: H, duplicate: &Self) -> Result<()> {
        let numbers: Vec<_> = self.0.borrow().keys().copied().collect();
        for number in numbers {
            let Some(Attribute { keyval, value }) = self.attribute(number) else { continue };
            if let Some(value) = keyval.copy(owner, number, &value)? {
                duplicate.0.borrow_mut().insert(number, Attribute { keyval, value });
            }
        }
        Ok(())
    }

    fn attribute(&self, number: c_int) -> Option<Attribute<H>> {
        self.0.borrow().get(&number).cloned()
    }

    /// A freed key still works on the objects that carry it.
    fn keyval(&self, keyvals: &Keyvals, number: c_int) -> Result<Rc<Keyval<H>>> {
        self.attribute(number).map_or_else(|| keyvals.get(number), |attribute| Ok(attribute.keyval))
    }

    fn remove(&self, owner: H, number: c_int) -> Result<()> {
        let Some(Attribute { keyval, value }) = self.attribute(number) else { return Ok(()) };
        keyval.delete(owner, number, &value)?;
        self.0.borrow_mut().shift_remove(&number);
        Ok(())
    }
}

fn succeeded(callback: &str, number: c_int, code: c_int) -> Result<()> {
    if code == MPI_SUCCESS {
        return Ok(());
    }
    Err(invalid(Class::Code(code), "keyval", number, format_args!("has a {callback} callback that returned {code}")))
}

/// Fills the outputs of a `get_attr` call.
pub fn report(found: Option<*mut c_void>, attribute_val: PointerOut, flag: Flag) -> Result<()> {
    let attribute_val = attribute_val.cell("attribute_val")?;
    if let Some(value) = found {
        attribute_val.set(value);
    }
    flag.set("flag", found.is_some().into())
}
