// Starts a web worker. Unlike Trunk's own loader, it tells the page if the wasm fails to load.
// The other two files are named as this one is, with the hash that src/bin/stamp-worker.rs gives them.
/* global importScripts, wasm_bindgen */
const stem = location.href.replace(/_loader\.js$/, "");
importScripts(`${stem}.js`);
// @ts-expect-error -- the script above declares it
wasm_bindgen({ module_or_path: `${stem}_bg.wasm` }).catch(reportError);
