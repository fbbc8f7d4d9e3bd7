//! No input and no window size breaks a screen.

use super::*;
use afterglow_rules::games::simon::Squares;
use egui::vec2;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

#[derive(Clone, Debug)]
enum Act {
    Key(Key, bool),
    Button(f32, f32, bool),
    Activate(Index),
    Resize(f32, f32),
    Wait(u64),
}

fn act() -> impl Strategy<Value = Act> {
    use Key::*;
    let keys = select(&[
        Enter, Enter, Space, Escape, Tab, ArrowDown, Num1, Num2, Num0, C, H, P, U, Delete, PageDown,
    ]);
    prop_oneof![
        4 => (keys, any::<bool>()).prop_map(|(key, pressed)| Act::Key(key, pressed)),
        3 => (-10.0..900.0_f32, -10.0..700.0_f32, any::<bool>()).prop_map(|(x, y, pressed)| Act::Button(x, y, pressed)),
        4 => any::<Index>().prop_map(Act::Activate),
        1 => (select(&[1.0, 40.0, 320.0, 880.0, 3840.0]), select(&[1.0, 60.0, 480.0, 2160.0])).prop_map(|(x, y)| Act::Resize(x, y)),
        2 => (0..4000_u64).prop_map(Act::Wait),
    ]
}

fn controls(rig: &Rig) -> Vec<egui_kittest::Node<'_>> {
    let nodes = rig.harness.root().children_recursive();
    nodes
        .filter(|node| {
            matches!(
                node.accesskit_node().role(),
                Role::Button | Role::RadioButton | Role::TextInput
            )
        })
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn any_input_is_safe_and_every_stored_game_replays(
        start in select(vec![Start::Menu, Start::Menu, Start::Shapes, Start::Check, Start::Simon(Squares::new(2))]),
        acts in prop::collection::vec(act(), 80),
    ) {
        let mut rig = Rig::on(history::with_games(8), start, WINDOW_SIZE);
        for act in acts {
            match act {
                Act::Key(name, pressed) => rig.send([key(name, pressed)]),
                Act::Button(x, y, pressed) => rig.send([button(Pos2::new(x, y), PointerButton::Primary, pressed)]),
                Act::Activate(index) => index.get(&controls(&rig)).click_accesskit(),
                Act::Resize(width, height) => _ = rig.harness.set_size(vec2(width, height)),
                Act::Wait(length) => rig.wait(length),
            }
        }
        for entry in rig.fake.world().games.values() {
            let read = afterglow_history::import::Reader::new(entry.body.as_bytes()).next().unwrap();
            prop_assert_eq!(read.map(|read| read.summary), Ok(entry.summary));
        }
    }
}

#[test]
fn boards_fit_every_window_language_and_text_size() {
    for (size, language, text_size) in [
        (vec2(320.0, 480.0), "de", 150),
        (vec2(320.0, 480.0), "en", 100),
        (vec2(480.0, 320.0), "fr", 150),
        (vec2(844.0, 390.0), "es", 100),
        (vec2(390.0, 844.0), "pt", 125),
        (vec2(3840.0, 2160.0), "en", 100),
    ] {
        for start in [Start::Simon(Squares::new(6)), Start::Shapes] {
            let fake = Fake::default();
            fake.world().settings = Some(format!(
                r#"{{"version": 1, "language": "{language}", "text_size": {text_size}}}"#
            ));
            let mut rig = Rig::on(fake, start, size);
            rig.keys(&[Key::Enter]);
            let window = rig.harness.ctx.content_rect();
            let rects: Vec<Rect> = controls(&rig).iter().map(|control| control.rect()).collect();
            assert!(rects.len() >= 8);
            for (place, rect) in rects.iter().enumerate() {
                assert!(window.contains_rect(*rect), "{rect:?} at {size:?}");
                assert!(
                    rects[..place].iter().all(|other| !other.intersects(*rect)),
                    "{rect:?} at {size:?}"
                );
                // Ten objects in a row can't have 44 points each in 480.
                assert!(
                    rect.size().min_elem() >= if size.x == 480.0 { 36.0 } else { 44.0 },
                    "{rect:?} at {size:?}"
                );
            }
        }
    }
}

#[test]
fn no_screen_asks_for_frames_while_it_waits() {
    for path in [
        &["Settings", "Back", "Player", "Zoë", "Back", "Progress", "Games", "Files"][..],
        &["Challenges", "Make a code", "Play"],
        &["Daily challenge", "Play Shapes", "View untimed", "Start", "Hide now", "Pause"],
        &["Simon", "2 squares"],
    ] {
        let mut rig = Rig::on(history::with_games(8), Start::Menu, WINDOW_SIZE);
        for name in path {
            rig.expect_idle();
            rig.activate(name);
        }
        rig.expect_idle();
    }
    simon::at_first_turn().expect_idle();
}
