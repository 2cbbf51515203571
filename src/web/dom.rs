//! Makes the DOM match a tree of nodes, touching only what changed.

use crate::figure::markup::Node;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

/// An element, and the node that it was last drawn from.
pub struct Drawn {
    element: Element,
    node: Node,
    children: Vec<Drawn>,
}

impl Drawn {
    /// Takes over an element, and empties it.
    pub fn root(element: Element) -> Drawn {
        element.set_text_content(None);
        Drawn { element, node: Node::default(), children: Vec::new() }
    }

    /// Elements are never moved, which would blur them: one that is out of order is made again.
    pub fn set_children(&mut self, nodes: Vec<Node>) -> Result<(), JsValue> {
        // Backwards, so that the next one to compare is on top.
        let mut old = std::mem::take(&mut self.children);
        old.reverse();
        for mut node in nodes {
            let same = |child: &Drawn| child.node.key == node.key && child.node.tag == node.tag;
            let kept = old.iter().rposition(same).and_then(|index| {
                old.drain(index + 1..).for_each(|passed| passed.element.remove());
                old.pop()
            });
            let is_new = kept.is_none();
            let mut child = match kept {
                Some(child) => child,
                None => self.create(node.tag)?,
            };
            child.set_children(std::mem::take(&mut node.children))?;
            child.update(node)?;
            // Only when it is complete, since every change inside the page costs style work.
            if is_new {
                let next = old.last().map(|next| next.element.as_ref());
                self.element.insert_before(&child.element, next)?;
            }
            self.children.push(child);
        }
        old.iter().for_each(|child| child.element.remove());
        Ok(())
    }

    fn create(&self, tag: &str) -> Result<Drawn, JsValue> {
        let space = match tag {
            "div" | "button" | "span" => "http://www.w3.org/1999/xhtml",
            _ => "http://www.w3.org/2000/svg",
        };
        let document = self.element.owner_document().ok_or(JsValue::NULL)?;
        let element = document.create_element_ns(Some(space), tag)?;
        Ok(Drawn { element, node: Node::default(), children: Vec::new() })
    }

    fn update(&mut self, node: Node) -> Result<(), JsValue> {
        for (name, _) in &self.node.attributes {
            if node.attributes.iter().all(|attribute| attribute.0 != *name) {
                self.element.remove_attribute(name)?;
            }
        }
        for (name, value) in
            node.attributes.iter().filter(|new| !self.node.attributes.contains(new))
        {
            match *name {
                // A strict Content Security Policy refuses the attribute but allows the property.
                "style" => self.element.unchecked_ref::<HtmlElement>().style().set_css_text(value),
                _ => self.element.set_attribute(name, value)?,
            }
        }
        if node.text != self.node.text {
            self.element.set_text_content(Some(&node.text));
        }
        self.node = node;
        Ok(())
    }
}
