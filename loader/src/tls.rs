//! Lets programs with much thread-local data start, such as those built with the thread or leak sanitizer.
//!
//! Under `LD_AUDIT`, glibc sizes the static TLS area before it has seen the program's libraries, which must then fit
//! a reserve. A large reserve for everyone would come out of every thread's stack. So when the libraries outgrow the
//! reserve, the program is executed again with one that fits. None of its code has run by then.

use core::ffi::{c_long, c_uint};

use syscalls::{Sysno, syscall};

use crate::AT_FDCWD;
use crate::elf::File;
use crate::text::{self, Builder, Text};

const TUNABLE: &str = "glibc.rtld.optional_static_tls=";
/// Room for the libraries still to come, which spares most further restarts.
const HEADROOM: usize = 4096;

// From <link.h> and <elf.h>.
const LA_ACT_CONSISTENT: c_uint = 0;
const AT_BASE: usize = 7;

/// The public start of `struct link_map`.
#[repr(C)]
struct LinkMap {
    base: usize,
    name: Text,
}

/// The program's arguments and environment, until its start-up libraries are all loaded.
static mut START: Option<(*const Text, *mut Text)> = None;
static mut NEEDED: usize = 0;
static mut TUNABLES: Builder = Builder::new();
static mut EXECUTABLE: Builder = Builder::new();

/// # Safety
/// These are the arrays that the kernel made, and no other call into this library is under way.
pub unsafe fn remember_start(arguments: *const Text, environment: *mut Text) {
    // SAFETY: the caller rules out a race.
    unsafe { START = Some((arguments, environment)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn la_activity(_cookie: *mut usize, activity: c_uint) {
    if activity == LA_ACT_CONSISTENT {
        // SAFETY: calls do not overlap.
        unsafe { START = None }
    }
}

/// Sees each object once it is mapped. Returning 0 leaves its symbols unaudited.
#[unsafe(no_mangle)]
unsafe extern "C" fn la_objopen(object: &LinkMap, _namespace: c_long, _cookie: *mut usize) -> c_uint {
    // SAFETY: calls do not overlap, and the program has not yet run to change its arguments or environment.
    unsafe {
        if let Some((arguments, environment)) = START {
            // The program itself, whose TLS has its room, has no path.
            NEEDED += File::open(object.name).and_then(|file| file.tls_size()).unwrap_or(0);
            restart_if_short(NEEDED, arguments, environment);
        }
    }
    0
}

/// Returns if the reserve is enough, or if the program cannot be restarted. glibc then reports any shortage.
unsafe fn restart_if_short(needed: usize, arguments: *const Text, environment: *mut Text) -> Option<()> {
    let (tunables, executable) = (&raw mut TUNABLES, &raw mut EXECUTABLE);
    // SAFETY: the caller passes the kernel's arrays, and is the only user of the statics.
    unsafe {
        let (slot, settings) = text::variable(environment, "GLIBC_TUNABLES=")?;
        let reserve = settings.items(b':').filter_map(|setting| setting.after(TUNABLE)).last()?;
        if needed <= parse_decimal(reserve) || !started_by_kernel(environment) {
            return None;
        }
        let old = *slot;
        let new = (*tunables).set(old.bytes().chain(*b":").chain(TUNABLE.bytes()).chain(decimal(needed + HEADROOM)))?;
        // Executing the link itself would rename the process to "exe".
        let path = &mut (*executable).0;
        syscall!(Sysno::readlinkat, AT_FDCWD, c"/proc/self/exe".as_ptr(), path.as_mut_ptr(), path.len() - 1).ok()?;
        *slot = new;
        let _ = syscall!(Sysno::execve, path.as_ptr(), arguments, environment);
        *slot = old;
        None
    }
}

/// False for `ld.so program`, where the executable is the dynamic linker and its own arguments are gone.
unsafe fn started_by_kernel(environment: *mut Text) -> bool {
    // SAFETY: the auxiliary vector follows the environment's null pointer, and ends with a key of 0.
    unsafe {
        let vector = environment.add(text::slots(environment).count() + 1).cast::<[usize; 2]>();
        let mut entries = (0..).map(|index| *vector.add(index)).take_while(|&[key, _]| key != 0);
        entries.any(|[key, value]| key == AT_BASE && value != 0)
    }
}

fn parse_decimal(text: Text) -> usize {
    let digits = text.bytes().take_while(u8::is_ascii_digit);
    digits.fold(0, |number: usize, digit| number.saturating_mul(10).saturating_add((digit - b'0').into()))
}

fn decimal(number: usize) -> impl Iterator<Item = u8> {
    let places = (0..=number.checked_ilog10().unwrap_or(0)).rev();
    places.map(move |place| b'0' + (number.checked_div(10usize.pow(place)).unwrap_or(0) % 10) as u8)
}
