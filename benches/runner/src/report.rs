//! The table, and its JSON counterpart.

use crate::measurement::{Measurement, STAGELET};

pub fn json(measurement: &Measurement) -> String {
    let Measurement { workload, subject, value, pixels } = measurement;
    let pixels = pixels.map(|pixels| format!(r#", "pixels": {pixels}"#)).unwrap_or_default();
    format!(
        r#"{{"workload": "{}", "subject": "{subject}", "value": {value}, "unit": "{}"{pixels}}}"#,
        workload.name, workload.unit
    )
}

/// One row for each measurement. Stagelet's has the verdict, when its peer was measured too.
pub fn table(measurements: &[Measurement]) -> String {
    let mut table = row(["workload", "subject", "value", "unit", "pixels", "ratio", "target"]);
    for measurement in measurements {
        let Measurement { workload, subject, value, pixels } = *measurement;
        let peer = measurements
            .iter()
            .find(|other| other.workload.name == workload.name && other.subject != STAGELET);
        let (ratio, target) = match peer {
            Some(peer) if subject == STAGELET => verdict(measurement, peer.value / value),
            _ => Default::default(),
        };
        let value =
            if workload.is_deterministic() { value.to_string() } else { format!("{value:.2}") };
        let pixels = pixels.map(|pixels| pixels.to_string()).unwrap_or_default();
        table += &row([workload.name, subject, &value, workload.unit, &pixels, &ratio, &target]);
    }
    table
}

fn verdict(
    Measurement { workload, value, pixels, .. }: &Measurement,
    ratio: f64,
) -> (String, String) {
    let mut is_met = ratio >= workload.ratio;
    let mut target = format!("{}×", workload.ratio);
    if let Some(limit) = workload.limit {
        (is_met, target) = (*value <= limit, format!("at most {limit}"));
    }
    if let Some(limit) = workload.pixel_limit {
        is_met &= pixels.is_some_and(|pixels| pixels <= limit);
        target += &format!(" and {limit} pixels");
    }
    (format!("{ratio:.2}×"), format!("{target}: {}", if is_met { "met" } else { "MISSED" }))
}

fn row([workload, subject, value, unit, pixels, ratio, target]: [&str; 7]) -> String {
    let row =
        format!("{workload:15} {subject:10} {value:>9} {unit:12} {pixels:>6} {ratio:>7}  {target}");
    format!("{}\n", row.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workload::Workload;

    #[test]
    fn a_target_is_met_only_when_both_its_ratio_and_its_pixel_limit_hold() {
        let workload = Workload::named("panel-slide").unwrap();
        let slide =
            |subject, value, pixels| Measurement { workload, subject, value, pixels: Some(pixels) };
        let against_lvgl =
            |value, pixels| table(&[slide("lvgl", 500.0, 1.0), slide(STAGELET, value, pixels)]);
        assert!(against_lvgl(100.0, 19_000.0).ends_with("5.00×  5× and 19000 pixels: met\n"));
        assert!(against_lvgl(101.0, 19_000.0).ends_with("MISSED\n"));
        assert!(against_lvgl(100.0, 19_001.0).ends_with("MISSED\n"));
    }
}
