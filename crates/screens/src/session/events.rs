//! What an event means on every screen, and its way to the screen in view.

use super::{Session, leaving, scene};
use crate::parts::{DISMISS_NOTICES, EXPORT_UNSAVED, keeping};
use afterglow_history::export::{Format, Selection};
use afterglow_page::{Device, Effect, Event, Key, KeyPress, Means, Millis, Pointer, PointerButton};
use afterglow_rules::Input;

impl Session {
    /// Takes an event with its own time. Returns whether it was used, in which case the toolkit
    /// must not also act on it.
    pub fn handle(&mut self, event: Event, at: Millis) -> bool {
        self.app.advance_to(at);
        self.follow_app();
        self.note_device(&event);
        if !self.passes_guard(&event) {
            return true;
        }
        match &event {
            Event::Activate(id, _) => self.confirmations.note_press(id),
            Event::Press { .. } | Event::KeyDown(_) => self.confirmations.dismiss(),
            _ => {}
        }
        let was_used = self.act_on(event);
        // An export may be done before the next view, and would then look like the one before.
        self.follow_confirmation();
        was_used
    }

    fn act_on(&mut self, event: Event) -> bool {
        let is_covered = self.asks_before_leaving || !self.arrivals.waiting.is_empty();
        let screen_used_it = !is_covered && self.give_to_screen(&event);
        match event {
            Event::KeyDown(_) if screen_used_it => {}
            Event::KeyDown(KeyPress { key: Key::Escape, .. }) | Event::Back if is_covered => {
                self.asks_before_leaving = false;
                self.arrivals.waiting.pop();
            }
            Event::KeyDown(KeyPress { key: Key::Escape, is_repeat: false, .. }) | Event::Back => {
                let effect = self.stack.top_mut().screen.back(&mut self.app);
                self.carry_out(effect);
            }
            Event::KeyDown(KeyPress { key: Key::Letter('m'), is_repeat: false, .. }) => {
                self.switch_sound()
            }
            Event::Activate(id, _) if id == DISMISS_NOTICES => self.app.notices.clear(),
            Event::Activate(id, _) if id == EXPORT_UNSAVED => {
                self.app.transfers.export(&self.app.history, Format::Backup, Selection::default())
            }
            Event::Activate(id, _) if id == keeping::BACK_UP => keeping::back_up(&mut self.app),
            Event::Activate(id, _) if id == keeping::INSTALL => self.effects.push(Effect::Install),
            Event::Activate(id, _) if id == keeping::NOT_NOW => keeping::put_off(&mut self.app),
            Event::Activate(id, _) if id == leaving::STAY => self.asks_before_leaving = false,
            Event::Activate(id, _) if id == leaving::LEAVE => self.effects.push(Effect::Close),
            // Whoever closes the window a second time means it.
            Event::Leaving if self.app.has_unsaved_work() && !self.asks_before_leaving => {
                self.app.input(Input::Pause);
                // An earlier file may lack these games.
                self.app.transfers.clear();
                self.asks_before_leaving = true;
                // The cause may have been mended since the last try.
                self.app.history.retry();
            }
            Event::Leaving => return false,
            Event::Copied => self.carry_out(Some(crate::screen::Effect::Confirm("on-clipboard"))),
            Event::Forward(addresses) => {
                self.arrivals.go_forward(addresses, &self.stack, &self.app);
                self.follow_app();
            }
            Event::Link(link) => {
                self.arrivals.follow_link(link, &mut self.stack, &mut self.app);
                self.follow_app();
            }
            Event::FocusLost => _ = self.app.input(Input::Pause),
            Event::Hidden => {
                self.app.input(Input::Pause);
                self.app.stop_replay();
            }
            // Another copy of the program may have been used meanwhile.
            Event::FocusGained if self.app.history.is_loaded() => self.app.refresh(),
            _ => return screen_used_it,
        }
        true
    }

    fn note_device(&mut self, event: &Event) {
        let surroundings = &mut self.surroundings;
        match event {
            Event::Press { pointer: Pointer::Mouse, .. } => surroundings.device = Device::Mouse,
            Event::Press { pointer: Pointer::Finger(_), .. } => surroundings.device = Device::Touch,
            Event::KeyDown(_) | Event::Activate(_, Means::Key) => {
                surroundings.device = Device::Keyboard
            }
            // Not every system says that a screen reader is running, but only a reader activates a
            // control so.
            Event::Activate(_, Means::Reader) => surroundings.has_reader = true,
            _ => {}
        }
    }

    /// Whether this event counts, which the second half of a double click doesn't.
    fn passes_guard(&mut self, event: &Event) -> bool {
        let (now, visit) = (self.app.now(), self.visit());
        match event {
            Event::Press { button: PointerButton::Primary, at, target, .. } => {
                return self.guard.admits_press(*at, target, now, visit, self.app.is_gentle());
            }
            Event::Activate(id, Means::Pointer) => return self.guard.admits_click(id, visit),
            Event::Release(..) => self.guard.release(now),
            Event::Activate(..) | Event::Edit(..) | Event::Back | Event::Forward(_) => {
                self.guard.forget()
            }
            Event::KeyDown(press) if !press.is_repeat => self.guard.forget(),
            _ => {}
        }
        true
    }

    fn give_to_screen(&mut self, event: &Event) -> bool {
        let step = self.stack.top_mut();
        let scene =
            scene(&self.app, &self.translation.words, self.surroundings, self.hinted.device);
        if !step.screen.receive(event, scene) {
            return false;
        }
        if let Event::Activate(id, _) = event {
            step.left_by = step.screen.returns_focus().then(|| id.clone());
        }
        let effect = step.screen.update(&mut self.app);
        self.carry_out(effect);
        true
    }

    fn switch_sound(&mut self) {
        self.app.settings.change(|settings| settings.muted = !settings.muted);
        let key = if self.app.settings.muted { "sound-is-off" } else { "sound-is-on" };
        self.effects.push(Effect::Announce(t!(self.translation.words, key)));
    }
}
