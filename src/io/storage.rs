//! The operating system's file, and the error classes of its failures.

use crate::comm::Comm;
use crate::error::{Class, Error, Result};
use nix::fcntl::{FcntlArg, PosixFadviseAdvice, fcntl, posix_fadvise, posix_fallocate};
use nix::sys::statfs::{NFS_SUPER_MAGIC, fstatfs};
use std::cell::Cell;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, io};

/// With other MPI libraries, such a prefix on a name chooses a driver.
const PREFIXES: [&str; 7] = ["ufs:", "nfs:", "lustre:", "gpfs:", "panfs:", "xfs:", "pvfs2:"];

#[derive(Clone, Copy, Debug, Default)]
pub struct Mode {
    pub read: bool,
    pub write: bool,
    pub create: bool,
    pub exclusive: bool,
    pub delete_on_close: bool,
    pub sequential: bool,
    pub append: bool,
}

impl Mode {
    pub(super) fn bits(self) -> u64 {
        let Self { read, write, create, exclusive, delete_on_close, sequential, append } = self;
        let flags = [read, write, create, exclusive, delete_on_close, sequential, append];
        flags.into_iter().fold(0, |bits, flag| bits << 1 | u64::from(flag))
    }
}

pub struct Storage {
    /// Its engine lets other threads in during a transfer.
    comm: Rc<Comm>,
    file: fs::File,
    name: PathBuf,
    /// Still right after the program changes its directory.
    absolute: PathBuf,
    is_nfs: bool,
    unflushed: Cell<bool>,
}

fn path_of(name: &[u8]) -> &Path {
    let bare = PREFIXES.iter().find_map(|prefix| name.strip_prefix(prefix.as_bytes()));
    Path::new(OsStr::from_bytes(bare.unwrap_or(name)))
}

fn failure(action: &str, path: &Path, cause: io::Error) -> Error {
    let class = match cause.raw_os_error().unwrap_or(0) {
        libc::EACCES | libc::EPERM => Class::Access,
        libc::ENOENT => Class::NoSuchFile,
        libc::EEXIST => Class::FileExists,
        libc::ENAMETOOLONG | libc::ENOTDIR | libc::EISDIR | libc::ELOOP => Class::BadFile,
        libc::EBUSY | libc::ETXTBSY => Class::FileInUse,
        libc::ENOSPC | libc::EFBIG => Class::NoSpace,
        libc::EDQUOT => Class::Quota,
        libc::EROFS => Class::ReadOnly,
        libc::ENOMEM => Class::NoMem,
        _ => Class::Io,
    };
    Error::new(class, format_args!("cannot {action} {path:?}: {cause}"))
}

pub fn delete(name: &[u8]) -> Result<()> {
    fs::remove_file(path_of(name)).map_err(|cause| failure("delete", path_of(name), cause))
}

impl Storage {
    /// Creates a missing file only if it is given permissions for it.
    pub fn open(comm: &Rc<Comm>, name: &[u8], mode: Mode, permissions: Option<u32>) -> Result<Self> {
        let name = path_of(name);
        let open = || {
            let mut options = fs::File::options();
            if let Some(permissions) = permissions {
                options.create(true).create_new(mode.exclusive).mode(permissions);
            }
            let file = options.read(mode.read).write(mode.write).open(name)?;
            if file.metadata()?.is_dir() {
                return Err(io::Error::from_raw_os_error(libc::EISDIR));
            }
            let is_nfs = fstatfs(&file)?.filesystem_type() == NFS_SUPER_MAGIC;
            if is_nfs && mode.write {
                keep_writes_exact(&file)?;
            }
            Ok(Self {
                comm: comm.clone(),
                file,
                name: name.into(),
                absolute: std::path::absolute(name)?,
                is_nfs,
                unflushed: false.into(),
            })
        };
        open().map_err(|cause| failure("open", name, cause))
    }

    pub fn name(&self) -> &[u8] {
        self.name.as_os_str().as_bytes()
    }

    pub fn size(&self) -> Result<usize> {
        self.trying_to("measure", self.file.metadata()).map(|metadata| metadata.len() as usize)
    }

    /// Reads fewer bytes only at the end of the file.
    #[inline]
    pub fn read(&self, offset: usize, into: &mut [u8]) -> Result<usize> {
        let mut done = 0;
        while done < into.len() {
            match self.aside(|file| file.read_at(&mut into[done..], (offset + done) as u64)) {
                Ok(0) => break,
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                outcome => done += self.trying_to("read", outcome)?,
            }
        }
        Ok(done)
    }

    /// After a short write it writes the rest, which either succeeds or tells the cause.
    #[inline]
    pub fn write(&self, offset: usize, bytes: &[u8]) -> Result<()> {
        self.change("write to", self.aside(|file| file.write_all_at(bytes, offset as u64)))
    }

    pub fn truncate(&self, size: usize) -> Result<()> {
        self.change("resize", self.file.set_len(size as u64))
    }

    pub fn allocate(&self, size: usize) -> Result<()> {
        let allocated = if size == 0 { Ok(()) } else { posix_fallocate(&self.file, 0, size as i64) };
        self.change("reserve space for", allocated.map_err(Into::into))
    }

    pub fn remove(&self) -> Result<()> {
        self.trying_to("delete", fs::remove_file(&self.absolute))
    }

    /// Puts this rank's writes on the device.
    pub fn flush(&self) -> Result<()> {
        match self.unflushed.take().then(|| self.aside(fs::File::sync_data)) {
            // The likes of /dev/null have nothing to flush.
            Some(Err(cause)) if cause.raw_os_error() != Some(libc::EINVAL) => self.trying_to("flush", Err(cause)),
            _ => Ok(()),
        }
    }

    /// Lets later reads see what other hosts have flushed. Only NFS needs telling: an open renews the size.
    pub fn refresh(&self) {
        if self.is_nfs {
            let _ = posix_fadvise(&self.file, 0, 0, PosixFadviseAdvice::POSIX_FADV_DONTNEED);
            let _ = fs::File::open(&self.absolute);
        }
    }

    /// Runs an access that sees all such accesses before it, and is seen by all after it.
    pub fn coherently<T>(&self, access: impl FnOnce() -> Result<T>) -> Result<T> {
        self.refresh();
        access().and_then(|done| if self.is_nfs { self.flush().map(|()| done) } else { Ok(done) })
    }

    fn aside<T>(&self, call: impl FnOnce(&fs::File) -> T) -> T {
        self.comm.engine().aside(|| call(&self.file))
    }

    fn change(&self, action: &str, outcome: io::Result<()>) -> Result<()> {
        self.unflushed.set(true);
        self.trying_to(action, outcome)
    }

    fn trying_to<T>(&self, action: &str, outcome: io::Result<T>) -> Result<T> {
        outcome.map_err(|cause| failure(action, &self.name, cause))
    }
}

/// Linux's NFS client widens a write to its whole cached page, which would undo other hosts' writes to that page. It
/// does not while the file has a lock on a part. So hold one, on a random byte far past any data, until the close.
fn keep_writes_exact(file: &fs::File) -> io::Result<()> {
    let byte = 1 << 62 | (crate::system::random::<u64>() >> 3) as i64;
    let (l_type, l_whence) = (libc::F_WRLCK as i16, libc::SEEK_SET as i16);
    let lock = libc::flock { l_type, l_whence, l_start: byte, l_len: 1, l_pid: 0 };
    fcntl(file, FcntlArg::F_OFD_SETLK(&lock))
        .map_err(|cause| io::Error::other(format!("NFS refused a lock: {cause}")))?;
    Ok(())
}
