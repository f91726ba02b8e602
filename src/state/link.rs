//! The problem as the address's fragment. The format is in `docs/formats.md`.

use super::problem::MAX_SIDE;
use super::{End, Problem, Tab};
use crate::board::{Board, Color, Square};
use crate::notation::{MAX_TEXT, Spelling, counted, fields, listed, percent_decoded, quoted, read_size, read_squares};
use crate::practice::Exercise;
use crate::search::Count;

pub(crate) struct Link {
    pub problem: Problem,
    pub tab: Tab,
    /// What could not be used, and why.
    pub dropped: Vec<String>,
}

/// The fragment, without its `#`.
pub(crate) fn write(problem: &Problem, tab: Tab) -> String {
    let mut parts: Vec<String> = Vec::new();
    let mut add = |key: &str, value: Option<String>| parts.extend(value.map(|value| format!("{key}={value}")));
    if problem.drill.is_none() {
        let board = &problem.board;
        let walls: Vec<Square> = board.walls().collect();
        let has_position = !board.pieces().is_empty() || board.turn != Color::White;
        add("from", problem.from.map(|from| from.to_string()));
        add("to", problem.to.map(|to| to.to_string()));
        add("size", (board.size() != crate::Size::STANDARD).then(|| board.size().to_string()));
        add("walls", (!walls.is_empty()).then(|| listed(&walls, Spelling::Name, ",")));
        add("fen", has_position.then(|| format!("{}_{}", board.placement(), board.turn_letter())));
        add("safe", problem.safe.then(|| "1".into()));
    }
    add("drill", problem.drill.map(|queen| queen.to_string()));
    add("route", (problem.route != Count::from(1)).then(|| problem.route.to_string()));
    add("tab", (tab != Tab::Route).then(|| Tab::CHOICES[tab as usize].1.into()));
    parts.join("&")
}

/// The keys in the order they are applied: each may depend on those before it.
const KEYS: [&str; 9] = ["size", "fen", "walls", "from", "to", "safe", "drill", "route", "tab"];

/// Loads what it can of a fragment.
pub(crate) fn read(fragment: &str) -> Link {
    let mut link = Link { problem: Problem::default(), tab: Tab::Route, dropped: Vec::new() };
    if fragment.len() > MAX_TEXT {
        link.dropped.push("All of it: it is longer than the limit of 1 MB.".into());
        return link;
    }
    // Some mail and chat programs encode the whole fragment, or its ampersands.
    let fragment = percent_decoded(fragment.trim_start_matches('#'));
    for key in KEYS {
        let given = fields(&fragment)
            .filter(|(name, _)| name.strip_prefix("amp;").unwrap_or(name).trim_ascii().eq_ignore_ascii_case(key))
            .last();
        if let Some((_, value)) = given.filter(|(_, value)| !value.is_empty())
            && let Err(cause) = link.apply(key, value.replace('+', " ").trim_ascii())
        {
            link.dropped.push(format!("{key}: {cause}"));
        }
    }
    link
}

impl Link {
    fn apply(&mut self, key: &str, value: &str) -> Result<(), String> {
        let problem = &mut self.problem;
        match key {
            "size" => *problem.board_mut() = Board::new(read_size(value, MAX_SIDE)?),
            "fen" => *problem.board_mut() = Board::from_fen(value, problem.size())?,
            "walls" => add_walls(problem, value)?,
            "from" => drop(problem.set(End::Start, value.parse()?)?),
            "to" => drop(problem.set(End::Target, value.parse()?)?),
            "safe" => match value {
                "1" | "true" => problem.safe = true,
                "0" | "false" => {}
                _ => return Err(format!("{} is neither 1 nor 0.", quoted(value))),
            },
            "drill" => *problem = Problem::from(&drill(value)?),
            "route" => problem.route = route_number(problem, value)?,
            _ => {
                let known = Tab::CHOICES.iter().find(|(_, id, _)| id.eq_ignore_ascii_case(value));
                self.tab =
                    known.ok_or_else(|| format!("{} is not route, search, check or practice.", quoted(value)))?.0;
            }
        }
        Ok(())
    }
}

pub(super) fn drill(queen: &str) -> Result<Exercise, String> {
    let queen: Square = queen.parse()?;
    Exercise::queen_drill(queen).ok_or_else(|| format!("The drill is played on the 8x8 board, which has no {queen}."))
}

/// Reads the number of one of the problem's shortest routes.
pub(super) fn route_number(problem: &Problem, text: &str) -> Result<Count, String> {
    let number: Count = text.parse()?;
    let routes = problem.knight().zip(problem.to).and_then(|(knight, to)| knight.routes_to(to).ok());
    match routes.map(|routes| routes.count()).filter(|count| *count != Count::default()) {
        _ if number == Count::from(1) => Ok(number),
        Some(count) if number != Count::default() && number <= count => Ok(number),
        Some(count) => Err(format!("There is no route {}: they are numbered from 1 to {count}.", quoted(text))),
        None => Err("There is no route to choose from.".into()),
    }
}

fn add_walls(problem: &mut Problem, list: &str) -> Result<(), String> {
    // A list that does not read as a whole is read item by item, to keep the good ones.
    let items = read_squares(list).map_or_else(
        |_| list.split(',').filter(|item| !item.is_empty()).map(str::parse).collect(),
        |squares| squares.into_iter().map(|(square, _)| Ok(square)).collect::<Vec<Result<Square, _>>>(),
    );
    let board = problem.board_mut();
    let mut faults = items.into_iter().filter_map(|item| item.and_then(|wall| Ok(board.add_wall(wall)?)).err());
    let Some(first) = faults.next() else { return Ok(()) };
    Err(match faults.count() {
        0 => first.into(),
        others => format!("{first} {} had faults too.", counted(others, "other wall")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn released_links_open_and_are_written_back_unchanged() {
        for fragment in [
            "",
            "from=a1&to=h8",
            "from=a1&to=h8&size=10x12&walls=c2,d4&route=2&tab=search",
            "from=a1&to=d5&fen=8/8/8/3q4/8/8/8/N7_w&safe=1&tab=practice",
            "fen=8/8/8/8/8/8/8/8_b&tab=check",
            "drill=d5&tab=practice",
        ] {
            let link = read(fragment);
            assert_eq!((write(&link.problem, link.tab).as_str(), link.dropped), (fragment, vec![]));
        }
    }

    #[test]
    fn a_link_survives_the_programs_that_carry_it() {
        for fragment in [
            "#to=H8&future=1&from=a1&walls=b3%2Cd4",
            "from=0,0&amp;to=h8&amp;walls=[1,2],[3,3]",
            "from%3Da1%26to%3Dh8%26walls%3Db3+d4.",
        ] {
            let link = read(fragment);
            assert_eq!((write(&link.problem, link.tab).as_str(), link.dropped), ("from=a1&to=h8&walls=b3,d4", vec![]));
        }
    }

    #[test]
    fn a_damaged_link_keeps_the_rest_and_names_the_loss() {
        for (damage, cause) in [
            ("size=65x65", "64x64"),
            ("walls=b3,z9,??", "1 other wall had"),
            ("fen=8/8", "2 ranks"),
            ("safe=maybe", "neither"),
            ("route=999", "from 1 to 54"),
            ("route=0", "from 1 to 54"),
            ("tab=<b>", "is not route"),
            ("drill=k9", "no k9"),
        ] {
            let link = read(&format!("from=a1&to=h8&walls=b3&{damage}"));
            assert_eq!(write(&link.problem, link.tab), "from=a1&to=h8&walls=b3");
            assert!(link.dropped.len() == 1 && link.dropped[0].contains(cause), "{:?}", link.dropped);
        }
        assert!(read(&"walls=a1,".repeat(200_000)).dropped[0].contains("1 MB"));
    }
}
