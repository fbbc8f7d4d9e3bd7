//! Judges a typed answer.

use crate::name;
use crate::text::card::{letters, reading, tidy};
use afterglow_rules::games::asking::Judgement;
use std::ops::Range;

/// One wrong letter is almost right in an answer of at least so many.
const FEWEST_LETTERS_FOR_A_TYPO: usize = 5;
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('（', '）')];
/// What may close an answer, and in Spanish open it, without mattering.
const PUNCTUATION: &str = ".,:;!?…¿¡。！？、؟।";

/// How good a typed answer is.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// Whether the answer is right, almost right or wrong.
    pub judgement: Judgement,
    /// For an answer that is almost right: what it should have been.
    pub difference: Option<Difference>,
}

/// The right answer that was nearly typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// The answer, without what need not be typed.
    pub text: String,
    /// The bytes of `text` at which the typed answer differs.
    pub marked: Vec<Range<usize>>,
}

/// Judges what was typed against each of the cards that are right.
pub fn judge<'a>(typed: &str, right_cards: impl IntoIterator<Item = &'a str>) -> Verdict {
    let typed = tidy(typed);
    let mut verdict = Verdict { judgement: Judgement::Wrong, difference: None };
    if !name::is_visible(&typed) {
        return verdict;
    }
    let typed_forms = forms(&typed);
    for answer in right_cards.into_iter().flat_map(alternatives) {
        if is_literal(answer) {
            if without_spaces(&typed) == without_spaces(answer) {
                return Verdict { judgement: Judgement::Right, difference: None };
            }
            continue;
        }
        for form in forms(answer) {
            if typed_forms.iter().any(|typed| reading(typed) == reading(&form)) {
                return Verdict { judgement: Judgement::Right, difference: None };
            }
            if let Some(near) = typed_forms.iter().find(|typed| is_almost(typed, &form))
                && verdict.difference.is_none()
            {
                let difference = Some(Difference { marked: differing(near, &form), text: form });
                verdict = Verdict { judgement: Judgement::Almost, difference };
            }
        }
    }
    verdict
}

/// Whether this answer is a number or a formula, in which every sign matters.
pub fn is_literal(answer: &str) -> bool {
    answer.contains(|c: char| c.is_numeric() || "+−×÷=".contains(c))
}

/// A card as a whole, and each answer that it lists. A sign within brackets lists nothing, and nor does
/// the slash of `1 / 2`.
pub fn alternatives(card: &str) -> Vec<&str> {
    let mut answers = vec![card];
    for listed in split_outside_brackets(card, ";") {
        answers.push(listed);
        if !is_literal(listed) {
            answers.extend(split_outside_brackets(listed, " / "));
        }
    }
    answers.dedup();
    answers
}

fn split_outside_brackets<'a>(text: &'a str, sign: &str) -> Vec<&'a str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (place, _) in
        text.match_indices(sign).filter(|(place, _)| depth_after(&text[..*place]) <= 0)
    {
        parts.push(text[start..place].trim());
        start = place + sign.len();
    }
    parts.push(text[start..].trim());
    parts.retain(|part| !part.is_empty());
    parts
}

/// How many brackets are open at the end of this text.
fn depth_after(text: &str) -> isize {
    let count = |bracket: char| text.matches(bracket).count() as isize;
    BRACKETS.into_iter().map(|(opening, closing)| count(opening) - count(closing)).sum()
}

/// The ways to type an answer: without its parts in brackets, and with them. Where nothing would be left,
/// as of `?`, it is typed as it stands.
fn forms(answer: &str) -> Vec<String> {
    let is_bracket =
        |c: char| BRACKETS.iter().any(|&(opening, closing)| c == opening || c == closing);
    let is_outside =
        |&(place, c): &(usize, char)| !is_bracket(c) && depth_after(&answer[..place]) <= 0;
    let outside: String = answer.char_indices().filter(is_outside).map(|(_, c)| c).collect();
    let bare = |text: &str| {
        let spaced = Vec::from_iter(text.split_whitespace()).join(" ");
        let is_closing = |c: char| c == ' ' || PUNCTUATION.contains(c);
        spaced.trim_end_matches(is_closing).trim_start_matches(['¿', '¡']).to_owned()
    };
    let mut forms = vec![bare(&outside), bare(&answer.replace(is_bracket, ""))];
    forms.retain(|form| !form.is_empty());
    forms.dedup();
    if forms.is_empty() { vec![answer.to_owned()] } else { forms }
}

/// A literal answer as it is compared: without spaces, and with each sign as a plain keyboard types it.
fn without_spaces(text: &str) -> String {
    let plain = |c: char| match c {
        '−' => '-',
        '’' | '‘' | 'ʼ' => '\'',
        // Input methods for Chinese and Japanese type these wide forms of ASCII.
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    };
    text.chars().filter(|c| !c.is_whitespace()).map(plain).collect()
}

fn is_almost(typed: &str, form: &str) -> bool {
    let (typed, form) = (reading(typed), reading(form));
    let is_long = form.chars().filter(|c| c.is_alphabetic()).count() >= FEWEST_LETTERS_FOR_A_TYPO;
    name::plain(&typed) == name::plain(&form) || is_long && strsim::osa_distance(&typed, &form) == 1
}

/// The letters of `form` that `typed` has otherwise. Where it has one too many, those on either side.
fn differing(typed: &str, form: &str) -> Vec<Range<usize>> {
    let [typed_letters, own_letters] =
        [typed, form].map(|text| Vec::from_iter(letters(text).map(reading)));
    let count = own_letters.len();
    let same_at_start =
        typed_letters.iter().zip(&own_letters).take_while(|(one, other)| one == other).count();
    let ends =
        typed_letters[same_at_start..].iter().rev().zip(own_letters[same_at_start..].iter().rev());
    let end = count - ends.take_while(|(one, other)| one == other).count();
    let is_marked = |place: usize| match typed_letters.len() {
        length if length == count => typed_letters[place] != own_letters[place],
        _ if same_at_start == end => place + 1 == end || place == end,
        _ => (same_at_start..end).contains(&place),
    };
    let mut start = 0;
    let ranges = letters(form).map(|letter| {
        start += letter.len();
        start - letter.len()..start
    });
    ranges.enumerate().filter(|(place, _)| is_marked(*place)).map(|(_, range)| range).collect()
}
