//! rmpi's library for each ABI, and the libraries of other MPIs that it stands in for.
//!
//! The build script, the loader and the libraries themselves all read this table.

#![allow(dead_code, reason = "each reader uses a part")]

pub struct Library {
    pub abi: &'static str,
    pub file: &'static str,
    /// What a program that is linked against the file asks for.
    pub soname: &'static str,
    pub replaces: &'static [&'static str],
}

pub const LIBRARIES: [Library; 3] = [MPICH, OPEN_MPI, STANDARD];

/// The folder, beside the libraries, with a link for each soname that they replace.
pub const SONAME_FOLDER: &str = "rmpi-sonames";

pub const MPICH: Library = Library {
    abi: "MPICH",
    file: "librmpi.so",
    soname: "librmpi.so",
    replaces: &[
        "libmpi.so.12",
        "libmpi.so.0",
        "libmpich.so.12",
        "libmpicxx.so.12",
        "libmpicxx.so.0",
        "libmpichcxx.so.12",
        "libmpifort.so.12",
        "libmpifort.so.0",
        "libmpichfort.so.12",
    ],
};

pub const OPEN_MPI: Library = Library {
    abi: "Open MPI",
    file: "librmpi_openmpi.so",
    // As `libmpi.so.40`, a preloaded copy would keep out the private symbols that Open MPI's other libraries need.
    soname: "librmpi_openmpi.so",
    replaces: &[
        "libmpi.so.40",
        "libmpi_cxx.so.40",
        "libmpi_mpifh.so.40",
        "libmpi_usempi_ignore_tkr.so.40",
        "libmpi_usempif08.so.40",
    ],
};

pub const STANDARD: Library = Library {
    abi: "standard",
    file: "librmpi_standard.so",
    soname: "libmpi_abi.so.1",
    replaces: &["libmpi_abi.so.1", "libmpi_abi.so.0"],
};

impl Library {
    /// Whether a file of this name is one that this library replaces.
    pub fn replaces_file(&self, name: impl Iterator<Item = u8> + Clone) -> bool {
        self.replaces.iter().any(|soname| is_form_of(name.clone(), soname))
    }
}

/// A soname also stands for its longer versions and its tagged copies, such as `libmpi_mpifh-gfortran.so.40.30.0`.
fn is_form_of(name: impl Iterator<Item = u8>, soname: &str) -> bool {
    let (mut name, mut tag_allowed) = (name.peekable(), true);
    for byte in soname.bytes() {
        if byte == b'.' && core::mem::take(&mut tag_allowed) && name.peek() == Some(&b'-') {
            while name.next_if(|&byte| byte != b'.').is_some() {}
        }
        if name.next() != Some(byte) {
            return false;
        }
    }
    matches!(name.next(), None | Some(b'.'))
}
