//! Tests of the Rust core. They share one binary, which links once.

mod allocation;
mod properties;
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

fn tick(rate: u32) -> Delta {
    Delta::new(1.0 / f64::from(rate)).unwrap()
}
