//! Encodings, digests and checksums of constants, for `jprecheck/Bytes`. Each character of a text
//! stands for one byte.

use itertools::Itertools;
use sha2::Digest;

use super::{Call, Replacement, Rule, ascii, clauses, string, text, throws};

type Hash = fn(&[u8]) -> Vec<u8>;

/// The algorithms that every JDK has, by their names in upper case.
const DIGESTS: [(&[&str], Hash); 6] = [
    (&["MD5"], hash::<md5::Md5>),
    (&["SHA-1", "SHA1", "SHA"], hash::<sha1::Sha1>),
    (&["SHA-224"], hash::<sha2::Sha224>),
    (&["SHA-256"], hash::<sha2::Sha256>),
    (&["SHA-384"], hash::<sha2::Sha384>),
    (&["SHA-512"], hash::<sha2::Sha512>),
];

pub fn rule(name: &str) -> Option<Rule> {
    Some(match name {
        "toHex" => |call| match call.int(1)? {
            0 => string(&hex::encode(of(call, 0)?)),
            _ => string(&hex::encode_upper(of(call, 0)?)),
        },
        "ofHex" => |call| result(&hex::decode(of(call, 0)?).ok()?),
        "toBase64" => to_base64,
        "ofBase64" => of_base64,
        "digestLength" => |call| {
            call.text(0)?;
            call.integer(algorithm(call).map_or(0, |hash| hash(&[]).len() as i64))
        },
        "digest" => |call| result(&algorithm(call)?(&of(call, 1)?)),
        "crc32" => |call| crc(call, 0xEDB8_8320),
        "crc32c" => |call| crc(call, 0x82F6_3B78),
        "adler32" => |call| {
            let start = call.int(0)? as u32;
            let step = |(sum, sums): (u32, u32), &byte: &u8| {
                let sum = (sum + u32::from(byte)) % 65521;
                (sum, (sums + sum) % 65521)
            };
            let (sum, sums) = of(call, 1)?.iter().fold((start & 0xFFFF, start >> 16), step);
            call.integer((sums << 16 | sum).into())
        },
        "requireUuid" => |call| uuid(call)?.map_or_else(throws, |_| clauses("returns")),
        "uuidHalf" => |call| call.integer((uuid(call)?.ok()? >> (64 * call.int(1)?)) as i64),
        "uuidText" => |call| {
            let mut digits = format!("{:016x}{:016x}", call.long(0)?, call.long(1)?);
            [20, 16, 12, 8].into_iter().for_each(|at| digits.insert(at, '-'));
            string(&digits)
        },
        _ => return None,
    })
}

pub fn of(call: &Call, index: usize) -> Option<Vec<u8>> {
    call.text(index)?.iter().map(|&unit| u8::try_from(unit).ok()).collect()
}

pub fn result(bytes: &[u8]) -> Option<Replacement> {
    text(&bytes.iter().map(|&byte| byte.into()).collect_vec())
}

fn hash<Algorithm: Digest>(bytes: &[u8]) -> Vec<u8> {
    Algorithm::digest(bytes).to_vec()
}

fn algorithm(call: &Call) -> Option<Hash> {
    let name = ascii(call.text(0)?)?.to_ascii_uppercase();
    DIGESTS.iter().find(|(names, _)| names.contains(&&*name)).map(|it| it.1)
}

fn crc(call: &Call, polynomial: u32) -> Option<Replacement> {
    let shift = |bits: u32, _| (bits >> 1) ^ ((bits & 1) * polynomial);
    let step = |bits: u32, &byte: &u8| (0..8).fold(bits ^ u32::from(byte), shift);
    call.integer((!of(call, 1)?.iter().fold(!(call.int(0)? as u32), step)).into())
}

fn alphabet(call: &Call) -> Option<Vec<u8>> {
    let last = if call.int(1)? == 0 { *b"+/" } else { *b"-_" };
    Some((b'A'..=b'Z').chain(b'a'..=b'z').chain(b'0'..=b'9').chain(last).collect())
}

/// Cuts a row of bits into groups of another width. A short last group is filled up with zeros.
fn regroup(groups: &[u8], width: usize, new_width: usize) -> Vec<u8> {
    let bit = |at: usize| groups.get(at / width).map_or(0, |it| it >> (width - 1 - at % width) & 1);
    let group = |start| (start..start + new_width).fold(0, |group, at| group << 1 | bit(at));
    (0..groups.len() * width).step_by(new_width).map(group).collect()
}

fn to_base64(call: &Call) -> Option<Replacement> {
    let (alphabet, sextets) = (alphabet(call)?, regroup(&of(call, 0)?, 8, 6));
    let letters = sextets.iter().map(|&it| alphabet[usize::from(it)]);
    result(&letters.pad_using(call.int(2)?.try_into().ok()?, |_| b'=').collect_vec())
}

fn of_base64(call: &Call) -> Option<Replacement> {
    let (alphabet, units, skips_others) = (alphabet(call)?, call.text(0)?, call.int(2)? != 0);
    let padding = units.iter().rev().take_while(|&&it| it == u16::from(b'=')).count();
    let data = &units[..units.len() - padding];
    let value = |&unit: &u16| alphabet.iter().position(|&it| u16::from(it) == unit);
    let sextets = data.iter().filter_map(value).map(|it| it as u8).collect_vec();
    let missing = sextets.len().wrapping_neg() % 4;
    let has_others =
        if skips_others { data.contains(&b'='.into()) } else { sextets.len() < data.len() };
    if missing < 3 && [0, missing].contains(&padding) && !has_others {
        result(&regroup(&sextets, 6, 8)[..sextets.len() * 3 / 4])
    } else {
        // What a MIME decoder makes of misplaced padding is left open.
        (!skips_others).then(|| throws("IllegalArgumentException"))?
    }
}

/// The bits, or the class of the exception. JDK 8 differs on long, signed and empty groups.
fn uuid(call: &Call) -> Option<Result<u128, &'static str>> {
    let text = String::from_utf16_lossy(call.text(0)?);
    let groups = text.split('-').collect_vec();
    if groups.len() < 5 || groups.len() > 5 && !text.ends_with('-') {
        return Some(Err("IllegalArgumentException"));
    }
    let is_plain = groups.len() == 5 && text.len() <= 36 && text.is_ascii() && !text.contains('+');
    if !is_plain || groups.contains(&"") {
        return None;
    }
    if groups.concat().contains(|c: char| !c.is_ascii_hexdigit()) {
        return Some(Err("NumberFormatException"));
    }
    let append = |bits: u128, (group, width): (&&str, usize)| {
        let value = u128::from_str_radix(group, 16).ok().filter(|_| group.len() <= width)?;
        Some(bits << (4 * width) | value)
    };
    groups.iter().zip([8, 4, 4, 4, 12]).try_fold(0, append).map(Ok)
}
