#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    judge::check_parser(text);
});
