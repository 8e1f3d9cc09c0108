//! Tables as people save or paste them.
