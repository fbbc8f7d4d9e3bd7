//! A game's screen: what both boards share, from Ready to the result.

mod result;
mod shapes;
mod simon;

use crate::gestures::Gesture;
use crate::kit::{Button, Kit, Text};
use crate::pages::{self, NameField};
use crate::route::Go;
use afterglow_app::{App, Mode, Play, Stage};
use afterglow_history::Player;
use afterglow_rules::{Input, Millis, Status, Value, games};
use egui::accesskit::Role;
use egui::{Color32, Id, Key, LayerId, Order, Pos2, Rect, Sense, Ui, UiBuilder};

/// A save that takes longer than this is mentioned.
const SLOW_SAVE: Millis = 400;
/// A second click within this time, and this many points, is part of a double click.
const DOUBLE_CLICK: Millis = 400;
const SAME_PLACE: f32 = 10.0;

#[derive(Default)]
pub struct PlayScreen {
    simon: simon::Hands,
    shapes: shapes::Hands,
    table: Table,
    copied: bool,
}

/// What surrounds either board.
#[derive(Default)]
struct Table {
    /// Set while the player is asked whether to leave; true if the question paused the game.
    leaving: Option<bool>,
    name: NameField,
    name_declined: bool,
    saving_since: Option<Millis>,
    /// Where and when Resume was last clicked.
    resumed: Option<(Pos2, Millis)>,
}

/// What the buttons around a board do.
enum Action {
    Give(Input),
    Stay,
    Leave,
    StopReplay,
    ChooseViewing,
    Choose(&'static str, Value),
}

impl PlayScreen {
    pub fn show(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
        let is_fresh_press = |gesture: &Gesture| {
            matches!(
                gesture,
                Gesture::Down(..)
                    | Gesture::Key(_)
                    | Gesture::Digit(..)
                    | Gesture::RightClick(_)
                    | Gesture::Activate(_)
            )
        };
        let was_ending = app.play().is_some_and(|play| play.stage() == Stage::Ending);
        if was_ending && kit.gestures.iter().any(is_fresh_press) {
            app.skip_ending();
        }
        let Some(play) = app.play() else {
            // A past game is on its way from the store, or a notice says why it isn't.
            let left = kit.page(ui, "back", ("", Text::QUIET), |ui| pages::notices(ui, kit, app));
            return (left || kit.pressed(Key::Escape)).then_some(Go::Back);
        };
        if app.exit_message().is_some() {
            ui.painter().rect_filled(ui.max_rect(), 0.0, Color32::BLACK);
            return None;
        }
        if play.stage() == Stage::Result {
            // The key that skipped the ending does nothing more.
            let go = ui
                .push_id("result", |ui| {
                    result::show(ui, kit, app, &mut self.table, &mut self.copied)
                })
                .inner;
            return go.filter(|_| !was_ending);
        }
        let go = self.board(ui, kit, app);
        if let Some(fade) = app.play().and_then(Play::fade).filter(|fade| app.now() >= fade.begins)
        {
            let darkness = ((app.now() - fade.begins) as f32 / fade.length as f32).min(1.0);
            ui.ctx().request_repaint_after(std::time::Duration::from_millis(16));
            let curtain =
                ui.ctx().layer_painter(LayerId::new(Order::Foreground, Id::unique("fade")));
            curtain.rect_filled(
                ui.ctx().viewport_rect().expand(1.0),
                0.0,
                Color32::from_black_alpha((darkness * 255.0) as u8),
            );
        }
        go
    }

    fn board(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) -> Option<Go> {
        if kit.pressed(Key::P) && self.table.leaving.is_none() {
            app.input(if app.play()?.status() == Status::Paused {
                Input::Resume
            } else {
                Input::Pause
            });
        }
        let play = app.play()?;
        let is_live = play.mode() == Mode::Live;
        let back = kit.back_button(if is_live { "menu" } else { "back" });
        let pause = Button::new((), t!(kit, "pause"));
        let header = kit.header(ui, &back, Some(&pause));
        let can_pause = play.is_under_way() && play.status() != Status::Paused;
        let is_simon = games::simon::Board::of(play.view()).is_some();

        let backs = kit.button_at(ui, header.left, back).is_some();
        let pauses = can_pause && kit.button_at(ui, header.right, pause).is_some();
        // In the browser this role makes a screen reader pass the number keys on.
        let group = UiBuilder::new()
            .scope_id(ui.make_persistent_id("board"))
            .accessibility_role(Role::Application)
            .accessibility_label(t!(kit, "board"));
        // While Simon is played the focus rests on the board as a whole, where Enter does nothing.
        let takes_focus =
            is_simon && is_live && !matches!(app.play()?.status(), Status::Ready | Status::Paused);
        let sense = if takes_focus { Sense::focusable_noninteractive() } else { Sense::hover() };
        let mut board = ui.new_child(group.max_rect(ui.max_rect()).sense(sense));
        if takes_focus {
            kit.default_focus.set(Some(board.unique_id()));
        }
        let action = match is_simon {
            true => simon::show(&mut board, kit, app, &header, &mut self.simon, &mut self.table),
            false => shapes::show(&mut board, kit, app, &header, &mut self.shapes, &mut self.table),
        };

        let escapes = kit.gestures.contains(&Gesture::Key(Key::Escape));
        if matches!(action, Some(Action::Stay | Action::Give(Input::Resume))) {
            self.table.resumed = kit.click_position().map(|pos| (pos, app.now()));
        }
        let play = app.play()?;
        match action.or(pauses.then_some(Action::Give(Input::Pause))) {
            Some(action) => self.table.act(app, action),
            None if !backs && !escapes => None,
            None if !is_live => self.table.act(app, Action::StopReplay),
            None if escapes && self.table.leaving.is_some() => self.table.act(app, Action::Stay),
            None if play.is_under_way() => {
                self.table.leaving = self.table.leaving.or(Some(play.status() != Status::Paused));
                self.table.act(app, Action::Give(Input::Pause))
            }
            None => {
                Some(if escapes && play.status() == Status::Ready { Go::Back } else { Go::Menu })
            }
        }
    }
}

impl Table {
    fn act(&mut self, app: &mut App, action: Action) -> Option<Go> {
        match action {
            Action::Give(input) => {
                self.take_typed_name(app);
                app.input(input);
            }
            Action::Stay if self.leaving.take() == Some(true) => _ = app.input(Input::Resume),
            Action::Stay => {}
            Action::Leave => return Some(Go::Menu),
            Action::StopReplay => app.stop_replay(),
            Action::ChooseViewing => {
                return Some(Go::To(crate::route::Screen::Viewing(Default::default())));
            }
            Action::Choose(key, value) => _ = app.choose(key, value),
        }
        None
    }

    /// Whether a press here is the second half of a double click on Resume, which has gone since.
    fn is_echo(&self, app: &App, pos: Pos2) -> bool {
        self.resumed.is_some_and(|(first, at)| {
            app.now() - at < DOUBLE_CLICK && first.distance(pos) <= SAME_PLACE
        })
    }

    /// The buttons that stand in for a board's own: while leaving, paused or replaying.
    fn buttons(&self, kit: &Kit, play: &Play) -> Option<Vec<Button<Action>>> {
        if play.mode() != Mode::Live {
            Some(vec![Button::new(Action::StopReplay, t!(kit, "stop-replay")).focused()])
        } else if self.leaving.is_some() {
            Some(vec![
                Button::new(Action::Stay, t!(kit, "keep-playing")).primary(),
                Button::new(Action::Leave, t!(kit, "leave")),
            ])
        } else if play.status() == Status::Paused {
            Some(vec![Button::new(Action::Give(Input::Resume), t!(kit, "resume")).primary()])
        } else {
            None
        }
    }

    /// The status, and under it the board's message unless the table has one of its own.
    fn tell(&mut self, ui: &Ui, kit: &Kit, app: &App, places: [Rect; 2], message: (String, Text)) {
        let Some(play) = app.play() else { return };
        kit.label_in(ui, places[0], status_id(), &kit.status(play.status()), Text::LARGE.live());
        self.saving_since =
            (play.stage() == Stage::Saving).then(|| self.saving_since.unwrap_or(app.now()));
        let (text, style) =
            match self.saving_since.map(|since| (since + SLOW_SAVE).saturating_sub(app.now())) {
                _ if self.leaving.is_some() => (t!(kit, "leave-question"), Text::BODY.live()),
                Some(0) => (t!(kit, "saving"), Text::QUIET.live()),
                Some(wait) => {
                    ui.ctx().request_repaint_after(std::time::Duration::from_millis(wait));
                    message
                }
                None if matches!(play.status(), Status::Over(_)) && !app.notices().is_empty() => {
                    (t!(kit, "notice-brief"), Text::ALERT)
                }
                None => message,
            };
        kit.label_in(ui, places[1], Id::unique("message"), &text, style.centred());
    }

    /// Whether [`Self::asides`] has anything to show.
    fn has_asides(&self, app: &App) -> bool {
        !app.notices().is_empty() || self.offers_name(app)
    }

    /// Problems to report, and the offer of a name to someone who opened a shared code.
    fn asides(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) {
        pages::notices(ui, kit, app);
        self.name_offer(ui, kit, app);
    }

    fn name_offer(&mut self, ui: &mut Ui, kit: &Kit, app: &mut App) {
        if self.offers_name(app) {
            let submit = if self.name.typed.is_empty() { "no-name" } else { "save-name" };
            match kit.card(ui, |ui| self.name.show(ui, kit, "name-offer", submit, true)) {
                Some(name) if name.is_empty() => self.name_declined = true,
                Some(name) => app.rename_player(app.player().id, name),
                None => {}
            }
        }
    }

    /// Someone who typed a name and went straight on meant it.
    fn take_typed_name(&mut self, app: &mut App) {
        if let Some(name) = Player::tidy_name(&self.name.typed) {
            app.rename_player(app.player().id, name);
            self.name = NameField::default();
        }
    }

    fn offers_name(&self, app: &App) -> bool {
        let is_shared = |play: &Play| {
            play.mode() == Mode::Live
                && play.record().challenge.is_some_and(|set| !app.stamp().daily().contains(&set))
        };
        !self.name_declined
            && app.library().is_loaded()
            && app.player().name.is_empty()
            && app.play().is_some_and(is_shared)
    }
}

/// One id on every screen, so that a reader hears each change once.
fn status_id() -> Id {
    Id::unique("status")
}

/// The header's middle: the game, how far it is, and what marks it.
fn title(ui: &Ui, kit: &Kit, app: &App, rect: Rect, progress: Option<String>) {
    let Some(play) = app.play() else { return };
    let played = play.record().played;
    let mut parts = match progress {
        Some(progress) => vec![kit.game(played.setup.kind()), progress],
        None => vec![kit.setup(played.setup)],
    };
    let is_practice = match play.status() {
        Status::Ready => app.ledger().first_try(app.player().id, played).is_some(),
        _ => play.record().practice,
    };
    if play.mode() != Mode::Live {
        parts.push(t!(kit, "replay"));
    } else if is_practice {
        parts.push(t!(kit, "practice"));
    } else if rect.width() > 260.0 {
        parts.extend(app.best(played.setup).and_then(|best| kit.best(played.setup.kind(), best)));
    }
    parts.extend(kit.muted.then(|| t!(kit, "muted")));
    kit.label_in(ui, rect, Id::unique("title"), &parts.join(" · "), Text::QUIET.centred());
}
