//! The text that a link's fragment and a saved file both hold:
//! `v=1&game=hill&step=1&position=1+3*+5&moves=5-4`.

use crate::notation::{excerpt, number};
use crate::{Error, GameKind, Session, message, refuse};
use std::fmt::Write;

const VERSION: &str = "1";

impl Session {
    /// The session as text, or `None` if that would be longer than `limit`.
    pub fn record(&self, limit: usize) -> Option<String> {
        let (game, start) = (self.start().kind().name(), self.start().to_string());
        // The step comes before the moves, so that a link cut short is found out.
        let mut text = format!("v={VERSION}&game={game}&step={}&position=", self.step());
        text.extend(form_urlencoded::byte_serialize(start.as_bytes()));
        for (index, step) in self.line().iter().enumerate() {
            let separator = if index == 0 { "&moves=" } else { "+" };
            write!(text, "{separator}{}-{}", step.from, step.to).ok()?;
            if text.len() > limit {
                break;
            }
        }
        (text.len() <= limit).then_some(text)
    }

    /// Reads a record. Fields that it does not know belong to the page.
    pub fn from_record(text: &str) -> Result<Session, Error> {
        let fields: Vec<_> = form_urlencoded::parse(text.trim().as_bytes()).collect();
        let field = |name: &str| fields.iter().find(|field| field.0 == name).map(|field| &*field.1);
        let required = |name: &str| {
            field(name).ok_or_else(|| message!("link.missing", name = name.to_owned()))
        };
        let version = required("v")?;
        if version != VERSION {
            refuse!("link.version", version = excerpt(version));
        }
        let start = required("game")?.parse::<GameKind>()?.parse(required("position")?)?;
        let mut session = Session::with_moves(start, field("moves").unwrap_or_default())?;
        if let Some(word) = field("step") {
            let count = session.line().len();
            match number(word) {
                Some(step) if step as usize <= count => session.go_to(step as usize),
                _ => refuse!("link.step", word = excerpt(word), count),
            }
        }
        Ok(session)
    }
}
