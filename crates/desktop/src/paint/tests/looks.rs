//! Each kind of shape gives the pixels that it should.

use super::*;

#[test]
fn a_rectangle_has_its_exact_colours_at_any_scale() {
    for scale in [1, 2] {
        let mut easel = Easel { scale: scale as f32, ..Easel::new() };
        let picture = easel.picture(|painter| {
            let outline = Stroke::new(2.0, Color32::BLUE);
            painter.rect(rect(10.0, 10.0, 135.0, 50.0), 12.0, ORANGE, outline, StrokeKind::Inside);
        });
        let across = [9, 10, 11, 12, 142, 143, 145].map(|x| picture.at(x * scale, 35 * scale));
        assert_eq!(across, [0x102030, 0xff, 0xff, 0xff8000, 0xff8000, 0xff, 0x102030]);
        assert_eq!(picture.at(10 * scale, 10 * scale), 0x102030, "the corner is round");
    }
}

#[test]
fn text_takes_its_turn_among_shapes() {
    let cover = rect(0.0, 0.0, 300.0, 140.0);
    let text = |painter: &egui::Painter| write(painter, pos2(230.0, 30.0), "HH", 50.0, ORANGE);
    let above = Easel::new().picture(|painter| {
        painter.rect_filled(cover, 0.0, Color32::BLUE);
        text(painter);
    });
    assert!(above.0.iter().filter(|&&pixel| pixel == 0xff8000).count() > 300);
    let below = Easel::new().picture(|painter| {
        text(painter);
        painter.rect_filled(cover, 0.0, Color32::BLUE);
    });
    assert!(below.0.iter().all(|&pixel| pixel == 0x0000ff));
}

#[test]
fn a_colour_glyph_keeps_its_colours() {
    let apple =
        |painter: &egui::Painter| write(painter, pos2(10.0, 10.0), "🍎", 80.0, Color32::BLUE);
    let picture = Easel::new().picture(apple);
    assert_eq!(picture.at(50, 70), 0xdd2e44);
}

#[test]
fn a_clip_cuts_every_kind_of_shape() {
    let whole = rect(0.0, 0.0, 300.0, 140.0);
    let picture = Easel::new().picture(|painter| {
        let painter = painter.with_clip_rect(rect(0.0, 0.0, 150.0, 140.0));
        painter.circle_filled(whole.center(), 60.0, ORANGE);
        painter.add(glow(whole, ORANGE));
        painter.add(RectShape::filled(whole, 9.0, ORANGE).with_blur_width(9.0));
        write(&painter, pos2(100.0, 40.0), "HHHH", 50.0, ORANGE);
    });
    assert_eq!(picture.at(149, 120), 0xff8000);
    assert!((0..140).all(|y| (150..300).all(|x| picture.at(x, y) == 0x102030)));
}

#[test]
fn a_glow_fades_evenly_to_the_edge_of_its_ellipse() {
    let picture = Easel::new().picture(|painter| {
        painter.add(glow(rect(50.0, 20.0, 200.0, 100.0), ORANGE));
    });
    assert!(picture.red(150, 70) > 0xf8);
    for (x, y) in [(200, 70), (100, 70), (150, 45), (150, 95)] {
        assert!(picture.red(x, y).abs_diff(0x88) <= 4, "half way, at {x}, {y}");
    }
    assert_eq!(picture.at(60, 30), 0x102030);
}

#[test]
fn a_blur_is_half_strength_at_the_edge() {
    let picture = Easel::new().picture(|painter| {
        let shape = RectShape::filled(rect(100.0, 20.0, 150.0, 100.0), 10.0, ORANGE);
        painter.add(shape.with_blur_width(20.0));
    });
    let reds = [80, 94, 100, 106, 130].map(|x| picture.red(x, 70));
    assert!(reds.is_sorted_by(|a, b| a < b), "{reds:?}");
    assert!(reds[0] == 0x10 && reds[2].abs_diff(0x88) <= 12 && reds[4] >= 0xfc, "{reds:?}");
    for step in 0..90 {
        let difference = picture.red(85 + step, 30).abs_diff(picture.red(264 - step, 109));
        assert!(difference <= 1, "opposite quarters differ by more than rounding");
    }
    assert!(picture.red(175, 20).abs_diff(picture.red(100, 70)) <= 1, "every side is alike");
}

#[test]
fn a_linear_gradient_runs_in_its_direction() {
    let picture = Easel::new().picture(|painter| {
        let colours = [ORANGE, Color32::TRANSPARENT];
        painter.add(Shape::gradient_rect(
            rect(0.0, 0.0, 100.0, 100.0),
            Direction::TopDown,
            colours,
        ));
        let right = rect(200.0, 0.0, 100.0, 100.0);
        painter.add(Shape::gradient_rect(right, Direction::RightToLeft, colours));
    });
    assert!(picture.red(50, 0) > 0xf8 && picture.red(50, 99) < 0x18);
    assert!(picture.red(299, 50) > 0xf8 && picture.red(200, 50) < 0x18);
    assert!(picture.red(250, 50).abs_diff(0x88) <= 4);
}

#[test]
fn a_rarer_shape_is_painted_from_its_triangles() {
    let picture = Easel::new().picture(|painter| {
        painter.add(Shape::ellipse_filled(pos2(150.0, 70.0), vec2(100.0, 30.0), ORANGE));
    });
    assert_eq!([picture.at(70, 72), picture.at(150, 30)], [0xff8000, 0x102030]);
}

#[test]
fn a_curtain_over_everything_dims_it() {
    let dimmed = |alpha| {
        let picture = Easel::new().picture(|painter| {
            painter.rect_filled(rect(0.0, 0.0, 280.0, 100.0), 0.0, ORANGE);
            painter.rect_filled(Rect::EVERYTHING, 0.0, Color32::from_black_alpha(alpha));
        });
        picture.red(270, 70)
    };
    assert_eq!([0, 55, 255].map(dimmed), [255, 200, 0]);
}
