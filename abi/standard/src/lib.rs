//! `librmpi_standard.so`: rmpi with the standard ABI.

#![allow(non_snake_case, non_camel_case_types, reason = "the standard chooses the names")]

mod abi;
#[path = "../../../capi/mod.rs"]
mod capi;

include!(concat!(env!("OUT_DIR"), "/exports.rs"));
