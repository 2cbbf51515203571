//! What an exercise hands in, as a field of a form.

use super::Play;
use crate::games::AnyMove;

impl Play {
    /// The position in which the exercise asks for a move, if the board is an exercise.
    pub fn question(&self) -> Option<String> {
        let (step, mut session) = (self.game.exercise?, self.session().clone());
        session.go_to(step);
        Some(session.position().to_string())
    }

    /// Trying again does not change it, since the player has by then been told whether it wins.
    pub fn first_answer(&self) -> Option<AnyMove> {
        self.game.first_answer
    }
}
