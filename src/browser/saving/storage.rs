use crate::state::{NotStored, Storage};

/// The browser's localStorage. It goes through web-sys, because gloo-storage throws where it is blocked.
pub struct LocalStorage;

fn open() -> Option<web_sys::Storage> {
    gloo::utils::window().local_storage().ok()?
}

impl Storage for LocalStorage {
    fn is_blocked(&self) -> bool {
        open().is_none_or(|storage| storage.get_item("").is_err())
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = open() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), NotStored> {
        let storage = open().ok_or(NotStored)?;
        text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text))
            .map_err(|_| NotStored)
    }
}
