//! Turning a drawing into a PNG, and handing that to the user.

use gloo::file::{Blob, File, ObjectUrl};
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, ShareData, XmlSerializer,
};

use crate::browser::{files, optional};

/// `svg` must give its own size, and need nothing of the page's styles or sprite.
pub async fn to_png(svg: &Element) -> Result<Blob, JsValue> {
    let markup = XmlSerializer::new()?.serialize_to_string(svg)?;
    let url = ObjectUrl::from(Blob::new_with_options(markup.as_str(), Some("image/svg+xml")));
    let image = HtmlImageElement::new()?;
    image.set_src(&url);
    image.decode().await?;

    let canvas: HtmlCanvasElement = gloo::utils::document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.natural_width());
    canvas.set_height(image.natural_height());
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    let encoded = Promise::new(&mut |resolve, reject| {
        _ = canvas.to_blob(&resolve).or_else(|error| reject.call1(&JsValue::NULL, &error).map(drop));
    });
    Ok(encoded.await?.dyn_into::<web_sys::Blob>()?.into())
}

/// Opens the share sheet with the picture. Where there is none, or it takes no files, it is downloaded.
pub async fn share_or_download(name: &str, png: Blob) {
    let file = File::new_with_options(name, png.clone(), Some("image/png"), None);
    let data = ShareData::new();
    data.set_files(&Array::of1(AsRef::<web_sys::File>::as_ref(&file)));
    if !optional::offer(&data).await {
        files::download_blob(name, png);
    }
}
