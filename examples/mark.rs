//! Marks outputs from the command line, as the page for a class does. With no file, it prints the cases.
//!
//! ```sh
//! cargo run --no-default-features --example mark -- bowling 1 20 > cases.txt
//! cargo run --no-default-features --example mark -- bowling 1 20 outputs/*.txt
//! ```

use std::error::Error;
use std::{env, fs};

use recreo::class::{CaseSet, Exercise, Mistake, SnakesEnding};

const USAGE: &str = "usage: mark bowling|snakes|snakes-all|roulette SEED CASES [FILE]...";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [exercise, seed, size, files @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let exercise = match exercise.as_str() {
        "bowling" => Exercise::Bowling,
        "snakes" => Exercise::Snakes(SnakesEnding::Round),
        "snakes-all" => Exercise::Snakes(SnakesEnding::All),
        "roulette" => Exercise::Roulette,
        _ => return Err(USAGE.into()),
    };
    let set = CaseSet::new(exercise, seed.parse()?, size.parse()?)?;
    if files.is_empty() {
        print!("{}", set.inputs());
    }
    for file in files {
        match mark_file(&set, file) {
            Ok(verdict) => println!("{file}: {verdict}"),
            Err(reason) => println!("{file}: not marked: {reason}"),
        }
    }
    Ok(())
}

fn mark_file(set: &CaseSet, file: &str) -> Result<String, Box<dyn Error>> {
    let marking = set.mark(&String::from_utf8_lossy(&fs::read(file)?))?;
    Ok(format!("{} of {} {}", marking.right, set.cases().len(), marking.mistake.map_or("", Mistake::code)))
}
