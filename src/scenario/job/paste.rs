//! Prices and zones from a pasted table, such as `host,cpu,gpu,zone`.
//!
//! A column of numbers prices the kind of work that heads it. The table changes only the hosts that
//! it lists, and only in the columns that it has; an empty cell takes a price or a zone away.

use super::directory::Directory;
use super::editable::EditableJob;
use crate::currency::is_sign;
use crate::network::HostId;
use crate::scenario::Outcome;
use crate::sheet::{Quantity, Row, Sheet, Table, amount, is_among, is_blank, key, words};
use crate::words::{counted, listed, quoted};
use crate::{Diagnostic, Result, limits};
use rustc_hash::{FxHashMap, FxHashSet};

const HOST: &str = "host hosts hostid hostname id node site machine server region name label";
const ZONE: &str = "zone zones group groups";
const KIND: &str = "kind work type resource";
/// These say that a column holds prices, and not of what.
const PRICE: &str = "price prices cost costs rate";
/// Columns of numbers that are no prices.
const OTHER: &str = "no nr index row lat latitude lon lng long longitude x y year date";
const EXAMPLE: &str = "Head the columns like this: host, cpu, gpu, zone.";

enum Column {
    Zones,
    /// Of this kind of work.
    Prices(String),
    /// Of the kind of work that another column names.
    PricesBy(usize),
}

impl EditableJob {
    pub(super) fn paste(
        &mut self,
        text: &str,
        hosts: &Directory,
        told: &mut Outcome,
    ) -> Result<()> {
        let sheet = Sheet::read(text)?;
        let table = self.table_in(&sheet, hosts)?;
        let host_column = host_column(&table, hosts);
        let id = |row: &Row| match row.cell(host_column) {
            "" => Err(Diagnostic::new(row.place(host_column), "no host is named", "Name one.")),
            name => hosts.id(name).map_err(placed(*row, host_column)),
        };
        let ids: Vec<&HostId> = table.rows.iter().map(id).collect::<Result<_>>()?;
        let mut skipped = Vec::new();
        let columns = self.columns(&table, host_column, &mut skipped)?;
        // Prices are held against the network's currency, which need not be written into the job.
        let given = hosts.units().map(|(cost, _)| cost).filter(|_| self.units.cost.is_none());
        self.units.cost = self.units.cost.take().or(given.map(str::to_owned));
        let read = self.read_prices(&table, &ids, &columns)?;
        self.units.cost.take_if(|_| given.is_some());
        let zones = self.read_zones(&table, &ids, &columns, hosts)?;
        let count = ids.iter().collect::<FxHashSet<_>>().len();
        let what = [(read, "price"), (zones, "zone")].into_iter().filter(|it| it.0 > 0);
        let what: Vec<String> = what.map(|(count, noun)| counted(count, noun)).collect();
        let what = if what.is_empty() { "empty cells".to_owned() } else { what.join(" and ") };
        told.say(&format!("Read {what} for {}.", counted(count, "host")));
        if !skipped.is_empty() {
            let names = listed(skipped.iter().map(String::as_str), 6);
            told.say(&format!("Skipped, as neither prices nor zones: {names}."));
        }
        table.notices().iter().for_each(|notice| told.say(notice));
        Ok(())
    }

    /// The header is the last row of words above the first host, or the last that has a usual heading.
    fn table_in<'a>(&self, sheet: &'a Sheet, hosts: &Directory) -> Result<Table<'a>> {
        let works: Vec<String> = self.works().into_iter().map(key).collect();
        let is_usual = |cell: &str| {
            let key = key(cell);
            works.contains(&key) || [HOST, ZONE, PRICE].iter().any(|list| is_among(&key, list))
        };
        let is_wordy = |row: &Row| row.filled().all(|cell| amount(cell).is_none());
        let names_host = |row: &Row| row.filled().any(|cell| hosts.knows(cell) && !is_usual(cell));
        let first = sheet.rows().find(|row| row.filled().count() > 1 && names_host(row));
        let above = sheet.headers().filter(|row| first.is_none_or(|first| row.line < first.line));
        let above: Vec<Row> =
            above.filter(|row| row.filled().count() > 1 && is_wordy(row)).collect();
        let usual = above.iter().rfind(|row| row.filled().any(is_usual));
        // Above rows of words, a row of unusual words is as likely a misspelt host.
        let other = above.last().filter(|_| first.is_none_or(|first| !is_wordy(&first)));
        let header = usual.or(other).copied();

        let mut table = sheet.under(header.unwrap_or(sheet.no_header()));
        if header.is_none() {
            let titles = table.rows.iter().take_while(|row| row.filled().count() == 1).count();
            table.titles.extend(table.rows.drain(..titles));
        }
        // A host with nothing beside it looks like a footnote.
        while let Some(row) = table.footnotes.pop_if(|row| names_host(row)) {
            table.rows.push(row);
        }
        if table.rows.is_empty() {
            let cause = "it has no row with a host and a price or a zone";
            return Err(Diagnostic::new("", cause, EXAMPLE));
        }
        table.check_width()?;
        Ok(table)
    }

    /// The columns to read. The headings of the others go to `skipped`.
    fn columns(
        &self,
        table: &Table,
        host: usize,
        skipped: &mut Vec<String>,
    ) -> Result<Vec<(usize, Column)>> {
        let (header, works) = (table.header, self.works());
        let width = table.width().max(header.width());
        let kinds = (0..width).find(|&at| at != host && is_among(&key(header.cell(at)), KIND));
        let mut columns = Vec::new();
        for at in (0..width).filter(|&at| at != host) {
            let cells = || table.rows.iter().map(|row| row.cell(at)).filter(|it| !is_blank(it));
            let (heading, filled) = (header.cell(at), cells().count());
            let numbers = cells().filter(|cell| amount(cell).is_some()).count();
            let (name, key) = (work_in(heading), key(heading));
            let known =
                works.iter().find(|work| [&key, &self::key(&name)].contains(&&self::key(work)));
            let is_unheaded = heading.is_empty();
            let is_other =
                is_among(&key, OTHER) || is_among(&key, HOST) || key.is_empty() && header.line > 0;
            let is_zones = words(heading).iter().any(|word| is_among(word, ZONE));
            let column = match (known, kinds, works.first()) {
                (Some(&work), ..) => Column::Prices(work.to_owned()),
                _ if is_zones || header.line == 0 && numbers == 0 && filled > 0 => Column::Zones,
                _ if filled == 0 || Some(at) == kinds => continue,
                // A column of names may have a number in it, and one of prices a slip.
                _ if is_other || 2 * numbers < filled => {
                    let nameless = || format!("column {}", at + 1);
                    skipped.push(if is_unheaded { nameless() } else { quoted(heading) });
                    continue;
                }
                _ if !name.is_empty() => Column::Prices(name),
                (_, Some(kinds), _) => Column::PricesBy(kinds),
                (_, _, only)
                    if works.len() <= 1 && !(is_unheaded && columns.iter().any(is_prices)) =>
                {
                    Column::Prices(only.copied().unwrap_or("cpu").to_owned())
                }
                _ => {
                    let cause = "nothing says what kind of work these prices are for";
                    return Err(Diagnostic::new(table.rows[0].place(at), cause, EXAMPLE));
                }
            };
            columns.push((at, column));
        }
        if columns.is_empty() {
            return Err(Diagnostic::new("", "no column holds prices or zones", EXAMPLE));
        }
        Ok(columns)
    }

    /// Says how many there were.
    fn read_prices(
        &mut self,
        table: &Table,
        ids: &[&HostId],
        columns: &[(usize, Column)],
    ) -> Result<usize> {
        let mut seen: FxHashMap<(String, &HostId), (Option<f64>, usize)> = FxHashMap::default();
        let mut kinds: FxHashMap<&str, String> = FxHashMap::default();
        for (at, column) in columns {
            let mut unit = "";
            for (row, &id) in table.rows.iter().zip(ids) {
                let typed = match column {
                    Column::Zones => break,
                    Column::Prices(kind) => kind,
                    Column::PricesBy(kinds) => row.cell(*kinds),
                };
                if !kinds.contains_key(typed) {
                    kinds.insert(typed, self.work_called(typed).map_err(placed(*row, *at))?);
                }
                let (kind, price) = (&kinds[typed], self.price_in(*row, *at, &mut unit)?);
                match seen.get(&(kind.clone(), id)) {
                    Some(&(Some(first), line)) if price.is_some_and(|price| price != first) => {
                        let cause =
                            format!("{} has another {kind} price on line {line}", quoted(&id.0));
                        return Err(Diagnostic::new(row.place(*at), cause, "Keep one of the two."));
                    }
                    Some((Some(_), _)) => continue,
                    _ => seen.insert((kind.clone(), id), (price, row.line)),
                };
                self.set_price(kind, id, price);
            }
        }
        Ok(seen.values().filter(|it| it.0.is_some()).count())
    }

    /// Prices are added up, so all need one currency, and those of a column one `unit`.
    fn price_in<'a>(&mut self, row: Row<'a>, at: usize, unit: &mut &'a str) -> Result<Option<f64>> {
        let Some(Quantity { value, currency, unit: after }) = row.quantity(at)? else {
            return Ok(None);
        };
        let refuse = |cause: String, hint: &str| {
            Err(Diagnostic::new(row.place(at), format!("{} {cause}", quoted(row.cell(at))), hint))
        };
        let per = after.trim_start_matches(is_sign);
        let (sign, per) = (format!("{currency}{}", &after[..after.len() - per.len()]), per.trim());
        let cell = row.cell(at).as_bytes();
        if cell.len() > 1 && cell[0] == b'0' && cell[1].is_ascii_digit() {
            let hint = "If a decimal comma has split a number, put it in quotes or use a point.";
            return refuse("starts with a 0".to_owned(), hint);
        }
        if is_among(&per.to_lowercase(), "¢ c ct cent cents k m %") {
            return refuse("is in a unit of its own".to_owned(), "Write the price in full.");
        }
        if !per.is_empty() && ![per, ""].contains(&std::mem::replace(unit, per)) {
            return refuse("is not in the unit of the prices above".to_owned(), "Use one unit.");
        }
        if !sign.is_empty() {
            let own = self.units.cost.get_or_insert_with(|| sign.clone());
            if *own != sign && own.trim_matches(is_sign).is_empty() {
                let hint = "Convert it, or change what costs are in.";
                return refuse(format!("is in {sign}, and the job's costs are in {own}"), hint);
            }
        }
        limits::amount(value, || row.place(at)).map(Some)
    }

    /// Each listed host comes to be in just the zones beside it, of the job's own and of the
    /// network's that the table names. Says how many zones are named.
    fn read_zones(
        &mut self,
        table: &Table,
        ids: &[&HostId],
        columns: &[(usize, Column)],
        hosts: &Directory,
    ) -> Result<usize> {
        let mut columns = columns.iter().filter(|column| !is_prices(column)).peekable();
        let listed: FxHashSet<&HostId> = ids.iter().copied().collect();
        if columns.peek().is_some() {
            self.zones.values_mut().for_each(|zone| zone.retain(|id| !listed.contains(id)));
        }
        let (mut named, mut members) = (FxHashSet::default(), FxHashSet::default());
        for &(at, _) in columns {
            for (row, &id) in table.rows.iter().zip(ids) {
                let cell = row.cell(at);
                let parts = cell.split([',', ';', '|']).map(str::trim);
                let names =
                    if self.zones.contains_key(cell) { vec![cell] } else { parts.collect() };
                // As a zone, `NA` is North America.
                for name in
                    names.into_iter().filter(|it| !is_blank(it) || it.eq_ignore_ascii_case("na"))
                {
                    let owned = self.zones.len();
                    let zone = self.zone_called(name, hosts).map_err(placed(*row, at))?;
                    // A zone of the network's has just become the job's, and keeps its other hosts.
                    if let Some(given) = hosts.given.get(&zone).filter(|_| self.zones.len() > owned)
                    {
                        let others = given.iter().filter(|id| !listed.contains(id));
                        self.zones.insert(zone.clone(), others.cloned().collect());
                    }
                    if members.insert((zone.clone(), id)) {
                        self.zones.entry(zone.clone()).or_default().push(id.clone());
                    }
                    named.insert(zone);
                }
            }
        }
        Ok(named.len())
    }
}

fn is_prices(column: &(usize, Column)) -> bool {
    !matches!(column.1, Column::Zones)
}

fn placed(row: Row<'_>, column: usize) -> impl Fn(Diagnostic) -> Diagnostic {
    move |error| Diagnostic { place: row.place(column), ..error }
}

/// Of the columns that name any host, one headed as such; or else the one that names the most.
fn host_column(table: &Table, hosts: &Directory) -> usize {
    let fitness = |&at: &usize| {
        let count = table.rows.iter().filter(|row| hosts.knows(row.cell(at))).count();
        let heading = key(table.header.cell(at));
        // Whole prices and row numbers look like numbered hosts.
        let is_first = at == 0 && !heading.is_empty() && !is_among(&heading, OTHER);
        let is_headed = is_among(&heading, HOST) || table.header.line == 0 && at == 0;
        (heading == "host", is_headed && count > 0, is_first && count > 0, count, is_headed)
    };
    (0..table.width()).rev().max_by_key(fitness).unwrap_or(0)
}

/// The kind of work in a heading such as `GPU price ($/h)`; empty if it names none.
fn work_in(heading: &str) -> String {
    let name = heading.split(['(', '[', '（', '/']).next().unwrap_or_default();
    let is_filler = |word: &str| {
        let word = key(word);
        word.is_empty() || is_among(&word, PRICE) || is_among(&word, "per hour hourly usd eur of")
    };
    let parts: Vec<&str> = name.split([' ', '_']).collect();
    match parts.iter().any(|word| is_filler(word)) {
        true => parts.into_iter().filter(|word| !is_filler(word)).collect::<Vec<_>>().join(" "),
        false => name.to_owned(),
    }
    .to_lowercase()
}
