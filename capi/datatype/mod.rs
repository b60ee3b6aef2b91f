//! Datatypes: what the C layer keeps about each, and how a buffer argument becomes a [`Buffer`].

mod attributes;
mod construct;
mod fortran_kinds;
mod pack;
mod predefined;
mod query;
mod rebuild;
mod recipe;
#[cfg(own_fortran)]
mod section;

use super::base::attributes::Attributes;
use crate::capi::prelude::*;
use fortran_kinds::FortranKinds;
use recipe::Recipe;
use rmpi_core::datatype::{Basic, Buffer, Datatype};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

/// What a datatype is, apart from its handle. The types built from it keep this when the handle is freed.
#[derive(Clone)]
pub struct Definition {
    pub core: Arc<Datatype>,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    Named(NamedType),
    Derived(Rc<Recipe>),
}

struct TypeObject {
    definition: Definition,
    committed: Cell<bool>,
    name: RefCell<Vec<u8>>,
    attributes: Attributes<MPI_Datatype>,
    /// Shared with the reductions that will pass this handle to a user function.
    pin: Rc<()>,
}

impl TypeObject {
    fn new(definition: Definition, name: &str, committed: bool) -> Self {
        let (committed, name) = (committed.into(), RefCell::new(name.into()));
        Self { definition, committed, name, attributes: Attributes::default(), pin: Rc::default() }
    }
}

pub struct Datatypes {
    named: [TypeObject; NamedType::ALL.len()],
    /// The size of each named type that is its own packed form, and 0 for the others.
    plain_sizes: [u8; NamedType::ALL.len()],
    made: Table<MPI_Datatype, TypeObject>,
    fortran_kinds: FortranKinds,
    /// Freed by the program, but still pinned.
    retired: RefCell<Vec<MPI_Datatype>>,
}

impl Default for Datatypes {
    fn default() -> Self {
        let named = std::array::from_fn(|index| {
            let named = NamedType::ALL[index];
            let definition = Definition { core: predefined::datatype(named), origin: Origin::Named(named) };
            TypeObject::new(definition, named.name(), true)
        });
        let plain_size = |core: &Datatype| if core.is_plain() { core.size() as u8 } else { 0 };
        let plain_sizes = <[TypeObject; _]>::each_ref(&named).map(|named| plain_size(&named.definition.core));
        Self {
            named,
            plain_sizes,
            made: Table::default(),
            fortran_kinds: FortranKinds::default(),
            retired: RefCell::default(),
        }
    }
}

/// What a call names the three arguments that describe a buffer.
pub struct BufferNames {
    pub buf: &'static str,
    pub count: &'static str,
    pub datatype: &'static str,
}

impl BufferNames {
    pub const PLAIN: &Self = &Self { buf: "buf", count: "count", datatype: "datatype" };
    pub const SEND: &Self = &Self { buf: "sendbuf", count: "sendcount", datatype: "sendtype" };
    pub const RECV: &Self = &Self { buf: "recvbuf", count: "recvcount", datatype: "recvtype" };

    /// The memory that the program describes. By the standard, it stays valid until the operation is complete.
    #[inline(always)]
    pub fn view(&self, buf: BufferIn, count: usize, datatype: &Arc<Datatype>) -> Result<Buffer> {
        let bytes = count.saturating_mul(datatype.size());
        if bytes > isize::MAX as usize || buf.is_null() || buf == MPI_IN_PLACE {
            self.check_unusual(buf, count, bytes, datatype)?;
        }
        // SAFETY: the size fits, and the program vouches for the memory.
        Ok(unsafe { Buffer::new(buf.cast_mut().cast(), count, datatype) })
    }

    #[cold]
    #[inline(never)]
    fn check_unusual(&self, buf: BufferIn, count: usize, bytes: usize, datatype: &Datatype) -> Result<()> {
        let refuse = |value| Err(Error::new(Class::Buffer, format_args!("{} = {value} is not allowed here", self.buf)));
        match bytes {
            0 => Ok(()),
            _ if bytes > isize::MAX as usize => {
                Err(invalid(Class::Count, self.count, count, "is more than any memory"))
            }
            _ if buf == MPI_IN_PLACE => refuse("MPI_IN_PLACE"),
            // Otherwise this is MPI_BOTTOM, and the datatype holds addresses.
            _ if datatype.true_lower_bound() == 0 => refuse("NULL"),
            _ => Ok(()),
        }
    }
}

impl Mpi {
    #[inline(always)]
    pub fn buffer(&self, buf: BufferIn, count: impl Count, datatype: MPI_Datatype) -> Result<Buffer> {
        self.named_buffer(BufferNames::PLAIN, buf, count, datatype)
    }

    #[inline(always)]
    pub fn named_buffer(
        &self,
        names: &BufferNames,
        buf: BufferIn,
        count: impl Count,
        datatype: MPI_Datatype,
    ) -> Result<Buffer> {
        if let Some(named) = datatype.named()
            && let size @ 1.. = self.datatypes.plain_sizes[named as usize]
            && let count @ 0..=0x7fff_ffff = count.into()
            && !buf.is_null()
            && buf != MPI_IN_PLACE
        {
            // SAFETY: the program vouches for the memory.
            return Ok(unsafe { Buffer::contiguous(buf.cast_mut().cast(), count as usize * usize::from(size)) });
        }
        std::hint::cold_path();
        let count = non_negative(Class::Count, names.count, count)?;
        names.view(buf, count, self.element(names.datatype, datatype, count)?)
    }

    /// The datatype of `count` elements. As in MPICH, it may be null if there are none.
    #[inline(always)]
    pub fn element(&self, name: &str, datatype: MPI_Datatype, count: usize) -> Result<&Arc<Datatype>> {
        self.committed(name, datatype).or_else(|error| self.excuse_null(error, datatype, count))
    }

    #[cold]
    #[inline(never)]
    fn excuse_null(&self, error: Error, datatype: MPI_Datatype, count: usize) -> Result<&Arc<Datatype>> {
        if count == 0 && datatype == MPI_DATATYPE_NULL { self.committed("", MPI_BYTE) } else { Err(error) }
    }

    /// A datatype that may describe a message.
    #[inline(always)]
    pub fn committed(&self, name: &str, datatype: MPI_Datatype) -> Result<&Arc<Datatype>> {
        let object = self.type_object(name, datatype)?;
        if datatype.named().is_none() && !object.committed.get() {
            return Err(invalid(Class::Type, name, datatype, "has not been committed"));
        }
        Ok(&object.definition.core)
    }

    /// The handle stays valid while the result lives, even if the program frees it.
    pub fn pin_datatype(&self, datatype: MPI_Datatype) -> Result<Rc<()>> {
        Ok(self.type_object("datatype", datatype)?.pin.clone())
    }

    pub fn definition(&self, name: &str, datatype: MPI_Datatype) -> Result<Definition> {
        Ok(self.type_object(name, datatype)?.definition.clone())
    }

    pub fn named_type(&self, basic: Basic) -> NamedType {
        let position = self.datatypes.named.iter().position(|named| named.definition.core.basic() == Some(basic));
        NamedType::ALL[position.expect("all data comes from named types")]
    }

    fn datatype(&self, name: &str, datatype: MPI_Datatype) -> Result<&Datatype> {
        Ok(&self.type_object(name, datatype)?.definition.core)
    }

    #[inline(always)]
    fn type_object(&self, name: &str, datatype: MPI_Datatype) -> Result<&TypeObject> {
        match datatype.named() {
            Some(named) => Ok(&self.datatypes.named[named as usize]),
            None => self.datatypes.made.get(name, datatype),
        }
    }

    /// For work that runs the program's callbacks, which may free the handle.
    fn with_type_object<T>(&self, datatype: MPI_Datatype, work: impl FnOnce(&TypeObject) -> Result<T>) -> Result<T> {
        let _alive = datatype.named().is_none().then(|| self.datatypes.made.share("datatype", datatype));
        work(self.type_object("datatype", datatype)?)
    }

    fn free_datatype(&self, datatype: MPI_Datatype) -> Result<()> {
        let Datatypes { made, fortran_kinds, retired, .. } = &self.datatypes;
        if let Origin::Derived(recipe) = &made.get("datatype", datatype)?.definition.origin
            && fortran_kinds.find(recipe) == Some(datatype)
        {
            return Err(invalid(Class::Type, "datatype", datatype, "stands for a Fortran kind, and is predefined"));
        }
        made.share("datatype", datatype)?.attributes.clear(datatype)?;
        let mut retired = retired.borrow_mut();
        if retired.contains(&datatype) {
            return Err(invalid_handle("datatype", datatype));
        }
        retired.push(datatype);
        let unpinned =
            |handle: &mut _| made.get("datatype", *handle).is_ok_and(|object| Rc::strong_count(&object.pin) == 1);
        // SAFETY: only callbacks free a handle during another call, and those run under `with_type_object`.
        retired.extract_if(.., unpinned).try_for_each(|handle| unsafe { made.remove("datatype", handle) }.map(drop))
    }
}

/// A datatype has its plan from the start, so this only records that it may be used.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_commit(datatype: InOut<MPI_Datatype>) -> c_int {
    enter(NoObject, |mpi| {
        mpi.type_object("datatype", datatype.cell("datatype")?.get())?.committed.set(true);
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Type_free(datatype: InOut<MPI_Datatype>) -> c_int {
    enter(NoObject, |mpi| {
        let datatype = datatype.cell("datatype")?;
        mpi.free_datatype(datatype.get())?;
        datatype.set(MPI_DATATYPE_NULL);
        Ok(())
    })
}
