//! Arrivals that are written as dates.

use super::columns::Column;
use crate::Result;
use crate::sheet::{Row, Table, folded};
use time::format_description::StaticFormatDescription;
use time::macros::format_description;
use time::parsing::Parsed;
use time::{Duration, OffsetDateTime, PrimitiveDateTime, UtcOffset};

/// ISO 8601, with or without seconds and a zone.
const MOMENT: StaticFormatDescription = format_description!(
    version = 2,
    "[year]-[month]-[day]T[hour]:[minute][optional [:[second][optional [.[subsecond]]]]]\
     [optional [[offset_hour sign:mandatory][optional [:]][optional [[offset_minute]]]]]"
);

/// Each row's arrival in seconds from the earliest, if the first is a date.
pub fn arrivals(table: &Table, column: &Column) -> Result<Option<Vec<f64>>> {
    let Some(first) = table.rows.first().copied() else { return Ok(None) };
    if parts(first.cell(column.index)).is_none() {
        return Ok(None);
    }
    let read = |day_first| seconds(&table.rows, column, day_first);
    let stated = folded(table.unit(column.index));
    match (read(true), read(false)) {
        (read, _) if stated.starts_with("dd") => read.map(Some),
        (_, read) if stated.starts_with("mm") => read.map(Some),
        (Ok(one), Ok(other)) if one != other => {
            let hint = "Head the column \"arrival (dd/mm)\" or \"arrival (mm/dd)\".";
            Err(column.refuse(first, "could have its day or its month first", hint))
        }
        (Ok(only), _) | (_, Ok(only)) => Ok(Some(only)),
        (Err(one), Err(other)) => {
            // The order that gets further down the column meets the real fault.
            let further = |place: &String| (place.len(), place.clone());
            Err(if further(&one.place) < further(&other.place) { other } else { one })
        }
    }
}

fn seconds(rows: &[Row], column: &Column, day_first: bool) -> Result<Vec<f64>> {
    let (mut moments, mut have_zones) = (Vec::with_capacity(rows.len()), None);
    for &row in rows {
        let Some((moment, has_zone)) = moment(row.cell(column.index), day_first) else {
            let hint = "Write every arrival as 2024-05-01 09:30:00, with any zone as +09:00 or Z.";
            return Err(column.refuse(
                row,
                if moments.is_empty() {
                    "is not a date with a four-digit year"
                } else {
                    "is not a date like the others"
                },
                hint,
            ));
        };
        if *have_zones.get_or_insert(has_zone) != has_zone {
            let cause = "differs from the first arrival in having a zone or not";
            return Err(column.refuse(row, cause, "Give every arrival a zone, or none."));
        }
        moments.push(moment);
    }
    let earliest = moments.iter().copied().min().unwrap_or_default();
    Ok(moments.into_iter().map(|moment| (moment - earliest).as_seconds_f64()).collect())
}

/// A date's three numbers, and what follows them.
fn parts(text: &str) -> Option<([&str; 3], &str)> {
    let (date, rest) = text.split_once(['T', ' ']).unwrap_or((text, ""));
    let numbers: Vec<&str> = date.trim_end_matches(',').split(['-', '/', '.']).collect();
    let is_digits = |number: &&str| number.parse::<u16>().is_ok();
    let is_date = numbers.iter().all(is_digits) && numbers.get(1)?.len() < 3;
    Some((numbers.try_into().ok().filter(|_| is_date)?, rest.trim()))
}

/// The time since a fixed moment, and whether the text gives its zone.
fn moment(text: &str, day_first: bool) -> Option<(Duration, bool)> {
    let (numbers, rest) = parts(text)?;
    let [year, month, day] = match numbers {
        [year, ..] if year.len() == 4 => numbers,
        [day, month, year] if day_first => [year, month, day],
        [month, day, year] => [year, month, day],
    };
    // Put in the form of ISO 8601, which has no spaces and no twelve-hour clock.
    let rest = rest.to_ascii_uppercase().replace(char::is_whitespace, "");
    let rest = rest.replace("UTC", "Z").replace("GMT", "Z").replace("Z+", "+").replace("Z-", "-");
    let (hour, rest) =
        rest.split_once(':').unwrap_or(if rest.is_empty() { ("0", "00") } else { ("", "") });
    let hour = match (hour.parse::<u8>().ok()?, rest.contains("AM"), rest.contains("PM")) {
        (hour, false, false) => hour,
        (hour @ 1..=12, _, is_late) => hour % 12 + 12 * u8::from(is_late),
        _ => return None,
    };
    // Java follows the offset with the zone's name, in brackets.
    let rest = rest.split('[').next()?.replace("AM", "").replace("PM", "");
    let rest = rest.replace('Z', "+00").replace(',', ".");
    let iso = format!("{year}-{month:0>2}-{day:0>2}T{hour:02}:{rest}");
    let mut parsed = Parsed::new();
    parsed.parse_items(iso.as_bytes(), MOMENT).ok().filter(|unread| unread.is_empty())?;
    let (local, zone) =
        (PrimitiveDateTime::try_from(parsed).ok()?, UtcOffset::try_from(parsed).ok());
    let since = local.assume_offset(zone.unwrap_or(UtcOffset::UTC)) - OffsetDateTime::UNIX_EPOCH;
    Some((since, zone.is_some()))
}
