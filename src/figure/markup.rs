//! A tree of elements as plain data, which the page turns into DOM and the SVG writer into text.

#[derive(Debug, Default)]
pub struct Node {
    pub tag: &'static str,
    /// Tells siblings apart from one drawing to the next, so that focus and hover survive.
    pub key: (&'static str, u32),
    pub attributes: Vec<(&'static str, String)>,
    /// Only for a node without children.
    pub text: String,
    pub children: Vec<Node>,
}

impl Node {
    /// An element of the class `class`, the only one of that class and `id` among its siblings.
    pub fn new(tag: &'static str, class: &'static str, id: u32) -> Node {
        Node { tag, key: (class, id), ..Node::default() }.with("class", class)
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl ToString) -> Node {
        self.attributes.push((name, value.to_string()));
        self
    }

    /// Adds an attribute without a value, if `condition` holds.
    pub fn flag(self, name: &'static str, condition: bool) -> Node {
        if condition { self.with(name, "") } else { self }
    }

    pub fn text(self, text: String) -> Node {
        Node { text, ..self }
    }

    pub fn child(mut self, child: Node) -> Node {
        self.children.push(child);
        self
    }
}
