//! The preset `clouds-2022`: 63 regions of three providers, and what a GB cost to send between them.
//!
//! The prices are those that Skyplane recorded in November 2022 (Jain et al., NSDI 2023; Apache-2.0).
//! The 3,906 of them follow from two for each region and a few rules. Positions are from
//! cloud-regions-info 1.0.1 (MIT), to a tenth of a degree.

use super::{Host, Link, Listing};
use Area::*;

const CREDIT: &str = "Prices between regions are those of November 2022, from Skyplane (Jain et al. 2023). Places are from cloud-regions-info.";

/// `Europe` is outside the EU.
#[derive(Clone, Copy, PartialEq)]
enum Area {
    Africa,
    Asia,
    Oceania,
    Eu,
    Europe,
    Us,
    Canada,
    SouthAmerica,
}

/// Its name at its provider, its place, longitude and latitude, its area, and the usual price from
/// it to its own provider's regions and to another's.
type Region = (&'static str, &'static str, [f64; 2], Area, f64, f64);

/// The first is the default terminal.
const AWS: &[Region] = &[
    ("us-east-1", "N. Virginia", [-77.5, 39.0], Us, 0.02, 0.09),
    ("af-south-1", "Cape Town", [18.4, -33.9], Africa, 0.147, 0.154),
    ("ap-east-1", "Hong Kong", [114.2, 22.3], Asia, 0.09, 0.12),
    ("ap-northeast-1", "Tokyo", [139.7, 35.7], Asia, 0.09, 0.114),
    ("ap-northeast-2", "Seoul", [127.0, 37.6], Asia, 0.08, 0.126),
    ("ap-northeast-3", "Osaka", [135.5, 34.7], Asia, 0.09, 0.114),
    ("ap-south-1", "Mumbai", [72.9, 19.1], Asia, 0.086, 0.1093),
    ("ap-southeast-1", "Singapore", [103.8, 1.4], Asia, 0.09, 0.12),
    ("ap-southeast-2", "Sydney", [151.2, -33.9], Oceania, 0.098, 0.114),
    ("ca-central-1", "Montréal", [-73.6, 45.5], Canada, 0.02, 0.09),
    ("eu-central-1", "Frankfurt", [8.7, 50.1], Eu, 0.02, 0.09),
    ("eu-north-1", "Stockholm", [18.1, 59.3], Eu, 0.02, 0.09),
    ("eu-south-1", "Milan", [9.2, 45.5], Eu, 0.02, 0.09),
    ("eu-west-1", "Ireland", [-6.3, 53.4], Eu, 0.02, 0.09),
    ("eu-west-2", "London", [-0.1, 51.5], Europe, 0.02, 0.09),
    ("eu-west-3", "Paris", [2.4, 48.9], Eu, 0.02, 0.09),
    ("me-south-1", "Bahrain", [50.6, 26.1], Asia, 0.1105, 0.117),
    ("sa-east-1", "São Paulo", [-46.6, -23.6], SouthAmerica, 0.138, 0.15),
    ("us-east-2", "Ohio", [-83.0, 40.4], Us, 0.02, 0.09),
    ("us-west-1", "N. California", [-121.9, 37.3], Us, 0.02, 0.09),
    ("us-west-2", "Oregon", [-122.7, 45.5], Us, 0.02, 0.09),
];

const AZURE: &[Region] = &[
    ("australiaeast", "Australia East", [151.2, -33.9], Oceania, 0.08, 0.12),
    ("canadacentral", "Canada Central", [-79.4, 43.7], Canada, 0.05, 0.0875),
    ("eastus", "East US", [-79.8, 37.4], Us, 0.05, 0.0875),
    ("eastus2", "East US 2", [-78.4, 36.7], Us, 0.05, 0.0875),
    ("francecentral", "France Central", [2.4, 46.4], Eu, 0.05, 0.0875),
    ("germanywestcentral", "Germany West Central", [8.7, 50.1], Eu, 0.05, 0.0875),
    ("japaneast", "Japan East", [139.8, 35.7], Asia, 0.08, 0.12),
    ("koreacentral", "Korea Central", [127.0, 37.6], Asia, 0.08, 0.12),
    ("northcentralus", "North Central US", [-87.6, 41.9], Us, 0.05, 0.0875),
    ("northeurope", "North Europe", [-6.3, 53.3], Eu, 0.05, 0.0875),
    ("uksouth", "UK South", [-0.8, 50.9], Europe, 0.05, 0.0875),
    ("westeurope", "West Europe", [4.9, 52.4], Eu, 0.05, 0.0875),
    ("westus", "West US", [-122.4, 37.8], Us, 0.05, 0.0875),
    ("westus2", "West US 2", [-119.9, 47.2], Us, 0.05, 0.0875),
    ("westus3", "West US 3", [-112.1, 33.4], Us, 0.05, 0.0875),
];

const GCP: &[Region] = &[
    ("asia-east1", "Taiwan", [120.7, 24.1], Asia, 0.08, 0.12),
    ("asia-east2", "Hong Kong", [114.1, 22.4], Asia, 0.08, 0.12),
    ("asia-northeast1", "Tokyo", [139.7, 35.7], Asia, 0.08, 0.14),
    ("asia-northeast2", "Osaka", [135.5, 34.7], Asia, 0.08, 0.14),
    ("asia-northeast3", "Seoul", [127.0, 37.6], Asia, 0.08, 0.147),
    ("asia-south1", "Mumbai", [72.9, 19.1], Asia, 0.08, 0.12),
    ("asia-south2", "Delhi", [77.2, 28.6], Asia, 0.08, 0.12),
    ("asia-southeast1", "Singapore", [103.8, 1.4], Asia, 0.08, 0.19),
    ("asia-southeast2", "Jakarta", [106.9, -6.2], Asia, 0.15, 0.14),
    ("australia-southeast1", "Sydney", [151.2, -33.9], Oceania, 0.15, 0.19),
    ("australia-southeast2", "Melbourne", [145.0, -37.8], Oceania, 0.15, 0.19),
    ("europe-central2", "Warsaw", [21.0, 52.2], Eu, 0.08, 0.12),
    ("europe-north1", "Finland", [24.9, 60.2], Eu, 0.08, 0.12),
    ("europe-west1", "Belgium", [4.5, 50.5], Eu, 0.08, 0.12),
    ("europe-west2", "London", [-0.1, 51.5], Europe, 0.08, 0.12),
    ("europe-west3", "Frankfurt", [8.7, 50.1], Eu, 0.08, 0.12),
    ("europe-west4", "Netherlands", [4.9, 52.4], Eu, 0.08, 0.12),
    ("europe-west6", "Zurich", [8.5, 47.4], Europe, 0.08, 0.12),
    ("northamerica-northeast1", "Montréal", [-73.6, 45.5], Canada, 0.08, 0.12),
    ("northamerica-northeast2", "Toronto", [-79.4, 43.7], Canada, 0.08, 0.12),
    ("southamerica-east1", "São Paulo", [-46.6, -23.6], SouthAmerica, 0.08, 0.12),
    ("southamerica-west1", "Santiago", [-70.7, -33.4], SouthAmerica, 0.08, 0.12),
    ("us-central1", "Iowa", [-93.1, 41.9], Us, 0.08, 0.12),
    ("us-east1", "South Carolina", [-81.2, 33.8], Us, 0.08, 0.12),
    ("us-east4", "Northern Virginia", [-76.5, 37.5], Us, 0.08, 0.12),
    ("us-west1", "Oregon", [-120.6, 43.8], Us, 0.08, 0.12),
    ("us-west4", "Las Vegas", [-115.1, 36.2], Us, 0.08, 0.12),
];

impl Area {
    fn continent(self) -> &'static str {
        match self {
            Africa => "africa",
            Asia => "asia",
            Oceania => "oceania",
            Eu | Europe => "europe",
            Us | Canada => "north-america",
            SouthAmerica => "south-america",
        }
    }
}

pub fn listing() -> Listing {
    let mut listing = Listing {
        measure: Some("$ per GB".to_owned()),
        notes: vec![CREDIT.to_owned()],
        ..Listing::default()
    };
    let mut earlier: Vec<(&str, &Region)> = Vec::new();
    for (provider, brand, regions) in
        [("aws", "AWS", AWS), ("azure", "Azure", AZURE), ("gcp", "GCP", GCP)]
    {
        for region @ &(name, place, [lon, lat], area, ..) in regions {
            let zones =
                [provider, area.continent()].into_iter().chain((area == Eu).then_some("eu"));
            let host = Host {
                id: format!("{provider}:{name}").as_str().into(),
                label: Some(format!("{brand} {place}")),
                lon: Some(lon),
                lat: Some(lat),
                zones: zones.map(str::to_owned).collect(),
                ..Host::default()
            };
            for (&other, from) in earlier.iter().zip(&listing.hosts) {
                let mut link =
                    Link { from: from.id.clone(), to: host.id.clone(), ..Link::default() };
                link.set_lengths(
                    price(other, (provider, region)),
                    price((provider, region), other),
                );
                listing.links.push(link);
            }
            earlier.push((provider, region));
            listing.hosts.push(host);
        }
    }
    listing
}

fn price((provider, from): (&str, &Region), (receiver, to): (&str, &Region)) -> f64 {
    let (&(name, _, _, area, inside, outside), &(to_name, _, _, to_area, to_inside, _)) =
        (from, to);
    let continent = Some(area.continent()).filter(|&own| own == to_area.continent());
    if provider != receiver {
        return if provider == "gcp" && to_area == Oceania { 0.19 } else { outside };
    }
    match (provider, continent) {
        ("aws", _) if name.starts_with("us-east") && to_name.starts_with("us-east") => 0.01,
        ("azure", Some("europe" | "north-america")) | ("gcp", Some("europe")) => 0.02,
        ("gcp", Some("north-america")) if area == to_area => 0.01,
        ("gcp", Some("asia")) => 0.05,
        ("gcp", Some("oceania")) => 0.08,
        ("gcp", _) => inside.max(to_inside),
        _ => inside,
    }
}
