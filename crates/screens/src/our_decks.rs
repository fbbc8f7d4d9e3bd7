//! Afterglow's own decks of pictures, with their names in every language. The names are not in the
//! catalogues, since a deck can be learnt in another language than the one that is loaded.
//!
//! Stored games name a picture by its place, so the order never changes. All names but the English ones
//! are model-translated.

use crate::words::{LANGUAGES, Language};
use afterglow_history::{Cards, Deck};
use afterglow_rules::games::pairs::Pictures;

/// One of Afterglow's own decks.
#[derive(Debug, PartialEq)]
pub struct OurDeck {
    /// The deck's name on the command line and in addresses.
    pub name: &'static str,
    pub(crate) pictures: Pictures,
    emoji: &'static str,
    /// The pictures' names, for each of [`LANGUAGES`] in turn.
    names: [&'static str; 5],
}

pub static OUR_DECKS: [OurDeck; 3] = [
    OurDeck {
        name: "animals",
        pictures: Pictures::Animals,
        emoji: "🦊🐸🐘🦒🐢🐟🦋🐍🐌🦆🐎🐙🦀🐝🐈🦉🐖🐳",
        names: [
            "fox, frog, elephant, giraffe, tortoise, fish, butterfly, snake, snail, \
             duck, horse, octopus, crab, bee, cat, owl, pig, whale",
            "Fuchs, Frosch, Elefant, Giraffe, Schildkröte, Fisch, Schmetterling, Schlange, Schnecke, \
             Ente, Pferd, Krake, Krebs, Biene, Katze, Eule, Schwein, Wal",
            "zorro, rana, elefante, jirafa, tortuga, pez, mariposa, serpiente, caracol, \
             pato, caballo, pulpo, cangrejo, abeja, gato, búho, cerdo, ballena",
            "renard, grenouille, éléphant, girafe, tortue, poisson, papillon, serpent, escargot, \
             canard, cheval, pieuvre, crabe, abeille, chat, hibou, cochon, baleine",
            "raposa, sapo, elefante, girafa, tartaruga, peixe, borboleta, cobra, caracol, \
             pato, cavalo, polvo, caranguejo, abelha, gato, coruja, porco, baleia",
        ],
    },
    OurDeck {
        name: "food",
        pictures: Pictures::Food,
        emoji: "🍓🍌🍎🍇🥕🍕🍦🧀🍞🍉🍍🍒🌽🥦🎂🍭🍐🍔",
        names: [
            "strawberry, banana, apple, grapes, carrot, pizza, ice cream, cheese, bread, \
             watermelon, pineapple, cherries, corn, broccoli, cake, lollipop, pear, burger",
            "Erdbeere, Banane, Apfel, Trauben, Karotte, Pizza, Eis, Käse, Brot, \
             Wassermelone, Ananas, Kirschen, Mais, Brokkoli, Kuchen, Lutscher, Birne, Burger",
            "fresa, plátano, manzana, uvas, zanahoria, pizza, helado, queso, pan, \
             sandía, piña, cerezas, maíz, brócoli, pastel, piruleta, pera, hamburguesa",
            "fraise, banane, pomme, raisin, carotte, pizza, glace, fromage, pain, \
             pastèque, ananas, cerises, maïs, brocoli, gâteau, sucette, poire, hamburger",
            "morango, banana, maçã, uvas, cenoura, pizza, sorvete, queijo, pão, \
             melancia, abacaxi, cerejas, milho, brócolis, bolo, pirulito, pera, hambúrguer",
        ],
    },
    OurDeck {
        name: "things",
        pictures: Pictures::Things,
        emoji: "🚲🚗🚂⛵🚀🏠🌳🌻⭐🌙🎈⚽🔑🎸👑👟🥁⏰",
        names: [
            "bicycle, car, train, boat, rocket, house, tree, flower, star, \
             moon, balloon, ball, key, guitar, crown, shoe, drum, clock",
            "Fahrrad, Auto, Lokomotive, Boot, Rakete, Haus, Baum, Blume, Stern, \
             Mond, Luftballon, Ball, Schlüssel, Gitarre, Krone, Schuh, Trommel, Wecker",
            "bicicleta, coche, tren, barco, cohete, casa, árbol, flor, estrella, \
             luna, globo, pelota, llave, guitarra, corona, zapato, tambor, reloj",
            "vélo, voiture, train, bateau, fusée, maison, arbre, fleur, étoile, \
             lune, ballon, balle, clé, guitare, couronne, chaussure, tambour, réveil",
            "bicicleta, carro, trem, barco, foguete, casa, árvore, flor, estrela, \
             lua, balão, bola, chave, guitarra, coroa, sapato, tambor, relógio",
        ],
    },
];

impl OurDeck {
    /// The deck of this name, such as `animals`, in any case.
    pub fn named(name: &str) -> Option<&'static Self> {
        OUR_DECKS.iter().find(|deck| deck.name.eq_ignore_ascii_case(name))
    }

    /// The deck that has these pictures, unless they are shapes or a player's own.
    pub(crate) fn of(pictures: Pictures) -> Option<&'static Self> {
        OUR_DECKS.iter().find(|deck| deck.pictures == pictures)
    }

    /// The deck's pictures, each as an emoji.
    pub(crate) fn emoji(&self) -> impl Iterator<Item = String> {
        self.emoji.chars().map(String::from)
    }

    /// The names of the pictures, in the language with this tag.
    pub(crate) fn names(&self, tag: &str) -> impl Iterator<Item = &'static str> {
        self.names[LANGUAGES.iter().position(|it| it.tag == tag).unwrap_or(0)].split(", ")
    }

    /// A deck to learn, with each picture beside its name in this language. It is the same deck on
    /// every device, whatever its title.
    pub(crate) fn to_learn(&self, language: &Language, title: String) -> Deck {
        let pairs = self.emoji().zip(self.names(language.tag)).map(|(it, name)| [it, name.into()]);
        let mut deck = Deck::of_cards(&Cards { title, pairs: pairs.collect(), origin: None }, 0);
        deck.name_language(1, language.tag, 0);
        deck
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use afterglow_rules::games::pairs::MOST_PAIRS;
    use skrifa::MetadataProvider;
    use std::collections::HashSet;

    #[test]
    fn every_picture_is_in_our_font_and_has_a_name_of_its_own_in_every_language() {
        let font =
            skrifa::FontRef::new(include_bytes!("../../page/fonts/Twemoji-decks.ttf")).unwrap();
        for deck in &OUR_DECKS {
            let drawn =
                HashSet::<_>::from_iter(deck.emoji.chars().filter_map(|c| font.charmap().map(c)));
            assert_eq!(drawn.len(), usize::from(MOST_PAIRS));
            for Language { tag, .. } in LANGUAGES {
                let names = HashSet::<_>::from_iter(deck.names(tag));
                assert!(names.len() == drawn.len() && !names.contains(""), "{tag}");
            }
        }
    }
}
