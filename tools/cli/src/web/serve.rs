//! A server for trying a game: one folder, on this computer only.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Method, Request, Response, Server};

use crate::progress;

pub(super) fn listen(port: u16) -> Result<Server> {
    Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| anyhow!("could not listen on port {port}: {error}. Choose another --port"))
}

pub(super) fn serve(server: &Server, folder: &Path) -> Result<()> {
    let root = folder.canonicalize()?;
    progress::status("Serving", format_args!("http://{}/ (Ctrl-C stops)", server.server_addr()));
    for request in server.incoming_requests() {
        answer(request, &root);
    }
    Ok(())
}

fn answer(request: Request, root: &Path) {
    let path = locate(root, request.url());
    let file = path.and_then(|path| Some((File::open(&path).ok()?, content_type(&path))));
    let response = match (request.method(), file) {
        (Method::Get | Method::Head, Some((file, kind))) => {
            let headers = [("Content-Type", kind), ("Cache-Control", "no-store")];
            let headers = headers.iter().flat_map(|&(name, value)| Header::from_bytes(name, value));
            headers.fold(Response::from_file(file), Response::with_header).boxed()
        }
        (Method::Get | Method::Head, None) => Response::empty(404).boxed(),
        _ => Response::empty(405).boxed(),
    };
    // A browser that has gone away is no reason to stop.
    let _ = request.respond(response);
}

/// The file that `url` names, if it is inside `root` once all links are followed.
fn locate(root: &Path, url: &str) -> Option<PathBuf> {
    let encoded = url.split('?').next()?.strip_prefix('/')?;
    let relative = PathBuf::from(&*percent_decode_str(encoded).decode_utf8().ok()?);
    if !relative.components().all(|part| matches!(part, Component::Normal(_))) {
        return None;
    }
    let mut path = root.join(relative);
    if path.is_dir() {
        path.push("index.html");
    }
    path.canonicalize().ok().filter(|path| path.starts_with(root) && path.is_file())
}

fn content_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html" | "htm") => "text/html",
        Some("js" | "mjs") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("css") => "text/css",
        Some("json" | "webmanifest") => "application/json",
        Some("txt") => "text/plain; charset=utf-8",
        Some("jpg" | "jpeg") => "image/jpeg",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// A served folder, with `secret.txt` beside it.
    fn site() -> (tempfile::TempDir, PathBuf) {
        let outer = tempfile::tempdir().unwrap();
        let root = outer.path().canonicalize().unwrap().join("site");
        fs::create_dir_all(root.join("金 币")).unwrap();
        for file in ["index.html", "金 币/a.js", "../secret.txt"] {
            fs::write(root.join(file), "").unwrap();
        }
        (outer, root)
    }

    #[test]
    fn files_in_the_folder_are_found() {
        let (_outer, root) = site();
        assert_eq!(locate(&root, "/?level=2"), Some(root.join("index.html")));
        assert_eq!(locate(&root, "/%E9%87%91%20%E5%B8%81/a.js"), Some(root.join("金 币/a.js")));
        assert_eq!(locate(&root, "/missing.js"), None);
    }

    #[test]
    fn nothing_outside_the_folder_is_found() {
        let (outer, root) = site();
        let absolute = format!("/{}", outer.path().join("secret.txt").display());
        for url in ["/../secret.txt", "/%2e%2e%2fsecret.txt", "/..\\secret.txt", "/%00", &absolute]
        {
            assert_eq!(locate(&root, url), None, "{url}");
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_link_out_of_the_folder_is_not_followed() {
        let (outer, root) = site();
        std::os::unix::fs::symlink(outer.path(), root.join("link")).unwrap();
        assert_eq!(locate(&root, "/link/secret.txt"), None);
    }

    #[test]
    fn it_listens_on_loopback_and_names_a_port_that_is_taken() {
        let server = listen(0).unwrap();
        let address = server.server_addr().to_ip().unwrap();
        assert!(address.ip().is_loopback());
        let message = listen(address.port()).err().unwrap().to_string();
        assert!(message.contains(&address.port().to_string()) && message.contains("--port"));
    }
}
