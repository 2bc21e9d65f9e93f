//! `cargo stagelet web`: builds a game into a folder that any static host can serve.

mod assets;
mod beside;
mod bindgen;
mod gather;
mod glue;
mod locals;
mod minify;
mod page;
mod references;
mod reload;
mod serve;
mod shrink;
mod site;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Result, ensure};
use cargo_metadata::{Message, PackageId, Target};

pub(crate) use self::bindgen::VERSION as BINDGEN_VERSION;
use self::reload::Live;
use self::site::Site;
use crate::assets::Assets;
use crate::project::{PackageArgs, Project, TargetArgs};
use crate::{cargo, progress};

const TRIPLE: &str = "wasm32-unknown-unknown";

#[derive(clap::Args, Clone)]
pub(crate) struct Args {
    /// Serve the game to this computer until interrupted, and reload it as its files are saved
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes any that is free
    #[arg(long, default_value_t = 8080, requires = "serve")]
    port: u16,
    /// The folder to write [default: target/stagelet/web/NAME]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// A page of your own, to be the index.html; the files that it uses come along
    #[arg(long, value_name = "FILE")]
    page: Option<PathBuf>,
    /// Build quickly, and keep the names of functions for stack traces
    #[arg(long, group = "build")]
    debug: bool,
    /// Build for speed, and not for the smallest download
    #[arg(long, group = "build")]
    fast: bool,
    /// Build with one of your Cargo profiles
    #[arg(long, value_name = "NAME", group = "build")]
    profile: Option<String>,
    /// Have panics and errors say all that they know, as they do with --serve
    #[arg(long)]
    verbose_errors: bool,
    /// Keep the art inside the WebAssembly, as plain `cargo build` does
    #[arg(long)]
    embed_art: bool,
    #[command(flatten)]
    package: PackageArgs,
    #[command(flatten)]
    target: TargetArgs,
}

impl Args {
    /// Whether the build is with a profile of ours, and so is [shrunk](shrink).
    fn is_optimized(&self) -> bool {
        !self.debug && self.profile.is_none()
    }

    fn has_terse_errors(&self) -> bool {
        self.is_optimized() && !(self.verbose_errors || self.serve || self.fast)
    }
}

/// What `--serve` needs to know of a build.
#[derive(Default)]
struct Build {
    /// Of all that it wrote.
    checksum: u32,
    /// The path of the backend's `files.js`, and the keys that it lists.
    files_module: Option<String>,
    art_keys: Vec<String>,
    /// The `OUT_DIR` of each build script.
    out_dirs: Vec<PathBuf>,
    /// The files and folders that it read, and the folders where new Rust may turn up.
    inputs: Vec<PathBuf>,
    code_folders: Vec<PathBuf>,
    /// Cargo's folder, and the site's.
    outputs: Vec<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (started, project) = (SystemTime::now(), args.package.project()?);
    let target = project.target(&args.target)?;
    let folder =
        args.out.clone().unwrap_or_else(|| project.output_folder("web").join(&target.name));
    let mut server = None;
    let first = build(args, &project, &folder, Stdio::inherit, &mut || {
        server = args.serve.then(|| serve::listen(args.port)).transpose()?;
        Ok(())
    })?;
    let Some(server) = server else { return Ok(()) };

    let live = Arc::new(Live::default());
    live.replace_build(&first);
    serve::serve(server, &folder, live.clone())?;
    reload::follow(&live, first, started, || {
        // If a manifest is broken, the build says how.
        let edited = args.package.project().ok();
        build(args, edited.as_ref().unwrap_or(&project), &folder, Stdio::piped, &mut || Ok(()))
    })
}

/// Writes the `folder`. Cargo's progress and errors go to `stderr`.
fn build(
    args: &Args,
    project: &Project,
    folder: &Path,
    stderr: fn() -> Stdio,
    last_check: &mut dyn FnMut() -> Result<()>,
) -> Result<Build> {
    // All that can be refused is refused before the long build.
    let target = project.target(&args.target)?;
    bindgen::check_version(project)?;
    let page = page::files(project, target, args.page.as_deref(), folder)?;
    let site = Site::open(folder)?;
    site.check_room_for(&page)?;
    ensure!(
        cargo::has_target(TRIPLE)?,
        "Rust's {TRIPLE} target is not installed. Add it with:\n    rustup target add {TRIPLE}"
    );
    last_check()?;

    let mut build = Build::default();
    let mut command = cargo_command(args, project, target);
    let program = cargo::build_and_tell(command.stderr(stderr()), target, &mut |message| {
        build.note(message, project);
    })?;
    build.inputs.extend(cargo::inputs(&program));
    let assets = Assets::of(project, &program)?;
    build.inputs.extend(assets.iter().map(|assets| assets.disk.0.clone()));
    let assets = assets.as_ref().map_or(Ok(Vec::new()), assets::files)?;
    let bind = || bindgen::generate(&program, &build.out_dirs, args);
    let (program, art_keys) = progress::step("Binding", &target.name, bind)?;
    let is_files_module =
        |path: &&String| path.strip_prefix("snippets/").is_some_and(bindgen::is_files_module);
    build.files_module = program.iter().map(|file| &file.path).find(is_files_module).cloned();
    if !args.embed_art && !art_keys.is_empty() && build.files_module.is_none() {
        warn("nothing in this program would fetch its art; --embed-art saves the second build");
        let embedded = Args { embed_art: true, ..args.clone() };
        return self::build(&embedded, project, folder, stderr, &mut || Ok(()));
    }
    let files = Vec::from_iter(assets.iter().chain(&program).chain(&page));
    site.write(files.iter().copied())?;
    progress::status("Wrote", folder.display());

    // Modules come in no fixed order.
    build.checksum =
        files.iter().map(|file| crc32fast::hash(&file.bytes)).fold(0, u32::wrapping_add);
    build.inputs.extend(files.iter().filter_map(|file| file.source().map(PathBuf::from)));
    build.inputs.push(project.metadata.workspace_root.join("Cargo.toml").into());
    build.outputs = vec![project.metadata.target_directory.clone().into(), folder.into()];
    Ok(Build { art_keys, ..build })
}

impl Build {
    fn note(&mut self, message: &Message, project: &Project) {
        let is_local = |id: &PackageId| {
            project.metadata.packages.iter().any(|it| it.id == *id && it.source.is_none())
        };
        match message {
            Message::BuildScriptExecuted(script) => {
                self.out_dirs.push(script.out_dir.clone().into())
            }
            Message::CompilerArtifact(made)
                if is_local(&made.package_id) && !made.target.is_custom_build() =>
            {
                self.inputs.push(made.manifest_path.clone().into());
                self.code_folders.extend(made.target.src_path.parent().map(PathBuf::from));
            }
            _ => {}
        }
    }
}

fn cargo_command(args: &Args, project: &Project, target: &Target) -> Command {
    let mut command = cargo::command("rustc", project, target);
    command.args(["--target", TRIPLE]);
    match &args.profile {
        Some(profile) => _ = command.args(["--profile", profile]),
        None if args.debug => {}
        None if args.fast => {
            optimize(&mut command, "stagelet-web-fast", "3");
            command
                .arg(format!("--config=target.{TRIPLE}.rustflags=['-Ctarget-feature=+simd128']"));
        }
        None => optimize(&mut command, "stagelet-web", "'s'"),
    }
    if !args.embed_art {
        command.env(beside::VARIABLE, "1");
    }
    if args.has_terse_errors() {
        command.env("STAGELET_TERSE_ERRORS", "1");
    }
    if args.is_optimized() {
        // These reach the whole program, since its code is generated as it is linked.
        command.args(["--", "-Ctarget-feature=+simd128", shrink::LINK_ARGUMENT]);
    }
    command
}

/// Builds with a profile of ours, which the game's manifest need not define.
fn optimize(command: &mut Command, profile: &str, level: &str) {
    let level = format!("opt-level={level}");
    let settings = ["inherits='release'", &level, "lto=true", "codegen-units=1", "strip=false"];
    command.args(["--profile", profile]);
    command.args(settings.map(|setting| format!("--config=profile.{profile}.{setting}")));
}

fn warn(message: impl Display) {
    progress::status("Warning", message);
}
