//! A package's files, and the .zip or .tgz that holds them.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::project::{root, target};

/// Files by their path inside the package. Equal files give an equal archive.
#[derive(Default)]
pub struct Package(pub BTreeMap<String, Vec<u8>>);

impl Package {
    pub fn add(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(name.into(), bytes.into());
    }

    pub fn add_file(&mut self, name: impl Into<String>, from: impl AsRef<Path>) -> Result<()> {
        let from = root().join(from);
        self.add(name, fs::read(&from).with_context(|| format!("cannot read {}", from.display()))?);
        Ok(())
    }

    /// Writes target/dist/<name>, with every file inside `folder`.
    pub fn write(self, name: &str, folder: &str) -> Result<PathBuf> {
        let path = target("dist").join(name);
        let file = File::create(&path)?;
        let files = self.0.iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes));
        if name.ends_with(".zip") {
            let mut zip = ZipWriter::new(file);
            for (name, bytes) in files {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(bytes)?;
            }
            zip.finish()?;
        } else {
            let mut tar = tar::Builder::new(GzEncoder::new(file, Compression::default()));
            for (name, bytes) in files {
                let mut header = tar::Header::new_ustar();
                header.set_size(bytes.len() as u64);
                header.set_mode(0o644);
                header.set_mtime(tar::DETERMINISTIC_TIMESTAMP);
                tar.append_data(&mut header, name, &bytes[..])?;
            }
            tar.into_inner()?.finish()?;
        }
        println!("wrote target/dist/{name}");
        Ok(path)
    }
}

pub fn unpack(archive: &Path, into: &Path) -> Result<()> {
    let file = File::open(archive).with_context(|| format!("cannot read {}", archive.display()))?;
    if archive.extension().is_some_and(|extension| extension == "tgz") {
        Ok(tar::Archive::new(GzDecoder::new(file)).unpack(into)?)
    } else {
        Ok(ZipArchive::new(file)?.extract(into)?)
    }
}
