//! File views, and the file pointers in them.

use super::FileObject;
use super::datarep::Datarep;
use crate::capi::datatype::Definition;
use crate::capi::info;
use crate::capi::prelude::*;
use rmpi_core::io::{View, Whence};

/// What the program gave for the view, which it can ask for again.
#[derive(Clone)]
pub struct ViewArguments {
    etype: Definition,
    filetype: Definition,
    pub datarep: Datarep,
}

impl ViewArguments {
    pub fn of_bytes(mpi: &Mpi) -> Result<Self> {
        let byte = mpi.definition("etype", MPI_BYTE)?;
        Ok(Self { etype: byte.clone(), filetype: byte, datarep: Datarep::Native })
    }

    fn new(mpi: &Mpi, etype: MPI_Datatype, filetype: MPI_Datatype, datarep: Text) -> Result<Self> {
        mpi.committed("etype", etype).and(mpi.committed("filetype", filetype))?;
        let (etype, filetype) = (mpi.definition("etype", etype)?, mpi.definition("filetype", filetype)?);
        Ok(Self { etype, filetype, datarep: mpi.files.datareps.find(datarep.bytes("datarep")?)? })
    }

    fn view(&self, mpi: &Mpi, displacement: usize) -> Result<View> {
        let etype = self.datarep.layout(mpi, &self.etype)?;
        View::new(displacement, &etype, self.datarep.layout(mpi, &self.filetype)?)
    }
}

impl FileObject {
    pub(super) fn view(&self) -> ViewArguments {
        self.view.borrow().clone()
    }
}

fn whence_of(whence: c_int) -> Result<Whence> {
    match whence {
        _ if whence == MPI_SEEK_SET => Ok(Whence::Start),
        _ if whence == MPI_SEEK_CUR => Ok(Whence::Current),
        _ if whence == MPI_SEEK_END => Ok(Whence::End),
        _ => Err(invalid(Class::Arg, "whence", whence, "is not MPI_SEEK_SET, MPI_SEEK_CUR or MPI_SEEK_END")),
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_set_view(
    fh: MPI_File,
    disp: MPI_Offset,
    etype: MPI_Datatype,
    filetype: MPI_Datatype,
    datarep: Text,
    info: MPI_Info,
) -> c_int {
    enter(fh, |mpi| {
        let (file, hints) = (mpi.file(fh)?, info::hints(info)?);
        let current = file.core.mode().sequential.then(|| mpi.engine.block_on(file.core.shared_byte_offset()));
        let displacement = match current {
            Some(current) if disp == MPI_DISPLACEMENT_CURRENT => current,
            Some(_) => Err(invalid(Class::Arg, "disp", disp, "is not MPI_DISPLACEMENT_CURRENT, in a sequential file")),
            None => non_negative(Class::Arg, "disp", disp),
        };
        let arguments = ViewArguments::new(mpi, etype, filetype, datarep);
        let view = arguments.clone().and_then(|arguments| arguments.view(mpi, displacement?));
        mpi.engine.block_on(file.core.set_view(view, &hints))?;
        file.view.replace(arguments?);
        Ok(())
    })
}

/// Each derived type among the results is a new handle, for the program to free.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_get_view(
    fh: MPI_File,
    disp: Out<MPI_Offset>,
    etype: Out<MPI_Datatype>,
    filetype: Out<MPI_Datatype>,
    datarep: TextOut,
) -> c_int {
    enter(fh, |mpi| {
        let (file, etype, filetype) = (mpi.file(fh)?, etype.cell("etype")?, filetype.cell("filetype")?);
        let view = file.view();
        disp.set("disp", file.core.view().displacement() as MPI_Offset)?;
        datarep.write("datarep", view.datarep.name(), MPI_MAX_DATAREP_STRING as usize)?;
        etype.set(mpi.handle_of(&view.etype)?);
        filetype.set(mpi.handle_of(&view.filetype)?);
        Ok(())
    })
}

#[large_count]
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_get_type_extent(fh: MPI_File, datatype: MPI_Datatype, extent: Out<MPI_Aint>) -> c_int {
    enter(fh, |mpi| {
        let layout = mpi.file(fh)?.view().datarep.layout(mpi, &mpi.definition("datatype", datatype)?)?;
        extent.set("extent", layout.extent() as MPI_Aint)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_get_byte_offset(fh: MPI_File, offset: MPI_Offset, disp: Out<MPI_Offset>) -> c_int {
    enter(fh, |mpi| {
        let byte = mpi.file(fh)?.core.view().byte_offset(non_negative(Class::Arg, "offset", offset)?)?;
        disp.set("disp", byte as MPI_Offset)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_get_position(fh: MPI_File, offset: Out<MPI_Offset>) -> c_int {
    enter(fh, |mpi| offset.set("offset", mpi.file(fh)?.core.position()? as MPI_Offset))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_get_position_shared(fh: MPI_File, offset: Out<MPI_Offset>) -> c_int {
    enter(fh, |mpi| offset.set("offset", mpi.engine.block_on(mpi.file(fh)?.core.shared_position())? as MPI_Offset))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_seek(fh: MPI_File, offset: MPI_Offset, whence: c_int) -> c_int {
    enter(fh, |mpi| mpi.file(fh)?.core.seek(offset as isize, whence_of(whence)?))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_File_seek_shared(fh: MPI_File, offset: MPI_Offset, whence: c_int) -> c_int {
    enter(fh, |mpi| mpi.engine.block_on(mpi.file(fh)?.core.seek_shared(offset as isize, whence_of(whence)?)))
}
