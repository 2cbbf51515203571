//! What the set-ups of all games of piles share.

use super::picture::pile_of;
use super::{MAX_PILES, PileGame, Piles};
use crate::games::Variant;
use crate::games::setup::{Form, Setup, Tool};
use crate::{Error, Message, Player, Random, key, refuse};

pub(crate) const TOOLS: &[Tool] = &[
    Tool { name: "more", label: key!("setup.tool.more"), help: key!("setup.help.more") },
    Tool { name: "fewer", label: key!("setup.tool.fewer"), help: key!("setup.help.fewer") },
    Tool { name: "insert", label: key!("setup.tool.new-pile"), help: key!("setup.help.new-pile") },
    Tool { name: "delete", label: key!("setup.tool.cut-pile"), help: key!("setup.help.cut-pile") },
];

/// The part of [`Setup`] that is a game's own.
pub(crate) trait Starts: PileGame {
    const FORM: Form;

    fn presets() -> Result<Vec<(Message, Piles<Self>)>, Error>;

    fn scattered(random: &mut Random) -> Result<Piles<Self>, Error>;
}

impl<G: PileGame> Piles<G> {
    /// `count` piles of `least` to `most` pieces each, with Alice to move.
    pub fn drawn(count: u32, least: u32, most: u32, random: &mut Random) -> Result<Self, Error> {
        let sizes = (0..count).map(|_| random.between(least, most));
        Piles::new(sizes.collect(), Player::Alice)
    }
}

impl<G: Starts> Setup for Piles<G>
where
    Self: Variant,
{
    const FORM: Form = G::FORM;

    fn presets() -> Result<Vec<(Message, Self)>, Error> {
        G::presets()
    }

    fn scattered(random: &mut Random) -> Result<Self, Error> {
        G::scattered(random)
    }

    /// `n` piles, of which the largest holds `k`.
    fn sized(n: u32, k: u32, random: &mut Random) -> Result<Self, Error> {
        if n as usize > MAX_PILES {
            refuse!("limit.piles", limit = MAX_PILES);
        } else if n == 0 || k == 0 {
            refuse!("setup.piles.none");
        }
        let mut sizes = Self::drawn(n, 1, k, random)?.row.sizes;
        sizes[random.between(0, n - 1) as usize] = k;
        Piles::new(sizes, Player::Alice)
    }

    fn size(&self) -> (u32, u32) {
        (self.row.len(), self.row.sizes.iter().copied().max().unwrap_or(0))
    }

    fn edited(&self, tool: &str, cell: u32) -> Result<Self, Error> {
        let (pile, mut sizes) = (pile_of(cell), self.row.sizes.clone());
        let Some(index) = (pile as usize).checked_sub(1).filter(|&index| index < sizes.len())
        else {
            refuse!("move.no-pile", pile = G::KIND.name(pile), last = sizes.len())
        };
        match tool {
            "more" => sizes[index] += 1,
            "fewer" if sizes[index] == 0 => refuse!("move.empty-pile", pile = G::KIND.name(pile)),
            "fewer" => sizes[index] -= 1,
            "insert" => sizes.insert(index + 1, 1),
            "delete" if sizes.len() == 1 => refuse!("setup.piles.last", pile = G::KIND.name(pile)),
            "delete" => _ = sizes.remove(index),
            _ => refuse!("setup.wrong-tool"),
        }
        Piles::new(sizes, self.row.to_move)
    }

    fn with_mover(mut self, player: Player) -> Self {
        self.row.to_move = player;
        self
    }
}
