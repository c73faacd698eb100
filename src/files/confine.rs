//! Keeps the names that a file gives inside the folder that it may use.

use std::path::{Component, Path, PathBuf};

use super::Files;

/// The path without `.`, and with `..` only at its start.
pub fn normalised(path: &Path) -> PathBuf {
    let mut parts: Vec<Component<'_>> = Vec::new();
    for part in path.components() {
        match (part, parts.last()) {
            (Component::CurDir, _) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.into_iter().collect()
}

/// The place that `written` names from `folder`, with either kind of slash; none if that is outside `root`, whether by
/// `..`, from the top or through a link. The place need not exist.
pub fn confine(files: &dyn Files, root: &Path, folder: &Path, written: &str) -> Option<PathBuf> {
    let relative = normalised(Path::new(&written.trim().replace('\\', "/")));
    let is_relative = relative.components().all(|part| matches!(part, Component::Normal(_) | Component::ParentDir));
    let (root, start) = (files.real(root).ok()?, files.real(folder).ok()?);
    // The name is judged before anything is looked at, so that no answer tells what exists outside.
    let mut by_name = start;
    for part in relative.components() {
        if part == Component::ParentDir {
            by_name.pop();
        } else {
            by_name.push(part);
        }
    }
    let nearest = || by_name.ancestors().find_map(|place| files.real(place).ok());
    (is_relative && by_name.starts_with(&root) && nearest()?.starts_with(&root)).then(|| folder.join(relative))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Memory;

    #[test]
    fn a_name_may_climb_only_inside_its_root() {
        let files = Memory::from_iter([("pack/herbs/a.yaml", ""), ("secret.svg", "")]);
        let place = |written: &str| confine(&files, "pack".as_ref(), "pack/herbs".as_ref(), written);
        assert_eq!(place("..\\art\\new.png"), Some("pack/herbs/../art/new.png".into()));
        assert_eq!(place("./x/../b.png"), Some("pack/herbs/b.png".into()));
        for outside in ["../../secret.svg", "x/../../../secret.svg", "/secret.svg", "../../absent"] {
            assert_eq!(place(outside), None, "{outside}");
        }
    }
}
