//! Each event in a sentence and in a few words, and the whole run in a headline.

use super::replay::{Replay, capitalised};
use crate::Report;
use crate::rendezvous::protocol::{End, What};
use crate::rendezvous::trace::{Event, Operation};
use crate::rendezvous::{Mode, Verb};
use crate::scenario::Show;
use crate::words::{counted, fixed, grouped, plain, shortened};

/// An event's caption and its sentence, with `$x` for the parts that `Replay::part` fills in.
fn templates(event: &Event, op: Option<&Operation>, index: usize, mode: Mode) -> [&'static str; 2] {
    let issued_now = op.is_some_and(|op| op.started == index);
    let verb = op.map(|op| op.verb);
    match event.what {
        What::Asked if verb == Some(Verb::SendFromAny) => {
            ["$p: $o", "$p issues $o, and $d leaves at once for $t."]
        }
        What::Asked if op.is_some_and(|op| op.table == event.site) => {
            ["$p: $o", "$p issues $o, to meet at its own site, $s."]
        }
        What::Asked => ["$p: $o", "$p issues $o, which travels from $s to $t."],
        What::Refused => ["$p: $o refused", "$O is refused: $e."],
        What::Stored if issued_now => ["$p: $o", "$p issues $o, which stays in the table at $s."],
        What::Stored => ["stores $o", "$s has nothing to match $O, and stores it."],
        What::TurnedAway => ["full: refuses $o", "The table at $s is full, so it refuses $O$n."],
        What::Matched => [
            "match $q: data leaves",
            "$s matches $q and clears the entry; $d leaves for $r, which completes $p’s SEND.",
        ],
        What::Forwarded => [
            "match $q: forwards both",
            "$s matches $q, but the SEND came from $h, so it clears the entry and forwards both requests there.",
        ],
        What::Released if mode == Mode::Star => [
            "$q: data leaves",
            "The go-ahead for $q reaches $s; $d leaves for the centre, which completes $p’s SEND.",
        ],
        What::Released => [
            "meet again $q: data leaves",
            "The requests for $q meet again at $s; $d leaves for $r, which completes $p’s SEND.",
        ],
        What::Approved => {
            ["match $q: go-ahead", "$s matches $q, clears the entry and tells $h to go ahead."]
        }
        What::Relayed if verb == Some(Verb::Send) => ["passes on $q", "$s passes $d on to $r."],
        What::Relayed => {
            ["match $q: passes it on", "$s clears $m’s RECEIVE ANY and passes $d on to $r."]
        }
        What::Delivered if verb == Some(Verb::Send) => {
            ["$m receives $q", "$m receives $d and learns that it came from $h$c."]
        }
        What::Delivered => [
            "$m receives $q",
            "$m’s RECEIVE ANY is used up: it receives $d, and learns the sender’s port, $P, and site, $h$c.",
        ],
        What::Discarded => {
            ["discards $o", "No RECEIVE ANY waits for $O, so $s discards it and tells nobody."]
        }
        What::Expired => ["$o expires", "$O has waited too long, so $s clears it$n."],
        What::Told if op.and_then(|op| op.end) != Some(End::Done) => {
            ["$p: $o failed", "$p learns that its $o failed: $e."]
        }
        What::Told if verb == Some(Verb::Unique) => {
            ["$p gets port $P", "$p learns its new port, $P, number $u."]
        }
        What::Told => ["$p: withdrawn", "$p learns that its RECEIVE ANY at $P is withdrawn."],
        What::Numbered => ["UNIQUE for $p: $P", "$s makes a new port for $p: $P, number $u."],
        What::Exhausted => ["UNIQUE for $p fails", "$s has no unused number left for $O$n."],
        What::Withdrew => {
            ["$p withdraws at $P", "$s takes $p’s RECEIVE ANY at $P out of its table$n."]
        }
        What::Missed => {
            ["nothing to withdraw at $P", "$s has no RECEIVE ANY at $P for $p to withdraw$n."]
        }
        What::Gave => [
            "$p gives $P to $g",
            "$p hands port $P to $g, along with the rendezvous sites that it remembers.",
        ],
        What::Worked => ["$p runs", "$p runs$w."],
        What::Dropped => {
            ["message dropped", "A message from $s for $O is dropped, and nobody is told."]
        }
        What::Stopped => {
            ["site stops", "$s stops: its table is lost, its processes end, and nobody is told."]
        }
        What::Lost => [
            "message lost: site stopped",
            "A message for $O reaches $s, which has stopped, and is lost.",
        ],
    }
}

pub fn reason(end: End) -> &'static str {
    match end {
        End::Done => "it is done",
        End::Truncated => "the data was cut to fit",
        End::Expired => "it expired",
        End::TableFull => "the table was full",
        End::NotOwner => "the process does not own that port",
        End::TooMany => "that pair of ports already has two outstanding",
        End::PortBusy => "the port has outstanding operations",
        End::TooLate => "there was nothing to withdraw",
        End::Exhausted => "the numbers have run out",
        End::Withdrawn => "it was withdrawn",
        End::Stopped => "its site stopped",
    }
}

impl Replay<'_> {
    pub fn caption(&self, index: usize) -> String {
        self.tell(index, 0)
    }

    pub fn sentence(&self, index: usize) -> String {
        capitalised(self.tell(index, 1))
    }

    /// Whether an event is a failure or a loss.
    pub fn is_mishap(&self, index: usize) -> bool {
        use What::{
            Discarded, Dropped, Exhausted, Expired, Lost, Missed, Refused, Stopped, TurnedAway,
        };
        let event = self.trace.events.get(index);
        match event.what {
            What::Told => event.op.and_then(|op| self.trace.operations.end[op]) != Some(End::Done),
            what => {
                [Refused, TurnedAway, Discarded, Expired, Exhausted, Missed, Dropped, Stopped, Lost]
                    .contains(&what)
            }
        }
    }

    /// What an operation sends: its text, or just `the data`.
    pub fn payload(&self, op: &Operation) -> String {
        match self.trace.texts[op.step].as_str() {
            "" => "the data".to_owned(),
            text => format!("“{}”", shortened(text, 60)),
        }
    }

    fn tell(&self, index: usize, length: usize) -> String {
        let event = self.trace.events.get(index);
        let op = event.op.map(|op| self.trace.operations.get(op));
        let mut pieces = templates(&event, op.as_ref(), index, self.trace.mode)[length].split('$');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            text += &op.map_or_else(
                || self.site(event.site),
                |op| self.part(piece.as_bytes()[0], &event, &op),
            );
            text += &piece[1..];
        }
        text
    }

    fn part(&self, letter: u8, event: &Event, op: &Operation) -> String {
        let mate = event.mate.map_or(*op, |mate| self.trace.operations.get(mate));
        let (home, text) = (self.trace.homes[op.process], &self.trace.texts[op.step]);
        match letter {
            b'p' => self.process(op.process),
            b'm' => self.process(mate.process),
            b'g' => self.process(op.peer),
            b'o' => self.operation(op),
            b'O' => self.owned(op),
            b'q' => self.pair(op),
            b'P' => self.port(op.port),
            b'd' => self.payload(op),
            b's' => self.site(event.site),
            b't' => self.site(op.table),
            b'h' => self.site(home),
            b'r' => self.site(self.trace.homes[mate.process]),
            b'u' => self.trace.numbers[op.port].unwrap_or(0).to_string(),
            b'e' => op.end.map_or("", reason).to_owned(),
            b'n' if home == event.site => format!(", and tells {}", self.process(op.process)),
            b'n' => format!(", and sends a notice to {}", self.site(home)),
            b'w' if !text.is_empty() => format!(": {}", shortened(text, 60)),
            b'c' if mate.end == Some(End::Truncated) => {
                let [kept, sent] = [mate.size, op.size].map(|size| plain(size.unwrap_or(0.0)));
                format!("; only {kept} of {sent} fits its buffer")
            }
            _ => String::new(),
        }
    }

    /// What is left hanging when the run is over, a sentence each.
    pub fn loose_ends(&self) -> Vec<String> {
        let (trace, end) = (self.trace, self.trace.events.count());
        let unended =
            (0..trace.operations.count()).filter(|&i| trace.operations.ended[i].is_none());
        let (stranded, listening): (Vec<Operation>, Vec<Operation>) =
            unended.map(|i| trace.operations.get(i)).partition(|op| op.is_stranded(end));
        let mut lines = Vec::new();
        for (ops, one) in [(stranded, "waits for good"), (listening, "is left listening")] {
            if let Some(first) = ops.first() {
                let more = match ops.len() - 1 {
                    0 => String::new(),
                    more => format!(", like {} more", grouped(more)),
                };
                lines.push(format!("{} {one}{more}.", self.owned(first)));
            }
        }
        if trace.unstarted > 0 {
            lines.push(format!("{} never started.", counted(trace.unstarted, "step")));
        }
        lines
    }
}

pub fn headline(report: &Report, show: &Show) -> String {
    let (run, traffic) = (Replay::new(report, show), report.traffic.clone().unwrap_or_default());
    let (trace, star) = (run.trace, run.trace.mode == Mode::Star);
    let cost = |cost: f64| fixed(cost, cost);
    let [messages, ticks] =
        [counted(traffic.messages, "message"), counted(traffic.finish as usize, "tick")];
    let mut text = match trace.planned_cost {
        Some(planned) => format!(
            "The data delivered costs {}{}; the plan’s cost is {}. The plan leaves out {} and the time taken, {ticks}.",
            cost(traffic.data_cost),
            if star { " by way of the centre" } else { "" },
            cost(planned),
            counted(traffic.control, "control message"),
        ),
        None => {
            let [with, without] = ["with a central controller", "with distributed tables"];
            let (this, that) = if star { (with, without) } else { (without, with) };
            let other = trace.modes.get(usize::from(!star)).and_then(Option::as_ref);
            let other = other.filter(|_| trace.forks.is_empty());
            let compared = other.map(|other| format!(", and {} {that}", grouped(other.messages)));
            format!(
                "This exchange takes {messages} between sites {this}{}.",
                compared.unwrap_or_default()
            )
        }
    };
    if traffic.failures > 0 {
        text += &format!(" {} failed.", counted(traffic.failures, "operation"));
    }
    run.loose_ends().iter().fold(text, |text, line| text + " " + line)
}
