use super::{
    puzzle_tests::{converse, converse_with},
    test_helpers::says_in_order,
    *,
};
use crate::{
    games::{ALL, FREECELL},
    play::Kind,
};

#[test]
fn only_a_person_in_their_first_game_is_offered_a_lesson() {
    let is_offered =
        |is_live| converse(FREECELL, Style::Symbols, is_live, &["q"]).contains("Type lesson");
    assert_eq!([true, false].map(is_offered), [true, false]);
}

#[test]
fn the_rules_say_what_to_type_and_take_nothing_else() {
    let lines = ["1a", "lesson", "c1 o1", "c1 home", "undo", "lesson 9", "lesson 0", "resume", "q"];
    let said = converse(FREECELL, Style::Symbols, false, &lines);
    assert_eq!(said.matches("The columns are cascades. Type: C1 home\n").count(), 2, "{said}");
    assert!(said.contains("the lesson goes on with: A♠ home.") && !said.contains("Press"));
    assert_eq!(said.matches("There is no such lesson.").count(), 2);
    assert!(said.contains("FreeCell, deal 1, after 1 move."), "{said}");
}

#[test]
fn every_lesson_can_be_followed_by_ear() {
    fn follow(kind: Kind) {
        let mut lines = vec!["lesson"];
        for lesson in kind.lessons() {
            lines.extend(lesson.steps().map(|step| step.mv).chain(["lessons", "next"]));
        }
        lines.push("q");
        let said = converse_with(Autoplay::On, kind, Style::Spoken, false, &lines);
        let lessons = kind.lessons().count();
        let ends =
            ["\nSolved without a slip.", "% without. Play on"].map(|it| said.matches(it).count());
        assert_eq!(ends.iter().sum::<usize>(), lessons - 1, "{said}");
        assert_eq!(said.matches(": done.").count(), lessons * (lessons + 1) / 2);
        assert!(!said.contains(['♠', '♥', '♦', '♣', '{']) && !said.contains("Invalid"), "{said}");
    }
    for kind in ALL {
        follow(kind);
    }
}

#[test]
fn without_autoplay_an_idea_waits_for_the_safe_cards_and_leads_to_its_puzzles() {
    let lines = ["lesson 3", "4a", "1a", "hint", "9s home", "js qh", "puzzle", "q"];
    let said = converse(FREECELL, Style::Symbols, false, &lines);
    let in_order = [
        "That loses",
        "9♠ can never be uncovered",
        "by hand",
        "Hint: C1 home",
        "put J♠ on Q♥",
        "Solved after a losing move",
        "Where to dig: ",
    ];
    says_in_order(&said, &in_order);
}
