//! Lists in a sentence, as a rule's refusal needs for the cards that it names.

use std::fmt::Display;

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: impl IntoIterator<Item: Display>) -> String {
    listed(items, "and")
}

/// `a`, `a or b`, `a, b or c`.
pub fn either(items: impl IntoIterator<Item: Display>) -> String {
    listed(items, "or")
}

fn listed(items: impl IntoIterator<Item: Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} {conjunction} {last}", most.join(", "))
        }
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_english() {
        assert_eq!([0, 1, 2, 3].map(|last| list(1..=last)), ["", "1", "1 and 2", "1, 2 and 3"]);
        assert_eq!(either(1..=3), "1, 2 or 3");
    }
}
