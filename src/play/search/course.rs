//! The course "How a computer plays", gathered from the games that its lessons are taught on.

use crate::ai::course::Lesson;
use crate::play::{Catalog, GameKind};

#[derive(Clone, Copy)]
pub struct CourseLesson {
    pub kind: &'static GameKind,
    pub lesson: &'static Lesson,
}

/// The lessons in their order.
pub fn course(catalog: Catalog) -> Vec<CourseLesson> {
    let mut lessons = Vec::new();
    for kind in catalog.iter() {
        if let Some(board_game) = kind.board_game {
            lessons.extend(board_game.course().iter().map(|lesson| CourseLesson { kind, lesson }));
        }
    }
    lessons.sort_by_key(|each| each.lesson.number);
    lessons
}
