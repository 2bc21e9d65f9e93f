//! Where a new game gets Stagelet from, since it is on no registry.

use std::fmt;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::template::{Blank, toml_escaped};

/// The crates that a game may use, and their folders in the repository.
const CRATES: [(&str, &str); 8] = [
    ("stagelet", "core"),
    ("stagelet-assets", "tools/assets"),
    ("stagelet-embedded", "backend-embedded"),
    ("stagelet-headless", "tools/headless"),
    ("stagelet-macroquad", "backend-macroquad"),
    ("stagelet-ui", "ui"),
    ("stagelet-web", "backend-web"),
    ("stagelet-world", "world"),
];

#[derive(clap::Args)]
#[command(next_help_heading = "Where Stagelet comes from")]
#[group(id = "source", multiple = false)]
pub(super) struct Args {
    /// Its git repository
    #[arg(long, value_name = "URL")]
    git: Option<String>,
    /// A copy of its repository [default: the one that this tool was built from]
    #[arg(long, value_name = "DIR")]
    path: Option<PathBuf>,
}

pub(super) enum Source {
    Git(String),
    Path(String),
}

impl Args {
    pub(super) fn choose(&self) -> Result<Source> {
        if let Some(url) = &self.git {
            ensure!(
                url.contains("://"),
                "--git: {url:?} is not a URL. Cargo takes https://, ssh:// and file://; for a \
                 folder, use --path."
            );
            return Ok(Source::Git(url.clone()));
        }
        let folder = self.path.as_deref().or(own_repository()).context(
            "Stagelet is on no registry yet, so say where the game gets it: --git URL for its \
             repository, or --path DIR for a copy of that",
        )?;
        ensure!(
            is_repository(folder),
            "--path: {} is not the top of Stagelet's repository",
            folder.display()
        );
        let folder = path::absolute(folder)?;
        Ok(Source::Path(folder.to_str().context("--path: it must be valid Unicode")?.into()))
    }
}

/// The repository that this tool was built from, unless that is gone, or is Cargo's own copy,
/// which Cargo may delete.
fn own_repository() -> Option<&'static Path> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2)?;
    (is_repository(root) && !root.join(".cargo-ok").exists()).then_some(root)
}

fn is_repository(root: &Path) -> bool {
    CRATES.iter().all(|(_, folder)| root.join(folder).join("Cargo.toml").is_file())
}

pub(super) fn is_our_crate(name: &str) -> bool {
    name == "stagelet-gpu" || CRATES.iter().any(|(ours, _)| *ours == name)
}

impl Source {
    /// For each crate's name, the key and value that find it.
    pub(super) fn dependencies(&self) -> Vec<Blank> {
        let place = |folder: &str| match self {
            Self::Git(url) => format!(r#"git = "{}""#, toml_escaped(url)),
            Self::Path(root) => {
                let path = Path::new(root).join(folder);
                format!(r#"path = "{}""#, toml_escaped(&path.to_string_lossy()))
            }
        };
        CRATES.iter().map(|(name, folder)| (*name, place(folder))).collect()
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Git(place) | Self::Path(place)) = self;
        write!(f, "Stagelet from {place}")
    }
}
