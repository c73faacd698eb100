//! Has cargo embed the packs and templates afresh when a file among them changes.

fn main() {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=templates");
}
