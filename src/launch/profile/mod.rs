//! `--profile FILE`: one HTML page that needs no other file, and the same figures as JSON beside it.

mod report;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use self::report::Report;
use super::options::Options;
use super::server::Server;
use crate::error::{Attempt, Class, Error, Result};
use crate::profile::RECORD_KEY;
use crate::system::process::tell;

const PAGE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");
/// Both files say this near their start, which marks them as safe to replace.
const GENERATOR: &str = "rmpirun --profile";
const HEAD_BYTES: u64 = 200;

pub struct Files {
    page: PathBuf,
    json: PathBuf,
}

impl Files {
    /// Finds out now, and not after a long job, whether the files can be written. It leaves them as they are.
    pub fn check(page: &Path) -> Result<Self> {
        let refusal = |cause: String| Error::new(Class::Arg, format_args!("--profile {page:?}: {cause}"));
        let extension = page.extension().unwrap_or_default().to_ascii_lowercase();
        if page.as_os_str().is_empty() || page.as_os_str().as_encoded_bytes().starts_with(b"-") || extension == "json" {
            return Err(refusal(
                "needs the name of an HTML page, such as profile.html; the JSON goes beside it".into(),
            ));
        }
        let is_html = extension == "html" || extension == "htm";
        let mut json = if is_html { page.with_extension("") } else { page.into() }.into_os_string();
        json.push(".json");
        let files = Self { page: page.into(), json: json.into() };
        // The user has not named the JSON, and a page with another extension may be the program, named too early.
        for (path, may_replace_any) in [(&files.page, is_html), (&files.json, false)] {
            probe(path, may_replace_any).map_err(|cause| refusal(format!("cannot write {path:?}: {cause}")))?;
        }
        Ok(files)
    }

    /// Writes the profile of a job that has ended with `status`, and returns the status for the launcher.
    pub fn conclude<'a>(
        &self,
        options: &Options,
        hosts: impl Iterator<Item = &'a str>,
        server: &Server,
        status: u8,
    ) -> u8 {
        let record = |rank| postcard::from_bytes(&server.published(rank, RECORD_KEY)?).ok();
        let records = hosts.enumerate().map(|(rank, host)| (host.into(), record(rank)));
        let (remark, status) = match self.write(&Report::new(command(options), status, records)) {
            Ok(remark) => (remark, status),
            Err(error) => (Some(error.to_string()), status.max(1)),
        };
        remark.inspect(|remark| tell(format_args!("rmpirun: {remark}")));
        status
    }

    /// Returns what to tell the user, if anything.
    fn write(&self, report: &Report) -> Result<Option<String>> {
        let missing = report.missing_ranks.len();
        if missing == report.size {
            return Ok(Some("wrote no profile, since no rank finished MPI_Finalize".into()));
        }
        // Escaped so, no text can end the page's script element or open a comment in it.
        let json = serde_json::to_string(report).trying_to("encode the profile")?.replace('<', "\\u003c");
        let page = PAGE.replace("/*STYLE*/", STYLE).replace("/*SCRIPT*/", SCRIPT).replacen("/*DATA*/", &json, 1);
        for (path, text) in [(&self.json, json + "\n"), (&self.page, page)] {
            fs::write(path, text).trying_to(&format!("write the profile to {path:?}"))?;
        }
        Ok((missing > 0).then(|| format!("the profile lacks {missing} of {} ranks, which did not finish", report.size)))
    }
}

/// The programs and their arguments. The options stay out, since a variable may hold a secret.
fn command(options: &Options) -> String {
    let words = options.programs.iter().map(|program| program.words.join(" ".as_ref()));
    words.collect::<Vec<_>>().join(" : ".as_ref()).to_string_lossy().into()
}

fn probe(path: &Path, may_replace_any: bool) -> io::Result<()> {
    match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
        created => return created.and_then(|_| fs::remove_file(path)),
    }
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    let mut head = Vec::new();
    File::options().read(true).write(true).open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
    if may_replace_any || head.is_empty() || String::from_utf8_lossy(&head).contains(GENERATOR) {
        return Ok(());
    }
    Err(io::Error::other("it exists and is not a profile; remove it or choose another name"))
}
