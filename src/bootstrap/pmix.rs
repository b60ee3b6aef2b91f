//! A rank's end of PMIx, which `srun --mpi=pmix` and Open MPI's `mpirun` offer.
//!
//! PMIx has no public wire protocol, so the cluster's own `libpmix` is loaded when such a launcher started the rank.
//! The declarations follow `pmix_common.h`; they are the same from version 2 on.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::ptr::{self, NonNull};

use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_NOW};

use super::{Launcher, Place, wire};
use crate::error::{Attempt, Class, Error, Result};
use crate::ids::Process;

const LIBRARY_VARIABLE: &str = "RMPI_PMIX_LIBRARY";
/// Under this key each rank names the lowest rank on its host. PMIx's own node ids of other ranks are not reliable.
const HOST_KEY: &str = "rmpi-host";
const WHOLE_JOB: u32 = u32::MAX - 1;
const GLOBAL_SCOPE: u8 = 3;
const BOOL: u16 = 1;
const STRING: u16 = 3;
const UINT32: u16 = 14;
const BYTE_OBJECT: u16 = 27;

#[repr(C)]
#[derive(Clone, Copy)]
struct Proc {
    namespace: [u8; 256],
    rank: u32,
}

#[repr(C)]
struct Value {
    kind: u16,
    data: Data,
}

#[repr(C)]
union Data {
    flag: bool,
    number: u32,
    /// A string uses only the start.
    bytes: Bytes,
    largest: [usize; 3],
}

#[repr(C)]
#[derive(Clone, Copy)]
struct Bytes {
    start: *mut u8,
    length: usize,
}

#[repr(C)]
struct Info {
    key: [u8; 512],
    flags: u32,
    value: Value,
}

impl Info {
    fn switch_on(name: &str) -> Self {
        let mut info = Self { key: [0; 512], flags: 0, value: Value { kind: BOOL, data: Data { flag: true } } };
        info.key[..name.len()].copy_from_slice(name.as_bytes());
        info
    }
}

struct Functions {
    init: unsafe extern "C" fn(*mut Proc, *mut Info, usize) -> c_int,
    put: unsafe extern "C" fn(u8, *const c_char, *mut Value) -> c_int,
    commit: unsafe extern "C" fn() -> c_int,
    fence: unsafe extern "C" fn(*const Proc, usize, *const Info, usize) -> c_int,
    get: unsafe extern "C" fn(*const Proc, *const c_char, *const Info, usize, *mut *mut Value) -> c_int,
    finalize: unsafe extern "C" fn(*const Info, usize) -> c_int,
    abort: unsafe extern "C" fn(c_int, *const c_char, *mut Proc, usize) -> c_int,
    error_string: unsafe extern "C" fn(c_int) -> *const c_char,
}

impl Functions {
    fn load() -> Result<Self, libloading::Error> {
        let name = std::env::var_os(LIBRARY_VARIABLE).filter(|name| !name.is_empty()).unwrap_or("libpmix.so.2".into());
        // SAFETY: the types are those of `pmix.h`, and the library is never unloaded. Its plugins need its symbols.
        unsafe {
            let library = std::mem::ManuallyDrop::new(Library::open(Some(&name), RTLD_NOW | RTLD_GLOBAL)?);
            Ok(Self {
                init: *library.get(b"PMIx_Init")?,
                put: *library.get(b"PMIx_Put")?,
                commit: *library.get(b"PMIx_Commit")?,
                fence: *library.get(b"PMIx_Fence")?,
                get: *library.get(b"PMIx_Get")?,
                finalize: *library.get(b"PMIx_Finalize")?,
                abort: *library.get(b"PMIx_Abort")?,
                error_string: *library.get(b"PMIx_Error_string")?,
            })
        }
    }
}

/// A value that the library has allocated for us.
struct Answer(NonNull<Value>);

impl Answer {
    fn number(&self) -> Option<u32> {
        // SAFETY: the value is live, and its kind tells which field is set.
        unsafe { if self.0.as_ref().kind == UINT32 { Some(self.0.as_ref().data.number) } else { None } }
    }

    fn bytes(&self) -> Option<&[u8]> {
        // SAFETY: as above. An empty object has no buffer.
        unsafe {
            let Value { kind, data } = self.0.as_ref();
            match *kind {
                STRING | BYTE_OBJECT if data.bytes.start.is_null() => Some(&[]),
                STRING => Some(CStr::from_ptr(data.bytes.start.cast()).to_bytes()),
                BYTE_OBJECT => Some(std::slice::from_raw_parts(data.bytes.start, data.bytes.length)),
                _ => None,
            }
        }
    }
}

impl Drop for Answer {
    fn drop(&mut self) {
        // SAFETY: the library took the value and its buffer from `malloc`, and gave both to us.
        unsafe {
            if matches!(self.0.as_ref().kind, STRING | BYTE_OBJECT) {
                libc::free(self.0.as_ref().data.bytes.start.cast());
            }
            libc::free(self.0.as_ptr().cast::<c_void>());
        }
    }
}

pub struct Client {
    call: Functions,
    me: Proc,
}

impl Client {
    pub fn connect() -> Result<(Place, Self)> {
        let call = Functions::load().map_err(|error| {
            let cause = std::error::Error::source(&error).unwrap_or(&error);
            let fix =
                format_args!("set {LIBRARY_VARIABLE} to the launcher's libpmix, or use rmpirun or srun --mpi=pmi2");
            Error::new(Class::Other, format_args!("cannot join this PMIx job: {cause}; {fix}"))
        })?;
        let mut client = Self { call, me: Proc { namespace: [0; 256], rank: 0 } };
        // SAFETY: the call fills in `me`, and gets no options.
        let status = unsafe { (client.call.init)(&mut client.me, ptr::null_mut(), 0) };
        client.check(status, "reach the launcher (try rmpirun or srun --mpi=pmi2)")?;
        let rank = Process(client.me.rank);
        let size = client.number(WHOLE_JOB, c"pmix.job.size").filter(|&size| rank.0 < size);
        let size = size.ok_or("the launcher gave no valid size").trying_to("join the PMIx job")? as usize;
        let host = client.neighbours().unwrap_or((rank, 1));
        client.publish(HOST_KEY, &host.0.0.to_le_bytes())?;
        Ok((Place { rank, size, app_number: client.number(rank.0, c"pmix.appnum"), host, secret: None }, client))
    }

    fn neighbours(&self) -> Option<(Process, usize)> {
        let list = self.get(WHOLE_JOB, c"pmix.lpeers").ok()?;
        let ranks = str::from_utf8(list.bytes()?).ok()?.split(',').map(|rank| rank.parse().ok());
        let ranks: Vec<u32> = ranks.collect::<Option<_>>()?;
        Some((Process(*ranks.iter().min()?), ranks.len()))
    }

    fn number(&self, rank: u32, key: &CStr) -> Option<u32> {
        self.get(rank, key).ok()?.number()
    }

    /// A missing key is an error at once: everything that we ask for has been distributed by then.
    fn get(&self, rank: u32, key: &CStr) -> Result<Answer> {
        let (owner, option, mut value) = (Proc { rank, ..self.me }, Info::switch_on("pmix.immediate"), ptr::null_mut());
        // SAFETY: the arguments are valid for the call, which sets `value` if it succeeds.
        let status = unsafe { (self.call.get)(&owner, key.as_ptr(), &option, 1, &mut value) };
        self.check(status, format_args!("read {key:?} of rank {rank}"))?;
        NonNull::new(value).map(Answer).ok_or("it gave no value").trying_to("use PMIx")
    }

    fn check(&self, status: c_int, action: impl std::fmt::Display) -> Result<()> {
        if status == 0 {
            return Ok(());
        }
        // SAFETY: the call returns a static string for any number.
        let name = unsafe { CStr::from_ptr((self.call.error_string)(status)) };
        Err(Error::new(Class::Other, format_args!("PMIx cannot {action}: {}", name.to_string_lossy())))
    }
}

impl Launcher for Client {
    fn universe_size(&self) -> Result<Option<usize>> {
        Ok(self.number(WHOLE_JOB, c"pmix.univ.size").map(|size| size as usize))
    }

    fn host_of(&self, process: Process) -> Option<u32> {
        Some(u32::from_le_bytes(self.lookup(process, HOST_KEY).ok()?.try_into().ok()?))
    }

    fn publish(&self, key: &str, value: &[u8]) -> Result<()> {
        let key = CString::new(key).trying_to("use a key")?;
        let bytes = Bytes { start: value.as_ptr().cast_mut(), length: value.len() };
        let mut value = Value { kind: BYTE_OBJECT, data: Data { bytes } };
        // SAFETY: the call copies the key and the bytes, and changes neither.
        self.check(unsafe { (self.call.put)(GLOBAL_SCOPE, key.as_ptr(), &mut value) }, "publish a value")
    }

    /// Each host's server collects the values. Fetched on demand, those of a later fence would hide behind its cache.
    fn fence(&self) -> Result<()> {
        // SAFETY: the call has no arguments.
        self.check(unsafe { (self.call.commit)() }, "publish its values")?;
        let option = Info::switch_on("pmix.collect");
        // SAFETY: no list of processes means the whole job.
        self.check(unsafe { (self.call.fence)(ptr::null(), 0, &option, 1) }, "wait for the other ranks")
    }

    fn lookup(&self, owner: Process, key: &str) -> Result<Vec<u8>> {
        let answer = self.get(owner.0, &CString::new(key).trying_to("use a key")?)?;
        answer.bytes().map(Vec::from).ok_or("it is not bytes").trying_to(&format!("read {key}"))
    }

    fn leave(&self) -> Result<()> {
        // SAFETY: the call gets no options.
        self.check(unsafe { (self.call.finalize)(ptr::null(), 0) }, "leave the job")
    }

    fn abort(&self, code: i32) -> Result<()> {
        let status = wire::exit_status(code).into();
        // SAFETY: no list of processes means the whole job.
        self.check(unsafe { (self.call.abort)(status, c"MPI_Abort".as_ptr(), ptr::null_mut(), 0) }, "end the job")
    }
}
