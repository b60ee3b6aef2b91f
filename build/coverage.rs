//! Which of the standard's functions `capi/` defines.

use cbindgen::Bindings;
use std::collections::{BTreeMap, BTreeSet};

/// Names have no `MPI_` prefix.
pub struct Coverage {
    pub written: Vec<&'static str>,
    pub missing: Vec<&'static str>,
    /// The other MPIs' additions that `capi/` defines. These keep their `MPIX_` prefix.
    pub extensions: Vec<String>,
}

impl Coverage {
    pub fn of(bindings: &Bindings) -> Result<Self, String> {
        let mut defined: BTreeSet<_> =
            bindings.functions.iter().filter_map(|function| function.path.name().strip_prefix("PMPI_")).collect();
        let standard = include_str!("functions.txt").lines().filter(|line| !line.starts_with('#'));
        let (written, missing) = standard.partition(|name| defined.remove(name));
        let names = bindings.functions.iter().map(|function| function.path.name());
        let extensions = names.filter(|name| name.starts_with("PMPIX_")).map(|name| name[1..].into()).collect();
        match defined.first() {
            Some(name) => Err(format!("PMPI_{name} is not in build/functions.txt: is it misspelled?")),
            None => Ok(Self { written, missing, extensions }),
        }
    }

    /// `docs/coverage.md`.
    pub fn page(&self) -> String {
        let mut families = BTreeMap::<_, [usize; 2]>::new();
        self.written.iter().for_each(|name| families.entry(family(name)).or_default()[0] += 1);
        self.missing.iter().for_each(|name| families.entry(family(name)).or_default()[1] += 1);
        let mut page = format!(
            "# Coverage\n\n\
             rmpi implements {} of the {} C functions of MPI, counting the removed ones that old programs call.\n\
             [Conformance](conformance.md#exported-functions) compares them with what MPICH and Open MPI export.\n\n\
             | Functions | Implemented | Missing |\n|---|---|---|\n",
            self.written.len(),
            self.written.len() + self.missing.len(),
        );
        for (family, [written, missing]) in families {
            page += &format!("| {family} | {written} | {missing} |\n");
        }
        for name in &self.missing {
            page += &format!("\n`MPI_{name}` raises `MPI_ERR_UNSUPPORTED_OPERATION`.\n");
        }
        page + "\nThe build generates this page. `RMPI_REFRESH=1 cargo test --workspace --test generated` refreshes it.\n"
    }
}

fn family(name: &str) -> &'static str {
    match name.split('_').next() {
        Some("File") => "Files",
        Some("T") => "Tool information",
        Some("Win") => "Windows",
        _ if name.ends_with("_c") => "Large counts",
        _ => "General",
    }
}
