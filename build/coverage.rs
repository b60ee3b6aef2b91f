//! Checks that `capi/` defines exactly the standard's functions, and counts them.

use cbindgen::Bindings;
use std::collections::{BTreeMap, BTreeSet};

/// Names have no `MPI_` prefix.
pub struct Coverage {
    pub written: Vec<&'static str>,
    /// The other MPIs' additions that `capi/` defines. These keep their `MPIX_` prefix.
    pub extensions: Vec<String>,
}

impl Coverage {
    pub fn of(bindings: &Bindings) -> Result<Self, String> {
        let mut defined: BTreeSet<_> =
            bindings.functions.iter().filter_map(|function| function.path.name().strip_prefix("PMPI_")).collect();
        let standard = include_str!("functions.txt").lines().filter(|line| !line.starts_with('#'));
        let (written, missing): (_, Vec<_>) = standard.partition(|name| defined.remove(name));
        let names = bindings.functions.iter().map(|function| function.path.name());
        let extensions = names.filter(|name| name.starts_with("PMPIX_")).map(|name| name[1..].into()).collect();
        match (defined.first(), missing.first()) {
            (Some(name), _) => Err(format!("PMPI_{name} is not in build/functions.txt: is it misspelled?")),
            (_, Some(name)) => Err(format!("capi/ lacks PMPI_{name}, which build/functions.txt lists")),
            _ => Ok(Self { written, extensions }),
        }
    }

    /// `docs/coverage.md`.
    pub fn page(&self) -> String {
        let mut families = BTreeMap::<_, usize>::new();
        self.written.iter().for_each(|name| *families.entry(family(name)).or_default() += 1);
        let mut page = format!(
            "# Coverage\n\n\
             rmpi implements all {} C functions of MPI, counting the removed ones that old programs call.\n\
             [Conformance](conformance.md#exported-functions) compares them with what MPICH and Open MPI export.\n\n\
             | Functions | Implemented |\n|---|---|\n",
            self.written.len(),
        );
        for (family, written) in families {
            page += &format!("| {family} | {written} |\n");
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
