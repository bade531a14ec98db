//! The one chart. Its plot stretches to any width, and its labels are HTML, so they stay legible.

mod plot;

use yew::prelude::*;

use super::{Data, Value, fold, group, span, table};
use crate::old::browser::format::Format;
use crate::old::ui::app::use_app;
use plot::Plot;

/// Which columns of the data to draw. Its first column runs along the bottom.
#[derive(Clone, Copy, PartialEq)]
pub enum Series {
    Bars(usize),
    Line(usize),
    /// The second column as a line over the third as bars.
    ExactOverSimulated,
}

/// `mark` is a row to point at.
pub fn chart(data: Data, series: Series, mark: Option<usize>) -> Html {
    let (bars, line) = match series {
        Series::Bars(column) => (Some(column), None),
        Series::Line(column) => (None, Some(column)),
        Series::ExactOverSimulated => (Some(2), Some(1)),
    };
    html!(<Chart {data} {bars} {line} {mark} />)
}

#[derive(Properties, PartialEq)]
struct Props {
    data: Data,
    bars: Option<usize>,
    line: Option<usize>,
    mark: Option<usize>,
}

#[component]
fn Chart(Props { data, bars, line, mark }: &Props) -> Html {
    let app = use_app();
    let rows: Vec<Vec<Value>> = (0..data.rows).map(|index| data.row.emit(index)).collect();
    let series = |column: &Option<usize>| -> Vec<f64> {
        rows.iter().filter_map(|row| row[(*column)?].magnitude()).collect()
    };
    let (bar_values, line_values) = (series(bars), series(line));
    let plot = Plot::new(rows.len(), bar_values.iter().chain(&line_values).fold(0.0, |a, &b| b.max(a)));
    let is_share =
        line.or(*bars).zip(rows.first()).is_some_and(|(column, row)| matches!(row[column], Value::Share(_)));
    let levels = plot
        .levels()
        .map(|level| if is_share { app.format.percent(level) } else { app.format.compact(level) });
    let pin = |class: &'static str, index: usize| html!(<span {class} style={format!("--at:{}", plot.centre(index))}>{ tick(&rows[index][0], &app.format) }</span>);
    let key = |class, column: &Option<usize>| {
        column.map(|column| span(class, data.columns[column].clone())).unwrap_or_default()
    };

    html! {
        <figure class="chart">
            <figcaption>{ data.title }</figcaption>
            { group("legend", [key("key-bars", bars), key("key-line", line)]) }
            <div class="frame" aria-hidden="true">
                { group("levels", levels.map(|level| span("", level))) }
                <div class="plot">
                    <svg viewBox={plot::VIEW_BOX} preserveAspectRatio="none">
                        <path class="rules" d={plot.rules()} />
                        <path class="bars" d={plot.bars(&bar_values)} />
                        <path class="line" d={plot.line(&line_values)} />
                        <path class="dots" d={plot.dots(&line_values)} />
                    </svg>
                    { for plot.ticks().map(|index| pin("tick", index)) }
                    { mark.map(|index| pin("mark", index)) }
                </div>
                { span("axis", data.columns[0].clone()) }
            </div>
            { fold(app.text().as_table(), [table(data.clone())]) }
        </figure>
    }
}

fn tick(value: &Value, format: &Format) -> String {
    match value {
        Value::Money(amount) => format!("${}", format.compact(*amount as f64)),
        other => other.read_out(format),
    }
}
