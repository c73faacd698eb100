//! What a stranger's files cannot do, and what a failed run leaves behind.

use crate::harness::*;
use crate::templates::{refusal, with_facts};

const SECRET: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="#5ec2e7"/></svg>"##;

/// A desk with a picture that lies outside the folder `theirs`.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("secret.svg", SECRET).write("theirs/own.svg", SECRET);
    desk
}

/// Names the picture in a pack, a roll, a zine and its cover, and gives each run.
fn name_picture(desk: &Desk, address: &str) -> [Ran; 4] {
    let thing = format!("[{{name: A, image: '{address}'}}]");
    desk.write("theirs/a.yaml", format!("ingredients: {thing}"));
    desk.write(
        "theirs/a.roll.yaml",
        format!("{{roll: cards, system: field, money: '#', contents: {{cards: {thing}}}}}"),
    );
    desk.write("theirs/a.md", format!("![](<{}>)", address.replace('\\', "/")));
    desk.write("theirs/b.md", format!("---\ncover: '{address}'\n---\nA"));
    ["cards --from theirs/a.yaml", "print theirs/a.roll.yaml", "zine theirs/a.md", "zine theirs/b.md"]
        .map(|line| desk.run(&format!("{line} --format json")))
}

#[track_caller]
fn assert_refused(runs: [Ran; 4], words: &str) {
    for ran in runs {
        assert_eq!(ran.code, 1);
        assert_says(&ran.err, &[words]);
    }
}

#[test]
fn a_pack_roll_or_zine_reads_only_its_own_folder() {
    let desk = desk();
    assert!(name_picture(&desk, "own.svg").iter().all(|ran| ran.code == 0));
    for address in ["../secret.svg", "..\\secret.svg", "../absent.svg", desk.path("secret.svg").to_str().unwrap()] {
        assert_refused(name_picture(&desk, address), "lies outside");
    }
    desk.write("theirs/a.yaml", "booklets: {field: {full: ../secret.svg}}");
    assert_says(&desk.fails(1, "zine --data theirs"), &["lies outside"]);
}

#[test]
fn a_template_reads_only_its_own_folder() {
    let reads = ["#read(\"../a.yaml\")", "#yaml(\"/a.yaml\")", "#include \"../a.yaml\"", "#plugin(\"a.yaml\")"];
    for line in reads.into_iter().chain(["#image(\"../a.yaml\")", "{% include \"../a.yaml\" %}"]) {
        assert_says(&refusal(line), &["card.typ.tera:3:"]);
    }
    assert_says(&refusal("#import \"@preview/none:0.1.0\""), &["packages are never fetched"]);
    let desk = with_facts("#image(\"seal.svg\")");
    desk.write("templates/seal.svg", SECRET).ok("cards --from a.yaml --templates templates");
}

#[test]
fn nothing_is_fetched_and_an_svg_brings_in_no_other_file() {
    let (desk, listener) = (desk(), std::net::TcpListener::bind("127.0.0.1:0").unwrap());
    let address = format!("http://{}/a.png", listener.local_addr().unwrap());
    let runs = name_picture(&desk, &address);
    runs.iter().for_each(|ran| assert_says(&ran.err, &["nothing is fetched"]));
    assert_eq!(runs.map(|ran| ran.code), [1, 1, 0, 0], "a zine goes on without the picture");
    desk.write("theirs/a.yaml", "ingredients: [{name: A, image: link.svg}]");
    for href in [&address, "../secret.svg", "secret.svg", desk.path("secret.svg").to_str().unwrap()] {
        let image = format!("<image href='{href}' width='9' height='9'/>");
        desk.write(
            "theirs/link.svg",
            format!("<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>{image}</svg>"),
        );
        assert_says(&desk.fails(1, "cards --from theirs/a.yaml"), &["linked image"]);
    }
    desk.write("a.json", format!(r#"[{{"name": "A", "image": "{address}"}}]"#)).ok("cards --from a.json");
    listener.set_nonblocking(true).unwrap();
    assert_eq!(listener.accept().unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
}

#[test]
fn a_campaign_reads_and_writes_only_its_own_folder() {
    let desk = desk();
    let absolute = format!("handouts: [{{make: names, output: '{}'}}]", desk.path("a.txt").display());
    let settings = ["data: ..", "templates: ..", "font_path: ..", "handouts: [{make: zine, files: ../secret.svg}]"];
    for settings in settings.into_iter().chain(["handouts: [{make: names, o: ../a.txt}]", &absolute]) {
        desk.write("theirs/philtre.yaml", settings);
        assert_says(&desk.fails(1, "build theirs"), &["outside the campaign folder"]);
    }
    assert!(!desk.path("a.txt").exists());
}

#[test]
fn a_campaign_overwrites_neither_its_sources_nor_hidden_files() {
    let desk = Desk::new();
    desk.write("packs/a.yaml", "# mine").write(".git/config", "# mine");
    for (output, words) in [("packs/a.yaml", "own files"), ("philtre.yaml", "own files"), (".git/config", "hidden")] {
        desk.write("philtre.yaml", format!("data: packs\nhandouts: [{{make: names, output: {output}}}]"));
        assert_says(&desk.fails(1, "build"), &[words]);
    }
    assert_eq!([desk.text("packs/a.yaml"), desk.text(".git/config")], ["# mine"; 2]);
}

#[test]
fn a_run_that_cannot_write_one_file_changes_none() {
    let desk = Desk::new();
    desk.write("output/loot.md", "earlier").write("output/zine.md/in the way", "");
    assert_says(&desk.fails(1, "kit --format md"), &["cannot write", "zine.md"]);
    assert_eq!((desk.text("output/loot.md"), desk.path("output").read_dir().unwrap().count()), ("earlier".into(), 2));
    assert_says(&desk.fails(1, "names -o output/loot.md/a.txt"), &["cannot write"]);
}

#[test]
fn a_closed_pipe_ends_a_run_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran = Desk::new().command("names").stdout(writer).output().unwrap();
    assert_eq!((ran.status.code(), ran.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::process::Command;

    use super::*;

    #[test]
    fn a_link_leads_no_reading_out_of_the_folder() {
        let desk = desk();
        symlink("../secret.svg", desk.path("theirs/link.svg")).unwrap();
        assert_refused(name_picture(&desk, "link.svg"), "lies outside");
        assert_says(&desk.fails(1, "cards --templates theirs"), &["link to a place outside"]);
        desk.write("theirs/fonts/a", "").write("theirs/philtre.yaml", "font_path: fonts");
        symlink("../..", desk.path("theirs/fonts/up")).unwrap();
        assert_says(&desk.fails(1, "build theirs"), &["link to a place outside"]);
        assert_says(&desk.fails(1, "names --data theirs/fonts"), &["link to a place outside"]);
        symlink("../../secret.svg", desk.path("theirs/fonts/philtre.yaml")).unwrap();
        assert_says(&desk.fails(1, "build theirs/fonts"), &["outside the campaign folder"]);
    }

    #[test]
    fn a_link_leads_no_writing_out_of_a_campaign() {
        let desk = desk();
        desk.write("theirs/philtre.yaml", "handouts: names").write("mine/a", "");
        for name in ["output", "packs"] {
            symlink("../mine", desk.path("theirs").join(name)).unwrap();
        }
        for line in ["build", "cards -n 1", "copy ink"] {
            let ran = desk.command(line).current_dir(desk.path("theirs")).output().unwrap();
            assert_says(&String::from_utf8_lossy(&ran.stderr), &["outside the campaign folder"]);
        }
        assert_eq!(desk.path("mine").read_dir().unwrap().count(), 1);
    }

    #[test]
    fn loops_of_links_end() {
        let desk = Desk::new();
        desk.write("pack/a.yaml", "ingredients: Moon Moss");
        symlink(".", desk.path("pack/again")).unwrap();
        assert_eq!(desk.json("cards --from pack")["cards"].as_array().unwrap().len(), 1);
        symlink("self.yaml", desk.path("pack/self.yaml")).unwrap();
        assert_says(&desk.fails(1, "cards --from pack"), &["self.yaml"]);
    }

    /// A desk with a loot sheet and its edited roll, which `script` must leave as they are, with nothing beside them.
    fn spoil(script: &str) -> String {
        let desk = Desk::new();
        desk.write("output/loot.pdf", "earlier").write("output/loot.roll.yaml", "edited");
        let mut shell = Command::new("sh");
        let ran =
            shell.args(["-c", script, env!("CARGO_BIN_EXE_philtre")]).current_dir(desk.path("")).output().unwrap();
        assert!(!ran.status.success());
        assert_eq!([desk.text("output/loot.pdf"), desk.text("output/loot.roll.yaml")], ["earlier", "edited"]);
        assert_eq!(desk.path("output").read_dir().unwrap().count(), 2);
        String::from_utf8(ran.stderr).unwrap()
    }

    #[test]
    fn a_disk_that_fills_leaves_earlier_files_whole() {
        assert_says(&spoil("trap '' XFSZ; ulimit -f 4; exec \"$0\" loot"), &["cannot write"]);
    }

    #[test]
    fn an_interrupted_run_leaves_earlier_files_whole() {
        // The pack is a pipe, so the run is known to be under way when the signal comes.
        // A background job inherits a deafness to INT, and there TERM ends the run in the same way.
        spoil("mkfifo a.yaml; (exec 3>a.yaml; kill -INT $$; kill -TERM $$; sleep 1) & exec \"$0\" loot --data a.yaml");
    }
}
