//! What a listener needs: no spelling that cannot be heard, and no change left untold.

use super::{test_helpers::says_in_order, tests::converse, *};
use crate::{
    games::{ACES_UP, DELIGHT, FREECELL, KLONDIKE, TRIPEAKS},
    play::Kind,
};

fn heard(kind: Kind, deal: u64, input: &str) -> String {
    converse(kind, deal, Style::Spoken, false, input).1
}

#[test]
fn what_sounds_alike_is_understood_alike() {
    let in_freecell = [
        ("six of spades to an open", "move 6 of spades to freecell"),
        ("ten of clubs to an open", "10 of clubs to a cell"),
        ("c1 o1 c2 o2 undo 2", "cascade one to open one c2 o2 undo two"),
        ("look c3 find 4c look opens", "look cascade three find 4 of clubs look free cells"),
        ("c1 o1 undo 2h open", "c1 o1 undo two of hearts to an open"),
    ];
    for (written, said) in in_freecell {
        let expected = heard(FREECELL, 1, written);
        assert!(!expected.contains("is not"), "{expected}");
        assert_eq!(heard(FREECELL, 1, said), expected);
    }
    assert_eq!(heard(ACES_UP, 4, "s ks to a gap"), heard(ACES_UP, 4, "s ks to stack four"));
    assert_eq!(heard(DELIGHT, 1, "look tops").matches("Tops: jack of diamonds").count(), 2);
}

#[test]
fn an_undo_says_where_the_cards_went_back_to() {
    let said = heard(FREECELL, 617, "jc qh\nundo");
    let undo = said.lines().last().unwrap();
    assert!(
        undo.ends_with("Cascade 5 shows jack of clubs. Cascade 8 shows queen of hearts."),
        "{undo}"
    );
}

#[test]
fn a_stock_that_is_drawn_by_threes_is_told_by_threes() {
    let said = heard(KLONDIKE, 1, "new 1 draw 3\nlook stock");
    assert!(
        said.contains("The stock: four of hearts, ace of clubs and four of diamonds; then "),
        "{said}"
    );
}

#[test]
fn a_table_is_named_on_both_sides_of_the_deal_and_a_conflict_is_told() {
    let said = heard(KLONDIKE, 1, "new draw 3 617 vegas");
    assert!(said.contains("deal 617, draw 3, Vegas."), "{said}");
    let said = heard(KLONDIKE, 1, "new vegas passes 2");
    assert!(said.contains("No such table: vegas has its own passes."), "{said}");
}

#[test]
fn a_limited_pass_is_told_at_the_start_and_whenever_it_changes() {
    let said = heard(KLONDIKE, 1, "new 1 vegas\nlook stock");
    assert_eq!(said.matches("Pass 1 of 1.").count(), 2, "{said}");
    let said = heard(KLONDIKE, 1, &format!("new 1 draw 3 passes 2\n{}undo", "d ".repeat(9)));
    says_in_order(&said, &["Pass 1 of 2.", "Turn the waste over. Pass 2 of 2.", "Pass 1 of 2."]);
    assert_eq!(said.matches("Pass ").count(), 3, "{said}");
    assert!(!heard(TRIPEAKS, 1, "d look stock").contains("Pass "), "it never has another");
}

#[test]
fn a_table_that_cannot_be_is_refused_with_what_is_allowed() {
    for (kind, words, allowed) in [
        (KLONDIKE, "new 0 passes", "a limit is 1 to 100 passes, not 0"),
        (KLONDIKE, "new 101 passes", "a limit is 1 to 100 passes, not 101"),
        (KLONDIKE, "new 99999999999999999999 passes", "a limit is 1 to 100 passes"),
        (KLONDIKE, "new draw 2", "draw is 1 or 3, not 2"),
        (crate::games::SPIDER, "new 3 suits", "suits is 1, 2 or 4, not 3"),
        (crate::games::SPIDER, "new 2 suits 617", "suits is 1, 2 or 4, not 617"),
        (crate::games::SPIDER, "daily 3 suits", "suits is 1, 2 or 4, not 3"),
    ] {
        let said = heard(kind, 1, words);
        assert!(said.contains(&format!("No such table: {allowed}.")), "{said}");
    }
    assert!(heard(KLONDIKE, 1, "new 5 draw").contains("Klondike, deal 5."));
}
