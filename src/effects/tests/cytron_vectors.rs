//! Cytron's field against values recorded from the original routines.

use super::records::{self, Record, sha256};
use crate::effects::Curve;
use crate::effects::cytron::{Cytron, pixel_index};
use crate::effects::track::{self, DIRECTIONS, Point};

fn check_all(kind: &str, expected_count: usize, check: impl Fn(&Record, Curve)) {
    let mut records = records::read("cytron.txt");
    assert_eq!(records.len(), 45 + 3 + 21);
    records.retain(|record| record.kind() == kind);
    assert_eq!(records.len(), expected_count);
    for record in &records {
        let curve = match record.text("curve") {
            "parabolic" => Curve::Parabolic,
            "linear-rounded" => Curve::Linear,
            "linear" => Curve::LinearUnrounded,
            other => panic!("unknown curve {other}"),
        };
        check(record, curve);
    }
}

fn point(text: &str) -> Point {
    let (x, y) = text.split_once(',').unwrap();
    Point { x: x.parse().unwrap(), y: y.parse().unwrap() }
}

/// The original stores the centre in place of a point that is off the screen.
fn clip(point: Point) -> Point {
    pixel_index(point).map_or(Point::CENTRE, |_| point)
}

fn hash(points: impl Iterator<Item = Point>) -> String {
    let words = points.flat_map(|point| [point.y, point.x]);
    sha256(&words.flat_map(i16::to_be_bytes).collect::<Vec<_>>())
}

#[test]
fn tracks_match_the_machine_code() {
    check_all("track", 45, |record, curve| {
        let frames = record.number("frames");
        let (start, end) = (point(record.text("start")), point(record.text("end")));
        let actual: Vec<_> =
            (0..frames).map(track::between(curve, start, end, frames)).map(clip).collect();
        let expected: Vec<_> = record.text("points").split(';').map(point).collect();
        assert_eq!(actual, expected, "{curve:?} to {end:?}");
    });
}

#[test]
fn every_direction_matches_the_machine_code() {
    check_all("circle", 3, |record, curve| {
        let points = (0..DIRECTIONS).flat_map(|direction| track::outwards(curve, direction));
        assert_eq!(hash(points.map(clip)), record.text("sha256"), "{curve:?}");
    });
}

#[test]
fn fields_match_the_machine_code() {
    check_all("field", 21, |record, curve| {
        let mut field = Cytron::new(record.number("seed"), record.number("stars"), curve, false);
        (0..record.number::<u32>("frame")).for_each(|_| field.step());
        let points = || field.stars(0).map(|(track, time)| clip(track[time]));
        assert_eq!(hash(points()), record.text("sha256"), "{}", record.0);
        let at_centre = points().filter(|&point| point == Point::CENTRE).count();
        assert_eq!(at_centre, record.number::<usize>("centre"), "{}", record.0);

        // With this many stars one is always at the centre, so plotting the clipped ones adds nothing.
        let mut expected = vec![0; 320 * 256];
        for Point { x, y } in points() {
            expected[(128 + y) as usize * 320 + (160 + x) as usize] = 1;
        }
        let mut pixels = Vec::new();
        field.draw(&mut pixels);
        assert!(pixels == expected, "the picture of {}", record.0);
    });
}
