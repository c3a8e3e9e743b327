//! Symbols that mean nothing, or could mean two things. Each is an error with the legend that
//! would settle it, and a legend settles what it names.

use std::fmt::Display;

use smallvec::SmallVec;

use super::dialect::is_number;
use super::grid::{Grid, Kind};
use crate::error::Error;
use crate::grid::Pos;
use crate::layout::{DoubtKind, Meaning, Notes, Place};
use crate::maze::Cell;
use crate::read::ReadOptions;
use crate::words::{Message, mention, message};

pub(super) struct Fault {
    pub at: Pos,
    pub error: Error,
}

fn fault(at: Pos, message: impl Display, hint: impl Display) -> Fault {
    Fault { at, error: Error::input(message).with_hint(hint) }
}

pub(super) fn first(grid: &Grid, options: &ReadOptions) -> Option<Fault> {
    let all = grid.kinds();
    let open: SmallVec<[&Kind; 16]> = all.iter().filter(|kind| !kind.named).collect();
    // In a matrix with one slip, the slip is the fault and not every 0.
    let unknown = open.iter().filter(|kind| kind.meaning.is_none());
    let unknown = unknown.min_by_key(|kind| kind.symbol == "0");
    (unknown.map(|kind| unknown_symbol(kind, all)))
        .or_else(|| lone_one(&open, all).filter(|_| !grid.is_matrix()))
        .or_else(|| two_spellings(&open))
        .or_else(|| {
            key_without_door(&open, all).filter(|_| options.get("collect-keys") != Some(true))
        })
        .or_else(|| open.iter().find_map(|kind| unpaired_portal(kind, grid)))
}

fn legend(entries: impl Display) -> Message {
    Message::new(mention("legend").quoting(entries))
}

/// Reads as the legend that gives `symbol` one meaning, or the other.
fn either(symbol: &str, one: &str, other: &str) -> Message {
    message!(
        "{} or {}",
        legend(format_args!("{symbol}={one}")),
        legend(format_args!("{symbol}={other}"))
    )
}

fn matrix_legends() -> Message {
    message!("{} or {}", legend("0=floor,1=wall"), legend("1=floor,0=wall"))
}

fn unknown_symbol(kind: &Kind, all: &[Kind]) -> Fault {
    let symbol: String = kind.symbol.chars().take(24).collect();
    let either = |a: &str, b: &str| message!("say what it is, as with {}", either(&symbol, a, b));
    let is_higher = |other: &Kind| {
        !other.named && is_number(&other.symbol) && !matches!(&*other.symbol, "0" | "1")
    };
    let beside = |other: Option<&Kind>| {
        other.map(|other| format!(" ('{}' at {})", other.symbol, other.first)).unwrap_or_default()
    };
    let (message, hint) = match &*symbol {
        "" => {
            ("this cell is empty".to_owned(), message!("put a symbol in it, such as . for floor"))
        }
        "0" if all.iter().any(is_higher) => (
            format!(
                "0 stands beside a cost{}, and no cell costs 0",
                beside(all.iter().find(|kind| is_higher(kind)))
            ),
            message!("{}, and name any digit that is no cost", either("wall", "floor")),
        ),
        "0" => (
            format!(
                "0 is floor only in a matrix of 0 and 1, and this has more{}",
                beside(all.iter().find(|kind| !is_number(&kind.symbol)))
            ),
            message!("say which digit is which, with {}", matrix_legends()),
        ),
        "\t" => (
            "a tab stands among the cells".to_owned(),
            message!("put spaces in its place, or put tabs between all the cells"),
        ),
        _ if symbol.parse::<u16>().is_ok_and(|number| number > 9) => (
            format!("'{symbol}' is not a symbol of the legend"),
            message!(
                "{}; {} makes every number a cost",
                either("wall", &format!("cost:{symbol}")),
                mention("legend").with("numbers=cost")
            ),
        ),
        _ => {
            let code = symbol.parse::<char>().ok().filter(|symbol| !symbol.is_ascii_graphic());
            let code = code.map(|c| format!(" (U+{:04X})", u32::from(c))).unwrap_or_default();
            (format!("'{symbol}'{code} is not a symbol of the legend"), either("wall", "floor"))
        }
    };
    fault(kind.first, message, hint)
}

/// 1 is a cost only beside a dearer digit, or beside a digit that is the wall.
fn lone_one(open: &[&Kind], all: &[Kind]) -> Option<Fault> {
    let one = open.iter().find(|kind| kind.symbol == "1")?;
    let explains = |kind: &Kind| {
        is_number(&kind.symbol)
            && matches!(kind.meaning, Some(Meaning::Cell(Cell::Cost(_) | Cell::Wall)))
    };
    let message = "1 is the only digit of its kind here, so it could be a wall or a cost";
    let hint = message!("say which, with {}", either("1", "wall", "floor"));
    (!all.iter().any(explains)).then(|| fault(one.first, message, hint))
}

/// Both cases of a letter that has one meaning, or two letters for the exit.
fn two_spellings(open: &[&Kind]) -> Option<Fault> {
    let is_reserved =
        |kind: &&Kind| matches!(kind.symbol.as_bytes(), [it] if b"SEGLXOseglxo".contains(it));
    let letters: SmallVec<[&Kind; 12]> = open.iter().copied().filter(is_reserved).collect();
    let pairs =
        (0..letters.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    let mut pairs = pairs.map(|(earlier, later)| (letters[earlier], letters[later]));
    let same_letter = pairs.clone().find(|(a, b)| a.symbol.eq_ignore_ascii_case(&b.symbol));
    let is_exit = |kind: &Kind| kind.meaning == Some(Meaning::Exit);
    let (earlier, later) = same_letter.or_else(|| pairs.find(|(a, b)| is_exit(a) && is_exit(b)))?;
    let (a, b, meaning) = (&earlier.symbol, &later.symbol, later.meaning.as_ref()?);
    let name = if same_letter.is_some() { b.to_ascii_lowercase() } else { "g".to_owned() };
    let as_key = format!("{name}=key:{name},{}=door:{name}", name.to_ascii_uppercase());
    Some(fault(
        later.first,
        format!("both '{a}' and '{b}' stand for {meaning}, so one may be meant as something else"),
        message!(
            "say so with {}, or make a key and a door with {}",
            legend(format!("{a}={meaning},{b}={meaning}")),
            legend(as_key),
        ),
    ))
}

fn key_without_door(open: &[&Kind], all: &[Kind]) -> Option<Fault> {
    open.iter().find_map(|kind| {
        let Some(Meaning::Cell(Cell::Key(name))) = &kind.meaning else { return None };
        let door = Some(Meaning::Cell(Cell::Door(name.clone())));
        all.iter().all(|other| other.meaning != door).then(|| {
            fault(
                kind.first,
                format!("'{name}' is a key, but there is no door '{}'", Cell::door_label(name)),
                message!(
                    "say what it is, as with {}",
                    either(name, "wall", &format!("key:{name}"))
                ),
            )
        })
    })
}

fn unpaired_portal(kind: &Kind, grid: &Grid) -> Option<Fault> {
    let Some(Meaning::Cell(Cell::Portal(name))) = &kind.meaning else { return None };
    let ends = || grid.placed().filter(|(_, other)| other.meaning == kind.meaning);
    let (at, found) = match ends().count() {
        2 => return None,
        1 => (kind.first, "once".to_owned()),
        count => (ends().nth(2)?.0, format!("{count} times")),
    };
    Some(fault(
        at,
        format!("'{name}' is a portal, which appears exactly twice, but here it appears {found}"),
        message!("if it is no portal, say what it is, as with {}", either(name, "wall", "start")),
    ))
}

/// A standard symbol that a judge's problem does not have, and that changes its maze.
fn foreign<'g>(grid: &'g Grid, options: &ReadOptions) -> Option<&'g Kind> {
    let promise = options.promise()?;
    let is_promised = |symbol: &str| promise.symbols.contains_key(symbol);
    let is_marked_too =
        |end: &Meaning| grid.kinds().iter().any(|it| it.named && it.meaning.as_ref() == Some(end));
    let ends_by_rule = || options.is_on("to-farthest") || options.get::<String>("exit").is_some();
    grid.kinds().iter().filter(|kind| !kind.named).find(
        |Kind { symbol, meaning, .. }| match meaning {
            _ if is_promised(symbol) || is_promised(&symbol.to_uppercase()) => false,
            Some(Meaning::Exit) if ends_by_rule() => true,
            Some(end @ (Meaning::Start | Meaning::Exit)) => is_marked_too(end),
            Some(Meaning::Cell(Cell::Wall | Cell::Floor | Cell::Door(_))) | None => false,
            Some(_) => true,
        },
    )
}

/// What is allowed, but is seldom meant.
pub(super) fn warn(grid: &Grid, options: &ReadOptions, notes: &mut Notes) {
    for Kind { symbol, first, named, .. } in grid.keyless_doors(options) {
        let warning = message!(
            "door {symbol} at {first} has no key, and never opens; if it is no door, say what it \
             is, as with {}",
            legend(format_args!("{symbol}=wall"))
        );
        match named {
            true => notes.warn(warning),
            false => notes.doubt(DoubtKind::Symbol, Place::Cell(*first), warning),
        }
    }
    if let Some(Kind { symbol, first, meaning: Some(meaning), .. }) = foreign(grid, options) {
        let doubt = format!(
            "'{symbol}' at {first} is no symbol of this problem, and was read as {meaning}"
        );
        notes.doubt(DoubtKind::Symbol, Place::Cell(*first), doubt);
    }
    // Several would be read as a choice, where a judge means several players if anything.
    let is_single =
        |kind: &Kind| options.promise().is_some_and(|it| !it.symbols.contains_key(&kind.symbol));
    let mut starts =
        grid.placed().filter(|(_, kind)| kind.named && kind.meaning == Some(Meaning::Start));
    if let Some((at, kind)) = starts.nth(1).filter(|(_, kind)| is_single(kind)) {
        let doubt = format!(
            "this problem has one start, and '{}' at {at} is another; the best was used",
            kind.symbol
        );
        notes.doubt(DoubtKind::Ends, Place::Cell(at), doubt);
    }
    if let ([one, other], true) = (grid.kinds(), grid.is_matrix())
        && one.meaning == other.meaning
        && one.named != other.named
    {
        let doubt = message!("0 and 1 mean the same; name both, with {}", matrix_legends());
        notes.doubt(DoubtKind::Walls, None, doubt);
    }
}
