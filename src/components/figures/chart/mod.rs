//! A chart of bars, lines, or both. Its plot stretches to any width, and its labels are HTML, so they
//! stay legible.

mod plot;

use plot::Plot;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{CsvButton, DataTable, Fold, TableData, Value};

/// An axis that ended lower would be labelled with rows of zeros.
const LOWEST_TOP_SHARE: f64 = 0.001;

/// Which columns of the data to draw. The first column runs along the bottom.
#[derive(Clone, Copy, PartialEq)]
pub enum ChartKind {
    Bars(usize),
    /// Every column but the first, as a line. One may end early.
    Lines,
    LineOverBars {
        line: usize,
        bars: usize,
    },
}

#[derive(Properties, PartialEq)]
pub struct ChartProps {
    pub data: TableData,
    pub kind: ChartKind,
    /// A row to point at.
    #[prop_or_default]
    pub mark: Option<usize>,
    /// How many rows to draw, if not all. The table and the file have every one.
    #[prop_or_default]
    pub drawn_rows: Option<usize>,
    /// The top of the axis, where the values have a highest one.
    #[prop_or_default]
    pub top: Option<f64>,
    /// Whether the table and the file come with it. If not, the page has them elsewhere.
    #[prop_or(true)]
    pub offers_table: bool,
}

#[component]
pub fn Chart(ChartProps { data, kind, mark, drawn_rows, top, offers_table }: &ChartProps) -> Html {
    let text = use_text();
    let (lines, bars) = match *kind {
        ChartKind::Bars(bars) => (0..0, Some(bars)),
        ChartKind::Lines => (1..data.columns.len(), None),
        ChartKind::LineOverBars { line, bars } => (line..line + 1, Some(bars)),
    };
    let rows: Vec<Vec<Value>> = data.rows.all().take(drawn_rows.unwrap_or(usize::MAX)).collect();
    let values_in = |column: usize| rows.iter().filter_map(|row| row[column].magnitude()).collect();
    let line_values: Vec<Vec<f64>> = lines.clone().map(values_in).collect();
    let bar_values = bars.map(values_in).unwrap_or_default();
    let highest = line_values.iter().flatten().chain(&bar_values).copied().fold(0.0, f64::max);
    let first_drawn = lines.clone().next().or(bars).zip(rows.first());
    let is_share = first_drawn
        .is_some_and(|(column, row)| matches!(row[column], Value::Share(_) | Value::Observed { .. }));
    let plot = Plot::new(rows.len(), if is_share { highest.max(LOWEST_TOP_SHARE) } else { highest });
    let plot = top.map_or(plot, |top| Plot::up_to(rows.len(), top));

    let level_label = |level| if is_share { text.format.percent(level) } else { text.format.compact(level) };
    let row_label = |index: usize| match rows[index][0] {
        Value::Money(amount) => format!("${}", text.format.compact(amount as f64)),
        ref other => other.shown(&text),
    };
    let place = |index| format!("--at:{}", plot.centre(index));

    html! {
        <figure class="chart">
            <figcaption>{ data.title }</figcaption>
            <div class="legend">
                if let Some(column) = bars {
                    <span class="key-bars">{ &data.columns[column] }</span>
                }
                for (index, column) in lines.enumerate() {
                    <span class="key-line" data-line={index.to_string()}>{ &data.columns[column] }</span>
                }
            </div>
            <div class="frame" aria-hidden="true">
                <div class="levels">
                    for level in plot.levels() {
                        <span>{ level_label(level) }</span>
                    }
                </div>
                <div class="plot">
                    <svg viewBox={plot::VIEW_BOX} preserveAspectRatio="none">
                        <path class="rules" d={plot.rules()} />
                        <path class="bars" d={plot.bars(&bar_values)} />
                        for (index, values) in line_values.iter().enumerate() {
                            <g data-line={index.to_string()}>
                                <path class="line" d={plot.line(values)} />
                                <path class="dots" d={plot.dots(values)} />
                            </g>
                        }
                    </svg>
                    for index in plot.ticks() {
                        <span class="tick" style={place(index)}>{ row_label(index) }</span>
                    }
                    if let Some(index) = *mark {
                        <span class="mark" style={place(index)}>{ row_label(index) }</span>
                    }
                </div>
                <span class="axis">{ &data.columns[0] }</span>
            </div>
            if *offers_table {
                <div class="row"><CsvButton data={data.clone()} /></div>
                <Fold title={text.common.as_table}><DataTable data={data.clone()} offers_csv=false /></Fold>
            }
        </figure>
    }
}
