//! Finishes a build: names each web worker after its content, and writes the service worker. Trunk runs
//! it after each one. It is in Rust so that no shell is needed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// As index.html names their binaries.
const WEB_WORKERS: [&str; 2] = ["physics", "files"];

fn main() -> Result<()> {
    let assets = PathBuf::from(env::var("TRUNK_SOURCE_DIR")?).join("assets");
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    // A folder may be stamped a second time.
    for name in WEB_WORKERS.into_iter().filter(|name| site.join(format!("{name}.js")).exists()) {
        fs::copy(assets.join("worker_loader.js"), site.join(format!("{name}_loader.js")))?;
        rename_web_worker(name, &site)?;
    }
    let worker = match env::var("TRUNK_PROFILE")?.as_str() {
        "release" => stamp(&fs::read_to_string(assets.join("sw.js"))?, &site)?,
        _ => fs::read_to_string(assets.join("sw-debug.js"))?,
    };
    Ok(fs::write(site.join("sw.js"), worker)?)
}

/// Trunk puts no hash in a worker's names, so a page could otherwise meet the worker of another build.
fn rename_web_worker(name: &str, site: &Path) -> Result<()> {
    let files = ["_loader.js", ".js", "_bg.wasm"].map(|ending| format!("{name}{ending}"));
    let stem = format!("{name}-{}", hash("", &files, site)?);
    let renamed = |file: &str| file.replacen(name, &stem, 1);
    for file in &files {
        fs::rename(site.join(file), site.join(renamed(file)))?;
    }
    let (page, loader) = (site.join("index.html"), &files[0]);
    Ok(fs::write(&page, fs::read_to_string(&page)?.replace(loader, &renamed(loader)))?)
}

/// The version is a hash of the final files, since Trunk's file-name hashes are taken before wasm-opt runs.
fn stamp(template: &str, site: &Path) -> Result<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(site)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();

    let version = hash(template, &names, site)?;
    // The page is cached under its folder's address, and the large icons serve only for installing.
    names.retain(|name| name != "index.html" && !name.ends_with(".png"));
    Ok(template.replace("%VERSION%", &version).replace("%FILES%", &names.join(" ")))
}

/// Of `text` and of the files of `site` that have these `names`.
fn hash(text: &str, names: &[impl AsRef<Path>], site: &Path) -> Result<String> {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    for name in names {
        fs::read(site.join(name))?.hash(&mut hasher);
    }
    Ok(format!("{:x}", hasher.finish()))
}
