use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// What a code of 129 modules holds. At the size that a sheet has room for, finer ones blur.
pub(super) const LONGEST_CODED_LINK: usize = 1528;

/// Each module is 0.35 mm, or more in a code that would otherwise be under 22 mm.
pub(super) fn qr_code(link: &str) -> Option<Html> {
    if link.len() > LONGEST_CODED_LINK {
        return None;
    }
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = code.size();
    let mut path = String::new();
    for y in 0..side {
        for x in (0..side).filter(|&x| code.get_module(x, y)) {
            path += &format!("M{x} {y}h1v1h-1z");
        }
    }
    let millimetres = (side * 35 / 100).max(22);
    Some(html! {
        <svg
            class="code"
            role="img"
            aria-label="QR code of the set's link"
            width={format!("{millimetres}mm")}
            viewBox={format!("0 0 {side} {side}")}
            shape-rendering="crispEdges"
        >
            <path d={path} />
        </svg>
    })
}
