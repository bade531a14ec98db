//! Holds the page's folders to the order of imports in docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

/// The crates that bring in Yew or the browser.
const WEB: [&str; 5] = ["yew::", "gloo::", "web_sys::", "js_sys::", "wasm_bindgen::"];

/// What gives away that code knows a game.
const GAME_WORDS: [&str; 9] =
    ["crate::games", "bowl", "handicap", "lane", "snake", "ladder", "serpiente", "roulette", "ruleta"];
/// What a view may import, besides its own game.
const VIEW_LAYERS: [&str; 5] = ["play", "components", "text", "browser", "state"];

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

fn is_in(file: &Path, folder: &str) -> bool {
    file.iter().any(|part| part == folder)
}

/// Whether `line` names any of `forbidden`, in any letter case, or a `crate::` path that is not among `allowed`.
fn breaks_rule(line: &str, allowed: &[&str], forbidden: &[&str]) -> bool {
    let mut imports = line.split("crate::").skip(1);
    let is_allowed = imports.all(|import| allowed.iter().any(|prefix| import.starts_with(prefix)));
    !is_allowed || forbidden.iter().any(|name| line.to_lowercase().contains(name))
}

/// Fails if a line of a file in `path` [breaks the rule](breaks_rule).
#[track_caller]
fn assert_imports(path: impl AsRef<Path>, allowed: &[&str], forbidden: &[&str]) {
    let files = rust_files(path.as_ref());
    assert!(!files.is_empty(), "{} has no source", path.as_ref().display());
    for file in files {
        for line in fs::read_to_string(&file).expect("a source file").lines() {
            assert!(!breaks_rule(line, allowed, forbidden), "{}: {line}", file.display());
        }
    }
}

#[test]
fn a_rule_is_broken_by_an_import_of_the_page_or_the_library_or_by_a_word() {
    for line in ["use crate::games::darts;", "use recreo::bowling::Series;", "    pub uses_handicap: bool,"] {
        assert!(breaks_rule(line, &["state"], &GAME_WORDS), "{line}");
    }
    assert!(!breaks_rule("use crate::state::Model;", &["state"], &GAME_WORDS));
}

#[test]
fn shared_code_knows_no_game() {
    let list_of_games = Path::new("src/shell/games.rs");
    let folders = ["state", "browser", "components", "play", "shell"].map(|name| Path::new("src").join(name));
    let sentences =
        entries(Path::new("src/text")).map(|folder| folder.join("settings.rs")).filter(|it| it.exists());
    for file in folders.iter().flat_map(|folder| rust_files(folder)).chain(sentences) {
        if file != list_of_games && !is_in(&file, "tests.rs") {
            assert_imports(file, &[""], &GAME_WORDS);
        }
    }
}

#[test]
fn shared_code_imports_only_from_the_layers_below_it() {
    assert_imports("src/state", &["state"], &WEB);
    assert_imports("src/browser", &["browser", "play::sound", "state"], &[]);
    assert_imports("src/components", &["components", "text", "browser", "state"], &[]);
    for file in rust_files(Path::new("src/play")) {
        if is_in(&file, "view") {
            assert_imports(file, &VIEW_LAYERS, &[]);
        } else {
            assert_imports(file, &["play"], &[&WEB[..], &["::view"]].concat());
        }
    }
}

#[test]
fn sentences_know_no_view() {
    assert_imports("src/text", &["text", "class", "games", "state"], &[&WEB[..], &["::view"]].concat());
}

#[test]
fn a_game_knows_no_other_and_only_its_views_know_the_page() {
    let of_views = [&WEB[..], &["::view"]].concat();
    for folder in entries(Path::new("src/games")).filter(|entry| entry.is_dir()) {
        let game = format!("games::{}", folder.file_name().expect("a name").display());
        for file in rust_files(&folder) {
            if is_in(&file, "view") {
                assert_imports(file, &[&[&*game], &VIEW_LAYERS[..]].concat(), &[]);
            } else if is_in(&file, "tests") {
                // The reader of files is tested with the real words of each language.
                assert_imports(file, &[&game, "play", "state", "text"], &of_views);
            } else {
                assert_imports(file, &[&game, "play", "state"], &of_views);
            }
        }
    }
}

#[test]
fn the_page_for_a_class_builds_on_the_engines_and_on_no_game() {
    for file in rust_files(Path::new("src/class")) {
        if is_in(&file, "view") {
            assert_imports(file, &["class", "components", "text", "browser", "state"], &[]);
        } else {
            assert_imports(file, &["class", "state"], &[&WEB[..], &["::view"]].concat());
        }
    }
}

#[test]
fn a_game_leaves_the_active_tab_the_animation_clock_and_the_audio_to_play() {
    assert_imports(
        "src/games",
        &[""],
        &["become_active", "tab::is_active", "animation::", "audio::", "speech::"],
    );
}

#[test]
fn each_feature_of_bowling_builds_only_on_those_before_it() {
    let features =
        ["card", "records", "reader", "scorekeeper", "import", "lane", "history", "standings", "upgrade"];
    for (place, feature) in features.iter().enumerate() {
        let later = features[place + 1..].iter().map(|later| format!("bowling::{later}"));
        let later: Vec<_> = later.collect();
        assert_imports(
            format!("src/games/bowling/{feature}"),
            &[""],
            &later.iter().map(String::as_str).collect::<Vec<_>>(),
        );
    }
}
