//! A tree of elements as plain data, which the page turns into DOM and the SVG writer into text.

use std::ops::{Deref, DerefMut};

/// Boxed, since handing a pointer down a chain of calls takes far less wasm than copying the parts.
#[derive(Debug, Default)]
pub struct Node(Box<Parts>);

#[derive(Debug, Default)]
pub struct Parts {
    pub tag: &'static str,
    /// Tells siblings apart from one drawing to the next, so that focus and hover survive.
    pub key: (&'static str, u32),
    pub attributes: Vec<(&'static str, String)>,
    /// Only for a node without children.
    pub text: String,
    pub children: Vec<Node>,
}

impl Deref for Node {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl DerefMut for Node {
    fn deref_mut(&mut self) -> &mut Parts {
        &mut self.0
    }
}

// Kept out of line: each of hundreds of call sites would carry a copy into the wasm.
impl Node {
    /// An element that may stand in for any sibling of the same tag.
    #[inline(never)]
    pub fn bare(tag: &'static str) -> Node {
        Node(Box::new(Parts { tag, ..Parts::default() }))
    }

    /// An element of the class `class`, the only one of that class and `id` among its siblings.
    #[inline(never)]
    pub fn new(tag: &'static str, class: &'static str, id: u32) -> Node {
        Node(Box::new(Parts { tag, key: (class, id), ..Parts::default() })).with("class", class)
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: &str) -> Node {
        self.attributes.push((name, value.to_owned()));
        self
    }

    #[inline(never)]
    pub fn number(self, name: &'static str, value: i32) -> Node {
        self.with(name, &value.to_string())
    }

    /// Adds an attribute without a value, if `condition` holds.
    #[inline(never)]
    pub fn flag(self, name: &'static str, condition: bool) -> Node {
        if condition { self.with(name, "") } else { self }
    }

    #[inline(never)]
    pub fn text(mut self, text: &str) -> Node {
        self.text = text.to_owned();
        self
    }

    #[inline(never)]
    pub fn child(mut self, child: Node) -> Node {
        self.children.push(child);
        self
    }

    #[inline(never)]
    pub fn children(mut self, mut children: Vec<Node>) -> Node {
        self.children.append(&mut children);
        self
    }
}
