//! A course site's unpacked download, sorted into one piece of work for each student.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use super::work::{Part, Work, is_clutter};
use crate::error::{Result, bail};
use crate::prose::printable;

/// Canvas's numbers have at least this many digits, which a student's own `bot_1_2_final.py` has not.
const FEWEST_CANVAS_DIGITS: usize = 3;

pub struct Student {
    pub name: String,
    pub(super) work: Work,
}

/// What the name of a downloaded file or folder says.
#[derive(Debug, PartialEq)]
struct Label {
    student: String,
    /// The course site's own name for the student, which tells two of one name apart.
    id: String,
    /// The name under which the student handed the file in.
    file_name: String,
}

/// The students, in the order of their names.
pub fn read_class(folder: &Path) -> Result<Vec<Student>> {
    let entries = std::path::absolute(folder).and_then(fs::read_dir);
    let mut entries = match entries.and_then(Iterator::collect::<io::Result<Vec<_>>>) {
        Ok(entries) => entries,
        Err(error) => bail!(
            "cannot read the class in {}: {error}. Unpack the download, and give its folder.",
            folder.display()
        ),
    };
    entries.retain(|entry| !is_clutter(&entry.file_name()));
    // Of two attempts, the later has the greater name, and so is copied over the earlier.
    entries.sort_by_key(fs::DirEntry::file_name);

    let mut works: BTreeMap<(String, String), Work> = BTreeMap::new();
    for entry in entries {
        let path = entry.path();
        let label = Label::read(&entry.file_name().to_string_lossy(), path.is_dir());
        let work = works.entry((label.student, label.id)).or_default();
        work.parts.push(Part { path, file_name: label.file_name.into() });
    }
    if works.is_empty() {
        bail!("{} is empty. Put a file or a folder there for each student.", folder.display());
    }

    let mut students = Vec::new();
    for ((name, id), work) in &works {
        let has_namesake = works.keys().any(|(other, other_id)| other == name && other_id != id);
        let name = if has_namesake && !id.is_empty() { &format!("{name} ({id})") } else { name };
        students.push(Student { name: printable(name).into_owned(), work: work.clone() });
    }
    students.sort_by_key(|student| student.name.to_lowercase());
    Ok(students)
}

impl Label {
    fn read(name: &str, is_folder: bool) -> Self {
        let from_site = Self::moodle(name).or(Self::blackboard(name)).or(Self::canvas(name));
        let mut label = from_site.unwrap_or_else(|| {
            let student = match name.rsplit_once('.') {
                Some((stem, _)) if !is_folder => stem,
                _ => name,
            };
            Self { student: student.to_owned(), id: String::new(), file_name: name.to_owned() }
        });
        // What is left of a name can be empty or hidden, as `..` is. The whole name is always safe.
        if label.file_name.is_empty() || label.file_name.starts_with('.') {
            label.file_name = name.to_owned();
        }
        label
    }

    /// `Ann Lee_1027_assignsubmission_file_bot.py`, or a folder that ends at `file_`.
    fn moodle(name: &str) -> Option<Self> {
        let (student_and_id, rest) = name.split_once("_assignsubmission_")?;
        let (student, id) = student_and_id.rsplit_once('_')?;
        let (_kind, file_name) = rest.split_once('_').unwrap_or_default();
        Some(Self { student: student.into(), id: id.into(), file_name: file_name.into() })
    }

    /// `Homework 3_alee_attempt_2026-12-01-09-30-00_bot.py`, or a receipt that ends at the time.
    fn blackboard(name: &str) -> Option<Self> {
        let (assignment_and_student, rest) = name.split_once("_attempt_20")?;
        let (_assignment, student) = assignment_and_student.rsplit_once('_')?;
        let (_time, file_name) = rest.split_once('_').unwrap_or_default();
        let id = assignment_and_student.into();
        Some(Self { student: student.into(), id, file_name: file_name.into() })
    }

    /// `leeann_LATE_1027_55012_bot-1.py`, where `LATE` may be missing, and `-1` marks a second upload.
    fn canvas(name: &str) -> Option<Self> {
        let is_id = |word: &str| word.len() >= FEWEST_CANVAS_DIGITS && is_number(word);
        let words: Vec<&str> = name.split('_').collect();
        let id_index = words.windows(3).position(|next| is_id(next[0]) && is_id(next[1]))?;
        let student = match &words[..id_index] {
            [] => return None,
            [student @ .., "LATE" | "late"] if !student.is_empty() => student.join("_"),
            student => student.join("_"),
        };

        let mut file_name = words[id_index + 2..].join("_");
        if let Some((stem, extension)) = file_name.rsplit_once('.')
            && let Some((original, upload)) = stem.rsplit_once('-')
            && is_number(upload)
        {
            file_name = format!("{original}.{extension}");
        }
        Some(Self { student, id: words[id_index].into(), file_name })
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_course_sites_name_gives_the_student_and_the_name_that_they_gave_the_file() {
        for (name, student, file_name) in [
            ("Ann Lee_1027_assignsubmission_file_my_bot.py", "Ann Lee", "my_bot.py"),
            ("leeann_1027_55012_Board-1.java", "leeann", "Board.java"),
            ("leeann_LATE_1027_55012_my_bot.py", "leeann", "my_bot.py"),
            ("Week_3_alee_attempt_2026-12-01-09-30-00_bot.py", "alee", "bot.py"),
            ("team_1_2_final.PY", "team_1_2_final", "team_1_2_final.PY"),
            ("a_1_assignsubmission_file_..", "a", "a_1_assignsubmission_file_.."),
        ] {
            let label = Label::read(name, false);
            assert_eq!((label.student.as_str(), label.file_name.as_str()), (student, file_name));
        }
        assert_eq!(Label::read("A. Lee", true).student, "A. Lee");
    }
}
