use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::asm::{Source, assemble};
use crate::c64::tests::seeded;
use crate::c64::{Cause, VideoStandard};
use crate::support::case_bytes;
use crate::support::files::SidFile;
use patch::Patch;

/// A tune at `$1000` with these two routines. A `|` starts another line.
fn file(init: &str, play: &str) -> SidFile {
    let text = format!(" * = $1000\n {init}\n rts\n !align 127, 0, 0\nplay {play}\n rts\n");
    let text = text.replace("| @", "\n@").replace(" | ", "\n ");
    let code = assemble(&[Source { name: "tune", text: &text }]).unwrap().prg.split_off(2);
    SidFile { code, play: 0x1080, ..SidFile::new(0x1000, &[], &[]) }
}

fn read(file: &SidFile) -> Tune {
    Tune::read(&file.bytes()).unwrap()
}

fn first_song(tune: &Tune) -> analysis::Performance {
    tune.analysis().unwrap().songs[0].unwrap()[0]
}

/// The calls in a second at each song's fastest tempo.
fn rates(file: &SidFile) -> Vec<String> {
    let tune = read(file);
    let songs = tune.analysis().unwrap().performances(VideoStandard::Pal);
    let rates =
        songs.map(|it| f64::from(it.video.cycles_per_second()) / f64::from(it.shortest_period));
    rates.map(|rate| format!("{rate:.2}")).collect()
}

fn case(name: &str) -> Tune {
    Tune::read(&case_bytes(&format!("tunes/{name}.sid"))).unwrap()
}

#[test]
fn the_header_is_read_as_a_sid_player_reads_it() {
    assert_eq!(case("cp1252").info().title, "Šimon’s Život – 2");
    assert_eq!(case("v1-33-songs").info().timer_songs, 2);
    assert_eq!(case("odd-second-sid").info().sids, [0xd400]);
    assert!(case("for-8580").info().to_string().contains("Chip:        8580\n"));
    assert_eq!(case("control").info().chip, Some("6581"));
}

#[test]
fn every_version_gives_what_its_header_says() {
    for version in 1..=4 {
        let mut file = SidFile::counting(0x1000, 0xfb, Some(9827));
        (file.version, file.first_song, file.speed_bits) = (version, 2, 0b101);
        (file.title, file.more_sids) = (b"Caf\xe9\nnoir ".to_vec(), [0x42, 0xe0]);
        let info = read(&file).info();
        assert_eq!([info.title, info.author, info.released], ["Café noir", "A. Tester", "1986"]);
        assert_eq!((info.load, info.last, info.play), (0x1000, 0x1024, Some(0x1014)));
        assert_eq!((info.songs, info.first_song, info.timer_songs), (3, 2, 2));
        assert_eq!((read(&file).songs(), read(&file).first_song()), (3, 2));
        assert!(format!("{:?}", read(&file)).contains("Café"));
        assert!(read(&file).info().to_string().contains("Title:       Café noir\n"));
        assert_eq!(info.video, (version > 1).then_some("PAL"));
        assert_eq!(info.sids, [0xd400, 0xd420, 0xde00][..usize::from(version.max(2) - 1)]);
        assert!(read(&file).info().to_string().contains("$1000-$1024, 37 bytes"));
    }
}

#[test]
fn the_load_address_may_be_in_the_header_and_zeros_have_defaults() {
    let file = SidFile::new(0x1234, &[], &[]);
    let mut bytes = SidFile { init: 0, songs: 0, first_song: 0, ..file.clone() }.bytes();
    bytes.drain(0x7c..0x7e);
    bytes[8..10].copy_from_slice(&[0x12, 0x34]);
    assert_eq!(Tune::read(&bytes), Ok(read(&file)));
}

#[test]
fn the_code_starts_at_the_headers_offset() {
    let file = SidFile::counting(0x1000, 0xfb, None);
    let mut bytes = file.bytes();
    bytes.insert(0x7c, 0xff);
    bytes[7] = 0x7d;
    assert_eq!(Tune::read(&bytes), Ok(read(&file)));
    assert_ne!(read(&file), read(&SidFile::counting(0x1000, 0xfc, None)));
    bytes[7] = 0x7b;
    assert_eq!(Tune::read(&bytes), Err(TuneError::CodeInHeader(0x7b)));
}

#[test]
fn the_last_speed_bit_is_for_all_songs_from_32_on() {
    let file = SidFile { songs: 40, speed_bits: 1 << 31, ..SidFile::new(0x1000, &[], &[]) };
    assert_eq!(read(&file).info().timer_songs, 9);
}

#[test]
fn a_raw_tune_plays_as_it_does_with_a_header() {
    let (raw, with_header) = (Tune::read(&case_bytes("tunes/tone.prg")).unwrap(), case("tone"));
    let [found, expected] = [&raw, &with_header].map(|tune| tune.analysis().unwrap());
    assert_eq!((&found.code, found.init), (&expected.code, expected.init));
    assert_eq!((raw.addresses(), &found.songs), (with_header.addresses(), &expected.songs));
    assert!(raw.info().to_string().starts_with("Format:      a raw tune"));
}

#[test]
fn a_file_that_is_no_raw_tune_is_refused() {
    let tune = case_bytes("tunes/tone.prg");
    let at = |load: u16| [&load.to_le_bytes(), &tune[2..]].concat();
    let program = [1, 8, 11, 8, 10, 0, 0x9e, b'2', b'0', b'6', b'1', 0, 0, 0, 0x60];
    for bytes in [&[][..], &tune[..5], &tune[2..], &at(0x2000), &at(0xffff), &program] {
        assert_eq!(Tune::read(bytes), Err(TuneError::NotATune));
    }
    let only_returns = Tune::read(&[0x00, 0x10, 0x4c, 0x03, 0x10, 0x60]).unwrap();
    assert_eq!(only_returns.analysis().err(), Some(TuneFault::RawAndSilent));
}

#[test]
fn cut_and_foreign_files_are_refused() {
    let file = SidFile::new(0xfffe, &[], &[]);
    let refusal = |file: SidFile| Tune::read(&file.bytes()).unwrap_err();
    for length in 4..=0x7e {
        assert_eq!(Tune::read(&file.bytes()[..length]), Err(TuneError::CutShort(length)));
    }
    assert_eq!(Tune::read(b"SPD\x05"), Err(TuneError::NotATune));
    assert_eq!(read(&file).addresses(), 0xfffe..=0xffff);
    let past_memory = TuneError::PastMemory { load: 0xffff, length: 2 };
    assert_eq!(refusal(SidFile { load: 0xffff, ..file.clone() }), past_memory);
    assert_eq!(refusal(SidFile { version: 5, ..file.clone() }), TuneError::Version(5));
    assert_eq!(refusal(SidFile { flags: 1, ..file }), TuneError::NoPlayer);
}

#[test]
fn running_every_song_finds_the_memory_and_the_slowest_calls() {
    // Only song 1 writes $0401, and only the 256th call reads $80.
    let init = "tax | sta $0400,x | sta $1070 | sta $0110 | pha | pla | lda $01 | lda $0500";
    let tune = read(&SidFile { songs: 2, ..file(init, "inc $fb | bne @done | lda $80 | @done") });
    let analysis = tune.analysis().unwrap();
    assert_eq!((analysis.init, first_song(&tune).play), (0x1000, 0x1080));
    assert_eq!(analysis.needs.zero_page, [0x80, 0xfb].into());
    assert_eq!(analysis.needs.outside_ram, [0x110, 0x400, 0x401].into());
    assert_eq!((first_song(&tune).init_cycles, first_song(&tune).slowest_play), (35, 16));
    assert!(std::ptr::eq(analysis, tune.clone().analysis().unwrap()));
}

#[test]
fn a_song_is_run_for_five_minutes_or_for_its_share_of_the_cycles() {
    // Each call counts in $fb and $fc. It reads $80 when the high byte has reached this number.
    let is_found = |songs, wait: &str, high: u8| {
        let count = format!("inc $fb | bne @same | inc $fc | @same lda $fc | cmp #{high}");
        let play = format!("{wait} | {count} | bne @done | lda $80 | @done");
        let tune = read(&SidFile { songs, ..file("nop", &play) });
        tune.analysis().unwrap().needs.zero_page.contains(&0x80)
    };
    // Five minutes are 15,037 calls.
    assert!(is_found(1, "nop", 58) && !is_found(1, "nop", 59));
    // Each of 40 songs has 2.5 million cycles, which are about 1,920 calls of 1,300.
    let wait = "ldx #0 | @wait dex | bne @wait";
    assert!(is_found(40, wait, 7) && !is_found(40, wait, 8));
}

#[test]
fn what_would_disturb_the_engine_is_taken_out_of_the_code() {
    let nops = |file: &SidFile| {
        let skipped = |patch: &Patch| if let Patch::Skip(bytes) = *patch { bytes } else { 0 };
        read(file).analysis().unwrap().needs.patches.values().map(skipped).sum::<usize>()
    };
    for (code, bytes) in [
        ("sta $d418 | lda $d41b | sta $dc0e | lda $dc0d | sta $02", 0),
        ("sta $dd0c | asl $d01a", 6),
        ("lda #$35 | sta $01 | inc $d020", 5),
        ("cli | sei", 2),
    ] {
        assert_eq!([nops(&file(code, "clc")), nops(&file("clc", code))], [bytes; 2], "{code}");
    }
    let has_second_sid = |code| read(&file("nop", code)).analysis().unwrap().needs.has_second_sid;
    assert!(has_second_sid("sta $d420") && !has_second_sid("sta $d418"));
}

#[test]
fn the_rate_comes_from_the_timer_or_the_frame_as_the_header_says() {
    let timed = SidFile { speed_bits: 0b101, ..SidFile::counting(0x1000, 0xfb, Some(9827)) };
    assert_eq!(rates(&timed), ["100.25", "50.12", "100.25"]);
    assert_eq!(rates(&SidFile { flags: SidFile::NTSC, ..timed }), ["104.06", "59.83", "104.06"]);
    assert_eq!(rates(&SidFile { speed_bits: 1, ..file("nop", "nop") }), ["60.00"]);

    // The latch is $2000 and $4000 in turn.
    let play = "lda $fb | eor #$60 | sta $fb | sta $dc05 | sta $d400";
    let swinging = SidFile { speed_bits: 1, ..file("sta $dc04 | lda #$20 | sta $fb", play) };
    assert_eq!(rates(&swinging), ["120.25"]);

    // The song ends after two calls, and then speeds its timer up.
    let play = "lda $fb | cmp #2 | beq @done | inc $fb | lda #$40 | sta $dc05 | sta $dc04 | sta $d400 | @done";
    let play = play.replace("| @done", "| rts | @done lda #0 | sta $dc05");
    assert_eq!(rates(&SidFile { speed_bits: 1, ..file("nop", &play) }), ["59.90"]);
}

#[test]
fn an_interrupt_handler_becomes_a_subroutine() {
    for (vector, raster, end, rate) in [
        ("$0314", 1, "jmp $ea31", "50.12"),
        ("$0314", 1, "pla | tay | pla | tax | pla | rti", "50.12"),
        ("$fffe", 0, "rti", "60.00"),
    ] {
        let install = format!("lda #<play | sta {vector} | lda #>play | sta {vector} + 1");
        let init = format!("{install} | lda #{raster} | sta $d01a");
        let file = SidFile { is_rsid: true, play: 0, ..file(&init, &format!("inc $fb | {end}")) };
        let tune = read(&file);
        let analysis = tune.analysis().unwrap();
        assert_eq!(
            (first_song(&tune).play, analysis.needs.patches[&0x1082]),
            (0x1080, Patch::Return)
        );
        assert_eq!(rates(&file), [rate]);
    }
}

#[test]
fn each_song_has_its_own_handler() {
    let init = "ora #<play | sta $0314 | lda #>play | sta $0315";
    let tune = read(&SidFile { songs: 2, play: 0, ..file(init, "nop | rti") });
    let songs = tune.analysis().unwrap().performances(VideoStandard::Pal);
    assert!(songs.map(|song| song.play).eq([0x1080, 0x1081]));
}

#[test]
fn a_tune_that_cannot_play_without_the_roms_says_why() {
    let stops = |cause| TuneFault::Stops { address: 0x1080, cause };
    for (file, fault) in [
        (file("jsr $ffd2", "nop"), TuneFault::CallsRom(0xffd2)),
        (file("nop", "jmp $ffd2"), TuneFault::CallsRom(0xffd2)),
        (file("nop", "jmp $0000"), TuneFault::LeavesItself(0)),
        (file("nop", "lda $a123"), TuneFault::ReadsRom(0xa123)),
        (file("nop", "jmp $4000"), TuneFault::LeavesItself(0x4000)),
        (file("sta $e400", "nop"), TuneFault::WritesTooHigh(0xe400)),
        (
            SidFile { speed_bits: 1, ..file("lda #$dc | sta $fc", "ldy #5 | sta ($fb),y") },
            TuneFault::HidesTempo,
        ),
        (file("nop", "brk"), stops(Cause::Breaks)),
        (file("nop", "!byte 2"), stops(Cause::Jams)),
        (file("jmp *", "nop"), TuneFault::NeverReturns(0x1000)),
        (file("lda #$81 | sta $dd0d", "nop"), TuneFault::UsesNmi),
        (SidFile { play: 0, ..file("nop", "nop") }, TuneFault::NoHandler),
        (SidFile { is_rsid: true, flags: 2, ..file("nop", "nop") }, TuneFault::Basic),
    ] {
        assert_eq!(read(&file).analysis().unwrap_err(), fault);
    }
    assert!(read(&file("lda #$80 | sta $dd0d", "nop")).analysis().is_ok());
    // RAM under a ROM is the tune's own once it has written there.
    assert!(read(&file("lda #$60 | sta $a000", "lda $a000 | jsr $a000")).analysis().is_ok());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_mutated_file_is_refused_or_can_be_run(
        in_header in (4..0x12_usize, 0..5_u8), changes in any::<[(Index, u8); 2]>(),
    ) {
        let mut bytes = SidFile { songs: 1, ..SidFile::counting(0x1000, 0xfb, None) }.bytes();
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut bytes[0x76..]) = byte);
        bytes[in_header.0] = in_header.1;
        if let Ok(tune) = Tune::read(&bytes) {
            prop_assert!((1..=tune.songs()).contains(&tune.first_song()));
            prop_assert!(tune.info().to_string().contains("Memory"));
            if let Ok(analysis) = tune.analysis() {
                prop_assert!(analysis.performances(VideoStandard::Pal).all(|song| song.shortest_period <= 0x10000));
            }
        }
    }
}
