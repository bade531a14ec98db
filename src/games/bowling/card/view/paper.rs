//! What every picture to share has: the paper, its heading, and text that keeps within its room. Pictures leave
//! the page, so they carry their own colours and fonts.

use yew::prelude::*;

use crate::components::hooks::use_text;

/// Of the area that is drawn in.
pub const WIDTH: usize = 1000;
const MARGIN: usize = 40;
const HEADING: usize = 170;
const FOOT: usize = 70;
const STYLE: &str = "--rule:#8d7f6b;--stripe:#b32f22;--soft-ink:#63584c;color:#2a2521;fill:currentColor;\
    font-family:system-ui,-apple-system,'Segoe UI',Roboto,sans-serif";
pub const SHEET: &str = "#fffcf5";
pub const RULE: &str = "#8d7f6b";
pub const SOFT_INK: &str = "#63584c";
pub const GOLD: &str = "#ffe59a";

#[derive(Properties, PartialEq)]
pub struct PaperProps {
    pub headline: AttrValue,
    pub caption: AttrValue,
    #[prop_or_default]
    pub footnote: AttrValue,
    /// Of its content.
    pub height: usize,
    pub children: Html,
}

#[component]
pub fn Paper(PaperProps { headline, caption, footnote, height, children }: &PaperProps) -> Html {
    let text = use_text();
    let (width, top) = (WIDTH + 2 * MARGIN, HEADING + MARGIN * 3 / 4);
    let height = top + height + FOOT;
    html! {
        <svg
            role="img"
            aria-label={format!("{headline}. {caption}")}
            width={width.to_string()}
            height={height.to_string()}
            viewBox={format!("0 0 {width} {height}")}
            style={STYLE}
        >
            <rect width="100%" height="100%" fill="#f8f1e3" />
            <rect width="100%" height={HEADING.to_string()} fill="#2b1a12" />
            <path d={format!("M0 {}H{width}m0 14H0", HEADING - 18)} stroke="#c8372a" stroke-width="8" />
            <g transform={format!("translate({MARGIN})")}>
                <Label
                    text={format!("{} · {caption}", text.bowling.title)}
                    y=50
                    size=26
                    room={WIDTH}
                    fill="#eccb96"
                />
                <Label text={headline} y=114 size=52 room={WIDTH} fill={SHEET} is_bold=true />
                <g transform={format!("translate(0 {top})")}>{ children.clone() }</g>
                <Label text={footnote} y={height - 28} size=22 room={WIDTH - 140} fill={SOFT_INK} />
                <Label
                    text="Recreo"
                    x={WIDTH}
                    y={height - 28}
                    size=26
                    room=120
                    anchor="end"
                    fill="#b32f22"
                    is_bold=true
                />
            </g>
        </svg>
    }
}

#[derive(Properties, PartialEq)]
pub struct LabelProps {
    pub text: AttrValue,
    #[prop_or_default]
    pub x: usize,
    pub y: usize,
    /// The font's size, unless the text would then be wider than `room`.
    pub size: usize,
    pub room: usize,
    #[prop_or("start")]
    pub anchor: &'static str,
    #[prop_or_default]
    pub fill: Option<AttrValue>,
    #[prop_or_default]
    pub is_bold: bool,
}

#[component]
pub fn Label(props: &LabelProps) -> Html {
    html! {
        <text
            x={props.x.to_string()}
            y={props.y.to_string()}
            font-size={fitted_size(&props.text, props.size, props.room).to_string()}
            font-weight={props.is_bold.then_some("700")}
            text-anchor={props.anchor}
            fill={props.fill.clone()}
        >
            { &props.text }
        </text>
    }
}

/// The reader's fonts are not known, so each character's width is a generous guess, in tenths of an em.
fn fitted_size(text: &str, size: usize, room: usize) -> usize {
    let width = |character: char| match character {
        ' ' | ',' | '.' | 'i' | 'l' | '(' | ')' => 4,
        'W' | 'M' | 'm' | 'w' | '\u{2000}'.. => 11,
        _ if character.is_uppercase() => 8,
        _ => 7,
    };
    (room * 10).checked_div(text.chars().map(width).sum()).map_or(size, |fitting| fitting.min(size))
}
