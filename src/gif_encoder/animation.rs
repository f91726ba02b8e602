//! A looping GIF. All its frames share one palette, and each holds only what has changed.

use std::ops::Range;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use rustc_hash::FxHashMap;

/// The last of the palette's 256 places leaves a pixel as it was.
const TRANSPARENT: u8 = 255;
/// The palette is chosen from one pixel in so many.
const SAMPLING: i32 = 4;

pub(super) struct Animation {
    encoder: Encoder<Vec<u8>>,
    width: usize,
    palette: NeuQuant,
    /// Finding a colour's place in the palette is slow, and a picture has few colours.
    places: FxHashMap<[u8; 4], u8>,
    /// The place of each pixel of the latest frame.
    shown: Vec<u8>,
}

impl Animation {
    /// `samples` are pixels to choose the palette from, as red, green, blue and alpha.
    pub fn new(width: u16, height: u16, samples: &[u8]) -> Result<Self, EncodingError> {
        let palette = NeuQuant::new(SAMPLING, TRANSPARENT.into(), samples);
        let mut encoder = Encoder::new(Vec::new(), width, height, &palette.color_map_rgb())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![TRANSPARENT; usize::from(width) * usize::from(height)];
        Ok(Self { encoder, width: width.into(), palette, places: FxHashMap::default(), shown })
    }

    pub fn add_frame(&mut self, pixels: &[u8], milliseconds: u16) -> Result<(), EncodingError> {
        let mut changes = vec![TRANSPARENT; self.shown.len()];
        for (index, &colour) in pixels.as_chunks::<4>().0.iter().enumerate() {
            let place =
                *self.places.entry(colour).or_insert_with(|| self.palette.index_of(&colour) as u8);
            if place != self.shown[index] {
                self.shown[index] = place;
                changes[index] = place;
            }
        }

        let (columns, rows) = changed_area(&changes, self.width);
        let changed_rows = changes.chunks(self.width).skip(rows.start).take(rows.len());
        let buffer: Vec<u8> = changed_rows.flat_map(|row| &row[columns.clone()]).copied().collect();
        self.encoder.write_frame(&Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            delay: milliseconds / 10,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            buffer: buffer.into(),
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// The columns and rows that hold all the `changes`. A frame needs a pixel even if there are none.
fn changed_area(changes: &[u8], width: usize) -> (Range<usize>, Range<usize>) {
    let changed = || (0..changes.len()).filter(|&index| changes[index] != TRANSPARENT);
    let left = changed().map(|index| index % width).min().unwrap_or(0);
    let right = changed().map(|index| index % width).max().unwrap_or(0);
    let top = changed().next().unwrap_or(0) / width;
    let bottom = changed().next_back().unwrap_or(0) / width;
    (left..right + 1, top..bottom + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDE: usize = 100;

    /// A dark blue block, ten pixels a side, on cream.
    fn picture(left: usize, top: usize) -> Vec<u8> {
        let is_in_block = |index: usize| {
            (left..left + 10).contains(&(index % SIDE)) && (top..top + 10).contains(&(index / SIDE))
        };
        let colour =
            |index| if is_in_block(index) { [11, 90, 128, 255] } else { [240, 217, 181, 255] };
        (0..SIDE * SIDE).flat_map(colour).collect()
    }

    #[test]
    fn the_frames_play_back_as_they_were_drawn_and_hold_only_their_changes() {
        let pictures = [picture(0, 0), picture(20, 5), picture(20, 5), picture(90, 90)];
        let mut animation = Animation::new(SIDE as u16, SIDE as u16, &pictures.concat()).unwrap();
        for picture in &pictures {
            animation.add_frame(picture, 40).unwrap();
        }
        let gif = animation.finish().unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&gif[..]).unwrap();
        let mut screen = vec![0; SIDE * SIDE * 4];
        let mut sizes = Vec::new();
        for picture in &pictures {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            let [left, top, width] = [frame.left, frame.top, frame.width].map(usize::from);
            for (index, pixel) in
                frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0)
            {
                let start = ((top + index / width) * SIDE + left + index % width) * 4;
                screen[start..start + 4].copy_from_slice(pixel);
            }
            assert!(screen.iter().zip(picture).all(|(shown, drawn)| shown.abs_diff(*drawn) <= 4));
            assert_eq!(frame.delay, 4);
            sizes.push((frame.width, frame.height));
        }
        assert_eq!(sizes, [(100, 100), (30, 15), (1, 1), (80, 95)]);
        assert_eq!(decoder.repeat(), Repeat::Infinite);
    }
}
