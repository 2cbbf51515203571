//! What the table looks like just now.

use super::Table;
use crate::figure::board::Board;
use crate::figure::markup::Node;
use crate::figure::{Cells, Figure, View};
use crate::{Lang, Move};

impl Table {
    fn arrow(&self) -> Option<Move> {
        self.best().filter(|_| self.show.arrow)
    }

    /// The view, with the cells unfolded that something points at.
    pub(super) fn sight(&self) -> View {
        let mut view = self.view.clone();
        let wins = self.study.marks.iter().filter(|_| self.show.marks).flat_map(|marks| &marks.1);
        for step in wins.copied().chain(self.session.last_move()).chain(self.arrow()) {
            view.open.extend([step.from, step.to].map(Cells::one));
        }
        view
    }

    /// The move that a click on the cell pointed at would make.
    pub fn preview(&self) -> Option<Move> {
        let cell = self.pointed.filter(|_| self.show.turn)?;
        let step = self.position().move_at(cell)?;
        (step.from == cell || Some(step.from) == self.chosen).then_some(step)
    }

    pub fn figure(&self) -> Figure {
        let position = self.position();
        let mut figure = Figure::new(position, self.session.numbers(), &self.sight());
        let marks =
            self.study.marks.as_ref().filter(|_| self.show.marks).map_or(&[][..], |marks| &marks.0);
        for slot in figure.slots.iter_mut().filter(|slot| slot.cells.count() == 1) {
            let (cell, occupied) = (slot.cells.first, slot.piece.is_some());
            slot.movable = self.show.turn && occupied && position.destinations(cell).is_ok();
            let step = position.move_at(cell).filter(|_| !marks.is_empty());
            slot.mark = marks.iter().find(|mark| Some(mark.step) == step).copied();
        }
        figure.last_move = self.session.last_move();
        figure.arrow = self.arrow();
        figure.preview = self.preview();
        figure.chosen =
            self.chosen.and_then(|from| Some((from, position.destinations(from).ok()?)));
        if self.show.reason {
            match figure.preview {
                Some(step) => figure.explain(&*position.after(step)),
                None => figure.explain(position),
            }
            figure.lit = self.pointed_bracket.or_else(|| {
                let (cell, brackets) =
                    (self.pointed.filter(|_| figure.preview.is_none())?, &figure.brackets);
                let mut around =
                    (0..brackets.len()).filter(|&index| brackets[index].cells.contains(cell));
                around.next().filter(|_| around.next().is_none())
            });
        }
        figure
    }

    pub fn nodes(&self, figure: &Figure, lang: Lang) -> Vec<Node> {
        Board { figure, lang, cursor: self.cursor, animate: self.just_moved }.nodes()
    }
}
