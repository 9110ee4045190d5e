//! `bind MODULE FOLDER` writes `app.js` and `app_bg.wasm` there.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: bind MODULE FOLDER".into());
    };

    Bindgen::new()
        .input_path(module)
        .out_name("app")
        .no_modules(true)?
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
