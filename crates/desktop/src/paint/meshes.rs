//! Turns what egui gives as triangles into primitives: linear gradients, and the rarer shapes.

use super::primitive::{Ink, Outline, Primitives};
use egui::epaint::{Mesh, TessellationOptions, Tessellator, Vertex, WHITE_UV};
use egui::{Shape, TextureId};
use vello_cpu::kurbo::{BezPath, Point, Rect};

pub fn add_as_triangles(primitives: &mut Primitives, shape: &Shape) {
    let mut mesh = Mesh::default();
    if shape.texture_id() == TextureId::default() {
        let options = TessellationOptions::default();
        // It needs no font texture, since nothing textured is painted.
        Tessellator::new(primitives.pixels_per_point, options, [1, 1], Vec::new())
            .tessellate_shape(shape.clone(), &mut mesh);
    }
    add_mesh(primitives, &mesh);
}

fn add_mesh(primitives: &mut Primitives, mesh: &Mesh) {
    let mut indices = mesh.indices.as_slice();
    while let [a, b, c, rest @ ..] = indices {
        if let Some(quad) = Quad::at_start_of(indices, mesh) {
            quad.add_to(primitives);
            indices = &indices[6..];
        } else {
            add_triangle(primitives, [a, b, c].map(|&index| mesh.vertices[index as usize]));
            indices = rest;
        }
    }
}

/// Two triangles that make an upright rectangle.
struct Quad {
    top_left: Vertex,
    top_right: Vertex,
    bottom_right: Vertex,
}

impl Quad {
    fn at_start_of(indices: &[u32], mesh: &Mesh) -> Option<Self> {
        let &[a, b, c, c_again, b_again, d] = indices.first_chunk()?;
        let [top_left, top_right, bottom_left, bottom_right] =
            [a, b, c, d].map(|index| mesh.vertices[index as usize]);
        let is_quad = b == b_again
            && c == c_again
            && top_right.pos == egui::pos2(bottom_right.pos.x, top_left.pos.y)
            && bottom_left.pos == egui::pos2(top_left.pos.x, bottom_right.pos.y);
        is_quad.then_some(Self { top_left, top_right, bottom_right })
    }

    fn add_to(&self, primitives: &mut Primitives) {
        let rect = Rect::from_points(
            primitives.point(self.top_left.pos),
            primitives.point(self.bottom_right.pos),
        );
        let colours = [self.top_left.color, self.bottom_right.color];
        let from = rect.origin();
        if colours[0] == colours[1] {
            primitives.add(Outline::Rect(rect.round()), Ink::Solid(colours[0]));
        } else {
            let runs_down = self.top_left.color == self.top_right.color;
            let to =
                if runs_down { Point::new(rect.x0, rect.y1) } else { Point::new(rect.x1, rect.y0) };
            primitives.add(Outline::Rect(rect.round()), Ink::Linear { from, to, colours });
        }
    }
}

/// egui's triangles have one colour, or two corners of one colour and a tip of another.
fn add_triangle(primitives: &mut Primitives, [a, b, c]: [Vertex; 3]) {
    if a.uv != WHITE_UV {
        return;
    }
    let [start, end, tip] = if a.color == b.color {
        [a, b, c]
    } else if a.color == c.color {
        [a, c, b]
    } else {
        [b, c, a]
    };
    let colours = [start.color, tip.color];
    let [start, end, tip] = [start, end, tip].map(|vertex| primitives.point(vertex.pos));
    let base = end - start;
    if base.cross(tip - start) == 0.0 {
        return;
    }
    let below_tip = start + base * (base.dot(tip - start) / base.length_squared());
    let mut path = BezPath::new();
    path.move_to(start);
    path.line_to(end);
    path.line_to(tip);
    path.close_path();
    primitives.add(Outline::Triangle(path), Ink::Linear { from: below_tip, to: tip, colours });
}
