//! The ship's text art is complete.

use super::*;

#[test]
fn the_art_has_every_pose_in_full() {
    let rows: Vec<_> = ART.lines().filter(|row| row.starts_with(['.', '-', '+', '#'])).collect();
    assert_eq!(rows.len(), usize::from(POSES) * ROWS_IN_A_POSE);
    assert!(rows.iter().all(|row| row.len() == 12 && row.chars().all(|c| ".-+#".contains(c))));
    assert_eq!(shapes().len(), 2 * usize::from(POSES));
}
