//! Files: what the C layer keeps about each, and the calls that open, close and size one.

mod access;
mod datarep;
mod errors;
mod read;
mod view;
mod write;

use super::info;
use crate::capi::base::entry::if_running;
use crate::capi::prelude::*;
use datarep::Datareps;
use rmpi_core::io::{self, File, Mode};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use view::ViewArguments;

struct FileObject {
    core: Rc<File>,
    amode: c_int,
    /// Holds one reference to the handler.
    errhandler: Cell<MPI_Errhandler>,
    view: RefCell<ViewArguments>,
    /// The split collective that has begun, and the bytes that it moved.
    split: Cell<Option<(&'static str, usize)>>,
}

pub struct Files {
    open: Table<MPI_File, FileObject>,
    /// That of `MPI_FILE_NULL`, which new files inherit.
    errhandler: Cell<MPI_Errhandler>,
    datareps: Datareps,
}

impl Default for Files {
    fn default() -> Self {
        Self { open: Table::default(), errhandler: MPI_ERRORS_RETURN.into(), datareps: Datareps::default() }
    }
}

impl Mpi {
    fn file(&self, fh: MPI_File) -> Result<Rc<FileObject>> {
        self.files.open.share("fh", fh)
    }
}

fn mode(amode: c_int) -> Result<Mode> {
    let mut rest = amode;
    let mut has = |flag: c_int| {
        rest &= !flag;
        amode & flag != 0
    };
    let [reads, writes, both] = [MPI_MODE_RDONLY, MPI_MODE_WRONLY, MPI_MODE_RDWR].map(&mut has);
    let mode = Mode {
        read: reads || both,
        write: writes || both,
        create: has(MPI_MODE_CREATE),
        exclusive: has(MPI_MODE_EXCL),
        delete_on_close: has(MPI_MODE_DELETE_ON_CLOSE),
        sequential: has(MPI_MODE_SEQUENTIAL),
        append: has(MPI_MODE_APPEND),
    };
    let problem = match u8::from(reads) + u8::from(writes) + u8::from(both) {
        0 | 2.. => "needs exactly one of MPI_MODE_RDONLY, MPI_MODE_WRONLY and MPI_MODE_RDWR",
        _ if reads && (mode.create || mode.exclusive) => "would create a file that is only for reading",
        _ if both && mode.sequential => "combines MPI_MODE_RDWR with MPI_MODE_SEQUENTIAL",
        _ if rest & !MPI_MODE_UNIQUE_OPEN != 0 => "has bits that are no file mode",
        _ => return Ok(mode),
    };
    Err(invalid(Class::Amode, "amode", amode, problem))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_open(
    comm: MPI_Comm,
    filename: Text,
    amode: c_int,
    info: MPI_Info,
    fh: Out<MPI_File>,
) -> c_int {
    enter(MPI_FILE_NULL, |mpi| {
        let fh = fh.cell("fh")?;
        fh.set(MPI_FILE_NULL);
        let (comm, name, hints) = (mpi.intracomm(comm)?.clone(), filename.bytes("filename")?, info::hints(info)?);
        let core = Rc::new(mpi.engine.block_on(File::open(&comm, name, mode(amode), &hints))?);
        let (errhandler, view) = (mpi.files.errhandler.get(), ViewArguments::of_bytes(mpi)?.into());
        fh.set(mpi.files.open.insert(FileObject {
            core,
            amode,
            errhandler: errhandler.into(),
            view,
            split: None.into(),
        })?);
        mpi.errhandlers.retain(errhandler)
    })
}

/// The file is closed even if its last writes fail. Its own handler hears about that first.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_close(fh: InOut<MPI_File>) -> c_int {
    let mut was_open = false;
    let code = enter(fh.cell("fh").map_or(MPI_FILE_NULL, Cell::get), |mpi| {
        let file = mpi.file(fh.cell("fh")?.get())?;
        was_open = true;
        mpi.engine.block_on(file.core.close())
    });
    if was_open {
        if_running(|mpi| {
            // SAFETY: calls share a file, and keep no reference from the table.
            let file = unsafe { mpi.files.open.remove("fh", fh.cell("fh")?.replace(MPI_FILE_NULL)) }?;
            mpi.errhandlers.release(file.errhandler.get())
        });
    }
    code
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_delete(filename: Text, info: MPI_Info) -> c_int {
    enter(MPI_FILE_NULL, |_| info::hints(info).and_then(|_| io::delete(filename.bytes("filename")?)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_get_size(fh: MPI_File, size: Out<MPI_Offset>) -> c_int {
    enter(fh, |mpi| size.set("size", mpi.file(fh)?.core.size()? as MPI_Offset))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_set_size(fh: MPI_File, size: MPI_Offset) -> c_int {
    enter(fh, |mpi| mpi.engine.block_on(mpi.file(fh)?.core.set_size(non_negative(Class::Arg, "size", size)?)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_preallocate(fh: MPI_File, size: MPI_Offset) -> c_int {
    enter(fh, |mpi| mpi.engine.block_on(mpi.file(fh)?.core.preallocate(non_negative(Class::Arg, "size", size)?)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_get_group(fh: MPI_File, group: Out<MPI_Group>) -> c_int {
    enter(fh, |mpi| mpi.register_group(mpi.file(fh)?.core.comm().group().clone(), "group", group))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_get_amode(fh: MPI_File, amode: Out<c_int>) -> c_int {
    enter(fh, |mpi| amode.set("amode", mpi.file(fh)?.amode))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_get_info(fh: MPI_File, info_used: Out<MPI_Info>) -> c_int {
    enter(fh, |mpi| info::register(mpi.file(fh)?.core.info(MPI_MAX_INFO_VAL as usize), "info_used", info_used))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_set_info(fh: MPI_File, info: MPI_Info) -> c_int {
    enter(fh, |mpi| mpi.engine.block_on(mpi.file(fh)?.core.set_info(&info::hints(info)?)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_get_atomicity(fh: MPI_File, flag: Flag) -> c_int {
    enter(fh, |mpi| flag.set("flag", mpi.file(fh)?.core.is_atomic().into()))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_set_atomicity(fh: MPI_File, flag: c_int) -> c_int {
    enter(fh, |mpi| mpi.engine.block_on(mpi.file(fh)?.core.set_atomic(flag != 0)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_sync(fh: MPI_File) -> c_int {
    enter(fh, |mpi| mpi.engine.block_on(mpi.file(fh)?.core.sync()))
}
