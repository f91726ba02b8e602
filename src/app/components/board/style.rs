//! How the board's contents look. Its size and place are in `static/shell.css`.

use stylist::Style;
use stylist::yew::use_style;
use yew::prelude::*;

#[hook]
pub(super) fn use_board_style() -> Style {
    use_style!(
        r#"
        -webkit-user-select: none;
        user-select: none;
        isolation: isolate;
        /* The squares use none of these. Fixing them here spares thousands
           a new style on a zoom or a change of colours. */
        [role=grid] {
            --zoom: 0;
            --square: 0;
            --knight-scale: 0;
            --glide: 0;
            --light: 0;
            --dark: 0;
            --wall: 0;
            --arrow: 0;
            --near: 0;
            --far: 0;
            --ink: 0;
            --paper: 0;
            --label: 0;
            --page: 0;
            --card: 0;
            --wash: 0;
            --line: 0;
            --edge: 0;
            --text: 0;
            --muted: 0;
            --accent: 0;
            --on-accent: 0;
            --danger: 0;
            --danger-wash: 0;
            --keyword: 0;
            color: #000;
            color-scheme: light;
        }
        [role=grid] {
            height: 100%;
            cursor: pointer;
            touch-action: manipulation;
            will-change: transform;
        }
        /* What is drawn over the squares also covers the coordinates in their corners. */
        [role=grid] ~ * {
            z-index: 2;
        }
        &.zoomable [role=grid] {
            touch-action: pan-x pan-y;
        }
        &.painting [role=grid] {
            cursor: crosshair;
            touch-action: none;
        }
        .rank {
            display: flex;
            height: calc(100% / var(--ranks));
            contain: strict;
        }
        .square {
            flex: 1;
            min-width: 0;
            contain: size;
            background: var(--light) var(--texture) var(--across, 0) var(--down, 0) / 300%;
            outline-offset: -3px;
        }
        .dark {
            background-color: var(--dark);
        }
        .tinted {
            background-color: transparent;
        }
        /* Neighbours show different parts of the texture. */
        .square:nth-child(3n) {
            --across: 50%;
        }
        .square:nth-child(3n + 1) {
            --across: 100%;
        }
        .rank:nth-child(3n) {
            --down: 50%;
        }
        .rank:nth-child(3n + 1) {
            --down: 100%;
        }
        &.zoomable [role=grid] {
            --texture: none;
        }
        .square:focus-visible {
            outline: 3px solid #000;
            box-shadow: inset 0 0 0 5px #fff;
            scroll-margin: 3rem;
        }
        .held {
            cursor: grab;
            touch-action: none;
        }
        .start {
            background-image: linear-gradient(#ffe94d66, #ffe94d66), var(--texture);
        }
        .attacked {
            background-image: repeating-linear-gradient(135deg, #d0262699 0 1.5px, #d820201f 1.5px 9px);
            background-size: auto;
        }
        .taken > * {
            opacity: 0.3;
        }
        &.solved [data-layer=arrows] {
            box-shadow: inset 0 0 0 5px currentColor;
            animation: celebrate 0.9s ease-out;
        }
        .wall {
            --mortar: #ffffff59 1px, #0000 0;
            background: linear-gradient(var(--mortar)) 0 0 / 100% 33.4%,
                linear-gradient(90deg, var(--mortar)) 0 50% / 50% 33% repeat-x,
                linear-gradient(90deg, var(--mortar)) 33% 0 / 25% 33% no-repeat,
                linear-gradient(90deg, var(--mortar)) 100% 0 / 25% 33% no-repeat,
                linear-gradient(90deg, var(--mortar)) 33% 100% / 25% 33% no-repeat,
                linear-gradient(90deg, var(--mortar)) 100% 100% / 25% 33% no-repeat var(--wall);
        }
        /* Thousands of tiny squares would drown what is drawn on them. */
        &.tiny [data-layer=lines] {
            background: #fff5;
        }
        &.crowded .wall {
            background: var(--wall);
        }

        [data-layer], .knight, .tip {
            position: absolute;
            top: 0;
            left: 0;
            pointer-events: none;
        }
        [data-layer] {
            width: 100%;
            height: 100%;
            overflow: visible;
            color: var(--arrow);
            will-change: transform;
        }

        .hop {
            animation: appear var(--glide) ease-in;
        }
        .ahead {
            display: none;
        }
        /* The shell has shown the whole route already. */
        [data-answered] & .hop, [data-answered] & .ahead {
            display: inline;
            animation-duration: 0s;
        }
        .preview {
            opacity: 0.6;
        }
        &.mistaken .hop {
            color: var(--mistaken);
        }
        .wrong {
            color: #c01616;
        }
        .comparison polygon {
            fill: #fffb;
            stroke: #1d1b19;
            stroke-width: 3;
            stroke-dasharray: 8 6;
        }
        .comparison circle {
            fill: #fff;
            stroke: #1d1b19;
        }
        .faint {
            opacity: 0.5;
        }

        .knight {
            width: calc(100% / var(--files));
            height: calc(100% / var(--ranks));
            will-change: transform;
        }
        .knight > * {
            transform: scale(var(--knight-scale));
        }
        /* The bottom of each square is left for its name. */
        &.named .knight:not(.aside) > * {
            transform: translateY(-7%) scale(0.8);
        }
        &.named .departed {
            display: none;
        }
        [data-layer=names] {
            fill: var(--ink);
            font-size: var(--name-size, 19px);
            font-weight: 600;
            text-anchor: middle;
            stroke: var(--paper);
            stroke-opacity: 0.87;
            stroke-width: 0.24em;
            stroke-linejoin: round;
        }
        .aside > * {
            transform: translate(-31%, -30%) scale(0.42);
        }
        .glides {
            transition: transform var(--glide) cubic-bezier(0.3, 0, 0.2, 1);
        }
        .carried {
            filter: drop-shadow(0 4px 4px #0008);
        }
        .ghost {
            opacity: 0.45;
        }
        .wanted {
            animation: beckon 0.9s ease-in-out 6 alternate;
        }
        .shakes > * {
            animation: shake 0.4s;
        }
        .shakes-again > * {
            animation: shake-again 0.4s;
        }
        /* Once the knight is there, a ring would only crowd the square. On paper it has not left. */
        @media screen {
            &.arrived .ring {
                display: none;
            }
        }
        /* A flat shape in the example's own colour, which nobody takes for a piece. */
        .sample {
            opacity: 0.5;
        }
        .sample:not(.carried) .piece * {
            fill: var(--arrow);
            stroke: var(--arrow);
        }
        .tip {
            top: auto;
            bottom: 1.5rem;
            left: 50%;
            z-index: 3;
            transform: translateX(-50%);
            padding: 0.2rem 0.7rem;
            border-radius: 0.4rem;
            background: #1d1b19;
            color: #fff;
            font-size: 0.875rem;
            white-space: nowrap;
        }
        .tip.high {
            top: 0.4rem;
            bottom: auto;
        }

        @keyframes celebrate {
            from {
                box-shadow: inset 0 0 5rem 1.5rem currentColor;
            }
        }
        @keyframes beckon {
            to {
                opacity: 0.1;
            }
        }
        @keyframes shake {
            20%, 60% {
                transform: rotate(-16deg);
            }
            40%, 80% {
                transform: rotate(16deg);
            }
        }
        @keyframes shake-again {
            20%, 60% {
                transform: rotate(16deg);
            }
            40%, 80% {
                transform: rotate(-16deg);
            }
        }
        @keyframes appear {
            from {
                opacity: 0;
            }
        }
        @media (prefers-reduced-motion: reduce) {
            .hop, .wanted, .knight > svg, &.solved [data-layer=arrows] {
                animation: none;
            }
            .glides {
                transition: none;
            }
        }
        @media print {
            .ahead {
                display: inline;
            }
            .hop {
                animation: none;
            }
            .departed, .taken > * {
                opacity: 1;
            }
            .departed + .knight, .pointed, .example, .tip, .preview {
                display: none;
            }
        }
        "#
    )
}
