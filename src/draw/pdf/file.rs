//! The PDF being written, and the numbers of its objects.

use pdf_writer::{Filter, Name, Pdf, Ref};

pub struct File {
    pub pdf: Pdf,
    next: Ref,
}

impl File {
    pub fn new() -> Self {
        let mut pdf = Pdf::new();
        // pdfLaTeX warns of a figure in a later version than its own.
        pdf.set_version(1, 4);
        Self { pdf, next: Ref::new(1) }
    }

    pub fn reserve(&mut self) -> Ref {
        self.next.bump()
    }

    pub fn stream(&mut self, bytes: &[u8]) -> Ref {
        let id = self.reserve();
        self.pdf.stream(id, &deflated(bytes)).filter(Filter::FlateDecode);
        id
    }
}

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}

/// Calls `then` with what drawing instructions call an object.
pub fn named<T>(id: Ref, then: impl FnOnce(Name) -> T) -> T {
    then(Name(format!("R{}", id.get()).as_bytes()))
}

/// Lists objects under the names that `named` gives.
pub fn list(mut names: pdf_writer::Dict, ids: impl IntoIterator<Item = Ref>) {
    for id in ids {
        named(id, |name| names.insert(name).primitive(id));
    }
}
