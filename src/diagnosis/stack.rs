//! Which MPI call this thread is in, and from where. The stack tells, so that no call has to note it.

use super::Frame;
use std::ffi::{CStr, OsStr, c_char, c_void};
use std::os::unix::ffi::OsStrExt;
use std::ptr::null_mut;

const DEPTH: usize = 64;
const CALLERS: usize = 12;
/// From glibc's <dlfcn.h>.
const RTLD_DL_LINKMAP: i32 = 2;

/// The public start of the dynamic linker's `link_map`.
#[repr(C)]
struct LinkMap {
    bias: usize,
    path: *const c_char,
}

struct Place {
    object: *const LinkMap,
    address: usize,
    call: Option<String>,
    is_exit: bool,
}

/// This takes the dynamic linker's lock, so the caller must hold none that a library's constructor could want.
pub fn call_and_callers() -> (String, Vec<Frame>) {
    let mut returns = [null_mut(); DEPTH];
    // SAFETY: the array has that length.
    let depth = unsafe { libc::backtrace(returns.as_mut_ptr(), DEPTH as i32) } as usize;
    // A return address may belong to the next line already.
    let places: Vec<_> = returns[..depth].iter().filter_map(|address| locate(address.wrapping_byte_sub(1))).collect();
    // A profiling tool's wrapper counts as part of the call.
    let inside = places.iter().take_while(|place| place.object == places[0].object || place.call.is_some()).count();
    let call = places[..inside].iter().rev().find_map(|place| place.call.clone());
    // A program with sessions leaves its job in an exit handler.
    let exit = places.iter().position(|place| place.is_exit).filter(|_| call.is_none());
    let (call, inside) = exit.map_or((call, inside), |at| (Some("exit".into()), at + 1));
    (call.unwrap_or_else(|| "MPI".into()), places[inside..].iter().take(CALLERS).map(Place::frame).collect())
}

fn locate(address: *mut c_void) -> Option<Place> {
    let mut object = null_mut();
    // SAFETY: the information is plain data, and the name that it points to lives as long as the caller's code.
    let symbol = unsafe {
        let mut found: libc::Dl_info = std::mem::zeroed();
        (libc::dladdr1(address, &mut found, &mut object, RTLD_DL_LINKMAP) != 0).then_some(())?;
        found.dli_sname.as_ref().map(|name| CStr::from_ptr(name).to_string_lossy())
    };
    let (call, is_exit) = (symbol.as_deref().and_then(call_named), symbol.as_deref() == Some("exit"));
    Some(Place { object: object.cast(), address: address.addr(), call, is_exit })
}

/// The standard's spelling of a C or Fortran entry point.
fn call_named(symbol: &str) -> Option<String> {
    let symbol = symbol.to_ascii_lowercase();
    let name = symbol.strip_prefix('p').unwrap_or(&symbol).strip_prefix("mpi_")?.trim_end_matches('_');
    let name = ["_f08ts", "_f08", "_fts"].iter().fold(name.to_owned(), |name, suffix| name.replace(suffix, ""));
    let (first, rest) = name.split_at_checked(1)?;
    Some(format!("MPI_{}{rest}", first.to_ascii_uppercase()))
}

impl Place {
    fn frame(&self) -> Frame {
        // SAFETY: an object with code on this stack is loaded.
        let (bias, path) = unsafe { ((*self.object).bias, CStr::from_ptr((*self.object).path).to_bytes()) };
        let path = if path.is_empty() { std::env::current_exe() } else { std::path::absolute(OsStr::from_bytes(path)) };
        Frame::Address(path.unwrap_or_default().into(), self.address.wrapping_sub(bias) as u64)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_spelling_names_the_same_call() {
        for symbol in ["PMPI_Win_lock", "MPI_Win_lock", "pmpi_win_lock__", "MPI_WIN_LOCK", "mpi_win_lock_f08_"] {
            assert_eq!(super::call_named(symbol).unwrap(), "MPI_Win_lock");
        }
        assert_eq!(["main", "mpi_", "pmpi"].map(super::call_named), [None, None, None]);
    }
}
