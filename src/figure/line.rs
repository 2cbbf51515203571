//! The board of a game whose pieces stand on a line of cells.

use super::markup::Node;
use super::{Board, Cells, Figure, Layout, Mark, Minimap, Overview, Picture, Scene, View, board};
use crate::games::AnyMove;
use crate::{Error, Rules, message};

fn figure(position: &(impl Picture + Rules + Clone), scene: &Scene) -> Figure {
    let mut figure = Figure::new(position, scene.numbers, &scene.view);
    for slot in figure.slots.iter_mut().filter(|slot| slot.cells.count() == 1) {
        let (cell, occupied) = (slot.cells.first, slot.piece.is_some());
        slot.movable = scene.turn && occupied && position.destinations(cell).is_ok();
        let mv = position.move_at(cell).filter(|_| !scene.ratings.is_empty());
        let rating = scene.ratings.iter().find(|rating| rating.mv.slide() == mv);
        slot.mark = mv.zip(rating).map(|(step, rating)| Mark {
            step,
            wins: rating.wins,
            moves_to_end: rating.moves_to_end,
        });
    }
    [figure.last_move, figure.arrow, figure.preview] =
        [scene.last_move, scene.advice, scene.preview].map(|mv| mv?.slide());
    figure.chosen = scene.chosen.and_then(|from| Some((from, position.destinations(from).ok()?)));
    if scene.reason {
        let mut explained = position.clone();
        figure.preview.into_iter().for_each(|mv| explained.apply(mv));
        figure.explain(&explained);
        figure.lit = scene.pointed_bracket.or_else(|| {
            let (cell, brackets) =
                (scene.pointed.filter(|_| figure.preview.is_none())?, &figure.brackets);
            let mut around =
                (0..brackets.len()).filter(|&index| brackets[index].cells.contains(cell));
            around.next().filter(|_| around.next().is_none())
        });
    }
    figure
}

impl<P: Picture + Rules + Clone> Board for P {
    fn extent(&self, spare: u32) -> Cells {
        Picture::extent(self, spare)
    }

    fn focus(&self) -> u32 {
        Picture::focus(self)
    }

    fn numbers(&self) -> Vec<u32> {
        Picture::numbers(self)
    }

    fn slots(&self, view: &View) -> Vec<Cells> {
        super::slots(self, view).into_iter().map(|stretch| stretch.cells).collect()
    }

    fn destinations(&self, from: u32) -> Result<Cells, Error> {
        Picture::destinations(self, from)
    }

    fn move_at(&self, cell: u32) -> Option<AnyMove> {
        Picture::move_at(self, cell).map(Into::into)
    }

    fn is_upright(&self) -> bool {
        self.layout() == Layout::Column
    }

    fn overview(&self, scene: &Scene) -> Option<Minimap> {
        let mut figure = Figure::new(self, &[], &scene.view);
        figure.last_move = scene.last_move.and_then(AnyMove::slide);
        let (overview, Cells { first, last }) = (Overview::new(self, &figure)?, figure.extent);
        let bars =
            |stretches: &[Cells]| stretches.iter().map(|bins| (bins.first, bins.count())).collect();
        let mut layers = vec![("window", bars(&[overview.window]))];
        layers.extend(overview.pieces.iter().map(|(piece, bins)| (piece.name(), bars(bins))));
        layers.push(("last", bars(overview.last_move.as_slice())));
        let start =
            if first == 0 { message!("board.hilltop").text(scene.lang) } else { first.to_string() };
        Some(Minimap { first, last, start, bins: Overview::BINS, layers })
    }

    fn draw(&self, scene: &Scene) -> Vec<Node> {
        let Scene { lang, cursor, just_moved, .. } = *scene;
        board::Board { figure: &figure(self, scene), lang, cursor, animate: just_moved }.nodes()
    }
}
