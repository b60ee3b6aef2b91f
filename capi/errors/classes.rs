//! The predefined error classes.

use crate::capi::prelude::*;

macro_rules! classes {
    ($($code:ident $(for $class:ident)?: $meaning:literal,)*) => {
        pub fn code_of(class: Class) -> c_int {
            match class {
                $($(Class::$class => $code,)?)*
                Class::Code(code) => code,
            }
        }

        /// The name and meaning of a predefined class.
        pub fn predefined(code: c_int) -> Option<&'static str> {
            const ALL: &[(c_int, &str)] = &[$(($code, concat!(stringify!($code), ": ", $meaning))),*];
            let of_vendor = VENDOR_CLASSES.contains(&code).then_some("another MPI's class, which rmpi never raises");
            ALL.iter().find(|(known, _)| *known == code).map(|(_, text)| *text).or(of_vendor)
        }
    };
}

classes! {
    MPI_SUCCESS: "no error",
    MPI_ERR_ABI: "the ABI does not allow this",
    MPI_ERR_ACCESS for Access: "permission denied",
    MPI_ERR_AMODE for Amode: "invalid file access mode",
    MPI_ERR_ARG for Arg: "invalid argument",
    MPI_ERR_ASSERT for Assert: "invalid assertion",
    MPI_ERR_BAD_FILE for BadFile: "invalid file name",
    MPI_ERR_BASE for Base: "invalid base address",
    MPI_ERR_BUFFER for Buffer: "invalid buffer",
    MPI_ERR_COMM for Comm: "invalid communicator",
    MPI_ERR_CONVERSION for Conversion: "data conversion failed",
    MPI_ERR_COUNT for Count: "invalid count",
    MPI_ERR_DIMS for Dims: "invalid dimensions",
    MPI_ERR_DISP for Disp: "invalid displacement",
    MPI_ERR_DUP_DATAREP for DupDatarep: "data representation already registered",
    MPI_ERR_ERRHANDLER: "invalid error handler",
    MPI_ERR_FILE for File: "invalid file handle",
    MPI_ERR_FILE_EXISTS for FileExists: "file exists",
    MPI_ERR_FILE_IN_USE for FileInUse: "file in use",
    MPI_ERR_GROUP for Group: "invalid group",
    MPI_ERR_INFO for Info: "invalid info object",
    MPI_ERR_INFO_KEY for InfoKey: "invalid info key",
    MPI_ERR_INFO_NOKEY for InfoNoKey: "no such info key",
    MPI_ERR_INFO_VALUE for InfoValue: "invalid info value",
    MPI_ERR_INTERN for Intern: "internal error",
    MPI_ERR_IN_STATUS for InStatus: "the statuses hold the errors",
    MPI_ERR_IO for Io: "input or output failed",
    MPI_ERR_KEYVAL for Keyval: "invalid attribute key",
    MPI_ERR_LASTCODE: "last predefined error code",
    MPI_ERR_LOCKTYPE for Locktype: "invalid lock type",
    MPI_ERR_NAME for Name: "no such service name",
    MPI_ERR_NOT_SAME for NotSame: "processes disagree on a collective call",
    MPI_ERR_NO_MEM for NoMem: "out of memory",
    MPI_ERR_NO_SPACE for NoSpace: "out of storage space",
    MPI_ERR_NO_SUCH_FILE for NoSuchFile: "no such file",
    MPI_ERR_OP for Op: "invalid operator",
    MPI_ERR_OTHER for Other: "error of no other class",
    MPI_ERR_PENDING: "request still pending",
    MPI_ERR_PORT for Port: "invalid port name",
    MPI_ERR_PROC_ABORTED: "a peer has aborted",
    MPI_ERR_QUOTA for Quota: "quota exceeded",
    MPI_ERR_RANK for Rank: "invalid rank",
    MPI_ERR_READ_ONLY for ReadOnly: "file is read-only",
    MPI_ERR_REQUEST for Request: "invalid request",
    MPI_ERR_RMA_ATTACH for RmaAttach: "memory cannot be attached",
    MPI_ERR_RMA_CONFLICT: "conflicting accesses to a window",
    MPI_ERR_RMA_FLAVOR for RmaFlavor: "wrong kind of window",
    MPI_ERR_RMA_RANGE for RmaRange: "access outside the window",
    MPI_ERR_RMA_SHARED for RmaShared: "memory cannot be shared",
    MPI_ERR_RMA_SYNC for RmaSync: "wrong window synchronization",
    MPI_ERR_ROOT for Root: "invalid root",
    MPI_ERR_SERVICE for Service: "service name not published",
    MPI_ERR_SESSION for Session: "invalid session",
    MPI_ERR_SIZE for Size: "invalid size",
    MPI_ERR_SPAWN for Spawn: "processes could not be started",
    MPI_ERR_TAG for Tag: "invalid tag",
    MPI_ERR_TOPOLOGY for Topology: "invalid topology",
    MPI_ERR_TRUNCATE for Truncate: "message truncated",
    MPI_ERR_TYPE for Type: "invalid datatype",
    MPI_ERR_UNKNOWN: "unknown error",
    MPI_ERR_UNSUPPORTED_DATAREP for UnsupportedDatarep: "unsupported data representation",
    MPI_ERR_UNSUPPORTED_OPERATION for UnsupportedOperation: "unsupported operation",
    MPI_ERR_VALUE_TOO_LARGE: "value too large to store",
    MPI_ERR_WIN for Win: "invalid window",
    MPI_T_ERR_CANNOT_INIT: "tool interface cannot start",
    MPI_T_ERR_CVAR_SET_NEVER: "variable can never be set",
    MPI_T_ERR_CVAR_SET_NOT_NOW: "variable cannot be set now",
    MPI_T_ERR_INVALID: "invalid use of the tool interface",
    MPI_T_ERR_INVALID_HANDLE: "invalid tool handle",
    MPI_T_ERR_INVALID_INDEX: "invalid tool index",
    MPI_T_ERR_INVALID_ITEM: "invalid enumeration item",
    MPI_T_ERR_INVALID_NAME: "invalid variable name",
    MPI_T_ERR_INVALID_SESSION: "invalid tool session",
    MPI_T_ERR_MEMORY: "tool interface out of memory",
    MPI_T_ERR_NOT_ACCESSIBLE: "tool feature not accessible now",
    MPI_T_ERR_NOT_INITIALIZED: "tool interface not started",
    MPI_T_ERR_NOT_SUPPORTED: "tool feature not supported",
    MPI_T_ERR_OUT_OF_HANDLES: "out of tool handles",
    MPI_T_ERR_OUT_OF_SESSIONS: "out of tool sessions",
    MPI_T_ERR_PVAR_NO_ATOMIC: "variable cannot be read and reset at once",
    MPI_T_ERR_PVAR_NO_STARTSTOP: "variable cannot be started or stopped",
    MPI_T_ERR_PVAR_NO_WRITE: "variable cannot be written",
}
