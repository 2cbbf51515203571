use super::Strip;
use super::race::Race;
use super::reasons::Both;
use crate::figure::{Bracket, Cells, Layout, Picture, Piece, Stretch, Total};
use crate::{Error, Move, Player, message};

impl Strip {
    /// The cells of Alice's rearmost stone and of Bob's.
    fn rears(&self, race: &Race) -> [u32; 2] {
        let [own, enemy] = [race.rear, race.enemy_rear].map(|index| self.cell_of(index));
        if self.to_move == Player::Alice { [own, enemy] } else { [enemy, own] }
    }
}

impl Picture for Strip {
    fn layout(&self) -> Layout {
        Layout::Row
    }

    fn extent(&self, _: u32) -> Cells {
        Cells { first: 1, last: self.length() }
    }

    fn pieces(&self) -> Box<dyn Iterator<Item = Stretch> + '_> {
        Box::new(self.runs.iter().enumerate().filter_map(|(index, run)| {
            let piece = Some(if run.owner? == Player::Alice { Piece::White } else { Piece::Black });
            Some(Stretch { cells: Cells { first: self.first_of(index), last: run.last }, piece })
        }))
    }

    fn numbers(&self) -> Vec<u32> {
        let is_black = |stretch: &(Option<Player>, u32)| stretch.0 == Some(Player::Bob);
        let mut black: u32 = self.stretches().filter(is_black).map(|run| run.1).sum();
        let mut white = 1;
        let mut numbers = Vec::with_capacity(self.length() as usize + 1);
        numbers.push(0);
        for (owner, length) in self.stretches() {
            match owner {
                Some(Player::Alice) => {
                    numbers.extend(white..white + length);
                    white += length;
                }
                Some(Player::Bob) => {
                    black -= length;
                    numbers.extend((black + 1..black + length + 1).rev());
                }
                None => numbers.resize(numbers.len() + length as usize, 0),
            }
        }
        numbers
    }

    fn destinations(&self, from: u32) -> Result<Cells, Error> {
        Ok(Cells::one(self.move_from(from)?.to))
    }

    fn move_at(&self, from: u32) -> Option<Move> {
        (self.owner(from)? == self.to_move).then(|| self.move_from(from).ok())?
    }

    fn focus(&self) -> u32 {
        self.cell_of(Race::of(&self.lane()).rear)
    }

    fn brackets(&self, window: Cells) -> Vec<Bracket> {
        let lane = self.lane();
        let race = Race::of(&lane);
        let ([white, black], Both { alice, bob }) = (self.rears(&race), self.needs(&race));
        let mut rows = vec![
            (white, self.length(), message!("stones.bracket.alice", alice)),
            (1, black, message!("stones.bracket.bob", bob)),
        ];
        if let Some(Both { alice, bob }) = self.in_hand(&lane, &race).filter(|_| race.gap() <= 1) {
            rows.push((white, black, message!("stones.bracket.in-hand", alice, bob)));
        }
        let bracket = |((first, last, label), lane)| {
            let cells = Cells { first, last };
            cells.meets(window).then_some(Bracket {
                cells,
                counted: Some(cells),
                lane,
                label,
                bits: None,
            })
        };
        rows.into_iter().zip(0..).filter_map(bracket).collect()
    }

    fn total(&self) -> Option<Total> {
        None
    }
}
