//! The protocol as a state machine. It has no clock and no links: the caller decides when a
//! process calls, a packet arrives or an entry expires, and each input gives one [`Effect`].

mod table;
mod terms;

pub use terms::{Call, Effect, End, Kind, Mode, Packet, Port, Verb, What};

use rustc_hash::FxHashMap;

/// How many SENDs, and how many RECEIVEs, one pair of ports may have outstanding.
const MOST_OUTSTANDING: u8 = 2;

#[derive(Clone, Debug)]
pub struct Protocol {
    /// The controller's site, in star mode.
    centre: Option<usize>,
    capacity: usize,
    /// Each process's site.
    homes: Vec<usize>,
    ports: Vec<PortState>,
    /// By verb (`true` for SEND), own port and the other's. Handing a port over takes these along.
    sides: FxHashMap<(bool, usize, usize), Side>,
    sites: Vec<Site>,
    ops: Vec<Op>,
}

#[derive(Clone, Debug)]
struct PortState {
    port: Port,
    outstanding: usize,
    number: Option<u32>,
}

/// What the owner of one end of a port pair knows.
#[derive(Clone, Debug)]
struct Side {
    rendezvous: usize,
    outstanding: u8,
}

#[derive(Clone, Debug, Default)]
struct Site {
    /// Operations, oldest first.
    table: Vec<usize>,
    numbers_used: u32,
    stopped: bool,
}

#[derive(Clone, Debug)]
struct Op {
    call: Call,
    origin: usize,
    /// The site whose table it is addressed to.
    table: usize,
    outstanding: bool,
    stored: bool,
}

impl Protocol {
    /// Sites are numbered below `sites`. In star mode the centre is one more, numbered `sites`.
    pub fn new(mode: Mode, sites: usize, capacity: usize, homes: &[usize], ports: &[Port]) -> Self {
        Self {
            centre: (mode == Mode::Star).then_some(sites),
            capacity,
            homes: homes.to_vec(),
            ports: (ports.iter().map(|&port| PortState { port, outstanding: 0, number: None }))
                .collect(),
            sides: FxHashMap::default(),
            sites: vec![Site::default(); sites + 1],
            ops: Vec::new(),
        }
    }

    /// A process issues an operation. Operations are numbered from 0 in the order of these calls.
    /// A process at a stopped site does nothing.
    pub fn call(&mut self, call: Call) -> Option<Effect> {
        let (op, origin) = (self.ops.len(), self.homes[call.process]);
        if self.is_stopped(origin) {
            return None;
        }
        let table = self.address(&call, origin);
        self.ops.push(Op { call, origin, table, outstanding: false, stored: false });
        let effect = |what| Effect::new(what, origin, op, None);
        if let Some(end) = self.objection(&call) {
            return Some(effect(What::Refused).ending(end));
        }
        let effect = match call.verb {
            Verb::Work => return Some(effect(What::Worked).ending(End::Done)),
            Verb::Give => {
                self.ports[call.port].port.owner = Some(call.peer);
                return Some(effect(What::Gave).ending(End::Done));
            }
            Verb::SendFromAny => effect(What::Asked).sending(Kind::Data, table).ending(End::Done),
            Verb::ReceiveAny | Verb::Withdraw | Verb::Unique if table == origin => self.serve(op),
            _ => effect(What::Asked).sending(Kind::Request, table),
        };
        self.ops[op].outstanding = true;
        self.ports[call.port].outstanding += 1;
        if let Some(side) = self.side(&call) {
            side.outstanding += 1;
        }
        Some(self.settle(effect))
    }

    pub fn arrive(&mut self, packet: Packet) -> Effect {
        let Packet { to: site, op, mate, .. } = packet;
        let effect = |what| Effect::new(what, site, op, mate);
        let effect = match (packet.kind, mate) {
            _ if self.is_stopped(site) => effect(What::Lost),
            (Kind::Request, _) => self.serve(op),
            (Kind::Notice, _) => told(effect(What::Told), packet.news),
            (_, None) => self.meet_any(op),
            (Kind::Forward | Kind::GoAhead, Some(mate)) => {
                self.release(effect(What::Released), mate)
            }
            (Kind::Data, Some(mate)) => self.deliver(effect(What::Delivered), mate),
        };
        self.settle(effect)
    }

    /// An entry's time is up. Nothing happens if it has left its table, or is a RECEIVE ANY.
    pub fn expire(&mut self, op: usize) -> Option<Effect> {
        let Op { table, stored, call, .. } = self.ops[op];
        (stored && call.verb != Verb::ReceiveAny).then(|| {
            self.take(table, |entry, _| entry == op);
            let effect = Effect::new(What::Expired, table, op, None).clearing(op);
            self.settle(self.answer(effect, End::Expired))
        })
    }

    /// Stops a site for good: its table is lost and nobody is told.
    /// Returns the operations of its own processes, which end here.
    pub fn stop(&mut self, site: usize) -> Vec<usize> {
        self.sites[site].stopped = true;
        for entry in std::mem::take(&mut self.sites[site].table) {
            self.ops[entry].stored = false;
        }
        let own = |&op: &usize| self.ops[op].outstanding && self.ops[op].origin == site;
        let ended: Vec<usize> = (0..self.ops.len()).filter(own).collect();
        ended.iter().for_each(|&op| self.finish(op, None));
        ended
    }

    pub fn table(&self, site: usize) -> &[usize] {
        &self.sites[site].table
    }

    /// The site whose table an operation was addressed to.
    pub fn table_of(&self, op: usize) -> usize {
        self.ops[op].table
    }

    pub fn owner(&self, port: usize) -> Option<usize> {
        self.ports[port].port.owner
    }

    /// The number that UNIQUE gave a port.
    pub fn number(&self, port: usize) -> Option<u32> {
        self.ports[port].number
    }

    pub fn is_stopped(&self, site: usize) -> bool {
        self.sites[site].stopped
    }

    fn address(&mut self, call: &Call, origin: usize) -> usize {
        let usual = match call.verb {
            Verb::Work | Verb::Give => return origin,
            Verb::SendFromAny => self.ports[call.peer].port.home,
            _ => self.side(call).map_or(origin, |side| side.rendezvous),
        };
        self.centre.or(call.site).unwrap_or(usual)
    }

    fn objection(&mut self, call: &Call) -> Option<End> {
        match call.verb {
            Verb::Work | Verb::Unique => None,
            _ if self.owner(call.port) != Some(call.process) => Some(End::NotOwner),
            Verb::Give => (self.ports[call.port].outstanding > 0).then_some(End::PortBusy),
            _ => (self.side(call)?.outstanding == MOST_OUTSTANDING).then_some(End::TooMany),
        }
    }

    /// Both ends of a pair start by naming the site where the SEND port began.
    fn side(&mut self, call: &Call) -> Option<&mut Side> {
        let send_port = match call.verb {
            Verb::Send => call.port,
            Verb::Receive => call.peer,
            _ => return None,
        };
        let fresh = Side { rendezvous: self.ports[send_port].port.home, outstanding: 0 };
        Some(self.sides.entry((call.verb.sends(), call.port, call.peer)).or_insert(fresh))
    }

    fn settle(&mut self, effect: Effect) -> Effect {
        for (op, end) in effect.ended() {
            // Of a matched pair, `effect.op` is the sender, so its origin is the data's source.
            self.finish(op, end.succeeded().then(|| self.ops[effect.op].origin));
        }
        effect
    }

    /// `source` is known only on success; a failure must leave the remembered site alone.
    fn finish(&mut self, op: usize, source: Option<usize>) {
        let call = self.ops[op].call;
        self.ops[op].outstanding = false;
        self.ports[call.port].outstanding -= 1;
        if let Some(side) = self.side(&call) {
            side.outstanding -= 1;
            side.rendezvous = source.unwrap_or(side.rendezvous);
        }
        if call.verb == Verb::Unique && source.is_some() {
            self.ports[call.port].port.owner = Some(call.process);
        }
    }
}

/// A process hears its answer. The only answer about two operations is a withdrawal's.
fn told(effect: Effect, news: Option<End>) -> Effect {
    Effect { ends: [news, effect.mate.map(|_| End::Withdrawn)], ..effect }
}
