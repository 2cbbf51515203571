//! The strip as it is seen, and what a click on it means.

use super::{Coins, MAX_CELL};
use crate::figure::drawing::{Drawing, Spot};
use crate::figure::folds::{self, Run};
use crate::figure::ink::*;
use crate::figure::rows::Rows;
use crate::figure::{Board, Cells, Minimap, Scene, View};
use crate::games::AnyMove;
use crate::games::piles::picture::coin;
use crate::{Error, Move, Rules, message};

const COIN: &str = "coin";

impl Coins {
    fn runs(&self) -> impl Iterator<Item = Run> {
        self.cells.iter().map(|&cell| Run { cells: Cells::one(cell), piece: Some(COIN) })
    }

    #[inline(never)]
    fn folded(&self, view: &View) -> Vec<Run> {
        folds::slots(&mut self.runs(), view)
    }
}

impl Board for Coins {
    fn extent(&self, spare: u32) -> Cells {
        Cells { first: 1, last: MAX_CELL.min(self.last() + spare) }
    }

    fn slots(&self, view: &View) -> Vec<Cells> {
        self.folded(view).iter().map(|slot| slot.cells).collect()
    }

    fn destinations(&self, from: u32) -> Result<Cells, Error> {
        self.check(Move { from, to: from.saturating_sub(1) })?;
        Ok(Cells { first: self.blocker(self.rank(from)) + 1, last: from - 1 })
    }

    fn move_at(&self, to: u32) -> Option<AnyMove> {
        let mv = Move { from: *self.cells.get(self.rank(to))?, to };
        self.check(mv).is_ok().then_some(mv.into())
    }

    fn overview(&self, scene: &Scene) -> Option<Minimap> {
        let window = folds::window(&self.folded(&scene.view));
        let reached = scene.last_move.map(|mv| self.cells_of(mv)[1]);
        Minimap::new(&mut self.runs(), scene.view.extent, window, reached)
    }

    fn picture(&self, scene: &Scene) -> Drawing {
        let slots = self.folded(&scene.view);
        let least = folds::least_width(&slots, &scene.view, scene.room.small());
        let rows = Rows::fit(scene.room, slots.len() as i32, least, 0, &|size| size + 4);
        let mut drawing = Drawing::new(rows.width, rows.height, scene);
        for (index, &slot) in slots.iter().enumerate() {
            let middle = rows.top(index).by(0, rows.size / 2);
            let contents = slot.piece.map_or(message!("board.empty"), |_| message!("coins.coin"));
            let said = [message!("board.cell", cell = slot.cells.first), contents];
            let area = middle.spread(rows.cell, rows.size);
            let mut spot = Spot::on_line(self, scene, slot, area, middle, said);
            spot.ground.push(circle(middle, rows.size / 3, "#8884"));
            spot.ground.extend(slot.piece.map(|_| coin(middle, rows.size - 2, false)));
            drawing.spots.push(spot);
        }
        drawing
    }
}
