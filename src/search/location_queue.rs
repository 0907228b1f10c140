//! The classroom's queue: a linked list written by hand.

use std::{
    cell::RefCell,
    fmt,
    rc::{Rc, Weak},
};

use super::{Frontier, Location};

struct Node<T> {
    item: T,
    next: RefCell<Option<Rc<Node<T>>>>,
}

/// A queue kept as a singly linked list, with pointers to its front and its back.
///
/// As a [`Frontier`] it searches exactly as [`Queue`](crate::Queue) does.
///
/// ```
/// use mazerender::{Coord, LocationQueue};
///
/// let mut queue = LocationQueue::new();
/// queue.enqueue(Coord::new(0, 1));
/// queue.enqueue(Coord::new(1, 1));
/// assert_eq!(queue.dequeue(), Some(Coord::new(0, 1)));
/// assert_eq!((queue.front(), queue.len()), (Some(&Coord::new(1, 1)), 1));
/// ```
pub struct LocationQueue<T = Location> {
    /// Owns the first node, which owns the second, and so on.
    front: Option<Rc<Node<T>>>,
    /// Only points at the last node, so every node has one owner.
    back: Weak<Node<T>>,
    len: usize,
}

impl<T> LocationQueue<T> {
    /// An empty queue.
    pub fn new() -> Self {
        Self { front: None, back: Weak::new(), len: 0 }
    }

    /// Adds an item at the back.
    pub fn enqueue(&mut self, item: T) {
        let node = Rc::new(Node { item, next: RefCell::new(None) });
        match std::mem::replace(&mut self.back, Rc::downgrade(&node)).upgrade() {
            Some(last) => *last.next.borrow_mut() = Some(node),
            None => self.front = Some(node),
        }
        self.len += 1;
    }

    /// Removes the item at the front.
    pub fn dequeue(&mut self) -> Option<T> {
        let node = Rc::into_inner(self.front.take()?)?;
        self.front = node.next.into_inner();
        self.len -= 1;
        Some(node.item)
    }

    /// The item that [`dequeue`](Self::dequeue) would remove.
    pub fn front(&self) -> Option<&T> {
        self.front.as_ref().map(|node| &node.item)
    }

    /// The number of items.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }
}

impl<T> Default for LocationQueue<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Drop for LocationQueue<T> {
    /// Frees the nodes one by one. Left to itself, a long list would recurse through the stack.
    fn drop(&mut self) {
        while self.dequeue().is_some() {}
    }
}

impl<T> fmt::Debug for LocationQueue<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LocationQueue").field("len", &self.len).finish_non_exhaustive()
    }
}

impl Frontier for LocationQueue {
    fn put(&mut self, location: Location) {
        self.enqueue(location);
    }

    fn take(&mut self) -> Option<Location> {
        self.dequeue()
    }
}
