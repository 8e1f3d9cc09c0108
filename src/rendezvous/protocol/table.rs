//! What a site does with the operations that reach its rendezvous table.

use super::{Call, Effect, End, Kind, Op, Packet, Protocol, Verb, What, told};

/// A UNIQUE number is site × 65536 + counter. Site 0 and counters below 256 are reserved (RFC 333).
const NUMBERS_A_SITE: u32 = 65_536;
const FIRST_COUNTER: u32 = 256;

impl Protocol {
    pub(super) fn serve(&mut self, op: usize) -> Effect {
        let Op { call, table: site, .. } = self.ops[op];
        let effect = |what| Effect::new(what, site, op, None);
        let pairs_with = |verb: Verb| {
            move |_, other: &Call| {
                (other.verb, other.port, other.peer) == (verb, call.peer, call.port)
            }
        };
        let found = match call.verb {
            Verb::Send => self.take(site, pairs_with(Verb::Receive)),
            Verb::Receive => self.take(site, pairs_with(Verb::Send)),
            Verb::Unique => return self.make_number(op),
            Verb::Withdraw => {
                return match self.take_listener(site, call.port) {
                    None => self.answer(effect(What::Missed), End::TooLate),
                    mate => {
                        let effect = Effect { mate, cleared: mate, ..effect(What::Withdrew) };
                        self.answer(effect, End::Done)
                    }
                };
            }
            _ => None,
        };
        match found {
            Some(entry) if call.verb == Verb::Send => self.meet(op, entry).clearing(entry),
            Some(entry) => self.meet(entry, op).clearing(entry),
            None if self.table(site).len() >= self.capacity => {
                self.answer(effect(What::TurnedAway), End::TableFull)
            }
            None => {
                self.sites[site].table.push(op);
                self.ops[op].stored = true;
                effect(What::Stored)
            }
        }
    }

    /// A SEND FROM ANY has arrived, data and all.
    pub(super) fn meet_any(&mut self, op: usize) -> Effect {
        let Op { call, table: site, .. } = self.ops[op];
        match self.take_listener(site, call.peer) {
            None => Effect::new(What::Discarded, site, op, None),
            Some(mate) => {
                let effect = Effect::new(What::Delivered, site, op, Some(mate)).clearing(mate);
                self.deliver(effect, mate)
            }
        }
    }

    /// The data leaves the sender's site, which completes the SEND.
    pub(super) fn release(&self, effect: Effect, receive: usize) -> Effect {
        let next = self.centre.unwrap_or(self.ops[receive].origin);
        effect.sending(Kind::Data, next).ending(End::Done)
    }

    pub(super) fn deliver(&self, effect: Effect, receive: usize) -> Effect {
        let Op { call, origin, .. } = self.ops[receive];
        if effect.site != origin {
            return Effect { what: What::Relayed, ..effect }.sending(Kind::Data, origin);
        }
        let cut = call.size.is_some() && self.ops[effect.op].call.size > call.size;
        Effect { ends: [None, Some(if cut { End::Truncated } else { End::Done })], ..effect }
    }

    /// Tells an operation's process how it ended: at once if it is here, or else by a notice.
    pub(super) fn answer(&self, effect: Effect, end: End) -> Effect {
        let origin = self.ops[effect.op].origin;
        if origin == effect.site {
            return told(effect, Some(end));
        }
        let notice = effect.sending(Kind::Notice, origin).sent;
        Effect { sent: notice.map(|notice| Packet { news: Some(end), ..notice }), ..effect }
    }

    /// Removes the oldest entry that is `wanted`.
    pub(super) fn take(
        &mut self,
        site: usize,
        wanted: impl Fn(usize, &Call) -> bool,
    ) -> Option<usize> {
        let slot = self.table(site).iter().position(|&op| wanted(op, &self.ops[op].call))?;
        let entry = self.sites[site].table.remove(slot);
        self.ops[entry].stored = false;
        Some(entry)
    }

    fn take_listener(&mut self, site: usize, port: usize) -> Option<usize> {
        self.take(site, |_, call| call.verb == Verb::ReceiveAny && call.port == port)
    }

    fn meet(&self, send: usize, receive: usize) -> Effect {
        let Op { origin, table: site, .. } = self.ops[send];
        let effect = |what| Effect::new(what, site, send, Some(receive));
        if self.centre.is_some() {
            effect(What::Approved).sending(Kind::GoAhead, origin)
        } else if origin == site {
            self.release(effect(What::Matched), receive)
        } else {
            effect(What::Forwarded).sending(Kind::Forward, origin)
        }
    }

    fn make_number(&mut self, op: usize) -> Effect {
        let Op { call, table: site, .. } = self.ops[op];
        let counter = FIRST_COUNTER + self.sites[site].numbers_used;
        if counter == NUMBERS_A_SITE {
            return self.answer(Effect::new(What::Exhausted, site, op, None), End::Exhausted);
        }
        self.sites[site].numbers_used += 1;
        self.ports[call.port].number = Some((site as u32 + 1) * NUMBERS_A_SITE + counter);
        self.answer(Effect::new(What::Numbered, site, op, None), End::Done)
    }
}
