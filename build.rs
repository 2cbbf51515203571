//! Compiles every file in `locales/` into a table, so that adding a language is adding a file.

use serde_json::Value;
use std::{env, error::Error, fmt::Write, fs, path::Path};

/// Wording that the embedded script never shows.
const FULL_ONLY: [&str; 6] = ["check.", "cli.", "judge.", "lesson.", "page.", "setup."];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let full = env::var_os("CARGO_FEATURE_FULL").is_some();
    let mut catalogues: Vec<(String, Value)> = Vec::new();
    for entry in fs::read_dir("locales")? {
        let path = entry?.path();
        if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json")) {
            let catalogue: Value = serde_json::from_str(&fs::read_to_string(&path)?)?;
            catalogues.push((tag.to_owned(), catalogue));
        }
    }
    catalogues.sort_by_key(|(tag, _)| (tag != "en", tag.clone()));

    let english = catalogues[0].1["messages"].as_object().ok_or("en.json has no messages")?;
    let wanted = |key: &&String| full || !FULL_ONLY.iter().any(|prefix| key.starts_with(prefix));
    let mut keys: Vec<&String> = english.keys().filter(wanted).collect();
    keys.sort();

    let mut code = format!("static KEYS: &[&str] = &{keys:?};\n");
    code.push_str("static CATALOGUES: &[Catalogue] = &[\n");
    for (tag, catalogue) in &catalogues {
        let name = catalogue["name"].as_str().ok_or(format!("{tag}.json has no name"))?;
        let plurals: Vec<(String, usize)> = serde_json::from_value(catalogue["plurals"].clone())?;
        let text = |key: &&String| catalogue["messages"][key].as_str().or(english[*key].as_str());
        let texts: Vec<&str> = keys.iter().filter_map(text).collect();
        let fields = format!("tag: {tag:?}, name: {name:?}, plurals: &{plurals:?}");
        writeln!(code, "Catalogue {{ {fields}, texts: &{texts:?} }},")?;
    }
    code.push_str("];\n");
    fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogues.rs"), code)?;
    Ok(())
}
