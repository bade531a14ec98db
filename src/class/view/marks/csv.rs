use recreo::class::CaseSet;

use crate::class::{ClassSummary, MarkedOutput, MarkedOutputs};
use crate::components::hooks::Text;
use crate::components::{Rows, TableData, Value};

/// A row for each student, ready for a gradebook. After the marks comes a column for each case: its heading has the
/// case and how many had it wrong, and its cells have the wrong answers.
pub fn table(
    text: &Text,
    set: &CaseSet,
    marked: &MarkedOutputs,
    summary: &ClassSummary,
    hides_answers: bool,
) -> TableData {
    let (class, cases) = (&text.language.class, set.cases().len());
    let rows = Rows::on_demand(marked.len(), {
        let (text, marked) = (text.clone(), marked.clone());
        move |place| row(&text, &marked[place], cases)
    });
    let mut table = TableData::new(
        class.marks,
        &[class.student, class.right, class.cases, class.mistake, class.remark],
        rows,
    );
    table.columns.extend(set.cases().iter().enumerate().map(|(index, case)| {
        let answer = if hides_answers { String::new() } else { format!(" → {}", set.answer(index)) };
        let wrong = class.wrong_in(summary.wrong_by_case[index], summary.marked);
        format!("{} ({wrong}): {case}{answer}", class.case_number(index + 1)).into()
    }));
    table
}

fn row(text: &Text, output: &MarkedOutput, cases: usize) -> Vec<Value> {
    let mut printed = vec![Value::Unknown; cases];
    let (right, mistake, remark) = match &output.marking {
        Ok(marking) => {
            for wrong in &marking.wrong {
                printed[wrong.index] = wrong
                    .printed
                    .parse::<u32>()
                    .map_or_else(|_| Value::Text(wrong.printed.clone()), Value::whole);
            }
            let (code, sentence) =
                marking.mistake.map(|it| (it.code(), text.class.describe(it).1)).unwrap_or_default();
            (Value::count(marking.right), code, sentence.into())
        }
        Err(reason) => (Value::Unknown, "", format!("{}. {}", text.class.not_marked, text.explain(reason))),
    };
    let marks = [
        Value::Text(output.student.clone()),
        right,
        Value::count(cases),
        Value::Text(mistake.into()),
        Value::Text(remark),
    ];
    marks.into_iter().chain(printed).collect()
}
