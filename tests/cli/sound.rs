//! `render` to a `.wav`.

use crate::shell::Shell;

const HEADER: usize = 44;

fn samples(wav: &[u8]) -> Vec<f64> {
    wav[HEADER..].chunks(2).map(|it| i16::from_le_bytes([it[0], it[1]]).into()).collect()
}

fn loudness(samples: &[f64]) -> f64 {
    (samples.iter().map(|it| it * it).sum::<f64>() / samples.len() as f64).sqrt()
}

/// A program that writes these values to these registers of the SID, and then waits for ever.
fn program(writes: &[(u8, u8)]) -> Vec<u8> {
    let sys_line_and_sei = b"\x01\x08\x0b\x08\x0a\0\x9e2061\0\0\0\x78";
    let stores = writes.iter().flat_map(|&(register, value)| [0xa9, value, 0x8d, register, 0xd4]);
    let watch_the_beam = [0xad, 0x12, 0xd0, 0x18, 0x90, 0xfa];
    sys_line_and_sei.iter().copied().chain(stores).chain(watch_the_beam).collect()
}

#[test]
fn a_wav_has_the_length_and_the_pitch_of_the_real_machine() {
    let shell = Shell::new();
    // The control register is written at one of its mirrors.
    shell.write("note.prg", program(&[(1, 0x20), (6, 0xf0), (0x24, 0x11), (0x18, 15)]));
    for (flag, frames_per_second, hertz) in [("", 50.125, 481.1), ("--ntsc", 59.826, 499.4)] {
        shell.run(&format!("render note.prg {flag} --frames 100 --out Note.WAV"));
        let (wav, seconds) = (shell.read("Note.WAV"), 100.0 / frames_per_second);
        let length = |less: usize| ((wav.len() - less) as u32).to_le_bytes();
        let format = b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0\x02\0\x10\0data";
        assert_eq!(wav[..HEADER], [&b"RIFF"[..], &length(8), format, &length(HEADER)].concat());
        let samples = samples(&wav);
        assert!((samples.len() as f64 - 44_100.0 * seconds).abs() < 2.0, "{}", samples.len());
        let rises = samples[22_050..][..44_100].windows(2).filter(|it| it[0] < 0.0 && it[1] >= 0.0);
        assert!((rises.count() as f64 - hertz).abs() < 1.0);
    }
}

#[test]
fn the_example_sounds_the_same_each_time_and_can_be_joined_at_any_frame() {
    let shell = Shell::new();
    let render = |frames| {
        shell.run(&format!("render --example --joy 30:F,31:,60:RF {frames} --out game.wav"));
        shell.read("game.wav")
    };
    let whole = render("--frames 120");
    assert!(whole == render("--frames 120"));
    let (whole, end) = (samples(&whole), samples(&render("--skip 100 --frames 20")));
    let [expected, found] = [&whole[whole.len() - end.len()..], &end].map(loudness);
    assert!(expected > 1000.0 && (found / expected - 1.0).abs() < 0.1, "{found}, not {expected}");
}

#[test]
fn a_silent_program_gives_silence() {
    let shell = Shell::new();
    shell.write("quiet.prg", program(&[(0x18, 0)]));
    shell.run("render quiet.prg --frames 5 --out quiet.wav");
    assert_eq!(loudness(&samples(&shell.read("quiet.wav"))), 0.0);
}

#[test]
fn a_wav_needs_a_program_and_a_length() {
    let shell = Shell::new();
    shell.refuses("render level.toml --frames 9 --out a.wav", 2, &["only a program has sound"]);
    shell.refuses("render --effect cytron --frames 9 --out a.wav", 2, &["only a program"]);
    shell.refuses("render --example --out a.wav", 2, &["--frames"]);
    shell.refuses("render --example --frames 2000001 --out a.wav", 2, &["2000000"]);
    shell.refuses("render --example --frames 9 --scale 2 --out a.wav", 2, &["--scale"]);
}
