use stylist::Style;
use stylist::yew::use_style;
use yew::prelude::*;

#[hook]
pub(super) fn use_code_box_style() -> Style {
    use_style!(
        r#"
        --numbers: calc(var(--digits) * 0.5rem + 1.125rem);
        position: relative;
        min-height: 2.25rem;
        overflow: hidden;
        border: 1px solid var(--edge);
        border-radius: 0.5rem;
        background: linear-gradient(90deg, var(--wash) var(--numbers), var(--card) 0);
        &:focus-within {
            outline: 2px solid var(--text);
            outline-offset: -1px;
        }
        &.refused {
            border-color: var(--danger);
        }
        .scroller {
            position: absolute;
            inset: 0;
            overflow: hidden auto;
        }
        .layers {
            position: relative;
            min-height: 100%;
        }
        textarea.text, .lines {
            font: var(--code-size, 0.8125rem) / 1.25rem ui-monospace, monospace;
            letter-spacing: var(--code-spacing, normal);
            white-space: pre-wrap;
            overflow-wrap: anywhere;
            tab-size: 4;
            font-variant-ligatures: none;
        }
        textarea.text {
            position: absolute;
            top: 0;
            left: var(--numbers);
            width: calc(100% - var(--numbers));
            height: 100%;
            min-height: 0;
            padding: 0.5rem;
            overflow: hidden;
            border: 0;
            border-radius: 0;
            outline: 0;
            background: none;
            box-shadow: none;
            resize: none;
        }
        /* The room at its end is for a new line, before that has a copy. */
        .lines {
            padding: 0.5rem 0 1.75rem;
        }
        .copy {
            min-height: 1.25rem;
            margin: 0 0.5rem 0 calc(var(--numbers) + 0.5rem);
            visibility: hidden;
        }
        .copy span::before {
            content: attr(data-text);
        }
        @media (forced-colors: none) {
            &.coloured .copy {
                visibility: visible;
            }
            &.coloured textarea.text {
                -webkit-text-fill-color: transparent;
            }
        }
        textarea::selection {
            background: #3b82f655;
        }
        .comment {
            color: var(--muted);
        }
        .string {
            color: var(--accent);
        }
        .keyword {
            color: var(--keyword);
        }
        .number {
            float: left;
            width: var(--numbers);
            padding-right: 0.5rem;
            color: var(--muted);
            font-size: 0.8125rem;
            text-align: right;
            white-space: pre;
        }
        .has-run {
            color: var(--text);
            font-weight: 700;
        }
        button.number:hover {
            text-decoration: underline;
        }
        .faulty {
            box-shadow: inset 4px 0 var(--danger);
            background: #e5484d1a;
        }
        .previous {
            background: #e9c20024;
        }
        .current {
            background: #e9c20059;
            outline: 1px solid #b89400;
            outline-offset: -1px;
        }
        .hint {
            position: absolute;
            right: 0;
            bottom: 0;
            padding: 0 0.5rem;
            border-top-left-radius: 0.4rem;
            background: var(--wash);
            font-size: 0.75rem;
            pointer-events: none;
        }
        /* iOS zooms the page on any smaller field. Until it is typed in, a watched program stays small. */
        @media (pointer: coarse) {
            &:not(.watched) textarea.text, &:not(.watched) .lines, textarea.text:focus, textarea:focus + .lines {
                font-size: 1rem;
                letter-spacing: -0.06em;
            }
            .hint {
                display: none;
            }
        }
        "#
    )
}
