//! Handing a result in, with a name if the player will give one.

use crate::occasions::WhoIsNamed;
use crate::parts::naming::{self, Naming};
use crate::parts::{self, NameField};
use crate::screen::{Effect, Scene};
use afterglow_app::App;
use afterglow_page::{Body, Page, Part, Tone};

#[derive(Default)]
pub struct HandIn {
    /// Set while the player is asked for a name, with the way of handing in that waits for it.
    waiting: Option<(Way, Naming)>,
    has_declined_name: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Text,
    File,
}

impl HandIn {
    /// Hands the result in, or first asks for a name.
    pub fn begin(&mut self, app: &mut App, way: Way, named: WhoIsNamed) -> Option<Effect> {
        let play = app.play()?;
        let is_unnamed = app.players.is_playing(&app.history, play.record().player.id)
            && app.player().name.is_empty();
        // A challenge's Ready has asked already, and programs may count on its file coming at once.
        let may_ask = way == Way::Text || named == WhoIsNamed::OnSharedDevice;
        if is_unnamed && may_ask && !self.has_declined_name {
            self.waiting = Some((way, Naming::for_game(play.record().id)));
            return None;
        }
        hand_in(app, way)
    }

    /// Takes what the player says about their name.
    pub fn update(&mut self, app: &mut App, message: naming::Message) -> Option<Effect> {
        let (way, naming) = self.waiting.as_mut()?;
        let way = *way;
        if matches!(message, naming::Message::Submit) && naming.field.is_blank() {
            self.has_declined_name = true;
        } else if naming.update(app, message) {
            app.give_game();
        } else {
            return None;
        }
        self.waiting = None;
        hand_in(app, way)
    }

    /// Goes one step back from asking for a name. False if that was not being asked.
    pub fn stop_asking(&mut self) -> bool {
        let Some((_, naming)) = &mut self.waiting else { return false };
        if !naming.drop_question() {
            self.waiting = None;
        }
        true
    }

    /// The page that asks for a name. It has no other way on, so no typed name can be lost.
    pub fn question<M: 'static>(
        &self,
        scene: Scene,
        back: M,
        wrap: fn(naming::Message) -> M,
    ) -> Option<Page<M>> {
        let (words, (_, naming)) = (scene.words, self.waiting.as_ref()?);
        let mut column = vec![words.text("name-first").heading().announced().into()];
        let field = naming.field.offer(words, naming::Message::Type, naming::Message::Submit);
        column.extend(Part::map_all(field, wrap));
        let page = parts::titled_page(scene, t!(words, "result"), back, Vec::new());
        let page = Page { body: Body::CentredColumn(column), ..page }.focused_on(NameField::ID);
        Some(naming.with_question(scene, page, wrap))
    }

    /// The warning that the first try, which a result must hold, could not be read.
    pub fn trouble<M: 'static>(&self, Scene { app, words, .. }: Scene) -> Option<Part<M>> {
        let text = || words.text("lacks-first-try").tone(Tone::Wrong);
        app.hand_in.lacks_earlier_try().then(|| text().announced().centred().into())
    }
}

fn hand_in(app: &mut App, way: Way) -> Option<Effect> {
    if way == Way::File && app.hand_in.is_ready() {
        let (name, bytes) = app.hand_in.file(&app.history, app.play()?);
        app.transfers.save_file(name, bytes);
        return None;
    }
    Some(Effect::CopyResult)
}
