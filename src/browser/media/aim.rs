use wasm_bindgen::JsCast;
use web_sys::Element;

/// Gives a CSS animation its way from each element that `movers` selects to the one that `target` selects: `--dx` and
/// `--dy` from centre to centre, and `--scale` to match the width. They are measured from each mover's parent, which
/// the animation doesn't move.
pub fn aim(movers: &str, target: &str) {
    let document = gloo::utils::document();
    let (Ok(movers), Ok(Some(target))) =
        (document.query_selector_all(movers), document.query_selector(target))
    else {
        return;
    };
    let measure = |element: &Element| {
        let area = element.get_bounding_client_rect();
        (area.x() + area.width() / 2.0, area.y() + area.height() / 2.0, area.width().max(1.0))
    };
    let (to_x, to_y, to_width) = measure(&target);
    let with_style = |index| {
        let mover: Element = movers.get(index)?.unchecked_into();
        let (x, y, width) = measure(&mover.parent_element()?);
        Some((mover, format!("--dx:{}px;--dy:{}px;--scale:{}", to_x - x, to_y - y, to_width / width)))
    };
    // All are measured before any is changed, which would have the page laid out again.
    for (mover, style) in (0..movers.length()).filter_map(with_style).collect::<Vec<_>>() {
        _ = mover.set_attribute("style", &style);
    }
}
