//! The numbers and bullets with which a list's lines may begin.

const BULLETS: [char; 8] = ['-', '–', '−', '*', '•', '·', '◦', '▪'];
/// So many lines at the top may lack a number or a bullet: a title and a heading.
const MOST_UNMARKED: usize = 2;

/// The text without the numbers that count its lines, or the bullet that begins each; `None` if it has
/// neither. Every line keeps its place.
pub fn without_markers(text: &str) -> Option<String> {
    let mut lines = Vec::from_iter(text.lines());
    let mut filled = Vec::from_iter(lines.iter_mut().filter(|line| !line.trim().is_empty()));
    let is_marked = |line: &str| after_number(line, 1).or(after_bullet(line)).is_some();
    let first = filled.iter().take(MOST_UNMARKED + 1).position(|line| is_marked(line))?;
    let marked = Some(&mut filled[first..]).filter(|marked| marked.len() > 1)?;
    let is_numbered = after_number(marked[0], 1).is_some();
    for (number, line) in (1..).zip(marked) {
        **line = if is_numbered { after_number(line, number) } else { after_bullet(line) }?;
    }
    Some(lines.join("\n"))
}

/// Whether this cell is the number of a row, as `3`, `3.` or `3)` is.
pub fn is_number_of_row(cell: &str, number: usize) -> bool {
    cell.trim_end_matches(['.', ')']).parse() == Ok(number)
}

/// What follows this number and its `.` or `)` at the start of a line.
fn after_number(line: &str, number: usize) -> Option<&str> {
    let line = line.trim_start();
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_digits.strip_prefix(['.', ')'])?;
    let is_counted = line[..line.len() - after_digits.len()].parse() == Ok(number);
    (is_counted && !rest.starts_with(|c: char| c.is_ascii_digit())).then(|| rest.trim_start())
}

/// What follows the bullet at the start of a line. The dash of `- 3 + 5` or of `-ing` is no bullet.
fn after_bullet(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let rest = line.strip_prefix(BULLETS)?;
    let could_be_text = line.starts_with(['-', '–', '−', '*']);
    let is_minus =
        !line.starts_with('*') && rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
    let is_text = could_be_text && (is_minus || !rest.starts_with(char::is_whitespace));
    (!is_text).then(|| rest.trim_start())
}
