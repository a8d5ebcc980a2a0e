//! One lesson of the course, a step at a time. Each step has a task, which is checked.

mod exercise;
mod moves;
mod screen;
mod view;

pub use screen::LessonScreen;
