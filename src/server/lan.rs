//! How a phone on the same network finds the server.

use std::net::{IpAddr, Ipv4Addr};

use anyhow::Result;
use qrcode::{QrCode, render::unicode::Dense1x2};
use sysinfo::Networks;

/// This machine's addresses on its networks, a line each, and a QR code of the likeliest.
pub fn invitation(port: u16) -> Result<String> {
    let networks = Networks::new_with_refreshed_list();
    let own = networks.values().flat_map(|network| network.ip_networks()).map(|ip| ip.addr);
    let urls: Vec<_> = reachable(own).iter().map(|ip| format!("http://{ip}:{port}/\n")).collect();
    let Some(likeliest) = urls.first() else {
        eprintln!("This machine is on no network, so a phone cannot reach it yet.");
        return Ok(String::new());
    };
    // Most terminals are light on dark, so the code's light squares are the ones to print.
    let code = QrCode::new(likeliest.trim_end())?
        .render()
        .dark_color(Dense1x2::Light)
        .light_color(Dense1x2::Dark)
        .build();
    Ok(format!("{}{code}\n", urls.concat()))
}

/// Home routers mostly hand out 192.168, and containers' bridges take 172.
fn reachable(addresses: impl Iterator<Item = IpAddr>) -> Vec<Ipv4Addr> {
    let usable = |address| match address {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    };
    let mut addresses: Vec<_> = addresses.filter_map(usable).collect();
    addresses.sort_by_key(|ip| match ip.octets() {
        [192, 168, ..] => (0, *ip),
        [10, ..] => (1, *ip),
        _ if ip.is_private() => (2, *ip),
        _ => (3, *ip),
    });
    addresses
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first() {
        let own = "127.0.0.1 100.64.0.3 172.17.0.1 169.254.1.1 fe80::1 10.0.0.4 192.168.1.9";
        let found = reachable(own.split(' ').map(|text| text.parse().unwrap()));
        assert_eq!(format!("{found:?}"), "[192.168.1.9, 10.0.0.4, 172.17.0.1, 100.64.0.3]");
    }
}
