//! Lists the transports, devices and interfaces that rmpi finds here, and every setting.

use rmpi_core::error::{Attempt, Class, Error, Result};
use rmpi_core::network::Interface;
use rmpi_core::settings::{Setting, Settings, catalog};
use rmpi_core::suggestion::{hint, warn_of_typos};
use rmpi_core::transport::describe_ports;
use std::io::Write;
use std::process::ExitCode;

const HELP: &str = "\
Usage: rmpi-info [OPTION]
Lists the transports, RDMA ports and network interfaces that a rank would find on this host, and every setting.

Options:
  -h, --help           print this text
  -V, --version        print the version
";
const VERSION: &str = concat!("rmpi ", env!("CARGO_PKG_VERSION"), "\n");

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    warn_of_typos("rmpi-info", |_| true);
    let text = match &arguments[..] {
        [] => transports().map(|transports| format!("{VERSION}\nTransports\n{transports}\nSettings\n{}", settings())),
        [flag] if flag == "--help" || flag == "-h" => Ok(HELP.into()),
        [flag] if flag == "--version" || flag == "-V" => Ok(VERSION.into()),
        [flag, ..] => {
            let hint = hint(&flag.to_string_lossy(), ["--help", "--version"]);
            Err(Error::new(Class::Arg, format_args!("the only arguments are --help and --version{hint}")))
        }
    };
    match text.and_then(|text| std::io::stdout().write_all(text.as_bytes()).trying_to("write to standard output")) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("rmpi-info: {error}");
            ExitCode::from(if error.class() == Class::Arg { 2 } else { 1 })
        }
    }
}

fn transports() -> Result<String> {
    let (selection, allowed) = (Settings::from_environment()?.transports, Interface::allowed()?);
    let describe = |each: &Interface| {
        let note = if allowed.contains(each) { "" } else { " (RMPI_TCP_INTERFACES excludes it)" };
        format!("{} {}{note}", each.name, each.net)
    };
    let transports = [
        ("self", true, vec!["within a process".into()]),
        ("shm", selection.shm, vec!["within a host".into()]),
        ("verbs", selection.verbs, describe_ports()?.unwrap_or_else(|why| vec![format!("unavailable: {why}")])),
        ("tcp", selection.tcp, Interface::all()?.iter().map(describe).collect()),
    ];
    let entries = transports.map(|(name, is_selected, lines): (_, _, Vec<String>)| {
        let lines = if is_selected { lines.join("\n         ") } else { "RMPI_TRANSPORTS excludes it".into() };
        format!("  {name:7}{lines}\n")
    });
    Ok(entries.concat())
}

fn settings() -> String {
    let describe = |Setting { name, default, meaning }| {
        let value = std::env::var_os(name).filter(|value| !value.is_empty());
        let value = value.map(|value| format!("={}", value.display())).unwrap_or_default();
        let [default, meaning] = [default, meaning].map(|text| text.replace('`', ""));
        format!("  {name}{value} (default: {default})\n      {meaning}\n")
    };
    catalog().map(describe).collect()
}
