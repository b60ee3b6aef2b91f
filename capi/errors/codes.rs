//! Error codes and their strings, with those that the program adds. These calls work at any time, on any thread.
//!
//! The library's own codes are the classes themselves, so programs may compare a result with a class.

use super::classes::predefined;
use crate::capi::base::unload::empty_at_unload;
use crate::capi::prelude::*;
use parking_lot::Mutex;
use std::collections::BTreeMap;

struct Added {
    /// A class is its own class.
    class: c_int,
    text: Vec<u8>,
}

static ADDED: Mutex<BTreeMap<c_int, Added>> = Mutex::new(BTreeMap::new());
/// The latest error that the library raised. Its code has no room for the cause, so its string tells it.
static LATEST: Mutex<(c_int, String)> = Mutex::new((MPI_SUCCESS, String::new()));
empty_at_unload!(ADDED);
empty_at_unload!(LATEST);

pub fn remember(code: c_int, cause: String) {
    *LATEST.lock() = (code, cause);
}

pub fn describe(code: c_int) -> Option<String> {
    let added = || ADDED.lock().get(&code).map(|added| String::from_utf8_lossy(&added.text).into_owned());
    predefined(code).map(String::from).or_else(added).filter(|text| !text.is_empty())
}

pub fn last_used_class() -> c_int {
    ADDED.lock().iter().rfind(|(code, added)| **code == added.class).map_or(MPI_ERR_LASTCODE, |(code, _)| *code)
}

fn class_of(code: c_int) -> Option<c_int> {
    predefined(code).map(|_| code).or_else(|| ADDED.lock().get(&code).map(|added| added.class))
}

fn unknown(errorcode: c_int) -> Error {
    invalid(Class::Arg, "errorcode", errorcode, "is no error code")
}

fn not_added(name: &str, code: c_int) -> Error {
    invalid(Class::Arg, name, code, "is not one that the program added")
}

/// With no class, adds a class.
fn add(class: Option<c_int>, name: &str, out: Out<c_int>) -> Result<()> {
    let mut added = ADDED.lock();
    let code = added.last_key_value().map_or(MPI_ERR_LASTCODE, |(code, _)| *code) + 1;
    out.set(name, code)?;
    added.insert(code, Added { class: class.unwrap_or(code), text: Vec::new() });
    Ok(())
}

fn set_text(errorcode: c_int, text: &[u8]) -> Result<()> {
    ADDED.lock().get_mut(&errorcode).ok_or_else(|| not_added("errorcode", errorcode))?.text = text.into();
    Ok(())
}

fn remove(name: &str, code: c_int, is_class: bool) -> Result<()> {
    let mut added = ADDED.lock();
    let entry = added.get(&code).filter(|it| (it.class == code) == is_class).ok_or_else(|| not_added(name, code))?;
    if !entry.text.is_empty() || is_class && added.range(code + 1..).any(|(_, other)| other.class == code) {
        return Err(invalid(Class::Arg, name, code, "still has a string or codes"));
    }
    added.remove(&code);
    Ok(())
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Error_class(errorcode: c_int, errorclass: Out<c_int>) -> c_int {
    anytime(|| errorclass.set("errorclass", class_of(errorcode).ok_or_else(|| unknown(errorcode))?))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Error_string(errorcode: c_int, string: TextOut, resultlen: Out<c_int>) -> c_int {
    anytime(|| {
        let text = match (predefined(errorcode), &*LATEST.lock()) {
            (Some(meaning), (code, cause)) if *code == errorcode && !cause.is_empty() => {
                format!("{meaning} (most recently in {cause})").into()
            }
            (Some(meaning), _) => meaning.into(),
            (None, _) => ADDED.lock().get(&errorcode).ok_or_else(|| unknown(errorcode))?.text.clone(),
        };
        resultlen.set("resultlen", string.write("string", &text, MPI_MAX_ERROR_STRING as usize)?)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Add_error_class(errorclass: Out<c_int>) -> c_int {
    anytime(|| add(None, "errorclass", errorclass))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Add_error_code(errorclass: c_int, errorcode: Out<c_int>) -> c_int {
    anytime(|| {
        if errorclass == MPI_SUCCESS || class_of(errorclass) != Some(errorclass) {
            return Err(invalid(Class::Arg, "errorclass", errorclass, "is no error class"));
        }
        add(Some(errorclass), "errorcode", errorcode)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Add_error_string(errorcode: c_int, string: Text) -> c_int {
    anytime(|| set_text(errorcode, string.bytes("string")?))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Remove_error_class(errorclass: c_int) -> c_int {
    anytime(|| remove("errorclass", errorclass, true))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Remove_error_code(errorcode: c_int) -> c_int {
    anytime(|| remove("errorcode", errorcode, false))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Remove_error_string(errorcode: c_int) -> c_int {
    anytime(|| set_text(errorcode, b""))
}
