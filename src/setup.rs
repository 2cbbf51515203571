//! Making a start: presets, random starts and edits. Every step gives a legal position or an error.

use crate::hill::Hill;
use crate::notation::{excerpt, number};
use crate::stones::Strip;
use crate::{Error, Game, GameKind, Message, Options, Player, Random, analyse, message};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// What a game offers for setting it up.
pub(crate) trait Setup: Game + FromStr<Err = Error> {
    fn presets() -> Result<Vec<(Message, Self)>, Error>;

    /// A small position with Alice to move.
    fn scattered(random: &mut Random) -> Result<Self, Error>;

    /// A start with the judge's N and K.
    fn sized(n: u32, k: u32, random: &mut Random) -> Result<Self, Error>;

    /// The judge's N and K for this position.
    fn size(&self) -> (u32, u32);

    fn edited(&self, tool: Tool, cell: u32) -> Result<Self, Error>;

    fn with_mover(self, player: Player) -> Self;
}

/// What a click on a cell does. A piece's tool also takes that piece away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    Person,
    King,
    White,
    Black,
    Insert,
    Delete,
}

/// One step of setting up. N and K are as they were typed.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Change {
    Notation(String),
    Random { seed: u32 },
    Size { n: String, k: String, seed: u32 },
    Edit { tool: Tool, cell: u32 },
    Mover { bob: bool },
}

/// A start in the making.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    pub position: String,
    pub n: u32,
    pub k: u32,
    pub bob_starts: bool,
}

/// Named starts, in their normal spelling.
pub fn presets(kind: GameKind) -> Result<Vec<(Message, String)>, Error> {
    fn spelt<G: Setup>() -> Result<Vec<(Message, String)>, Error> {
        Ok(G::presets()?.into_iter().map(|(name, start)| (name, start.to_string())).collect())
    }
    match kind {
        GameKind::Hill => spelt::<Hill>(),
        GameKind::Stones => spelt::<Strip>(),
    }
}

/// What `change` makes of `position`.
pub fn revise(kind: GameKind, position: &str, change: &Change) -> Result<Draft, Error> {
    match kind {
        GameKind::Hill => revised::<Hill>(position.parse()?, change),
        GameKind::Stones => revised::<Strip>(position.parse()?, change),
    }
}

fn revised<G: Setup>(old: G, change: &Change) -> Result<Draft, Error> {
    let new = match *change {
        Change::Notation(ref text) => text.parse()?,
        Change::Random { seed } => winnable(old.to_move(), &mut Random::new(seed.into()))?,
        Change::Size { ref n, ref k, seed } => {
            let (n, k) = (typed("N", n)?, typed("K", k)?);
            G::sized(n, k, &mut Random::new(seed.into()))?.with_mover(old.to_move())
        }
        Change::Edit { tool, cell } => old.edited(tool, cell)?,
        Change::Mover { bob } => old.with_mover(Player::Bob.when(bob)),
    };
    let (n, k) = new.size();
    Ok(Draft { position: new.to_string(), n, k, bob_starts: new.to_move() == Player::Bob })
}

fn typed(name: &str, text: &str) -> Result<u32, Error> {
    // "1,000,000" is how the page itself writes numbers, but "1,5" is not fifteen.
    let groups: Vec<&str> = text.trim().split([',', '，', ' ']).collect();
    let grouped = groups[1..].iter().all(|group| group.chars().count() == 3);
    let refusal = || message!("setup.number", name = name.to_owned(), word = excerpt(text)).into();
    number(&groups.concat()).filter(|_| grouped).ok_or_else(refusal)
}

/// A start that `mover` can win, but not within a move or two.
fn winnable<G: Setup>(mover: Player, random: &mut Random) -> Result<G, Error> {
    const SHORTEST: u64 = 5;
    loop {
        let start = G::scattered(random)?.with_mover(mover);
        let analysis = analyse(&start, Options::default());
        let lasts = analysis.moves_to_end.is_none_or(|moves| moves >= SHORTEST);
        if analysis.winner == mover && lasts {
            return Ok(start);
        }
    }
}
