//! Tests of the Rust core. They share one binary, which links once.

mod allocation;
mod arc;
mod moves;
mod playtests;
mod properties;
mod rates;
mod scenarios;
mod settings;
mod snapshots;
mod tuner;

use leeway::{Delta, Time, Window};

fn at(seconds: f64) -> Time {
    Time::new(seconds).unwrap()
}

fn window(seconds: f64) -> Window {
    Window::new(seconds).unwrap()
}

fn delta(seconds: f64) -> Delta {
    Delta::new(seconds).unwrap()
}

fn tick(rate: u32) -> Delta {
    delta(1.0 / f64::from(rate))
}
