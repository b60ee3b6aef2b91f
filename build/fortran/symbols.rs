//! The many names of each entry point.

use super::procedure::{HANDLES, Kind, Procedure};
use super::{Vendor, entries};

/// The kinds that `MPI_SIZEOF` knows: Open MPI's name for each, which rmpi's modules use too, its type and its bytes.
pub const SIZEOF_KINDS: [(&str, &str, usize); 12] = [
    ("character", "character(len=*)", 1),
    ("logical", "logical", 4),
    ("int8", "integer(1)", 1),
    ("int16", "integer(2)", 2),
    ("int32", "integer(4)", 4),
    ("int64", "integer(8)", 8),
    ("real32", "real(4)", 4),
    ("real64", "real(8)", 8),
    ("real128", "real(16)", 16),
    ("complex32", "complex(4)", 8),
    ("complex64", "complex(8)", 16),
    ("complex128", "complex(16)", 32),
];
/// The same for MPICH, whose versions differ in their names.
const MPICH_SIZEOF_KINDS: [(&str, usize); 6] =
    [("ch ch1 i1", 1), ("i2", 2), ("i i4 l l4 r r4", 4), ("i8 d r8 cx cx8", 8), ("cx16 r16 i16", 16), ("cx32", 32)];

/// The symbol that most compilers give to `MPI_<name>`.
fn usual(name: &str) -> String {
    format!("mpi_{}_", name.to_lowercase())
}

/// The Rust source of a library's Fortran exports.
pub struct Symbols {
    vendor: Vendor,
    source: String,
}

impl Symbols {
    pub fn new(vendor: Vendor) -> Self {
        Self { vendor, source: String::new() }
    }

    pub fn define(&mut self, procedure: &Procedure) -> Result<(), String> {
        let (name, is_own) = (&procedure.name, self.vendor == Vendor::Mpich);
        // Profiling tools rely on each vendor's habit: MPICH's Fortran calls pass through `MPI_`, and Open MPI's do not.
        let target = format!("{}_{name}", if is_own { "MPI" } else { "PMPI" });
        let (classic, f08) = (usual(name), usual(&format!("{name}_f08")));
        let has_classic = !procedure.has_large_counts();
        if has_classic {
            self.source += &entries::source(procedure, &classic, &target)?;
            self.spell(name, &classic);
            if procedure.has(&Kind::BasePointer) {
                self.spell(&format!("{name}_cptr"), &classic);
            }
        }
        if is_own && !procedure.is_legacy() {
            // A handle or a status of `mpi_f08` has the layout of its integers, so one entry point mostly serves both.
            let shared = has_classic && !procedure.has(&Kind::Detached);
            if !shared {
                self.source += &entries::source(procedure, &f08, &target)?;
            }
            let body = if shared { &classic } else { &f08 };
            self.alias(&f08, body);
            self.alias(&format!("p{f08}"), body);
        }
        Ok(())
    }

    /// Exports `target`, a function of `capi/fortran/`, as `symbol` too.
    fn alias(&mut self, symbol: &str, target: &str) {
        if symbol != target {
            self.source += &format!("alias!({symbol}, {target});\n");
        }
    }

    /// Exports `target` as `MPI_<name>` and `PMPI_<name>`, in every compiler's spelling.
    fn spell(&mut self, name: &str, target: &str) {
        for stem in [format!("mpi_{name}"), format!("pmpi_{name}")] {
            let lower = stem.to_lowercase();
            for symbol in [format!("{lower}_"), format!("{lower}__"), stem.to_uppercase(), lower] {
                self.alias(&symbol, target);
            }
        }
    }

    pub fn stand_in(&mut self, name: &str) {
        let symbol = usual(name);
        self.source += &format!("#[unsafe(no_mangle)]\nextern \"C\" fn {symbol}() {{ lacking(\"MPI_{name}\") }}\n");
        self.spell(name, &symbol);
    }

    /// Adds the procedures that have no C function.
    pub fn finish(mut self) -> String {
        let vendor = self.vendor;
        for kind in ["", "comm_", "type_", "win_"] {
            let copy = if kind.is_empty() { "copy_attribute::<c_int>" } else { "copy_attribute::<MPI_Aint>" };
            self.spell(&format!("{kind}dup_fn"), copy);
            self.spell(&format!("{kind}null_copy_fn"), "drop_attribute");
            self.spell(&format!("{kind}null_delete_fn"), "delete_nothing");
        }
        self.spell("conversion_fn_null", "convert_nothing");
        self.spell("f_sync_reg", "sync_registers");
        self.spell("status_f2f08", "copy_status");
        self.spell("status_f082f", "copy_status");

        for (kind, _, bytes) in SIZEOF_KINDS {
            let arrays = (1..=15).filter(|_| vendor == Vendor::OpenMpi).map(|rank| format!("r{rank}"));
            for rank in arrays.chain(["scalar".into()]) {
                for prefix in ["mpi", "pmpi"] {
                    self.alias(&format!("{prefix}_sizeof_{kind}_{rank}_"), &format!("report_size::<{bytes}>"));
                }
            }
        }
        if vendor == Vendor::Mpich {
            self.module_procedures();
        }
        self.source
    }

    /// Those of rmpi's modules, and what gfortran makes of those in MPICH's `mpi` module.
    fn module_procedures(&mut self) {
        self.spell("conversion_fn_null_c", "convert_nothing");
        for (kinds, bytes) in MPICH_SIZEOF_KINDS {
            for name in kinds.split(' ').flat_map(|kind| [kind.into(), format!("{kind}v")]) {
                self.alias(&format!("__mpi_sizeofs_MOD_mpi_sizeof_{name}"), &format!("report_size::<{bytes}>"));
            }
        }
        for kind in HANDLES.map(str::to_lowercase) {
            for (equal, own, mpich) in [(true, "eq", "eq"), (false, "ne", "neq")] {
                let target = format!("compare_handles::<{equal}>");
                self.alias(&format!("rmpi_{kind}_{own}_"), &target);
                self.alias(&format!("__mpi_constants_MOD_{kind}{mpich}"), &target);
            }
        }
    }
}
