//! The many names of each entry point.

use super::procedure::{HANDLES, Kind, Procedure};
use super::{Vendor, entries, sections};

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
/// The names in MPICH's `mpi` module, which differ between its versions, by bytes.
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
        // Profiling tools rely on each vendor's habit: MPICH's Fortran calls pass through `MPI_`, Open MPI's do not.
        let target = format!("{}_{name}", if is_own { "MPI" } else { "PMPI" });
        let classic = usual(name);
        if !procedure.has_large_counts() {
            self.source += &entries::source(procedure, &classic, &target)?;
            self.spell(name, &classic);
            if procedure.has(&Kind::BasePointer) {
                self.spell(&format!("{name}_cptr"), &classic);
            }
        }
        if procedure.is_legacy() || procedure.has_large_counts() && !is_own {
            return Ok(());
        }
        // A handle or a status of `mpi_f08` has the layout of its integers, so one entry point mostly serves both.
        let f08 = usual(&format!("{name}_f08"));
        let body = if procedure.has_large_counts() || procedure.has(&Kind::Detached) { &f08 } else { &classic };
        if *body == f08 {
            self.source += &entries::source(procedure, &f08, &target)?;
        }
        if is_own && procedure.starts_mpi() {
            self.alias_pair(&format!("MPI_{name}_f08"), body);
            self.alias_pair(&f08, "refuse_foreign_f08");
        } else {
            self.alias_pair(&f08, body);
        }
        if is_own && procedure.has(&Kind::Choice) {
            self.source += &sections::source(procedure, body);
            self.alias_pair(&format!("MPI_{name}_f08ts"), &format!("PMPI_{name}_f08ts"));
            self.alias(&usual(&format!("{name}_f08ts")), "refuse_foreign_f08");
        }
        Ok(())
    }

    /// Adds the procedures that have no C function.
    pub fn finish(mut self) -> String {
        let mut callback = |name: &str, target| {
            self.spell(name, target);
            if self.vendor == Vendor::OpenMpi {
                self.alias(&format!("__mpi_f08_callbacks_MOD_mpi_{name}"), target);
            }
        };
        for kind in ["", "comm_", "type_", "win_"] {
            let copy = if kind.is_empty() { "copy_attribute::<c_int>" } else { "copy_attribute::<MPI_Aint>" };
            callback(&format!("{kind}dup_fn"), copy);
            callback(&format!("{kind}null_copy_fn"), "drop_attribute");
            callback(&format!("{kind}null_delete_fn"), "delete_nothing");
        }
        callback("conversion_fn_null", "convert_nothing");
        callback("conversion_fn_null_c", "convert_nothing");
        for (name, target) in
            [("f_sync_reg", "sync_registers"), ("status_f2f08", "copy_status"), ("status_f082f", "copy_status")]
        {
            self.spell(name, target);
            self.alias_pair(&usual(&format!("{name}_f08")), target);
        }
        self.size_queries();
        self.comparisons();
        self.source
    }

    fn size_queries(&mut self) {
        let ranks = if self.vendor == Vendor::OpenMpi { 15 } else { 0 };
        for (kind, _, bytes) in SIZEOF_KINDS {
            for rank in (1..=ranks).map(|rank| format!("r{rank}")).chain(["scalar".into()]) {
                self.alias_pair(&format!("mpi_sizeof_{kind}_{rank}_"), &format!("report_size::<{bytes}>"));
            }
        }
        for (kinds, bytes) in if self.vendor == Vendor::Mpich { &MPICH_SIZEOF_KINDS[..] } else { &[] } {
            for name in kinds.split(' ').flat_map(|kind| [kind.into(), format!("{kind}v")]) {
                self.alias(&format!("__mpi_sizeofs_MOD_mpi_sizeof_{name}"), &format!("report_size::<{bytes}>"));
            }
        }
    }

    /// The operators of rmpi's modules, and what gfortran makes of the vendors'.
    fn comparisons(&mut self) {
        for kind in HANDLES.map(str::to_lowercase) {
            for (equal, short, long) in [(true, "eq", "eq"), (false, "ne", "neq")] {
                let symbols = match self.vendor {
                    Vendor::Mpich => [format!("rmpi_{kind}_{short}_"), format!("__mpi_constants_MOD_{kind}{long}")],
                    Vendor::OpenMpi => ["mpi", "mpi_f08"].map(|it| format!("__{it}_types_MOD_ompi_{kind}_op_{short}")),
                };
                symbols.iter().for_each(|symbol| self.alias(symbol, &format!("compare_handles::<{equal}>")));
            }
        }
    }

    /// Exports `target` as `symbol` too.
    fn alias(&mut self, symbol: &str, target: &str) {
        if symbol != target {
            self.source += &format!("alias!({symbol}, {target});\n");
        }
    }

    /// Also under the symbol's profiling name.
    fn alias_pair(&mut self, symbol: &str, target: &str) {
        self.alias(symbol, target);
        self.alias(&format!("{}{symbol}", if symbol.starts_with('M') { 'P' } else { 'p' }), target);
    }

    /// Exports `target` as `MPI_<name>` in every compiler's spelling.
    fn spell(&mut self, name: &str, target: &str) {
        let lower = format!("mpi_{}", name.to_lowercase());
        for symbol in [format!("{lower}_"), format!("{lower}__"), lower.to_uppercase(), lower] {
            self.alias_pair(&symbol, target);
        }
    }
}
