//! Published names: one private file each under the home folder, which a cluster's hosts usually share.

use crate::error::{Attempt, Class, Error, Result};
use std::fs::{self, DirBuilder};
use std::os::unix::fs::DirBuilderExt;
use std::path::PathBuf;

fn file_of(service: &[u8]) -> Result<PathBuf> {
    let home = std::env::home_dir().ok_or("there is no home folder").trying_to("find the published names")?;
    Ok(home.join(".rmpi/names").join(blake3::hash(service).to_hex().as_str()))
}

fn unknown(class: Class, service: &[u8]) -> Error {
    Error::new(class, format_args!("no such port is published as {:?}", String::from_utf8_lossy(service)))
}

/// Replaces an earlier entry, which a job that crashed may have left.
pub fn publish(service: &[u8], port: &[u8]) -> Result<()> {
    let file = file_of(service)?;
    let (folder, draft) = (file.with_file_name(""), file.with_extension(crate::system::random::<u64>().to_string()));
    let written = DirBuilder::new().recursive(true).mode(0o700).create(&folder).and_then(|()| fs::write(&draft, port));
    written.and_then(|()| fs::rename(&draft, &file)).trying_to(&format!("publish a name in {}", folder.display()))
}

pub fn look_up(service: &[u8]) -> Result<Vec<u8>> {
    fs::read(file_of(service)?).map_err(|_| unknown(Class::Name, service))
}

pub fn unpublish(service: &[u8], port: &[u8]) -> Result<()> {
    look_up(service).ok().filter(|published| published == port).ok_or_else(|| unknown(Class::Service, service))?;
    fs::remove_file(file_of(service)?).trying_to("unpublish a name")
}
