//! Results within markup and previews.

use super::reports::taken;
use super::*;

#[test]
fn any_tag_or_entity_may_stand_within_a_result() {
    let record = game(1, "Ann", 3);
    for between in
        ["<span class=\"a\">", "</p>\n<P>", "&nbsp;", "&#8203;", "&#x200b;", "&shy;", "\n&gt; "]
    {
        let page = format!("a < b <div>{}</div>", wrapped(&text(&record), 30, between));
        assert_eq!(taken(page), Some(1), "{between}");
    }
    for around in ["<a href=\"https://a.example/#RESULT\">mine</a>", "<https://a.example/#RESULT>"]
    {
        assert_eq!(taken(around.replace("RESULT", &text(&record))), Some(1));
    }
}

#[test]
fn previews_of_a_whole_link_are_not_refused_however_many() {
    let whole = text(&game(1, "Ann", 3));
    let previews =
        (0..2 * MAX_RESULTS).map(|number| format!("{}… Ben: ok\n", &whole[..5 + number % 90]));
    let found = hand_in::find(&(String::from_iter(previews) + &whole)).unwrap();
    assert_eq!((found.results.len(), found.refused), (1, Vec::new()));
}

#[test]
fn whoever_sent_only_a_score_is_named() {
    let chat = format!(
        "[9:00] ~ Ann: Afterglow · Simon\n[9:01] ~ Ann: {}\n26/12/26, 9:02 - Ben: Afterglow · Simon\n\
         Afterglow · Simon\n3 flashes\n{CODE}?score=3&by=Zo%C3%AB",
        text(&game(1, "Ann", 3))
    );
    let named =
        |(line, name): (usize, &str)| Refused { line, name: name.into(), fault: Fault::OnlyScore };
    assert_eq!(hand_in::find(&chat).unwrap().refused, [(3, "Ben"), (4, "Zoë")].map(named));
}
