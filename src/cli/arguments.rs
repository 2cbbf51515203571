//! The command's arguments and help.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command, value_parser};
use hill_and_stones::{GameKind, Lang, Message, Options, message};
use std::path::{Path, PathBuf};

/// The language asked for. The help needs it before clap runs, which then refuses a wrong one.
pub fn lang() -> Lang {
    let words: Vec<String> =
        std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let own = words.iter().take_while(|word| *word != "--");
    let mut parts = own.flat_map(|word| word.splitn(2, '=')).skip_while(|part| *part != "--lang");
    parts.nth(1).and_then(Lang::find).unwrap_or_default()
}

pub fn command(lang: Lang) -> Command {
    let say = |message: Message| message.text(lang);
    let option = |name: &'static str, value: &'static str, help: Message| {
        Arg::new(name).long(name).value_name(value).help(say(help))
    };
    let games = PossibleValuesParser::new([GameKind::Hill.name(), GameKind::Stones.name()]);
    let game = Arg::new("GAME")
        .required(true)
        .value_parser(games.try_map(|name| name.parse::<GameKind>()))
        .help(say(message!("cli.game")));
    let file =
        Arg::new("FILE").value_parser(value_parser!(PathBuf)).help(say(message!("cli.file")));
    let Options { budget, max_moves, .. } = Options::default();

    let judge = Command::new("judge")
        .about(say(message!("cli.judge")))
        .after_help(say(message!("cli.judge-examples")))
        .args([&game, &file]);
    let analyse = Command::new("analyse")
        .alias("analyze")
        .about(say(message!("cli.analyse")))
        .after_help(say(message!("cli.analyse-examples")))
        .args([&game, &file])
        .arg(option("budget", "N", message!("cli.budget", budget)).value_parser(value_parser!(u32)))
        .arg(
            option("max-moves", "N", message!("cli.max-moves", max_moves))
                .value_parser(value_parser!(usize)),
        );

    let langs = PossibleValuesParser::new(Lang::all().map(Lang::tag));
    Command::new("hill-and-stones")
        .version(env!("CARGO_PKG_VERSION"))
        .about(say(message!("cli.about")))
        .after_help(say(message!("cli.examples")))
        .arg(option("lang", "LANG", message!("cli.lang")).value_parser(langs).global(true))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([judge, analyse])
}

pub fn game(matches: &ArgMatches) -> GameKind {
    *matches.get_one("GAME").expect("clap requires the game")
}

/// `None` for standard input.
pub fn file(matches: &ArgMatches) -> Option<&Path> {
    matches.get_one::<PathBuf>("FILE").map(PathBuf::as_path).filter(|path| *path != Path::new("-"))
}

pub fn options(matches: &ArgMatches, lang: Lang) -> Options {
    let Options { budget, max_moves, .. } = Options::default();
    Options {
        lang,
        budget: *matches.get_one("budget").unwrap_or(&budget),
        max_moves: *matches.get_one("max-moves").unwrap_or(&max_moves),
    }
}
