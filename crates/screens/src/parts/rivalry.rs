//! The player against a friend who sent a score to beat.

use crate::Words;
use afterglow_history::Rival;
use afterglow_page::{GroupKind, Part, Text, TextStyle, Tone};
use afterglow_rules::Setup;

/// Two first tries at one deal.
pub struct Rivalry<'a> {
    pub setup: Setup,
    pub own: Rival,
    pub friend: &'a Rival,
}

/// What Ready says of a friend's score to beat.
pub fn to_beat(words: &Words, setup: Setup, friend: &Rival) -> String {
    let score = words.count_in(setup, friend.score);
    let line = t!(words, "to-beat", name = name_of(words, friend), score = score);
    format!("{} {line}", t!(words, "what-afterglow-is"))
}

impl Rivalry<'_> {
    pub fn is_won(&self) -> bool {
        self.setup.kind().scoring.beats(self.own.score, self.friend.score)
    }

    pub fn headline(&self, words: &Words) -> String {
        let key = match (self.is_won(), self.is_lost()) {
            (true, _) if self.friend.name.is_empty() => "you-win",
            (true, _) => "you-beat",
            (_, true) => "friend-wins",
            _ => "level-with-friend",
        };
        t!(words, key, name = name_of(words, self.friend))
    }

    /// Both scores, side by side.
    pub fn view<M: 'static>(&self, words: &Words) -> Part<M> {
        let side = |id: &str, name: String, it: &Rival, has_won: bool| {
            let tone = if has_won { Tone::Accent } else { Tone::Plain };
            let score = Text::new(format!("{id}-score"), words.count_in(self.setup, it.score));
            let mut texts = vec![
                Text::new(format!("{id}-name"), name).style(TextStyle::Strong),
                score.style(TextStyle::Heading).tone(tone),
            ];
            texts.extend(
                it.was_eased
                    .then(|| Text::new(format!("{id}-pace"), t!(words, "at-eased-pace")).small()),
            );
            let texts = texts.into_iter().map(|text| text.centred().announced().into()).collect();
            let kind = if has_won { GroupKind::GlowingCard } else { GroupKind::Card };
            Part::group(id, kind, vec![Part::group(format!("{id}-words"), GroupKind::Close, texts)])
        };
        let sides = vec![
            side("own", t!(words, "rivalry-you"), &self.own, self.is_won()),
            side("friend", name_of(words, self.friend), self.friend, self.is_lost()),
        ];
        Part::group("rivalry", GroupKind::Columns(2), sides)
    }

    fn is_lost(&self) -> bool {
        self.setup.kind().scoring.beats(self.friend.score, self.own.score)
    }
}

fn name_of(words: &Words, friend: &Rival) -> String {
    if friend.name.is_empty() { t!(words, "your-friend") } else { friend.name.clone() }
}
