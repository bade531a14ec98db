//! Holds the page's folders to the order of imports in docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

/// The crates that bring in Yew or the browser.
const WEB: [&str; 5] = ["yew::", "gloo::", "web_sys::", "js_sys::", "wasm_bindgen::"];

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).expect("a source folder").map(|entry| entry.expect("an entry").path())
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        entries(path).flat_map(|entry| rust_files(&entry)).collect()
    } else {
        Vec::from_iter(path.extension().is_some_and(|extension| extension == "rs").then(|| path.into()))
    }
}

/// Fails if a file in `path` names any of `forbidden`, or any `crate::` path that is not among `allowed`.
#[track_caller]
fn assert_imports(path: &str, allowed: &[&str], forbidden: &[&str]) {
    let files = rust_files(Path::new(path));
    assert!(!files.is_empty(), "{path} has no source");
    for file in files {
        let source = fs::read_to_string(&file).expect("a source file");
        for line in source.lines() {
            let mut imports = line.split("crate::").skip(1);
            let is_allowed = imports.all(|import| allowed.iter().any(|prefix| import.starts_with(prefix)));
            let is_forbidden = forbidden.iter().any(|name| line.contains(name));
            assert!(is_allowed && !is_forbidden, "{}: {line}", file.display());
        }
    }
}

#[test]
fn shared_code_knows_no_game() {
    assert_imports("src/state", &["state"], &WEB);
    assert_imports("src/browser", &["state"], &[]);
    assert_imports("src/components", &["components", "text", "browser", "state"], &[]);
}

#[test]
fn sentences_know_no_view() {
    assert_imports("src/text", &["text", "games", "state"], &[&WEB[..], &["::view"]].concat());
}

#[test]
fn a_game_knows_no_other_and_only_its_views_know_the_page() {
    for folder in entries(Path::new("src/games")).filter(|entry| entry.is_dir()) {
        let game = format!("games::{}", folder.file_name().expect("a name").display());
        for file in rust_files(&folder) {
            let path = file.display().to_string();
            if file.iter().any(|part| part == "view") {
                assert_imports(&path, &[&game, "components", "text", "browser", "state"], &[]);
            } else if file.iter().any(|part| part == "tests") {
                // The reader of files is tested with the real words of each language.
                assert_imports(&path, &[&game, "state", "text"], &[&WEB[..], &["::view"]].concat());
            } else {
                assert_imports(&path, &[&game, "state"], &[&WEB[..], &["::view"]].concat());
            }
        }
    }
}

#[test]
fn each_feature_of_bowling_builds_only_on_those_before_it() {
    let features = ["card", "records", "import", "scorekeeper", "lane", "history", "upgrade"];
    for (place, feature) in features.iter().enumerate() {
        let later = features[place + 1..].iter().map(|later| format!("bowling::{later}"));
        let later: Vec<_> = later.collect();
        assert_imports(
            &format!("src/games/bowling/{feature}"),
            &[""],
            &later.iter().map(String::as_str).collect::<Vec<_>>(),
        );
    }
}
