//! egui's accessibility tree, cut down to what the page mirrors. It knows no screen.

use egui::accesskit::{Action, Live, Node, NodeId, Role, Toggled, TreeUpdate};
use serde::Serialize;

/// One element of the mirror. `page/mirror.js` has the same type.
#[derive(Serialize)]
pub struct Element {
    id: String,
    role: &'static str,
    name: String,
    description: String,
    value: String,
    checked: Option<bool>,
    live: bool,
    focusable: bool,
    /// Left, top, width and height in CSS pixels.
    bounds: [i32; 4],
    /// Where the area that it scrolls in begins.
    visible_from: i32,
    children: Vec<Element>,
}

/// The elements under the window. `zoom` turns points into CSS pixels.
pub fn elements(update: &TreeUpdate, zoom: f32) -> Vec<Element> {
    let root = update.tree.as_ref().map(|tree| tree.root);
    root.map(|root| convert(update, root, zoom.into(), 0)).unwrap_or_default()
}

/// The node as an element; or, if it only groups others for layout, those.
fn convert(update: &TreeUpdate, id: NodeId, zoom: f64, visible_from: i32) -> Vec<Element> {
    let Some((_, node)) = update.nodes.iter().find(|(other, _)| *other == id) else {
        return Vec::new();
    };
    let rect = node.bounds().unwrap_or_default();
    let bounds = [rect.x0, rect.y0, rect.width(), rect.height()]
        .map(|length| (length * zoom).round() as i32);
    let below = if node.role() == Role::ScrollView { bounds[1] } else { visible_from };
    let children =
        node.children().iter().flat_map(|&child| convert(update, child, zoom, below)).collect();
    let Some(role) = role(node) else { return children };
    let text = |text: Option<&str>| text.unwrap_or_default().to_owned();
    vec![Element {
        id: id.0.to_string(),
        role,
        name: text(node.label().or(node.value())),
        description: text(node.description()),
        value: text(node.value()),
        checked: node.toggled().map(|toggled| toggled == Toggled::True),
        live: node.live().is_some_and(|live| live != Live::Off),
        focusable: node.supports_action(Action::Focus),
        bounds,
        visible_from,
        children,
    }]
}

/// The ARIA role, or `text` for plain text.
fn role(node: &Node) -> Option<&'static str> {
    Some(match node.role() {
        Role::Application => "application",
        Role::Button => "button",
        Role::Heading => "heading",
        Role::Image => "img",
        Role::Label => "text",
        Role::RadioButton => "radio",
        Role::RadioGroup => "radiogroup",
        Role::TextInput => "textbox",
        _ => return None,
    })
}
