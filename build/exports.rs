//! The exported functions that nobody writes: `MPI_` twins, and stand-ins for the missing functions.

use crate::coverage::Coverage;

pub fn source(coverage: &Coverage, architecture: &str) -> Result<String, String> {
    let jump = match architecture {
        "x86_64" => "jmp",
        "aarch64" => "b",
        other => return Err(format!("build/exports.rs has no jump instruction for {other}")),
    };
    let stand_ins = coverage.missing.iter().map(|name| {
        format!(
            "#[unsafe(no_mangle)]\n\
             extern \"C\" fn PMPI_{name}() -> std::ffi::c_int {{ capi::unsupported(\"MPI_{name}\") }}\n"
        )
    });
    // A jump leaves the arguments where they are, so one form serves every signature.
    let twins = coverage.written.iter().chain(&coverage.missing).map(|name| {
        format!(
            "#[unsafe(naked)]\n#[unsafe(no_mangle)]\n\
             extern \"C\" fn MPI_{name}() {{ std::arch::naked_asm!(\"{jump} PMPI_{name}\") }}\n"
        )
    });
    Ok(stand_ins.chain(twins).collect())
}
