//! Writes the service worker of a build. Trunk runs it after each one.
//! It is in Rust so that no shell is needed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let assets = PathBuf::from(env::var("TRUNK_SOURCE_DIR")?).join("assets");
    let site = PathBuf::from(env::var("TRUNK_STAGING_DIR")?);
    let worker = match env::var("TRUNK_PROFILE")?.as_str() {
        "release" => stamp(&fs::read_to_string(assets.join("sw.js"))?, &site)?,
        _ => fs::read_to_string(assets.join("sw-debug.js"))?,
    };
    Ok(fs::write(site.join("sw.js"), worker)?)
}

/// The version is a hash of the final files, since Trunk's file-name hashes are taken before wasm-opt runs.
fn stamp(template: &str, site: &Path) -> Result<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(site)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();

    let mut version = DefaultHasher::new();
    template.hash(&mut version);
    for name in &names {
        fs::read(site.join(name))?.hash(&mut version);
    }
    // The page is cached under its folder's address, and the large icons serve only for installing.
    names.retain(|name| name != "index.html" && !name.ends_with(".png"));
    Ok(template.replace("%VERSION%", &format!("{:x}", version.finish())).replace("%FILES%", &names.join(" ")))
}
