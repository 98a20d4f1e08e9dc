#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    judge::check_loaders(bytes);

    // The large snapshots are out of a fuzzer's reach, so the bytes also overwrite a good one.
    if let [kind, low, high, damage @ ..] = bytes {
        let mut snapshot = judge::large_snapshot(*kind);
        let rest = snapshot.iter_mut().skip(u16::from_le_bytes([*low, *high]).into());
        rest.zip(damage).for_each(|(byte, damage)| *byte = *damage);
        judge::check_loaders(&snapshot);
    }
});
