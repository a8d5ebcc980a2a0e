//! Word lists that live in the arcade: typed, pasted, imported, edited, removed and named by a script.

use std::fs;

use parlour::stop::Stop;
use parlour::ui::Event;
use parlour::words::reading::read;
use parlour::words::{Entry, ListFile};
use serde_json::json;

use crate::harness::{Arcade, Home};

/// Opens the lists from Word Scramble's set-up screen.
fn at_lists(home: &Home) -> Arcade {
    let mut arcade = Arcade::open(home);
    arcade.press("5").focus("Own word list").press("Enter").shows("Import a file");
    arcade
}

fn at_import(home: &Home, bytes: impl AsRef<[u8]>) -> Arcade {
    let file = home.write("my file.csv", bytes);
    let mut arcade = at_lists(home);
    arcade.focus("Import a file").press("Enter");
    arcade.send(Event::Paste(format!("\"{}\"", file.display()))).press("Enter").shows("Keep these");
    arcade
}

/// The entries of the only kept list, as `word=clue`.
fn kept(home: &Home) -> Vec<String> {
    let [list] = &home.library().all()[..] else { panic!("{:?}", home.library().all()) };
    let entries = crate::words::parse(fs::read(&list.path).unwrap()).all_entries();
    entries.iter().map(|entry| format!("{}={}", entry.word, entry.clue)).collect()
}

#[test]
fn a_typed_list_is_played_at_once_and_spells_strictly() {
    let home = Home::new();
    let mut arcade = at_lists(&home);
    arcade.press("Enter there Enter Enter").shows("1 word").press("Enter");
    arcade
        .press("three Enter")
        .shows("THREE is not the word")
        .press("there Enter")
        .shows("found THERE");
    assert_eq!(kept(&home), ["there="]);
}

#[test]
fn a_clue_is_typed_in_its_column_or_after_a_comma_and_lines_can_be_pasted() {
    let home = Home::new();
    let mut arcade = at_lists(&home);
    arcade.press("Enter quiz Tab").type_text("a test, of sorts?").press("Enter");
    arcade.type_text("gato, cat").press("Enter");
    arcade.send(Event::Paste("word\n1. grey/gray\n2. r2d2\n".into())).shows("contains a digit");
    assert_eq!(
        kept(&home),
        ["quiz=a test, of sorts?", "gato=cat", "word=", "grey=", "gray=", "2. r2d2="]
    );
}

#[test]
fn no_word_is_dropped_from_a_typed_line_or_a_paste_without_the_player_seeing_it() {
    let home = Home::new();
    at_lists(&home).press("Enter").type_text("ox, yo-yo, ice cream").press("Enter NASA Enter");
    assert_eq!(kept(&home), ["ox=", "yo-yo=", "ice cream=", "nasa="]);

    let home = Home::new();
    let mut arcade = at_lists(&home);
    arcade.press("Enter").send(Event::Paste("word\nwork\nworm".into())).shows("What you pasted");
    arcade.focus("Header rows").press("Left Home Enter");
    assert_eq!(kept(&home), ["word=", "work=", "worm="]);
}

#[test]
fn a_half_typed_word_is_kept_when_the_arcade_ends() {
    let home = Home::new();
    let mut arcade = at_lists(&home);
    arcade.press("Enter pear Enter plu");
    arcade.app.finish();
    assert_eq!(kept(&home), ["pear=", "plu="]);
}

#[test]
fn a_list_is_edited_renamed_and_removed_and_its_file_is_never_lost() {
    let home = Home::new();
    let mut arcade = at_lists(&home);
    arcade.press("Enter pear Enter plum Enter Esc").focus("Words of 25 December").press("Right");
    arcade.type_text("../week/3: <easy>").press("Enter Down Down Down Del Del Ctrl-U s Esc");
    assert_eq!(kept(&home), ["plums="]);
    assert_eq!(
        home.json("words list"),
        json!({"lists": [{"name": "../week/3: <easy>", "words": 1}]})
    );

    arcade
        .focus("../week/3")
        .press("Del")
        .shows("again to remove")
        .press("Del")
        .shows("is removed");
    assert!(home.library().all().is_empty());
    assert!(fs::read_to_string(&home.stored("lists/removed")[0]).unwrap().contains("plums"));
}

#[test]
fn two_windows_that_edit_one_list_each_keep_their_words() {
    let home = Home::new();
    let mut first = at_lists(&home);
    first.press("Enter pear Enter");
    at_lists(&home).focus("Words of").press("Right Up fig Enter");
    first.press("plum Enter").shows("Another window");
    let counts = home.json("words list")["lists"]
        .as_array()
        .unwrap()
        .iter()
        .map(|list| list["words"].clone())
        .collect::<Vec<_>>();
    assert_eq!(counts, [2, 2]);
}

#[test]
fn an_import_shows_its_guess_and_each_correction_at_once() {
    let home = Home::new();
    let (bytes, _, _) = encoding_rs::WINDOWS_1250.encode("foo+bar+baz\nsnake+x+wąż\nknife+y+nóż\n");
    let mut arcade = at_import(&home, bytes);
    arcade.shows("3 words").focus("Separator").press("Right").shows("cannot be played");
    arcade.type_text("+").press("Enter").focus("Header rows").press("Right").shows("2 words");
    arcade.focus("Word column").press("Right Right").focus("Clue column").press("Left");
    arcade.focus("Language").press(&"Right ".repeat(11)).shows("Polish").shows("wąż  snake");
    arcade.focus("Encoding").press("Right").hides("wąż").press("Left Home Enter").shows("my file");
    assert_eq!(kept(&home), ["wąż=snake", "nóż=knife"]);
}

#[test]
fn what_cannot_be_played_is_listed_and_mended_in_the_import() {
    let home = Home::new();
    let mut arcade = at_import(&home, "pear\npl9m\nf@g\nr2d2");
    arcade.shows("3 cannot be played").press("Up").shows("Line 2 contains a digit");
    arcade
        .press("pl8m Enter plum Enter")
        .shows("2 cannot")
        .press("Del Esc Esc")
        .shows("not kept yet")
        .press("Enter")
        .shows("without the 1 row");
    assert_eq!(kept(&home), ["pear=", "plum="]);
}

#[test]
fn a_script_adds_lists_and_removes_a_list_that_words_can_name() {
    let home = Home::new();
    home.write("a.txt", "x:y\nnot here:there\nnot mine:their");
    let flags = "--separator colon --header true --word-column 2 --clue-column 1";
    assert_eq!(home.run(&format!("words add a.txt --as Week3 {flags}"), "").status, 0);
    assert_eq!(kept(&home), ["there=not here", "their=not mine"]);
    for (arguments, cause) in [("--as week3", "already"), ("--as b --word-column 9", "no column 9")]
    {
        let run = home.run(&format!("words add a.txt {arguments}"), "");
        assert!(run.status == 2 && run.err.contains(cause), "{run:?}");
    }

    let title = |flags: &str| home.run(&format!("play scramble --plain {flags}"), "").out;
    home.write(".config/parlour/config.toml", "[scramble]\nspelling = 'loose'\nwords = 'week3'");
    assert!(title("").contains("own words, strict"));
    assert!(!title("--words week3 --spelling loose").contains("strict"));
    home.write("week3", "a file\ncomes first");
    assert!(!title("--words week3").contains("strict"));

    assert!(home.run("words remove week3", "").err.contains("the config names"));
    home.write(".config/parlour/config.toml", "");
    assert_eq!(home.json("words remove week3"), json!({"lists": []}));
}

#[test]
fn any_name_and_entry_reads_back_as_it_was_kept_and_none_is_a_formula() {
    let entry = |word: &str, clue: &str| Entry { word: word.into(), clue: clue.into() };
    let entries = vec![
        entry("word", "hint"),
        entry("easy come, easy go", "=1+1"),
        entry("Rome", "the \"eternal\" city; old"),
        entry("#one", "@home"),
    ];
    for name in ["con", "a,", "\"x\";", "-1", "日本語"] {
        let home = Home::new();
        let file =
            ListFile { entries: entries.clone(), ..ListFile::new(name.into(), Default::default()) };
        let path = home.library().add(&file).unwrap().path;
        assert_eq!(
            (path.parent().unwrap(), home.library().all()[0].name.as_str()),
            (home.data("lists").as_path(), name)
        );

        let text = fs::read_to_string(path).unwrap();
        let list = read(text.as_bytes(), Default::default(), &Default::default(), &Stop::never())
            .unwrap()
            .list;
        assert_eq!(list.all_entries(), entries);
        assert!(![",=", "\"=", ",@", "\"@"].iter().any(|start| text.contains(start)), "{text}");
    }
}
