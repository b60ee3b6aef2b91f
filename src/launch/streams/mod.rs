//! The job's standard input, output and error.

pub mod input;
pub mod lines;
pub mod output;
