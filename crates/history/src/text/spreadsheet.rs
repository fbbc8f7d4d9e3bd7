//! CSV as spreadsheets read it.

/// The byte order mark. Without it, Excel reads UTF-8 as a legacy code page and spoils accents.
const BOM: &[u8] = "\u{feff}".as_bytes();

/// Languages that write a decimal comma, though some regions differ.
const COMMA_LANGUAGES: &str = "af az be bg bs ca cs da de el es et eu fi fo fr gl hr hu hy id is it \
    ka kk ky lb lt lv mk nb nl nn no pl pt ro ru sk sl sq sr sv tr uk uz vi";
/// Where Spanish is written with a decimal point. 419 is Latin America as a whole.
const SPANISH_POINT_REGIONS: &str = "419 DO GT HN MX NI PA PE PR SV US";
/// Where a system that is set to another language, such as English, still has semicolons.
const SEMICOLON_REGIONS: &str = "AT BE BR CZ DE DK ES FI FR IT LU NL NO PL PT SE SI ZA";

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// A comma, with a decimal point.
    Comma,
    /// A semicolon, with a decimal comma.
    Semicolon,
    /// A semicolon, with a decimal point, as in Switzerland.
    SemicolonPoint,
}

impl Separator {
    /// Every separator.
    pub const ALL: [Self; 3] = [Self::Comma, Self::Semicolon, Self::SemicolonPoint];

    /// The separator that is nearest to a system's sign between the items of a list, and its
    /// decimal sign.
    pub fn with_signs(list: char, decimal: char) -> Self {
        match (list, decimal) {
            (_, ',') => Self::Semicolon,
            (';', _) => Self::SemicolonPoint,
            _ => Self::Comma,
        }
    }

    /// What spreadsheets expect on a system with this locale, such as `pt-BR` or `de_DE.UTF-8`.
    pub fn usual_for(locale: &str) -> Self {
        let is_in =
            |list: &str, tag: &str| list.split(' ').any(|own| own.eq_ignore_ascii_case(tag));
        let tags: Vec<&str> = locale.split(['-', '_', '.', '@']).collect();
        let (language, rest) = (tags[0], &tags[1..]);
        let is_among = |regions: &str| rest.iter().any(|tag| is_in(regions, tag));
        if language == "es" && is_among(SPANISH_POINT_REGIONS) {
            Self::Comma
        } else if language != "fr" && is_among("CH LI") {
            Self::SemicolonPoint
        } else if is_in(COMMA_LANGUAGES, language) || is_among(SEMICOLON_REGIONS) {
            Self::Semicolon
        } else {
            Self::Comma
        }
    }

    /// The separator's lasting name on the command line, in the settings and in words' keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Comma => "comma",
            Self::Semicolon => "semicolon",
            Self::SemicolonPoint => "semicolon-point",
        }
    }

    /// The separator with this [name](Self::name), in capitals or small letters.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|separator| separator.name().eq_ignore_ascii_case(name))
    }

    /// The start of a CSV file: the byte order mark and the row of headings.
    pub(crate) fn header<Cell: AsRef<[u8]>>(
        self,
        headings: impl IntoIterator<Item = Cell>,
    ) -> Vec<u8> {
        [BOM, &self.rows([headings])].concat()
    }

    /// These rows as CSV. All must have the same number of cells.
    pub(crate) fn rows<Row: IntoIterator<Item: AsRef<[u8]>>>(
        self,
        rows: impl IntoIterator<Item = Row>,
    ) -> Vec<u8> {
        let mut writer = csv::WriterBuilder::new()
            .delimiter(if self == Self::Comma { b',' } else { b';' })
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::new());
        for row in rows {
            writer.write_record(row).expect("the rows of a table are equally long");
        }
        writer.into_inner().expect("a vector takes any bytes")
    }

    /// A number such as `5.8`, with the decimal sign that goes with this separator.
    pub(crate) fn number(self, number: String) -> String {
        match self {
            Self::Comma | Self::SemicolonPoint => number,
            Self::Semicolon => number.replace('.', ","),
        }
    }

    /// Puts an apostrophe wherever a spreadsheet could start a formula: at the start of the name,
    /// and after a sign at which a spreadsheet that is set for another region splits a row.
    pub(crate) fn without_formulas(self, name: &str) -> String {
        let splits_at: &[char] = match self {
            Self::Comma => &[';'],
            Self::Semicolon | Self::SemicolonPoint => &[';', ','],
        };
        let mut cell = String::new();
        for part in name.split_inclusive(splits_at) {
            if starts_formula(part) {
                cell.push('\'');
            }
            cell.push_str(part);
        }
        cell
    }

    /// Takes the apostrophes away again that [`Self::without_formulas`] puts into a cell.
    pub(crate) fn with_formulas(cell: &str) -> String {
        let parts = cell.split_inclusive([';', ',']);
        parts
            .map(|it| it.strip_prefix('\'').filter(|it| starts_formula(it)).unwrap_or(it))
            .collect()
    }
}

fn starts_formula(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
    start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_is_quoted_only_where_it_has_the_separator_a_quote_or_a_line_break() {
        let rows =
            |separator: Separator| separator.rows([["a,b", "c;d", "e\"f", "g\nh", "", " #é"]]);
        assert_eq!(rows(Separator::Comma), "\"a,b\",c;d,\"e\"\"f\",\"g\nh\",, #é\r\n".as_bytes());
        assert_eq!(
            rows(Separator::Semicolon),
            "a,b;\"c;d\";\"e\"\"f\";\"g\nh\";; #é\r\n".as_bytes()
        );
    }

    #[test]
    fn the_region_decides() {
        for locale in
            ["de", "de_DE.UTF-8", "fr-CA", "es-ES", "es-AR", "pt-BR", "en-DE", "sr-Latn-RS"]
        {
            assert_eq!(Separator::usual_for(locale), Separator::Semicolon, "{locale}");
        }
        for locale in ["", "C.UTF-8", "en", "en-GB", "en_CA", "es-MX", "es-419", "zh-Hans-CN"] {
            assert_eq!(Separator::usual_for(locale), Separator::Comma, "{locale}");
        }
    }

    #[test]
    fn the_swiss_have_semicolons_with_a_decimal_point() {
        let swiss = Separator::usual_for("de-CH");
        assert_eq!(
            (swiss, swiss.number("5.8".into())),
            (Separator::with_signs(';', '.'), "5.8".into())
        );
        assert_eq!(
            [';', ','].map(|list| Separator::with_signs(list, ',')),
            [Separator::Semicolon; 2]
        );
        assert_eq!(
            (swiss.name(), Separator::with_signs(',', '.')),
            ("semicolon-point", Separator::Comma)
        );
    }

    #[test]
    fn a_name_starts_no_formula_wherever_its_row_is_split() {
        assert_eq!(Separator::Semicolon.without_formulas("=a,+b; @c"), "'=a,'+b;' @c");
        assert_eq!(Separator::Comma.without_formulas("=a,+b; @c"), "'=a,+b;' @c");
    }
}
