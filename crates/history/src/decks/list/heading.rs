//! Telling a row that names the columns from a pair.

use crate::decks::languages;
use crate::model::cards::Languages;
use crate::name;

/// The words that head two columns together, without accents. A word beside its translation is a
/// pair, so each of these is in one language.
const HEADINGS: &str = "term definition, front back, question answer, word translation, word meaning, \
    word definition, begriff definition, vorderseite ruckseite, frage antwort, wort ubersetzung, \
    wort bedeutung, termino definicion, anverso reverso, pregunta respuesta, palabra traduccion, \
    terme definition, recto verso, question reponse, mot traduction, termo definicao, frente verso, \
    pergunta resposta, palavra traducao";

/// Whether these cells name their columns, as `Term` and `Definition` or two languages do.
pub fn is_heading(cells: &[String]) -> bool {
    let words = Vec::from_iter(cells.iter().map(|cell| name::plain(cell.trim_end_matches(':'))));
    let has =
        |word: &str| words.iter().any(|own| own.strip_suffix('s') == Some(word) || own == word);
    let mut tags = cells.iter().filter_map(|cell| languages::named_by(cell));
    tags.next().is_some_and(|first| tags.any(|other| other != first))
        || HEADINGS.split(", ").any(|heading| heading.split(' ').all(has))
}

/// The languages that a heading names for these two columns.
pub fn languages_of(cells: &[String], columns: [usize; 2]) -> Languages {
    let tag = |column| cells.get(column).and_then(|cell: &String| languages::named_by(cell));
    columns.map(|column| tag(column).unwrap_or_default().to_owned())
}
