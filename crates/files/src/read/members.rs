//! Walks through zips and mails, and gives every file in them its text or its refusal.

use super::archive::{self, Source};
use super::budget::Budget;
use super::{html, mail, text, workbook};
use crate::{Content, MAX_NESTING, Member, Refusal, is_json};
use mail_parser::Message;
use std::io::{Cursor, Read};

/// In each method, `depth` counts the zips and mails around the file. A file that is refused as a
/// whole adds nothing, and the caller names it.
#[derive(Default)]
pub struct Members {
    pub found: Vec<Member>,
    budget: Budget,
}

impl Members {
    pub fn add_file(
        &mut self,
        name: &str,
        input: &mut dyn Read,
        depth: usize,
    ) -> Result<(), Refusal> {
        if depth > MAX_NESTING {
            return Err(Refusal::TooDeep);
        }
        let start = text::start_of(&mut *input)?;
        let whole = start.as_slice().chain(input);
        if archive::is_zip(&start) {
            let bytes = self.budget.read(whole)?;
            return self.add_zip(name, &mut Cursor::new(bytes), depth);
        }
        text::check_kind(&start)?;
        if mail::is_mail(name, &start) {
            for mail in mail::split(self.budget.read(whole)?) {
                let added = mail::parse(&mail).and_then(|mail| self.add_mail(name, &mail, depth));
                if self.name_if_refused(name, added) == Some(Refusal::TooManyMembers) {
                    break;
                }
            }
        } else if text::begins_like_json(&start) {
            let text = text::decode(&self.budget.read(whole)?)?;
            self.add_text(name, text);
        } else {
            let text = text::decode_within_limit(&self.budget.read(text::up_to_limit(whole))?)?;
            self.add_text(name, text);
        }
        Ok(())
    }

    pub fn add_zip(
        &mut self,
        name: &str,
        source: &mut dyn Source,
        depth: usize,
    ) -> Result<(), Refusal> {
        let mut zip = archive::open(source)?;
        if let Some(format) = workbook::format_of(&mut zip) {
            return self.add_workbook(name, format, source);
        }
        self.budget.spend_members(zip.len())?;
        for place in 0..zip.len() {
            let inner = zip.name_for_index(place).and_then(Result::ok).unwrap_or_default();
            if inner.ends_with('/') {
                continue;
            }
            let inner = within(name, &inner);
            let file = zip.by_index(place).map_err(Refusal::from);
            let added = file.and_then(|mut file| self.add_file(&inner, &mut file, depth + 1));
            self.name_if_refused(&inner, added);
        }
        Ok(())
    }

    fn add_workbook(
        &mut self,
        name: &str,
        format: workbook::Format,
        source: &mut dyn Source,
    ) -> Result<(), Refusal> {
        let sheets = workbook::sheets(format, source, usize::MAX, &mut self.budget)?;
        if sheets.is_empty() {
            self.add_text(name, String::new());
        }
        let is_alone = sheets.len() == 1;
        for sheet in sheets {
            let name = if is_alone { name.to_owned() } else { within(name, &sheet.name) };
            self.add_text(&name, Content::Table(sheet.rows).into_text());
        }
        Ok(())
    }

    fn add_mail(&mut self, name: &str, message: &Message, depth: usize) -> Result<(), Refusal> {
        self.budget.spend_members(1 + message.attachment_count())?;
        if depth > MAX_NESTING {
            return Err(Refusal::TooDeep);
        }
        self.add_text(name, mail::body(message));
        for (number, part) in (1..).zip(message.attachments()) {
            let inner = within(name, &mail::file_name(part, number));
            let added = match part.message() {
                Some(forwarded) => self.add_mail(&inner, forwarded, depth + 1),
                None => self.add_file(&inner, &mut part.contents(), depth + 1),
            };
            self.name_if_refused(&inner, added);
        }
        Ok(())
    }

    fn add_text(&mut self, name: &str, text: String) {
        // In JSON, what looks like markup is part of a value.
        let text = if is_json(&text) { text } else { html::without_markup(&text) };
        self.found.push(Member { name: name.to_owned(), text: Ok(text) });
    }

    fn name_if_refused(&mut self, name: &str, added: Result<(), Refusal>) -> Option<Refusal> {
        let refusal = added.err()?;
        self.found.push(Member { name: name.to_owned(), text: Err(refusal) });
        Some(refusal)
    }
}

/// The name of a file within another. The inner name is anyone's text, and may reach a terminal.
fn within(outer: &str, inner: &str) -> String {
    const LONGEST: usize = 200;
    let inner = String::from_iter(inner.chars().filter(|c| !c.is_control()).take(LONGEST));
    format!("{outer}/{inner}")
}
