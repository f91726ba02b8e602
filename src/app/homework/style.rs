//! How the homework looks. It keeps the full site's layout, which is in `static/shell.css`.

use stylist::Style;
use stylist::yew::use_style;
use yew::prelude::*;

use crate::app::breakpoints::SIDE_BY_SIDE;

#[hook]
pub(super) fn use_homework_style() -> Style {
    use_style!(
        r#"
        .panel {
            --status-weight: 500;
            margin-top: 0.25rem;
            padding: 0.625rem;
        }
        .remark, .alert {
            margin-top: 0.5rem;
        }

        .task {
            display: flex;
            align-items: center;
            gap: 0.5rem;
            min-height: 3.25rem;
        }
        .tile {
            display: flex;
            flex: none;
            width: 2.75rem;
            padding: 0.15rem;
            border-radius: 0.5rem;
            background: var(--light);
        }
        .target {
            border: 3px solid var(--arrow);
            border-radius: 50%;
        }
        .target > * {
            opacity: 0.45;
        }
        .pips {
            display: flex;
            flex-wrap: wrap;
            gap: 0.3rem;
            forced-color-adjust: none;
        }
        .pip {
            width: 1rem;
            height: 1rem;
            border: 2px solid var(--accent);
            border-radius: 50%;
        }
        .made {
            background: var(--accent);
        }
        .extra {
            border-color: var(--danger);
            border-radius: 0;
            background: var(--danger);
            transform: rotate(45deg) scale(0.6);
        }
        .earned {
            display: flex;
            flex: none;
            width: 3.25rem;
            margin-left: auto;
        }
        .name {
            flex: 1;
        }
        .name [readonly] {
            border-color: transparent;
            font-weight: 700;
        }

        .buttons {
            display: grid;
            grid-auto-flow: column;
            grid-auto-columns: minmax(0, 1fr);
            gap: 0.375rem;
        }
        .large {
            --icon-size: 2rem;
            flex-direction: column;
            gap: 0.15rem;
            min-height: 4.25rem;
            padding: 0;
            font-size: 0.8125rem;
        }
        .large .icon {
            fill: none;
        }

        /* A star grows over the board, and then leaves the route in sight. */
        .prize {
            display: flex;
            padding: calc(var(--side) / 4);
            opacity: 0;
            pointer-events: none;
            animation: win 1.6s ease-out;
        }
        @keyframes win {
            from {
                transform: scale(0.2);
            }
            25%, 70% {
                opacity: 1;
                transform: none;
            }
        }
        @media (prefers-reduced-motion: reduce) {
            .prize {
                display: none;
            }
        }
        @media (max-height: 620px) {
            .task, .large {
                --icon-size: 1.5rem;
                min-height: 3rem;
            }
        }
        /* The board gives way, so that the buttons stay on the screen. */
        @media (max-height: 500px) and (max-aspect-ratio: 9/8) {
            --side: min(100vw - 0.625rem, max(100svh - 16.25rem, 10rem));
            .panel {
                padding-block: 0.25rem 0.375rem;
            }
        }
        @media ${side_by_side} {
            .panel {
                --status-height: 4.5rem;
                margin: 0;
                padding: 1rem;
                overflow-y: auto;
            }
        }
        "#,
        side_by_side = SIDE_BY_SIDE
    )
}
