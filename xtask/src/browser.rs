//! Runs an exported Godot page in Chromium, on a virtual display.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, anyhow, bail, ensure};
use tiny_http::{Header, Response, Server};
use xshell::{Shell, cmd};

use crate::dist::platform::THREADED_MODULE;
use crate::tools;

/// The longest that a page may take.
const PATIENCE: Duration = Duration::from_secs(300);

/// The frame rate is not limited, and nothing is fetched from elsewhere.
const OPTIONS: &str = "--enable-logging=stderr --use-angle=swiftshader --enable-unsafe-swiftshader \
    --disable-frame-rate-limit --disable-gpu-vsync --window-size=800,600 --window-position=0,0 \
    --no-first-run --disable-background-networking --disable-component-update --disable-sync \
    --disable-quic --password-store=basic";

/// The headers that a page with threads needs. One without must run without them.
const ISOLATION: &[(&str, &str)] = &[
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Embedder-Policy", "require-corp"),
];

/// A process that ends with its owner.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Starts the page in `folder` with Godot's command line `arguments`, and returns what it prints
/// up to `finished`. A line that starts with `xdotool` is run, which presses real keys.
pub fn run(sh: &Shell, folder: &Path, arguments: &[&str]) -> Result<String> {
    let page = sh.read_file(folder.join("index.html"))?;
    ensure!(page.contains(r#""args":[]"#), "the page has no place for arguments");
    let arguments = format!(r#""args":{}"#, serde_json::to_string(arguments)?);
    sh.write_file(folder.join("test.html"), page.replace(r#""args":[]"#, &arguments))?;

    let server = Server::http("127.0.0.1:0").map_err(|error| anyhow!(error))?;
    thread::scope(|scope| {
        scope.spawn(|| serve(&server, folder));
        let printed = visit(sh, &format!("http://{}/test.html", server.server_addr()));
        server.unblock();
        printed
    })
}

fn serve(server: &Server, folder: &Path) {
    let isolation = if folder.join(THREADED_MODULE).exists() { ISOLATION } else { &[] };
    for request in server.incoming_requests() {
        let name = Path::new(request.url()).file_name().unwrap_or_default();
        let kind = match request.url().rsplit('.').next() {
            Some("html") => "text/html",
            Some("js") => "text/javascript",
            Some("wasm") => "application/wasm",
            _ => "application/octet-stream",
        };
        let Ok(file) = fs::File::open(folder.join(name)) else {
            _ = request.respond(Response::empty(404));
            continue;
        };
        let headers = isolation.iter().copied().chain([("Content-Type", kind)]);
        let headers = headers.filter_map(|(name, value)| Header::from_bytes(name, value).ok());
        _ = request.respond(headers.fold(Response::from_file(file), Response::with_header));
    }
}

fn visit(sh: &Shell, url: &str) -> Result<String> {
    let (chromium, xdotool) = (tools::CHROMIUM.need(sh)?, tools::XDOTOOL.need(sh)?);
    let mut xvfb = Command::new(tools::XVFB.need(sh)?.with_file_name("Xvfb"));
    xvfb.args("-displayfd 1 -terminate -screen 0 800x600x24".split(' ')).stderr(Stdio::null());
    let mut xvfb = Running(xvfb.stdout(Stdio::piped()).spawn()?);
    let number = lines(xvfb.0.stdout.take().context("no pipe")?).recv_timeout(PATIENCE)?;
    let _display = sh.push_env("DISPLAY", format!(":{number}"));

    let profile = tempfile::tempdir()?;
    let as_root = (cmd!(sh, "id -u").read()? == "0").then_some("--no-sandbox");
    let command = cmd!(sh, "{chromium} {as_root...} --app={url}").args(OPTIONS.split(' '));
    let mut command =
        Command::from(command.arg(format!("--user-data-dir={}", profile.path().display())));
    command.arg("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    let mut browser = Running(command.stderr(Stdio::piped()).spawn()?);

    let (log, mut printed) = (lines(browser.0.stderr.take().context("no pipe")?), String::new());
    let start = Instant::now();
    let next_line = || log.recv_timeout(PATIENCE.checked_sub(start.elapsed())?).ok();
    while let Some(line) = next_line() {
        let Some((_, text)) =
            line.split_once(":CONSOLE").and_then(|(_, rest)| rest.split_once("] \""))
        else {
            continue;
        };
        let text = text.rsplit_once("\", source: ").map_or(text, |(text, _)| text);
        printed += &format!("{text}\n");
        if let Some(keys) = text.strip_prefix("xdotool ") {
            sh.cmd(&xdotool).args(keys.split(' ')).quiet().run()?;
        } else if text == "finished" {
            return Ok(printed);
        } else if text.starts_with("Uncaught") {
            break;
        }
    }
    bail!("the page stopped after printing:\n{printed}")
}

fn lines(pipe: impl Read + Send + 'static) -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    let mut lines = BufReader::new(pipe).split(b'\n').map_while(Result::ok);
    thread::spawn(move || {
        lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into()))
    });
    receiver
}
