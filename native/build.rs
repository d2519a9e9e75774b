//! Gives `matchpair.exe` its icon and its version.

fn main() {
    println!("cargo::rerun-if-changed=icon.ico");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    // The game plays as well without them, so a missing resource compiler does not stop the build.
    if let Err(error) = winresource::WindowsResource::new().set_icon("icon.ico").compile() {
        println!("cargo::warning=matchpair.exe will have no icon or version: {error}");
    }
}
