//! Reading tables and network files, laying networks out, and editing them.

mod sheet;
