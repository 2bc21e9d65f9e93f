//! Collects a user's page and, at any depth, the files that it refers to.

use std::collections::HashSet;
use std::path::{Component, Path};

use anyhow::Result;
use percent_encoding::percent_decode_str;

use super::references::References;
use super::site::{File, Origin, PAGE_FILE, PROGRAM_FILES, read};

/// Each file has the same place in `out` as beside `page`, so that no address has to change.
pub(super) fn gather(page: &Path, out: &Path, warn: &mut dyn FnMut(String)) -> Result<Vec<File>> {
    let root = page.parent().unwrap_or(page);
    let mut files = vec![File::new(PAGE_FILE, read(page)?, Origin::Copied(page.into()))];
    let mut seen = HashSet::from([PAGE_FILE.to_owned()]);
    let mut next = 0;
    while let Some(file) = files.get(next) {
        let from = if next == 0 { page.into() } else { root.join(&file.path) };
        let mut warn = |url: &str, what: &str| {
            warn(format!("{} refers to {url}, {what}", from.display()));
        };
        let extension = file.path.rsplit('.').next().unwrap_or_default();
        let References { base, urls } = References::of(extension, &file.bytes);
        let base = resolve(&file.path, base.as_deref().unwrap_or_default());
        next += 1;
        // With a base that is somewhere else, so is all the rest.
        let Place::Inside(base) = base else { continue };

        for url in urls {
            let path = match resolve(&base, &url) {
                Place::Inside(path) if path != base && seen.insert(path.clone()) => path,
                Place::Outside => {
                    warn(&url, "which is outside the page's folder, and is not copied");
                    continue;
                }
                _ => continue,
            };
            let source = root.join(&path);
            if PROGRAM_FILES.contains(&&*path) {
                let is_in_out = source.canonicalize().ok() == out.join(&path).canonicalize().ok();
                if source.exists() && !is_in_out {
                    warn(&url, "which the build makes; rename yours to have it copied");
                }
            } else if source.is_file() {
                files.push(File::new(&path, read(&source)?, Origin::Copied(source)));
            } else if !out.join(&path).exists() {
                warn(&url, "which is missing");
            }
        }
    }
    Ok(files)
}

#[derive(Debug, PartialEq)]
enum Place {
    /// At this path in the site.
    Inside(String),
    Outside,
    /// On another host, or in the address itself.
    NoFile,
}

/// Where a browser looks for `url`, on finding it in the file at `base`.
fn resolve(base: &str, url: &str) -> Place {
    let url = url.trim_ascii().split(['?', '#']).next().unwrap_or_default().replace('\\', "/");
    if url.is_empty() {
        return Place::Inside(base.into());
    }
    if url.starts_with("//") || url.split('/').next().is_some_and(|first| first.contains(':')) {
        return Place::NoFile;
    }
    let url = percent_decode_str(&url).decode_utf8_lossy();
    let mut parts: Vec<_> = if url.starts_with('/') { vec![] } else { base.split('/').collect() };
    parts.pop();
    for part in url.split('/') {
        match Path::new(part).components().collect::<Vec<_>>()[..] {
            [] | [Component::CurDir] => {}
            [Component::Normal(_)] => parts.push(part),
            [Component::ParentDir] if parts.pop().is_some() => {}
            _ => return Place::Outside,
        }
    }
    if matches!(url.rsplit('/').next(), Some("" | "." | "..")) {
        parts.push(PAGE_FILE);
    }
    Place::Inside(parts.join("/"))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// The paths and the warnings that come of `web/page.html` among these files.
    fn gathered(files: &[(&str, &str)]) -> (Vec<String>, String) {
        let folder = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let (page, out) = (folder.path().join("web/page.html"), folder.path().join("out"));
        let mut warnings = Vec::new();
        let files = gather(&page, &out, &mut |warning| warnings.push(warning)).unwrap();
        (files.into_iter().map(|file| file.path).collect(), warnings.join("\n"))
    }

    #[test]
    fn files_come_along_at_any_depth_and_once() {
        let (paths, warnings) = gathered(&[
            ("web/page.html", "<link rel=stylesheet href=css/a.css?v=2><script src=load.js>"),
            ("web/css/a.css", "@import 'b.css'; p { mask: url(#m), url(../%E9%87%91%20.png) }"),
            ("web/css/b.css", "@import 'a.css'; p { mask: url(/top.png), url(data:,) }"),
            ("web/金 .png", ""),
            ("web/top.png", ""),
            ("web/unused.png", ""),
        ]);
        assert_eq!(paths, ["index.html", "css/a.css", "css/b.css", "金 .png", "top.png"]);
        assert_eq!(warnings, "");
    }

    #[test]
    fn what_does_not_come_along_is_named() {
        let page = "<img src=lost.png><img src=../up.png><img src=there.png><script src=game.js>";
        let (paths, warnings) = gathered(&[
            ("web/page.html", page),
            ("web/game.js", ""),
            ("up.png", ""),
            ("out/there.png", ""),
        ]);
        assert_eq!(paths, ["index.html"]);
        let expected = ["lost.png, which is missing", "../up.png, which is outside", "game.js, "];
        assert_eq!(warnings.lines().count(), expected.len(), "{warnings}");
        for (warning, expected) in warnings.lines().zip(expected) {
            assert!(warning.contains(&format!("page.html refers to {expected}")), "{warning}");
        }
    }

    #[test]
    fn a_base_moves_every_address() {
        let with_base = |base| {
            let page = format!("<base href={base}><img src=a.png>");
            gathered(&[("web/page.html", &page), ("web/a.png", ""), ("web/art/a.png", "")]).0
        };
        assert_eq!(with_base("art/"), ["index.html", "art/a.png"]);
        assert_eq!(with_base("https://example.com/"), ["index.html"]);
    }

    #[test]
    fn no_address_leads_out_of_the_site() {
        for url in ["../../a", "..\\..\\a", "%2e%2e/%2E%2E/a", "..%2f..%2fa", "/../a", "b/../../.."]
        {
            assert_eq!(resolve("css/a.css", url), Place::Outside, "{url}");
        }
        for url in ["//example.com/a", "https://example.com/a", "file:///a", "C:\\a", "data:,a"] {
            assert_eq!(resolve("css/a.css", url), Place::NoFile, "{url}");
        }
    }
}
