//! The exported functions that nobody writes: `MPI_` twins, and stand-ins for other MPIs' additions that rmpi lacks.

use crate::coverage::Coverage;

pub fn source(coverage: &Coverage, architecture: &str) -> Result<String, String> {
    let jump = match architecture {
        "x86_64" => "jmp",
        "aarch64" => "b",
        other => return Err(format!("build/exports.rs has no jump instruction for {other}")),
    };
    // A jump leaves the arguments where they are, so one form serves every signature.
    let alias = |name: &str, target: &str| {
        format!(
            "#[unsafe(naked)]\n#[unsafe(no_mangle)]\n\
             extern \"C\" fn {name}() {{ std::arch::naked_asm!(\"{jump} {target}\") }}\n"
        )
    };
    let twin = |name: &str| alias(name, &format!("P{name}"));
    let stand_in = |name: &str| {
        format!(
            "#[unsafe(no_mangle)]\n\
             extern \"C\" fn P{name}() -> std::ffi::c_int {{ capi::unsupported(\"{name}\") }}\n"
        ) + &twin(name)
    };
    let written = coverage.written.iter().map(|name| twin(&format!("MPI_{name}")));
    let extensions = include_str!("extensions.txt").lines().filter(|line| !line.starts_with('#'));
    let extensions = extensions.map(|line| match line.split_once(' ') {
        Some((name, standard)) => alias(&format!("P{name}"), &format!("P{standard}")) + &twin(name),
        None if coverage.extensions.iter().any(|written| written == line) => twin(line),
        None => stand_in(line),
    });
    Ok(written.chain(extensions).collect())
}
