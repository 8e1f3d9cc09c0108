//! The event queue of both simulators.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// Gives events back by ascending key, and those with equal keys in the order they were added.
/// A key is a time, or a time and a rank within it.
#[derive(Clone)]
pub struct EventQueue<K, E> {
    heap: BinaryHeap<Entry<K, E>>,
    added: u64,
}

impl<K: Ord + Copy, E> Default for EventQueue<K, E> {
    fn default() -> Self {
        Self { heap: BinaryHeap::new(), added: 0 }
    }
}

impl<K: Ord + Copy, E> EventQueue<K, E> {
    pub fn push(&mut self, key: K, event: E) {
        self.heap.push(Entry { order: (key, self.added), event });
        self.added += 1;
    }

    pub fn pop(&mut self) -> Option<(K, E)> {
        crate::stop::point();
        self.heap.pop().map(|entry| (entry.order.0, entry.event))
    }

    pub fn next_key(&self) -> Option<K> {
        self.heap.peek().map(|entry| entry.order.0)
    }
}

#[derive(Clone)]
struct Entry<K, E> {
    order: (K, u64),
    event: E,
}

impl<K: Ord, E> Ord for Entry<K, E> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.order.cmp(&self.order)
    }
}

impl<K: Ord, E> PartialOrd for Entry<K, E> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<K: Ord, E> PartialEq for Entry<K, E> {
    fn eq(&self, other: &Self) -> bool {
        self.order == other.order
    }
}

impl<K: Ord, E> Eq for Entry<K, E> {}
