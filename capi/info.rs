//! Info objects. They work before `MPI_Init` and on any thread, so they have a table and a lock of their own.

use super::base::table::handle_at;
use super::environment;
use crate::capi::base::unload::empty_at_unload;
use crate::capi::prelude::*;
use parking_lot::Mutex;
use rmpi_core::info::Info;
use slab::Slab;
use std::ffi::c_char;

static INFOS: Mutex<Slab<Info>> = Mutex::new(Slab::new());
empty_at_unload!(INFOS if Slab::is_empty);

pub fn register(object: Info, name: &str, out: Out<MPI_Info>) -> Result<()> {
    let mut infos = INFOS.lock();
    out.set(name, handle_at(infos.vacant_key())?)?;
    infos.insert(object);
    Ok(())
}

/// A call's `info` argument, where null means no hints.
pub fn hints(info: MPI_Info) -> Result<Info> {
    if info == MPI_INFO_NULL { Ok(Info::default()) } else { read(info, |info| Ok(info.clone())) }
}

/// Leaves a result in a call's `info` argument, if that is an object of the program's.
pub fn answer(info: MPI_Info, key: &str, value: &[u8]) {
    let _ = edit(info, |info| {
        info.set(key, value);
        Ok(())
    });
}

fn read<T>(info: MPI_Info, reader: impl FnOnce(&Info) -> Result<T>) -> Result<T> {
    match info.named() {
        Some(NamedInfo::Env) => reader(&environment::description(true)?),
        None => edit(info, |info| reader(info)),
    }
}

fn edit<T>(info: MPI_Info, editor: impl FnOnce(&mut Info) -> Result<T>) -> Result<T> {
    let mut infos = INFOS.lock();
    editor(info.index().and_then(|index| infos.get_mut(index as usize)).ok_or_else(|| invalid_handle("info", info))?)
}

fn bounded<'call>(text: Text, class: Class, name: &str, least: usize, most: c_int) -> Result<&'call [u8]> {
    let bytes = text.bytes(name).map_err(|null| Error::new(class, null))?;
    if !(least..=most as usize).contains(&bytes.len()) {
        let problem = format!("has {} characters, not {least} to {most}", bytes.len());
        return Err(invalid(class, name, String::from_utf8_lossy(bytes), problem));
    }
    Ok(bytes)
}

fn valid_key<'call>(key: Text) -> Result<&'call [u8]> {
    bounded(key, Class::InfoKey, "key", 1, MPI_MAX_INFO_KEY)
}

/// Sets `flag`, and gives `found` the value if there is one.
fn look_up(info: MPI_Info, key: Text, flag: Flag, found: impl FnOnce(&[u8]) -> Result<()>) -> Result<()> {
    read(info, |info| {
        let value = info.get(valid_key(key)?);
        flag.set("flag", value.is_some().into())?;
        value.map_or(Ok(()), found)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_create(info: Out<MPI_Info>) -> c_int {
    anytime(|| register(Info::default(), "info", info))
}

/// Gives the same at any time.
#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_create_env(_argc: c_int, _argv: *mut *mut c_char, info: Out<MPI_Info>) -> c_int {
    anytime(|| register(environment::description(false)?, "info", info))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_dup(info: MPI_Info, newinfo: Out<MPI_Info>) -> c_int {
    anytime(|| register(read(info, |info| Ok(info.clone()))?, "newinfo", newinfo))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_free(info: InOut<MPI_Info>) -> c_int {
    anytime(|| {
        let info = info.cell("info")?;
        let removed = info.get().index().and_then(|index| INFOS.lock().try_remove(index as usize));
        removed.map(|_| info.set(MPI_INFO_NULL)).ok_or_else(|| invalid_handle("info", info.get()))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_set(info: MPI_Info, key: Text, value: Text) -> c_int {
    anytime(|| {
        edit(info, |info| {
            info.set(valid_key(key)?, bounded(value, Class::InfoValue, "value", 0, MPI_MAX_INFO_VAL)?);
            Ok(())
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_delete(info: MPI_Info, key: Text) -> c_int {
    anytime(|| {
        let key = valid_key(key)?;
        let removed = edit(info, |info| Ok(info.remove(key)))?;
        removed.ok_or_else(|| invalid(Class::InfoNoKey, "key", String::from_utf8_lossy(key), "is not set"))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_get(info: MPI_Info, key: Text, valuelen: c_int, value: TextOut, flag: Flag) -> c_int {
    anytime(|| {
        let capacity = non_negative(Class::Arg, "valuelen", valuelen)? + 1;
        look_up(info, key, flag, |found| value.write("value", found, capacity).map(drop))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_get_string(
    info: MPI_Info,
    key: Text,
    buflen: InOut<c_int>,
    value: TextOut,
    flag: Flag,
) -> c_int {
    anytime(|| {
        let capacity = non_negative(Class::Arg, "buflen", buflen.cell("buflen")?.get())?;
        look_up(info, key, flag, |found| {
            value.write("value", found, capacity)?;
            buflen.set("buflen", found.len() as c_int + 1)
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_get_valuelen(info: MPI_Info, key: Text, valuelen: Out<c_int>, flag: Flag) -> c_int {
    anytime(|| look_up(info, key, flag, |found| valuelen.set("valuelen", found.len() as c_int)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_get_nkeys(info: MPI_Info, nkeys: Out<c_int>) -> c_int {
    anytime(|| read(info, |info| nkeys.set("nkeys", info.key_count() as c_int)))
}

#[unsafe(no_mangle)]
pub extern "C" fn PMPI_Info_get_nthkey(info: MPI_Info, n: c_int, key: TextOut) -> c_int {
    anytime(|| {
        read(info, |info| match usize::try_from(n).ok().and_then(|n| info.key_at(n)) {
            Some(found) => key.write("key", found, MPI_MAX_INFO_KEY as usize + 1).map(drop),
            None => Err(invalid(Class::Arg, "n", n, format_args!("is not a position among {} keys", info.key_count()))),
        })
    })
}
