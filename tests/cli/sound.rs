//! `render` to a `.wav`.

use crate::shell::Shell;
use crate::support::tone;

const HEADER: usize = 44;

fn samples(wav: &[u8]) -> Vec<i16> {
    wav[HEADER..].as_chunks().0.iter().copied().map(i16::from_le_bytes).collect()
}

fn loudness(samples: &[i16]) -> f64 {
    (samples.iter().map(|&it| f64::from(it).powi(2)).sum::<f64>() / samples.len() as f64).sqrt()
}

#[test]
fn a_wav_has_the_length_and_the_pitch_of_the_real_machine() {
    let shell = Shell::new();
    shell.write("note.prg", tone::prg());
    for (flag, frames_per_second, hertz) in [("", 50.125, tone::HERTZ), ("--ntsc", 59.826, 499.4)] {
        shell.run(&format!("render note.prg {flag} --frames 100 --out Note.WAV"));
        let (wav, seconds) = (shell.read("Note.WAV"), 100.0 / frames_per_second);
        let length = |less: usize| ((wav.len() - less) as u32).to_le_bytes();
        let format = b"WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xac\0\0\x88\x58\x01\0\x02\0\x10\0data";
        assert_eq!(wav[..HEADER], [&b"RIFF"[..], &length(8), format, &length(HEADER)].concat());
        let samples = samples(&wav);
        assert!((samples.len() as f64 - 44_100.0 * seconds).abs() < 2.0, "{}", samples.len());
        assert!(tone::is_in(&samples, hertz));
    }
}

#[test]
fn the_example_sounds_the_same_each_time_and_can_be_joined_at_any_frame() {
    let shell = Shell::new();
    let render = |frames| {
        shell.run_with_notices(&format!(
            "render --example --joy 30:F,31:,60:RF {frames} --out game.wav"
        ));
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
    shell.run_with_notices("export --out quiet.prg");
    shell.run("render quiet.prg --frames 20 --out quiet.wav");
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
