//! Measures a large scenario's lists before they are read. Two bytes of JSON can become fifty in
//! memory, so a list past its limit has to be refused unread.

use crate::limits::{self, Limit};
use crate::{Diagnostic, Result};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// A smaller text is read at once, and its limits are checked afterwards.
pub const LARGE_BYTES: usize = 1_000_000;

/// Other faults are left for the real reading to explain.
pub fn check(text: &str) -> Result<()> {
    let mut scan = Scan::default();
    drop((&mut scan).deserialize(&mut serde_json::Deserializer::from_str(text)));
    scan.refusal.map_or(Ok(()), Err)
}

fn limit_of(path: &[String]) -> &'static Limit {
    let is_in = |field: &str| path.iter().any(|step| step == field);
    match path.last().map_or("", String::as_str) {
        "stages" => &limits::WRITTEN_STAGES,
        // A zone or an item may have any name.
        _ if is_in("pipeline") || is_in("zones") => &limits::JOB_PARTS,
        "hosts" => &limits::HOSTS,
        "links" => &limits::LINKS,
        "data" => &limits::DATA_ITEMS,
        "values" => &limits::SWEEP_POINTS,
        "jobs" => &limits::MEMORY_JOBS,
        "steps" => &limits::EVENTS,
        _ => &limits::LIST_ENTRIES,
    }
}

#[derive(Default)]
struct Scan {
    path: Vec<String>,
    entries: usize,
    refusal: Option<Diagnostic>,
}

impl<'de> DeserializeSeed<'de> for &mut Scan {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> std::result::Result<(), D::Error> {
        from.deserialize_any(self)
    }
}

macro_rules! skip {
    ($($visit:ident($($kind:ty)?))*) => {
        $(fn $visit<E>(self $(, _: $kind)?) -> std::result::Result<(), E> {
            Ok(())
        })*
    };
}

impl<'de> Visitor<'de> for &mut Scan {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("JSON")
    }

    skip!(visit_bool(bool) visit_i64(i64) visit_u64(u64) visit_f64(f64) visit_str(&str) visit_unit());

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> std::result::Result<(), A::Error> {
        while let Some(field) = fields.next_key()? {
            self.path.push(field);
            fields.next_value_seed(&mut *self)?;
            self.path.pop();
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> std::result::Result<(), A::Error> {
        let own = limit_of(&self.path);
        let mut length = 0;
        while list.next_element_seed(&mut *self)?.is_some() {
            (length, self.entries) = (length + 1, self.entries + 1);
            for (limit, count) in [(own, length), (&limits::ALL_ENTRIES, self.entries)] {
                if count > limit.most {
                    self.refusal = Some(limit.exceeded(&self.path.join(".")));
                    return Err(A::Error::custom("too long"));
                }
            }
        }
        Ok(())
    }
}
