//! Errors: an MPI error class, and a sentence that names the cause.

use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The standard's error classes. Each ABI gives them its own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Access,
    Amode,
    Arg,
    Assert,
    BadFile,
    Base,
    Buffer,
    /// An error code that a callback of the program's returned.
    Code(i32),
    Comm,
    Conversion,
    Count,
    Dims,
    Disp,
    DupDatarep,
    File,
    FileExists,
    FileInUse,
    Group,
    Info,
    InfoKey,
    InfoNoKey,
    InfoValue,
    InStatus,
    Intern,
    Io,
    Keyval,
    Locktype,
    Name,
    NoMem,
    NoSpace,
    NoSuchFile,
    NotSame,
    Op,
    Other,
    Port,
    Quota,
    Rank,
    ReadOnly,
    Request,
    RmaAttach,
    RmaFlavor,
    RmaRange,
    RmaShared,
    RmaSync,
    Root,
    Service,
    Session,
    Size,
    Spawn,
    Tag,
    Topology,
    Truncate,
    Type,
    UnsupportedDatarep,
    UnsupportedOperation,
    Win,
}

/// Boxed, so that a `Result` travels in registers.
#[derive(Clone, Debug)]
pub struct Error(Box<(Class, String)>);

impl Error {
    /// A cause that quotes a shortage gains the limits that may be behind it.
    #[cold]
    pub fn new(class: Class, cause: impl fmt::Display) -> Self {
        Self::with_limits(class, cause.to_string())
    }

    #[inline(never)]
    fn with_limits(class: Class, cause: String) -> Self {
        let limits = crate::limits::behind(&cause).map(|limits| format!("; {limits}"));
        Self(Box::new((class, cause + &limits.unwrap_or_default())))
    }

    /// For memory that was refused. `purpose` is such as "for a collective".
    #[cold]
    pub fn shortage(len: usize, purpose: &str) -> Self {
        let cause = std::io::Error::from_raw_os_error(libc::ENOMEM);
        Self::new(Class::NoMem, format_args!("cannot allocate {len} bytes {purpose}: {cause}"))
    }

    pub fn class(&self) -> Class {
        self.0.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.1)
    }
}

impl std::error::Error for Error {}

/// Turns a failure of the system into an [`Error`] that says what was being tried.
pub trait Attempt<T> {
    fn trying_to(self, action: &str) -> Result<T>;
}

impl<T, E: fmt::Display> Attempt<T> for Result<T, E> {
    fn trying_to(self, action: &str) -> Result<T> {
        self.map_err(|cause| Error::new(Class::Other, format_args!("cannot {action}: {cause}")))
    }
}
