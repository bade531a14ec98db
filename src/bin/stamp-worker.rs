//! Finishes a build: names the lane's worker after its content, and writes the service worker. Trunk runs
//! it after each one. It is in Rust so that no shell is needed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The files of the lane's worker. The page names the first.
const PHYSICS: [&str; 3] = ["physics_loader.js", "physics.js", "physics_bg.wasm"];

fn main() -> Result<()> {
    let assets = PathBuf::from(env::var("TRUNK_SOURCE_DIR")?).join("assets");
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    // A folder may be stamped a second time.
    if site.join(PHYSICS[0]).exists() {
        rename_physics(&site)?;
    }
    let worker = match env::var("TRUNK_PROFILE")?.as_str() {
        "release" => stamp(&fs::read_to_string(assets.join("sw.js"))?, &site)?,
        _ => fs::read_to_string(assets.join("sw-debug.js"))?,
    };
    Ok(fs::write(site.join("sw.js"), worker)?)
}

/// Trunk puts no hash in a worker's names, so a page could otherwise meet the worker of another build.
fn rename_physics(site: &Path) -> Result<()> {
    let stem = format!("physics-{}", hash("", &PHYSICS, site)?);
    let renamed = |name: &str| name.replacen("physics", &stem, 1);
    for name in PHYSICS {
        fs::rename(site.join(name), site.join(renamed(name)))?;
    }
    let page = site.join("index.html");
    Ok(fs::write(&page, fs::read_to_string(&page)?.replace(PHYSICS[0], &renamed(PHYSICS[0])))?)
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
