//! Every order in which small exchanges can happen: any process may call next, any link may
//! deliver next, and any entry may expire at any time.

use std::collections::{BTreeMap, HashSet, VecDeque};
use watari::rendezvous::protocol::{Call, Effect, End, Kind, Packet, Port, Protocol, What};
use watari::rendezvous::{Mode, Verb};

const SITES: usize = 4;
/// Process `i` is at site `i`. A owns port P and B owns port Q.
const A: usize = 0;
const B: usize = 1;
const C: usize = 2;
const D: usize = 3;
const P: usize = 0;
const Q: usize = 1;

#[derive(Clone, Debug)]
struct World {
    protocol: Protocol,
    unissued: Vec<VecDeque<Call>>,
    links: BTreeMap<(usize, usize), VecDeque<Packet>>,
    /// Each operation issued, how it ended, and whether a match has used it.
    ops: Vec<(Call, Option<End>, bool)>,
    delivered: Vec<(usize, usize)>,
}

struct Rules {
    mode: Mode,
    capacity: usize,
    expiry: bool,
}

impl World {
    fn successors(&self, rules: &Rules) -> Vec<Self> {
        let mut next = Vec::new();
        let mut branch = |input: &dyn Fn(&mut Self) -> Option<Effect>| {
            let mut world = self.clone();
            if let Some(effect) = input(&mut world) {
                world.apply(effect, rules);
                next.push(world);
            }
        };
        for process in 0..SITES {
            branch(&|world| {
                let call = world.unissued[process].pop_front()?;
                world.ops.push((call, None, false));
                world.protocol.call(call)
            });
        }
        for link in self.links.keys() {
            branch(&|world| {
                let packet = world.links.get_mut(link)?.pop_front()?;
                Some(world.protocol.arrive(packet))
            });
        }
        for op in (0..self.ops.len()).filter(|_| rules.expiry) {
            branch(&|world| world.protocol.expire(op));
        }
        next
    }

    fn apply(&mut self, effect: Effect, rules: &Rules) {
        for (op, end) in effect.ended() {
            assert_eq!(self.ops[op].1.replace(end), None, "an operation ends twice");
        }
        if let (Some(_), Some(mate), true) =
            (effect.cleared, effect.mate, effect.what != What::Withdrew)
        {
            for op in [effect.op, mate] {
                assert!(
                    !std::mem::replace(&mut self.ops[op].2, true),
                    "an operation is matched twice"
                );
            }
        }
        if effect.what == What::Delivered {
            let (send, receive) = (effect.op, effect.mate.unwrap());
            assert_eq!(self.ops[send].0.peer, self.ops[receive].0.port);
            assert_eq!(effect.site, self.ops[receive].0.process);
            self.delivered.push((send, receive));
        }
        if let Some(packet) = effect.sent {
            let (call, _, matched) = self.ops[packet.op];
            assert!(packet.kind != Kind::Data || matched || call.verb == Verb::SendFromAny);
            assert!(rules.mode == Mode::Star || call.verb != Verb::ReceiveAny);
            self.links.entry((packet.from, packet.to)).or_default().push_back(packet);
        }
        self.links.retain(|_, packets| !packets.is_empty());
        for table in (0..=SITES).map(|site| self.protocol.table(site)) {
            let holds = |verb| table.iter().any(|&op| self.ops[op].0.verb == verb);
            assert!(table.len() <= rules.capacity && !(holds(Verb::Send) && holds(Verb::Receive)));
        }
        for (call, ..) in self.ops.iter().filter(|op| op.1.is_none()) {
            assert_eq!(self.protocol.owner(call.port), Some(call.process));
        }
    }

    fn count(&self, verb: Verb, end: End) -> usize {
        self.ops.iter().filter(|op| (op.0.verb, op.1) == (verb, Some(end))).count()
    }
}

/// Returns every world in which nothing more can happen.
fn explore(calls: &[(usize, Verb, usize, usize)], rules: &Rules) -> Vec<World> {
    let ports = [A, B].map(|home| Port { owner: Some(home), home });
    let mut unissued = vec![VecDeque::new(); SITES];
    for &(process, verb, port, peer) in calls {
        unissued[process].push_back(Call { verb, process, port, peer, ..Call::default() });
    }
    let protocol = Protocol::new(rules.mode, SITES, rules.capacity, &[A, B, C, D], &ports);
    let mut pending =
        vec![World { protocol, unissued, links: BTreeMap::new(), ops: vec![], delivered: vec![] }];
    let (mut seen, mut last) = (HashSet::new(), Vec::new());
    while let Some(world) = pending.pop() {
        let next = world.successors(rules);
        if next.is_empty() {
            last.push(world);
        }
        pending.extend(next.into_iter().filter(|world| seen.insert(format!("{world:?}"))));
    }
    last
}

/// Explores with expiry in both modes, and returns the most deliveries that any order makes.
fn check(calls: &[(usize, Verb, usize, usize)], capacity: usize) -> [usize; 2] {
    [Mode::Distributed, Mode::Star].map(|mode| {
        let worlds = explore(calls, &Rules { mode, capacity, expiry: true });
        for world in &worlds {
            let stored: Vec<usize> =
                (0..=SITES).flat_map(|site| world.protocol.table(site).to_vec()).collect();
            for (op, (call, end, _)) in world.ops.iter().enumerate() {
                assert_eq!(end.is_none(), stored.contains(&op));
                assert!(end.is_some() || call.verb == Verb::ReceiveAny);
            }
            let [sent, received, heard] = [Verb::Send, Verb::Receive, Verb::ReceiveAny]
                .map(|verb| world.count(verb, End::Done));
            assert_eq!((sent, received + heard), (received, world.delivered.len()));
            assert_eq!(
                world.count(Verb::Withdraw, End::Done),
                world.count(Verb::ReceiveAny, End::Withdrawn)
            );
        }
        worlds.iter().map(|world| world.delivered.len()).max().unwrap()
    })
}

const fn send(by: usize) -> (usize, Verb, usize, usize) {
    (by, Verb::Send, Q, P)
}

const fn receive(by: usize) -> (usize, Verb, usize, usize) {
    (by, Verb::Receive, P, Q)
}

#[test]
fn two_transfers_with_expiry_and_a_table_of_one_or_two() {
    for capacity in [1, 2] {
        assert_eq!(check(&[send(B), send(B), receive(A), receive(A)], capacity), [2, 2]);
    }
}

#[test]
fn without_failures_both_transfers_arrive_in_order() {
    for mode in [Mode::Distributed, Mode::Star] {
        let rules = Rules { mode, capacity: 2, expiry: false };
        for world in explore(&[send(B), send(B), receive(A), receive(A)], &rules) {
            let [first, second] = world.delivered[..] else { panic!("{world:?}") };
            assert!(first.0 < second.0 && first.1 < second.1);
        }
    }
}

#[test]
fn the_send_port_moves() {
    let give = (B, Verb::Give, Q, C);
    assert_eq!(check(&[send(B), give, send(C), receive(A), receive(A)], 2), [2, 2]);
    assert_eq!(check(&[give, send(C), send(C), receive(A), receive(A)], 2), [2, 2]);
}

#[test]
fn the_receive_port_moves() {
    assert_eq!(
        check(&[receive(A), (A, Verb::Give, P, D), receive(D), send(B), send(B)], 2),
        [2, 2]
    );
}

#[test]
fn both_ports_move() {
    let calls = [(B, Verb::Give, Q, C), (A, Verb::Give, P, D), send(C), receive(D), receive(D)];
    assert_eq!(check(&calls, 2), [1, 1]);
}

#[test]
fn calls_race_a_withdrawal() {
    let (call, listen) = ((A, Verb::SendFromAny, P, Q), (B, Verb::ReceiveAny, Q, 0));
    assert_eq!(check(&[call, call, listen, (B, Verb::Withdraw, Q, 0), listen], 1), [2, 2]);
}
