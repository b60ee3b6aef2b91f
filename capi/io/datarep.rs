//! Data representations: the forms in which a file can hold data.

use crate::capi::base::entry::call_back;
use crate::capi::datatype::Definition;
use crate::capi::prelude::*;
use rmpi_core::datatype::{Basic, Buffer, Datatype};
use rmpi_core::io::Action;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

type ConvertFunction<C> =
    unsafe extern "C" fn(*mut c_void, MPI_Datatype, C, *mut c_void, MPI_Offset, *mut c_void) -> c_int;
/// Converts a number of values between the program's buffer and the stored bytes.
type Conversion = Rc<dyn Fn(BufferIn, MPI_Datatype, usize, &mut [u8]) -> Result<()>>;

#[derive(Clone)]
pub enum Datarep {
    Native,
    /// The same as native.
    Internal,
    External32,
    Registered(Rc<Registered>),
}

pub struct Registered {
    name: Vec<u8>,
    /// `None` moves the bytes as they are.
    read: Option<Conversion>,
    write: Option<Conversion>,
    extent: unsafe extern "C" fn(MPI_Datatype, *mut MPI_Aint, *mut c_void) -> c_int,
    extra_state: *mut c_void,
}

pub struct Datareps(RefCell<Vec<Datarep>>);

impl Default for Datareps {
    fn default() -> Self {
        Self(vec![Datarep::Native, Datarep::Internal, Datarep::External32].into())
    }
}

impl Datareps {
    /// Case does not count in a predefined name.
    pub fn find(&self, name: &[u8]) -> Result<Datarep> {
        let has_name = |datarep: &&Datarep| match datarep {
            Datarep::Registered(registered) => registered.name == name,
            predefined => predefined.name().eq_ignore_ascii_case(name),
        };
        self.0.borrow().iter().find(has_name).cloned().ok_or_else(|| {
            let problem = "is not native, internal, external32 or a registered name";
            invalid(Class::UnsupportedDatarep, "datarep", String::from_utf8_lossy(name), problem)
        })
    }

    fn register<C: Count>(
        &self,
        datarep: Text,
        [read, write]: [Option<ConvertFunction<C>>; 2],
        extent: MPI_Datarep_extent_function,
        extra_state: *mut c_void,
    ) -> Result<()> {
        let name = datarep.bytes("datarep")?;
        let refuse = |class, problem| Err(invalid(class, "datarep", String::from_utf8_lossy(name), problem));
        if !(1..MPI_MAX_DATAREP_STRING as usize).contains(&name.len()) {
            return refuse(Class::Arg, "is empty or too long");
        } else if self.find(name).is_ok() {
            return refuse(Class::DupDatarep, "exists already");
        }
        let extent = extent.ok_or_else(|| null_pointer("dtype_file_extent_fn"))?;
        let [read, write] = [read, write].map(|function| function.map(|function| conversion(function, extra_state)));
        let registered = Registered { name: name.into(), read, write, extent, extra_state };
        self.0.borrow_mut().push(Datarep::Registered(registered.into()));
        Ok(())
    }
}

fn conversion<C: Count>(function: ConvertFunction<C>, extra_state: *mut c_void) -> Conversion {
    Rc::new(move |buf, datatype, values, stored| {
        let too_many = |_| Error::new(Class::Count, format_args!("{values} values need MPI_Register_datarep_c"));
        let count = C::try_from(values).map_err(too_many)?;
        // SAFETY: the program registered this function for this call, and both buffers hold that many values.
        match call_back(|| unsafe {
            function(buf.cast_mut(), datatype, count, stored.as_mut_ptr().cast(), 0, extra_state)
        }) {
            code if code == MPI_SUCCESS => Ok(()),
            code => Err(Error::new(Class::Conversion, format_args!("the conversion function returned {code}"))),
        }
    })
}

/// Gets the stored bytes that moved, and returns how many that makes in memory.
type Finish = Box<dyn FnOnce(&mut [u8]) -> Result<usize>>;

/// The stored form of an access's data.
pub struct Staged {
    stored: Vec<u8>,
    finish: Finish,
}

impl Staged {
    pub fn buffer(&self) -> Buffer {
        // SAFETY: an access keeps this until its bytes have moved.
        unsafe { Buffer::contiguous(self.stored.as_ptr().cast_mut(), self.stored.len()) }
    }

    pub fn finish(mut self, moved: usize) -> Result<usize> {
        (self.finish)(&mut self.stored[..moved])
    }
}

impl Datarep {
    pub fn name(&self) -> &[u8] {
        match self {
            Self::Native => b"native",
            Self::Internal => b"internal",
            Self::External32 => b"external32",
            Self::Registered(registered) => &registered.name,
        }
    }

    /// The bytes that a value takes in the file.
    fn size_of(&self, mpi: &Mpi, basic: Basic) -> Result<usize> {
        let registered = match self {
            Self::Native | Self::Internal => return Ok(basic.size()),
            Self::External32 => return Ok(basic.external_size()),
            Self::Registered(registered) => registered,
        };
        let (named, mut extent) = (mpi.named_type(basic), 0);
        // SAFETY: the program registered this function for this call.
        let code = call_back(|| unsafe { (registered.extent)(named.handle(), &mut extent, registered.extra_state) });
        if code != MPI_SUCCESS || extent <= 0 {
            let name = named.name();
            return Err(Error::new(
                Class::Conversion,
                format_args!("for {name}, the extent function gave {extent} and returned {code}"),
            ));
        }
        Ok(extent as usize)
    }

    /// The datatype as it lies in the file.
    pub fn layout(&self, mpi: &Mpi, datatype: &Definition) -> Result<Arc<Datatype>> {
        match self {
            Self::Native | Self::Internal => Ok(datatype.core.clone()),
            _ => datatype.rebuilt(&|basic| self.size_of(mpi, basic)),
        }
    }

    /// Converts data for a write, or makes room for a read. `None` if the file holds `data` as it is.
    pub fn stage(
        &self,
        mpi: &Mpi,
        action: Action,
        buf: BufferIn,
        datatype: MPI_Datatype,
        data: &Buffer,
    ) -> Result<Option<Staged>> {
        let writes = action == Action::Write;
        let conversion = match self {
            Self::External32 => None,
            Self::Registered(it) if let Some(convert) = if writes { &it.write } else { &it.read } => {
                Some(convert.clone())
            }
            _ => return Ok(None),
        };
        if data.is_empty() {
            return Ok(None);
        }
        let (core, data, pin) =
            (mpi.committed("datatype", datatype)?.clone(), data.clone(), mpi.pin_datatype(datatype)?);
        let mut sizes = FxHashMap::default();
        for basic in core.basics() {
            sizes.insert(basic, self.size_of(mpi, basic)?);
        }
        let mut stored = zeroed(core.sum_over_values(|basic| sizes[&basic]).saturating_mul(data.len() / core.size()))?;
        match &conversion {
            Some(convert) if writes => {
                convert(buf, datatype, core.sum_over_values(|_| 1) * (data.len() / core.size()), &mut stored)?
            }
            None if writes => core.pack_external(&data, &mut stored),
            _ => {}
        }
        let finish = move |moved: &mut [u8]| match conversion {
            _ if writes => Ok(if moved.is_empty() { 0 } else { data.len() }),
            None => Ok(core.unpack_external(moved, &data)),
            Some(convert) => {
                let (_pin, (values, bytes)) = (pin, core.values_in(data.len(), moved.len(), |basic| sizes[&basic]));
                convert(buf, datatype, values, moved).map(|()| bytes)
            }
        };
        Ok(Some(Staged { stored, finish: Box::new(finish) }))
    }
}

fn zeroed(len: usize) -> Result<Vec<u8>> {
    let mut bytes = rmpi_core::system::memory::try_allocate(len, "for converted data")?;
    bytes.resize(len, 0);
    Ok(bytes)
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Register_datarep(
    datarep: Text,
    read_conversion_fn: MPI_Datarep_conversion_function,
    write_conversion_fn: MPI_Datarep_conversion_function,
    dtype_file_extent_fn: MPI_Datarep_extent_function,
    extra_state: *mut c_void,
) -> c_int {
    let conversions = [read_conversion_fn, write_conversion_fn];
    enter(MPI_FILE_NULL, |mpi| mpi.files.datareps.register(datarep, conversions, dtype_file_extent_fn, extra_state))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Register_datarep_c(
    datarep: Text,
    read_conversion_fn: MPI_Datarep_conversion_function_c,
    write_conversion_fn: MPI_Datarep_conversion_function_c,
    dtype_file_extent_fn: MPI_Datarep_extent_function,
    extra_state: *mut c_void,
) -> c_int {
    let conversions = [read_conversion_fn, write_conversion_fn];
    enter(MPI_FILE_NULL, |mpi| mpi.files.datareps.register(datarep, conversions, dtype_file_extent_fn, extra_state))
}
