use super::Strip;
use super::duel::Core;
use super::lane::Lane;
use super::march::arrival;
use super::race::{Effect, Race};
use crate::{Decision, Message, Move, Player, Rules, Teacher, message};
use serde::Serialize;

/// The figures behind a strip's verdict.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Figures {
    /// Advances that each side needs to get stuck.
    pub needs: Both,
    /// The enemy's need less the mover's.
    pub lead: i64,
    pub empty_cells: u32,
    /// Spare moves in the duel, now or on arrival, if there is one with three or more empty cells.
    pub in_hand: Option<Both>,
    /// The start of best play, if the verdict took a search.
    pub line: Vec<Move>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Both {
    pub alice: u64,
    pub bob: u64,
}

impl Both {
    fn new(first: Player, [own, enemy]: [u64; 2]) -> Both {
        match first {
            Player::Alice => Both { alice: own, bob: enemy },
            Player::Bob => Both { alice: enemy, bob: own },
        }
    }
}

impl Strip {
    pub(super) fn needs(&self, race: &Race) -> Both {
        Both::new(self.to_move, [race.needs.into(), race.enemy_needs.into()])
    }

    /// The fight that a critical position is in or marching to, and who moves first in it.
    fn fight(&self, lane: &Lane, race: &Race) -> (Core, Player) {
        if race.gap() == 0 {
            return (Core::of(lane, race), self.to_move);
        }
        let (core, mover_first) = arrival(lane, race);
        (core, self.to_move.when(mover_first))
    }

    pub(super) fn in_hand(&self, lane: &Lane, race: &Race) -> Option<Both> {
        let (core, first) = race.is_critical().then(|| self.fight(lane, race))?;
        Some(Both::new(first, core.in_hand?))
    }

    fn effect(&self, step: Move) -> Effect {
        Race::of(&self.lane()).effect(self.index_of(step.from), self.index_of(step.to))
    }

    /// What a move does to the race, in words.
    fn describe(&self, step: Move) -> Message {
        let (Move { from, to }, other) = (step, !self.to_move);
        match self.effect(step) {
            Effect { advance: true, harass: true } => message!("stones.does.both", from, to, other),
            Effect { advance: true, .. } => message!("stones.does.advance", from, to),
            Effect { harass: true, .. } => message!("stones.does.harass", from, to, other),
            Effect { .. } => message!("stones.does.quiet", from, to),
        }
    }

    fn race_reason(&self, race: &Race) -> Message {
        let (mover, other) = (self.to_move, !self.to_move);
        match race.lead() {
            0 if race.contact() => message!("stones.race.level-even", mover),
            0 => message!("stones.race.level-passed", mover),
            lead @ 1.. => message!("stones.race.ahead", mover, other, lead),
            lead => message!("stones.race.behind", mover, other, lead = -lead),
        }
    }
}

fn duel_reason(core: &Core, first: Player) -> Message {
    let winner = first.when(core.wins_duel());
    let Some([own, enemy]) = core.in_hand else {
        return message!("stones.duel.single", first, winner);
    };
    let margin = match core.threshold() {
        0 => message!("stones.duel.margin-level", first),
        more @ 1.. => message!("stones.duel.margin-more", first, more),
        fewer => message!("stones.duel.margin-fewer", first, fewer = -fewer),
    };
    message!("stones.duel.count", first, second = !first, own, enemy, margin, winner)
}

impl Teacher for Strip {
    fn reason(&self, decision: &Decision) -> (&'static str, Vec<Message>, crate::Figures) {
        if let Some(winner) = self.winner() {
            return ("over", vec![message!("stones.over", winner)], crate::Figures::None {});
        }
        let lane = self.lane();
        let race = Race::of(&lane);
        let (needs, in_hand) = (self.needs(&race), self.in_hand(&lane, &race));
        let mut thoughts = vec![message!("stones.needs", alice = needs.alice, bob = needs.bob)];
        let kind = match (race.is_critical(), race.gap(), decision.winner) {
            (false, ..) => "race",
            (_, 0, _) => "clinch",
            (_, 1, _) => "duel",
            (_, _, None) => "undecided",
            _ if self.ruling().is_none() => "search",
            _ => "march",
        };
        if kind == "race" {
            thoughts.push(self.race_reason(&race));
        } else {
            thoughts.push(message!("stones.critical"));
            if race.gap() >= 2 {
                thoughts.push(message!("stones.march", moves = race.gap() - 1));
            }
            let (core, first) = self.fight(&lane, &race);
            let line: Vec<String> = decision.line.iter().map(Move::to_string).collect();
            match (kind, decision.winner) {
                ("clinch", Some(winner)) => thoughts.push(message!("stones.clinch", winner)),
                _ => thoughts.push(duel_reason(&core, first)),
            }
            match (kind, decision.winner) {
                (_, None) => thoughts.push(message!("stones.undecided", first)),
                ("search", Some(winner)) => {
                    thoughts.push(message!("stones.search", first, winner, line = line.join(" ")));
                }
                _ => {}
            }
        }
        if let Some(step) = decision.best.filter(|_| decision.winner == Some(self.to_move)) {
            thoughts.push(message!("stones.won", mover = self.to_move, does = self.describe(step)));
        }
        let (lead, empty_cells, line) = (race.lead(), race.empty, decision.line.clone());
        (
            kind,
            thoughts,
            crate::Figures::Stones(Figures { needs, lead, empty_cells, in_hand, line }),
        )
    }

    fn reply_reason(&self, decision: &Decision, step: Move, _: Option<Move>) -> Message {
        let (mover, does) = (self.to_move, self.describe(step));
        if decision.winner != Some(mover) {
            message!("stones.reply.lost", mover, does)
        } else if Race::of(&self.lane()).is_critical() {
            message!("stones.reply.duel", mover, does)
        } else {
            message!("stones.reply.race", mover, does)
        }
    }

    fn pointer(&self, step: Move) -> Message {
        match self.effect(step) {
            Effect { advance: true, .. } => message!("stones.pointer.advance"),
            Effect { harass: true, .. } => message!("stones.pointer.harass", other = !self.to_move),
            Effect { .. } => message!("stones.pointer.quiet"),
        }
    }

    fn preview(&self, step: Move) -> Message {
        let mut next = self.clone();
        next.apply(step);
        let Both { alice, bob } = next.needs(&Race::of(&next.lane()));
        message!("stones.preview", does = self.describe(step), alice, bob)
    }
}
