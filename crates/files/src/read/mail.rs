//! Saved mails, and mailboxes of them.

use crate::Refusal;
use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{HeaderName, Message, MessageParser, MessagePart, MimeHeaders};
use std::io::Cursor;

/// The most lines of one mail that may begin a part. The parser keeps every part, and nests them
/// without a limit.
const MOST_PART_LINES: usize = 2000;
/// The most lines of one mail: more than the largest attachment has. Each could be a header to keep.
const MOST_LINES: usize = 700_000;

pub fn is_mail(name: &str, start: &[u8]) -> bool {
    let name = name.to_lowercase();
    let mut headers = lines(start).take_while(|line| !line.trim_ascii().is_empty());
    [".eml", ".mbox"].iter().any(|ending| name.ends_with(ending))
        || headers.any(|line| begins_with(line, "mime-version:"))
}

/// The mails of a mailbox, or else the one mail that these bytes are.
pub fn split(bytes: Vec<u8>) -> Box<dyn Iterator<Item = Vec<u8>>> {
    if !bytes.starts_with(b"From ") {
        return Box::new(std::iter::once(bytes));
    }
    Box::new(MessageIterator::new(Cursor::new(bytes)).flatten().map(|it| it.unwrap_contents()))
}

pub fn parse(mail: &[u8]) -> Result<Message<'_>, Refusal> {
    let begins_part = |line: &&[u8]| line.starts_with(b"--") || begins_with(line, "content-type");
    if lines(mail).count() > MOST_LINES || lines(mail).filter(begins_part).count() > MOST_PART_LINES
    {
        return Err(Refusal::TooMuchInside);
    }
    let parser = MessageParser::new().with_mime_headers().header_text(HeaderName::Subject);
    parser.default_header_ignore().parse(mail).ok_or(Refusal::Damaged)
}

/// All that the sender wrote: the body in each of its forms, and then the subject.
pub fn body(message: &Message) -> String {
    let only_html = message.html_body.iter().filter(|part| !message.text_body.contains(part));
    let parts = message.text_body.iter().chain(only_html);
    let texts = parts.filter_map(|&part| message.part(part)?.text_contents());
    Vec::from_iter(texts.chain(message.subject())).join("\n")
}

/// An attachment's name, or else its number.
pub fn file_name(part: &MessagePart, number: usize) -> String {
    part.attachment_name().map_or_else(|| number.to_string(), str::to_owned)
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == b'\n')
}

fn begins_with(line: &[u8], words: &str) -> bool {
    line.get(..words.len()).is_some_and(|start| start.eq_ignore_ascii_case(words.as_bytes()))
}
