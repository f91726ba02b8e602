//! Every theme is held to what `docs/themes.md` asks of its colours.

use super::theme::channels;
use super::{DANGER, Palette, Theme};

/// Red, green and blue, as amounts of light from 0 to 1.
type Light = [f64; 3];

/// What each kind of eye makes of light. The last three are from Machado, Oliveira and Fernandes (2009).
const EYES: [(&str, [Light; 3]); 4] = [
    ("ordinary", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protan", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deutan", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritan", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];
/// From light to CIE XYZ, as shares of white's.
const XYZ: [Light; 3] = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

fn light_of(colour: &str) -> Light {
    channels(colour).map(|channel| match channel as f64 / 255.0 {
        share if share <= 0.04045 => share / 12.92,
        share => ((share + 0.055) / 1.055).powf(2.4),
    })
}

fn times(matrix: [Light; 3], light: Light) -> Light {
    matrix.map(|row| (row[0] * light[0] + row[1] * light[1] + row[2] * light[2]).clamp(0.0, 1.0))
}

/// As WCAG defines it.
fn contrast(one: &str, other: &str) -> f64 {
    let [one, other] = [one, other].map(|colour| times(XYZ, light_of(colour))[1] + 0.05);
    one.max(other) / one.min(other)
}

/// The distance in CIELAB. Black is 100 from white.
fn difference(eye: [Light; 3], one: &str, other: &str) -> f64 {
    let [one, other] = [one, other].map(|colour| {
        let seen = times(XYZ, times(eye, light_of(colour)));
        let [x, y, z] = seen.map(|it| if it > 0.008856 { it.cbrt() } else { 7.787 * it + 0.138 });
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    });
    one.iter().zip(other).map(|(one, other)| (one - other).powi(2)).sum::<f64>().sqrt()
}

#[test]
fn every_theme_is_whole() {
    for theme in Theme::all() {
        let Palette { light, dark, arrow, wall, near, far, ink, paper } = theme.palette();
        for colour in [light, dark, arrow, wall, near, far, ink, paper] {
            assert!(colour.starts_with('#') && colour.len() == 7, "{theme}: {colour:?}");
        }
        assert_eq!(theme.label().to_lowercase(), theme.name());
    }
    let textured = Theme::all().into_iter().filter(|theme| theme.texture().is_some());
    assert_eq!(textured.map(Theme::name).collect::<Vec<_>>(), ["wood", "ocean", "marble"]);
}

#[test]
fn the_released_names_still_open() {
    for name in ["wood", "meadow", "ocean", "heather", "contrast", "print"] {
        assert_eq!(name.parse::<Theme>().unwrap().name(), name);
    }
    assert_eq!(Theme::default().palette().dark, "#b58863");
}

#[test]
fn no_eye_takes_the_route_for_a_losing_hop() {
    const UNMISTAKABLE: f64 = 45.0;
    let is_unmistakable =
        |arrow| EYES.iter().all(|&(_, eye)| difference(eye, arrow, DANGER) > UNMISTAKABLE);
    // Print has no colours, and rests on the hollow arrow and the question mark.
    for theme in Theme::all().into_iter().filter(|&theme| theme != Theme::PRINT) {
        assert!(is_unmistakable(theme.palette().arrow), "{theme}");
    }
    let rust_and_green = ["#a63a12", "#17663a"];
    assert_eq!(rust_and_green.map(is_unmistakable), [false, false]);
}

#[test]
fn numbers_can_be_read_and_the_scale_has_room() {
    for theme in Theme::all() {
        let Palette { light, dark, arrow, near, far, ink, paper, .. } = theme.palette();
        assert!(contrast(arrow, "#ffffff") >= 4.5, "{theme}");
        for ground in [light, dark, near, far, paper] {
            assert!(contrast(ink, ground) >= 4.5, "{theme}: {ground}");
        }
        for (name, eye) in EYES {
            assert!(difference(eye, near, far) > 30.0, "{theme}, {name}");
        }
    }
}

#[test]
fn only_a_dark_board_is_changed_for_a_worksheet() {
    let changed = Theme::all().into_iter().filter(|&theme| theme.for_worksheet() != theme);
    assert_eq!(changed.map(Theme::name).collect::<Vec<_>>(), ["night"]);
}
