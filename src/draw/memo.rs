//! The last few results of something dear, which one frame after another asks for again.

use std::cell::RefCell;
use std::rc::Rc;

pub struct Memo<K, V> {
    most: usize,
    /// The latest is last.
    known: RefCell<Vec<(K, Rc<V>)>>,
}

impl<K: PartialEq, V> Memo<K, V> {
    pub const fn new(most: usize) -> Self {
        Self { most, known: RefCell::new(Vec::new()) }
    }

    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> Rc<V> {
        let mut known = self.known.borrow_mut();
        let value = match known.iter().position(|entry| entry.0 == key) {
            Some(at) => known.remove(at).1,
            None => Rc::new(make()),
        };
        if known.len() == self.most {
            known.remove(0);
        }
        known.push((key, Rc::clone(&value)));
        value
    }
}
