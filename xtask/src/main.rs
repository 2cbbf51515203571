//! Writes the JavaScript bindings for a compiled module: `xtask MODULE.wasm FOLDER`.
//!
//! This stands in for the `wasm-bindgen` command, so that Cargo.lock keeps both halves at one version.

use std::error::Error;
use walrus::{FunctionKind, Module};
use wasm_bindgen_cli_support::Bindgen;

/// Parts of the names of the standard library's functions that word a panic.
const PANICS: [&str; 6] = [
    "::panicking::",
    "::slice_error_fail",
    "::slice_index_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::panic_already_",
];

/// In a page a panic's message goes nowhere. Trapping at once lets its formatting be dropped.
fn silence_panics(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let panics = name.starts_with("core") && PANICS.iter().any(|part| name.contains(part));
        if let (true, FunctionKind::Local(local)) = (panics, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: xtask MODULE.wasm FOLDER".into());
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    silence_panics(output.wasm_mut());
    Ok(output.emit(folder)?)
}
