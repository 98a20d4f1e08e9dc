//! Runs the benchmarks and prints their table.
//!
//! A host is given a recording: a file, the number of characters, and the number of ticks. The
//! file has one byte for each character, tick after tick: the step's inputs, 16 while the
//! button is down, and 32 when it has just moved. The host takes turns timing Leeway and a baseline, and prints for each round
//! `bench`, a name, and both times in nanoseconds, separated by tabs.

mod c;
mod csharp;
mod godot;

use anyhow::{Result, ensure};
use fastrand::Rng;
use xshell::{Cmd, Shell};

use crate::project::{capture, choose, target};

type Host = fn(&Shell) -> Result<()>;
const HOSTS: &[(&str, Host)] =
    &[("c", c::c), ("cpp", c::cpp), ("godot", godot::run), ("csharp", csharp::run)];

pub fn run(sh: &Shell, names: &[&str]) -> Result<()> {
    let hosts = choose(HOSTS, names)?;
    println!(
        "| Host | Work for one character on one tick | Characters | Leeway, ns | Baseline, ns | Ratio |"
    );
    println!("| --- | --- | --: | --: | --: | --: |");
    hosts.iter().try_for_each(|(_, host)| host(sh))
}

/// Runs a host at each (characters, ticks), and prints the medians of its rounds.
fn race<'a>(
    sh: &Shell,
    host: &str,
    sizes: [(usize, usize); 2],
    command: impl Fn() -> Result<Cmd<'a>>,
) -> Result<()> {
    for (characters, ticks) in sizes {
        let file = target("recording.bin");
        sh.write_file(&file, recording(characters, ticks))?;
        let sizes = [characters.to_string(), ticks.to_string()];
        let (output, errors) = capture(command()?.arg(&file).args(sizes))?;
        let mut races: Vec<(&str, [Vec<f64>; 2])> = vec![];
        for line in output.lines() {
            let ["bench", name, ours, theirs] = line.split('\t').collect::<Vec<_>>()[..] else {
                continue;
            };
            let index = races.iter().position(|race| race.0 == name).unwrap_or_else(|| {
                races.push((name, Default::default()));
                races.len() - 1
            });
            races[index].1[0].push(ours.parse()?);
            races[index].1[1].push(theirs.parse()?);
        }
        ensure!(!races.is_empty(), "the {host} benchmark measured nothing:\n{output}{errors}");
        for (name, times) in races {
            let [ours, theirs] = times.map(median);
            let ratio = ours / theirs;
            println!("| {host} | {name} | {characters} | {ours:.1} | {theirs:.1} | {ratio:.2} |");
        }
    }
    Ok(())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Seeded play. Each character runs, falls, touches walls and presses at its own random times.
fn recording(characters: usize, ticks: usize) -> Vec<u8> {
    // A bit, and the mean number of ticks for which it stays off and on.
    const CHANNELS: [(u8, u32, u32); 5] =
        [(1, 30, 30), (2, 150, 12), (4, 300, 10), (8, 60, 4), (16, 30, 12)];
    let mut rng = Rng::with_seed(1);
    let mut states = vec![0; characters];
    let mut tick = || {
        for state in &mut states {
            let before = *state;
            for (bit, off, on) in CHANNELS {
                if rng.u32(..if *state & bit == 0 { off } else { on }) == 0 {
                    *state ^= bit;
                }
            }
            *state = (*state & 31) | (((*state ^ before) & 16) << 1);
        }
        states.clone()
    };
    let warm_up = 100;
    (0..warm_up + ticks).map(|_| tick()).skip(warm_up).flatten().collect()
}
