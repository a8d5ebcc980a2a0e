//! The commands and their options.

use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum};
use encoding_rs::Encoding;
use jiff::civil::Date;

use crate::bot::Api;
use crate::words::reading::{ClueColumn, Separator, WordColumns};

#[derive(Debug, Parser)]
#[command(name = "parlour", version, about, args_override_self = true)]
pub struct Arguments {
    /// Read this config file
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Make chance repeat itself
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Whose saves, records, puzzles and daily to use; a new name adds a player
    #[arg(long, global = true, value_name = "NAME")]
    pub player: Option<String>,
    /// Line by line, with no escape codes
    #[arg(long, global = true)]
    pub plain: bool,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Start a game at once
    Play(PlayOptions),
    /// Play today's challenge
    Daily {
        /// An earlier day, for practice
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
        date: Option<Date>,
        #[command(flatten)]
        json: Json,
    },
    /// Play the next lesson or puzzle of a game
    Puzzle {
        /// Play an earlier lesson again
        #[arg(long, global = true, value_name = "N")]
        lesson: Option<u32>,
    },
    /// Step through a recorded game
    Replay {
        /// An exported game
        file: PathBuf,
    },
    /// Show your records
    Stats(Json),
    /// List the people who play here
    Players {
        #[command(subcommand)]
        command: Option<PlayersCommand>,
        #[command(flatten)]
        json: Json,
    },
    /// Rate every move of a position
    Analyze {
        /// Give only the value, and one best move
        #[arg(long, global = true)]
        best: bool,
        /// Also say how many more moves the game lasts, if the winner hurries and the loser holds out
        #[arg(long, global = true)]
        distance: bool,
        #[command(flatten)]
        json: Json,
    },
    /// Watch a textbook search, or count its steps
    Search {
        /// The engine: minimax, alphabeta, either with :DEPTH, mcts:PLAYOUTS or learner:GAMES
        #[arg(long = "with", global = true, value_name = "ENGINE")]
        engine: Option<String>,
        #[command(flatten)]
        json: Json,
    },
    /// Let the computer or bots play each other
    Selfplay(SelfplayOptions),
    /// Write a working bot to improve
    Starter {
        language: Language,
        /// The new file to write it to, such as mine.py; without one, it is printed
        file: Option<PathBuf>,
    },
    /// Test bots in every position, and find the games that beat them
    Grade(GradeOptions),
    /// Let many bots play each other, and rate them
    Tournament(TournamentOptions),
    /// Show or start the config file
    Config {
        #[command(subcommand)]
        command: ConfigCommand,
        #[command(flatten)]
        json: Json,
    },
    /// Keep, list, remove and check word lists
    Words {
        #[command(subcommand)]
        command: WordsCommand,
        #[command(flatten)]
        json: Json,
    },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    Man,
    /// Print the licences of the code and its data
    #[command(alias = "licenses")]
    Licences,
}

#[derive(Debug, Args)]
pub struct PlayOptions {
    /// Go on with the latest unfinished game
    #[arg(long = "continue", global = true)]
    pub resume: bool,
    /// Play against your own program: a file, a folder or a command
    #[arg(long, global = true, conflicts_with = "resume")]
    pub bot: Vec<String>,
    /// Watch the bot play the computer, or a second --bot
    #[arg(long, global = true)]
    pub watch: bool,
    #[command(flatten)]
    pub bots: BotFlags,
}

#[derive(Debug, Args)]
pub struct SelfplayOptions {
    /// Two difficulties, named steps, engines or "bot", in seat order, or one for a solo game
    #[arg(long, global = true, value_name = "A,B")]
    pub players: Option<String>,
    /// The program for the next "bot" among the players
    #[arg(long, global = true)]
    pub bot: Vec<String>,
    /// How many games to play
    #[arg(long, global = true, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    pub games: u64,
    #[command(flatten)]
    pub bots: BotFlags,
    #[command(flatten)]
    pub json: Json,
}

#[derive(Debug, Args)]
pub struct GradeOptions {
    #[command(flatten)]
    pub class: ClassFlags,
    /// Write each bot's report to a text file in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
    /// Exit with status 1 if any bot scores less
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=100))]
    pub min_score: Option<u32>,
    /// How many games to play for a rating, in a game too large to ask in full
    #[arg(long, global = true, value_name = "N", default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub games: u32,
    /// Print Gradescope's results.json for one bot
    #[arg(long, global = true, conflicts_with_all = ["json", "csv"])]
    pub gradescope: bool,
    /// Print one row of a spreadsheet for each bot
    #[arg(long, global = true, conflicts_with = "json")]
    pub csv: bool,
    /// Write the results to this file in place of printing them, as with --csv for a gradebook
    #[arg(long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Open the shortest game that beats the bot
    #[arg(long, global = true)]
    pub review: bool,
    #[command(flatten)]
    pub bots: BotFlags,
    #[command(flatten)]
    pub json: Json,
}

#[derive(Debug, Args)]
pub struct TournamentOptions {
    #[command(flatten)]
    pub class: ClassFlags,
    /// How many games each pair plays, half in each seat
    #[arg(long, global = true, value_name = "N", default_value_t = 10, value_parser = games_of_a_pair)]
    pub games: usize,
    /// Keep each game in this folder, and play only those that it lacks
    #[arg(long, global = true, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Print one row of a spreadsheet for each contestant
    #[arg(long, global = true, conflicts_with = "json")]
    pub csv: bool,
    #[command(flatten)]
    pub bots: BotFlags,
    #[command(flatten)]
    pub json: Json,
}

#[derive(Debug, Args)]
pub struct ClassFlags {
    /// Take each file or folder in this folder as one student's work
    #[arg(long, global = true, value_name = "DIR")]
    pub class: Option<PathBuf>,
    /// How many to run at once [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    pub jobs: Option<NonZero<usize>>,
}

#[derive(Clone, Copy, Debug, Args)]
pub struct BotFlags {
    /// How long a bot may take over a move
    #[arg(id = "move-time", long, global = true, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub move_time: Duration,
    /// The Python bots are written for another referee
    #[arg(long, global = true, value_name = "cs50|connectx", value_parser = api)]
    pub api: Option<Api>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Language {
    Python,
    Java,
    C,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Subcommand)]
pub enum ConfigCommand {
    /// Print the settings in force
    Show,
    /// Print the file that they come from
    Path,
    /// Write a commented starter file
    Init,
}

#[derive(Debug, Subcommand)]
pub enum WordsCommand {
    /// Show what a list yields, and what is skipped
    Check {
        /// A word list, or the name of a kept one
        file: PathBuf,
        #[command(flatten)]
        shape: ShapeFlags,
    },
    /// Keep a file's words in the arcade, as a list that --words can name
    Add {
        /// A text file, a spreadsheet's export, a Markdown page or JSON
        file: PathBuf,
        /// What to call the list
        #[arg(long = "as", value_name = "NAME")]
        name: String,
        #[command(flatten)]
        shape: ShapeFlags,
    },
    /// List the kept lists
    List,
    /// Remove a kept list, and set its file aside
    Remove { name: String },
}

/// How to read a word list. Whatever is left out is guessed.
#[derive(Debug, Args)]
pub struct ShapeFlags {
    /// Its language, unless it says
    #[arg(long, value_name = "CODE")]
    pub language: Option<String>,
    /// What parts the columns: comma, semicolon, tab, pipe, space, colon, dash, none, markdown, json, or any text
    #[arg(long, value_name = "S", allow_hyphen_values = true, value_parser = separator)]
    pub separator: Option<Separator>,
    /// Whether the first row is a header
    #[arg(long, value_name = "true|false", hide_possible_values = true)]
    pub header: Option<bool>,
    /// The column of the words, from 1; or all
    #[arg(long, value_name = "N", value_parser = word_column)]
    pub word_column: Option<WordColumns>,
    /// The column of the clues, from 1; or none
    #[arg(long, value_name = "N", value_parser = clue_column)]
    pub clue_column: Option<ClueColumn>,
    /// The file's encoding, such as windows-1250
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

#[derive(Debug, Subcommand)]
pub enum PlayersCommand {
    /// Add a player
    Add { name: String },
    /// Give a player another name
    Rename { name: String, new_name: String },
    /// Remove a player, and set their files aside
    Remove { name: String },
}

#[derive(Clone, Copy, Debug, Args)]
pub struct Json {
    /// Print JSON, one object on each line
    #[arg(id = "json", long, global = true)]
    pub wanted: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("give seconds from 0.001 to 86400, such as 2.5"),
    }
}

fn games_of_a_pair(text: &str) -> Result<usize, &'static str> {
    match text.parse() {
        Ok(games @ 2..=2000) if games % 2 == 0 => Ok(games),
        _ => Err("give an even number from 2 to 2000, since half are played in each seat"),
    }
}

fn api(text: &str) -> Result<Api, &'static str> {
    let named = Api::ALL.into_iter().find(|api| api.name().eq_ignore_ascii_case(text));
    named.ok_or("give cs50 or connectx")
}

fn separator(text: &str) -> Result<Separator, String> {
    if text.is_empty() { Ok(Separator::None) } else { Separator::read(text) }
}

fn word_column(text: &str) -> Result<WordColumns, &'static str> {
    match text.parse::<usize>() {
        Ok(number @ 1..) => Ok(WordColumns::These(vec![number - 1])),
        _ if text == "all" => Ok(WordColumns::All),
        _ => Err("give a column's number, counting from 1; or all"),
    }
}

fn clue_column(text: &str) -> Result<ClueColumn, &'static str> {
    match text.parse::<usize>() {
        Ok(number @ 1..) => Ok(ClueColumn::At(number - 1)),
        _ if text == "none" || text == "0" => Ok(ClueColumn::None),
        _ => Err("give a column's number, counting from 1; or none"),
    }
}

fn encoding(text: &str) -> Result<&'static Encoding, &'static str> {
    let named = Encoding::for_label_no_replacement(text.as_bytes());
    named.ok_or("give a name such as utf-8, utf-16le, windows-1250 or shift_jis")
}

fn date(text: &str) -> Result<Date, &'static str> {
    text.parse().map_err(|_| "write a real date as YYYY-MM-DD")
}
