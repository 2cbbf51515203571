//! From a position to things to draw. Nothing here knows the DOM.

#[doc(hidden)]
pub mod board;
mod line;
#[doc(hidden)]
pub mod markup;
mod overview;
mod scene;
mod slots;
#[cfg(feature = "full")]
#[doc(hidden)]
pub mod svg;

pub use overview::Overview;
#[doc(hidden)]
pub use scene::{Board, Minimap, Rating, Room, Scene};
pub use slots::{View, slots};

use crate::{Error, Message, Move, Player, message};

/// How a game looks, and what a click on it means.
pub trait Picture {
    fn layout(&self) -> Layout;

    /// The cells to draw, with `spare` more if the board has no fixed end.
    fn extent(&self, spare: u32) -> Cells;

    /// The occupied stretches, in rising order.
    fn pieces(&self) -> Box<dyn Iterator<Item = Stretch> + '_>;

    /// The number that the piece on each cell gets at the start of a game, if pieces have numbers.
    fn numbers(&self) -> Vec<u32> {
        Vec::new()
    }

    /// Where the piece on `from` can go, or why it cannot move.
    fn destinations(&self, from: u32) -> Result<Cells, Error>;

    /// The one legal move that a cell stands for: the move that ends there or starts there.
    fn move_at(&self, cell: u32) -> Option<Move>;

    /// Where to look first on a long board.
    fn focus(&self) -> u32;

    /// The parts of the reason that touch `window`.
    fn brackets(&self, window: Cells) -> Vec<Bracket>;

    /// What the brackets add up to.
    fn total(&self) -> Option<Total>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Column,
    Row,
}

/// Cells from `first` to `last`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells {
    pub first: u32,
    pub last: u32,
}

impl Cells {
    pub fn one(cell: u32) -> Cells {
        Cells { first: cell, last: cell }
    }

    pub fn around(cell: u32, reach: u32) -> Cells {
        Cells { first: cell.saturating_sub(reach), last: cell.saturating_add(reach) }
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }

    pub fn contains(self, cell: u32) -> bool {
        self.first <= cell && cell <= self.last
    }

    pub fn meets(self, other: Cells) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Person,
    King,
    White,
    Black,
}

impl Piece {
    pub fn name(self) -> &'static str {
        match self {
            Piece::Person => "person",
            Piece::King => "king",
            Piece::White => "white",
            Piece::Black => "black",
        }
    }

    fn describe(self, number: u32) -> Message {
        match self {
            Piece::Person => message!("board.person"),
            Piece::King => message!("board.king"),
            Piece::White => message!("board.white", number, owner = Player::Alice),
            Piece::Black => message!("board.black", number, owner = Player::Bob),
        }
    }
}

/// Cells with the same contents. As a slot of a figure it is one cell, or else a fold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub cells: Cells,
    pub piece: Option<Piece>,
}

/// One figure of the reason, drawn along the cells that it is about.
#[derive(Clone, Debug)]
pub struct Bracket {
    pub cells: Cells,
    /// The empty cells among these are the ones that it counts.
    pub counted: Option<Cells>,
    /// Brackets that overlap are in different lanes.
    pub lane: u32,
    pub label: Message,
    pub bits: Option<Bits>,
}

#[derive(Clone, Debug)]
pub struct Total {
    pub label: Message,
    pub bits: Bits,
}

/// A number to write in binary.
#[derive(Clone, Copy, Debug)]
pub struct Bits {
    pub value: u32,
    pub width: u32,
    /// The value of the bit that a winning move repairs, or 0.
    pub marked: u32,
}

impl Bits {
    /// The digits before the marked one, the marked one, and those after it.
    pub fn digits(self) -> [String; 3] {
        let mut parts = [const { String::new() }; 3];
        for bit in (0..self.width).rev().map(|place| 1 << place) {
            let part = usize::from(bit <= self.marked) + usize::from(bit < self.marked);
            parts[part].push(if self.value & bit == 0 { '0' } else { '1' });
        }
        parts
    }
}

/// What a move would do for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub step: Move,
    pub wins: bool,
    /// Counting this move.
    pub moves_to_end: Option<u64>,
}

/// All that is drawn of one position.
#[derive(Clone, Debug)]
pub struct Figure {
    pub layout: Layout,
    /// The whole board, of which `slots` may be a window.
    pub extent: Cells,
    pub slots: Vec<Slot>,
    pub brackets: Vec<Bracket>,
    pub total: Option<Total>,
    pub last_move: Option<Move>,
    /// A move that is advised.
    pub arrow: Option<Move>,
    /// A move that is being considered.
    pub preview: Option<Move>,
    /// The piece picked up, and where it can go.
    pub chosen: Option<(u32, Cells)>,
    /// The bracket being pointed at, by index.
    pub lit: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub cells: Cells,
    pub piece: Option<Piece>,
    /// The number on the piece, or 0.
    pub number: u32,
    /// Whether a click here starts a move.
    pub movable: bool,
    pub mark: Option<Mark>,
}

impl Slot {
    /// What a fold holds.
    fn summary(&self) -> Message {
        let count = self.cells.count();
        match self.piece {
            Some(Piece::White) => message!("board.fold.white", count),
            Some(Piece::Black) => message!("board.fold.black", count),
            Some(_) => message!("board.fold.people", count),
            None => message!("board.fold.empty", count),
        }
    }
}

impl Figure {
    /// The board alone. `numbers` are by cell, as from [`Picture::numbers`].
    pub fn new(position: &dyn Picture, numbers: &[u32], view: &View) -> Figure {
        let slot = |Stretch { cells, piece }| Slot {
            cells,
            piece,
            number: numbers.get(cells.first as usize).copied().unwrap_or(0),
            movable: false,
            mark: None,
        };
        Figure {
            layout: position.layout(),
            extent: view.extent,
            slots: slots(position, view).into_iter().map(slot).collect(),
            brackets: Vec::new(),
            total: None,
            last_move: None,
            arrow: None,
            preview: None,
            chosen: None,
            lit: None,
        }
    }

    /// The cells that the slots cover.
    pub fn window(&self) -> Cells {
        Cells {
            first: self.slots[0].cells.first,
            last: self.slots[self.slots.len() - 1].cells.last,
        }
    }

    /// Draws the reason for `position` along the board.
    pub fn explain(&mut self, position: &dyn Picture) {
        self.brackets = position.brackets(self.window());
        self.total = position.total();
    }

    /// The index of the slot that holds a cell, or of the nearest.
    pub fn slot_of(&self, cell: u32) -> usize {
        self.slots.partition_point(|slot| slot.cells.last < cell).min(self.slots.len() - 1)
    }
}
