//! Which names of zones, locales and currencies every JDK knows.

use super::text_of;
use crate::program::library::specialize::{Rule, boolean, string};

/// The zones that every JDK from 8 on has. A line starts with an area, or with `.` for none.
const ZONES: &str = include_str!("zones.txt");

const CURRENCIES: &str = "AED ARS AUD BRL CAD CHF CLP CNY COP CZK DKK EGP EUR GBP HKD HUF IDR ILS \
    INR ISK JPY KRW KWD MXN MYR NGN NOK NZD PHP PKR PLN RON RUB SAR SEK SGD THB TRY TWD UAH USD \
    VND XXX ZAR";

/// As in `Names.java`.
#[derive(Clone, Copy)]
enum Kind {
    Malformed = 1,
    Missing,
    Doubtful,
    Present,
    Universal,
    Offset,
    PrefixedOffset,
}

pub fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "zone" => |call| call.integer(zone(&text_of(call, 0)?)? as i64),
        "currency" => |call| call.integer(currency(&text_of(call, 0)?) as i64),
        "isAscii" => |call| boolean(text_of(call, 0)?.is_ascii()),
        "normalized" => |call| string(&normalized(&text_of(call, 0)?, call.int(1)? != 0)?),
        "partOfTag" => |call| {
            let tag = text_of(call, 0)?;
            let (language, country) = tag.split_once('-').unwrap_or((&tag, ""));
            let parts = [normalized(language, false)?, normalized(country, true)?];
            let is_plain = !language.is_empty() && !tag.ends_with('-');
            string(parts.get(call.int(1)? as usize).filter(|_| is_plain)?)
        },
        _ => return None,
    })
}

fn zone(id: &str) -> Option<Kind> {
    let after_prefix = id.strip_prefix("GMT").or(id.strip_prefix("UTC"));
    if id == "Z" || id.starts_with(['+', '-']) {
        return Some(Kind::Offset);
    } else if after_prefix.is_some_and(|rest| rest.starts_with(['+', '-'])) {
        return Some(Kind::PrefixedOffset);
    } else if ["UTC", "GMT", "UT", "Etc/UTC", "Etc/GMT"].contains(&id) {
        return Some(Kind::Universal);
    } else if id.starts_with("UT+") || id.starts_with("UT-") {
        return None;
    }
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "/~._+-".contains(c);
    if id.len() < 2
        || !id.starts_with(|c: char| c.is_ascii_alphabetic())
        || !id.chars().all(is_allowed)
    {
        return Some(Kind::Malformed);
    }
    let (area, place) = id.split_once('/').unwrap_or((".", id));
    let lines = ZONES.lines().filter_map(|line| line.strip_prefix(area)?.strip_prefix(' '));
    let mut places = lines.flat_map(|line| line.split(' ')).peekable();
    // Updates add places, and some JDKs have these three.
    let is_doubtful = area != "." && places.peek().is_some() || ["EST", "MST", "HST"].contains(&id);
    Some(match places.any(|known| known == place) {
        true => Kind::Present,
        false if is_doubtful => Kind::Doubtful,
        false => Kind::Missing,
    })
}

fn currency(code: &str) -> Kind {
    if code.len() != 3 || !code.starts_with(|c: char| c.is_ascii_uppercase()) {
        Kind::Malformed
    } else if CURRENCIES.split(' ').any(|known| known == code) {
        Kind::Present
    } else {
        Kind::Doubtful
    }
}

/// Two letters or none. JDKs differ in the codes of Hebrew, Yiddish and Indonesian.
fn normalized(name: &str, is_country: bool) -> Option<String> {
    let is_plain =
        name.is_empty() || name.len() == 2 && name.bytes().all(|c| c.is_ascii_alphabetic());
    let lower = name.to_ascii_lowercase();
    match is_country {
        _ if !is_plain => None,
        true => Some(name.to_ascii_uppercase()),
        false => (!["he", "iw", "yi", "ji", "id", "in"].contains(&&*lower)).then_some(lower),
    }
}
