//! How the board's contents look. Its size and place are in `static/shell.css`.

use stylist::Style;
use stylist::yew::use_style;
use yew::prelude::*;

#[hook]
pub(super) fn use_board_style() -> Style {
    use_style!(
        r#"
        user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent;
        [role=grid] { height: 100%; color: #1d1b19; cursor: pointer; touch-action: manipulation; will-change: transform; }
        &.painting [role=grid] { cursor: crosshair; touch-action: none; }
        .rank {
            display: flex; height: var(--square); contain: strict; text-align: center;
            font: 600 max(calc(var(--square) * 0.3), min(var(--square) * 0.7, 12px)) / var(--square) system-ui;
        }
        .square { flex: 1; height: 100%; contain: size; background-color: var(--light); outline-offset: -3px; }
        .dark { background-color: var(--dark); }
        .square:focus-visible { outline: 3px solid #000; box-shadow: inset 0 0 0 5px #fff; }
        .layered { position: relative; }
        .square svg { position: absolute; }
        .held { cursor: grab; touch-action: none; }
        .start { background-image: linear-gradient(#ffe94d66 0 0); }
        .attacked { background-image: repeating-linear-gradient(135deg, #a00c0c59 0 1.5px, #d820201a 1.5px 9px); }
        .reachable { background-image: radial-gradient(circle, var(--arrow) 19%, #fff 21% 24%, #0000 26%); }
        .done { background-image: radial-gradient(circle, #1d1b1980 14%, #0000 16%); }
        .hint { background-image: radial-gradient(circle, #fff 12%, var(--arrow) 14% 32%, #fff 34% 38%, #0000 40%); }
        .wall {
            --mortar: #ffffff59 1px, #0000 0;
            background: linear-gradient(var(--mortar)) 0 0 / 100% 33.4%, linear-gradient(90deg, var(--mortar)) 0 50% / 50% 33% repeat-x,
                linear-gradient(90deg, var(--mortar)) 33% 0 / 25% 33% no-repeat, linear-gradient(90deg, var(--mortar)) 100% 0 / 25% 33% no-repeat,
                linear-gradient(90deg, var(--mortar)) 33% 100% / 25% 33% no-repeat, linear-gradient(90deg, var(--mortar)) 100% 100% / 25% 33% no-repeat var(--wall);
        }
        &.crowded .wall { background: var(--wall); }
        .corner { position: absolute; top: 0; left: 2px; font-size: calc(var(--square) * 0.22); line-height: 1.1; }
        .candidate {
            position: absolute; top: 3%; right: 3%; z-index: 2; width: 30%; border-radius: 50%; background: var(--arrow); color: #fff;
            font: 700 calc(var(--square) * 0.24) / 1.25 system-ui; text-align: center; box-shadow: 0 0 0 1px #fff;
        }

        [data-layer], .knight, .tip { position: absolute; top: 0; left: 0; pointer-events: none; }
        [data-layer] { width: 100%; height: 100%; overflow: visible; color: var(--arrow); will-change: transform; }
        [data-layer=lines] path { fill: none; stroke: currentColor; stroke-linecap: round; }
        .web { opacity: 0.45; }
        .tried { stroke-dasharray: 1 9; }
        [data-arrow=hop] { animation: appear var(--glide) ease-in; }
        [data-arrow=ahead] { display: none; }
        [data-arrow=preview] { opacity: 0.55; }
        [data-arrow=wrong] { color: #c01616; }
        [data-arrow=comparison] polygon { fill: #fffb; stroke: #1d1b19; stroke-dasharray: 8 6; }
        .knight { width: var(--square); height: var(--square); will-change: transform; }
        .knight svg { scale: var(--knight-scale); }
        .glides { transition: transform var(--glide) cubic-bezier(0.3, 0, 0.2, 1); }
        .carried { filter: drop-shadow(0 4px 4px #0008); }
        .ghost { opacity: 0.45; }
        .aside svg { scale: 0.42; translate: -31% -30%; }
        &.mapped [data-layer] { color: #1d1b19; }
        .tip { top: auto; bottom: 4px; left: 50%; translate: -50%; padding: 3px 10px; border-radius: 6px; background: #1d1b19; color: #fff; font-size: 0.875rem; white-space: nowrap; }
        .tip.high { top: 4px; bottom: auto; }

        .label { position: absolute; color: var(--muted); font-size: 11px; line-height: var(--gutter); text-align: center; }
        .file { top: 100%; left: calc(var(--square) * (var(--at) + 0.5)); translate: -50%; }
        .rank-number { top: calc(var(--square) * (var(--at) + 0.5)); right: 100%; width: var(--gutter); translate: 0 -50%; }

        @media print {
            [data-arrow=ahead] { display: inline; }
            .ghost { opacity: 1; }
            .ghost + .knight, .tip, [data-arrow=preview] { display: none; }
        }
        "#
    )
}
