//! Colour indices to the bytes of a texture.

/// Replaces the contents of `rgba` with the opaque colour of each index. An index past the end of
/// `palette` is black. It allocates only if `rgba` lacks the capacity.
pub(crate) fn convert(indices: &[u8], palette: &[[u8; 3]], rgba: &mut Vec<[u8; 4]>) {
    // An entry for every byte, so that the look-up needs no bounds check.
    let mut table = [[0, 0, 0, u8::MAX]; 256];
    for (entry, colour) in table.iter_mut().zip(palette) {
        entry[..3].copy_from_slice(colour);
    }
    rgba.clear();
    rgba.extend(indices.iter().map(|&index| table[usize::from(index)]));
}
