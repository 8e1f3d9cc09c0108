//! From Report to pictures, tables and words. A figure is laid out once, as a [`Scene`], and
//! painted by plotters on a canvas or as SVG.

mod chart;
mod compare;
mod copies;
mod dispatch;
mod drawings;
mod earth;
mod editor;
mod estimates;
mod facts;
mod failures;
mod font;
mod footnote;
mod frame;
mod geometry;
mod job;
mod labels;
mod look;
mod memo;
mod memory;
mod network;
mod paint;
mod paper;
mod plan;
mod plot;
mod projection;
mod rendezvous;
mod scene;
mod table;
mod table_csv;
mod table_page;
mod theme;
pub mod units;

pub use dispatch::{figures, headline, remark, scene, table, tables};
pub use editor::{MarkedNetwork, scene as editor_scene};
pub use facts::Facts;
pub use frame::{Camera, Frame};
pub use memory::{MemoryFacts, Snap, memory_facts, snap};
pub use paint::{SUBPIXELS, paint, svg};
pub use plan::{PlanFacts, plan_facts};
pub use projection::Projection;
pub use scene::{Rect, Scene, Shape, Spot, SpotQuery};
pub use table::{Cell, Table};
pub use table_page::TablePage;
pub use theme::{Pen, Theme};
