//! What a screen reader is told. eframe drops the accessibility tree in a browser, so the page is given a copy.

use eframe::egui::accesskit::{Action, Live, Node, NodeId, Role, Toggled, TreeUpdate};
use foldhash::HashMap;
use serde::Serialize;

use super::page;

/// A node, as the page lays it over the canvas.
#[derive(PartialEq, Serialize)]
struct Mirrored {
    id: String,
    role: &'static str,
    name: String,
    /// Its left, top, width and height, in CSS pixels.
    rect: [i32; 4],
    checked: Option<bool>,
    disabled: bool,
    focused: bool,
}

#[derive(Default)]
pub struct Reader {
    mirrored: Vec<Mirrored>,
    /// The live nodes of the last frame, with their texts.
    live: Vec<(NodeId, String)>,
    focus: Option<NodeId>,
}

impl Reader {
    /// Tells the page what has changed. egui gives the whole tree in every frame.
    pub fn follow(&mut self, tree: &TreeUpdate, zoom: f32, locale: &str) {
        let nodes = in_reading_order(tree);
        self.announce(&nodes, tree.focus);

        let mirrored: Vec<Mirrored> = nodes
            .iter()
            .filter_map(|&(id, node)| mirrored(id, node, zoom, id == tree.focus))
            .collect();
        if mirrored != self.mirrored {
            page::mirror(
                &serde_json::to_string(&mirrored).unwrap_or_default(),
                locale,
            );
            self.mirrored = mirrored;
        }
    }

    /// Says what has gained the focus, and then each live text that is new.
    fn announce(&mut self, nodes: &[(NodeId, &Node)], focus: NodeId) {
        let live: Vec<(NodeId, String)> = nodes
            .iter()
            .filter(|(_, node)| node.live() == Some(Live::Polite))
            .map(|&(id, node)| (id, name_of(node)))
            .collect();

        let mut sentences = Vec::new();
        if self.focus != Some(focus) {
            sentences.extend(
                nodes
                    .iter()
                    .find(|&&(id, _)| id == focus)
                    .map(|(_, node)| name_of(node)),
            );
        }
        let news = live.iter().filter(|&said| !self.live.contains(said));
        sentences.extend(news.map(|(_, text)| text.clone()));

        sentences.dedup();
        for sentence in sentences.iter().filter(|sentence| !sentence.is_empty()) {
            page::announce(sentence);
        }
        self.live = live;
        self.focus = Some(focus);
    }
}

/// The nodes from first to last. While a dialog is open, those of the screen beneath are left out.
fn in_reading_order(tree: &TreeUpdate) -> Vec<(NodeId, &Node)> {
    let by_id: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let has_dialog = tree
        .nodes
        .iter()
        .any(|(_, node)| node.role() == Role::Dialog);

    let mut ordered = Vec::new();
    let mut waiting: Vec<NodeId> = tree.tree.iter().map(|tree| tree.root).collect();
    while let Some(id) = waiting.pop() {
        let Some(&node) = by_id.get(&id) else {
            continue;
        };
        let is_covered = has_dialog && node.role() == Role::Group;
        if !is_covered {
            ordered.push((id, node));
            waiting.extend(node.children().iter().rev());
        }
    }
    ordered
}

fn name_of(node: &Node) -> String {
    let text = match (node.label(), node.role()) {
        (Some(label), _) => Some(label),
        (None, Role::Label) => node.value(),
        (None, _) => None,
    };
    text.unwrap_or_default().to_owned()
}

fn mirrored(id: NodeId, node: &Node, zoom: f32, focused: bool) -> Option<Mirrored> {
    let role = match node.role() {
        Role::CheckBox => "checkbox",
        Role::RadioButton => "radio",
        Role::TextInput | Role::MultilineTextInput | Role::PasswordInput => "textbox",
        Role::Heading => "heading",
        Role::Image => "img",
        Role::Label | Role::ProgressIndicator => "paragraph",
        _ if node.supports_action(Action::Click) || node.role() == Role::Button => "button",
        _ => return None,
    };
    let name = Some(name_of(node)).filter(|name| !name.is_empty())?;
    let bounds = node.bounds()?;

    Some(Mirrored {
        id: id.0.to_string(),
        role,
        name,
        rect: [bounds.x0, bounds.y0, bounds.width(), bounds.height()]
            .map(|points| (points as f32 * zoom).round() as i32),
        checked: node.toggled().map(|toggled| toggled == Toggled::True),
        disabled: node.is_disabled(),
        focused,
    })
}
