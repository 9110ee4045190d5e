//! Puts the icon and version into the Windows programs.

fn main() -> std::io::Result<()> {
    const ICON: &str = "assets/icons/gangplank.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Gangplank")
            .set("FileDescription", "Gangplank")
            .compile()?;
    }
    Ok(())
}
