//! The files around the program: the page and what it uses.

use std::path::Path;

use anyhow::{Context, Result};
use cargo_metadata::Target;

use super::gather::gather;
use super::site::{File, Origin, PAGE_FILE, read};
use crate::project::{NOTICES, Project};

/// The user's `own` page, or one made from `[package.metadata.stagelet]`, for the folder `out`.
pub(super) fn files(
    project: &Project,
    target: &Target,
    own: Option<&Path>,
    out: &Path,
) -> Result<Vec<File>> {
    let mut files = match own {
        Some(page) => gather(page, out, &mut super::warn).context("--page")?,
        None => standard(project, target)?,
    };
    if let Some(path) = project.notices() {
        files.retain(|file| file.path != NOTICES);
        files.push(File::new(NOTICES, read(&path)?, Origin::Copied(path)));
    }
    Ok(files)
}

fn standard(project: &Project, target: &Target) -> Result<Vec<File>> {
    let setting = |key: &str| {
        let value = project.package.metadata["stagelet"].get(key);
        let mistake = || format!("`{key}` in [package.metadata.stagelet] must be a string");
        value.map(|value| value.as_str().with_context(mistake)).transpose()
    };
    let title = setting("name")?.filter(|_| target.is_bin()).unwrap_or(&target.name);
    let icon = setting("icon")?.map(|path| read(&project.folder().join(path)));
    let icon = icon.transpose().context("`icon` in [package.metadata.stagelet]")?;

    let mut files = vec![File::new(PAGE_FILE, html(title, icon.is_some()), Origin::Standard)];
    files.extend(icon.map(|bytes| File::new("icon.png", bytes, Origin::Standard)));
    Ok(files)
}

fn html(title: &str, has_icon: bool) -> String {
    // Without an icon, an empty one keeps the browser from asking for a file that isn't there.
    include_str!("index.html")
        .replace("{icon}", if has_icon { "icon.png" } else { "data:," })
        .replace("{title}", &html_escape::encode_text(title))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_title_stays_text() {
        let page = super::html("</title><script>{icon} & 金", true);
        assert!(
            page.contains("<title>&lt;/title&gt;&lt;script&gt;{icon} &amp; 金</title>"),
            "{page}"
        );
    }
}
