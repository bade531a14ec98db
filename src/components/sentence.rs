use std::cmp::Reverse;

use yew::prelude::*;

/// A name of more characters than this may be too wide for a sentence on a stage.
const SHORT_NAME: usize = 10;

#[derive(Properties, PartialEq)]
pub struct SentenceProps {
    pub text: AttrValue,
    /// The names that the text may mention.
    pub names: Vec<String>,
}

/// A sentence whose long names the stylesheet may cut short, so that its end stays on the screen.
#[component]
pub fn Sentence(SentenceProps { text, names }: &SentenceProps) -> Html {
    html! {
        for (words, name) in split_at_long_names(text, names) {
            { words }
            if let Some(name) = name {
                <span class="long-name">{ name }</span>
            }
        }
    }
}

/// Each stretch of words, and the name that follows it.
fn split_at_long_names<'a>(mut text: &'a str, names: &'a [String]) -> Vec<(&'a str, Option<&'a str>)> {
    let long_names = names.iter().filter(|name| name.chars().count() > SHORT_NAME);
    let first_in = |text: &str| {
        let found = long_names.clone().filter_map(|name| Some((text.find(name)?, name.as_str())));
        found.min_by_key(|&(start, name)| (start, Reverse(name.len())))
    };
    let mut parts = Vec::new();
    while let Some((start, name)) = first_in(text) {
        parts.push((&text[..start], Some(name)));
        text = &text[start + name.len()..];
    }
    parts.push((text, None));
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_long_names_are_set_apart_and_each_is_whole() {
        let names = ["Ana", "", "María Fernanda", "María Fernanda Ruiz"].map(String::from);
        let parts = split_at_long_names("Ana, María Fernanda Ruiz and María Fernanda tie", &names);
        let expected =
            [("Ana, ", Some("María Fernanda Ruiz")), (" and ", Some("María Fernanda")), (" tie", None)];
        assert_eq!(parts, expected);
    }
}
