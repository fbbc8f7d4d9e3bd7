//! A game's result, which stays until the player leaves it.

mod compare;

use super::{Table, status_id};
use crate::gestures::Gesture;
use crate::kit::{Button, Kit, Text};
use crate::pages;
use crate::route::Go;
use afterglow_app::{App, Mode, Play};
use afterglow_rules::games::check::{CHECK, Tries};
use afterglow_rules::games::{shapes, simon};
use afterglow_rules::{Outcome, Status};
use egui::{Align, Key, Ui, vec2};

enum Choice {
    PlayAgain,
    Replay,
    Copy,
    Save,
    Ranking,
}

pub(super) fn show(
    ui: &mut Ui,
    kit: &Kit,
    app: &mut App,
    table: &mut Table,
    copied: &mut bool,
) -> Option<Go> {
    let play = app.play()?;
    let (is_past, setup, challenge) =
        (play.mode() == Mode::Past, play.record().played.setup, play.challenge());
    let slack = ui.max_rect().height() - if setup.kind() == &simon::SIMON { 540.0 } else { 640.0 };
    let mut choice = None;
    let left = kit.page(
        ui,
        if is_past { "back" } else { "menu" },
        (&kit.setup(setup), Text::QUIET),
        |ui| {
            pages::notices(ui, kit, app);
            let Some(play) = app.play() else { return };
            ui.add_space((slack * 0.3).clamp(0.0, 80.0));
            summary(ui, kit, app, play);
            ui.add_space((slack * 0.2).clamp(0.0, 12.0));
            if app.quits_after_this_game() {
                return;
            }
            let mut buttons = vec![
                Button::new(Choice::PlayAgain, t!(kit, "play-again")).primary(),
                Button::new(Choice::Replay, t!(kit, "watch-replay")),
                Button::new(Choice::Copy, t!(kit, "copy-challenge")),
            ];
            if play.record().challenge.is_some() || *copied {
                buttons.extend([
                    Button::new(Choice::Save, t!(kit, "save-result")),
                    Button::new(Choice::Ranking, t!(kit, "ranking")),
                ]);
            }
            choice = kit.buttons(ui, Align::Center, buttons);
            if *copied {
                kit.label(
                    ui,
                    &t!(kit, "copied-code", code = challenge.code()),
                    Text::BODY.centred().live(),
                );
            }
            pages::transfer(ui, kit, app);
            table.name_offer(ui, kit, app);
        },
    );
    match choice {
        Some(Choice::PlayAgain) => return Some(Go::new_game(app, setup)),
        Some(Choice::Ranking) => return Some(Go::ranking(challenge)),
        Some(Choice::Replay) => app.watch_replay(),
        Some(Choice::Save) => {
            table.take_typed_name(app);
            app.save_result();
        }
        Some(Choice::Copy) => {
            pages::copy(ui, app, challenge);
            *copied = true;
        }
        None => {}
    }
    (left || kit.gestures.contains(&Gesture::Key(Key::Escape))).then_some(if is_past {
        Go::Back
    } else {
        Go::Menu
    })
}

fn summary(ui: &mut Ui, kit: &Kit, app: &App, play: &Play) {
    let (record, game) = (play.record(), play.game());
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 46.0 * kit.scale.sqrt()));
    let headline = game
        .outcome()
        .map_or_else(|| t!(kit, "left-early"), |outcome| kit.status(Status::Over(outcome)));
    let style = if game.outcome() == Some(Outcome::Won) {
        Text::LARGE.coloured(crate::theme::ACCENT)
    } else {
        Text::LARGE
    };
    kit.label_in(ui, rect, status_id(), &headline, style.live());
    ui.add_space(-8.0);

    let mut sentences = match record.played.setup.kind().name {
        "simon" => vec![t!(kit, "result-simon", n = game.score())],
        "shapes" => vec![t!(kit, "result-shapes", n = game.score())],
        _ if game.outcome().is_some() => vec![t!(kit, "result-check")],
        _ => vec![t!(kit, "result-no-span")],
    };
    match app.ledger().best(record.player.id, record.played.setup) {
        _ if record.practice => sentences.push(t!(kit, "result-practice")),
        _ if record.played.setup.kind() == &CHECK => {}
        _ if play.is_new_best() => sentences.push(t!(kit, "result-new-best")),
        Some(best) if best > 0 => sentences.push(t!(kit, "result-best", n = best)),
        _ => {}
    }
    // Each pause in a check deals a try again, which a reader of its figure should know.
    if record.played.setup.kind() == &CHECK && record.pauses() > 0 {
        sentences.push(format!("({})", t!(kit, "pauses", n = record.pauses())));
    }
    kit.label(ui, &sentences.join(" "), Text::QUIET.sized(18.0).centred().live());
    if play.mode() == Mode::Past {
        let who = kit.player(&app.ledger().player(record.player.id));
        kit.label(
            ui,
            &format!("{who} · {}", record.started.date_and_time()),
            Text::SMALL.centred(),
        );
    }
    ui.add_space(4.0);
    if record.played.setup.kind() == &CHECK {
        if let Some(marks) = game.marks() {
            kit.card(ui, |ui| compare::tries(ui, kit, Tries(marks)));
        }
    } else if let Some(round) = simon::judged_rounds(play.view()).last() {
        kit.card(ui, |ui| compare::round(ui, kit, round));
    } else if let Some(level) = shapes::judged_levels(play.view()).last() {
        kit.card(ui, |ui| compare::level(ui, kit, level));
    }
}
