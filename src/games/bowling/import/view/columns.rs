//! The user's own table, with a role above each column.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::document;
use crate::components::hooks::use_text;
use crate::components::{Choice, Select};
use crate::games::bowling::import::{Answer, Preview};
use crate::games::bowling::reader::{FileTable, Role};
use crate::text::Language;

const ROWS_SHOWN: usize = 5;
/// A longer cell or heading is cut short.
const LONGEST_CELL: usize = 40;

/// Its heading or, if it has none, its place.
pub fn column_name(language: &Language, table: &FileTable, column: usize) -> String {
    let heading = shortened(&table.headings[column].text);
    if heading.is_empty() { language.import.column_number(column + 1) } else { heading }
}

fn shortened(cell: &str) -> String {
    cell.char_indices().nth(LONGEST_CELL).map_or_else(|| cell.into(), |(end, _)| format!("{}…", &cell[..end]))
}

#[derive(Properties, PartialEq)]
pub struct ColumnsProps {
    pub preview: Rc<Preview>,
    pub on_answer: Callback<Answer>,
}

#[component]
pub fn Columns(ColumnsProps { preview, on_answer }: &ColumnsProps) -> Html {
    let text = use_text();
    let asked = preview.role_questions().first().map(|question| question.columns[0]);
    use_effect_with((asked, preview.source.table().map(FileTable::signature)), |_| {
        document::scroll_sideways_to(".own-table", "th.asked")
    });
    let Some(table) = preview.source.table() else { return html!() };
    let class = |column: usize| match preview.roles[column].role() {
        None => "asked",
        Some(Role::Skip) => "skipped",
        Some(role) if role.gives_games() => "scoring",
        Some(_) => "used",
    };
    let columns = 0..table.headings.len();
    html! {
        <>
            // Focusable, so that a keyboard can scroll a table that is wider than the screen.
            <div key={table.signature()} class="scroller own-table" tabindex="0" role="group" aria-label={text.import.columns}>
                <table>
                    <thead>
                        <tr>
                            for column in columns.clone() {
                                <td class={class(column)}>
                                    <RoleChoice
                                        {column}
                                        name={column_name(&text, table, column)}
                                        role={preview.roles[column].role()}
                                        {on_answer}
                                    />
                                </td>
                            }
                        </tr>
                        <tr>
                            for column in columns.clone() {
                                <th scope="col" class={class(column)}>
                                    <bdi class={table.headings[column].text.is_empty().then_some("unseen")}>
                                        { column_name(&text, table, column) }
                                    </bdi>
                                </th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for row in table.rows.iter().take(ROWS_SHOWN) {
                            <tr>
                                for column in columns.clone() {
                                    <td class={class(column)}><bdi>{ shortened(row.get(column)) }</bdi></td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            if table.rows.len() > ROWS_SHOWN {
                <p class="about">{ text.import.rows_shown(ROWS_SHOWN, &text.format.whole(table.rows.len() as u64)) }</p>
            }
            if table.is_own {
                <p class="about">{ text.import.own_file }</p>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RoleChoiceProps {
    column: usize,
    name: AttrValue,
    /// `None` while it is in question.
    role: Option<Role>,
    on_answer: Callback<Answer>,
}

#[component]
fn RoleChoice(&RoleChoiceProps { column, ref name, role, ref on_answer }: &RoleChoiceProps) -> Html {
    let text = &use_text().language.import;
    let unknown = Choice::new(None, text.role_unknown).code("");
    let roles = Role::ALL.map(|(role, code)| Choice::new(Some(role), text.role(role)).code(code));
    html! {
        <Select<Option<Role>>
            name="column"
            field="column"
            label={text.role_of(name)}
            choices={[unknown].into_iter().chain(roles).collect::<Vec<_>>()}
            chosen={role}
            on_choose={on_answer.reform(move |role: Option<Role>| Answer::Role(vec![column], role.unwrap_or(Role::Skip)))}
            hides_label=true
        />
    }
}
