//! The manual's links lead to files and headings that exist.

use std::{fs, path::Path};

/// The lines of a Markdown page outside its blocks of code.
fn prose(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let unfenced = text.split("\n```").step_by(2).flat_map(str::lines);
    unfenced.filter(|line| !line.starts_with("    ")).map(String::from).collect()
}

/// A heading's anchor, as GitHub makes it.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.replace(|symbol: char| !symbol.is_alphanumeric() && !"-_".contains(symbol), "")
}

#[test]
fn every_link_leads_somewhere() {
    let files = [".", "docs"].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let pages = files.map(|file| file.unwrap().path());
    let (mut links, mut broken) = (0, Vec::new());
    for page in pages.filter(|path| path.extension().is_some_and(|it| it == "md")) {
        let without_code: String = prose(&page).join("\n").split('`').step_by(2).collect();
        let targets = without_code.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for target in targets.filter(|target| !target.contains("://")) {
            let (file, section) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_section = |line: &String| line.starts_with('#') && anchor(line) == section;
            if !file.exists() || !(section.is_empty() || prose(&file).iter().any(is_section)) {
                broken.push(format!("{}: {target}", page.display()));
            }
            links += 1;
        }
    }
    assert!(links > 100 && broken.is_empty(), "of {links} links: {broken:#?}");
}
