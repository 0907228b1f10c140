//! Any text as the value of any flag, and as a config file. A length is also drawn.

#![no_main]

use mazerender::{Command, Job, Setting, Settings};
use mazerender_fuzz::{assert_one_line, file, listen, settings};

const LENGTHS: [Setting; 3] = [Setting::Width, Setting::FontSize, Setting::Dpi];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Err(error) = Settings::from_file(file("config.toml", bytes)) {
        assert_one_line(error);
    }

    let text = String::from_utf8_lossy(bytes);
    for &setting in Setting::ALL {
        let _ = Settings::default().set(setting, [&*text]);
    }

    let words = [(Setting::Size, "2"), (Setting::Seed, "1"), (Setting::Format, "svg")];
    let mut settings = settings(&words, &[]);
    if LENGTHS.into_iter().zip(text.split('\n')).all(|(it, text)| settings.set(it, [text]).is_ok())
    {
        let drawn = Job::new(Command::Render, &settings).and_then(|job| {
            job.solve(&listen)?.write(&mut Vec::new()).unwrap();
            Ok(())
        });
        drawn.unwrap_or_else(assert_one_line);
    }
});
