//! Two real networks. Sites, positions and links are as published in the Internet Topology Zoo
//! (Knight, Nguyen, Falkner, Bowden and Roughan, 2011; CC BY 4.0).

use super::geo::great_circle_km;
use super::{Host, Link, Listing};

/// A site's id, name, longitude and latitude, and the earlier sites that it links to.
type Site = (&'static str, &'static str, f64, f64, &'static [&'static str]);

pub const ARPANET_1970: &[Site] = &[
    ("ucla", "UCLA", -118.24, 34.05, &[]),
    ("sri", "SRI", -122.18, 37.45, &["ucla"]),
    ("ucsb", "UCSB", -119.70, 34.42, &["ucla", "sri"]),
    ("rand", "RAND", -118.49, 34.02, &["ucla"]),
    ("sdc", "SDC", -118.49, 34.02, &["rand"]),
    ("utah", "Utah", -111.89, 40.76, &["sdc"]),
    ("mit", "MIT", -71.09, 42.36, &["utah"]),
    ("bbn", "BBN", -71.11, 42.38, &["rand", "mit"]),
    ("harvard", "Harvard", -71.12, 42.38, &["bbn"]),
];

pub const ABILENE: &[Site] = &[
    ("seattle", "Seattle", -122.33, 47.61, &[]),
    ("sunnyvale", "Sunnyvale", -122.04, 37.37, &["seattle"]),
    ("los-angeles", "Los Angeles", -118.24, 34.05, &["sunnyvale"]),
    ("denver", "Denver", -104.98, 39.74, &["seattle", "sunnyvale"]),
    ("houston", "Houston", -95.36, 29.76, &["los-angeles"]),
    ("kansas-city", "Kansas City", -94.63, 39.11, &["denver", "houston"]),
    ("indianapolis", "Indianapolis", -86.16, 39.77, &["kansas-city"]),
    ("chicago", "Chicago", -87.65, 41.85, &["indianapolis"]),
    ("atlanta", "Atlanta", -84.39, 33.75, &["houston", "indianapolis"]),
    ("washington", "Washington", -77.04, 38.90, &["atlanta"]),
    ("new-york", "New York", -74.01, 40.71, &["chicago", "washington"]),
];

/// Link lengths are great-circle distances in whole kilometres.
pub fn listing(sites: &[Site]) -> Listing {
    let mut listing = Listing::default();
    for &(id, name, lon, lat, linked) in sites {
        listing.hosts.push(Host {
            id: id.into(),
            label: Some(name.to_owned()),
            lon: Some(lon),
            lat: Some(lat),
            ..Host::default()
        });
        for other in sites.iter().filter(|other| linked.contains(&other.0)) {
            let length = Some(great_circle_km([lon, lat], [other.2, other.3]).round());
            listing.links.push(Link {
                from: other.0.into(),
                to: id.into(),
                length,
                ..Link::default()
            });
        }
    }
    listing
}
